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
    #textScale = 1;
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
        this.#listenToList();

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

    /**
     * @param {boolean} hadInput
     * @param {number} textScale
     */
    afterFrame(hadInput, textScale) {
        if (textScale !== this.#textScale) document.documentElement.style.setProperty("--text", String(textScale));
        this.#textScale = textScale;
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
        element("link-notice", HTMLElement).hidden = true;
        try {
            await navigator.clipboard.writeText(link);
            this.#sharing.tell(done);
            this.#wake();
        } catch {
            // In a frame the address bar is another page's, so the link is shown here.
            element("link-notice", HTMLElement).hidden = false;
            const field = element("link", HTMLInputElement);
            field.value = link;
            field.focus();
            field.select();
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
        /** @type {Record<string, (button: Element) => void>} */
        const actions = {
            open: pickFile,
            download: () => this.#sharing.download(),
            copyLink: () => this.#sharing.copyLink(),
            levelText: () => this.#textBox.toggle(),
            export: () => this.#sharing.exportAll(),
            import: pickFile,
            exportNow: () => this.#sharing.exportAll(),
            ownTab: () => window.open(location.href, "_blank", "noopener"),
            understood: (button) => button.parentElement?.toggleAttribute("hidden", true),
            save: () => this.#textBox.save(),
            close: () => this.#textBox.toggle(),
        };
        for (const button of document.querySelectorAll("button[data-word]")) {
            button.addEventListener("click", () => {
                this.#textBox.handOver();
                element("menu", HTMLElement).setAttribute("aria-expanded", "false");
                stage.focus(); // The keys go back to the game.
                actions[button.getAttribute("data-word") ?? ""](button);
                this.#wake();
            });
        }
    }

    /** On a small screen the buttons are a list under ☰, which closes as soon as anything else is used. */
    #listenToList() {
        const menu = element("menu", HTMLElement);
        menu.addEventListener("click", () => {
            const opens = menu.getAttribute("aria-expanded") !== "true";
            (opens ? menu : stage).focus(); // Safari gives a button no focus when it is clicked.
            menu.setAttribute("aria-expanded", String(opens));
        });
        /** @param {Event} event */
        const closeIfElsewhere = ({ target }) => {
            if (!(target instanceof Element && target.matches("#bar button")))
                menu.setAttribute("aria-expanded", "false");
        };
        for (const type of ["pointerdown", "focusin"]) addEventListener(type, closeIfElsewhere, true);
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
