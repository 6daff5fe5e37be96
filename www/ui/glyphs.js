// How an icon is drawn, and the few that the element needs. `icons.js` has all of them.
import { setLabel } from './dom.js';

const SVG = 'http://www.w3.org/2000/svg';

/** On a 24 × 24 grid. */
export const PLAYBACK = {
  play: 'M8 5v14l11-7z',
  pause: 'M8 6v12M16 6v12',
  reset: 'M4.5 4.5v5h5M5 9.5A7.5 7.5 0 1 1 5.2 15',
  velocities: 'M3 17a4 4 0 1 0 8 0 4 4 0 1 0-8 0M7 17 20 4M14 4h6v6',
};

/**
 * A decorative drawing, with a path for each `data-part`.
 * @param {number} size of its square grid
 * @param {Record<string, string>} paths
 */
export function drawing(size, paths) {
  const svg = document.createElementNS(SVG, 'svg');
  svg.setAttribute('viewBox', `0 0 ${size} ${size}`);
  svg.setAttribute('aria-hidden', 'true');
  for (const [name, outline] of Object.entries(paths)) {
    const path = svg.appendChild(document.createElementNS(SVG, 'path'));
    path.dataset.part = name;
    path.setAttribute('d', outline);
  }
  return svg;
}

/** @type {(paths: Record<string, string>, name: string) => SVGSVGElement} */
export function glyph(paths, name) {
  const svg = drawing(24, { [name]: paths[name] });
  svg.classList.add('glyph');
  return svg;
}

/**
 * Gives a function that makes a button show only one of these icons.
 * @type {(paths: Record<string, string>) => (button: Element, name: string, label: string) => void}
 */
export const dresser = (paths) => (button, name, label) => {
  // A node that is replaced under a press would lose the click.
  if (!button.querySelector(`[data-part=${name}]`)) button.replaceChildren(glyph(paths, name));
  setLabel(button, label);
};
