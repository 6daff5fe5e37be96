// The lists of sources and of sinks.
import { emit } from '../../../ui/dom.js';
import { NOUNS, nextBox, valuesToAdd } from '../boxes/boxes.js';
import { t } from '../strings.js';
import { listControl } from './cards.js';

/**
 * @param {import('#bindings/core').FieldDescription} field
 * @param {import('../editor.js').Editor} editor
 */
export function boxesControl(field, editor) {
  const list = /** @type {import('../boxes/boxes.js').BoxList} */ (field.path);
  const noun = NOUNS[list];
  return listControl(editor, field, {
    noun,
    type: 'box',
    add(scene) {
      const isAdded = editor.setAll(valuesToAdd(list, scene, nextBox(list, scene)));
      // The toolbar then chooses the tool for boxes, with this one selected.
      if (isAdded) emit(document, 'boxadded', { list, index: scene[list].length });
    },
    describe: (box) => t(`${noun}.box.about`, box),
  });
}
