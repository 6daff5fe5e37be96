// Making, finding and changing nodes. A string only ever becomes text, and no markup is parsed,
// which a host that demands Trusted Types would refuse.

/**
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
 * @template {HTMLElement} [T=HTMLElement]
 * @param {string} id of a node that the page is known to have
 * @param {new () => T} [_type] for the type checker
 */
export const byId = (id, _type) => /** @type {T} */ (document.getElementById(id));

/**
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {ParentNode} root which is known to have it
 * @param {Tag} tag
 * @param {string} [selector] the rest, such as `.primary`
 */
export const find = (root, tag, selector = '') =>
  /** @type {HTMLElementTagNameMap[Tag]} */ (root.querySelector(tag + selector));

/** @type {(button: Element, pressed: boolean) => void} */
export const setPressed = (button, pressed) => button.setAttribute('aria-pressed', String(pressed));

/** `disabled` would take the focus away from a keyboard's user. @type {(button: Element, idle: boolean) => void} */
export const setIdle = (button, idle) => button.setAttribute('aria-disabled', String(idle));

/** A control gets it as a tooltip too. @type {(node: Element, label: string) => void} */
export function setLabel(node, label) {
  node.setAttribute('aria-label', label);
  if (node.matches('button, a')) node.setAttribute('title', label);
}

/** @type {(node: Node, text: string) => void} */
export function say(node, text) {
  // Writing the same words again would have a screen reader repeat them.
  if (node.textContent !== text) node.textContent = text;
}

/** @type {(target: EventTarget, type: string, detail?: unknown) => void} */
export const emit = (target, type, detail) =>
  target.dispatchEvent(new CustomEvent(type, { detail }));

export const prefersCalm = () => matchMedia('(prefers-reduced-motion: reduce)').matches;
