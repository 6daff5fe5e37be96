// What every figure is made of: a <garapon-sim> on a stage, a pause button and a panel.
import { button } from '../../ui/controls.js';
import { make } from '../../ui/dom.js';
import { dress } from '../../ui/icons.js';
import { inEachLanguage } from '../../ui/language.js';
import { timeStep } from './measure.js';
import { duration, t, UNKNOWN } from './text.js';

/** @typedef {import('../../element/index.ts').Engine} Engine */
/** @typedef {import('../../element/index.ts').GaraponSim} GaraponSim */
/** @typedef {import('#bindings/core').Simulation} Simulation */
/** @typedef {import('../../element/index.ts').PaintDetail} Paint */

/** Numbers that change faster than this cannot be read. */
const READING_MS = 200;

/**
 * Adds an element to `parent`, and waits for its simulation.
 * @param {HTMLElement} parent
 * @param {() => string} describe its text alternative
 * @param {import('#bindings/core').Scene} scene
 * @param {Record<string, string>} [attributes]
 */
export async function addStage(parent, describe, scene, attributes = {}) {
  const element = make('garapon-sim', { ...attributes, scene: JSON.stringify(scene) });
  inEachLanguage(() => element.setAttribute('label', describe()));
  const stage = make('div', { class: 'stage' }, element);
  parent.prepend(stage);
  return { stage, element, simulation: await element.whenReady() };
}

/** @type {(figure: HTMLElement, ...children: Node[]) => void} */
export function addPanel(figure, ...children) {
  figure.querySelector('figcaption')?.before(make('div', { class: 'panel' }, ...children));
}

/** One button for elements that pause and play together. @param {GaraponSim[]} elements */
export function pauseButton(...elements) {
  const [first] = elements;
  const toggle = button({ class: 'round toggle' }, () => first.toggleAttribute('paused'));
  const follow = (/** @type {GaraponSim} */ { paused }) => {
    for (const element of elements) element.paused = paused;
    const action = paused ? 'play' : 'pause';
    dress(toggle, action, t(action));
  };
  for (const element of elements) {
    for (const type of ['play', 'pause']) element.addEventListener(type, () => follow(element));
  }
  inEachLanguage(() => follow(first));
  return toggle;
}

/** @type {(element: GaraponSim, draw: (paint: Paint) => void) => void} */
export function onPaint(element, draw) {
  element.addEventListener('paint', ({ detail: paint }) => {
    paint.context.save();
    draw(paint);
    paint.context.restore();
  });
}

/**
 * Calls `read` at a readable pace while the element runs, and at once when anything else changes.
 * @param {GaraponSim} element
 * @param {() => void} read
 */
export function onReading(element, read) {
  let last = 0;
  const readNow = () => {
    last = performance.now();
    read();
  };
  element.addEventListener('paint', () => {
    if (element.paused || performance.now() - last > READING_MS) readNow();
  });
  element.addEventListener('change', () => {
    // The counters are those of the last step, so new settings need a step of their own.
    element.simulation?.step();
    readNow();
  });
  inEachLanguage(readNow);
}

/**
 * Times a copy of the element's scene when it is first seen and after each change. Unlike the
 * element's own metrics, this also works while it is paused.
 * @param {GaraponSim} element
 * @param {Engine} engine
 * @param {(text: string) => void} show
 */
export function onTiming(element, engine, show) {
  let running = new AbortController();
  async function time() {
    running.abort();
    running = new AbortController();
    show(UNKNOWN);
    const scene = element.simulation?.scene();
    const timing = scene && (await timeStep(engine, scene, running.signal));
    if (timing) show(duration(timing.ms));
  }
  element.addEventListener('paint', time, { once: true });
  element.addEventListener('change', time);
}
