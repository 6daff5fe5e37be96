// Adding and removing obstacles, by button.
import { polar } from '../../../paint/shapes.js';
import { button } from '../../../ui/controls.js';
import { make } from '../../../ui/dom.js';
import { newObstacle } from '../obstacles.js';
import { t } from '../strings.js';

/** @import { FieldDescription, FullScene, Obstacle } from '#bindings/core' */
/** @import { Editor } from '../editor.js' */

/** The radius of an obstacle that the button adds, divided by its distance from the middle. */
const RADIUS_PER_DISTANCE = 0.12;
/** The direction of a list's first item from the middle of the world, in radians. */
const FIRST_ANGLE = 0.5;
/** Turning by this much each time never comes back to the same place. */
const GOLDEN_ANGLE = Math.PI * (3 - Math.sqrt(5));

/**
 * Returns a distance from the middle of the world at which there are boids, or else balls.
 * @param {FullScene} scene
 */
function distanceAmongBodies({ width, height, drum, flock }) {
  const toEdge = Math.min(width, height) / 2;
  if (!drum) return 0.55 * toEdge;
  // The boids fly outside the drum, and the balls lie inside it.
  if (flock) return Math.min(0.9 * toEdge, 1.45 * drum.radius);
  return Math.min(toEdge, 0.55 * drum.radius);
}

/**
 * Returns a position for the next obstacle, wall or goal, where bodies will meet it.
 * @param {FullScene} scene
 * @param {number} count how many the list already has
 */
export function nextPosition(scene, count) {
  const [dx, dy] = polar(FIRST_ANGLE + count * GOLDEN_ANGLE, distanceAmongBodies(scene));
  return [scene.width / 2 + dx, scene.height / 2 + dy];
}

/** @param {FullScene} scene */
function nextObstacle(scene) {
  const [x, y] = nextPosition(scene, scene.obstacles.length);
  const fromMiddle = Math.hypot(x - scene.width / 2, y - scene.height / 2);
  return newObstacle(scene, [x, y], RADIUS_PER_DISTANCE * fromMiddle);
}

/**
 * @param {FieldDescription} field
 * @param {Editor} editor
 */
export function obstaclesControl({ path, maxLength = 0 }, editor) {
  /**
   * @param {string} name
   * @param {(scene: FullScene) => Obstacle[]} newObstacles
   */
  function editButton(name, newObstacles) {
    return button({ class: 'button', name, 'data-text': `${path}.${name}` }, () => {
      if (editor.scene) editor.set(path, newObstacles(editor.scene));
    });
  }

  const addButton = editButton('add', (scene) => [...scene.obstacles, nextObstacle(scene)]);
  const removeButtons = [
    editButton('undo', (scene) => scene.obstacles.slice(0, -1)),
    editButton('clear', () => []),
  ];
  const countNote = make('p', { class: 'note' });
  editor.watch(({ obstacles }) => {
    countNote.textContent = t('obstacles.count', { count: obstacles.length, most: maxLength });
    const isEmpty = obstacles.length === 0;
    for (const removeButton of removeButtons) {
      // Disabling a button would lose its focus.
      if (isEmpty && document.activeElement === removeButton) addButton.focus();
      removeButton.disabled = isEmpty;
    }
  });
  const buttons = make('div', { class: 'buttons' }, addButton, ...removeButtons);
  return make('div', { role: 'group', 'data-label': path }, buttons, countNote);
}
