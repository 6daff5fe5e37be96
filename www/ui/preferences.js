// The reader's choices. Where storage is blocked, a choice lasts until the page is left.

/** @typedef {'localStorage' | 'sessionStorage'} Store */

/** @param {string} name @param {Store} [store] */
export function recall(name, store = 'localStorage') {
  try {
    return window[store].getItem(`garapon.${name}`);
  } catch {
    return null;
  }
}

/** Says whether it was kept. @param {string} name @param {string} value @param {Store} [store] */
export function remember(name, value, store = 'localStorage') {
  try {
    window[store].setItem(`garapon.${name}`, value);
    return true;
  } catch {
    return false;
  }
}
