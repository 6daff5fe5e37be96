// Moves files and text into and out of a page: downloads, the clipboard, file pickers and drops.
import { make } from './dom.js';
import { commonError } from './errors.js';

/** A download's URL lasts this long, because some browsers read it only after their own prompt. */
const DOWNLOAD_URL_LIFETIME_MS = 60_000;

/**
 * @param {string} name
 * @param {BlobPart} contents
 * @param {string} type a MIME type
 */
export function download(name, contents, type) {
  const href = URL.createObjectURL(new Blob([contents], { type }));
  make('a', { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), DOWNLOAD_URL_LIFETIME_MS);
}

/**
 * Copies text to the clipboard. A page without HTTPS has no clipboard, and a browser may refuse.
 * @param {string} text
 * @returns {Promise<boolean>} whether the text was copied
 */
export async function copyToClipboard(text) {
  try {
    await navigator.clipboard.writeText(text);
    return true;
  } catch {
    return false;
  }
}

/**
 * Reads at most `limit + 1` bytes of a file. The extra byte shows that the file is over the limit.
 * @param {Blob} file
 * @param {number} limit
 * @returns {Promise<Uint8Array>}
 */
export async function readBytes(file, limit) {
  try {
    return new Uint8Array(await file.slice(0, limit + 1).arrayBuffer());
  } catch {
    throw commonError('unreadableFile');
  }
}

/**
 * @param {HTMLInputElement} input
 * @param {(file: File) => void} listener
 */
export function onFileChosen(input, listener) {
  input.addEventListener('change', () => {
    const file = input.files?.[0];
    // Choosing the same file again, after editing it, must count as a change.
    input.value = '';
    if (file) listener(file);
  });
}

/**
 * Accepts files that are dropped anywhere on the page.
 * @param {(files: FileList) => void} onDrop
 * @param {HTMLElement} [hint] is shown while a file is dragged over the page
 */
export function acceptDrops(onDrop, hint) {
  // Each `dragenter` is matched by a `dragleave`, so 0 means that the file is outside the window.
  let depth = 0;

  /** @param {DragEvent} event */
  function onDragEvent(event) {
    const { files, types } = event.dataTransfer ?? {};
    if (!files?.length && !types?.includes('Files')) return;
    // By default, the browser would leave the page to show the file.
    event.preventDefault();
    if (event.type === 'dragenter') depth++;
    if (event.type === 'dragleave') depth = Math.max(0, depth - 1);
    if (event.type === 'drop') depth = 0;
    if (hint) hint.hidden = depth === 0;
    if (event.type === 'drop' && files?.length) onDrop(files);
  }

  for (const type of /** @type {const} */ (['dragenter', 'dragover', 'dragleave', 'drop'])) {
    window.addEventListener(type, onDragEvent);
  }
}
