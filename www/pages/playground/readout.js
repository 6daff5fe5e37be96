// The live figures: how fast this device runs the scene, how many bodies are present or have been
// counted, and how many tests a step takes.
import { byId, make, setText } from '../../ui/dom.js';
import { formatNumber } from '../../ui/language.js';
import { keepUpToDate } from './live.js';
import { t } from './strings.js';

/** @import { GaraponSim } from '../../element/index.ts' */

const UNKNOWN = '–';
/** The id of the article's section about each wall test. */
const ARTICLE_SECTIONS = { edges: 'sides', circle: 'round', sector: 'round' };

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
 * @param {import('#bindings/core').Stats} stats
 * @param {number} stepOfLastChange
 */
function counterTexts({ step, wallTests, pairTests, neighborTests }, stepOfLastChange) {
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
 * Lists for screen readers the counts that the picture shows on the sinks. An item is updated in
 * place, so that a reader stays on it.
 * @param {number[]} counts
 */
function showSinkCounts(counts) {
  const list = byId('sink-counts');
  if (list.children.length !== counts.length) list.replaceChildren(...counts.map(() => make('li')));
  for (const [index, count] of counts.entries()) {
    setText(list.children[index], t('sink.count', { number: index + 1, count }));
  }
}

/**
 * Says what the counter of wall tests counts, and links to the article's section about that.
 * @param {NonNullable<import('#bindings/core').FullScene['drum']>} drum
 */
function explainLesson({ wallTest, sides }) {
  // A drum without sides is a circle, whatever its test.
  const test = sides === 0 ? 'circle' : wallTest;
  setText(byId('lesson-text'), t(`lesson.${test}`, { sides }));
  byId('lesson-link').setAttribute('href', `learn.html#${ARTICLE_SECTIONS[test]}`);
}

/**
 * @param {import('./editor.js').Editor} editor
 * @param {import('./inspector.js').Inspector} inspector
 */
export function connectReadout(editor, inspector) {
  const { element } = editor;
  let stepOfLastChange = 0;

  function update() {
    if (!element.simulation) return;
    const stats = element.simulation.stats();
    showSinkCounts(stats.sinks);
    const texts = {
      ...timingTexts(element),
      threads: formatNumber(element.engine?.threads ?? 1),
      balls: formatNumber(stats.balls),
      boids: formatNumber(stats.boids),
      ...counterTexts(stats, stepOfLastChange),
      followed: inspector.describe(),
    };
    for (const [id, text] of Object.entries(texts)) setText(byId(id), text);
  }

  element.addEventListener('change', () => {
    stepOfLastChange = element.simulation?.stats().step ?? 0;
    update();
  });
  // In a lesson about wall tests the counters stand over the picture, and otherwise in the panel.
  const counters = byId('counters');
  editor.watch(({ drum }) => {
    const { isLesson } = editor.requested;
    const parent = byId(isLesson ? 'readout' : 'figures');
    const nextSibling = isLesson ? byId('lesson') : null;
    if (counters.parentNode !== parent) parent.insertBefore(counters, nextSibling);
    byId('readout').hidden = !isLesson;
    byId('lesson').hidden = !drum?.shell;
    if (drum) explainLesson(drum);
  });
  keepUpToDate(editor, update);
}
