// The list of goals: a button for each type, and a card for each goal with its members' controls.
import { button } from '../../../ui/controls.js';
import { emit, make } from '../../../ui/dom.js';
import { icon } from '../../../ui/icons.js';
import { translate } from '../../../ui/language.js';
import { swapped } from '../editor.js';
import { newGoal } from '../goals.js';
import { t } from '../strings.js';
import { switchRow } from './choices.js';
import { sliderRow } from './numbers.js';
import { nextPlace } from './obstacles.js';

/** @import { FieldDescription, FullScene } from '#bindings/core' */
/** @typedef {import('../editor.js').Editor} Editor */

/** @type {(field: FieldDescription, editor: Editor) => HTMLElement} */
export function goalsControl({ path, item }, editor) {
  const types = item?.types ?? {};
  const goalsNow = () => editor.scene?.flock?.goals ?? [];
  const list = make('div', { class: 'goals' });
  const adders = Object.keys(types).map((type) =>
    button({ class: 'button', name: type, 'data-text': `goal.${type}` }, () => {
      const [{ scene }, goals] = [editor, goalsNow()];
      if (!scene) return;
      const goal = newGoal(type, scene, nextPlace(scene, goals.length));
      // The Goal tool shows where it went.
      if (editor.set(path, [...goals, goal]) && ('x' in goal || 'points' in goal))
        emit(document, 'goaladded');
    }),
  );

  /** @type {(type: string, index: number, scene: FullScene) => { node: HTMLElement, show: (goal: any) => void }} */
  function card(type, index, { width, height }) {
    /** @type {(member: FieldDescription) => { node: HTMLElement, show: (value: any) => void }} */
    const rowFor = (member) => {
      const key = `goal.${member.path}`;
      /** @type {(value: unknown, gesture?: object) => void} */
      const set = (value, gesture) => {
        const goals = goalsNow();
        editor.set(
          path,
          swapped(goals, index, { ...goals[index], [member.path]: value ?? undefined }),
          gesture,
        );
      };
      if (member.kind === 'flag') return switchRow(key, set);
      const side = { x: width, y: height }[member.path];
      return sliderRow(
        { ...member, slider: side ? [0, side] : member.slider },
        key,
        set,
        `-${index}`,
      );
    };
    const members = types[type].filter(({ form }) => !form);
    const rows = members.map(rowFor);
    const remove = button(
      { class: 'round', 'data-label': 'goal.remove' },
      () => {
        editor.set(path, swapped(goalsNow(), index));
        adders[0].focus({ preventScroll: true });
      },
      icon('close'),
    );
    const title = make(
      'summary',
      {},
      make('b', { 'data-text': `goal.${type}` }),
      make('small', { 'data-text': `goal.${type}.about` }),
    );
    const details = make('details', {}, title, ...rows.map((row) => row.node));
    const node = make('div', { class: 'goal', 'data-type': type }, details, remove);
    return {
      node,
      show: (goal) => rows.forEach((row, at) => void row.show(goal[members[at].path])),
    };
  }

  /** @type {ReturnType<typeof card>[]} */
  let cards = [];
  let builtFor = '';
  editor.watch((scene) => {
    const goals = scene.flock?.goals ?? [];
    const key = String([scene.width, scene.height, goals.map(({ type }) => type)]);
    if (key !== builtFor) {
      const hasOneMore = goals.length === cards.length + 1;
      [builtFor, cards] = [key, goals.map(({ type }, index) => card(type, index, scene))];
      list.replaceChildren(...cards.map(({ node }) => node));
      list.lastElementChild?.firstElementChild?.toggleAttribute('open', hasOneMore);
    }
    translate(list, t);
    for (const [index, goal] of goals.entries()) cards[index].show(goal);
  });
  const note = make('p', { class: 'note', 'data-text': `${path}.note` });
  return make(
    'div',
    { role: 'group', 'data-label': path },
    make('div', { class: 'buttons adders' }, ...adders),
    note,
    list,
  );
}
