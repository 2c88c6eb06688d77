// The player's folder as the game sees it, in memory. Names are paths within it.

/** @typedef {import("./database.js").Stored} Stored */

const top = "/player";

export class PlayerFolder {
    #fs;
    /** @type {Map<string, string>} How each file stood when it was last looked at. */
    #stamps = new Map();
    #writing = false;

    /** @param {import("./core.js").FileSystem} fs */
    constructor(fs) {
        this.#fs = fs;
        fs.mkdirTree(top);
    }

    /** @param {() => void} changed Called whenever the game writes, moves or removes a file. */
    watch(changed) {
        for (const name of /** @type {const} */ (["write", "rename", "unlink"])) {
            const plain = this.#fs[name];
            this.#fs[name] = (...given) => {
                if (!this.#writing) changed();
                return plain(...given);
            };
        }
    }

    /** The files that the game has made, changed or removed since the last call. */
    takeChanges() {
        const before = this.#stamps;
        this.#stamps = new Map(this.names().map((name) => [name, this.#stampOf(name)]));
        const names = new Set([...before.keys(), ...this.#stamps.keys()]);
        return [...names].filter((name) => before.get(name) !== this.#stamps.get(name));
    }

    names() {
        return this.#list("");
    }

    /** @param {string} name */
    has(name) {
        return this.#fs.analyzePath(`${top}/${name}`).exists;
    }

    /**
     * @param {string} name
     * @returns {Stored | undefined}
     */
    read(name) {
        const path = `${top}/${name}`;
        if (!this.has(name)) return undefined;
        return { bytes: this.#fs.readFile(path), modified: this.#fs.stat(path).mtime.getTime() };
    }

    /**
     * Writes the file, or removes it. That does not count as a change by the game.
     * @param {string} name
     * @param {Stored | undefined} file
     */
    put(name, file) {
        const path = `${top}/${name}`;
        this.#writing = true;
        try {
            if (this.has(name)) this.#fs.unlink(path);
            this.#stamps.delete(name);
            if (!file) return;
            this.#fs.mkdirTree(path.slice(0, path.lastIndexOf("/")));
            this.#fs.writeFile(path, file.bytes);
            this.#fs.utime(path, file.modified, file.modified);
            this.#stamps.set(name, this.#stampOf(name));
        } finally {
            this.#writing = false;
        }
    }

    /** @param {string} name */
    #stampOf(name) {
        const { ino, size, mtime } = this.#fs.stat(`${top}/${name}`);
        return `${ino} ${size} ${mtime.getTime()}`;
    }

    /**
     * It leaves out hidden files, and the copies of links and picked files, which last only for the visit.
     * @param {string} folder
     * @returns {string[]}
     */
    #list(folder) {
        return this.#fs.readdir(`${top}/${folder}`).flatMap((entry) => {
            const name = folder + entry;
            if (entry.startsWith(".") || name === "opened") return [];
            return this.#fs.isDir(this.#fs.stat(`${top}/${name}`).mode) ? this.#list(`${name}/`) : [name];
        });
    }
}
