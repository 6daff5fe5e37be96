// Adding the buttons' and the dialogs' markup to a page.
import { find } from '../ui/dom.js';
import { drawIcons } from '../ui/icons.js';
import { inEachLanguage, translate } from '../ui/language.js';
import { t } from './strings.js';

/**
 * @param {Element} parent
 * @param {string} markup of one element, with nothing in it that a user wrote
 */
export function mount(parent, markup) {
  parent.insertAdjacentHTML('beforeend', markup);
  const root = /** @type {HTMLElement} */ (parent.lastElementChild);
  drawIcons(root);
  inEachLanguage(() => translate(root, t));
  return root;
}

/**
 * A modal dialog with a title and a close button, which a press outside also closes.
 * @param {string} id
 * @param {import('./strings.js').Phrase} title
 * @param {string} markup
 */
export function mountDialog(id, title, markup) {
  const dialog = /** @type {HTMLDialogElement} */ (
    mount(
      document.body,
      `<dialog id="${id}" class="share-dialog" aria-labelledby="${id}-title"><div class="share-sheet">
        <div class="share-heading">
          <h2 id="${id}-title" data-text="${title}"></h2>
          <button type="button" class="round share-close" data-label="close" data-icon="close"></button>
        </div>
        ${markup}
      </div></dialog>`,
    )
  );
  find(dialog, 'button', '.share-close').addEventListener('click', () => dialog.close());
  dialog.addEventListener('mousedown', ({ target }) => target === dialog && dialog.close());
  return dialog;
}
