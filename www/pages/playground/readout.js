// The live figures: how fast this device runs the scene, and how many tests that takes.
import { byId } from '../../ui/dom.js';
import { formatNumber } from '../../ui/language.js';

/** @import { GaraponSim } from '../../element/index.ts' */

/** Figures that change more often than this cannot be read. */
const UPDATE_INTERVAL_MS = 250;
const UNKNOWN = '–';

/** @param {number} ms */
const formatMs = (ms) => `${ms.toFixed(ms < 1 ? 2 : 1)} ms`;

/**
 * Returns the texts of the timings, by the ids of their nodes.
 * @param {GaraponSim} element
 */
function timingTexts({ metrics, paused }) {
  const { fps, stepMs, drawMs } = metrics;
  const isTimed = fps > 0 && !paused;
  if (!isTimed) return { fps: UNKNOWN, stepMs: UNKNOWN, drawMs: UNKNOWN };
  return {
    fps: formatNumber(fps, fps < 10 ? 1 : 0),
    stepMs: formatMs(stepMs),
    drawMs: formatMs(drawMs),
  };
}

/**
 * Returns the texts of the counters, by the ids of their nodes.
 * @param {import('#bindings/core').Simulation} simulation
 * @param {number} stepOfLastChange
 */
function counterTexts(simulation, stepOfLastChange) {
  const { step, wallTests, pairTests, neighborTests } = simulation.stats();
  // Until another step has run, the counters are those of the scene as it was before the change.
  if (step === stepOfLastChange) {
    return { wallTests: UNKNOWN, pairTests: UNKNOWN, neighborTests: UNKNOWN };
  }
  return {
    wallTests: formatNumber(wallTests),
    pairTests: formatNumber(pairTests),
    neighborTests: formatNumber(neighborTests),
  };
}

/**
 * @param {import('./editor.js').Editor} editor
 * @param {import('./inspector.js').Inspector} inspector
 */
export function connectReadout(editor, inspector) {
  const { element } = editor;
  let isUpdateScheduled = false;
  let stepOfLastChange = 0;

  function update() {
    isUpdateScheduled = false;
    if (!element.simulation) return;
    const texts = {
      ...timingTexts(element),
      threads: formatNumber(element.engine?.threads ?? 1),
      ...counterTexts(element.simulation, stepOfLastChange),
      followed: inspector.describe(),
    };
    for (const [id, text] of Object.entries(texts)) byId(id).textContent = text;
  }

  element.addEventListener('paint', () => {
    if (!isUpdateScheduled) setTimeout(update, UPDATE_INTERVAL_MS);
    isUpdateScheduled = true;
  });
  element.addEventListener('change', () => {
    stepOfLastChange = element.simulation?.stats().step ?? 0;
    update();
  });
  // In a lesson about wall tests the counters stand over the picture, and otherwise in the panel.
  const counters = byId('counters');
  editor.watch(() => {
    const parent = byId(editor.requested.isLesson ? 'readout' : 'figures');
    if (counters.parentNode !== parent) parent.append(counters);
  });
  update();
}
