// Keeps the player's folder and the browser's store alike, with any number of tabs.
//
// The game writes to memory, as it would to a disk. Each changed file is then compared with the store's copy and with
// the version that both came from, so a tab never writes over what it has not seen.
import { answerTo, isOpen, openDatabase, readAll, transact } from "./database.js";
import { PlayerFolder } from "./player_folder.js";
import { filesToTake, isWork, keyOf, leaveNotes, notesLeft, openTabs } from "./tab_work.js";

/** @typedef {import("./database.js").Stored} Stored */

/**
 * @param {Stored | undefined} one
 * @param {Stored | undefined} other
 */
function same(one, other) {
    return one && other ? indexedDB.cmp(one.bytes, other.bytes) === 0 : one === other;
}

/** @param {unknown} error */
const meansFull = (error) => error instanceof Error && error.name === "QuotaExceededError";

/** What has failed is tried again after the first of these, and then after twice as long each time. */
const [soonestRetryMilliseconds, latestRetryMilliseconds] = [1000, 16_000];

export class Storage {
    /** Another tab's file has come in. */
    onArrival = () => {};
    /** @type {(name: string) => void} Two tabs saved different files under one name. This is the other tab's. */
    onKeptBoth = () => {};
    /** `storing` or `trouble` may have changed. */
    onChange = () => {};
    /** Something that the player made has been stored. */
    onSave = () => {};

    #core;
    #folder;
    /** @type {IDBDatabase | undefined} */
    #database;
    /** @type {Map<string, Stored | undefined>} The store's version of each file, as this tab last saw it. */
    #base = new Map();
    /** @type {Set<string>} Files that may differ from the store's, though the game has not changed them. */
    #toCompare = new Set();
    /** @type {Map<string, unknown>} The files that could not be stored, and why. */
    #failed = new Map();
    /** @type {Set<string>} Removals that wait until nothing has failed. */
    #held = new Set();
    #otherTabs = new BroadcastChannel("coin-coop files");
    #queue = Promise.resolve();
    #pending = 0;
    #willLook = false;
    #hasLeftNotes = false;
    #retryTimer = 0;
    #retryMilliseconds = soonestRetryMilliseconds;

    /** @param {import("./core.js").Core} core */
    constructor(core) {
        this.#core = core;
        this.#folder = new PlayerFolder(core.FS);
    }

    /** @returns {import("./core.js").Storing} */
    get storing() {
        return this.#pending > 0 ? "pending" : this.#failed.size > 0 ? "failed" : "done";
    }

