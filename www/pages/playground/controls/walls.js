// The list of walls. Its buttons serve visitors who cannot draw one.
import { button } from '../../../ui/controls.js';
import { emit, make } from '../../../ui/dom.js';
import { roundCoordinate, withTurning } from '../lines.js';
import { t } from '../strings.js';
import { cardList, withMember } from './cards.js';
import { nextPosition } from './obstacles.js';

/** @import { FieldDescription, FullScene, Wall } from '#bindings/core' */
/** @import { Editor } from '../editor.js' */

/** Half a ramp's width, as a fraction of its distance from the middle of the world. */
const RAMP_HALF_WIDTH = 0.4;
const RAMP_SLOPE = 0.3;

/**
 * Returns a ramp that slopes down towards the middle, in a place where bodies will meet it.
 * @param {FullScene} scene
 * @returns {Wall}
 */
function nextWall(scene) {
  const [x, y] = nextPosition(scene, scene.walls.length);
  const dx = x - scene.width / 2;
  const dy = y - scene.height / 2;
  const halfWidth = RAMP_HALF_WIDTH * Math.hypot(dx, dy);
  const halfRise = RAMP_SLOPE * halfWidth * Math.sign(dx);
  const leftEnd = [x - halfWidth, y + halfRise].map(roundCoordinate);
  const rightEnd = [x + halfWidth, y - halfRise].map(roundCoordinate);
  return { points: [leftEnd, rightEnd], thickness: 1 + roundCoordinate(halfWidth / 8) };
}

/**
 * @param {FieldDescription} field
 * @param {Editor} editor
 */
export function wallsControl({ path, item }, editor) {
  const addButton = button({ class: 'button', name: 'add', 'data-text': 'walls.add' }, () => {
    const { scene } = editor;
    if (!scene) return;
    const isAdded = editor.set(path, [...scene.walls, nextWall(scene)]);
    // The toolbar then chooses the Wall tool.
    if (isAdded) emit(document, 'walladded');
  });
  const clearButton = button({ class: 'button', name: 'clear', 'data-text': 'walls.clear' }, () => {
    // This button is about to be disabled, which would lose the focus.
    addButton.focus();
    editor.set(path, []);
  });
  editor.watch(({ walls }) => clearButton.toggleAttribute('disabled', walls.length === 0));
  return make(
    'div',
    { role: 'group', 'data-label': path },
    make('div', { class: 'buttons' }, addButton, clearButton),
    make('p', { class: 'note', 'data-text': 'walls.note' }),
    cardList(editor, {
      path,
      noun: 'wall',
      addButton,
      typeOf: () => ({ type: 'line', members: item?.members ?? [] }),
      describe: ({ points }) => t('wall.line.about', { points: points.length }),
      change(wall, name, value) {
        const { scene, element } = editor;
        if (name !== 'turns' || !scene) return withMember(wall, name, value);
        return withTurning(wall, value, scene, element.simulation?.posedAngle() ?? 0);
      },
    }),
  );
}
