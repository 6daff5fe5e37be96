// The bare page for an iframe: `embed.html?theme=dark&lang=ja#<scene>`. It uses no storage.
import { Stage } from '../../share/stage.js';
import { byId, find } from '../../ui/dom.js';
import { languageOf } from '../../ui/language.js';

const query = new URLSearchParams(location.search);
const [element, problem] = [find(document, 'garapon-sim'), byId('problem')];

document.documentElement.lang = languageOf(query.get('lang') ?? navigator.language);
element.setAttribute('theme', query.get('theme') ?? '');
if (query.has('paused')) element.pause();
element.addEventListener('change', () => {
  const isClear = element.simulation?.scene().view.background === 'transparent';
  document.documentElement.classList.toggle('clear', isClear);
});

/** @param {() => string} words */
function notify(words) {
  problem.textContent = words();
  return () => problem.replaceChildren();
}

Stage.whenReady(element, notify, (stage) => {
  // That another engine made the link is left unsaid: it would stand on every old post for ever.
  const open = () => stage.openLink(location.hash.slice(1));
  open();
  window.addEventListener('hashchange', open);
});
