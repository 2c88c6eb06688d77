// The page round the game: its row of buttons, the text box, links, and the notices about storage.
import { askToKeep } from "./database.js";
import { element, stage } from "./elements.js";
import { Address, listenForFiles, pickFile } from "./files.js";
import { TextBox } from "./text_box.js";

export class Surround {
    #core;
    #game;
    #sharing;
    #wake;
    #textBox;
    #address;
    #language = "";
    /** @type {string | undefined} */
    #trouble;

    /**
     * @param {import("./core.js").Core} core
     * @param {import("./core.js").Game} game
     * @param {import("./storage.js").Storage} storage
     * @param {() => void} wake
     */
    constructor(core, game, storage, wake) {
        const sharing = game.sharing();
        this.#core = core;
        this.#game = game;
        this.#sharing = sharing;
        this.#wake = wake;
        this.#textBox = new TextBox(sharing, (id) => core.word(id, ""), wake);
        this.#address = new Address((link) => this.#openLink(link));
        listenForFiles(
            (file) => this.#openFile(file),
            (text) => this.#openLink(text),
        );
        this.#listenToButtons();

        storage.onArrival = () => {
            // Afterwards, since the game may write as it reads.
            queueMicrotask(() => game.reread());
            wake();
        };
        storage.onKeptBoth = (name) => this.#warn("keptBoth", name);
        storage.onChange = () => {
            this.#showTrouble(storage.trouble);
            wake();
        };
        storage.onSave = () => {
            storage.onSave = () => {};
            askToKeep().then((id) => id && this.#showDoubt(id));
        };
        this.#showTrouble(storage.trouble);
    }

    handOver() {
        this.#textBox.handOver();
    }

    /** @param {boolean} hadInput */
    afterFrame(hadInput) {
        // A tab can go at any moment, so a setting cannot wait until its menu is closed.
        if (hadInput) this.#sharing.saveSettings();
        const edition = this.#sharing.edition();
        this.#textBox.follow(edition);
        this.#address.follow(edition);
        if (this.#language === document.documentElement.lang) return;
        this.#language = document.documentElement.lang;
        this.#putWords();
        this.#textBox.refresh();
    }

    /**
     * @param {string} fragment
     * @param {string} done What to say once it is copied.
     */
    async copyLink(fragment, done) {
        const link = this.#address.show(fragment);
        try {
            await navigator.clipboard.writeText(link);
            this.#sharing.tell(done);
            this.#wake();
        } catch {
            this.#warn("notCopied", "");
        }
    }

    /**
     * It stays in the page for as long as it is true.
     * @param {string | undefined} id
     */
    #showTrouble(id) {
        if (id === this.#trouble) return;
        this.#trouble = id;
        const notice = element("trouble", HTMLElement);
        notice.hidden = id === undefined;
        notice.dataset.word = id ?? "";
        this.#putWords();
        // In the game too, where the player is looking.
        if (id) this.#warn(id, "");
    }

    /** @param {string} id Why the browser may not keep what is stored. */
    #showDoubt(id) {
        element("keeping", HTMLElement).hidden = false;
        element("own-tab", HTMLElement).hidden = id !== "keptInFrame";
        element("keeping-text", HTMLElement).dataset.word = id;
        this.#putWords();
    }

    #listenToButtons() {
        /** @type {Record<string, () => void>} */
        const actions = {
            open: pickFile,
            download: () => this.#sharing.download(),
            copyLink: () => this.#sharing.copyLink(),
            levelText: () => this.#textBox.toggle(),
            export: () => this.#sharing.exportAll(),
            import: pickFile,
            exportNow: () => this.#sharing.exportAll(),
            ownTab: () => window.open(location.href, "_blank", "noopener"),
            understood: () => element("keeping", HTMLElement).toggleAttribute("hidden", true),
            save: () => this.#textBox.save(),
            close: () => this.#textBox.toggle(),
        };
        for (const [id, action] of Object.entries(actions)) {
            document.querySelector(`button[data-word="${id}"]`)?.addEventListener("click", () => {
                this.#textBox.handOver();
                element("bar", HTMLElement).classList.remove("open");
                stage.focus(); // The keys go back to the game.
                action();
                this.#wake();
            });
        }
        element("menu", HTMLElement).addEventListener("click", () => {
            if (!element("bar", HTMLElement).classList.toggle("open")) stage.focus();
        });
    }

    #putWords() {
        for (const each of document.querySelectorAll("[data-word]"))
            each.textContent = this.#core.word(each.getAttribute("data-word") ?? "", "");
        for (const each of document.querySelectorAll("[data-label]"))
            each.ariaLabel = this.#core.word(each.getAttribute("data-label") ?? "", "");
    }

    /** @param {string} text */
    #openLink(text) {
        this.#sharing.openLink(text);
        stage.focus();
        this.#wake();
    }

    /** @param {File} file */
    async #openFile(file) {
        // The game refuses a file that is too large by its size, so none of it need be read.
        const bytes = await (file.size > this.#core.mostFileBytes ? new Blob() : file).arrayBuffer().catch(() => null);
        if (!bytes) return this.#warn("unreadable", file.name);
        this.#sharing.openFile(file.name, new Uint8Array(bytes), file.size);
        stage.focus();
        this.#wake();
    }

    /**
     * @param {string} id
     * @param {string} file
     */
    #warn(id, file) {
        this.#game.warn(this.#core.word(id, file));
        this.#wake();
    }
}
