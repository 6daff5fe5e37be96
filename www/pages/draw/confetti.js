// The confetti for a result that rings the bell. The style sheet animates each piece.
import { byId, make } from '../../ui/dom.js';

const PIECE_COUNT = 70;
const COLORS = ['#d8342c', '#f3cf5f', '#ffffff', '#f08bb0', '#e6b422', '#6cc5ea'];
/** The animation reads these, and each piece gets a random value from 0 to 1 for each. */
const RANDOM_PROPERTIES = ['--x', '--drift', '--pace'];

export function throwConfetti() {
  const pieces = Array.from({ length: PIECE_COUNT }, (_, index) => {
    const piece = make('i');
    piece.style.background = COLORS[index % COLORS.length];
    for (const name of RANDOM_PROPERTIES) piece.style.setProperty(name, String(Math.random()));
    piece.addEventListener('animationend', () => piece.remove());
    return piece;
  });
  byId('confetti').replaceChildren(...pieces);
}
