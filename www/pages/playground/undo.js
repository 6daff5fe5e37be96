// The Undo and Redo buttons.
import { byId, setAriaDisabled } from '../../ui/dom.js';
import { UndoHistory } from './undo-history.js';

/**
 * @param {import('../../ui/session.js').Tab} tab
 * @param {import('./editor.js').Editor} editor
 */
export function connectUndo(tab, editor) {
  const steps = new UndoHistory(tab, editor);
  const undoButton = byId('undo');
  const redoButton = byId('redo');

  function updateButtons() {
    setAriaDisabled(undoButton, !steps.canUndo);
    setAriaDisabled(redoButton, !steps.canRedo);
  }

  undoButton.addEventListener('click', () => steps.undo());
  redoButton.addEventListener('click', () => steps.redo());
  // Undoing and redoing are edits too.
  editor.onEdit(updateButtons);
  updateButtons();
}
