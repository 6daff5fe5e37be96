// The drum's outline: a kind of figure, its points and its depth. These set the drum's sides too.
import { clamp } from '../../../ui/clamp.js';
import { make } from '../../../ui/dom.js';
import { depthOf, drumShapeOf, figureOf, isPlain, MIN_POINTS, PROFILES } from '../outlines.js';
import { t } from '../strings.js';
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
  points: { min: MIN_POINTS, max: 200, slider: [2, 24], whole: true },
  depth: { min: 0, max: 0.8, slider: [0, 0.8] },
};

/**
 * @param {FieldDescription} field
 * @param {import('../editor.js').Editor} editor
 */
export function outlineControl(field, editor) {
  const { path } = field;

  /**
   * Returns the drum's figure. While it has none, that is the last one that it had.
   * @returns {Figure}
   */
  const currentFigure = () => editor.recall('figure') ?? INITIAL_FIGURES.star;

  /**
   * Brings back the last plain drum. One that was never plain only loses its outline.
   * @param {object} [gesture]
   */
  function setPlain(gesture) {
    const plain = editor.recall('plain');
    const values = plain ? { 'drum.sides': plain.sides, 'drum.wallTest': plain.wallTest } : {};
    editor.setAll({ ...values, [path]: null }, gesture);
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
    const key = `${path}.${name}`;
    return sliderRow({ ...field, ...range }, key, (typed, gesture) => {
      const value = clamp(typed ?? INITIAL_FIGURES.star[name], range.min, range.max);
      if (Number.isNaN(value)) {
        const { min, max } = range;
        editor.refuse(() => t('refused.number', { label: t(key), min, max }));
        return;
      }
      setFigure({ ...currentFigure(), [name]: range.whole ? Math.round(value) : value }, gesture);
    });
  }

  const kindRow = choiceRow(path, ['plain', ...Object.keys(PROFILES)], (kind) => {
    if (kind === 'plain') setPlain();
    else setFigure(editor.recall(kind) ?? INITIAL_FIGURES[kind]);
  });
  const pointsRow = figureSlider('points');
  const depthRow = figureSlider('depth');

  editor.watch(({ drum }) => {
    if (!drum) return;
    kindRow.show(isPlain(drum) ? 'plain' : (figureOf(drum)?.kind ?? 'own'));
    pointsRow.show(currentFigure().points);
    depthRow.show(depthOf(drum.outline));
  });
  const rows = [kindRow.node, pointsRow.node, depthRow.node];
  return make('div', { role: 'group', 'data-label': path }, ...rows);
}
