// The caption that says why a source adds nothing, with buttons if it has run out of slots.
import { shownBoxes } from '../../../paint/scene-parts.js';
import { byId, setText } from '../../../ui/dom.js';
import { keepUpToDate } from '../live.js';
import { t } from '../strings.js';
import { moreSlots } from './slots.js';
import { SourceWatch } from './source-watch.js';

/**
 * @param {import('../editor.js').Editor} editor
 * @param {() => number | undefined} getSelectedSource returns its index
 * @returns {() => void} brings the caption up to date
 */
export function connectWaiting(editor, getSelectedSource) {
  const { element } = editor;
  const moreButton = byId('more-slots');
  const restartButton = byId('refill');
  const watch = new SourceWatch(editor.engine);
  /** @type {import('./source-watch.js').Wait | undefined} */
  let wait;

  function update() {
    const { scene } = editor;
    // A hidden source, as in `garapon`, gets no caption about why it adds nothing.
    const stats =
      scene && shownBoxes(scene, 'sources').length > 0 ? element.simulation?.stats() : undefined;
    wait = scene && stats && watch.findWait(scene, stats, getSelectedSource());
    byId('waiting').hidden = !wait;
    moreButton.hidden = wait?.reason !== 'slots';
    // Without a sink, using up the slots is how a scene such as the Galton board ends.
    restartButton.hidden = moreButton.hidden || !!scene?.sinks.length;
    if (!wait) return;
    const { index, reason, bodies, present } = wait;
    const values = { number: index + 1, present, bodies: t(`waiting.${bodies}`) };
    const key = reason === 'off' ? `waiting.off.${bodies}` : `waiting.${reason}`;
    setText(byId('waiting-reason'), t(key, values));
  }

  moreButton.addEventListener('click', () => {
    if (editor.scene && wait) editor.setAll(moreSlots(editor.scene, wait.bodies));
    // The button has gone, and the focus with it.
    if (!wait) element.canvas.focus();
  });
  restartButton.addEventListener('click', () => {
    element.reset();
    update();
    element.canvas.focus();
  });
  element.addEventListener('step', ({ detail: simulation }) => {
    if (editor.scene?.sources.length) watch.countStep(simulation.departures().length);
  });
  editor.watch(() => watch.forgetDelay());
  keepUpToDate(editor, update);
  return update;
}