    /** The page's word for why files cannot be stored, if so. */
    get trouble() {
        if ([...this.#failed.values()].some(meansFull)) return "storageFull";
        return this.#failed.size > 0 || !this.#database ? "storageRefused" : undefined;
    }

    /** Fills the folder. Call it before the game starts. */
    async load() {
        this.#otherTabs.onmessage = ({ data }) => {
            this.#toCompare.add(String(data));
            this.#lookSoon();
        };
        await this.#enqueue(async () => {
            const open = await openTabs();
            const taken = await this.#takeStored(open).catch(console.warn);
            for (const notes of notesLeft(open)) await this.#takeNotes(notes, taken ?? new Map());
        });
        this.#folder.watch(() => this.#lookSoon());
    }

    /** The tab may be about to go. Returns whether all that the game has written is safe if it does. */
    leave() {
        if (this.storing === "done") return true;
        const isAllNoted = this.#noteUnstored();
        this.#retry();
        return isAllNoted && this.#failed.size === 0;
    }

    /** @param {() => Promise<unknown>} job */
    #enqueue(job) {
        this.#queue = this.#queue.then(job).then(() => {}, console.error);
        return this.#queue;
    }

    async #lookSoon() {
        if (this.#willLook) return;
        this.#willLook = true;
        this.#pending++;
        await this.#enqueue(() => this.#saveChanges());
        this.#pending--;
        this.onChange();
    }

    async #retry() {
        await this.#enqueue(() => this.#saveChanges());
        this.onChange();
    }

    /** Opens the store, and returns all that is in it. */
    async #connect() {
        this.#database?.close();
        this.#database = undefined;
        const database = await openDatabase();
        database.onclose = database.onversionchange = () => {
            database.close();
            this.#lookSoon();
        };
        const stored = await readAll(database);
        this.#database = database;
        return stored;
    }

    /** The store may have been emptied meanwhile, so nothing that it lacks or has in another form counts as an edit. */
    async #reconnect() {
        for (const name of this.#folder.names()) this.#toCompare.add(name);
        // Whatever closed the last connection may take the next one with it.
        const stored = await this.#connect().catch(() => this.#connect());
        for (const [name, file] of this.#base) if (!same(file, stored.get(keyOf(name)))) this.#base.delete(name);
        for (const key of stored.keys()) if (!isWork(key)) this.#toCompare.add(key);
    }

    /**
     * Returns the key that each file came from.
     * @param {Set<string | undefined>} open
     */
    async #takeStored(open) {
        const stored = await this.#connect();
        const taken = filesToTake([...stored.keys()], open);
        for (const [name, key] of taken) {
            this.#folder.put(name, stored.get(key));
            this.#base.set(name, stored.get(key));
        }
        const work = [...taken].filter(([name]) => isWork(name));
        // A store that is too full for this can still be read.
        await this.#transact(async (store) => {
            for (const [name, key] of work) {
                store.put(stored.get(key), keyOf(name));
                store.delete(key);
            }
        }).catch(console.warn);
        return taken;
    }

    /**
     * Goes on from where a closed tab stopped. A note that would cover other unstored work waits for another visit.
     * @param {ReturnType<typeof notesLeft>[number]} notes
     * @param {Map<string, string>} taken
     */
    async #takeNotes(notes, taken) {
        for (const { name, key, base, mine, discard } of notes) {
            if (this.#failed.has(name) || (taken.get(name) ?? key) !== key) continue;
            taken.set(name, key);
            this.#folder.put(name, mine);
            if (!isWork(name)) this.#base.set(name, base);
            this.#toCompare.add(name);
            discard();
        }
        this.#noteUnstored();
        await this.#saveChanges();
    }

    /** Returns whether the notes fitted. */
    #noteUnstored() {
        const notes = [...new Set([...this.#folder.names(), ...this.#base.keys()])]
            .map((name) => ({ name, key: keyOf(name), base: this.#base.get(name), mine: this.#folder.read(name) }))
            .filter(({ base, mine }) => !same(base, mine));
        this.#hasLeftNotes = notes.length > 0;
        return leaveNotes(notes);
    }

    async #saveChanges() {
        clearTimeout(this.#retryTimer);
        if (!this.#database || !isOpen(this.#database)) await this.#reconnect().catch(console.warn);
        this.#willLook = false;
        const made = this.#folder.takeChanges();
        const changed = [...new Set([...made, ...this.#toCompare])];
        this.#toCompare.clear();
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

        if (this.#hasLeftNotes) this.#noteUnstored();
        if (this.trouble) return this.#retryLater();
        this.#retryMilliseconds = soonestRetryMilliseconds;
        if (made.some((name) => !isWork(name))) this.onSave();
    }

    #retryLater() {
        // Any other failure may be the connection's own, so the next try makes a new one.
        if (![...this.#failed.values()].every(meansFull)) this.#database?.close();
        this.#retryTimer = window.setTimeout(() => this.#retry(), this.#retryMilliseconds);
        this.#retryMilliseconds = Math.min(2 * this.#retryMilliseconds, latestRetryMilliseconds);
    }

    /**
     * @template Result
     * @param {(store: IDBObjectStore) => Promise<Result>} work
     */
    async #transact(work) {
        if (!this.#database) throw new Error("there is no store");
        return transact(this.#database, work);
    }

    /**
     * Each file has a transaction of its own, so one that does not fit holds up no other.
     * @param {string} name
     */
    async #sync(name) {
        this.#held.delete(name);
        try {
            const stored = await this.#transact((store) => this.#reconcile(store, name));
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
