// The draw's two codes, which are the commitment and the closing seal. One line under the stage
// shows the start of the latest, and opens a placard that shows them in full.
import { byId, make } from '../../ui/dom.js';
import { copyToClipboard } from '../../ui/files.js';
import { describeMix } from './audience.js';
import { t } from './strings.js';

/** @import { View } from './view.js' */

export const DIGITS_PER_GROUP = 8;
/** How long a button says "Copied". */
const COPIED_MS = 2000;

/**
 * Shows a hash in groups of digits, which are easy to compare and still copy as one word.
 * @param {HTMLElement} node
 * @param {string} hash
 * @param {number[]} [highlighted] the indices of digits to point out
 */
export function renderHash(node, hash, highlighted = []) {
  const digits = [...hash].map((digit, index) =>
    highlighted.includes(index) ? make('mark', {}, digit) : digit,
  );
  const groups = [];
  for (let start = 0; start < hash.length; start += DIGITS_PER_GROUP) {
    groups.push(make('span', { class: 'group' }, ...digits.slice(start, start + DIGITS_PER_GROUP)));
  }
  node.replaceChildren(...groups);
  // Each digit was added as a text node of its own, and this joins them.
  node.normalize();
}

/**
 * @param {HTMLElement} copyButton
 * @param {HTMLElement} code the node whose text is copied
 */
function connectCopyButton(copyButton, code) {
  copyButton.addEventListener('click', async () => {
    // If the clipboard cannot be used, the code is left selected for copying by hand.
    getSelection()?.selectAllChildren(code);
    const wasCopied = await copyToClipboard(code.textContent);
    if (!wasCopied) return;
    copyButton.textContent = t('copied');
    setTimeout(() => copyButton.replaceChildren(t('copy')), COPIED_MS);
  });
}

export class Codes {
  /** @type {View | undefined} */
  #view;

  constructor() {
    byId('proof').addEventListener('click', () => this.setOpen(Boolean(byId('codes').hidden)));
    // The audience's value proves something only if they saw the commitment first.
    byId('mix').addEventListener('focus', () => this.setOpen(true));
    connectCopyButton(byId('copy'), byId('commitment'));
    connectCopyButton(byId('copy-seal'), byId('seal'));
  }

  /**
   * Opens or closes the placard.
   * @param {boolean} isOpen
   */
  setOpen(isOpen) {
    byId('codes').hidden = !isOpen;
    byId('calls').classList.toggle('makes-way', isOpen);
    byId('proof').setAttribute('aria-expanded', String(isOpen));
  }

  /** @param {View} [view] the current draw, or between draws the last one that ended */
  render(view) {
    const previous = this.#view;
    this.#view = view;
    const codesChanged = view?.commitment !== previous?.commitment || view?.seal !== previous?.seal;
    // A new seal opens the placard by itself, since it proves something only if it is seen at once.
    if (codesChanged) this.setOpen(Boolean(view?.seal));
    byId('proof').hidden = !view;
    if (!view) return;

    const { commitment, seal, mix } = view;
    byId('proof-name').textContent = t(seal ? 'seal' : 'commitment');
    byId('proof-start').textContent = `${(seal || commitment).slice(0, DIGITS_PER_GROUP)}…`;
    byId('seal-part').hidden = !seal;
    byId('codes-text').textContent = t(seal ? 'sealText' : 'commitmentText');
    renderHash(byId('commitment'), commitment);
    renderHash(byId('seal'), seal);
    byId('mixed').textContent = describeMix(mix);
  }
}
