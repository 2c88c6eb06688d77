// The level's text beside the game. Whatever a level says is put in the page as text, never as markup.
import { element, stage } from "./elements.js";

/** A pause in the typing of this long reloads the level, and ends a step of the editor's undo. */
const pauseMilliseconds = 150;
const mostProblemsListed = 50;

export class TextBox {
    #panel = element("text-panel", HTMLElement);
    #field = element("text", HTMLTextAreaElement);
    #gutter = element("gutter", HTMLElement);
    /** @type {string | undefined} */
    #edition;
    #timer = 0;
    #sharing;
    #word;
    #wake;

    /**
     * @param {import("./core.js").Sharing} sharing
     * @param {(id: string) => string} word
     * @param {() => void} wake
     */
    constructor(sharing, word, wake) {
        this.#sharing = sharing;
        this.#word = word;
        this.#wake = wake;
        const field = this.#field;
        field.addEventListener("input", () => {
            clearTimeout(this.#timer);
            this.#timer = window.setTimeout(() => this.handOver(), pauseMilliseconds);
        });
        field.addEventListener("blur", () => this.handOver());
        // By capturing, these come before the last frame that a hidden or closing tab is given.
        for (const going of ["visibilitychange", "pagehide"]) addEventListener(going, () => this.handOver(), true);
        field.addEventListener("scroll", () => this.#alignGutter());
        field.addEventListener("keydown", (event) => {
            if (!(event.ctrlKey || event.metaKey) || event.altKey) return;
            if (event.key !== "s" && (/^[a-z]$/i.test(event.key) || event.code !== "KeyS")) return;
            event.preventDefault();
            this.save();
        });
    }

    toggle() {
        this.#panel.hidden = !this.#panel.hidden;
        element("text-button", HTMLElement).ariaExpanded = String(!this.#panel.hidden);
        this.refresh();
        (this.#panel.hidden || this.#field.disabled ? stage : this.#field).focus();
    }

    save() {
        this.handOver();
        this.#sharing.saveText();
        this.#wake();
    }

    /** Gives the game whatever has been typed that it does not have yet. */
    handOver() {
        if (this.#timer === 0) return;
        clearTimeout(this.#timer);
        this.#timer = 0;
        this.#sharing.typeText(this.#field.value);
        this.#edition = undefined;
        this.#wake();
    }

    /**
     * Call after each frame.
     * @param {string} edition
     */
    follow(edition) {
        if (edition === this.#edition || this.#timer !== 0) return;
        this.#edition = edition;
        this.refresh();
    }

    refresh() {
        if (this.#panel.hidden) return;
        const level = this.#sharing.levelText();
        const { fileName = "", text = "", problems = [] } = level ?? {};
        // Setting the same text again would move the caret, and end an input method's word.
        if (this.#field.value !== text) this.#field.value = text;
        this.#field.disabled = element("save-text", HTMLButtonElement).disabled = !level;
        const title = element("text-name", HTMLElement);
        if (title.textContent !== fileName) {
            // Another level is read from its top.
            title.textContent = fileName;
            this.#field.setSelectionRange(0, 0);
            this.#field.scrollTo(0, 0);
        }
        this.#number(text.split("\n").length, problems);
        const rows = problems.slice(0, mostProblemsListed).map((problem) => this.#rowFor(problem));
        const none = this.#word(level ? "noProblems" : "noLevel");
        element("problems", HTMLElement).replaceChildren(...(rows.length > 0 ? rows : [none]));
    }

    /**
     * @param {number} lines
     * @param {import("./core.js").Problem[]} problems
     */
    #number(lines, problems) {
        const marks = problems.map(({ line, isError, text }) => {
            const mark = document.createElement("mark");
            mark.className = isError ? "error" : "warning";
            mark.title = text;
            mark.style.setProperty("--line", String(line));
            return mark;
        });
        const numbers = document.createElement("span");
        numbers.textContent = Array.from({ length: lines }, (_, n) => n + 1).join("\n");
        this.#gutter.replaceChildren(...marks, numbers);
        this.#alignGutter();
    }

    #alignGutter() {
        this.#gutter.style.translate = `0 ${-this.#field.scrollTop}px`;
    }

    /** @param {import("./core.js").Problem} problem */
    #rowFor({ line, column, isError, text }) {
        const row = document.createElement("button");
        row.className = isError ? "error" : "warning";
        row.textContent = text;
        row.addEventListener("click", () => this.#goTo(Math.max(line, 1), Math.max(column, 1)));
        return row;
    }

    /**
     * @param {number} line From 1.
     * @param {number} column In code points, from 1.
     */
    #goTo(line, column) {
        const field = this.#field;
        const lines = field.value.split("\n", line);
        const start = [...(lines.pop() ?? "")].slice(0, column - 1).join("");
        const at = [...lines, start].join("\n").length;
        field.focus();
        field.setSelectionRange(at, at);
        field.scrollTop = line * Number.parseFloat(getComputedStyle(field).lineHeight) - field.clientHeight / 2;
    }
}
