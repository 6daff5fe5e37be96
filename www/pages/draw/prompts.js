// Telling and asking.
import { byId } from '../../ui/dom.js';
import { describe } from './strings.js';

/** @type {unknown} */
let noticed;

/** @param {unknown} problem an error to show above the stage; nothing hides the last one */
export function notify(problem) {
  noticed = problem;
  byId('notice').hidden = problem === undefined;
  byId('notice-text').textContent = problem === undefined ? '' : describe(problem);
}

byId('dismiss').addEventListener('click', () => notify(undefined));
document.addEventListener('languagechange', () => notify(noticed));

/**
 * Asks before something that cannot be undone.
 * @param {string} question
 * @param {string} yes the label of the button that goes ahead
 * @param {() => void} [saveFirst] offered as a third button
 * @returns {Promise<boolean>}
 */
export function ask(question, yes, saveFirst) {
  const dialog = byId('question', HTMLDialogElement);
  // An open question must not have its answer taken for this one's.
  if (dialog.open) return Promise.resolve(false);
  byId('question-text').textContent = question;
  byId('yes').textContent = yes;
  Object.assign(byId('save-first'), { hidden: !saveFirst, onclick: saveFirst });
  dialog.returnValue = '';
  dialog.showModal();
  return new Promise((resolve) => {
    dialog.addEventListener('close', () => resolve(dialog.returnValue === 'yes'), { once: true });
  });
}
