// The reference board. Balls fall through rows of pegs into a funnel, leave through its spout, and
// come back at the top. The spout limits the flow, so about half of them are piled up above it.
import { CENTER } from '../drum/scene.js';
import { Simulation } from '../library.js';
import { toDiscs } from '../overlap.js';

/** @import { Contender } from '../drum/quality.js' */
/** @import { Point, Segment } from '../drum/scene.js' */
/** @import { Disc } from '../overlap.js' */

export const BALLS = 2000;
const AVERAGE_RADIUS = 4;
const MIN_RADIUS = 3;
const MAX_RADIUS = 5;
/** Sites this far apart have room for the largest balls. */
const SITE_SPACING = 2.02 * MAX_RADIUS;
/** By then the flow and the size of the pile are steady. */
const WARM_UP_STEPS = 240;

const WIDTH = 840;
const HEIGHT = 1100;
const MIDDLE = WIDTH / 2;
const BOARD_HALF_WIDTH = 410;
const SPOUT_HALF_WIDTH = 44;
const FUNNEL_TOP = 520;
const SPOUT_TOP = 920;
const SPOUT_BOTTOM = 1080;
/** Half of a wall's thickness. */
export const WALL_RADIUS = 4;

const PEG_ROWS = 10;
const PEGS_PER_ROW = 20;
const PEG_PITCH = 38;
const PEG_RADIUS = 6;
const FIRST_PEG_Y = 100;

const SOURCE = { x: 40, y: 10, width: WIDTH - 80, height: 30 };
/** It fills the lower half of the spout, so a ball that has passed through a wall misses it. */
export const SINK = {
  x: MIDDLE - SPOUT_HALF_WIDTH,
  y: 1000,
  width: 2 * SPOUT_HALF_WIDTH,
  height: SPOUT_BOTTOM - 1000,
};

/** @type {Disc[]} */
export const PEGS = Array.from({ length: PEG_ROWS * PEGS_PER_ROW }, (_, index) => {
  const row = Math.floor(index / PEGS_PER_ROW);
  const column = (index % PEGS_PER_ROW) - (PEGS_PER_ROW - 1) / 2;
  const stagger = row % 2 === 0 ? -0.25 : 0.25;
  return {
    x: MIDDLE + (column + stagger) * PEG_PITCH,
    y: FIRST_PEG_Y + row * PEG_PITCH,
    radius: PEG_RADIUS,
  };
});

/**
 * The corners of the left and the right wall, from the top down.
 * @type {Point[][]}
 */
const WALLS = [-1, 1].map((side) => [
  [MIDDLE + side * BOARD_HALF_WIDTH, 0],
  [MIDDLE + side * BOARD_HALF_WIDTH, FUNNEL_TOP],
  [MIDDLE + side * SPOUT_HALF_WIDTH, SPOUT_TOP],
  [MIDDLE + side * SPOUT_HALF_WIDTH, SPOUT_BOTTOM],
]);

/** @type {Segment[]} */
export const WALL_SEGMENTS = WALLS.flatMap((corners) =>
  corners.slice(1).map((corner, index) => /** @type {Segment} */ ([corners[index], corner])),
);

/** @type {import('#bindings/core').Scene} */
const SCENE = {
  seed: 1,
  width: WIDTH,
  height: HEIGHT,
  drum: { shell: false, balls: BALLS, ballRadius: [MIN_RADIUS, MAX_RADIUS] },
  obstacles: PEGS,
  walls: WALLS.map((points) => ({ points, thickness: 2 * WALL_RADIUS })),
  // The rate is far above the flow, so a slot is filled again in the step after it was emptied.
  sources: [{ ...SOURCE, rate: 10_000 }],
  sinks: [SINK],
};

/**
 * The distance from the middle of the board to either wall, at a height.
 * @param {number} y
 */
function halfWidthAt(y) {
  const progress = Math.min(1, Math.max(0, (y - FUNNEL_TOP) / (SPOUT_TOP - FUNNEL_TOP)));
  return BOARD_HALF_WIDTH + progress * (SPOUT_HALF_WIDTH - BOARD_HALF_WIDTH);
}

