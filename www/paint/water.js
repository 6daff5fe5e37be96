// The water's backdrop: light from the surface, and weed on the bed.
import { blend, disc, polygon, scatter } from './shapes.js';

/** @param {CanvasRenderingContext2D} context untransformed @param {number} floor its height on the canvas */
export function paintWater(context, floor) {
  const { width } = context.canvas;
  const unit = Math.min(width, floor);
  for (let ray = 1; ray <= 16; ray++) {
    const x = (1.25 * scatter(ray) - 0.3) * width;
    const [half, depth] = [
      (0.01 + 0.05 * scatter(ray + 30)) * unit,
      (0.5 + 0.5 * scatter(ray + 60)) * floor,
    ];
    const light = blend(context.createLinearGradient(0, 0, 0, depth), ['#d6fff50b', '#d6fff500']);
    // Rays of three widths, one on another, have soft sides.
    for (const wide of [half, 0.7 * half, 0.4 * half]) {
      const foot = x + 0.35 * depth;
      polygon(
        context,
        [x - wide, 0, x + wide, 0, foot + 2.5 * wide, depth, foot - 2.5 * wide, depth],
        light,
      );
    }
  }
  for (let mote = 1; mote <= 70; mote++) {
    const [x, y, size] = [0, 1, 2].map((part) => scatter(3 * mote + part + 100));
    disc(context, x * width, y * floor, (0.001 + 0.003 * size ** 3) * unit, '#d6fff526');
  }
  for (const [row, color] of ['#0a3a55aa', '#06263d'].entries()) {
    context.fillStyle = color;
    paintBed(context, floor, unit * (1 - 0.25 * row), row);
  }
}

/** @type {(context: CanvasRenderingContext2D, floor: number, unit: number, row: number) => void} */
function paintBed(context, floor, unit, row) {
  const { width, height } = context.canvas;
  const ground = (/** @type {number} */ x) =>
    floor - unit * (0.06 - 0.02 * row + 0.022 * Math.sin((4 * x) / unit + 2.5 * row));
  context.beginPath();
  context.moveTo(0, height);
  for (let x = 0; x < width + 8; x += 8) context.lineTo(x, ground(x));
  context.lineTo(width + 8, height);
  for (let blade = 1; blade <= 44; blade++) {
    const [place, tall, phase] = [0, 1, 2].map((part) =>
      scatter(3 * blade + part + 400 * (row + 1)),
    );
    // Weed grows thick at the sides, and leaves the middle free.
    const x = width * (0.5 - 0.5 * Math.cos(Math.PI * place));
    const length = unit * (0.05 + 0.42 * tall * Math.abs(2 * place - 1) ** 1.5);
    /** @type {(up: number, side: number) => [number, number]} */
    const edge = (up, side) => [
      x +
        0.09 * length * up * Math.sin(6 * up + 7 * phase) +
        side * 0.008 * unit * Math.sin(2.7 * up + 0.44),
      ground(x) + 0.01 * unit - up * length,
    ];
    context.moveTo(...edge(0, -1));
    for (let step = 1; step <= 40; step++) {
      context.lineTo(...(step <= 20 ? edge(step / 20, -1) : edge(2 - step / 20, 1)));
    }
  }
  context.fill();
}
