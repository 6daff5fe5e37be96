// Stores the reader's choices. Where storage is blocked, a choice lasts until the page is left.

/** @typedef {'localStorage' | 'sessionStorage'} Store */

/**
 * Returns a stored value, or `null` if there is none or storage is blocked.
 * @param {string} name
 * @param {Store} [store]
 */
export function loadPreference(name, store = 'localStorage') {
  try {
    return window[store].getItem(`garapon.${name}`);
  } catch {
    return null;
  }
}

/**
 * Stores a value.
 * @param {string} name
 * @param {string} value
 * @param {Store} [store]
 * @returns {boolean} false if storage is blocked or full
 */
export function savePreference(name, value, store = 'localStorage') {
  try {
    window[store].setItem(`garapon.${name}`, value);
    return true;
  } catch {
    return false;
  }
}
