// A modal dialog with a title and a close button, which a press outside also closes, and its parts.
import { find, make } from '../ui/dom.js';
import { drawIcons } from '../ui/icons.js';
import { inEachLanguage, translate } from '../ui/language.js';
import { t } from './strings.js';

/** @import { Phrase } from './strings.js' */

/** @param {Phrase} phrase */
export const words = (phrase) => `<span data-text="${phrase}"></span>`;

/**
 * @template {string} Value
 * @param {string} name
 * @param {Phrase} label
 * @param {readonly Value[]} values the first is chosen
 * @param {(value: Value) => string} markupOf
 * @param {string} [classes]
 */
export function radios(name, label, values, markupOf, classes = 'segments') {
  const inputs = values.map(
    (value, index) =>
      `<label><input type="radio" name="${name}" value="${value}"${index ? '' : ' checked'}>${markupOf(value)}</label>`,
  );
  return `<div class="${classes}" role="radiogroup" data-label="${label}">${inputs.join('')}</div>`;
}

/** @type {(dialog: Element, name: string) => HTMLInputElement} of a group of radio buttons */
export const chosen = (dialog, name) => find(dialog, 'input', `[name=${name}]:checked`);

/**
 * @param {string} id
 * @param {Phrase} title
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
  window.addEventListener('popstate', () => dialog.close());
  return document.body.appendChild(dialog);
}
