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
