// Helpers that make, find and change DOM nodes. A string only ever becomes text. No markup is
// parsed, because a host page that demands Trusted Types would refuse it.

/**
 * Creates an element.
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {Record<string, string | number>} [attributes]
 * @param {(Node | string)[]} children
 */
export function make(tag, attributes = {}, ...children) {
  const node = document.createElement(tag);
  for (const [name, value] of Object.entries(attributes)) node.setAttribute(name, String(value));
  node.append(...children);
  return node;
}

/**
 * Returns an element that the page is known to have.
 * @template {HTMLElement} [T=HTMLElement]
 * @param {string} id
 * @param {new () => T} [_type] the element's class, which only the type checker uses
 */
export function byId(id, _type) {
  return /** @type {T} */ (document.getElementById(id));
}

/**
 * Returns an element that `root` is known to contain.
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {ParentNode} root
 * @param {Tag} tag
 * @param {string} [selector] what follows the tag in the selector, such as `.primary`
 */
export function find(root, tag, selector = '') {
  return /** @type {HTMLElementTagNameMap[Tag]} */ (root.querySelector(tag + selector));
}

/**
 * @param {Element} button
 * @param {boolean} isPressed
 */
export function setPressed(button, isPressed) {
  button.setAttribute('aria-pressed', String(isPressed));
}

/**
 * Marks a button as disabled. Unlike the `disabled` attribute, this lets it keep the focus.
 * @param {Element} button
 * @param {boolean} isDisabled
 */
export function setAriaDisabled(button, isDisabled) {
  button.setAttribute('aria-disabled', String(isDisabled));
}

/**
 * Sets an element's accessible name. A button or a link also gets it as a tooltip.
 * @param {Element} node
 * @param {string} label
 */
export function setLabel(node, label) {
  node.setAttribute('aria-label', label);
  if (node.matches('button, a')) node.setAttribute('title', label);
}

/**
 * Sets a node's text, unless it is unchanged, in which case a screen reader would repeat it.
 * @param {Node} node
 * @param {string} text
 */
export function setText(node, text) {
  if (node.textContent !== text) node.textContent = text;
}

/**
 * Dispatches a `CustomEvent`.
 * @param {EventTarget} target
 * @param {string} type
 * @param {unknown} [detail]
 */
export function emit(target, type, detail) {
  target.dispatchEvent(new CustomEvent(type, { detail }));
}

/** Returns whether the reader prefers reduced motion. */
export function prefersReducedMotion() {
  return matchMedia('(prefers-reduced-motion: reduce)').matches;
}
