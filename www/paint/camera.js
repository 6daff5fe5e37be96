// Which part of the world the canvas shows. Resizing changes this, never the simulation.

/** @typedef {{ scale: number, x: number, y: number }} Camera `pixel = point × scale + (x, y)` */

/** What must be in view around a drum, in radii from its centre. */
const WITH_STAND = { side: 1.3, top: 1.2, bottom: 1.52 };
const BARE = { side: 1.14, top: 1.14, bottom: 1.14 };
/** Filling the canvas may not hide more than this ratio of a world's length. */
const MAX_CROP = 4;

/**
 * A world that wraps has no border worth showing, so by default it fills the canvas. The drum is
 * always whole.
 * @param {import('#bindings/core').FullScene} scene
 * @param {number} width of the canvas
 * @param {number} height
 * @param {{ fit: string, bare: boolean }} options
 * @returns {Camera}
 */
export function aim(scene, width, height, { fit, bare }) {
  const margins = bare ? BARE : WITH_STAND;
  const radius = scene.drum?.radius ?? 0;
  const [across, down] = [width / scene.width, height / scene.height];
  const [contain, cover] = [Math.min(across, down), Math.max(across, down)];
  if (fit === 'world') {
    return {
      scale: contain,
      x: (width - scene.width * contain) / 2,
      y: (height - scene.height * contain) / 2,
    };
  }
  const fills = fit ? fit === 'cover' : scene.flock?.edges === 'wrap' && cover < MAX_CROP * contain;

  const forDrum = Math.min(width / (2 * margins.side), height / (margins.top + margins.bottom));
  const forWorld = fills ? cover : contain;
  const scale =
    scene.drum && !scene.flock ? forDrum / radius : Math.min(forWorld, forDrum / radius);

  // Look a little below the axle, to centre the drum and its stand together.
  let below = (radius * (margins.bottom - margins.top)) / 2;
  const spare = (scene.height - height / scale) / 2;
  const needed = radius * margins.bottom - height / scale / 2;
  if (scene.flock) below = Math.min(below, Math.max(0, spare, needed));
  return {
    scale,
    x: (width - scene.width * scale) / 2,
    y: height / 2 - (scene.height / 2 + below) * scale,
  };
}

/**
 * Moves a camera that shows only a part of the world, to bring a point as near the middle as the
 * world's edges allow.
 * @param {Camera} camera
 * @param {{ width: number, height: number }} world
 * @param {{ width: number, height: number }} canvas
 * @param {ArrayLike<number>} point
 * @returns {Camera}
 */
export function follow({ scale, x, y }, world, canvas, point) {
  /** @type {(offset: number, side: 'width' | 'height', at: number) => number} */
  const pan = (offset, side, at) => {
    const least = canvas[side] - world[side] * scale;
    return least < -1 ? Math.max(least, Math.min(0, canvas[side] / 2 - at * scale)) : offset;
  };
  return { scale, x: pan(x, 'width', point[0]), y: pan(y, 'height', point[1]) };
}
