// A list of objects, such as goals or walls: a card for each, with its members' controls.
import { button } from '../../../ui/controls.js';
import { make } from '../../../ui/dom.js';
import { icon } from '../../../ui/icons.js';
import { translate } from '../../../ui/language.js';
import { valueAt, withItem, withoutItem } from '../editor.js';
import { currentWording, t } from '../strings.js';
import { choiceRow, switchRow } from './choices.js';
import { sliderRow } from './numbers.js';

/** @import { FieldDescription, FullScene } from '#bindings/core' */
/** @import { Editor } from '../editor.js' */

/** @typedef {{ type: string, members: FieldDescription[] }} ItemType */
/** @typedef {{ node: HTMLElement, show: (value: any) => void }} View */

/**
 * @typedef {object} ListOptions
 * @property {string} path the list's field
 * @property {string} noun what an item is called, at the start of the keys of its strings
 * @property {HTMLElement} addButton takes the focus when a card is removed
 * @property {(item: any) => ItemType} typeOf
 * @property {(item: any, name: string, value: any) => object} [change] returns an item with one
 *   member changed, for a list in which that can affect other members
 * @property {(item: any) => string} [describe] returns the words beside an item's name, for a list
 *   in which they depend on the item
 */

/**
 * @param {Editor} editor
 * @param {string} path
 * @returns {any[]}
 */
function itemsAt(editor, path) {
  return valueAt(editor.scene ?? {}, path) ?? [];
}

/**
 * Returns a copy of an item with one member changed.
 * @param {object} item
 * @param {string} name
 * @param {unknown} value `null` for the default
 */
export function withMember(item, name, value) {
  return { ...item, [name]: value ?? undefined };
}

/**
 * Whether a member of an item has a row on its card. One with a form, such as a list of points, is
 * edited on the picture. A `group` has no control, and edits keep it.
 * @param {FieldDescription} member
 */
function hasRow({ form, path }) {
  return !form && path !== 'group';
}

/**
 * Builds the control of one member of an item.
 * @param {Editor} editor
 * @param {Pick<ListOptions, 'path' | 'noun' | 'change'> & { idPrefix?: string }} options the prefix
 *   tells apart two controls of the same member
 * @param {number} index the item's
 * @param {FieldDescription} member
 * @param {FullScene} scene
 * @returns {View}
 */
export function memberRow(editor, options, index, member, scene) {
  const { path, noun, change = withMember, idPrefix = '' } = options;

  /**
   * @param {unknown} value `null` for the default
   * @param {object} [gesture]
   */
  function set(value, gesture) {
    const items = itemsAt(editor, path);
    const changed = change(items[index], member.path, value);
    editor.set(path, withItem(items, index, changed), gesture);
  }

  const key = `${noun}.${member.path}`;
  if (member.kind === 'flag') return switchRow(key, set);
  const idSuffix = `-${idPrefix}${index}`;
  if (member.kind === 'choice') return choiceRow(key, member.choices ?? [], set, idSuffix);
  // The slider of a coordinate or a size spans the world.
  const { width, height } = scene;
  const worldSide = { x: width, y: height, width, height }[member.path];
  const slider = worldSide ? /** @type {[number, number]} */ ([0, worldSide]) : member.slider;
  return sliderRow({ ...member, slider }, key, set, idSuffix);
}

/**
 * Builds the card of one item.
 * @param {Editor} editor
 * @param {ListOptions} options
 * @param {number} index
 * @param {ItemType} itemType
 * @param {FullScene} scene
 * @returns {View}
 */
function itemCard(editor, options, index, { type, members }, scene) {
  const { path, noun, addButton, describe } = options;
  const rowMembers = members.filter(hasRow);
  const rows = rowMembers.map((member) => memberRow(editor, options, index, member, scene));

  function remove() {
    editor.set(path, withoutItem(itemsAt(editor, path), index));
    addButton.focus({ preventScroll: true });
  }

  const name = make('b');
  const about = make('small');
  const summary = make('summary', {}, name, about);
  const details = make('details', {}, summary, ...rows.map((row) => row.node));
  const removeButton = button(
    { class: 'round', 'data-label': `${noun}.remove` },
    remove,
    icon('close'),
  );
  const node = make('div', { class: `item ${noun}`, 'data-type': type }, details, removeButton);
  let shownState = '';
  return {
    node,
    show(item) {
      // A board has many cards, and a drag shows them all in every frame. An open card may hold a
      // typed value that was refused, so it is always shown again.
      const state = currentWording() + JSON.stringify(item);
      if (state === shownState && !details.open) return;
      shownState = state;
      translate(node, t);
      name.textContent = t(`${noun}.${type}`, { number: index + 1 });
      const words = describe?.(item) ?? t(`${noun}.${type}.about`);
      about.textContent =
        'group' in item ? t('item.inGroup', { about: words, number: item.group + 1 }) : words;
      for (const [rowIndex, row] of rows.entries()) row.show(item[rowMembers[rowIndex].path]);
    },
  };
}

/**
 * @param {Editor} editor
 * @param {ListOptions} options
 */
export function cardList(editor, options) {
  const list = make('div', { class: 'items' });
  /** @type {View[]} */
  let cards = [];
  let builtLayout = '';
  editor.watch((scene) => {
    const items = itemsAt(editor, options.path);
    const itemTypes = items.map(options.typeOf);
    // The cards are rebuilt only when their controls would differ, so that a slider keeps its drag.
    const layout = String([scene.width, scene.height, itemTypes.map(({ type }) => type)]);
    if (layout !== builtLayout) {
      const isOneAdded = items.length === cards.length + 1;
      cards = itemTypes.map((itemType, index) => itemCard(editor, options, index, itemType, scene));
      builtLayout = layout;
      list.replaceChildren(...cards.map(({ node }) => node));
      const lastDetails = list.lastElementChild?.firstElementChild;
      lastDetails?.toggleAttribute('open', isOneAdded);
    }
    for (const [index, item] of items.entries()) cards[index].show(item);
  });
  return list;
}

/**
 * Builds a list of one type of item, under a button that adds one and a note.
 * @param {Editor} editor
 * @param {FieldDescription} field
 * @param {object} options
 * @param {string} options.noun
 * @param {string} options.type
 * @param {(scene: FullScene) => void} options.add
 * @param {ListOptions['describe']} options.describe
 */
export function listControl(editor, { path, item }, { noun, type, add, describe }) {
  const addButton = button({ class: 'button', name: 'add', 'data-text': `${path}.add` }, () => {
    if (editor.scene) add(editor.scene);
  });
  const typeOf = () => ({ type, members: item?.members ?? [] });
  return make(
    'div',
    { role: 'group', 'data-label': path },
    make('div', { class: 'buttons' }, addButton),
    make('p', { class: 'note', 'data-text': `${path}.note` }),
    cardList(editor, { path, noun, addButton, typeOf, describe }),
  );
}
