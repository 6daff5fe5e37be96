// Cost against count for every method, measured when the reader asks.
import { make } from '../../../ui/dom.js';
import { inEachLanguage } from '../../../ui/language.js';
import { choice } from '../controls.js';
import { EXPERIMENTS, measureCosts } from '../experiments.js';
import { Plot } from '../plot.js';
import { t, words } from '../text.js';

/** @type {import('../main.js').Builder} */
export async function costs(figure, engine) {
  const plots = EXPERIMENTS.map((experiment) => new Plot(experiment));
  const start = make('button', { type: 'button', class: 'action primary', name: 'measure' });
  const status = make('p', { role: 'status' });
  /** @type {'notMeasured' | 'measuring' | 'measured' | 'stopped'} */
  let state = 'notMeasured';
  let running = new AbortController();

  function show() {
    const points = plots.flatMap((plot) => plot.results.flat()).length;
    const idle = state === 'notMeasured' ? 'measure' : 'measureAgain';
    start.textContent = t(state === 'measuring' ? 'stop' : idle);
    status.textContent = t(state, { points });
    figure.dataset.state = state;
    for (const plot of plots) plot.show();
  }

  async function measure() {
    running = new AbortController();
    const { signal } = running;
    state = 'measuring';
    for (const plot of plots) plot.results = plot.results.map(() => []);
    show();
    for (const plot of plots) {
      for (const [column, method] of plot.experiment.methods.entries()) {
        for await (const cost of measureCosts(engine, plot.experiment, method, signal)) {
          plot.results[column].push(cost);
          plot.show();
        }
      }
    }
    state = signal.aborted ? 'stopped' : 'measured';
    show();
  }

  start.addEventListener('click', () => (state === 'measuring' ? running.abort() : measure()));
  const units = choice('cost', ['time', 'tests'], (unit) => {
    for (const plot of plots) plot.unit = unit;
    show();
  });
  const tables = make('div', { class: 'tables' }, ...plots.map((plot) => plot.table));
  figure.prepend(
    make('div', { class: 'panel' }, start, status, units),
    make('div', { class: 'plots' }, ...plots.map((plot) => plot.node)),
    make('details', {}, make('summary', {}, words('showTable')), tables),
  );
  inEachLanguage(show);
  matchMedia('(prefers-color-scheme: dark)').addEventListener('change', show);
}
