// The drum's outline: a kind of figure, its points and its depth. They set the sides too.
import { make } from '../../../ui/dom.js';
import { figureOf, PROFILES, sidesOf } from '../outlines.js';
import { choiceRow } from './choices.js';
import { sliderRow } from './numbers.js';

/** @import { FieldDescription } from '#bindings/core' */
/** @import { Figure } from '../outlines.js' */

/** @type {Figure} */
const STAR = { kind: 'star', points: 5, depth: 0.45 };
/** What a figure starts as, where there was none. @type {Record<string, Partial<Figure>>} */
const FIRST = { star: STAR, flower: { points: 6, depth: 0.35 }, gear: { points: 12, depth: 0.16 } };
/** A box takes what the engine could; a value beyond that is brought within it. */
const [POINTS, DEPTH] = [
  { min: 2, max: 200, slider: [2, 24], whole: true },
  { min: 0, max: 0.8, slider: [0, 0.8] },
];

/** @type {(field: FieldDescription, editor: import('../editor.js').Editor) => HTMLElement} */
export function outlineControl(field, editor) {
  const { path } = field;
  /** It waits here while the drum is plain, and the plain drum while there is a figure. */
  let [figure, plain] = [STAR, /** @type {Record<string, unknown>} */ ({ 'drum.sides': null })];
  /** What each kind was last set to. */
  const first = { ...FIRST };

  /** @type {(change: Partial<Figure> | null, gesture?: object) => void} */
  function set(change, gesture) {
    const next = change && { ...figure, ...change };
    if (!next?.depth) return editor.setAll({ ...plain, [path]: null }, gesture);
    const { sides, outline } = sidesOf(next);
    const test = editor.scene?.drum?.wallTest === 'circle' && { 'drum.wallTest': 'sector' };
    editor.setAll({ 'drum.sides': sides, [path]: outline, ...test }, gesture);
  }

  const kinds = choiceRow(path, ['plain', ...Object.keys(PROFILES)], (kind) =>
    set(kind === 'plain' ? null : { ...first[kind], kind }),
  );
  /** @type {(name: 'points' | 'depth', range: typeof DEPTH & { whole?: boolean }) => ReturnType<typeof sliderRow>} */
  const slider = (name, range) =>
    sliderRow(
      /** @type {FieldDescription} */ ({ ...field, ...range }),
      `${path}.${name}`,
      (to, gesture) => {
        const value = Math.max(range.min, Math.min(range.max, to ?? STAR[name]));
        if (Number.isNaN(value)) return editor.refresh();
        set({ [name]: range.whole ? Math.round(value) : value }, gesture);
        first[figure.kind] = figure;
      },
    );
  const [points, depth] = [slider('points', POINTS), slider('depth', DEPTH)];

  editor.watch(({ drum }) => {
    if (!drum) return;
    const [isPlain, found] = [String(drum.outline) === '1', figureOf(drum)];
    if (isPlain) plain = { 'drum.sides': drum.sides, 'drum.wallTest': drum.wallTest };
    figure = found?.depth ? found : figure;
    kinds.show(isPlain ? 'plain' : (found?.kind ?? 'own'));
    points.show(figure.points);
    depth.show(Number((1 - Math.min(...drum.outline)).toFixed(3)));
  });
  return make('div', { role: 'group', 'data-label': path }, kinds.node, points.node, depth.node);
}
