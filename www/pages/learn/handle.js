// Something on a close-up that a mouse, a finger and the arrow keys can all move.
import { make } from '../../ui/dom.js';
import { listenToDrags } from '../../ui/drag.js';
import { inEachLanguage } from '../../ui/language.js';
import { t } from './text.js';

/** @typedef {import('../../paint/diagram.js').Point} Point */

/** @type {Record<string, Point>} */
const ARROWS = { ArrowLeft: [-6, 0], ArrowRight: [6, 0], ArrowUp: [0, -6], ArrowDown: [0, 6] };

/**
 * Only the handle takes a finger's drag, so the rest of the figure still scrolls the page.
 * @param {HTMLElement} stage
 * @param {{ height: number, radius: number, name?: import('./text.js').Key }} sizes of the sheet and
 *   the handle, in the world's units
 * @param {(wanted: Point) => void} moved
 * @returns {(centre: Point) => void} puts the handle somewhere
 */
export function addHandle(stage, { height, radius, name = 'ballHandle' }, moved) {
  const handle = stage.appendChild(make('button', { type: 'button', class: 'handle' }));
  inEachLanguage(() => handle.setAttribute('aria-label', t(name)));
  /** @type {Point} */
  let centre = [0, 0];
  const scale = () => stage.clientHeight / height;

  listenToDrags(handle, (press) => {
    const [x, y] = [centre[0] - press.pageX / scale(), centre[1] - press.pageY / scale()];
    return { move: ({ pageX, pageY }) => moved([x + pageX / scale(), y + pageY / scale()]) };
  });
  handle.addEventListener('keydown', (event) => {
    const nudge = ARROWS[event.key];
    if (!nudge || event.altKey || event.metaKey) return;
    event.preventDefault();
    moved([centre[0] + nudge[0], centre[1] + nudge[1]]);
  });

  return (point) => {
    centre = point;
    const [x, y] = point.map((part) => `${(100 * part) / (2 * radius) - 50}%`);
    handle.style.height = `${(200 * radius) / height}%`;
    handle.style.transform = `translate(${x}, ${y})`;
  };
}
