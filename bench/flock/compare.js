// The flock's step against a tuned grid in plain JavaScript. Both find every neighbour.
import { Simulation } from '../library.js';
import { inTurns, percent, repeat, table, verdict } from '../measure.js';
import { flockScene, startOf, WARM_UP_STEPS } from './start.js';

const CASES = [
  { name: '3,000', boids: 3000 },
  { name: '30,000', boids: 30_000, target: 4.2 },
  { name: '100,000', boids: 100_000, target: 4.8 },
  { name: '30,000 in one clump', boids: 30_000, squeeze: 8 },
];

/**
 * The share of boids whose velocity after one step differs from the peer's by under 0.01 px/s.
 * The rest have a neighbour so near a radius that `f32` and `f64` see it on different sides.
 * @param {import('#bindings/core').Simulation} simulation
 * @param {ReturnType<typeof import('./js-grid.js').createJsGrid>} peer
 */
function agreement(simulation, peer) {
  simulation.step();
  peer.step();
  const theirs = peer.velocities();
  return (
    simulation.velocities().filter((v, at) => Math.abs(v - theirs[at]) < 0.01).length /
    theirs.length
  );
}

export async function report() {
  const rows = [];
  for (const { name, boids, target, squeeze } of CASES) {
    // A copy of the module for each flock lets the JIT specialise for it, as it would on a page.
    const { createJsGrid } = await import(`./js-grid.js?${rows.length}`);
    const simulation = new Simulation(flockScene(boids));
    if (squeeze) {
      const { positions, velocities } = startOf(simulation);
      for (let boid = 0, at = 0; boid < boids; boid++, at += 2) {
        const [x, y] = [positions[at] / squeeze, positions[at + 1] / squeeze];
        simulation.place(boid, x, y, velocities[at], velocities[at + 1]);
      }
    }
    const peer = createJsGrid(startOf(simulation));
    const same = agreement(simulation, peer);
    const ourStep = () => {
      simulation.step();
      simulation.positions();
    };
    const jobs = [ourStep, peer.step];
    // A clump is timed before it has flown apart.
    if (!squeeze) for (const job of jobs) repeat(WARM_UP_STEPS - 1, job);
    const [ours, theirs] = inTurns(jobs, 21, squeeze ? 2 : 5);
    const neighbors = simulation.stats().neighbors / boids;
    simulation.free();
    rows.push([name, neighbors, percent(same), ours, theirs, verdict(theirs / ours, target)]);
  }
  const head = ['Boids', 'Neighbours a boid', 'Same first step'];
  return table(
    'Flock step and `positions()`',
    [...head, 'Garapon, ms', 'JS grid, ms', 'Ratio'],
    rows,
  );
}
