// Runs in Chromium: whole frames, stepped and drawn by the element's own painter and by the peer.
import { loadEngine } from '../../www/engine/instance.js';
import { createLayer } from '../../www/paint/shapes.js';
import { finish, garaponFrame, HEIGHT, takeTurns, WIDTH } from './canvas.js';
import { createJsGrid } from './js-grid.js';
import { flockScene, startOf, WARM_UP_STEPS } from './start.js';

/** Of the ways to draw with canvas paths, batches of this size were the fastest. */
const BATCH = 64;
const DART = 2.2;

/** @param {import('./start.js').FlockStart} start */
function peerFrame(start) {
  const [context, flock, scale] = [
    createLayer(WIDTH, HEIGHT),
    createJsGrid(start),
    WIDTH / start.width,
  ];
  const { positions, velocities } = flock.state;
  for (let step = 0; step < WARM_UP_STEPS; step++) flock.step();
  return () => {
    flock.step();
    context.clearRect(0, 0, WIDTH, HEIGHT);
    for (let first = 0; first < start.count; first += BATCH) {
      context.beginPath();
      for (let at = 2 * first; at < 2 * Math.min(first + BATCH, start.count); at += 2) {
        const [x, y] = [positions[at] * scale, positions[at + 1] * scale];
        const length = DART / Math.sqrt(velocities[at] ** 2 + velocities[at + 1] ** 2);
        const [dx, dy] = [velocities[at] * length, velocities[at + 1] * length];
        context.moveTo(x + dx, y + dy);
        context.lineTo(x - 0.26 * dy, y + 0.26 * dx);
        context.lineTo(x + 0.26 * dy, y - 0.26 * dx);
      }
      context.fill();
    }
    finish(context);
  };
}

/** @param {number} rounds */
async function measureFrames(rounds) {
  const engine = await loadEngine();
  const reference = new engine.Simulation(flockScene(100_000));
  const peer = peerFrame(startOf(reference));
  const presets = ['avalanche', 'murmuration'].map(
    (name) => new engine.Simulation(engine.preset(name, { seed: 1 })),
  );
  const ours = [reference, ...presets].map((simulation) => {
    simulation.step(WARM_UP_STEPS);
    return garaponFrame(engine, simulation);
  });
  return takeTurns([peer, ...ours], rounds);
}

Object.assign(globalThis, { measureFrames });
