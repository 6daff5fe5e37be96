// The bar over the picture that edits the selected source or sink.
import { button } from '../../../ui/controls.js';
import { byId, make, setLabel } from '../../../ui/dom.js';
import { icon } from '../../../ui/icons.js';
import { translate } from '../../../ui/language.js';
import { memberRow } from '../controls/cards.js';
import { t } from '../strings.js';
import { NOUNS } from './boxes.js';

/** @import { FullScene } from '#bindings/core' */
/** @import { BoxId } from './boxes.js' */

/** The members that the bar edits. The others have handles on the picture. */
const MEMBERS = ['rate', 'bodies'];

/**
 * Whether there is a choice to make between balls and boids.
 * @param {FullScene} scene
 * @param {string | undefined} bodies what a box is set to
 */
function hasChoiceOfBodies({ drum, flock }, bodies) {
  const namesAbsentKind = (bodies === 'balls' && !drum) || (bodies === 'boids' && !flock);
  return namesAbsentKind || (!!drum && !!flock);
}

export class Bar {
  #editor;
  #node = byId('box-bar');
  #name = make('b');
  #removeButton;
  #doneButton;
  /** @type {(import('../controls/cards.js').View & { member: string })[]} */
  #rows = [];
  #builtLayout = '';

  /**
   * @param {import('../editor.js').Editor} editor
   * @param {{ onRemove: () => void, onDone: () => void }} listeners
   */
  constructor(editor, { onRemove, onDone }) {
    this.#editor = editor;
    this.#removeButton = button({ class: 'round', name: 'remove' }, onRemove, icon('trash'));
    this.#doneButton = button(
      { class: 'round', name: 'done', 'data-label': 'box.done' },
      onDone,
      icon('check'),
    );
  }

  /**
   * @param {FullScene} scene
   * @param {BoxId | undefined} id the bar is hidden without one
   */
  show(scene, id) {
    this.#node.hidden = !id;
    if (!id) return;
    // The rows are rebuilt only for another box, so that a slider keeps its drag.
    if (JSON.stringify(id) !== this.#builtLayout) this.#build(scene, id);
    translate(this.#node, t);

    const noun = NOUNS[id.list];
    const name = t(`${noun}.box`, { number: id.index + 1 });
    this.#name.textContent = name;
    setLabel(this.#node, name);
    setLabel(this.#removeButton, t(`${noun}.remove`));
    const box = scene[id.list][id.index];
    for (const { member, node, show } of this.#rows) {
      show(Object(box)[member]);
      const isUseless = member === 'bodies' && !hasChoiceOfBodies(scene, box.bodies);
      // Hiding the row that has just been used would lose the focus.
      node.hidden = isUseless && !node.contains(document.activeElement);
    }
  }

  /** Gives the focus to the first of the bar's controls. */
  focus() {
    /** @type {HTMLElement | null} */
    const first = this.#node.querySelector(':scope > :not([hidden]) :is([type=text], :checked)');
    (first ?? this.#removeButton).focus();
  }

  /**
   * @param {FullScene} scene
   * @param {BoxId} id
   */
  #build(scene, id) {
    const editor = this.#editor;
    const options = { path: id.list, noun: NOUNS[id.list], idPrefix: 'bar-' };
    const members = editor.fields.find(({ path }) => path === id.list)?.item?.members ?? [];
    this.#rows = members
      .filter(({ path }) => MEMBERS.includes(path))
      .map((member) => ({
        ...memberRow(editor, options, id.index, member, scene),
        member: member.path,
      }));
    const rowNodes = this.#rows.map(({ node }) => node);
    this.#node.replaceChildren(this.#name, ...rowNodes, this.#removeButton, this.#doneButton);
    this.#builtLayout = JSON.stringify(id);
  }
}
