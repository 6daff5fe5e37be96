// The Share button: copies the link, or shows it where the clipboard is refused.
import { find } from '../ui/dom.js';
import { copy } from '../ui/files.js';
import { mountDialog } from './dialog.js';
import { isLocal } from './hosting.js';
import { t } from './strings.js';

const MARKUP = `<p id="link-help" data-text="link.manual"></p>
  <textarea class="share-code" rows="3" readonly autofocus data-label="link.title" aria-describedby="link-help"></textarea>`;

/** @type {HTMLDialogElement | undefined} */
let dialog;

/**
 * @param {string} link with no query, so that the reader gets their own language
 * @param {import('./strings.js').Phrase} copied
 * @param {(words: () => string) => void} tell
 */
export async function shareLink(link, copied, tell) {
  if (await copy(link)) return tell(() => t(isLocal(link) ? 'link.copiedLocal' : copied));

  dialog ??= mountDialog('link-dialog', 'link.title', MARKUP);
  const field = find(dialog, 'textarea');
  field.value = link;
  if (!dialog.open) dialog.showModal();
  field.select();
}
