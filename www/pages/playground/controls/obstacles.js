// Dropping and removing obstacles, by pointer or by button.
import { polar } from '../../../paint/shapes.js';
import { button } from '../../../ui/controls.js';
import { make } from '../../../ui/dom.js';
import { notify } from '../notices.js';
import { t } from '../strings.js';

/** @typedef {import('../editor.js').Editor} Editor */
/** @typedef {import('#bindings/core').FullScene} FullScene */

/** A dropped obstacle's radius on screen, in CSS pixels. */
const RADIUS = 24;
/** Turning by this much each time never comes back to the same place. */
const GOLDEN_ANGLE = Math.PI * (3 - Math.sqrt(5));

/** @type {(x: number, y: number, radius: number) => import('#bindings/core').Obstacle} */
const obstacleAt = (x, y, radius) => ({
  // Whole numbers keep links short.
  x: Math.round(x),
  y: Math.round(y),
  radius: Math.max(1, Math.min(10_000, Math.round(radius))),
});

/**
 * Removes the obstacle at a point of the world, or else drops one there.
 * @param {Editor} editor
 * @param {{ x: number, y: number, scale: number }} point
 */
export function toggleObstacle(editor, { x, y, scale }) {
  const { scene } = editor;
  if (!scene) return;
  const others = scene.obstacles.filter((it) => Math.hypot(it.x - x, it.y - y) > it.radius);
  const isInWorld = x >= 0 && y >= 0 && x <= scene.width && y <= scene.height;
  if (others.length < scene.obstacles.length) editor.set('obstacles', others);
  else if (isInWorld) editor.set('obstacles', [...others, obstacleAt(x, y, RADIUS / scale)]);
  else notify(() => t('obstacles.outside'), 'info');
}

/**
 * Where the next of a list will be in the way: among the boids, or else among the balls.
 * @param {FullScene} scene
 * @param {number} count how many are there already
 */
export function nextPlace({ width, height, drum, flock }, count) {
  const half = Math.min(width, height) / 2;
  const amongBoids = Math.min(0.9 * half, drum ? 1.45 * drum.radius : 0.55 * half);
  const distance = drum && !flock ? Math.min(half, 0.55 * drum.radius) : amongBoids;
  const [x, y] = polar(0.5 + count * GOLDEN_ANGLE, distance);
  return [width / 2 + x, height / 2 + y];
}

/** @param {FullScene} scene */
function nextObstacle(scene) {
  const [x, y] = nextPlace(scene, scene.obstacles.length);
  return obstacleAt(x, y, 0.12 * Math.hypot(x - scene.width / 2, y - scene.height / 2));
}

/** @type {(field: import('#bindings/core').FieldDescription, editor: Editor) => HTMLElement} */
export function obstaclesControl({ path, maxLength = 0 }, editor) {
  /** @type {(name: string, edit: (scene: FullScene) => unknown[]) => HTMLButtonElement} */
  const action = (name, edit) =>
    button(
      { class: 'button', name, 'data-text': `${path}.${name}` },
      () => editor.scene && editor.set(path, edit(editor.scene)),
    );
  const add = action('add', (scene) => [...scene.obstacles, nextObstacle(scene)]);
  const removers = [
    action('undo', (scene) => scene.obstacles.slice(0, -1)),
    action('clear', () => []),
  ];
  const count = make('p', { class: 'note' });
  editor.watch(({ obstacles }) => {
    count.textContent = t('obstacles.count', { count: obstacles.length, most: maxLength });
    for (const remover of removers) {
      if (obstacles.length === 0 && document.activeElement === remover) add.focus();
      remover.disabled = obstacles.length === 0;
    }
  });
  const buttons = make('div', { class: 'buttons' }, add, ...removers);
  return make('div', { role: 'group', 'data-label': path }, buttons, count);
}