/** @param {Disc} ball */
function isOnBoard({ x, y }) {
  return Math.abs(x - MIDDLE) < halfWidthAt(y) && y < SPOUT_BOTTOM;
}

/** @param {Disc} ball */
function isInFunnel({ y }) {
  return y > FUNNEL_TOP;
}

/** The lowest sites above the spout of a square lattice, which are clear of the walls and pegs. */
function startingPositions() {
  /** @type {Point[]} */
  const sites = [];
  for (let y = SPOUT_TOP; sites.length < BALLS; y -= SITE_SPACING) {
    const span = Math.floor((halfWidthAt(y) - 2 * (WALL_RADIUS + MAX_RADIUS)) / SITE_SPACING);
    for (let column = -span; column <= span; column++) {
      const x = MIDDLE + column * SITE_SPACING;
      const isClear = PEGS.every(
        (peg) => Math.hypot(peg.x - x, peg.y - y) > PEG_RADIUS + MAX_RADIUS,
      );
      if (isClear) sites.push([x, y]);
    }
  }
  return sites.slice(0, BALLS);
}

/** Garapon draws the radii and fills in the defaults, which the peers then copy. */
function makeStart() {
  const simulation = new Simulation(SCENE);
  const drum = /** @type {import('#bindings/core').DrumSettings} */ (simulation.scene().drum);
  const radii = simulation.radii().slice();
  simulation.free();
  return { drum, radii, positions: startingPositions() };
}

export const START = makeStart();

/**
 * The units of a peer. Its origin is at `CENTER`, as it is in the drum.
 * @param {number} ballMeters The radius that the peer gives to an average ball.
 */
export function metricScale(ballMeters) {
  const pixelsPerMeter = AVERAGE_RADIUS / ballMeters;
  /**
   * @param {Point} point
   * @returns {Point}
   */
  const toMeters = ([x, y]) => [(x - CENTER) / pixelsPerMeter, (y - CENTER) / pixelsPerMeter];
  return { pixelsPerMeter, toMeters };
}

const RETURN_SITES = Math.floor(SOURCE.width / SITE_SPACING);
/** It shares no factor with the number of sites, so every site is used before any is used again. */
const RETURN_STRIDE = 29;

/**
 * Where a peer puts back a ball. The sites in the source's box are taken in a scattered order. A
 * ball has fallen clear before its site comes round again, so the peer need not search for room.
 * @param {number} recycled How many balls were put back before this one.
 * @returns {Point}
 */
export function returnSite(recycled) {
  const site = (recycled * RETURN_STRIDE) % RETURN_SITES;
  return [SOURCE.x + (site + 0.5) * SITE_SPACING, SOURCE.y + SOURCE.height / 2];
}

/**
 * One engine running the board.
 * @typedef {object} BoardEngine
 * @property {() => void} step
 * @property {() => Disc[]} balls
 * @property {() => number} recycled How many balls have reached the sink so far.
 * @property {() => number} expected How many balls should be on the board now.
 * @property {() => void} free
 */

/**
 * @param {BoardEngine} engine
 * @returns {Contender}
 */
export function toContender({ step, balls, recycled, expected, free }) {
  return {
    warmUpSteps: WARM_UP_STEPS,
    step,
    census() {
      const inside = balls().filter(isOnBoard);
      const flow = { recycled: recycled(), inFunnel: inside.filter(isInFunnel).length };
      return { inside, escaped: expected() - inside.length, flow };
    },
    free,
  };
}

/** Starts Garapon at its default settings. Unlike the peers, it has no effort to choose. */
export function startGarapon() {
  const simulation = new Simulation(SCENE);
  for (const [ball, [x, y]] of START.positions.entries()) simulation.place(ball, x, y, 0, 0);
  // The source also replaces a ball that fell out of the world, which must not hide its loss.
  let lost = 0;
  let awaitingSource = 0;
  return toContender({
    step() {
      simulation.step();
      const departures = simulation.departures();
      awaitingSource = departures.length;
      lost += departures.filter(({ sink }) => sink < 0).length;
    },
    balls: () => toDiscs(simulation.positions(), simulation.radii()),
    recycled: () => simulation.stats().sinks[0],
    expected: () => BALLS - awaitingSource + lost,
    free: () => simulation.free(),
  });
}
