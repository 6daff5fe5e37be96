// The bare page for an iframe: `embed.html?theme=dark&lang=ja#<scene>`. It uses no storage.
import { Stage } from '../../share/stage.js';
import { byId, find } from '../../ui/dom.js';
import { languageOf } from '../../ui/language.js';

const query = new URLSearchParams(location.search);
const element = find(document, 'garapon-sim');
const problem = byId('problem');

document.documentElement.lang = languageOf(query.get('lang') ?? navigator.language);
element.setAttribute('theme', query.get('theme') ?? '');
if (query.get('fit') === 'drawing') element.setAttribute('fit', 'drawing');
if (query.has('paused')) element.pause();
element.audible = query.has('audible');
element.addEventListener('change', () => {
  const isTransparent = element.simulation?.scene().view.background === 'transparent';
  document.documentElement.classList.toggle('clear', isTransparent);
});

/**
 * Shows a message, and returns the function that takes it away.
 * @param {() => string} words
 */
function notify(words) {
  problem.textContent = words();
  return () => problem.replaceChildren();
}

Stage.whenReady(element, notify, (stage) => {
  // This page does not warn that another version of the engine made the link, because that warning
  // would show for ever on every old page that embeds this one.
  const openLink = () => stage.openLink(location.hash.slice(1));
  openLink();
  window.addEventListener('hashchange', openLink);
});
