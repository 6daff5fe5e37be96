// Runs in Chromium: a whole frame, stepped and drawn by the element's own painter.
import { Painter } from '../../www/paint/painter.js';
import { createLayer } from '../../www/paint/shapes.js';

export const [WIDTH, HEIGHT] = [1280, 720];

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

/** @param {CanvasRenderingContext2D} context */
export function finish(context) {
  // Canvas calls are queued. Reading a pixel waits until they have been carried out.
  context.getImageData(0, 0, 1, 1);
}

/**
 * @param {import('../../www/engine/instance.js').Instance} engine
 * @param {import('#bindings/core').Simulation} simulation
 */
export function garaponFrame(engine, simulation) {
  const context = createLayer(WIDTH, HEIGHT);
  const painter = new Painter(context.canvas, engine, simulation);
  return () => {
    simulation.workload();
    simulation.step();
    painter.paint(LOOK, 1000 / 60);
    finish(context);
  };
}

/**
 * The milliseconds that each job took in each round. They take turns, a task for each round.
 * @type {(jobs: (() => unknown)[], rounds: number) => Promise<number[][]>}
 */
export async function takeTurns(jobs, rounds) {
  const times = jobs.map(() => /** @type {number[]} */ ([]));
  for (let round = 0; round < rounds; round++) {
    for (const [index, job] of jobs.entries()) {
      const start = performance.now();
      job();
      times[index].push(performance.now() - start);
    }
    await new Promise((resume) => setTimeout(resume));
  }
  return times;
}
