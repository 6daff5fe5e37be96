// The drum on its canvas: the animation loop, and the pointer that turns the crank.
import { Machine } from '#bindings/draw';
import { LotteryPainter } from '../../paint/lottery.js';
import { prefersReducedMotion } from '../../ui/dom.js';
import { listenToDrags, trackCrankAngle } from '../../ui/drag.js';

/** @import { Drag } from '../../ui/drag.js' */
/** @import { Sound } from './sound.js' */
/** @typedef {{ color: string, name: string }} DrawnBall */

/** How many balls the drum holds while the prizes are being set up. */
const DISPLAY_BALLS = 60;
/** A drag this far round the axle starts a turn, in radians. A straight swipe stays below π. */
const MIN_CRANK_ANGLE = 1.25 * Math.PI;
/** A pointer that moves no farther than this has tapped. */
const MAX_TAP_DISTANCE_PX = 16;
/**
 * With reduced motion the drum does not move, but a turn still takes this long, so that a double
 * click counts as one press.
 */
const REDUCED_MOTION_TURN_MS = 700;
/** With reduced motion, new balls settle for this many ticks of this length before they show. */
const SETTLE_TICKS = 12;
const SETTLE_TICK_MS = 250;

export class Stage {
  #machine = new Machine(0, 0);
  /**
   * The balls of the last turn.
   * @type {DrawnBall[]}
   */
  #drawnBalls = [];
  /**
   * Resolves the promise of the turn that is under way.
   * @type {(() => void) | undefined}
   */
  #resolveTurn;
  /**
   * The time of the last frame, or `undefined` while the animation loop is stopped.
   * @type {number | undefined}
   */
  #lastFrameTime;
  #painter;
  #sound;
  #onPress;

  /**
   * @param {HTMLCanvasElement} canvas
   * @param {Sound} sound
   * @param {() => void} onPress is called when a guest taps or cranks the drum
   */
  constructor(canvas, sound, onPress) {
    this.#painter = new LotteryPainter(canvas, () => this.#paint());
    this.#sound = sound;
    this.#onPress = onPress;
    listenToDrags(canvas, (press) => this.#beginDrag(press));
    // A hidden tab gets no frames, and its turn must not hold up the actions that follow.
    document.addEventListener('visibilitychange', () => {
      if (document.hidden) this.#skipToEndOfTurn();
    });
  }

  /**
   * Starts again with blank balls in the drum and an empty tray.
   * @param {number} [ballCount]
   */
  refill(ballCount = DISPLAY_BALLS) {
    this.#machine.free();
    const seed = Math.random() * 2 ** 32;
    this.#machine = new Machine(ballCount, seed);
    if (prefersReducedMotion()) {
      for (let tick = 0; tick < SETTLE_TICKS; tick++) this.#machine.tick(SETTLE_TICK_MS);
    }
    this.#startAnimation();
  }

  /**
   * Turns the drum, and resolves when every ball of the turn lies in the tray.
   * @param {DrawnBall[]} balls
   * @returns {Promise<void>}
   */
  turn(balls) {
    this.#drawnBalls = balls;
    this.#machine.turn(balls.length);
    return new Promise((resolve) => {
      this.#resolveTurn = resolve;
      if (document.hidden) {
        this.#skipToEndOfTurn();
      } else if (prefersReducedMotion()) {
        setTimeout(() => this.#skipToEndOfTurn(), REDUCED_MOTION_TURN_MS);
      } else {
        this.#startAnimation();
      }
    });
  }

  #skipToEndOfTurn() {
    this.#machine.finish();
    this.#paint();
  }

  /** Paints the drum. If a turn has just ended, its promise resolves now that its balls show. */
  #paint() {
    this.#painter.paint(this.#machine, this.#drawnBalls);
    if (this.#machine.isTurning) return;
    this.#resolveTurn?.();
    this.#resolveTurn = undefined;
  }

  /** Starts the animation loop, unless it is running. */
  #startAnimation() {
    if (this.#lastFrameTime !== undefined) return;
    this.#lastFrameTime = performance.now();
    requestAnimationFrame(this.#animate);
  }

  /**
   * Runs one frame. The loop stops when nothing moves, since the page may stand open for days on a
   * battery.
   * @param {number} now
   */
  #animate = (now) => {
    const isFrozenForTurn = prefersReducedMotion() && this.#machine.isTurning && this.#resolveTurn;
    if (!isFrozenForTurn) {
      const elapsedMs = now - (this.#lastFrameTime ?? now);
      this.#machine.tick(elapsedMs);
      this.#sound.rattle(this.#machine.impacts());
    }
    this.#paint();
    if (this.#machine.isStill) {
      this.#lastFrameTime = undefined;
    } else {
      this.#lastFrameTime = now;
      requestAnimationFrame(this.#animate);
    }
  };

  /**
   * Follows a pointer that goes down on the drum. A tap counts as one press, and so does a drag
   * most of the way round the axle. A swipe does not count.
   * @param {PointerEvent} press
   * @returns {Drag | undefined} `undefined` if there is no drag
   */
  #beginDrag(press) {
    const start = this.#painter.locate(press);
    if (!press.isPrimary || !start.isOnDrum || this.#machine.isTurning) return undefined;
    this.#sound.unlock();
    const moveHandTo = trackCrankAngle(start);
    let totalAngle = 0;
    let hasPressed = false;
    let isTap = true;
    return {
      // A finger that starts on the drum turns it, and never scrolls the page.
      preventsScrolling: () => true,
      move: (event) => {
        const distance = Math.hypot(event.x - press.x, event.y - press.y);
        if (distance > MAX_TAP_DISTANCE_PX) isTap = false;
        const angle = moveHandTo(this.#painter.locate(event));
        totalAngle += angle;
        this.#machine.turnCrank(angle);
        this.#startAnimation();
        if (hasPressed || Math.abs(totalAngle) < MIN_CRANK_ANGLE) return;
        hasPressed = true;
        this.#onPress();
      },
      end: ({ type }) => {
        this.#machine.release();
        if (type === 'pointerup' && isTap && !hasPressed) this.#onPress();
      },
    };
  }
}
