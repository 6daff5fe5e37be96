// A property for each attribute. Frameworks set the property where there is one, and the attribute
// while the script has yet to load, so both must mean the same.

/** Vue writes `:controls="false"` as the text "false". @param {unknown} value */
const isOn = (value) => value === '' || (!!value && value !== 'false');

/** @type {(otherwise: number | null) => (text: string | null) => number | null} */
const number = (otherwise) => (text) => {
  const value = Number.parseFloat(text ?? '');
  return Number.isNaN(value) ? otherwise : value;
};

/** @param {string | null} value */
const text = (value) => value ?? '';

/** How each is read from its attribute. `scene` and `lang` have accessors of their own. */
const READERS = {
  ...{ preset: text, label: text, theme: text, fit: text, overlays: text, pointer: text },
  avoid: text,
  ...{ controls: isOn, paused: isOn, bare: isOn, shy: isOn },
  ...{ selected: number(null), speed: number(1) },
};

export const ATTRIBUTES = [...Object.keys(READERS), 'scene', 'lang'];

/** @type {(element: Element, name: string, value: unknown) => void} */
export function reflect(element, name, value) {
  if (value === undefined || value === null || value === false) element.removeAttribute(name);
  else element.setAttribute(name, value === true ? '' : String(value));
}

/** @param {HTMLElement} prototype */
export function defineProperties(prototype) {
  for (const [name, read] of Object.entries(READERS)) {
    Object.defineProperty(prototype, name, {
      configurable: true,
      get() {
        return read(this.getAttribute(name));
      },
      set(value) {
        reflect(this, name, read === isOn ? isOn(value) : value);
      },
    });
  }
}

/** What was set before the script loaded hides the accessor. @param {HTMLElement} element */
export function adoptEarlyProperties(element) {
  for (const name of [...ATTRIBUTES, 'engine'].filter((name) => Object.hasOwn(element, name))) {
    const value = Reflect.get(element, name);
    Reflect.deleteProperty(element, name);
    Reflect.set(element, name, value);
  }
}
