// Shows one experiment's results as a log–log plot with a legend, and as a table.
import { themeColor, uPlot } from '../../ui/chart.js';
import { make } from '../../ui/dom.js';
import { formatCompact, formatDuration, formatFixed, t, translatedText, UNKNOWN } from './text.js';

/** @import { Cost, Experiment } from './experiments.js' */
/** @typedef {keyof Cost} Unit */

const HEIGHT = 290;
/** The plot has this width until its container has been measured. */
const INITIAL_WIDTH = 300;
/** The value of `distr` that gives a logarithmic scale in uPlot. */
const LOG_SCALE = 3;
/** The x axis reaches beyond the first and the last count by this factor. */
const X_MARGIN = 1.3;
/** This allows for rounding when an axis ends exactly on a power of ten. */
const LOG_TOLERANCE = 1e-9;
/** A slope is fitted to this many of the last points. */
const FITTED_POINTS = 5;

/** The y axis covers at least `minRange`, so that it holds still while points arrive. */
const UNITS = {
  time: { minRange: [1e-3, 1e2], formatTick: formatDuration, formatCell: formatDuration },
  tests: { minRange: [10, 1e8], formatTick: formatCompact, formatCell: formatFixed },
};

/**
 * How each kind of method is drawn. The inexact kind is dashed, so that colour is not the only way
 * to tell it apart. The keys are also the classes of the legend's entries.
 */
const LINE_STYLES = {
  slow: { color: '--accent', dash: [] },
  inexact: { color: '--gold', dash: [6, 5] },
  good: { color: '--indigo', dash: [] },
};

/** @param {string} method */
function kindOfMethod(method) {
  if (method === 'circle' || method === 'own-cell') return 'inexact';
  if (method === 'sector' || method === 'grid') return 'good';
  return 'slow';
}

/**
 * Returns the powers of ten from `min` to `max`.
 * @param {number} min
 * @param {number} max
 */
function powersOfTen(min, max) {
  const first = Math.ceil(Math.log10(min) - LOG_TOLERANCE);
  const last = Math.floor(Math.log10(max) + LOG_TOLERANCE);
  return Array.from({ length: last - first + 1 }, (_, index) => 10 ** (first + index));
}

/**
 * Returns an axis with a labelled line at each power of ten.
 * @param {number} size the room for its labels, in pixels
 * @param {(value: number) => string} format
 * @returns {uPlot.Axis}
 */
function createAxis(size, format) {
  return {
    size,
    stroke: themeColor('--muted'),
    font: '12px system-ui, sans-serif',
    grid: { stroke: themeColor('--line'), width: 1 },
    ticks: { show: false },
    splits: (_plot, _axis, min, max) => powersOfTen(min, max),
    filter: (_plot, splits) => splits,
    values: (_plot, splits) => splits.map((split) => format(split)),
  };
}

/**
 * @param {string} method
 * @returns {uPlot.Series}
 */
function createSeries(method) {
  const { color, dash } = LINE_STYLES[kindOfMethod(method)];
  const points = { show: true, size: 6, fill: themeColor(color) };
  return { stroke: themeColor(color), width: 2, dash, points };
}

/**
 * Returns the slope on log–log axes of the least-squares line through the last few points, or
 * `null` if there are fewer than two.
 * @param {number[]} counts
 * @param {number[]} costs for as many of the counts as have been measured
 */
function fitSlope(counts, costs) {
  const points = costs
    .map((cost, index) => ({ x: Math.log(counts[index]), y: Math.log(cost) }))
    .slice(-FITTED_POINTS);
  if (points.length < 2) return null;
  const meanX = points.reduce((sum, { x }) => sum + x, 0) / points.length;
  const sumOfProducts = points.reduce((sum, { x, y }) => sum + (x - meanX) * y, 0);
  const sumOfSquares = points.reduce((sum, { x }) => sum + (x - meanX) ** 2, 0);
  return sumOfProducts / sumOfSquares;
}

export class Plot {
  /**
   * For each method, its costs at as many of the counts as have been measured.
   * @type {Cost[][]}
   */
  results = [];
  /** @type {Unit} */
  unit = 'time';
  /** The plot with its heading and legend. */
  node;
  table = make('table');

