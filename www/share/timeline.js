// A slider over the steps of a tape, with a mark under it for each gesture. timeline.css styles it.
import { STEPS_PER_SECOND } from '../engine/time.js';
import { clamp } from '../ui/clamp.js';
import { setSlider } from '../ui/controls.js';
import { make } from '../ui/dom.js';

/** @typedef {[first: number, last: number]} Span */

/** How far each key moves, in seconds. With Shift, an arrow moves by one step. */
const KEY_SECONDS = new Map([
  ['ArrowLeft', -1],
  ['ArrowDown', -1],
  ['ArrowRight', 1],
  ['ArrowUp', 1],
  ['PageDown', -10],
  ['PageUp', 10],
]);
/** Marks that are nearer than this share of the tape are drawn as one, so there are never many. */
const MIN_GAP_BETWEEN_MARKS = 0.004;

/**
 * Returns the time of a step, such as `1:05`.
 * @param {number} step
 */
export function formatTime(step) {
  const seconds = Math.floor(step / STEPS_PER_SECOND);
  return `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, '0')}`;
}

/**
 * @param {Span[]} spans
 * @param {number} minGap in steps
 */
function mergeNearSpans(spans, minGap) {
  /** @type {Span[]} */
  const merged = [];
  for (const [first, last] of spans) {
    const previous = merged.at(-1);
    if (previous && first - previous[1] < minGap) previous[1] = last;
    else merged.push([first, last]);
  }
  return merged;
}

export class Timeline {
  slider = make('input', { type: 'range', min: 0, max: 1, value: 0 });
  #marks = make('div', { class: 'timeline-marks' });
  #selection = make('div', { class: 'timeline-selection', hidden: '' });
  node = make('div', { class: 'timeline' }, this.#selection, this.#marks, this.slider);
  #length = 0;

  /** The slider sends an `input` event for each move, by a pointer or by a key. */
  constructor() {
    this.slider.addEventListener('keydown', (event) => this.#onKeyDown(event));
  }

  /** The step at which the slider stands. */
  get step() {
    return Math.min(this.slider.valueAsNumber, this.#length);
  }

  /**
   * @param {number} step
   * @param {number} length the tape's
   * @param {string} valueText what a screen reader speaks
   */
  show(step, length, valueText) {
    this.#length = length;
    this.slider.max = String(Math.max(1, length));
    // The present is always at the right end, also before the first step.
    setSlider(this.slider, length > 0 ? step : 1, valueText);
    this.node.style.setProperty('--length', this.slider.max);
  }

  /** @param {Span[]} spans */
  showMarks(spans) {
    const marks = mergeNearSpans(spans, MIN_GAP_BETWEEN_MARKS * this.#length).map((span) => {
      const mark = make('i');
      placeOver(mark, span);
      return mark;
    });
    this.#marks.replaceChildren(...marks);
  }

  /** @param {Span} span */
  showSelection(span) {
    this.#selection.hidden = false;
    placeOver(this.#selection, span);
  }

  /**
   * The browser would move by one step for each press, which is far too slow to get anywhere.
   * @param {KeyboardEvent} event
   */
  #onKeyDown(event) {
    const seconds = KEY_SECONDS.get(event.key);
    if (!seconds || event.altKey || event.ctrlKey || event.metaKey) return;
    event.preventDefault();
    const steps = event.shiftKey ? Math.sign(seconds) : seconds * STEPS_PER_SECOND;
    this.slider.valueAsNumber = clamp(this.step + steps, 0, this.#length);
    this.slider.dispatchEvent(new Event('input', { bubbles: true }));
  }
}

/**
 * @param {HTMLElement} node
 * @param {Span} span
 */
function placeOver(node, [first, last]) {
  node.style.setProperty('--first', String(first));
  node.style.setProperty('--last', String(last));
}
