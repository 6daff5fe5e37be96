// The part of the clip dialog that films the past: the last few seconds, or a range of the tape.
import { STEPS_PER_SECOND } from '../../engine/time.js';
import { make, setLabel, setText } from '../../ui/dom.js';
import { t } from '../strings.js';
import { formatTime, Timeline } from '../timeline.js';

/**
 * @typedef {object} Past
 * @property {number} step where the run stands
 * @property {number} length the tape's
 * @property {import('../timeline.js').Span[]} spans the visitor's gestures
 * @property {number} speed the element's, at which the clip plays too
 */

export class PastPicker {
  #timeline = new Timeline();
  #times = make('span', { 'aria-hidden': 'true' });
  node = make('div', { class: 'clip-range', hidden: '' }, this.#timeline.node, this.#times);
  /** @type {Past} */
  #past = { step: 0, length: 0, spans: [], speed: 1 };
  /**
   * The first step of the range, once the user has moved it.
   * @type {number | undefined}
   */
  #chosenStep;

  constructor() {
    this.#timeline.slider.addEventListener('input', () => {
      this.#chosenStep = this.#timeline.step;
    });
  }

  /** @param {Past} past */
  setPast(past) {
    if (past.length < this.#past.length) this.#chosenStep = undefined;
    this.#past = past;
  }

  forgetRange() {
    this.#chosenStep = undefined;
  }

  /**
   * Returns the steps that a clip covers. If the tape is shorter than that, the run goes on.
   * @param {'last' | 'range'} start
   * @param {number} seconds the clip's length
   * @returns {import('../timeline.js').Span}
   */
  spanOf(start, seconds) {
    const { step, length, speed } = this.#past;
    const stepCount = Math.round(seconds * speed * STEPS_PER_SECOND);
    const wanted = start === 'range' ? (this.#chosenStep ?? step - stepCount) : step - stepCount;
    const first = Math.max(0, Math.min(wanted, length - stepCount));
    return [first, first + stepCount];
  }

  /** @param {number} seconds the clip's length */
  show(seconds) {
    const { length, spans } = this.#past;
    const [first, last] = this.spanOf('range', seconds);
    const times = t('clip.times', { from: formatTime(first), to: formatTime(last) });
    setLabel(this.#timeline.slider, t('clip.range'));
    this.#timeline.show(first, length, times);
    this.#timeline.showMarks(spans);
    this.#timeline.showSelection([first, Math.min(last, length)]);
    setText(this.#times, times);
  }
}
