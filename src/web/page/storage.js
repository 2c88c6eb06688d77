// Keeps the player's folder and the browser's store alike, with any number of tabs.
//
// The game writes to memory, as it would to a disk. Each changed file is then compared with the store's copy and with
// the version that both came from, so a tab never writes over what it has not seen.
import { answerTo, openDatabase, transact } from "./database.js";
import { PlayerFolder } from "./player_folder.js";
import { filesToTake, isWork, keyOf, openTabs } from "./tab_work.js";

/** @typedef {import("./database.js").Stored} Stored */

/**
 * @param {Stored | undefined} one
 * @param {Stored | undefined} other
 */
function same(one, other) {
    return one && other ? indexedDB.cmp(one.bytes, other.bytes) === 0 : one === other;
}

export class Storage {
    /** Another tab's file has come in. */
    onArrival = () => {};
    /** @type {(name: string) => void} Two tabs saved different files under one name. This is the other tab's. */
    onKeptBoth = () => {};
    /** @type {(trouble: "storageFull" | "storageRefused" | undefined) => void} */
    onTrouble = () => {};

    #core;
    #folder;
    /** @type {IDBDatabase | undefined} */
    #database;
    /** @type {Map<string, Stored | undefined>} The store's version of each file, as this tab last saw it. */
    #base = new Map();
    /** @type {Map<string, unknown>} The files that could not be stored, and why. */
    #failed = new Map();
    /** @type {Set<string>} Removals that wait until nothing has failed. */
    #held = new Set();
    #otherTabs = new BroadcastChannel("coin-coop files");
    #queue = Promise.resolve();
    #jobs = 0;
    #willLook = false;

    /** @param {import("./core.js").Core} core */
    constructor(core) {
        this.#core = core;
        this.#folder = new PlayerFolder(core.FS);
    }

    /** Whether closing the tab now would lose something. */
    get isBehind() {
        return this.#jobs > 0 || this.#failed.size > 0;
    }

    /** Fills the folder. Call it before the game starts. Returns whether there is a store to save in. */
    async load() {
        this.#otherTabs.onmessage = ({ data }) => this.#enqueue(() => this.#sync(String(data)));
        await this.#enqueue(() => this.#takeStored().catch(console.warn));
        this.#folder.watch(() => {
            if (this.#willLook) return;
            this.#willLook = true;
            this.#enqueue(() => this.#saveChanges());
        });
        return this.#database !== undefined;
    }

    /** @param {() => Promise<unknown>} job */
    #enqueue(job) {
        this.#jobs++;
        this.#queue = this.#queue
            .then(job)
            .catch(console.error)
            .then(() => void this.#jobs--);
        return this.#queue;
    }

    async #takeStored() {
        const [database, open] = await Promise.all([openDatabase(), openTabs()]);
        this.#database = database;
        const moves = await transact(database, async (store) => {
            const [keys, files] = await Promise.all([answerTo(store.getAllKeys()), answerTo(store.getAll())]);
            const byKey = new Map(keys.map((key, n) => [String(key), /** @type {Stored} */ (files[n])]));
            const taken = [...filesToTake([...byKey.keys()], open)];
            for (const [name, key] of taken) {
                this.#folder.put(name, byKey.get(key));
                this.#base.set(name, byKey.get(key));
            }
            return taken.filter(([name]) => isWork(name));
        });
        // Apart from the reading, so that a full store cannot stop that.
        await transact(database, async (store) => {
            for (const [name, key] of moves) {
                store.put(this.#base.get(name), keyOf(name));
                store.delete(key);
            }
        });
    }

    async #saveChanges() {
        this.#willLook = false;
        const changed = this.#folder.takeChanges();
        if (changed.length === 0) return;
        const earlier = [...this.#failed.keys()].filter((name) => !changed.includes(name));
        const written = changed.filter((name) => this.#folder.has(name));
        for (const name of written) await this.#sync(name);
        // A file that went as another came was renamed or saved. Its old copy must stay until the new one is safe.
        const mayRemove = !written.some((name) => this.#failed.has(name));
        for (const name of changed.filter((each) => !written.includes(each))) {
            if (mayRemove) await this.#sync(name);
            else this.#held.add(name);
        }
        for (const name of earlier) await this.#sync(name);
        if (this.#failed.size === 0) for (const name of [...this.#held]) await this.#sync(name);

        const full = [...this.#failed.values()].some(
            (why) => why instanceof Error && why.name === "QuotaExceededError",
        );
        this.onTrouble(full ? "storageFull" : this.#failed.size > 0 || !this.#database ? "storageRefused" : undefined);
    }

    /**
     * Each file has a transaction of its own, so one that does not fit holds up no other.
     * @param {string} name
     */
    async #sync(name) {
        this.#held.delete(name);
        try {
            if (!this.#database) throw new Error("there is no store");
            const stored = await transact(this.#database, (store) => this.#reconcile(store, name));
            for (const [each, file] of stored) {
                this.#base.set(each, file);
                if (!isWork(each)) this.#otherTabs.postMessage(each);
            }
            this.#failed.delete(name);
        } catch (error) {
            this.#failed.set(name, error);
        }
    }

    /**
     * Returns what it has put in the store.
     * @param {IDBObjectStore} store
     * @param {string} name
     */
    async #reconcile(store, name) {
        /** @type {[Stored | undefined, IDBValidKey[]]} */
        const [theirs, keys] = await Promise.all([answerTo(store.get(keyOf(name))), answerTo(store.getAllKeys())]);
        const [base, mine] = [this.#base.get(name), this.#folder.read(name)];
        /** @type {Map<string, Stored | undefined>} */
        const toStore = new Map();

        // A change outweighs a removal. Unsaved work is this tab's alone.
        let result = mine;
        if (!same(theirs, base) && !same(theirs, mine) && !isWork(name)) {
            if (!mine || same(mine, base)) result = theirs;
            else if (theirs) {
                const bytes = this.#core.merge(name, base?.bytes ?? new Uint8Array(), mine.bytes, theirs.bytes);
                if (bytes) result = { bytes, modified: Date.now() };
                else toStore.set(this.#keepBeside(name, theirs, keys), theirs);
            }
        }
        if (result !== mine) {
            this.#folder.put(name, result);
            this.onArrival();
        }
        if (!same(result, theirs)) toStore.set(name, result);
        // If the store now fails, the next try starts from what was read here. Not so if their file was to be moved.
        if (toStore.size === 0 || result !== mine) this.#base.set(name, theirs);
        for (const [each, file] of toStore) file ? store.put(file, keyOf(each)) : store.delete(keyOf(each));
        return toStore;
    }

    /**
     * Puts another tab's file under the first of name-2, name-3 and so on that is free, and returns that.
     * @param {string} name
     * @param {Stored} file
     * @param {IDBValidKey[]} keys
     */
    #keepBeside(name, file, keys) {
        for (let n = 2; ; n++) {
            const free = name.replace(/(\.[^./]*)?$/, `-${n}$1`);
            if (keys.includes(free) || (this.#folder.has(free) && !same(this.#folder.read(free), file))) continue;
            this.#folder.put(free, file);
            this.onKeptBoth(free);
            return free;
        }
    }
}
