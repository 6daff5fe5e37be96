// How time and memory grow with the number of bodies.
import { flockScene, WARM_UP_STEPS } from './flock/start.js';
import { loadLibrary, Simulation } from './library.js';
import { atMost, figure, inTurns, table } from './measure.js';

/**
 * The wasm memory that a scene takes for each body, and how much more it takes by running.
 * @param {import('#bindings/core').Scene} scene
 */
async function weigh(scene) {
  const library = await loadLibrary();
  const size = () => library.memory.buffer.byteLength;
  const empty = size();
  const simulation = new library.Simulation(scene);
  const full = size();
  simulation.step(120);
  return [(full - empty) / (simulation.ballCount + simulation.boidCount), size() - full];
}

export async function report() {
  const [small, large] = [10_000, 1_000_000].map((boids) => new Simulation(flockScene(boids)));
  small.step(WARM_UP_STEPS);
  large.step(WARM_UP_STEPS);
  // Five steps of each, so that the two flocks stay the same age and as clumped as each other.
  const [few, many] = inTurns([() => small.step(), () => large.step()], 11, 5);
  const [smallNs, largeNs] = [(1e6 * few) / small.boidCount, (1e6 * many) / large.boidCount];
  small.free();
  large.free();

  const [boid, flockGrowth] = await weigh(flockScene(100_000));
  const [ball, drumGrowth] = await weigh({ seed: 1, drum: { balls: 5000 } });
  const [ratio, growth] = [largeNs / smallNs, flockGrowth + drumGrowth];
  return table(
    'Scale',
    ['Measure', 'Found'],
    [
      [
        'Time a boid, among 10,000 and among 1,000,000',
        `${figure(smallNs)} and ${figure(largeNs)} ns: ${atMost(ratio, 2, '×')}`,
      ],
      ['Wasm memory a boid, among 100,000', atMost(boid, 100, ' bytes')],
      ['Wasm memory a ball, among 5,000', atMost(ball, 1500, ' bytes')],
      ['Growth of both over 120 steps', atMost(growth, 0, ' bytes')],
    ],
  );
}
