// The editor's unsaved work belongs to one tab until that tab has gone. On a desktop a file lock says so. Here each
// tab holds a Web Lock, and stores recovery/NAME as recovery/TAB/NAME.

export const tab = crypto.getRandomValues(new Uint32Array(2)).join("-");
const lockPrefix = "coin-coop tab ";
const folder = "recovery/";

/** @param {string} name */
export const isWork = (name) => name.startsWith(folder);

/** @param {string} name A file's path in the player's folder. */
export const keyOf = (name) => (isWork(name) ? `${folder}${tab}/${name.slice(folder.length)}` : name);

/** Marks this tab as open for as long as it is, and returns the tabs that are. */
export async function openTabs() {
    // Browsers offer locks to https and localhost alone. Without them, unsaved work is offered in any new tab.
    navigator.locks?.request(lockPrefix + tab, () => new Promise(() => {})).catch(console.warn);
    const locks = await navigator.locks?.query().catch(() => undefined);
    return new Set(locks?.held?.map((lock) => lock.name?.replace(lockPrefix, "")));
}

/**
 * Which of the stored files this tab starts with, as a map from each one's name to its key. If two closed tabs left work
 * on one level, the second waits for another visit.
 * @param {string[]} keys
 * @param {Set<string | undefined>} open
 */
export function filesToTake(keys, open) {
    /** @type {Map<string, string>} */
    const taken = new Map();
    for (const key of keys) {
        const [, owner, file] = key.split("/");
        const name = isWork(key) ? folder + file : key;
        if (!(isWork(key) && open.has(owner)) && !taken.has(name)) taken.set(name, key);
    }
    return taken;
}

// A tab that is closing gets no answer from IndexedDB, but localStorage takes a write at once. So the tab leaves a note
// there for each file that is not stored yet, and the next visit stores them.

/** @typedef {import("./database.js").Stored} Stored */
/** @typedef {{name: string, key: string, base: Stored | undefined, mine: Stored | undefined}} Note */

const prefix = "coin-coop unstored ";

/** @type {(field: string, value: unknown) => unknown} */
const bytesAsText = (_, value) =>
    value instanceof Uint8Array ? Array.from(value, (byte) => String.fromCharCode(byte)).join("") : value;
/** @type {(field: string, value: string) => unknown} */
const textAsBytes = (field, value) =>
    field === "bytes" ? Uint8Array.from(value, (letter) => letter.charCodeAt(0)) : value;

/** A browser that refuses storage refuses even to list it. */
function noteItems() {
    try {
        return Object.keys(localStorage).filter((item) => item.startsWith(prefix));
    } catch {
        return [];
    }
}

/**
 * Puts these in place of this tab's earlier notes. Returns whether they all fitted.
 * @param {Note[]} notes
 */
export function leaveNotes(notes) {
    const own = `${prefix}${tab} `;
    for (const item of noteItems()) if (item.startsWith(own)) localStorage.removeItem(item);
    /** @param {Note} note */
    function isLeft(note) {
        try {
            localStorage.setItem(own + note.name, JSON.stringify(note, bytesAsText));
            return true;
        } catch {
            return false;
        }
    }
    const [written, removed] = [notes.filter((note) => note.mine), notes.filter((note) => !note.mine)];
    // A file that went may have been renamed, so it goes only if all that came is safe.
    return written.map(isLeft).every(Boolean) && removed.every(isLeft);
}

/**
 * The notes of the tabs that have closed, a list for each tab.
 * @param {Set<string | undefined>} open
 */
export function notesLeft(open) {
    /** @type {Map<string, (Note & {discard: () => void})[]>} */
    const byTab = new Map();
    for (const item of noteItems()) {
        const [owner] = item.slice(prefix.length).split(" ");
        if (open.has(owner)) continue;
        try {
            const note = JSON.parse(localStorage.getItem(item) ?? "", textAsBytes);
            byTab.set(owner, [...(byTab.get(owner) ?? []), { ...note, discard: () => localStorage.removeItem(item) }]);
        } catch (error) {
            console.warn(item, error);
        }
    }
    return [...byTab.values()];
}
