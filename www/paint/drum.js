// Paints the drum's body: its shell of planks with any gaps, its back panel and its paddles.
//
// Everything is drawn around the origin, in units of the drum's radius.
import { DrumOutline } from './drum-outline.js';
import { shellPieces, withinSectors } from './gaps.js';
import { BRASS, BRASS_OUTLINE, SHELL_THICKNESS, WOOD } from './machine.js';
import { fillCircle, polar, stroke, strokeAsBar, TAU, tracePolyline } from './shapes.js';

/** @import { DrumShape } from './drum-outline.js' */
/** @import { Sector } from './gaps.js' */
/** @import { Finish } from './machine.js' */

/**
 * A shell has one plank for each side up to this many. Beyond that, a plank spans several sides.
 */
const MAX_PLANKS = 48;
const PLANKS_FOR_MANY_SIDES = 24;
/** Each plank runs this far round its last corner, so that no gap shows before the next one. */
const PLANK_OVERLAP = 1e-3;
const GRAIN_LINES = 4;

/** A shell has brass brackets on its corners only if it has at most this many. */
const MAX_BRACKETS = { regular: 16, irregular: 24 };

/** The back panel has one board for each side up to this many, and beyond that a fixed number. */
const MAX_BOARDS = 16;
const BOARDS_FOR_MANY_SIDES = 12;
/** Smaller copies of the outline on the back panel make the shell's shadow, and an inlay. */
const SHADOW_RINGS = [
  { scale: 0.987, width: 0.03, color: '#140a0533' },
  { scale: 0.962, width: 0.07, color: '#140a0533' },
];
const INLAY_RING = { scale: 0.58, width: 0.009, color: '#d9a85033' };

/** The brass cap on a cut end of the shell is this long, and has a dark edge of this width. */
const CAP = { length: 0.062, edge: 0.007 };

/** This must match the paddles' thickness in `src/scene/shape.rs`. */
const PADDLE_THICKNESS = 0.024;

/** The direction of the light, which is at the upper left. */
const LIGHT_ANGLE = -2.2;

/**
 * The shell lies outside the polygon that the balls touch. So it is stroked along that polygon at
 * twice its thickness, and the back panel then covers the inner half. That suits any outline.
 * @param {CanvasRenderingContext2D} context
 * @param {DrumShape} drum
 * @param {number} drumAngle
 * @param {Finish} [finish]
 */
export function paintDrumBody(context, drum, drumAngle, finish = WOOD) {
  const outline = new DrumOutline(drum);
  const pieces = shellPieces(drum.gaps);
  context.save();
  context.rotate(drumAngle);
  context.lineJoin = outline.isRegular ? 'miter' : 'round';
  withinSectors(context, pieces, () => {
    stroke(context, 2 * SHELL_THICKNESS + 0.007, finish.outerEdge, outline.path);
    paintPlanks(context, outline, drumAngle, finish);
    paintBrackets(context, outline, drumAngle);
    for (const piece of pieces ?? []) paintCaps(context, outline, piece, drumAngle);
    stroke(context, 0.013, finish.innerEdge, outline.path);
  });
  paintBackPanel(context, outline, finish);
  withinSectors(context, pieces, () => {
    for (const ring of SHADOW_RINGS) paintRing(context, outline, ring);
  });
  paintPaddles(context, outline, drum);
  context.restore();
}

/**
 * Returns how squarely the shell between two vertices faces the light, from -1 to 1.
 * @param {DrumOutline} outline
 * @param {number} from
 * @param {number} to
 * @param {number} drumAngle
 */
function lightOn(outline, from, to, drumAngle) {
  return Math.cos(drumAngle + outline.normalAngle(from, to) - LIGHT_ANGLE);
}

/**
 * @param {CanvasRenderingContext2D} context
 * @param {DrumOutline} outline
 * @param {number} drumAngle
 * @param {Finish} finish
 */
