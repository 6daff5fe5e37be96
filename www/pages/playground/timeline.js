// Records every run, and lets the visitor go back and forth in it on the timeline.
import { gesturesOf, tapeStatus } from '../../engine/tape.js';
import { formatTime, Timeline } from '../../share/timeline.js';
import { byId, setLabel, setText } from '../../ui/dom.js';
import { renderOnLanguageChange } from '../../ui/language.js';
import { keepUpToDate } from './live.js';
import { notify } from './notices.js';
import { t } from './strings.js';

/** @import { GaraponSim } from '../../element/index.ts' */
/** @import { Editor } from './editor.js' */

/**
 * Starts recording each simulation that the element gets, before that has run a step.
 * @param {GaraponSim} element
 */
export function recordEveryRun(element) {
  const record = () => {
    if (!tapeStatus(element.simulation)) element.simulation?.record();
  };
  element.addEventListener('change', record);
  record();
}

/**
 * Says when the recording has stopped, and when a replay has diverged from the recorded run.
 * @param {Editor} editor
 */
function connectMessages(editor) {
  let shownKey = '';
  let dismiss = () => {};
  keepUpToDate(editor, () => {
    const status = tapeStatus(editor.element.simulation);
    const hasDiverged = status?.hasDiverged && status.isUntouchedReplay;
    const key = status?.stop || (hasDiverged ? 'diverged' : '');
    if (key === shownKey) return;
    shownKey = key;
    dismiss();
    if (key) dismiss = notify(() => t(`timeline.${key}`), 'problem');
  });

  let dismissTakeover = () => {};
  editor.onEdit(({ lost, isRestored, gesture }) => {
    if (lost || !gesture) dismissTakeover();
    if (!lost || isRestored) return;
    dismissTakeover = notify(
      () => t('timeline.takenOver', { time: formatTime(lost.step) }),
      'info',
    );
  });
}

/**
 * Holds the run still while the slider is dragged, or its end would move away under the pointer.
 * @param {GaraponSim} element
 * @param {HTMLInputElement} slider
 */
function pauseWhileDragged(element, slider) {
  slider.addEventListener('pointerdown', ({ button }) => {
    if (button !== 0 || element.paused) return;
    element.pause();
    const untilReleased = new AbortController();
    const resume = () => {
      untilReleased.abort();
      // With Share open, the visitor is picking a moment, which must stay where it was put.
      if (!document.querySelector('dialog[open]')) element.play();
    };
    for (const type of ['pointerup', 'pointercancel']) {
      document.addEventListener(type, resume, { signal: untilReleased.signal });
    }
  });
}

/**
 * Returns the slider's value as a screen reader speaks it.
 * @param {number} step
 * @param {number} length the tape's
 */
function describePosition(step, length) {
  return t('timeline.position', { time: formatTime(step), length: formatTime(length) });
}

/** @param {Editor} editor */
export function connectTimeline(editor) {
  const { element } = editor;
  const timeline = new Timeline();
  const { slider } = timeline;
  const bar = byId('timeline');
  bar.prepend(timeline.node);

  function showPosition() {
    const { simulation } = element;
    if (!simulation) return;
    const length = simulation.tapeLength;
    const step = Math.min(element.seekTarget ?? simulation.stats().step, length);
    const isInPast = step < length;
    // A screen reader would speak each new second.
    const isBeingRead = document.activeElement === slider && !element.paused;
    const valueText = isBeingRead ? slider.ariaValueText : describePosition(step, length);
    timeline.show(step, length, valueText ?? '');
    bar.classList.toggle('past', isInPast);
    setText(byId('timeline-time'), formatTime(step));
  }

  function update() {
    showPosition();
    const { simulation } = element;
    if (simulation && tapeStatus(simulation)) timeline.showMarks(gesturesOf(simulation).spans);
  }

  slider.addEventListener('input', () => {
    if (!element.simulation) return;
    // The tape may have grown since the slider's end was last moved.
    const isAtEnd = slider.value === slider.max;
    const length = element.simulation.tapeLength;
    const targetStep = isAtEnd ? length : Math.min(timeline.step, length);
    slider.ariaValueText = describePosition(targetStep, length);
    element.seek(targetStep).then(showPosition);
    showPosition();
  });
  // In the present the thumb stands still at the end, and a few updates a second are enough.
  element.addEventListener('paint', () => {
    if (element.paused || element.simulation?.isReplaying) showPosition();
  });
  // A key moves from the slider's value, which must be the run's step at that moment.
  slider.addEventListener('keydown', showPosition, { capture: true });
  keepUpToDate(editor, update);
  renderOnLanguageChange(() => setLabel(slider, t('timeline')));
  pauseWhileDragged(element, slider);
  connectMessages(editor);
}
