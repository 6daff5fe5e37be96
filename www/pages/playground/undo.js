// Undo and redo, as lists of wishes. They last as long as the tab.
import { byId, setIdle } from '../../ui/dom.js';
import { keepInTab } from '../../ui/session.js';

const MAX_STEPS = 200;

/** @type {(one: unknown, other: unknown) => boolean} */
const isSame = (one, other) => JSON.stringify(one) === JSON.stringify(other);

/** @param {import('./editor.js').Editor} editor */
export function connectUndo(editor) {
  /** `wishes[at]` is the present one. */
  let line = { wishes: [editor.requested], at: 0 };
  const stored = keepInTab('undo', () => line);
  if (isSame(stored?.wishes[stored.at], editor.requested) && stored) line = stored;
  /** @type {object | undefined} */
  let lastGesture;
  let lastScene = editor.scene;
  const buttons = [byId('undo'), byId('redo')];

  function show() {
    setIdle(buttons[0], line.at === 0);
    setIdle(buttons[1], line.at === line.wishes.length - 1);
  }

  editor.onEdit(({ gesture }) => {
    // Asking for what is there already would be a step that undoes nothing.
    const isUnseen = isSame(editor.scene, lastScene);
    lastScene = editor.scene;
    if (isUnseen) line.wishes[line.at] = editor.requested;
    if (isSame(editor.requested, line.wishes[line.at])) return;
    const past = line.wishes.slice(0, gesture && gesture === lastGesture ? line.at : line.at + 1);
    // A drag that ends where it began is no step.
    const isBack = isSame(editor.requested, past.at(-1));
    const wishes = isBack ? past : [...past.slice(-MAX_STEPS), editor.requested];
    [line, lastGesture] = [{ wishes, at: wishes.length - 1 }, isBack ? undefined : gesture];
    show();
  });

  for (const [index, by] of [-1, 1].entries()) {
    buttons[index].addEventListener('click', () => {
      if (!line.wishes[line.at + by]) return;
      [line.at, lastGesture] = [line.at + by, undefined];
      editor.restore(line.wishes[line.at]);
      show();
    });
  }
  show();
}
