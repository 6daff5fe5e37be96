// The live figures: how fast this device runs the scene, and how many tests that takes.
import { byId } from '../../ui/dom.js';
import { formatNumber } from '../../ui/language.js';

/** Figures that change faster than this cannot be read. */
const EVERY_MS = 250;
const UNKNOWN = '–';

/**
 * @param {import('../../element/index.ts').GaraponSim} element
 * @param {import('./inspector.js').Inspector} inspector
 */
export function connectReadout(element, inspector) {
  let isDue = false;

  function show() {
    isDue = false;
    if (!element.simulation) return;
    const { fps, stepMs, drawMs } = element.metrics;
    const { wallTests, pairTests, neighborTests } = element.simulation.stats();
    const isTimed = fps > 0 && !element.paused;
    /** @param {number} ms */
    const time = (ms) => (isTimed ? `${ms.toFixed(ms < 1 ? 2 : 1)} ms` : UNKNOWN);
    const texts = {
      fps: isTimed ? formatNumber(fps, fps < 10 ? 1 : 0) : UNKNOWN,
      stepMs: time(stepMs),
      drawMs: time(drawMs),
      wallTests: formatNumber(wallTests),
      pairTests: formatNumber(pairTests),
      neighborTests: formatNumber(neighborTests),
      followed: inspector.describe(),
    };
    for (const [id, text] of Object.entries(texts)) byId(id).textContent = text;
  }

  element.addEventListener('paint', () => {
    if (!isDue) setTimeout(show, EVERY_MS);
    isDue = true;
  });
  show();
}
