// The parts that the figures share: a stage that holds a <garapon-sim>, a pause button, and a panel
// of controls and read-outs.
import { button } from '../../ui/controls.js';
import { make } from '../../ui/dom.js';
import { setIconAndLabel } from '../../ui/icons.js';
import { renderOnLanguageChange } from '../../ui/language.js';
import { timeStep } from './measure.js';
import { formatDuration, t, UNKNOWN } from './text.js';

/** @import { Scene } from '#bindings/core' */
/** @typedef {import('../../element/index.ts').Engine} Engine */
/** @typedef {import('../../element/index.ts').GaraponSim} GaraponSim */
/** @typedef {import('../../element/index.ts').PaintDetail} Paint */

/** Numbers that change more often than this cannot be read. */
const READOUT_INTERVAL_MS = 200;

/**
 * Puts a stage with a <garapon-sim> at the start of `parent`, and waits for its simulation.
 * @param {HTMLElement} parent
 * @param {object} options
 * @param {Scene} options.scene
 * @param {() => string} options.describe returns the text alternative in the current language
 * @param {Record<string, string>} [options.attributes] for the <garapon-sim>
 */
export async function addStage(parent, { scene, describe, attributes = {} }) {
  const element = make('garapon-sim', { ...attributes, scene: JSON.stringify(scene) });
  renderOnLanguageChange(() => element.setAttribute('label', describe()));
  const stage = make('div', { class: 'stage' }, element);
  parent.prepend(stage);
  const simulation = await element.whenReady();
  return { stage, element, simulation };
}

/**
 * Puts a panel of controls and read-outs above a figure's caption.
 * @param {HTMLElement} figure
 * @param {Node[]} children
 */
export function addPanel(figure, ...children) {
  figure.querySelector('figcaption')?.before(make('div', { class: 'panel' }, ...children));
}

/**
 * Makes a button that pauses and plays some elements. When one of them pauses or plays for any
 * reason, the others do too.
 * @param {GaraponSim[]} elements
 */
export function makePauseButton(...elements) {
  const [first] = elements;
  const toggle = button({ class: 'round toggle' }, () => first.toggleAttribute('paused'));
  /** @param {GaraponSim} source */
  function copyStateFrom({ paused }) {
    for (const element of elements) element.paused = paused;
    const action = paused ? 'play' : 'pause';
    setIconAndLabel(toggle, action, t(action));
  }
  for (const element of elements) {
    element.addEventListener('play', () => copyStateFrom(element));
    element.addEventListener('pause', () => copyStateFrom(element));
  }
  renderOnLanguageChange(() => copyStateFrom(first));
  return toggle;
}

/**
 * Draws over each picture that an element paints, and restores the context's state afterwards.
 * @param {GaraponSim} element
 * @param {(paint: Paint) => void} draw
 */
export function onPaint(element, draw) {
  element.addEventListener('paint', ({ detail: paint }) => {
    paint.context.save();
    draw(paint);
    paint.context.restore();
  });
}

/**
 * Calls `update` at a readable pace while an element runs, and at once when anything else changes.
 * @param {GaraponSim} element
 * @param {() => void} update
 */
export function keepReadoutUpdated(element, update) {
  let lastUpdateTime = 0;
  function updateNow() {
    lastUpdateTime = performance.now();
    update();
  }
  element.addEventListener('paint', () => {
    const isDue = performance.now() - lastUpdateTime > READOUT_INTERVAL_MS;
    if (element.paused || isDue) updateNow();
  });
  element.addEventListener('change', () => {
    // The counters are those of the last step, so new settings need a step of their own.
    element.simulation?.step();
    updateNow();
  });
  renderOnLanguageChange(updateNow);
}

/**
 * Times a step of a copy of an element's scene, when the element is first seen and after each
 * change. Unlike the element's own metrics, this also works while it is paused.
 * @param {GaraponSim} element
 * @param {Engine} engine
 * @param {(text: string) => void} showTime
 */
export function keepStepTimeUpdated(element, engine, showTime) {
  let measurement = new AbortController();
  async function measure() {
    measurement.abort();
    measurement = new AbortController();
    showTime(UNKNOWN);
    const scene = element.simulation?.scene();
    if (!scene) return;
    const timing = await timeStep(engine, scene, measurement.signal);
    if (timing) showTime(formatDuration(timing.ms));
  }
  element.addEventListener('paint', measure, { once: true });
  element.addEventListener('change', measure);
}
