// Paints the prize draw's machine, back to front, with the drum and the balls that every page shares.
import { ballSprite, machineShape } from '#bindings/draw';
import { paintBody } from './drum.js';
import * as drum from './machine.js';
import * as props from './props.js';
import { spriteMaker } from './sprites.js';

/** What must be in view, in the machine's units. */
const VIEW = { width: 790, top: -272, bottom: 440 };
/** Bare wood: a ball has no prize until it leaves. */
const BLANK = '#e2c9a0';
/** More would cost frames on a large screen and show nothing new. */
const MAX_CANVAS_HEIGHT = 1400;
/** A touch this many radii from the axle still means the drum. */
const TOUCH_REACH = 1.25;

/** @param {{ width: number, height: number }} box */
function fit({ width, height }) {
  const scale = Math.min(width / VIEW.width, height / (VIEW.bottom - VIEW.top));
  return { scale, x: width / 2, y: (height - scale * (VIEW.top + VIEW.bottom)) / 2 };
}

/** @type {(context: CanvasRenderingContext2D, number: string, ball: Float32Array) => void} */
function paintNumber(context, number, [x, y, radius]) {
  context.beginPath();
  context.arc(x, y, 0.72 * radius, 0, 2 * Math.PI);
  context.fillStyle = '#fffcf5';
  context.fill();
  Object.assign(context, { fillStyle: '#2a2320', textAlign: 'center', textBaseline: 'middle' });
  context.font = `700 ${radius}px system-ui, sans-serif`;
  context.fillText(number, x, y + 0.05 * radius, 1.3 * radius);
}

export class LotteryPainter {
  /** @type {props.Shape} */
  #shape = JSON.parse(machineShape());
  #sprite = spriteMaker(ballSprite);
  #context;

  /**
   * @param {HTMLCanvasElement} canvas
   * @param {() => void} repaint called when a resize has wiped the canvas
   */
  constructor(canvas, repaint) {
    this.#context = /** @type {CanvasRenderingContext2D} */ (canvas.getContext('2d'));
    new ResizeObserver(([{ contentRect }]) => {
      const ratio = Math.min(devicePixelRatio, MAX_CANVAS_HEIGHT / contentRect.height);
      canvas.width = Math.max(1, Math.round(contentRect.width * ratio));
      canvas.height = Math.max(1, Math.round(contentRect.height * ratio));
      repaint();
    }).observe(canvas);
  }

  /** Where a pointer is, as seen from the axle. @param {PointerEvent} event */
  locate({ clientX, clientY }) {
    const box = this.#context.canvas.getBoundingClientRect();
    const { scale, x, y } = fit(box);
    const [across, down] = [clientX - box.left - x, clientY - box.top - y];
    const isOnDrum = Math.hypot(across, down) < TOUCH_REACH * this.#shape.radius * scale;
    return { x: across, y: down, isOnDrum };
  }

  /**
   * @param {import('#bindings/draw').Machine} machine
   * @param {{ color: string, name: string }[]} leaving the balls of this turn; a short number shows
   */
  paint(machine, leaving) {
    const [context, shape, { angle }] = [this.#context, this.#shape, machine];
    const { scale, x, y } = fit(context.canvas);
    const useUnit = (unit = 1) => context.setTransform(scale * unit, 0, 0, scale * unit, x, y);
    /** @type {(balls: Float32Array, colorOf: (ball: number) => string) => void} */
    const paintBalls = (balls, colorOf) => {
      for (let at = 0; at < balls.length; at += 3) {
        const [radius, size] = [balls[at + 2], 2 * balls[at + 2]];
        const sprite = this.#sprite(colorOf(at / 3), size * scale);
        context.drawImage(sprite, balls[at] - radius, balls[at + 1] - radius, size, size);
      }
    };

    context.resetTransform();
    context.clearRect(0, 0, context.canvas.width, context.canvas.height);
    useUnit();
    props.paintTable(context);
    useUnit(shape.radius);
    drum.paintStand(context);
    paintBody(context, shape, angle);
    useUnit();
    props.paintBell(context);
    props.paintWayBack(context, shape);
    paintBalls(machine.inside(), () => BLANK);
    const outside = machine.outside();
    paintBalls(outside, (ball) => leaving[ball].color);
    for (let at = 0; at < outside.length; at += 3) {
      const { name } = leaving[at / 3];
      if (/^\d{1,3}$/.test(name)) paintNumber(context, name, outside.subarray(at, at + 3));
    }
    props.paintWayFront(context, shape);
    useUnit(shape.radius);
    drum.paintAxle(context, shape.pivot / shape.radius);
    drum.paintCrank(context, angle);
    useUnit();
    props.paintHatch(context, shape, angle, machine.isOpen);
  }
}
