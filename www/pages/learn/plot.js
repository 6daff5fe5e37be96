// One experiment's results: a log–log plot, its legend, and the same numbers as a table.
import './valid-locale.js';
import uPlot from 'uplot';
import { make } from '../../ui/dom.js';
import { slope } from './experiments.js';
import { compact, duration, number, t, UNKNOWN, words } from './text.js';

/** @typedef {keyof import('./experiments.js').Cost} Unit */

const HEIGHT = 290;

/** The axis covers at least `range`, so that it holds still while points arrive. */
const UNITS = {
  time: { range: [1e-3, 1e2], tick: duration, cell: duration },
  tests: { range: [10, 1e8], tick: compact, cell: number },
};

/** The slow method, the one that cuts a corner, and the good one. A dash tells them apart too. */
const STYLES = {
  slow: { color: '--accent', dash: [] },
  inexact: { color: '--gold', dash: [6, 5] },
  good: { color: '--indigo', dash: [] },
};

/** @param {string} method */
function styleOf(method) {
  if (method === 'circle' || method === 'own-cell') return 'inexact';
  return method === 'sector' || method === 'grid' ? 'good' : 'slow';
}

/** @param {string} name of a CSS variable, which is read at each drawing */
const themed = (name) => () => getComputedStyle(document.body).getPropertyValue(name);

/**
 * @param {(value: number) => string} format
 * @returns {uPlot.Axis} with a line at each power of ten
 */
const axis = (format) => ({
  stroke: themed('--muted'),
  font: '12px system-ui, sans-serif',
  grid: { stroke: themed('--line'), width: 1 },
  ticks: { show: false },
  splits(_plot, _axis, min, max) {
    const [first, last] = [Math.ceil(Math.log10(min) - 1e-9), Math.floor(Math.log10(max) + 1e-9)];
    return Array.from({ length: last - first + 1 }, (_, index) => 10 ** (first + index));
  },
  filter: (_, splits) => splits,
  values: (_, splits) => splits.map((split) => format(split)),
});

export class Plot {
  /** @type {import('./experiments.js').Results} */
  results;
  /** @type {Unit} */
  unit = 'time';
  node;
  table = make('table');

  #picture = make('div', { role: 'img' });
  #legend = make('ul', { class: 'legend' });
  #chart;

  /** @param {import('./experiments.js').Experiment} experiment */
  constructor(experiment) {
    const { title, counts, methods } = experiment;
    this.experiment = experiment;
    this.results = methods.map(() => []);
    const [heading, below] = [make('h3', {}, words(title)), make('p', {}, words(experiment.axis))];
    this.node = make('div', { 'data-plot': title }, heading, this.#picture, below, this.#legend);

    const lines = methods.map((method) => {
      const { color, dash } = STYLES[styleOf(method)];
      const points = { show: true, size: 6, fill: themed(color) };
      return { stroke: themed(color), width: 2, dash, points };
    });
    /** @type {uPlot.Options} */
    const options = {
      width: 300,
      height: HEIGHT,
      padding: [10, 16, 0, 0],
      legend: { show: false },
      cursor: { show: false },
      scales: {
        x: { time: false, distr: 3, range: () => [counts[0] / 1.3, 1.3 * Math.max(...counts)] },
        y: { distr: 3, range: () => this.#range() },
      },
      axes: [
        { ...axis(compact), size: 26 },
        { ...axis((value) => UNITS[this.unit].tick(value)), size: 54 },
      ],
      series: [{}, ...lines],
    };
    this.#chart = new uPlot(options, [counts, ...methods.map(() => [])], this.#picture);
    new ResizeObserver(([{ contentRect }]) => {
      if (contentRect.width) this.#chart.setSize({ width: contentRect.width, height: HEIGHT });
    }).observe(this.#picture);
  }

  /** Shows the present results, in the present unit, language and colours. */
  show() {
    const { title, counts, methods } = this.experiment;
    const columns = this.#columns();
    const padded = columns.map((costs) => counts.map((_, row) => costs[row] ?? null));
    this.#chart.setData([counts, ...padded]);
    this.#chart.redraw(true, true);
    this.#picture.setAttribute('aria-label', t('plotLabel', { plot: t(title) }));

    const entries = methods.map((method, column) => {
      const found = slope(counts, columns[column]);
      const text = found === null ? '' : t('slope', { slope: number(found, 1) });
      const attributes = { class: styleOf(method), 'data-method': method };
      return make('li', attributes, t(method), ' ', make('b', {}, text));
    });
    this.#legend.replaceChildren(...entries);

    const headings = [this.experiment.axis, ...methods].map((key) => make('th', {}, t(key)));
    const rows = counts.map((count, row) => {
      const texts = padded.map((costs) =>
        costs[row] ? UNITS[this.unit].cell(costs[row]) : UNKNOWN,
      );
      const cells = texts.map((text) => make('td', {}, text));
      return make('tr', {}, make('th', { scope: 'row' }, number(count)), ...cells);
    });
    this.table.replaceChildren(
      make('caption', {}, `${t(title)} · ${t(this.unit)}`),
      make('thead', {}, make('tr', {}, ...headings)),
      make('tbody', {}, ...rows),
    );
  }

  #columns() {
    return this.results.map((costs) => costs.map((cost) => cost[this.unit]));
  }

  /** @returns {[number, number]} */
  #range() {
    const all = [...UNITS[this.unit].range, ...this.#columns().flat()];
    return [Math.min(...all), Math.max(...all)];
  }
}
