// A modal dialog with a title and a close button, which a press outside also closes.
import { find, make } from '../ui/dom.js';
import { drawIcons } from '../ui/icons.js';
import { inEachLanguage, translate } from '../ui/language.js';
import { t } from './strings.js';

/**
 * @param {string} id
 * @param {import('./strings.js').Phrase} title
 * @param {string} markup with nothing in it that a user wrote
 */
export function mountDialog(id, title, markup) {
  const dialog = make('dialog', { id, class: 'share-dialog', 'aria-labelledby': `${id}-title` });
  dialog.innerHTML = `<div class="share-sheet">
    <div class="share-heading">
      <h2 id="${id}-title" data-text="${title}"></h2>
      <button type="button" class="round share-close" data-label="close" data-icon="close"></button>
    </div>${markup}</div>`;
  drawIcons(dialog);
  inEachLanguage(() => translate(dialog, t));
  find(dialog, 'button', '.share-close').addEventListener('click', () => dialog.close());
  dialog.addEventListener('mousedown', ({ target }) => target === dialog && dialog.close());
  return document.body.appendChild(dialog);
}
