// Paints the prize draw's machine from back to front, with the same drum and balls as other pages.
import { ballSprite, machineShape } from '#bindings/draw';
import { paintDrumBody } from './drum.js';
import { paintAxle, paintCrank, paintStand } from './machine.js';
import {
  paintBell,
  paintChuteBack,
  paintChuteFront,
  paintHatch,
  paintTable,
  paintTrayBack,
  paintTrayFront,
} from './props.js';
import { fillCircle } from './shapes.js';
import { createSpriteCache } from './sprites.js';

/** @import { Camera } from './camera.js' */

/** The area that must be in view, in the machine's units and measured from the axle. */
const VIEW = { width: 790, top: -272, bottom: 440 };
/** The balls in the drum are bare wood, because a ball has no prize until it leaves. */
const UNDRAWN_BALL_COLOR = '#e2c9a0';
/** A taller canvas would cost frames on a large screen, and show nothing new. */
const MAX_CANVAS_HEIGHT = 1400;
/** A touch within this many radii of the axle is on the drum. */
const DRUM_HIT_RADIUS = 1.25;
/** The machine lists each ball as x, y and radius. */
const VALUES_PER_BALL = 3;
/** A prize whose name is a short number has it printed on its ball. */
const SHORT_NUMBER = /^\d{1,3}$/;

/**
 * Returns the camera that centres the machine in a box.
 * @param {{ width: number, height: number }} box
 * @returns {Camera}
 */
function cameraFor({ width, height }) {
  const scale = Math.min(width / VIEW.width, height / (VIEW.bottom - VIEW.top));
  return { scale, x: width / 2, y: (height - scale * (VIEW.top + VIEW.bottom)) / 2 };
}

/**
 * @param {CanvasRenderingContext2D} context
 * @param {string} number
 * @param {Float32Array} ball
 */
function paintNumber(context, number, [x, y, radius]) {
  fillCircle(context, x, y, 0.72 * radius, '#fffcf5');
  context.fillStyle = '#2a2320';
  context.textAlign = 'center';
  context.textBaseline = 'middle';
  context.font = `700 ${radius}px system-ui, sans-serif`;
  const maxWidth = 1.3 * radius;
  context.fillText(number, x, y + 0.05 * radius, maxWidth);
}

export class LotteryPainter {
  /** @type {import('./props.js').MachineShape} */
  #shape = JSON.parse(machineShape());
  #spriteFor = createSpriteCache(ballSprite);
  #context;

  /**
   * @param {HTMLCanvasElement} canvas
   * @param {() => void} repaint is called when a resize has cleared the canvas
   */
  constructor(canvas, repaint) {
    this.#context = /** @type {CanvasRenderingContext2D} */ (canvas.getContext('2d'));
    const observer = new ResizeObserver(([{ contentRect }]) => {
      const ratio = Math.min(devicePixelRatio, MAX_CANVAS_HEIGHT / contentRect.height);
      canvas.width = Math.max(1, Math.round(contentRect.width * ratio));
      canvas.height = Math.max(1, Math.round(contentRect.height * ratio));
      repaint();
    });
    observer.observe(canvas);
  }

  /**
   * Returns a pointer's offset from the axle in CSS pixels, and whether it is on the drum.
   * @param {PointerEvent} event
   */
  locate({ clientX, clientY }) {
    const box = this.#context.canvas.getBoundingClientRect();
    const camera = cameraFor(box);
    const x = clientX - box.left - camera.x;
    const y = clientY - box.top - camera.y;
    const isOnDrum = Math.hypot(x, y) < DRUM_HIT_RADIUS * this.#shape.radius * camera.scale;
    return { x, y, isOnDrum };
  }

  /**
   * @param {import('#bindings/draw').Machine} machine
   * @param {{ color: string, name: string }[]} prizes one for each ball that leaves in this turn
   */
  paint(machine, prizes) {
    const context = this.#context;
    const shape = this.#shape;
    const { angle } = machine;
    const { scale, x, y } = cameraFor(context.canvas);
    const drumScale = scale * shape.radius;
    const useMachineUnits = () => context.setTransform(scale, 0, 0, scale, x, y);
    const useDrumUnits = () => context.setTransform(drumScale, 0, 0, drumScale, x, y);

    context.resetTransform();
    context.clearRect(0, 0, context.canvas.width, context.canvas.height);
    useMachineUnits();
    paintTable(context);

    useDrumUnits();
    paintStand(context);
    paintDrumBody(context, shape, angle);

    useMachineUnits();
    paintBell(context);
    paintTrayBack(context, shape);
    paintChuteBack(context, shape);
    this.#paintBalls(machine.inside(), scale, () => UNDRAWN_BALL_COLOR);
    this.#paintDrawnBalls(machine.outside(), scale, prizes);
    paintChuteFront(context, shape);
    paintTrayFront(context, shape);

    useDrumUnits();
    paintAxle(context, shape.pivot / shape.radius);
    paintCrank(context, angle);

    useMachineUnits();
    paintHatch(context, shape, angle, machine.isOpen);
  }

  /**
   * @param {Float32Array} balls
   * @param {number} scale canvas pixels per unit of the machine
   * @param {(ball: number) => string} colorOf
   */
  #paintBalls(balls, scale, colorOf) {
    for (let offset = 0; offset < balls.length; offset += VALUES_PER_BALL) {
      const x = balls[offset];
      const y = balls[offset + 1];
      const radius = balls[offset + 2];
      const diameter = 2 * radius;
      const sprite = this.#spriteFor(colorOf(offset / VALUES_PER_BALL), diameter * scale);
      this.#context.drawImage(sprite, x - radius, y - radius, diameter, diameter);
    }
  }

  /**
   * Paints the balls that have left the drum, each with its prize's colour and number.
   * @param {Float32Array} balls
   * @param {number} scale canvas pixels per unit of the machine
   * @param {{ color: string, name: string }[]} prizes
   */
  #paintDrawnBalls(balls, scale, prizes) {
    this.#paintBalls(balls, scale, (ball) => prizes[ball].color);
    for (let offset = 0; offset < balls.length; offset += VALUES_PER_BALL) {
      const { name } = prizes[offset / VALUES_PER_BALL];
      if (!SHORT_NUMBER.test(name)) continue;
      paintNumber(this.#context, name, balls.subarray(offset, offset + VALUES_PER_BALL));
    }
  }
}
