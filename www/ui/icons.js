// The pages' line icons, as SVG path data on a 24 × 24 grid.
import { createIcon, iconButtonSetter, PLAYBACK_ICONS } from './glyphs.js';

/**
 * Returns the path data of a circle, as two half arcs.
 * @param {number} x
 * @param {number} y
 * @param {number} radius
 */
function ring(x, y, radius) {
  const halfArc = `a${radius} ${radius} 0 1 0`;
  return `M${x - radius} ${y}${halfArc} ${2 * radius} 0${halfArc} ${-2 * radius} 0`;
}

/** @type {Record<string, string>} */
const ICONS = {
  ...PLAYBACK_ICONS,
  run: 'M13.5 3 5.5 13.5h6L10.5 21l8-10.5h-6z',
  step: 'M6 6v12l9-6zM18 6v12',
  slow: 'M3 15a7 7 0 0 1 14 0zM17 14l1.5-4.5H21l1 2.5-3.5 1M6 15v3M14 15v3M8 8.5l2 3.5 2-3.5M10 12v3',
  undo: 'M9 4 4 9l5 5M4 9h10.5a5.5 5.5 0 0 1 0 11H10',
  redo: 'm15 4 5 5-5 5M20 9H9.5a5.5 5.5 0 0 0 0 11H14',
  picture: `M3 8h4l2-3h6l2 3h4v11H3z${ring(12, 13, 3)}`,
  record: 'M3 7h12v10H3zM15 11l6-3.5v9L15 13',
  fullscreen: 'M4 9V4h5M15 4h5v5M20 15v5h-5M9 20H4v-5',
  attract:
    'M9 13V5.5a1.5 1.5 0 0 1 3 0V10l5 1a2.5 2.5 0 0 1 2 2.7L18 20h-8l-4.5-5.5a1.5 1.5 0 0 1 2.2-2z',
  scatter: `M9 9 4 4m0 4V4h4M15 9l5-5m-4 0h4v4M15 15l5 5m0-4v4h-4M9 15l-5 5m4 0H4v-4${ring(12, 12, 0.5)}`,
  obstacle: `${ring(12, 12, 8)}M8 11.5A4 4 0 0 1 11.5 8`,
  wall: 'M3 20c2.5-3 4.5.5 7-1M11.5 15.5l.7-3.7L19 5l3 3-6.8 6.8z',
  goal: `${ring(12, 12, 6.5)}${ring(12, 12, 1.2)}M12 2.5v3M12 18.5v3M2.5 12h3M18.5 12h3`,
  box: 'M3 8V4h9v4M7.5 7v7M5 11.5 7.5 14l2.5-2.5M12 16v4h9v-4M16.5 9v7M14 13.5l2.5 2.5 2.5-2.5',
  inspect: `${ring(10.5, 10.5, 6.5)}M15.5 15.5 20 20`,
  hawk: 'M12 4l1.5 4L18 7l4 7-5-2.5-3.5 2L15 20l-3-1.5L9 20l1.5-6.5-3.5-2L2 14l4-7 4.5 1z',
  scenes: 'M4 4h7v7H4zM14 4h6v7h-6zM4 14h7v6H4zM14 14h6v6h-6z',
  look: `M12 3.5a8.5 8.5 0 0 0 0 17c3 0 1-3.5 2.5-4.5s6 1.5 6-4A8.5 8.5 0 0 0 12 3.5${ring(8, 12.5, 0.6)}${ring(10.5, 8, 0.6)}${ring(15.5, 9, 0.6)}`,
  drum: `M8.5 3.5h7l5 5v7l-5 5h-7l-5-5v-7z${ring(12, 12, 1.5)}M13 11l3.5-3.5`,
  flock: 'M3 11l8-4-2 8-1.5-3.5zM14 6l7-3-2 7-1.3-3zM12 17l8-4-2 8-1.5-3.5z',
  world: `${ring(12, 12, 8.5)}M3.5 12h17M12 3.5c-5 5-5 12 0 17 5-5 5-12 0-17`,
  inside: `M2.5 12C7 4 17 4 21.5 12 17 20 7 20 2.5 12${ring(12, 12, 2.8)}`,
  dice: `M4 4h16v16H4z${ring(8.5, 8.5, 0.4)}${ring(12, 12, 0.4)}${ring(15.5, 15.5, 0.4)}`,
  menu: 'M4 7h16M4 12h16M4 17h16',
  more: `${ring(5, 12, 1)}${ring(12, 12, 1)}${ring(19, 12, 1)}`,
  settings: `M4 7h9M17 7h3M4 17h3M11 17h9${ring(15, 7, 2)}${ring(9, 17, 2)}`,
  plus: 'M12 5v14M5 12h14',
  minus: 'M5 12h14',
  trash: 'M5 7h14M10 7V4h4v3M7 7l1 13h8l1-13',
  check: 'm5 12.5 4.5 4.5L19 7.5',
  close: 'M7 7l10 10M17 7 7 17',
  share:
    'M10 14a4 4 0 0 0 6 .4l3.5-3.5a4.2 4.2 0 0 0-6-6L12 6.4M14 10a4 4 0 0 0-6-.4L4.5 13a4.2 4.2 0 0 0 6 6l1.5-1.4',
  embed: 'M3 4h18v16H3zM7 8h10M7 12h10v4H7z',
  code: 'm8 7-5 5 5 5M16 7l5 5-5 5',
  save: 'M12 4v11m-5-4 5 5 5-5M5 20h14',
  open: 'M3 19V5h6l2 3h8v3M3 19l3-8h16l-3 8z',
  copy: 'M9 9h11v11H9zM5 15H4V4h11v1',
  away: 'M14 4h6v6M20 4l-9 9M18 14v6H4V6h6',
  bell: 'M5 17h14c-1.5-1.5-2-3.5-2-7a5 5 0 0 0-10 0c0 3.5-.5 5.5-2 7zM10.5 20h3M12 3v2',
};

/** @param {string} name */
export function icon(name) {
  return createIcon(ICONS, name);
}

/**
 * Inserts the named icon at the start of each element that has `data-icon="name"`.
 * @param {ParentNode} root
 */
export function drawIcons(root) {
  for (const node of root.querySelectorAll('[data-icon]')) {
    node.prepend(icon(node.getAttribute('data-icon') ?? ''));
  }
}

/** Sets a button's content to one icon, and sets its label. */
export const setIconAndLabel = iconButtonSetter(ICONS);
