// Builds SVG icons. The element's own icons are here, so that its bundle can leave out the full
// set in `icons.js`.
import { setLabel } from './dom.js';

const SVG_NAMESPACE = 'http://www.w3.org/2000/svg';
/** Every icon is drawn on a square grid of this size. */
const ICON_SIZE = 24;

/** The SVG path data of the element's icons. */
export const PLAYBACK_ICONS = {
  play: 'M8 5v14l11-7z',
  pause: 'M8 6v12M16 6v12',
  reset: 'M4.5 4.5v5h5M5 9.5A7.5 7.5 0 1 1 5.2 15',
  velocities: 'M3 17a4 4 0 1 0 8 0 4 4 0 1 0-8 0M7 17 20 4M14 4h6v6',
  sound: 'M4 9v6h4l5 4V5L8 9zM16 9a4 4 0 0 1 0 6M18.5 6a8 8 0 0 1 0 12',
  muted: 'M4 9v6h4l5 4V5L8 9zM16.5 9.5l5 5m0-5l-5 5',
};

/**
 * Makes a decorative SVG, which screen readers skip.
 * @param {number} size the side of its square grid
 * @param {Record<string, string>} paths path data by name. Each name becomes a path's `data-part`
 */
export function createSvg(size, paths) {
  const svg = document.createElementNS(SVG_NAMESPACE, 'svg');
  svg.setAttribute('viewBox', `0 0 ${size} ${size}`);
  svg.setAttribute('aria-hidden', 'true');
  for (const [name, pathData] of Object.entries(paths)) {
    const path = document.createElementNS(SVG_NAMESPACE, 'path');
    path.dataset.part = name;
    path.setAttribute('d', pathData);
    svg.append(path);
  }
  return svg;
}

/**
 * Makes one icon of a set.
 * @param {Record<string, string>} icons path data by name
 * @param {string} name
 */
export function createIcon(icons, name) {
  const svg = createSvg(ICON_SIZE, { [name]: icons[name] });
  svg.classList.add('glyph');
  return svg;
}

/**
 * Returns a function that sets a button's content to one icon of a set, and sets its label.
 * @param {Record<string, string>} icons path data by name
 * @returns {(button: Element, name: string, label: string) => void}
 */
export function iconButtonSetter(icons) {
  return (button, name, label) => {
    // An unchanged icon is kept, because replacing a node during a press would lose the click.
    const hasIcon = button.querySelector(`[data-part=${name}]`);
    if (!hasIcon) button.replaceChildren(createIcon(icons, name));
    setLabel(button, label);
  };
}
