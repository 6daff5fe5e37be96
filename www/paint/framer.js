// Decides when a camera that keeps a drawing in view has to move. It moves as seldom as it can, so
// that the world stays in place for someone who is drawing in it.
import { fitCamera, overflowOf } from './camera.js';
import { boundsToShow } from './drawing-bounds.js';

/** @import { FullScene } from '#bindings/core' */
/** @typedef {import('./camera.js').Framing & { isPressed?: boolean }} Look */

/** Rounding a canvas to whole pixels changes its aspect ratio by less than this fraction. */
const ASPECT_TOLERANCE = 0.02;
/** A point that is drawn at the edge of the view may be rounded to this far outside it. */
const EDGE_TOLERANCE = 1;

export class Framer {
  /**
   * The drawing to which the camera is fitted, and the fit and the aspect ratio at that time.
   * @type {{ bounds: ReturnType<typeof boundsToShow>, fit: string, aspectRatio: number } | undefined}
   */
  #framed;
  /** @type {FullScene | undefined} */
  #lastScene;

  /**
   * @param {FullScene} scene a new object after each change
   * @param {Look} look
   */
  cameraFor(scene, look) {
    const { fit, width, height } = look;
    // The camera waits for the end of a drag, or the world would slide away under the pointer.
    if (this.#framed?.fit !== fit || !look.isPressed) {
      if (this.#mustMove(scene, look)) {
        this.#framed = { bounds: boundsToShow(scene, fit), fit, aspectRatio: width / height };
      }
      this.#lastScene = scene;
    }
    return fitCamera(scene, look, this.#framed?.bounds ?? null);
  }

  /**
   * @param {FullScene} scene
   * @param {Look} look
   */
  #mustMove(scene, look) {
    const framed = this.#framed;
    const lastScene = this.#lastScene;
    if (!lastScene || framed?.fit !== look.fit) return true;
    const aspectChange = look.width / look.height / framed.aspectRatio - 1;
    if (Math.abs(aspectChange) > ASPECT_TOLERANCE) return true;
    if (scene === lastScene) return false;
    if (scene.width !== lastScene.width || scene.height !== lastScene.height) return true;
    if (look.fit !== 'drawing' || !boundsToShow(scene, look.fit)) return true;

    // A wall that starts to turn may sweep out of view, but it comes back by itself.
    const stillWalls = scene.walls.filter((wall) => !wall.turns);
    const still = boundsToShow({ ...scene, walls: stillWalls }, look.fit);
    const camera = fitCamera(scene, look, framed.bounds);
    return !!still && overflowOf(still.box, camera, look) > EDGE_TOLERANCE;
  }
}
