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

// Whether the browser will keep what is stored. Most may delete it unasked, and the player should hear of that once.

const toldItem = "coin-coop told of keeping";

/** Only a page of the same site may read the address of the one that frames it. */
function isInAnotherSite() {
    try {
        return window.top?.location.origin !== location.origin;
    } catch {
        return true;
    }
}

/** Asks for lasting storage. Returns the page's word for why there is none, if so. */
async function doubt() {
    const lasting = await navigator.storage?.persist?.().catch(() => false);
    if (isInAnotherSite()) return "keptInFrame";
    // Only Safari has this field. It is true on the Home Screen, where a site's storage does not expire.
    if ("standalone" in navigator) return navigator.standalone ? undefined : "keptForAWeek";
    return lasting ? undefined : "keptWhileRoom";
}

/** Call it at a visit's first save. Returns the page's word for a doubt that the player has not been told of. */
export async function askToKeep() {
    const word = await doubt();
    try {
        if (word === undefined || localStorage.getItem(toldItem) === word) return undefined;
        localStorage.setItem(toldItem, word);
    } catch (error) {
        console.warn(error);
    }
    return word;
}
