// The notice above the stage, and the dialog that asks for confirmation.
import { byId } from '../../ui/dom.js';
import { describeProblem } from './strings.js';

/**
 * @typedef {object} Question
 * @property {string} text
 * @property {string} confirmLabel the label of the button that goes ahead
 * @property {() => void} [onSaveFirst] if it is given, a third button offers to save to a file
 */

/**
 * What the notice shows. It is kept so that it can be worded again when the language changes.
 * @type {unknown}
 */
let shownProblem;

/**
 * Shows a problem above the stage, in place of the last one.
 * @param {unknown} problem an error, or `undefined` to hide the notice
 */
export function showNotice(problem) {
  shownProblem = problem;
  byId('notice').hidden = problem === undefined;
  byId('notice-text').textContent = problem === undefined ? '' : describeProblem(problem);
}

export function hideNotice() {
  showNotice(undefined);
}

byId('dismiss').addEventListener('click', hideNotice);
document.addEventListener('languagechange', () => showNotice(shownProblem));

/**
 * Asks before something that cannot be undone.
 * @param {Question} question
 * @returns {Promise<boolean>} whether the organiser chose to go ahead
 */
export function askToConfirm({ text, confirmLabel, onSaveFirst }) {
  const dialog = byId('question', HTMLDialogElement);
  // The answer to a question that is already open must not be taken as the answer to this one.
  if (dialog.open) return Promise.resolve(false);
  byId('question-text').textContent = text;
  byId('yes').textContent = confirmLabel;
  byId('save-first').hidden = !onSaveFirst;
  byId('save-first').onclick = onSaveFirst ?? null;
  dialog.returnValue = '';
  dialog.showModal();
  return new Promise((resolve) => {
    dialog.addEventListener('close', () => resolve(dialog.returnValue === 'yes'), { once: true });
  });
}
