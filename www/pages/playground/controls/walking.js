// Whether the boids fly or walk, and the radius of a walker's body.
import { make } from '../../../ui/dom.js';
import { valuesToFly, valuesToWalk } from '../walking.js';
import { choiceRow } from './choices.js';
import { sliderRow } from './numbers.js';

/**
 * @param {import('#bindings/core').FieldDescription} field
 * @param {import('../editor.js').Editor} editor
 */
export function walkingControl(field, editor) {
  const { path } = field;

  /**
   * @param {number | undefined} radius without one, the boids get a size that suits the scene
   * @param {object} [gesture]
   */
  function setRadius(radius, gesture) {
    const { scene } = editor;
    const flock = scene?.flock;
    if (!scene || !flock) return;
    const isWalking = flock.bodyRadius > 0;
    if (isWalking === (radius !== 0)) {
      editor.set(path, radius, gesture);
    } else if (isWalking) {
      editor.setAll(valuesToFly(scene, flock, editor.recall('flying')), gesture);
    } else {
      const values = valuesToWalk(scene, flock, editor.recall('walking'));
      editor.setAll({ ...values, [path]: radius ?? values[path] }, gesture);
    }
  }

  const gaitRow = choiceRow('gait', ['fly', 'walk'], (gait) =>
    setRadius(gait === 'fly' ? 0 : undefined),
  );
  const radiusRow = sliderRow(field, path, (radius, gesture) => setRadius(radius ?? 0, gesture));
  editor.watch(({ flock }) => {
    gaitRow.show(flock?.bodyRadius ? 'walk' : 'fly');
    radiusRow.show(flock?.bodyRadius ?? 0);
  });
  return make('div', { role: 'group', 'data-label': path }, gaitRow.node, radiusRow.node);
}
