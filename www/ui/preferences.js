// The reader's choices. Where storage is blocked, a choice lasts until the page is left.

/** @param {string} name */
export function recall(name) {
  try {
    return localStorage.getItem(`garapon.${name}`);
  } catch {
    return null;
  }
}

/** Says whether it was kept. @type {(name: string, value: string) => boolean} */
export function remember(name, value) {
  try {
    localStorage.setItem(`garapon.${name}`, value);
    return true;
  } catch {
    return false;
  }
}
