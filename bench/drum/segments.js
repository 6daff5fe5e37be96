// What a wall costs when it is cut into 2,000 segments, against the same wall in 20.
import { polar, TAU } from '../../www/paint/shapes.js';
import { atMost, percent, table } from '../measure.js';
import { meetsBar, race } from './quality.js';
import { CENTRE, edgesOf, makeStart, startGarapon } from './scene.js';

/** @import { DrumStart, Point } from './scene.js' */

const TARGET = 1.5;
const DEPTH = 0.7;

/** Makes room for a wall's thickness. @type {(point: Point) => Point} */
const grown = ([x, y]) => [1.03 * x, 1.03 * y];

/** The balls of `start` within a turning wall, inside a round drum that they never reach. */
const walled = (/** @type {DrumStart} */ start, /** @type {Point[]} */ corners) => ({
  ...start,
  corners: corners.map(grown),
  scene: {
    ...start.scene,
    drum: { ...start.drum, sides: 0, outline: [1], radius: 400 },
    walls: [
      {
        points: corners.map((it) => grown(it).map((at) => CENTRE + at)),
        closed: true,
        turns: true,
      },
    ],
  },
});

/** Each edge in 100 equal pieces. @type {(corners: Point[]) => Point[]} */
const cut = (corners) =>
  edgesOf(corners).flatMap(([[x, y], [toX, toY]]) =>
    Array.from(
      { length: 100 },
      (_, at) => /** @type {Point} */ ([x + ((toX - x) * at) / 100, y + ((toY - y) * at) / 100]),
    ),
  );

/** Where the edges of a star of ten points lie, at 200 angles from one point to the next. */
const fineStar = Array.from({ length: 200 }, (_, at) => {
  const [side, angle] = [TAU / 20, (TAU / 2000) * Math.min(at, 200 - at)];
  return Math.min(1, (DEPTH * Math.sin(side)) / (Math.sin(angle) + DEPTH * Math.sin(side - angle)));
});

export function report() {
  const [star, ring] = [[1, DEPTH], [1]].map((outline) => makeStart(2000, { sides: 20, outline }));
  const circle = Array.from({ length: 2000 }, (_, at) =>
    polar((TAU * at) / 2000, ring.drum.radius),
  );
  const outlined = { ...star.scene, drum: { ...star.drum, sides: 2000, outline: fineStar } };
  /** @type {Record<string, DrumStart[]>} */
  const cases = {
    'A star, in `walls`': [
      walled(star, star.corners),
      { ...walled(star, cut(star.corners)), corners: star.corners.map(grown) },
    ],
    'A star, as `drum.outline`': [star, { ...star, scene: outlined }],
    'A ring in `walls`, which becomes a true curve': [
      walled(ring, ring.corners),
      walled(ring, circle),
    ],
  };
  const rows = Object.entries(cases).map(([name, starts]) => {
    const [coarse, fine] = race(starts.map(startGarapon), starts[1]);
    const cost = fine.ms / coarse.ms;
    const verdict = meetsBar(fine) ? atMost(cost, TARGET, '×') : 'outside the quality bar';
    return [name, coarse.ms, fine.ms, percent(fine.mean), verdict];
  });
  const head = ['Wall', '20 segments, ms', '2,000 segments, ms', 'Mean overlap', 'Cost'];
  return table('Segments, round 2,000 balls', head, rows);
}
