// The live figures: how fast this device runs the scene, and how many tests that takes.
import { byId } from '../../ui/dom.js';
import { formatNumber } from '../../ui/language.js';

/** Figures that change faster than this cannot be read. */
const EVERY_MS = 250;
const UNKNOWN = '–';

/**
 * @param {import('./editor.js').Editor} editor
 * @param {import('./inspector.js').Inspector} inspector
 */
export function connectReadout(editor, inspector) {
  const [{ element }, counters] = [editor, byId('counters')];
  let isDue = false;
  /** Until another step has run, the counters are those of the scene as it was. */
  let staleAt = 0;

  function show() {
    isDue = false;
    if (!element.simulation) return;
    const { fps, stepMs, drawMs } = element.metrics;
    const { step, wallTests, pairTests, neighborTests } = element.simulation.stats();
    const isTimed = fps > 0 && !element.paused;
    /** @param {number} ms */
    const time = (ms) => (isTimed ? `${ms.toFixed(ms < 1 ? 2 : 1)} ms` : UNKNOWN);
    /** @param {number} tests */
    const count = (tests) => (step === staleAt ? UNKNOWN : formatNumber(tests));
    const texts = {
      fps: isTimed ? formatNumber(fps, fps < 10 ? 1 : 0) : UNKNOWN,
      stepMs: time(stepMs),
      drawMs: time(drawMs),
      threads: formatNumber(element.engine?.threads ?? 1),
      wallTests: count(wallTests),
      pairTests: count(pairTests),
      neighborTests: count(neighborTests),
      followed: inspector.describe(),
    };
    for (const [id, text] of Object.entries(texts)) byId(id).textContent = text;
  }

  element.addEventListener('paint', () => {
    if (!isDue) setTimeout(show, EVERY_MS);
    isDue = true;
  });
  element.addEventListener('change', () => {
    staleAt = element.simulation?.stats().step ?? 0;
    show();
  });
  editor.watch(() => {
    const home = editor.requested.isLesson ? byId('readout') : byId('figures');
    if (counters.parentNode !== home) home.append(counters);
  });
  show();
}
