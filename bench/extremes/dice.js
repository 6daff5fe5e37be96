// The random numbers and shapes from which extreme scenes are made.

/** @typedef {ReturnType<typeof createDice>} Dice */
/** @typedef {ReturnType<typeof randomRegion>} Region */

/**
 * Random choices that favour the extremes.
 * @param {() => number} random
 */
export function createDice(random) {
  /**
   * One of the arguments. An argument that is given twice is twice as likely.
   * @template Item
   * @param {...Item} items
   */
  function pick(...items) {
    return items[Math.floor(random() * items.length)];
  }

  /**
   * Either end of a range, or a number between them on a logarithmic scale.
   * @param {number} min
   * @param {number} max
   */
  function number(min, max) {
    const between = () => min * (max / min) ** random();
    return pick(min, max, between(), between(), between());
  }

  /**
   * Like `number`, but rounded.
   * @param {number} min
   * @param {number} max
   */
  function integer(min, max) {
    return Math.round(number(min, max));
  }

  /**
   * A list that is empty two times out of three.
   * @template Item
   * @param {number} maxLength
   * @param {() => Item} makeItem
   */
  function list(maxLength, makeItem) {
    return Array.from({ length: pick(0, 0, integer(1, maxLength)) }, makeItem);
  }

  return { random, pick, number, integer, list };
}

/**
 * A world's size, and makers of random shapes that lie all over it or crowd around one spot.
 * @param {Dice} dice
 */
export function randomRegion({ random, pick, number, integer }) {
  const width = number(400, 1e5);
  const height = pick(width, width, number(400, 1e5));
  const spread = pick(1, 1, 0.3, 0.02);
  const focusX = random();
  const focusY = random();
  const point = () => [
    width * (focusX + (random() - focusX) * spread),
    height * (focusY + (random() - focusY) * spread),
  ];
  const disc = () => ({
    x: point()[0],
    y: point()[1],
    radius: number(1, Math.min(1e4, pick(width, width / 50))),
  });
  /** @param {number} maxPoints */
  const line = (maxPoints) => Array.from({ length: integer(2, maxPoints) }, point);
  const box = () => {
    const [x, y] = point();
    return { x, y, width: number(1, width), height: number(1, height) };
  };
  return { width, height, disc, line, box };
}
