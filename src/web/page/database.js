// The browser's store of the player's files: one IndexedDB record for each, by its path.

/** @typedef {{bytes: Uint8Array, modified: number}} Stored */

const storeName = "files";

/**
 * @template Result
 * @param {IDBRequest<Result>} request
 * @returns {Promise<Result>}
 */
export function answerTo(request) {
    return new Promise((resolve, reject) => {
        request.onsuccess = () => resolve(request.result);
        request.onerror = () => reject(request.error);
    });
}

export async function openDatabase() {
    const request = indexedDB.open("coin-coop", 1);
    request.onupgradeneeded = () => request.result.createObjectStore(storeName);
    return answerTo(request);
}

/**
 * A connection can close under a living tab, and not every browser says so.
 * @param {IDBDatabase} database
 */
export function isOpen(database) {
    try {
        database.transaction(storeName);
        return true;
    } catch {
        return false;
    }
}

/**
 * Every file, by its key.
 * @param {IDBDatabase} database
 */
export async function readAll(database) {
    const store = database.transaction(storeName).objectStore(storeName);
    const [keys, files] = await Promise.all([answerTo(store.getAllKeys()), answerTo(store.getAll())]);
    return new Map(keys.map((key, n) => [String(key), /** @type {Stored} */ (files[n])]));
}

/**
 * Does `work` with every other tab kept out, and ends once it is stored. If any of it fails, none of it is stored.
 * @template Result
 * @param {IDBDatabase} database
 * @param {(store: IDBObjectStore) => Promise<Result>} work It may wait for nothing but the store.
 */
export async function transact(database, work) {
    const transaction = database.transaction(storeName, "readwrite");
    const stored = new Promise((resolve, reject) => {
        transaction.oncomplete = resolve;
        transaction.onabort = () => reject(transaction.error);
    });
    const [result] = await Promise.all([work(transaction.objectStore(storeName)), stored]);
    return result;
}
