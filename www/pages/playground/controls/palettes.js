// A card for each palette, which sets all of a scene's colours at once.
import { BALL_COLORS } from '../../../paint/theme.js';
import { button } from '../../../ui/controls.js';
import { make, setPressed } from '../../../ui/dom.js';
import { valueAt } from '../editor.js';

/** @import { Editor } from '../editor.js' */
/** @typedef {{ background: string, drum: string, balls: string[], boids: string[] }} Palette */

/** @type {Record<string, Palette>} */
const PALETTES = {
  standard: { background: 'auto', drum: 'auto', balls: [], boids: [] },
  sakura: {
    background: '#fdeef0',
    drum: '#c9587c',
    balls: ['#ffffff', '#ffc2d1', '#ff8fab', '#a8d5a2', '#f9d976'],
    boids: ['#b23a62', '#e5739a', '#7a9e6e'],
  },
  indigo: {
    background: '#f3efe4',
    drum: '#27457e',
    balls: ['#fdfaf0', '#a9c6e8', '#5b8fd0', '#e8b94a'],
    boids: ['#16305c', '#3567ad', '#7aa3d6'],
  },
  matcha: {
    background: '#eef0dc',
    drum: '#6b8a3a',
    balls: ['#fffaf0', '#c5dc8a', '#f6a9b4', '#e9c46a'],
    boids: ['#39542a', '#6b8a3a', '#b0873a'],
  },
  fireworks: {
    background: '#0c0d21',
    drum: '#3d3a8c',
    balls: ['#ff4f7b', '#ffd23f', '#3ee0c5', '#5aa9ff', '#c792ff'],
    boids: ['#ff4f7b', '#ffd23f', '#3ee0c5', '#5aa9ff'],
  },
  sumi: {
    background: '#f5f2ea',
    drum: '#3a3a3c',
    balls: ['#fbfaf5', '#b9b7b0', '#fbfaf5', '#e0402a'],
    boids: ['#1c1c1e', '#55555a', '#1c1c1e', '#1c1c1e', '#d6381e'],
  },
};

/** How many balls a card shows. */
const PREVIEW_BALLS = 4;

/**
 * Builds a small drum with a few balls, in a palette's colours.
 * @param {Palette} palette
 */
function preview({ background, drum, balls }) {
  const ballColors = (balls.length > 0 ? balls : BALL_COLORS).slice(0, PREVIEW_BALLS);
  const dots = ballColors.map((color) => make('i', { style: `--color:${color}` }));
  // The style sheet has the colours of the standard palette.
  const style = background === 'auto' ? '' : `--background:${background};--drum:${drum}`;
  return make('span', { class: 'picture', style }, make('span', { class: 'tray' }, ...dots));
}

/**
 * @param {Editor} editor
 * @param {string} name
 * @param {Palette} palette
 */
function paletteCard(editor, name, palette) {
  const values = {
    'view.background': palette.background,
    'view.drumColor': palette.drum,
    'view.ballColors': palette.balls,
    'view.boidColors': palette.boids,
  };
  const card = button(
    { class: 'card', 'data-palette': name },
    () => editor.setAll(values),
    preview(palette),
    make('small', { 'data-text': `palette.${name}` }),
  );
  editor.watch((scene) => {
    const isInUse = Object.entries(values).every(
      ([path, value]) => String(valueAt(scene, path)) === String(value),
    );
    setPressed(card, isInUse);
  });
  return card;
}

/** @param {Editor} editor */
export function paletteCards(editor) {
  const cards = Object.entries(PALETTES).map(([name, palette]) =>
    paletteCard(editor, name, palette),
  );
  return make('div', { id: 'palettes', role: 'group', 'data-label': 'palettes' }, ...cards);
}
