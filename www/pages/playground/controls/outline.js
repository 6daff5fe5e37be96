// The drum's outline: a kind of figure, its points and its depth. These set the drum's sides too.
import { make } from '../../../ui/dom.js';
import { depthOf, drumShapeOf, figureOf, PROFILES } from '../outlines.js';
import { choiceRow } from './choices.js';
import { sliderRow } from './numbers.js';

/** @import { FieldDescription } from '#bindings/core' */
/** @import { Figure } from '../outlines.js' */

/**
 * What each kind of figure is when it is first chosen.
 * @type {Record<string, Figure>}
 */
const INITIAL_FIGURES = {
  star: { kind: 'star', points: 5, depth: 0.45 },
  flower: { kind: 'flower', points: 6, depth: 0.35 },
  gear: { kind: 'gear', points: 12, depth: 0.16 },
};

/** @typedef {{ min: number, max: number, slider: [number, number], whole?: boolean }} Limits */

/**
 * A typed value is clamped to `min` and `max`, so that the engine can accept the figure.
 * @type {Record<'points' | 'depth', Limits>}
 */
const RANGES = {
  points: { min: 2, max: 200, slider: [2, 24], whole: true },
  depth: { min: 0, max: 0.8, slider: [0, 0.8] },
};

/**
 * @param {FieldDescription} field
 * @param {import('../editor.js').Editor} editor
 */
export function outlineControl(field, editor) {
  const { path } = field;
  /** The drum's figure. While the drum is plain, it is the last one that the drum had. */
  let figure = INITIAL_FIGURES.star;
  /**
   * The values that bring back the last plain drum, by path.
   * @type {Record<string, unknown>}
   */
  let plainValues = { 'drum.sides': null };
  /** What each kind of figure was last set to. */
  const lastByKind = { ...INITIAL_FIGURES };

  /** @param {object} [gesture] */
  function setPlain(gesture) {
    editor.setAll({ ...plainValues, [path]: null }, gesture);
  }

  /**
   * @param {Figure} next
   * @param {object} [gesture]
   */
  function setFigure(next, gesture) {
    if (!next.depth) {
      setPlain(gesture);
      return;
    }
    const { sides, outline } = drumShapeOf(next);
    /** @type {Record<string, unknown>} */
    const values = { 'drum.sides': sides, [path]: outline };
    // The engine refuses an outline while the wall is tested as a circle.
    if (editor.scene?.drum?.wallTest === 'circle') values['drum.wallTest'] = 'sector';
    editor.setAll(values, gesture);
  }

  /** @param {'points' | 'depth'} name */
  function figureSlider(name) {
    const range = RANGES[name];
    return sliderRow({ ...field, ...range }, `${path}.${name}`, (typed, gesture) => {
      const value = Math.max(range.min, Math.min(range.max, typed ?? INITIAL_FIGURES.star[name]));
      if (Number.isNaN(value)) {
        editor.refresh();
        return;
      }
      setFigure({ ...figure, [name]: range.whole ? Math.round(value) : value }, gesture);
      // By now the watcher below has read `figure` back from the scene.
      lastByKind[figure.kind] = figure;
    });
  }

  const kindRow = choiceRow(path, ['plain', ...Object.keys(PROFILES)], (kind) => {
    if (kind === 'plain') setPlain();
    else setFigure(lastByKind[kind]);
  });
  const pointsRow = figureSlider('points');
  const depthRow = figureSlider('depth');

  editor.watch(({ drum }) => {
    if (!drum) return;
    const isPlain = String(drum.outline) === '1';
    const found = figureOf(drum);
    if (isPlain) plainValues = { 'drum.sides': drum.sides, 'drum.wallTest': drum.wallTest };
    if (found?.depth) figure = found;
    kindRow.show(isPlain ? 'plain' : (found?.kind ?? 'own'));
    pointsRow.show(figure.points);
    depthRow.show(depthOf(drum.outline));
  });
  const rows = [kindRow.node, pointsRow.node, depthRow.node];
  return make('div', { role: 'group', 'data-label': path }, ...rows);
}
