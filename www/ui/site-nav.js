// The links between the site's pages, which every page shows in the same order and the same words.
// In a narrow window they fold into a menu. site-nav.css styles them.
import en from '../locales/site.en.js';
import ja from '../locales/site.ja.js';
import { button } from './controls.js';
import { byId, make, setLabel, setText } from './dom.js';
import { icon } from './icons.js';
import { renderOnLanguageChange, translator } from './language.js';

/** The name of each page's file. */
const PAGES = /** @type {const} */ (['index', 'code', 'learn', 'draw']);

const t = translator({ en, ja });

/**
 * Fills the page's `<nav id="site-nav">`.
 * @param {typeof PAGES[number]} currentPage
 */
export function mountSiteNav(currentPage) {
  const nav = byId('site-nav');
  // A link to the page itself would only throw away what the visitor is doing there.
  const links = PAGES.map((page) =>
    make('a', page === currentPage ? { 'aria-current': 'page' } : { href: `${page}.html` }),
  );
  const list = make('div', { id: 'site-links' }, ...links);
  const isOpen = () => menuButton.getAttribute('aria-expanded') === 'true';
  const menuButton = button(
    { id: 'site-menu', 'aria-controls': list.id, 'aria-expanded': 'false' },
    () => setOpen(!isOpen()),
    icon('menu'),
  );
  nav.append(menuButton, list);

  /** @param {boolean} open */
  function setOpen(open) {
    menuButton.setAttribute('aria-expanded', String(open));
  }

  nav.addEventListener('keydown', ({ key }) => {
    if (key !== 'Escape' || !isOpen()) return;
    setOpen(false);
    menuButton.focus();
  });
  for (const type of ['pointerdown', 'focusin']) {
    document.addEventListener(type, (event) => {
      if (!event.composedPath().includes(nav)) setOpen(false);
    });
  }
  renderOnLanguageChange(() => {
    setLabel(nav, t('pages'));
    setLabel(menuButton, t('pages'));
    for (const [index, page] of PAGES.entries()) setText(links[index], t(page));
  });
}