function paintPlanks(context, outline, drumAngle, finish) {
  const { sides } = outline;
  const planks = sides > MAX_PLANKS ? PLANKS_FOR_MANY_SIDES : sides;
  for (let plank = 0; plank < planks; plank++) {
    const from = Math.floor((plank * sides) / planks);
    const to = Math.floor(((plank + 1) * sides) / planks);
    const points = [];
    for (let vertex = from; vertex <= to; vertex++) points.push(...outline.vertex(vertex));
    points.push(...outline.pointOnEdge(to, PLANK_OVERLAP));

    // The sine gives each plank a shade of its own.
    const light = 0.78 * lightOn(outline, from, to, drumAngle) + 0.22 * Math.sin(plank * 12.9);
    tracePolyline(context, points);
    stroke(context, 2 * SHELL_THICKNESS - 0.007, finish.plankColor(light, plank));
    traceGrain(context, outline, plank, from, to);
    stroke(context, 0.0035, finish.grain);
  }
}

/**
 * Begins a path with the lines of one plank's grain. The sines make them differ between planks.
 * @param {CanvasRenderingContext2D} context
 * @param {DrumOutline} outline
 * @param {number} plank
 * @param {number} from the plank's first vertex
 * @param {number} to its last vertex
 */
function traceGrain(context, outline, plank, from, to) {
  const length = outline.edgeLength(from);
  context.beginPath();
  for (let line = 1; line <= GRAIN_LINES; line++) {
    const jitter = 0.4 * Math.sin(plank * 7 + line * 3);
    const depth = (SHELL_THICKNESS * (line + jitter)) / (GRAIN_LINES + 1);
    context.moveTo(...outline.pointOnEdge(from, 0, depth));
    if (to === from + 1) {
      const bend = 0.008 * Math.sin(plank * 5 + line);
      context.bezierCurveTo(
        ...outline.pointOnEdge(from, 0.3 * length, depth + bend),
        ...outline.pointOnEdge(from, 0.7 * length, depth - bend),
        ...outline.pointOnEdge(from, length, depth),
      );
    } else {
      for (let edge = from; edge < to; edge++) {
        context.lineTo(...outline.pointOnEdge(edge, 0.5 * outline.edgeLength(edge), depth));
      }
    }
  }
}

/**
 * Returns a point on each of the two arms of a corner's bracket.
 * @param {DrumOutline} outline
 * @param {number} corner
 * @param {number} fraction how far along the arms, from 0 at the corner to 1 at their ends
 * @param {number} outward the distance from the outline
 */
function pointsOnBracket(outline, corner, fraction, outward) {
  const lengthBefore = outline.edgeLength(corner - 1);
  const lengthAfter = outline.edgeLength(corner);
  return [
    outline.pointOnEdge(corner - 1, lengthBefore - fraction * armLength(lengthBefore), outward),
    outline.pointOnEdge(corner, fraction * armLength(lengthAfter), outward),
  ];
}

/**
 * Returns the length of a bracket's arm, which is shorter on a short edge.
 * @param {number} edgeLength
 */
function armLength(edgeLength) {
  return Math.min(0.08, 0.17 * edgeLength);
}

/**
 * Paints a riveted brass bracket on each corner, if the corners are few.
 * @param {CanvasRenderingContext2D} context
 * @param {DrumOutline} outline
 * @param {number} drumAngle
 */
function paintBrackets(context, outline, drumAngle) {
  const maxBrackets = outline.isRegular ? MAX_BRACKETS.regular : MAX_BRACKETS.irregular;
  if (outline.sides > maxBrackets) return;
  for (let corner = 0; corner < outline.sides; corner++) {
    const [start, end] = pointsOnBracket(outline, corner, 1, 0);
    const light = lightOn(outline, corner - 1, corner + 1, drumAngle);
    tracePolyline(context, [...start, ...outline.vertex(corner), ...end]);
    stroke(context, 2 * SHELL_THICKNESS + 0.016, BRASS_OUTLINE);
    stroke(context, 2 * SHELL_THICKNESS + 0.004, litBrass(light));

    const rivets = pointsOnBracket(outline, corner, 0.55, SHELL_THICKNESS / 2);
    for (const rivet of rivets) paintRivet(context, rivet);
  }
}

