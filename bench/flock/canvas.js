// Runs in Chromium. It draws frames with the element's own painter, and times jobs in a page.
import { Painter } from '../../www/paint/painter.js';
import { createLayer } from '../../www/paint/shapes.js';

export const WIDTH = 1280;
export const HEIGHT = 720;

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

/**
 * Waits until the queued canvas calls have been carried out, by reading a pixel back.
 * @param {CanvasRenderingContext2D} context
 */
export function flushCanvas(context) {
  context.getImageData(0, 0, 1, 1);
}

/**
 * Returns a function that does the element's work for one frame: estimate, step and paint.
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
    flushCanvas(context);
  };
}

/**
 * The milliseconds that each job took in each round. The jobs take turns, and each round is a
 * task of its own.
 * @param {(() => unknown)[]} jobs
 * @param {number} rounds
 */
export async function timeInPage(jobs, rounds) {
  /** @type {number[][]} */
  const times = jobs.map(() => []);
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
