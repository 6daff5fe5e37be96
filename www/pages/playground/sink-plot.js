// The plot of a sink's count over time, with the last run's curve behind it. It stands in the
// panel, so that it covers nothing of the picture.
import { tapeStatus } from '../../engine/tape.js';
import { themeColor, uPlot } from '../../ui/chart.js';
import { byId, make, setText } from '../../ui/dom.js';
import { currentLanguage } from '../../ui/language.js';
import { keepUpToDate } from './live.js';
import { SinkHistory } from './sink-history.js';
import { t } from './strings.js';

/** @import { Editor } from './editor.js' */
/** @typedef {{ seconds: number[], counts: number[] }} Curve */

/** The counts are read this often, whatever the frame rate. */
const STEPS_PER_OBSERVATION = 6;
/** The axes cover at least this much, so that the first few bodies do not fill the plot. */
const MIN_SECONDS = 10;
const MIN_COUNT = 4;
/** The axes end at one of these times a power of ten, whose halves are round too. */
const ROUND_ENDS = [1, 1.2, 1.6, 2, 3, 4, 6, 8, 10];
/** @type {Curve} */
const NO_CURVE = { seconds: [], counts: [] };

/**
 * Returns a scale from zero to a round number, which moves only now and then as the data grow.
 * @param {number} minEnd
 * @returns {uPlot.Scale}
 */
function scaleFromZero(minEnd) {
  return {
    time: false,
    range(_plot, _min, max) {
      const end = Math.max(minEnd, max ?? 0);
      const powerOfTen = 10 ** Math.floor(Math.log10(end));
      return [0, powerOfTen * (ROUND_ENDS.find((round) => round * powerOfTen >= end) ?? 10)];
    },
  };
}

/**
 * Returns an axis that is labelled at its ends and its middle.
 * @param {number} size the room for its labels, in pixels
 * @param {(value: number) => string} format
 * @returns {uPlot.Axis}
 */
function createAxis(size, format) {
  return {
    size,
    gap: 3,
    space: 10,
    stroke: themeColor('--muted'),
    font: '10px system-ui, sans-serif',
    grid: { stroke: themeColor('--line'), width: 1 },
    ticks: { show: false },
    splits: (_plot, _axis, _min, max) => [0, max / 2, max],
    values: (_plot, splits) => splits.map((split) => (split ? format(split) : '')),
  };
}

/** @param {HTMLElement} container */
function createChart(container) {
  const line = { paths: uPlot.paths.stepped?.({ align: 1 }), points: { show: false } };
  const accent = themeColor('--accent');
  /** @type {uPlot.Options} */
  const options = {
    width: container.clientWidth,
    height: container.clientHeight,
    padding: [6, 18, 0, 0],
    legend: { show: false },
    cursor: { show: false },
    scales: { x: scaleFromZero(MIN_SECONDS), y: scaleFromZero(MIN_COUNT) },
    axes: [
      { ...createAxis(15, (seconds) => t('plot.seconds', { seconds })), grid: { show: false } },
      createAxis(32, (count) => count.toLocaleString(currentLanguage(), { notation: 'compact' })),
    ],
    // uPlot's first series is the x values.
    series: [
      {},
      { ...line, stroke: themeColor('--muted'), width: 1.5, dash: [3, 3].map(inDevicePixels) },
      { ...line, stroke: accent, width: 2, fill: () => `${accent()}22` },
    ],
  };
  const chart = new uPlot(options, [[], [], []], container);
  new ResizeObserver(([{ contentRect }]) => {
    if (contentRect.width) chart.setSize({ width: contentRect.width, height: contentRect.height });
  }).observe(container);
  return chart;
}

/** @param {number} cssPixels */
function inDevicePixels(cssPixels) {
  return cssPixels * devicePixelRatio;
}

/** @param {Curve} curve */
function describeEnd({ seconds, counts }) {
  return t('plot.result', { count: counts.at(-1) ?? 0, seconds: Math.round(seconds.at(-1) ?? 0) });
}

/**
 * Offers each sink, and all of them together.
 * @param {HTMLSelectElement} select
 * @param {number} sinkCount
 */
function showChoices(select, sinkCount) {
  const sinkNames = Array.from({ length: sinkCount }, (_, at) => t('sink.box', { number: at + 1 }));
  const names = [t('plot.all'), ...sinkNames];
  if (select.textContent === names.join('')) return;
  const chosen = select.length === names.length ? select.selectedIndex : 0;
  select.replaceChildren(...names.map((name) => make('option', {}, name)));
  select.selectedIndex = chosen;
  select.hidden = sinkCount < 2;
}

/** @param {Editor} editor */
export function connectSinkPlot(editor) {
  const { element } = editor;
  const history = new SinkHistory();
  const select = byId('plot-sink', HTMLSelectElement);
  const container = byId('plot-chart');
  /** @type {uPlot | undefined} */
  let chart;
  let stepsToObservation = 0;

  /** Identifies the tape of the last observation. */
  let observed = { simulation: element.simulation, restarts: 0 };

  function observe() {
    const { scene } = editor;
    const { simulation } = element;
    if (!scene || !simulation) return;
    const stats = simulation.stats();
    const restarts = tapeStatus(simulation)?.restarts ?? 0;
    const isSameTape = simulation === observed.simulation && restarts === observed.restarts;
    if (isSameTape) history.rewind(stats.step);
    observed = { simulation, restarts };
    history.observe(scene, stats);
  }

  function update() {
    observe();
    if (!history.current) return;
    showChoices(select, history.current.end.counts.length);
    const sink = select.selectedIndex > 0 ? select.selectedIndex - 1 : undefined;
    const current = history.current.curve(sink);
    const last = history.last?.curve(sink);
    setText(byId('plot-current'), describeEnd(current));
    setText(byId('plot-last'), last ? describeEnd(last) : t('plot.noLast'));

    chart ??= createChart(container);
    const curves = [last ?? NO_CURVE, current];
    chart.setData(uPlot.join(curves.map(({ seconds, counts }) => [seconds, counts])));
  }

  element.addEventListener('step', () => {
    if (!history.current || stepsToObservation-- > 0) return;
    stepsToObservation = STEPS_PER_OBSERVATION - 1;
    observe();
  });
  editor.onEdit(({ lost, isRestored }) => {
    const isSameTape = tapeStatus(element.simulation)?.restarts === observed.restarts;
    const step = element.simulation?.stats().step ?? 0;
    if ((lost || isRestored) && isSameTape) history.current?.dropSamplesAfter(step);
  });
  // In a drum scene the tray already shows the count, so the plot moves under the Inside tab.
  const plot = byId('plot');
  editor.watch(({ drum }) => {
    const isUnderInside = plot.parentElement === byId('page-inside');
    if (drum?.shell && !isUnderInside) byId('figures').after(plot);
    if (!drum?.shell && isUnderInside) byId('pages').after(plot);
  });
  // The second flag has the axes labelled again.
  document.addEventListener('languagechange', () => chart?.redraw(false, true));
  select.addEventListener('change', update);
  keepUpToDate(editor, update);
}
