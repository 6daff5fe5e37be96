// Plots of cost against count for every method, which are measured when the reader asks.
import { button } from '../../../ui/controls.js';
import { make } from '../../../ui/dom.js';
import { renderOnLanguageChange } from '../../../ui/language.js';
import { makeRadioGroup } from '../controls.js';
import { EXPERIMENTS, measureCosts } from '../experiments.js';
import { Plot } from '../plot.js';
import { t, translatedText } from '../text.js';

/** @import { Engine } from '../figure.js' */

/** For each state of the figure, the key of its button's label. A state is its status's key too. */
const BUTTON_LABEL_BY_STATE = /** @type {const} */ ({
  notMeasured: 'measure',
  measuring: 'stop',
  measured: 'measureAgain',
  stopped: 'measureAgain',
});

/**
 * Measures each method of a plot's experiment, and draws each point as it arrives.
 * @param {Plot} plot
 * @param {Engine} engine
 * @param {AbortSignal} signal
 */
async function fillPlot(plot, engine, signal) {
  for (const [index, method] of plot.experiment.methods.entries()) {
    for await (const cost of measureCosts(engine, plot.experiment, method, signal)) {
      plot.results[index].push(cost);
      plot.render();
    }
  }
}

/**
 * @param {HTMLElement} figure
 * @param {Engine} engine
 */
export async function buildCostsFigure(figure, engine) {
  const plots = EXPERIMENTS.map((experiment) => new Plot(experiment));
  /** @type {keyof typeof BUTTON_LABEL_BY_STATE} */
  let state = 'notMeasured';
  let measurement = new AbortController();
  const status = make('p', { role: 'status' });
  const measureButton = button({ class: 'action primary', name: 'measure' }, () => {
    if (state === 'measuring') measurement.abort();
    else measure();
  });

  function render() {
    const points = plots.flatMap((plot) => plot.results.flat()).length;
    measureButton.textContent = t(BUTTON_LABEL_BY_STATE[state]);
    status.textContent = t(state, { points });
    figure.dataset.state = state;
    for (const plot of plots) plot.render();
  }

  async function measure() {
    measurement = new AbortController();
    const { signal } = measurement;
    state = 'measuring';
    for (const plot of plots) plot.clearResults();
    render();
    for (const plot of plots) await fillPlot(plot, engine, signal);
    state = signal.aborted ? 'stopped' : 'measured';
    render();
  }

  const unitChoice = makeRadioGroup('cost', ['time', 'tests'], (unit) => {
    for (const plot of plots) plot.unit = unit;
    render();
  });
  const tables = make('div', { class: 'tables' }, ...plots.map((plot) => plot.table));
  figure.prepend(
    make('div', { class: 'panel' }, measureButton, status, unitChoice),
    make('div', { class: 'plots' }, ...plots.map((plot) => plot.node)),
    make('details', {}, make('summary', {}, translatedText('showTable')), tables),
  );
  renderOnLanguageChange(render);
  matchMedia('(prefers-color-scheme: dark)').addEventListener('change', render);
}
