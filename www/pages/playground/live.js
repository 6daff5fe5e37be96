// Keeps the texts that describe a run up to date.

/** Figures that change more often than this cannot be read. */
const UPDATE_INTERVAL_MS = 250;

/**
 * Calls `update` after each change of the scene or the language, and a few times a second while the
 * picture changes.
 * @param {import('./editor.js').Editor} editor
 * @param {() => void} update
 */
export function keepUpToDate(editor, update) {
  let isScheduled = false;
  editor.element.addEventListener('paint', () => {
    if (isScheduled) return;
    isScheduled = true;
    setTimeout(() => {
      isScheduled = false;
      update();
    }, UPDATE_INTERVAL_MS);
  });
  editor.watch(update);
}
