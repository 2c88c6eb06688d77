// Typed text. It goes through an unseen field, so that dead keys and input methods work as they do anywhere else.
import { element, stage } from "./elements.js";

export class TextField {
    #field = element("typing", HTMLInputElement);
    #wanted = false;
    #display;

    /**
     * @param {import("./core.js").Send} send
     * @param {import("./display.js").Display} display
     */
    constructor(send, display) {
        this.#display = display;
        const field = this.#field;
        const handOver = () => {
            if (field.value !== "") send({ type: "typed", text: field.value });
            field.value = "";
        };
        field.addEventListener("input", (event) => {
            if (!(event instanceof InputEvent && event.isComposing)) return handOver();
            const beforeCaret = [...field.value.slice(0, field.selectionEnd ?? undefined)];
            send({ type: "composing", text: field.value, code: beforeCaret.length });
        });
        field.addEventListener("compositionend", () => {
            send({ type: "composing", text: "" });
            handOver();
        });
        stage.addEventListener("focus", () => this.#moveFocus());
    }

    /** @param {import("./core.js").WindowWishes} wishes */
    show({ textInput, textCaret: [x, y, height] }) {
        this.#wanted = textInput;
        this.#moveFocus();
        if (!textInput) return;
        // An input method lists its candidates under the field.
        const { left, top } = this.#display.onStage(x, y + height);
        Object.assign(this.#field.style, { left: `${left}px`, top: `${top}px` });
    }

    /**
     * Takes the focus from the field and gives it back. That makes a soft keyboard hand over the word being typed, and
     * during a tap it raises the keyboard, which a phone allows at no other time.
     */
    refocus() {
        if (document.activeElement === this.#field) stage.focus({ preventScroll: true });
    }

    /** The field has the focus only while the game wants text, as an input method would swallow other keys. */
    #moveFocus() {
        const [from, to] = this.#wanted ? [stage, this.#field] : [this.#field, stage];
        if (document.activeElement === from) to.focus({ preventScroll: true });
    }
}
