// The frames over the picture that mark each source and sink while their tool is chosen. They are
// nodes, so that they can take the keyboard's focus. Presses pass through them to the canvas.
import { byId, make, setLabel } from '../../../ui/dom.js';
import { isSameJson } from '../../../ui/json.js';
import { t } from '../strings.js';
import { BOX_LISTS, centerOf, isSameBox, NOUNS } from './boxes.js';
import { arrowOf, CORNERS, halfFrame } from './handles.js';

/** @import { Box, BoxId } from './boxes.js' */
/** @typedef {{ x: number, y: number, scale: number }} View the world's point at the top left */

/**
 * @param {HTMLElement} frame
 * @param {Box} box
 * @param {View} view
 */
function placeFrame(frame, box, { x, y, scale }) {
  const [centerX, centerY] = centerOf(box);
  const [halfWidth, halfHeight] = halfFrame(box, scale);
  frame.style.left = `${(centerX - x) * scale - halfWidth}px`;
  frame.style.top = `${(centerY - y) * scale - halfHeight}px`;
  frame.style.width = `${2 * halfWidth}px`;
  frame.style.height = `${2 * halfHeight}px`;
}

/**
 * @param {HTMLElement} arrow
 * @param {import('#bindings/core').Source} source
 * @param {View} view
 */
function placeArrow(arrow, source, { scale }) {
  const { angle, start, end } = arrowOf(source, scale);
  arrow.style.width = `${end - start}px`;
  arrow.style.transform = `rotate(${angle}rad) translateX(${start}px)`;
  arrow.classList.toggle('still', !source.vx && !source.vy);
}

export class Frames {
  #editor;
  #layer = byId('frames');
  #draft = make('div', { class: 'frame draft' });
  /** @type {{ id: BoxId, frame: HTMLElement, arrow?: HTMLElement }[]} */
  #items = [];
  #listeners;

  /**
   * @param {import('../editor.js').Editor} editor
   * @param {object} listeners
   * @param {(id: BoxId) => void} listeners.onFocus
   * @param {(event: KeyboardEvent, id: BoxId, isOnArrow: boolean) => void} listeners.onKey
   */
  constructor(editor, listeners) {
    this.#editor = editor;
    this.#listeners = listeners;
    this.#layer.append(this.#draft);
  }

  /**
   * Gives each box of the scene a frame and a name.
   * @param {import('#bindings/core').FullScene} scene
   * @param {BoxId | undefined} selected
   */
  show(scene, selected) {
    const ids = BOX_LISTS.flatMap((list) => scene[list].map((_, index) => ({ list, index })));
    // The frames are rebuilt only when they must be, so that one keeps the focus while it moves.
    const shownIds = this.#items.map(({ id }) => id);
    if (!isSameJson(ids, shownIds)) {
      this.#items = ids.map((id) => this.#build(id));
      this.#layer.replaceChildren(...this.#items.map(({ frame }) => frame), this.#draft);
    }
    for (const { id, frame, arrow } of this.#items) {
      const name = t(`${NOUNS[id.list]}.box`, { number: id.index + 1 });
      setLabel(frame, t('frame', { name, ...scene[id.list][id.index] }));
      if (arrow) setLabel(arrow, t('frame.velocity', { ...scene.sources[id.index] }));
      frame.classList.toggle('selected', isSameBox(id, selected));
    }
  }

  /**
   * Moves the frames to where the picture shows their boxes.
   * @param {import('#bindings/core').FullScene} scene the one that was last shown
   * @param {Box | undefined} draft the box that is being drawn
   */
  place(scene, draft) {
    const { element } = this.#editor;
    const { left, top } = element.canvas.getBoundingClientRect();
    const view = element.toWorld({ clientX: left, clientY: top });
    for (const { id, frame, arrow } of this.#items) {
      placeFrame(frame, scene[id.list][id.index], view);
      if (arrow) placeArrow(arrow, scene.sources[id.index], view);
    }
    this.#draft.hidden = !draft;
    if (draft) placeFrame(this.#draft, draft, view);
  }

  /** @param {BoxId | undefined} id */
  focus(id) {
    this.#items.find((item) => isSameBox(item.id, id))?.frame.focus({ preventScroll: true });
  }

  /** @param {BoxId} id */
  #build(id) {
    const focusable = { tabindex: 0, role: 'group' };
    const corners = CORNERS.map(([right, bottom]) =>
      make('i', { style: `left:${100 * right}%;top:${100 * bottom}%` }),
    );
    const attributes = { class: 'frame', 'data-list': id.list, 'aria-describedby': 'frame-keys' };
    const frame = make('div', { ...attributes, ...focusable }, ...corners);
    const arrow = id.list === 'sources' ? make('div', { class: 'arrow', ...focusable }) : undefined;
    if (arrow) frame.append(arrow);
    frame.addEventListener('focus', () => this.#listeners.onFocus(id));
    frame.addEventListener('keydown', (event) => {
      this.#listeners.onKey(event, id, event.target === arrow);
    });
    return { id, frame, arrow };
  }
}
