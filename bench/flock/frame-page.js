// Runs in Chromium: whole frames, stepped and drawn by the element's own painter and by the peer.
import { loadEngine } from '../../www/engine/instance.js';
import { Painter } from '../../www/paint/painter.js';
import { createLayer } from '../../www/paint/shapes.js';
import { createJsGrid } from './js-grid.js';
import { flockScene, startOf, WARM_UP_STEPS } from './start.js';

const [WIDTH, HEIGHT] = [1280, 720];
/** Of the ways to draw with canvas paths, batches of this size were the fastest. */
const BATCH = 64;
const DART = 2.2;

/** @type {import('../../www/paint/painter.js').Look} */
const LOOK = {
  width: WIDTH,
  height: HEIGHT,
  ratio: 1,
  dark: false,
  fit: '',
  bare: false,
  overlays: [],
  selected: -1,
};

/** @param {CanvasRenderingContext2D} context @param {() => void} frame */
function timed(context, frame) {
  const start = performance.now();
  frame();
  // Canvas calls are queued. Reading a pixel waits until they have been carried out.
  context.getImageData(0, 0, 1, 1);
  return performance.now() - start;
}

/**
 * @param {import('../../www/engine/instance.js').Instance} engine
 * @param {import('#bindings/core').Simulation} simulation
 */
function garaponFrame(engine, simulation) {
  const context = createLayer(WIDTH, HEIGHT);
  const painter = new Painter(context.canvas, engine, simulation);
  simulation.step(WARM_UP_STEPS);
  return () =>
    timed(context, () => {
      simulation.step();
      painter.paint(LOOK, 1000 / 60);
    });
}

/** @param {import('./start.js').FlockStart} start */
function peerFrame(start) {
  const [context, flock, scale] = [
    createLayer(WIDTH, HEIGHT),
    createJsGrid(start),
    WIDTH / start.width,
  ];
  const { positions, velocities } = flock.state;
  for (let step = 0; step < WARM_UP_STEPS; step++) flock.step();
  return () =>
    timed(context, () => {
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
    });
}

/** @param {number} rounds */
async function measureFrames(rounds) {
  const engine = await loadEngine();
  const reference = new engine.Simulation(flockScene(100_000));
  const peer = peerFrame(startOf(reference));
  const presets = ['avalanche', 'murmuration'].map((name) =>
    garaponFrame(engine, new engine.Simulation(engine.preset(name, { seed: 1 }))),
  );
  const frames = [peer, garaponFrame(engine, reference), ...presets];
  const times = frames.map(() => /** @type {number[]} */ ([]));
  for (let round = 0; round < rounds; round++) {
    for (const [index, frame] of frames.entries()) times[index].push(frame());
    await new Promise((resume) => setTimeout(resume));
  }
  return times;
}

Object.assign(globalThis, { measureFrames });
