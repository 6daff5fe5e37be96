// Copies a link to the clipboard or, if the browser refuses, shows it in a dialog to copy by hand.
import { find } from '../ui/dom.js';
import { copyToClipboard } from '../ui/files.js';
import { mountDialog } from './dialog.js';
import { isLocal } from './hosting.js';
import { t } from './strings.js';

const MARKUP = `<p id="link-help" data-text="link.manual"></p>
  <textarea class="share-code" rows="3" readonly autofocus data-label="link.title" aria-describedby="link-help"></textarea>`;

/** @type {HTMLDialogElement | undefined} */
let dialog;

/**
 * Returns this page's address with a fragment. It has no query, so its reader gets their own language.
 * @param {string} fragment
 */
export function linkTo(fragment) {
  const url = new URL(location.href);
  url.search = '';
  url.hash = fragment;
  return url.href;
}

/**
 * Says that a link was copied, or that it will not open elsewhere.
 * @param {string} link
 * @param {import('./strings.js').Phrase} copiedMessage
 */
export function describeCopied(link, copiedMessage) {
  return t(isLocal(link) ? 'link.copiedLocal' : copiedMessage);
}

/**
 * @param {string} link should have no query, so that its reader gets their own language
 * @param {import('./strings.js').Phrase} copiedMessage
 * @param {(getText: () => string) => void} showInfo
 */
export async function shareLink(link, copiedMessage, showInfo) {
  const wasCopied = await copyToClipboard(link);
  if (wasCopied) showInfo(() => describeCopied(link, copiedMessage));
  else showLinkDialog(link);
}

/** @param {string} link */
function showLinkDialog(link) {
  dialog ??= mountDialog('link-dialog', 'link.title', MARKUP);
  const field = find(dialog, 'textarea');
  field.value = link;
  if (!dialog.open) dialog.showModal();
  field.select();
}
