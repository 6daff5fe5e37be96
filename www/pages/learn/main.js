// The "How it works" article: writes its prose in the reader's language, and builds its figures.
import { byId } from '../../ui/dom.js';
import { guardAgainstDoubleClicks } from '../../ui/double-click.js';
import { explain } from '../../ui/errors.js';
import { connectLanguage, renderOnLanguageChange } from '../../ui/language.js';
import { mountSiteNav } from '../../ui/site-nav.js';
import { measureFacts } from './facts.js';
import { buildCollisionFigure } from './figures/collision.js';
import { buildCostsFigure } from './figures/costs.js';
import { buildCircleFigure, buildEdgesFigure, buildSectorFigure } from './figures/drums.js';
import { buildFestivalFigure } from './figures/festival.js';
import { buildFieldFigure } from './figures/field.js';
import { buildGoalsFigure } from './figures/goals.js';
import { buildPairsFigure } from './figures/pairs.js';
import { buildQueueFigure } from './figures/queue.js';
import { buildRulesFigure } from './figures/rules.js';
import { buildSearchesFigure } from './figures/searches.js';
import { buildProbeFigure, buildResponseFigure } from './figures/wall.js';
import { showFacts, writeProse } from './prose.js';
import { t } from './text.js';

/** @import { Engine } from './figure.js' */

/**
 * The function that fills each <figure>, by that figure's `id`.
 * @type {Record<string, (figure: HTMLElement, engine: Engine) => Promise<void>>}
 */
const FIGURE_BUILDERS = {
  festival: buildFestivalFigure,
  probe: buildProbeFigure,
  response: buildResponseFigure,
  edges: buildEdgesFigure,
  circle: buildCircleFigure,
  sector: buildSectorFigure,
  collision: buildCollisionFigure,
  pairs: buildPairsFigure,
  rules: buildRulesFigure,
  goals: buildGoalsFigure,
  searches: buildSearchesFigure,
  field: buildFieldFigure,
  queue: buildQueueFigure,
  costs: buildCostsFigure,
};

async function buildFigures() {
  // This engine runs the simulations that are measured but not shown. Each element has its own.
  const engine = await Garapon.load();
  showFacts(measureFacts(engine));
  await Promise.all(Object.entries(FIGURE_BUILDERS).map(([id, build]) => build(byId(id), engine)));
  document.body.dataset.figures = 'ready';
}

/** @param {Error & { code?: string }} error */
function showFailure(error) {
  document.body.dataset.figures = 'failed';
  byId('failure').hidden = false;
  renderOnLanguageChange(() => {
    const key = error.code === 'unsupported' ? 'unsupported' : 'failed';
    byId('failure').textContent = t(key, { cause: explain(error, []) });
  });
}

guardAgainstDoubleClicks();
connectLanguage(t);
mountSiteNav('learn');
renderOnLanguageChange(writeProse);
buildFigures().catch(showFailure);
