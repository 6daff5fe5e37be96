// Properties that reflect attributes. A framework sets the property where there is one, and the
// attribute while the script has yet to load, so both must mean the same.

/** @typedef {string | boolean | number | null} PropertyValue */

/**
 * Returns whether a boolean attribute or property is on. The text "false" counts as off, because
 * that is what Vue writes for `:controls="false"`.
 * @param {unknown} value
 */
function isOn(value) {
  return value === '' || (!!value && value !== 'false');
}

/**
 * Converts an attribute's text to the type of its default value.
 * @param {string | null} text `null` if the attribute is absent
 * @param {PropertyValue} defaultValue
 * @returns {PropertyValue}
 */
function parseAttribute(text, defaultValue) {
  if (text === null) return defaultValue;
  if (typeof defaultValue === 'string') return text;
  if (typeof defaultValue === 'boolean') return isOn(text);
  const number = Number.parseFloat(text);
  return Number.isNaN(number) ? defaultValue : number;
}

/**
 * Writes a property's value to its attribute, or removes the attribute if there is no value.
 * @param {Element} element
 * @param {string} name
 * @param {unknown} value
 */
export function reflect(element, name, value) {
  if (value === undefined || value === null || value === false) element.removeAttribute(name);
  else element.setAttribute(name, value === true ? '' : String(value));
}

/**
 * Defines a property that reads and writes each attribute.
 * @param {HTMLElement} prototype
 * @param {Record<string, PropertyValue>} defaults each attribute's value while it is absent
 */
export function defineReflectedProperties(prototype, defaults) {
  for (const [name, defaultValue] of Object.entries(defaults)) {
    Object.defineProperty(prototype, name, {
      configurable: true,
      get() {
        return parseAttribute(this.getAttribute(name), defaultValue);
      },
      set(value) {
        reflect(this, name, typeof defaultValue === 'boolean' ? isOn(value) : value);
      },
    });
  }
}

/**
 * Passes properties that were set before the script loaded through their setters. Until then they
 * are the element's own properties, which hide the accessors on its prototype.
 * @param {HTMLElement} element
 * @param {string[]} names
 */
export function upgradeProperties(element, names) {
  for (const name of names) {
    if (!Object.hasOwn(element, name)) continue;
    const value = Reflect.get(element, name);
    Reflect.deleteProperty(element, name);
    Reflect.set(element, name, value);
  }
}
