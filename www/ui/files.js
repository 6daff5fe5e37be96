// Files and text on their way into and out of a page.
import { make } from './dom.js';
import { failure } from './errors.js';

/** Some browsers read a download's address only after their own prompt. */
const DOWNLOAD_LIFE_MS = 60_000;

/** @type {(name: string, contents: BlobPart, type: string) => void} */
export function download(name, contents, type) {
  const href = URL.createObjectURL(new Blob([contents], { type }));
  make('a', { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), DOWNLOAD_LIFE_MS);
}

/** Whether it worked: a page without HTTPS has no clipboard, and a browser may refuse. */
export async function copy(/** @type {string} */ text) {
  try {
    await navigator.clipboard.writeText(text);
    return true;
  } catch {
    return false;
  }
}

/**
 * A file's bytes: at most `limit`, and one more to show that it is larger.
 * @type {(file: Blob, limit: number) => Promise<Uint8Array>}
 */
export async function readBytes(file, limit) {
  try {
    return new Uint8Array(await file.slice(0, limit + 1).arrayBuffer());
  } catch {
    throw failure('unreadableFile');
  }
}

/** @type {(input: HTMLInputElement, use: (file: File) => void) => void} */
export function onFileChosen(input, use) {
  input.addEventListener('change', () => {
    const file = input.files?.[0];
    // Choosing the same file again, after editing it, must count as a change.
    input.value = '';
    if (file) use(file);
  });
}

/**
 * @param {(files: FileList) => void} use called with what is dropped anywhere on the page
 * @param {HTMLElement} [hint] shown while a file is over the page
 */
export function acceptDrops(use, hint) {
  // Entering a child and leaving its parent come in pairs, so 0 means outside the window.
  let depth = 0;
  for (const type of /** @type {const} */ (['dragenter', 'dragover', 'dragleave', 'drop'])) {
    addEventListener(type, (event) => {
      const { files, types } = event.dataTransfer ?? {};
      if (!files?.length && !types?.includes('Files')) return;
      // Otherwise the browser would leave the page to show the file.
      event.preventDefault();
      if (type === 'dragenter') depth++;
      if (type === 'dragleave') depth = Math.max(0, depth - 1);
      if (type === 'drop') depth = 0;
      if (hint) hint.hidden = depth === 0;
      if (type === 'drop' && files?.length) use(files);
    });
  }
}
