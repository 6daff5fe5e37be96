// Lists of words: the balls' labels, and the parts of the picture that are not drawn.
import { MAX_LABELED_BALLS, MIN_LEGIBLE_RADIUS } from '../../../paint/labels.js';
import { make, setText } from '../../../ui/dom.js';
import { valueAt } from '../editor.js';
import { formatLabels, parseLabels } from '../label-text.js';
import { markNeeds } from '../relevance.js';
import { t } from '../strings.js';
import { choiceRow, switchRow } from './choices.js';
import { showInBox } from './numbers.js';

/** @import { FieldDescription, FullScene } from '#bindings/core' */
/** @import { Editor } from '../editor.js' */

const SAMPLE_LABELS = ['🍎', '🍋', '🍇', '🍓', '⭐'];

/**
 * Returns why some or all of a scene's labels cannot be seen, or nothing if they can.
 * @param {FullScene} scene
 * @param {number} pixel one CSS pixel in the world's units
 */
function whyLabelsAreUnseen({ drum, view }, pixel) {
  if (!drum || view.labels === 'none') return '';
  if (view.hide.includes('balls')) return t('view.labels.hidden');
  if (drum.balls > MAX_LABELED_BALLS) return t('view.labels.tooMany', { most: MAX_LABELED_BALLS });
  const [smallest, largest] = drum.ballRadius;
  if (largest / pixel < MIN_LEGIBLE_RADIUS) return t('view.labels.tooSmall');
  return smallest / pixel < MIN_LEGIBLE_RADIUS ? t('view.labels.someTooSmall') : '';
}

/**
 * Builds the note that says why labels cannot be seen. That depends on the picture's scale too.
 * @param {Editor} editor
 */
function unseenLabelsNote(editor) {
  const note = make('p', { id: 'labels-unseen', class: 'share-warning', role: 'status' });
  let pixel = 0;
  function update() {
    if (editor.scene) setText(note, whyLabelsAreUnseen(editor.scene, pixel));
  }

  editor.element.addEventListener('paint', ({ detail }) => {
    pixel = detail.pixel;
    update();
  });
  document.addEventListener('languagechange', update);
  return note;
}

/**
 * Builds a choice between the built-in labels and the visitor's own, with a box for those.
 * @param {FieldDescription} field
 * @param {Editor} editor
 */
export function labelsControl({ path, choices = [] }, editor) {
  const box = make('input', {
    type: 'text',
    class: 'labels',
    autocomplete: 'off',
    'data-label': `${path}.own`,
  });
  /** @returns {string[]} */
  const ownLabels = () => editor.recall(path) ?? SAMPLE_LABELS;
  const { node, show } = choiceRow(path, [...choices, 'own'], (choice) =>
    editor.set(path, choice === 'own' ? ownLabels() : choice),
  );
  box.addEventListener('change', () => {
    const typed = box.value;
    const isAccepted = editor.set(path, parseLabels(typed));
    // What was refused stays in the box, to be corrected.
    if (!isAccepted) box.value = typed;
  });
  editor.watch((scene) => {
    const value = valueAt(scene, path);
    const isOwn = Array.isArray(value);
    box.hidden = !isOwn;
    // The visitor's own punctuation stays, for as long as it gives these labels.
    const text = formatLabels(ownLabels());
    showInBox(box, formatLabels(parseLabels(box.value)) === text ? box.value : text);
    show(isOwn ? 'own' : value);
  });
  // The box goes between the choices and their note.
  node.lastChild?.before(box);
  node.append(unseenLabelsNote(editor));
  return node;
}

/**
 * Builds a switch for each name that the list may hold.
 * @param {FieldDescription} field
 * @param {Editor} editor
 */
export function namesControl({ path, item }, editor) {
  const names = item?.choices ?? [];
  const rows = names.map((name) => switchRow(`${path}.${name}`, setFromSwitches));
  for (const { node, input } of rows) markNeeds(node, input.name);

  function setFromSwitches() {
    const checkedNames = names.filter((_, index) => rows[index].input.checked);
    editor.set(path, checkedNames);
  }

  editor.watch((scene) => {
    const listed = valueAt(scene, path);
    for (const [index, row] of rows.entries()) row.show(listed.includes(names[index]));
  });
  return make('div', { role: 'group', 'data-label': path }, ...rows.map((row) => row.node));
}
