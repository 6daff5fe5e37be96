// IndexedDB. Unlike localStorage, its transactions exclude those of other tabs, and can wait for
// the disk: that is all the locking and crash safety that the draw needs.
import { Refusal } from './strings.js';

const DATABASE = 'garapon-draw';
const STORE = 'state';

/** @returns {Promise<IDBDatabase>} */
function open() {
  return new Promise((resolve, reject) => {
    const request = indexedDB.open(DATABASE, 1);
    request.onupgradeneeded = () => request.result.createObjectStore(STORE);
    request.onsuccess = () => resolve(request.result);
    request.onerror = () => reject(request.error);
  });
}

/**
 * Reads a value and replaces it in one transaction, and resolves once that is on disk.
 * @template T
 * @param {string} key
 * @param {(stored: T | undefined) => T | undefined} change gives nothing to leave it as it is
 * @returns {Promise<T | undefined>} what is stored afterwards
 */
export async function update(key, change) {
  let database;
  try {
    // A connection that is kept dies when the browser clears the site's data or sleeps.
    database = await open();
    const transaction = database.transaction(STORE, 'readwrite', { durability: 'strict' });
    return await new Promise((resolve, reject) => {
      const store = transaction.objectStore(STORE);
      const request = store.get(key);
      request.onsuccess = () => {
        try {
          const changed = change(request.result);
          if (changed !== undefined) store.put(changed, key);
          transaction.oncomplete = () => resolve(changed ?? request.result);
        } catch (error) {
          reject(error);
        }
      };
      transaction.onabort = () => reject(transaction.error);
    });
  } catch (error) {
    if (database && error && !(error instanceof DOMException)) throw error;
    const isFull = Object(error).name === 'QuotaExceededError';
    throw new Refusal(isFull ? 'storageFull' : 'storageBlocked');
  } finally {
    database?.close();
  }
}

/**
 * @template T
 * @param {string} key
 * @returns {Promise<T | undefined>}
 */
export const load = (key) => update(key, () => undefined);

/** @param {string} key @param {unknown} value */
export const store = (key, value) => update(key, () => value);

/** Marks one write, so that a tab can tell that another has written since it looked. */
export const newRevision = () => crypto.getRandomValues(new Uint32Array(4)).join('-');