/** @param {number} light from -1 to 1 */
function litBrass(light) {
  return `hsl(43 68% ${56 + 8 * light}%)`;
}

/**
 * @param {CanvasRenderingContext2D} context
 * @param {number[]} center
 */
function paintRivet(context, [x, y]) {
  fillCircle(context, x, y, 0.015, '#7a5014');
  fillCircle(context, x, y, 0.009, '#fbe7a6');
}

/**
 * Paints a riveted brass cap on each end of a piece of the shell. The caps lie within the piece, so
 * a gap looks exactly as wide as it is.
 * @param {CanvasRenderingContext2D} context
 * @param {DrumOutline} outline
 * @param {Sector} piece
 * @param {number} drumAngle
 */
function paintCaps(context, outline, { start, end }, drumAngle) {
  for (const [cut, inwards] of [
    [start, 1],
    [end, -1],
  ]) {
    const distance = outline.distanceFromCenter(turnsOf(cut));
    const halfAngle = Math.min(CAP.length / distance, (end - start) / 2) / 2;
    const middle = cut + inwards * halfAngle;
    /** @param {number} reach the angle to either side of the cap's middle */
    const around = (reach) => [{ start: middle - reach, end: middle + reach }];
    withinSectors(context, around(halfAngle), () => {
      stroke(context, 2 * SHELL_THICKNESS + 0.016, BRASS_OUTLINE, outline.path);
    });

    const edge = Math.floor(turnsOf(middle) * outline.sides);
    const brass = litBrass(lightOn(outline, edge, edge + 1, drumAngle));
    withinSectors(context, around(halfAngle * (1 - (2 * CAP.edge) / CAP.length)), () => {
      stroke(context, 2 * SHELL_THICKNESS + 0.004, brass, outline.path);
      // A ray that meets the shell at a slant takes longer to reach the middle of it.
      const slant = Math.max(0.5, Math.cos(outline.normalAngle(edge, edge + 1) - middle));
      const depth = SHELL_THICKNESS / 2 / slant;
      paintRivet(context, polar(middle, outline.distanceFromCenter(turnsOf(middle)) + depth));
    });
  }
}

/**
 * Converts an angle to a fraction of a turn, from 0 up to 1.
 * @param {number} angle
 */
function turnsOf(angle) {
  return (((angle / TAU) % 1) + 1) % 1;
}

/**
 * @param {CanvasRenderingContext2D} context
 * @param {DrumOutline} outline
 * @param {Finish} finish
 */
function paintBackPanel(context, outline, finish) {
  context.fillStyle = finish.backPanel;
  context.fill(outline.path);

  // The seams between the boards show that the drum turns, even where there are no balls.
  const boards = outline.sides <= MAX_BOARDS ? outline.sides : BOARDS_FOR_MANY_SIDES;
  context.beginPath();
  for (let board = 0; board < boards; board++) {
    context.moveTo(0, 0);
    context.lineTo(...polar((TAU * board) / boards, outline.distanceFromCenter(board / boards)));
  }
  stroke(context, 0.007, finish.seam);
  paintRing(context, outline, INLAY_RING);
}

/**
 * @param {CanvasRenderingContext2D} context
 * @param {DrumOutline} outline
 * @param {typeof INLAY_RING} ring
 */
function paintRing(context, outline, { scale, width, color }) {
  context.scale(scale, scale);
  stroke(context, width, color, outline.path);
  context.scale(1 / scale, 1 / scale);
}

/**
 * @param {CanvasRenderingContext2D} context
 * @param {DrumOutline} outline
 * @param {DrumShape} drum
 */
function paintPaddles(context, outline, { paddles = 0, paddleLength = 0, wallTest }) {
  for (let paddle = 0; paddle < paddles; paddle++) {
    const angle = (TAU * paddle) / paddles;
    const base = wallTest === 'circle' ? 1 : outline.distanceFromCenter(paddle / paddles);
    const tip = Math.max(0, base - paddleLength);
    tracePolyline(context, [...polar(angle, base), ...polar(angle, tip)]);
    strokeAsBar(context, PADDLE_THICKNESS, BRASS);
  }
}
