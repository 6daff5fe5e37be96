// The list of gaps in the drum's wall.
import { newGap } from '../gaps.js';
import { t } from '../strings.js';
import { listControl } from './cards.js';

/**
 * @param {import('#bindings/core').FieldDescription} field
 * @param {import('../editor.js').Editor} editor
 */
export function gapsControl(field, editor) {
  return listControl(editor, field, {
    noun: 'gap',
    type: 'opening',
    add({ drum }) {
      const drumAngle = editor.element.simulation?.posedAngle() ?? 0;
      if (drum) editor.set(field.path, [...drum.gaps, newGap(drum, drumAngle)]);
    },
    describe: ({ span }) => t('gap.opening.about', { span }),
  });
}
