/** Text by key, in IndexedDB: `whist.offline`'s `Shelf`. See docs/programmers/static-edition.md. */
import { Failure, storageAway, storageFull, storageRefused } from "./failure.js";

const STORE = "shelf";
const PAGE = 250;

/** @type {Promise<IDBDatabase> | null} */
let connection = null;

/** @param {unknown} error */
const isFull = (error) => error instanceof DOMException && error.name === "QuotaExceededError";

/** @returns {Promise<IDBDatabase>} */
const connect = () =>
  new Promise((resolve, reject) => {
    const opening = indexedDB.open("whist", 1);
    opening.onupgradeneeded = () => opening.result.createObjectStore(STORE);
    opening.onerror = () => reject(opening.error);
    opening.onsuccess = () => {
      opening.result.onversionchange = () => opening.result.close();
      resolve(opening.result);
    };
  }).catch((error) => {
    throw isFull(error) ? storageFull() : storageRefused();
  });

/**
 * Resolves once the transaction is on disk. A browser may drop the connection, as Safari does
 * while asleep, so a failure is followed by a new one.
 * @param {IDBTransactionMode} mode @param {(store: IDBObjectStore) => IDBRequest | void} work
 * @returns {Promise<{done: boolean, result?: any}>} Not `done` if a key that had to be new was not.
 */
async function transact(mode, work) {
  connection ??= connect();
  try {
    const database = await connection;
    return await new Promise((resolve, reject) => {
      const transaction = database.transaction(STORE, mode, { durability: "strict" });
      transaction.onabort = () =>
        transaction.error?.name === "ConstraintError"
          ? resolve({ done: false })
          : reject(transaction.error);
      const request = work(transaction.objectStore(STORE));
      transaction.oncomplete = () => resolve({ done: true, result: request?.result });
    });
  } catch (error) {
    connection?.then((database) => database.close()).catch(() => {});
    connection = null;
    if (error instanceof Failure) throw error;
    throw isFull(error) ? storageFull() : storageAway();
  }
}

/** @param {string} key @returns {Promise<string | null>} */
export const get = async (key) =>
  (await transact("readonly", (store) => store.get(key))).result ?? null;

/** @param {string} prefix @param {number} [most] @returns {Promise<string[]>} */
export async function under(prefix, start = "", most) {
  const keys = () => IDBKeyRange.bound(prefix + start, `${prefix}\uffff`);
  return (await transact("readonly", (store) => store.getAll(keys(), most))).result;
}

/**
 * Every row as it was at one moment, a few at a time and in order.
 * @param {(rows: [key: string, text: string][]) => void} onRows
 */
export const readAll = (onRows) =>
  transact("readonly", (store) => {
    /** @param {IDBKeyRange | null} range */
    function read(range) {
      const [keys, texts] = [store.getAllKeys(range, PAGE), store.getAll(range, PAGE)];
      texts.onsuccess = () => {
        onRows(keys.result.map((key, at) => [String(key), texts.result[at]]));
        if (keys.result.length === PAGE) read(IDBKeyRange.lowerBound(keys.result.at(-1), true));
      };
    }
    read(null);
  });

export const clear = () => transact("readwrite", (store) => store.clear());

/** Every tab, this one too, hears here which keys have changed. */
export const listen = () => new BroadcastChannel("whist.shelf");

/** @type {BroadcastChannel | undefined} */
let announcer;

/** All or nothing. @param {Record<string, string>} fresh @param {Record<string, string | null>} changed */
export async function write(fresh, changed) {
  const { done } = await transact("readwrite", (store) => {
    for (const [key, value] of Object.entries(fresh)) store.add(value, key);
    for (const [key, value] of Object.entries(changed)) {
      if (value === null) store.delete(key);
      else store.put(value, key);
    }
  });
  announcer ??= listen();
  if (done) announcer.postMessage(Object.keys(changed));
  return done;
}
