// The drum on its canvas: the frame loop, and the hand on the crank.
import { Machine } from '#bindings/draw';
import { LotteryPainter } from '../../paint/lottery.js';
import { prefersCalm } from '../../ui/dom.js';
import { crankHand, listenToDrags } from '../../ui/drag.js';

/** How many balls the drum holds while the prizes are being set up. */
const DISPLAY_BALLS = 60;
/** A hand that has gone this far round starts the turn, in radians. A straight swipe stays below π. */
const FULL_CRANK = 1.25 * Math.PI;
/** A hand that moves no farther than this has tapped, in pixels. */
const TAP_REACH = 16;
/** With reduced motion the drum does not turn, but a double click must still be one press. */
const STILL_TURN_MS = 700;

export class Stage {
  #machine = new Machine(0, 0);
  /** @type {{ color: string, name: string }[]} of the last turn */
  #balls = [];
  /** @type {(() => void) | undefined} */
  #onLanded;
  /** @type {number | undefined} the time of the last frame, while the loop runs */
  #time;
  #painter;
  #sound;

  /**
   * @param {HTMLCanvasElement} canvas
   * @param {import('./sound.js').Sound} sound
   * @param {() => void} onPress
   */
  constructor(canvas, sound, onPress) {
    this.#painter = new LotteryPainter(canvas, () => this.#paint());
    this.#sound = sound;
    this.#followPointer(canvas, onPress);
    // A hidden tab gets no frames, and its turn must not hold up what comes next.
    document.addEventListener('visibilitychange', () => document.hidden && this.#finish());
  }

  /** Starts again with so many blank balls and an empty tray. */
  fill(balls = DISPLAY_BALLS) {
    this.#machine.free();
    this.#machine = new Machine(balls, Math.random() * 2 ** 32);
    if (prefersCalm()) for (let n = 0; n < 12; n++) this.#machine.tick(250);
    this.#wake();
  }

  /**
   * Turns the drum, and resolves when each ball lies in the tray.
   * @param {{ color: string, name: string }[]} balls
   * @returns {Promise<void>}
   */
  turn(balls) {
    this.#balls = balls;
    this.#machine.turn(balls.length);
    return new Promise((resolve) => {
      this.#onLanded = resolve;
      if (document.hidden) this.#finish();
      else if (prefersCalm()) setTimeout(() => this.#finish(), STILL_TURN_MS);
      else this.#wake();
    });
  }

  #finish() {
    this.#machine.finish();
    this.#paint();
  }

  #paint() {
    this.#painter.paint(this.#machine, this.#balls);
    if (this.#machine.isTurning) return;
    this.#onLanded?.();
    this.#onLanded = undefined;
  }

  /** Runs frames until nothing moves: the page may stand open for days on a battery. */
  #wake() {
    if (this.#time !== undefined) return;
    /** @param {number} now */
    const frame = (now) => {
      const isSkipping = prefersCalm() && this.#machine.isTurning && this.#onLanded;
      if (!isSkipping) this.#sound.rattle(this.#machine.tick(now - (this.#time ?? now)));
      this.#paint();
      this.#time = this.#machine.isStill ? undefined : now;
      if (this.#time !== undefined) requestAnimationFrame(frame);
    };
    this.#time = performance.now();
    requestAnimationFrame(frame);
  }

  /**
   * A tap on the drum is one press, and so is a hand that goes most of the way round. A swipe is none.
   * @param {HTMLCanvasElement} canvas
   * @param {() => void} onPress
   */
  #followPointer(canvas, onPress) {
    listenToDrags(canvas, (press) => {
      const start = this.#painter.locate(press);
      if (!press.isPrimary || !start.isOnDrum || this.#machine.isTurning) return;
      this.#sound.wake();
      const turnTo = crankHand(start);
      let [turned, hasPressed, isTap] = [0, false, true];
      return {
        // A finger on the drum turns it; beside the drum, it scrolls the page.
        holds: () => true,
        move: (event) => {
          const turn = turnTo(this.#painter.locate(event));
          isTap &&= Math.hypot(event.x - press.x, event.y - press.y) <= TAP_REACH;
          turned += turn;
          this.#machine.turnCrank(turn);
          this.#wake();
          if (hasPressed || Math.abs(turned) < FULL_CRANK) return;
          hasPressed = true;
          onPress();
        },
        end: ({ type }) => {
          this.#machine.release();
          if (type === 'pointerup' && isTap && !hasPressed) onPress();
        },
      };
    });
  }
}
