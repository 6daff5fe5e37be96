// The drum's step against Box2D and Rapier, each at its cheapest effort that meets the bar.
import { percent, table, verdict } from '../measure.js';
import * as box2d from './box2d.js';
import { meetsBar, race } from './quality.js';
import * as rapier from './rapier.js';
import { makeStart, startGarapon } from './scene.js';

const PEERS = [box2d, rapier];

const CASES = [
  { name: '500', balls: 500, target: 7 },
  { name: '2,000', balls: 2000, target: 12 },
  { name: '5,000', balls: 5000, target: 12 },
  { name: '2,000 in a deep, still pile', balls: 2000, options: { fill: 0.52, rpm: 0 } },
  {
    name: '2,000 in a star with four paddles',
    balls: 2000,
    target: 8,
    options: { sides: 10, outline: [1, 0.55], paddles: 4 },
  },
];

/**
 * The first rung of a peer's ladder that meets the bar, or else its last.
 * @param {typeof PEERS[number]} peer
 * @param {import('./scene.js').DrumStart} start
 * @param {number} rung where to begin
 */
function climb(peer, start, rung) {
  for (; rung < peer.EFFORTS.length - 1; rung++) {
    console.error(`  ${peer.NAME}, ${start.radii.length} balls, ${peer.EFFORTS[rung].join(' × ')}`);
    if (meetsBar(race([peer.create(start, peer.EFFORTS[rung])], start)[0])) break;
  }
  return rung;
}

export function report() {
  const rows = [];
  let rungs = [0, 0];
  for (const { name, balls, target, options } of CASES) {
    const start = makeStart(balls, options);
    // An effort that failed with fewer balls of the same scene is not tried again.
    rungs = PEERS.map((peer, index) => climb(peer, start, options ? 0 : rungs[index]));
    const peers = PEERS.map((peer, index) => peer.create(start, peer.EFFORTS[rungs[index]]));
    const results = race([startGarapon(start), ...peers], start);

    const [ours, ...theirs] = results;
    const ratio = Math.min(...theirs.map(({ ms }) => ms)) / ours.ms;
    const lead = meetsBar(ours) ? verdict(ratio, target) : 'outside the quality bar';
    const efforts = PEERS.map(
      (peer, index) => `${peer.NAME}, ${peer.EFFORTS[rungs[index]].join(' × ')}`,
    );
    for (const [index, { ms, mean, p99, escaped }] of results.entries()) {
      const engine = index ? ['', efforts[index - 1]] : [name, 'Garapon'];
      rows.push([...engine, ms, percent(mean), percent(p99), escaped, index ? '' : lead]);
    }
  }
  const head = ['Balls', 'Engine, searches × substeps', 'ms a step', 'Mean overlap'];
  return table(
    'Drum step',
    [...head, '99th percentile', 'Escaped', 'Against the faster peer'],
    rows,
  );
}
