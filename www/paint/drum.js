// The drum's body: its wall of planks, its inside and its paddles.
//
// It is drawn around the origin, in units of the drum's radius.
import { BRASS, RIM, WOOD } from './machine.js';
import { disc, paintBar, polar, stroke, TAU, trace } from './shapes.js';

/** @typedef {Pick<import('#bindings/core').DrumSettings, 'sides'> & Partial<import('#bindings/core').DrumSettings>} Shape */

/** A wall of more sides than this is made of staves, which each span several. */
const MAX_PLANKS = 48;
const STAVES = 24;
/** A regular polygon of more sides than this looks the same as a circle. */
const ROUND = 96;
/** A paddle's thickness, as in `src/scene/shape.rs`. */
const PADDLE = 0.024;

/**
 * Where a vertex lies, counted round and round.
 * @type {(shape: Shape, vertex: number, angle?: number) => [number, number]}
 */
export const vertexOf = ({ sides, outline = [1] }, vertex, angle = 0) =>
  polar(angle + (TAU * vertex) / sides, outline[((vertex + sides) % sides) % outline.length]);

/**
 * The wall lies outside the polygon that the balls touch. So it is stroked along that polygon, twice
 * as thick, and the inside then covers the inner half. That suits any outline, however ragged.
 * @param {CanvasRenderingContext2D} context
 * @param {Shape} drum
 * @param {number} angle
 */
export function paintBody(context, drum, angle, finish = WOOD) {
  const { outline = [1], paddles = 0, paddleLength = 0 } = drum;
  const isRegular = outline.every((share) => share === 1);
  const isRound = isRegular && (drum.sides === 0 || drum.sides > ROUND);
  const shape = isRound ? { sides: ROUND } : drum;
  const { sides } = shape;
  // One more at either end, so that a piece can run past its corners.
  const points = Array.from({ length: sides + 3 }, (_, at) => vertexOf(shape, at - 1));
  const wall = new Path2D();
  if (isRound) wall.arc(0, 0, 1, 0, TAU);
  else for (const point of points.slice(1, -2)) wall.lineTo(...point);
  wall.closePath();
  /** @type {(width: number, color: string) => void} */
  const line = (width, color) => stroke(context, width, color, wall);
  /** A point `along` an edge from its start, and `out` from it. @type {Beside} */
  const beside = (edge, along, out = 0) => {
    const [[x, y], [toX, toY]] = [points[edge + 1], points[edge + 2]];
    const length = Math.hypot(toX - x, toY - y);
    const [dx, dy, far] = [(toX - x) / length, (toY - y) / length, along(length)];
    return [x + far * dx + out * dy, y + far * dy - out * dx];
  };
  /** From -1 to 1, as the wall between two vertices faces the light. */
  const lightOn = (/** @type {number} */ from, /** @type {number} */ to) => {
    const [[x, y], [toX, toY]] = [points[from + 1], points[to + 1]];
    return Math.cos(angle + Math.atan2(x - toX, toY - y) + 2.2);
  };

  context.save();
  context.rotate(angle);
  context.lineJoin = isRegular ? 'miter' : 'round';
  line(2 * RIM + 0.007, finish.edges[1]);
  const pieces = sides > MAX_PLANKS ? STAVES : sides;
  for (let piece = 0; piece < pieces; piece++) {
    const [from, to] = [piece, piece + 1].map((it) => Math.floor((it * sides) / pieces));
    const light = 0.78 * lightOn(from, to) + 0.22 * Math.sin(piece * 12.9);
    trace(context, [...points.slice(from + 1, to + 2).flat(), ...beside(to, () => 1e-3)]);
    stroke(context, 2 * RIM - 0.007, finish.plank(light, piece));
    context.beginPath();
    for (let grain = 1; grain <= 4; grain++) {
      const depth = (RIM * (grain + 0.4 * Math.sin(piece * 7 + grain * 3))) / 5;
      const bow = 0.008 * Math.sin(piece * 5 + grain);
      /** @type {(edge: number, share: number, out?: number) => [number, number]} */
      const at = (edge, share, out = 0) => beside(edge, (all) => share * all, depth + out);
      context.moveTo(...at(from, 0));
      if (to === from + 1)
        context.bezierCurveTo(...at(from, 0.3, bow), ...at(from, 0.7, -bow), ...at(from, 1));
      else for (let edge = from; edge < to; edge++) context.lineTo(...at(edge, 0.5));
    }
    stroke(context, 0.0035, finish.grain);
  }

  // Brass holds the corners, where they are few.
  for (let corner = 0; corner < sides && sides <= (isRegular ? 16 : 24); corner++) {
    /** @type {(share: number, out?: number) => [number, number][]} */
    const arms = (share, out) => {
      const arm = (/** @type {number} */ edge) => share * Math.min(0.08, 0.17 * edge);
      return [beside(corner - 1, (edge) => edge - arm(edge), out), beside(corner, arm, out)];
    };
    const [before, after] = arms(1);
    trace(context, [...before, ...points[corner + 1], ...after]);
    stroke(context, 2 * RIM + 0.016, '#6e4712');
    const light = lightOn(corner - 1, corner + 1);
    stroke(context, 2 * RIM + 0.004, `hsl(43 68% ${56 + 8 * light}%)`);
    for (const [x, y] of arms(0.55, RIM / 2)) {
      disc(context, x, y, 0.015, '#7a5014');
      disc(context, x, y, 0.009, '#fbe7a6');
    }
  }
  line(0.013, finish.edges[0]);
  context.fillStyle = finish.inside;
  context.fill(wall);

  // Boards that run to the corners show the turning even where no ball does.
  /** How far the wall is after this many turns from the first vertex. @param {number} turns */
  const reach = (turns) => {
    const edge = Math.floor(turns * sides);
    const [[x, y], [toX, toY], [dx, dy]] = [
      points[edge + 1],
      points[edge + 2],
      polar(TAU * turns, 1),
    ];
    return (x * toY - y * toX) / (dx * (toY - y) - dy * (toX - x));
  };
  const boards = sides <= 16 ? sides : 12;
  context.beginPath();
  for (let board = 0; board < boards; board++) {
    context.moveTo(0, 0);
    context.lineTo(...polar((TAU * board) / boards, reach(board / boards)));
  }
  stroke(context, 0.007, finish.seam);
  /** @type {(scale: number, width: number, color: string) => void} */
  const inlay = (scale, width, color) => {
    context.scale(scale, scale);
    line(width, color);
    context.scale(1 / scale, 1 / scale);
  };
  inlay(0.987, 0.03, '#140a0533');
  inlay(0.962, 0.07, '#140a0533');
  inlay(0.58, 0.009, '#d9a85033');
  for (let paddle = 0; paddle < paddles; paddle++) {
    const way = (TAU * paddle) / paddles;
    const foot = drum.wallTest === 'circle' ? 1 : reach(paddle / paddles);
    trace(context, [...polar(way, foot), ...polar(way, Math.max(0, foot - paddleLength))]);
    paintBar(context, PADDLE, BRASS);
  }
  context.restore();
}

/** @typedef {(edge: number, along: (length: number) => number, out?: number) => [number, number]} Beside */
