// Runs in Chromium. It times whole frames of Garapon and of the flock in plain JavaScript.
import { loadEngine } from '../../www/engine/instance.js';
import { createLayer } from '../../www/paint/shapes.js';
import { flushCanvas, garaponFrame, HEIGHT, timeInPage, WIDTH } from './canvas.js';
import { createJsGrid } from './js-grid.js';
import { flockScene, snapshotFlock, WARM_UP_STEPS } from './start.js';

/** @typedef {{ name: string, warmUpSteps?: number }} PresetCase */

/** Of the ways to draw with canvas paths, batches of this size were the fastest. */
const DARTS_PER_PATH = 64;
/** In canvas pixels. */
const DART_LENGTH = 2.2;
/** As a share of the length. */
const DART_HALF_WIDTH = 0.26;

/**
 * Warms up the flock in plain JavaScript, and returns a function that steps and draws one frame.
 * @param {import('./start.js').FlockSnapshot} start
 */
function peerFrame(start) {
  const context = createLayer(WIDTH, HEIGHT);
  const flock = createJsGrid(start);
  const scale = WIDTH / start.width;
  const { positions, velocities } = flock.state;
  for (let step = 0; step < WARM_UP_STEPS; step++) flock.step();
  return () => {
    flock.step();
    context.clearRect(0, 0, WIDTH, HEIGHT);
    for (let first = 0; first < start.count; first += DARTS_PER_PATH) {
      const end = Math.min(first + DARTS_PER_PATH, start.count);
      context.beginPath();
      for (let boid = first; boid < end; boid++) {
        const x = positions[2 * boid] * scale;
        const y = positions[2 * boid + 1] * scale;
        const vx = velocities[2 * boid];
        const vy = velocities[2 * boid + 1];
        const toDartLength = DART_LENGTH / Math.sqrt(vx ** 2 + vy ** 2);
        const dx = vx * toDartLength;
        const dy = vy * toDartLength;
        context.moveTo(x + dx, y + dy);
        context.lineTo(x - DART_HALF_WIDTH * dy, y + DART_HALF_WIDTH * dx);
        context.lineTo(x + DART_HALF_WIDTH * dy, y - DART_HALF_WIDTH * dx);
      }
      context.fill();
    }
    flushCanvas(context);
  };
}

/**
 * The frame times of the peer's flock, then of Garapon's, and then of each preset.
 * @param {PresetCase[]} presetCases
 * @param {number} rounds
 */
async function measureFrames(presetCases, rounds) {
  const engine = await loadEngine();
  const reference = new engine.Simulation(flockScene(100_000));
  const peerJob = peerFrame(snapshotFlock(reference));
  reference.step(WARM_UP_STEPS);
  const presets = presetCases.map(({ name, warmUpSteps = WARM_UP_STEPS }) => {
    const simulation = new engine.Simulation(engine.preset(name, { seed: 1 }));
    simulation.step(warmUpSteps);
    return simulation;
  });
  const garaponJobs = [reference, ...presets].map((simulation) => garaponFrame(engine, simulation));
  return timeInPage([peerJob, ...garaponJobs], rounds);
}

Object.assign(globalThis, { measureFrames });
