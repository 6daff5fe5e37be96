// Stores the page's state in IndexedDB. Unlike localStorage, its transactions exclude those of
// other tabs and can wait for the disk. The draw needs no other locking or crash safety.
import { PageError } from './strings.js';

const DATABASE_NAME = 'garapon-draw';
const DATABASE_VERSION = 1;
const STORE_NAME = 'state';

/** @returns {Promise<IDBDatabase>} */
function openDatabase() {
  return new Promise((resolve, reject) => {
    const request = indexedDB.open(DATABASE_NAME, DATABASE_VERSION);
    request.onupgradeneeded = () => request.result.createObjectStore(STORE_NAME);
    request.onsuccess = () => resolve(request.result);
    request.onerror = () => reject(request.error);
  });
}

/**
 * Runs the transaction for `updateStored`, and rejects with whatever error it meets.
 * @template T
 * @param {IDBDatabase} database
 * @param {string} key
 * @param {(stored: T | undefined) => T | undefined} change
 * @returns {Promise<T | undefined>}
 */
function runUpdate(database, key, change) {
  const transaction = database.transaction(STORE_NAME, 'readwrite', { durability: 'strict' });
  return new Promise((resolve, reject) => {
    const store = transaction.objectStore(STORE_NAME);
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
}

/**
 * Reads a value and replaces it in one transaction, and resolves once that is on disk.
 * @template T
 * @param {string} key
 * @param {(stored: T | undefined) => T | undefined} change returns the new value, or `undefined` to
 *   leave the stored one as it is
 * @returns {Promise<T | undefined>} the value that is stored afterwards
 */
export async function updateStored(key, change) {
  let database;
  try {
    // Each call connects afresh, since a connection dies when the browser clears the site's data or
    // sleeps.
    database = await openDatabase();
    return await runUpdate(database, key, change);
  } catch (error) {
    // Once the database is open, storage fails only with a `DOMException` or with no error at all.
    const isUnrelatedToStorage = database && error && !(error instanceof DOMException);
    if (isUnrelatedToStorage) throw error;
    const isFull = /** @type {Error | null} */ (error)?.name === 'QuotaExceededError';
    throw new PageError(isFull ? 'storageFull' : 'storageBlocked');
  } finally {
    database?.close();
  }
}

/**
 * @template T
 * @param {string} key
 * @returns {Promise<T | undefined>}
 */
export function readStored(key) {
  return updateStored(key, () => undefined);
}

/**
 * @param {string} key
 * @param {unknown} value
 */
export function writeStored(key, value) {
  return updateStored(key, () => value);
}

/** Returns a random id for one write, which lets a tab notice the writes of other tabs. */
export function newRevision() {
  return crypto.getRandomValues(new Uint32Array(4)).join('-');
}
