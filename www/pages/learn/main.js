// The explainer: writes the article in the reader's language, and brings its figures to life.
import { byId } from '../../ui/dom.js';
import { explain } from '../../ui/errors.js';
import { connectLanguage, inEachLanguage } from '../../ui/language.js';
import { measureFacts } from './facts.js';
import { collision } from './figures/collision.js';
import { costs } from './figures/costs.js';
import { circle, edges, sector } from './figures/drums.js';
import { festival } from './figures/festival.js';
import { goals } from './figures/goals.js';
import { pairs } from './figures/pairs.js';
import { rules } from './figures/rules.js';
import { searches } from './figures/searches.js';
import { probe, response } from './figures/wall.js';
import { quote, writeProse } from './prose.js';
import { t } from './text.js';

/** @typedef {(figure: HTMLElement, engine: import('./figure.js').Engine) => Promise<void>} Builder */

/** By the `id` of the <figure> that each one fills. */
const FIGURES = {
  ...{ festival, probe, response, edges, circle, sector },
  ...{ collision, pairs, rules, goals, searches, costs },
};

async function start() {
  // This engine runs what is measured out of sight. Each element has another of its own.
  const engine = await Garapon.load();
  quote(measureFacts(engine));
  await Promise.all(Object.entries(FIGURES).map(([id, build]) => build(byId(id), engine)));
  document.body.dataset.figures = 'ready';
}

/** @param {Error & { code?: string }} error */
function fail(error) {
  document.body.dataset.figures = 'failed';
  byId('failure').hidden = false;
  inEachLanguage(() => {
    const key = error.code === 'unsupported' ? 'unsupported' : 'failed';
    byId('failure').textContent = t(key, { cause: explain(error, []) });
  });
}

connectLanguage(t);
inEachLanguage(writeProse);
start().catch(fail);
