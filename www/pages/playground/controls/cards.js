// A list of objects, such as goals or walls: a card for each, with its members' controls.
import { button } from '../../../ui/controls.js';
import { make } from '../../../ui/dom.js';
import { icon } from '../../../ui/icons.js';
import { translate } from '../../../ui/language.js';
import { valueAt, withItem, withoutItem } from '../editor.js';
import { t } from '../strings.js';
import { switchRow } from './choices.js';
import { sliderRow } from './numbers.js';

/** @import { FieldDescription, FullScene } from '#bindings/core' */
/** @typedef {{ type: string, members: FieldDescription[] }} Sort */

/**
 * @param {import('../editor.js').Editor} editor
 * @param {string} path
 * @param {string} noun what the keys of its strings start with
 * @param {HTMLElement} adder takes the focus when a card goes
 * @param {(item: any) => Sort} sortOf
 */
export function cardList(editor, path, noun, adder, sortOf) {
  /** @type {() => any[]} */
  const itemsNow = () => valueAt(editor.scene ?? {}, path) ?? [];

  /** @type {(sort: Sort, index: number, scene: FullScene) => { node: HTMLElement, show: (item: any) => void }} */
  function card({ type, members }, index, { width, height }) {
    /** @type {(member: FieldDescription) => { node: HTMLElement, show: (value: any) => void }} */
    const rowFor = (member) => {
      const key = `${noun}.${member.path}`;
      /** @type {(value: unknown, gesture?: object) => void} */
      const set = (value, gesture) => {
        const items = itemsNow();
        const changed = { ...items[index], [member.path]: value ?? undefined };
        editor.set(path, withItem(items, index, changed), gesture);
      };
      if (member.kind === 'flag') return switchRow(key, set);
      const side = { x: width, y: height }[member.path];
      const slider = side ? /** @type {[number, number]} */ ([0, side]) : member.slider;
      return sliderRow({ ...member, slider }, key, set, `-${index}`);
    };
    const simple = members.filter(({ form }) => !form);
    const rows = simple.map(rowFor);
    const remove = button(
      { class: 'round', 'data-label': `${noun}.remove` },
      () => {
        editor.set(path, withoutItem(itemsNow(), index));
        adder.focus({ preventScroll: true });
      },
      icon('close'),
    );
    const [name, about] = [make('b'), make('small')];
    const details = make(
      'details',
      {},
      make('summary', {}, name, about),
      ...rows.map((it) => it.node),
    );
    return {
      node: make('div', { class: `item ${noun}`, 'data-type': type }, details, remove),
      show(item) {
        name.textContent = t(`${noun}.${type}`, { number: index + 1 });
        about.textContent = t(`${noun}.${type}.about`, { points: item.points?.length });
        for (const [at, row] of rows.entries()) row.show(item[simple[at].path]);
      },
    };
  }

  const list = make('div', { class: 'items' });
  /** @type {ReturnType<typeof card>[]} */
  let cards = [];
  let builtFor = '';
  editor.watch((scene) => {
    const items = itemsNow();
    const sorts = items.map(sortOf);
    const key = String([scene.width, scene.height, sorts.map(({ type }) => type)]);
    if (key !== builtFor) {
      const hasOneMore = items.length === cards.length + 1;
      [builtFor, cards] = [key, sorts.map((sort, index) => card(sort, index, scene))];
      list.replaceChildren(...cards.map(({ node }) => node));
      list.lastElementChild?.firstElementChild?.toggleAttribute('open', hasOneMore);
    }
    translate(list, t);
    for (const [index, item] of items.entries()) cards[index].show(item);
  });
  return list;
}
