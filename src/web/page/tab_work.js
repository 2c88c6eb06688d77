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
