// The Share button: copies the link, or shows it where the clipboard is refused.
import { find } from '../ui/dom.js';
import { copy } from '../ui/files.js';
import { mountDialog } from './dialog.js';
import { saveScene } from './files.js';
import { isLocal } from './hosting.js';
import { t } from './strings.js';

const MARKUP = `<p id="link-help" data-text="link.manual"></p>
  <textarea class="share-code" rows="3" readonly autofocus data-label="link.title" aria-describedby="link-help"></textarea>`;

/** @type {HTMLDialogElement | undefined} */
let dialog;

/** @param {import('./stage.js').Stage} stage */
export async function shareLink(stage) {
  if (!stage.fragment) {
    saveScene(stage);
    return stage.warn(() => t('link.savedInstead'));
  }
  // Without the query, so that the reader gets their own language.
  const link = Object.assign(new URL(location.href), { search: '', hash: stage.fragment }).href;
  if (await copy(link))
    return stage.tell(() => t(isLocal(link) ? 'link.copiedLocal' : 'link.copied'));

  dialog ??= mountDialog('link-dialog', 'link.title', MARKUP);
  const field = find(dialog, 'textarea');
  field.value = link;
  if (!dialog.open) dialog.showModal();
  field.select();
}