  #picture = make('div', { role: 'img' });
  #legend = make('ul', { class: 'legend' });
  #chart;

  /** @param {Experiment} experiment */
  constructor(experiment) {
    const { title, axis, counts, methods } = experiment;
    this.experiment = experiment;
    this.clearResults();
    const heading = make('h3', {}, translatedText(title));
    const axisLabel = make('p', {}, translatedText(axis));
    this.node = make(
      'div',
      { 'data-plot': title },
      heading,
      this.#picture,
      axisLabel,
      this.#legend,
    );

    this.#chart = new uPlot(
      this.#chartOptions(),
      [counts, ...methods.map(() => [])],
      this.#picture,
    );
    new ResizeObserver(([{ contentRect }]) => {
      if (contentRect.width) this.#chart.setSize({ width: contentRect.width, height: HEIGHT });
    }).observe(this.#picture);
  }

  clearResults() {
    this.results = this.experiment.methods.map(() => []);
  }

  /** Shows the results so far, in the current unit, language and colours. */
  render() {
    const costsByMethod = this.#costsByMethod();
    this.#renderChart(costsByMethod);
    this.#renderLegend(costsByMethod);
    this.#renderTable(costsByMethod);
  }

  /** @returns {uPlot.Options} */
  #chartOptions() {
    const { counts, methods } = this.experiment;
    return {
      width: INITIAL_WIDTH,
      height: HEIGHT,
      padding: [10, 16, 0, 0],
      legend: { show: false },
      cursor: { show: false },
      scales: {
        x: {
          time: false,
          distr: LOG_SCALE,
          range: () => [counts[0] / X_MARGIN, X_MARGIN * Math.max(...counts)],
        },
        y: { distr: LOG_SCALE, range: () => this.#yRange() },
      },
      axes: [
        createAxis(26, formatCompact),
        createAxis(54, (value) => UNITS[this.unit].formatTick(value)),
      ],
      // uPlot's first series is the x values.
      series: [{}, ...methods.map(createSeries)],
    };
  }

  /** @param {number[][]} costsByMethod */
  #renderChart(costsByMethod) {
    const { title, counts } = this.experiment;
    // uPlot needs a value for every count, and draws nothing for `null`.
    const series = costsByMethod.map((costs) => counts.map((_, index) => costs[index] ?? null));
    this.#chart.setData([counts, ...series]);
    // The two flags have the lines and the axes rebuilt.
    this.#chart.redraw(true, true);
    this.#picture.setAttribute('aria-label', t('plotLabel', { plot: t(title) }));
  }

  /** @param {number[][]} costsByMethod */
  #renderLegend(costsByMethod) {
    const { counts, methods } = this.experiment;
    const entries = methods.map((method, index) => {
      const slope = fitSlope(counts, costsByMethod[index]);
      const slopeText = slope === null ? '' : t('slope', { slope: formatFixed(slope, 1) });
      const attributes = { class: kindOfMethod(method), 'data-method': method };
      return make('li', attributes, t(method), ' ', make('b', {}, slopeText));
    });
    this.#legend.replaceChildren(...entries);
  }

  /** @param {number[][]} costsByMethod */
  #renderTable(costsByMethod) {
    const { title, axis, counts, methods } = this.experiment;
    const { formatCell } = UNITS[this.unit];
    const headings = [axis, ...methods].map((key) => make('th', {}, t(key)));
    const rows = counts.map((count, index) => {
      const costs = costsByMethod.map((methodCosts) => methodCosts[index]);
      const cells = costs.map((cost) => make('td', {}, cost ? formatCell(cost) : UNKNOWN));
      return make('tr', {}, make('th', { scope: 'row' }, formatFixed(count)), ...cells);
    });
    this.table.replaceChildren(
      make('caption', {}, `${t(title)} · ${t(this.unit)}`),
      make('thead', {}, make('tr', {}, ...headings)),
      make('tbody', {}, ...rows),
    );
  }

  /** Returns each method's costs in the current unit. */
  #costsByMethod() {
    return this.results.map((costs) => costs.map((cost) => cost[this.unit]));
  }

  /** @returns {[number, number]} */
  #yRange() {
    const values = [...UNITS[this.unit].minRange, ...this.#costsByMethod().flat()];
    return [Math.min(...values), Math.max(...values)];
  }
}
