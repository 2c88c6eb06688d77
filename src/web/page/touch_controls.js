// The controls of a touch screen. The game says which there are (../touch_layout.hpp), and touch.css where.
import { element, stage } from "./elements.js";
import { inputOf, makeButton } from "./touch_buttons.js";
import { ThumbGroup } from "./touch_thumbs.js";

/** @typedef {import("./core.js").TouchButton} TouchButton */

const ways = ["left", "right", "up", "down"];

export class TouchControls {
    /** From a touch, or from the start on a phone, until a key, a mouse or a gamepad is used. */
    inUse = false;

    /** @type {Map<object, string>} What each part now shows. */
    #shown = new Map();
    #ways;
    #acts;
    #loop;

    /** @param {import("./loop.js").Loop} loop */
    constructor(loop) {
        this.#loop = loop;
        this.#ways = new ThumbGroup(element("touch-ways", HTMLElement), loop.send);
        this.#acts = new ThumbGroup(element("touch-acts", HTMLElement), loop.send);
        this.#use(matchMedia("(pointer: coarse)").matches);

        // A finger on a control is not also pointing at the game behind it.
        for (const type of ["pointerdown", "pointermove", "pointerup"])
            element("touch", HTMLElement).addEventListener(type, (event) => event.stopPropagation());
        stage.addEventListener("pointerdown", ({ pointerType }) => {
            if (pointerType !== "pen") this.#use(pointerType === "touch");
        });
        stage.addEventListener("keydown", ({ target }) => {
            if (!(target instanceof HTMLInputElement)) this.#use(false); // In a field it may be a soft keyboard.
        });
        // Safari zooms on a pinch whatever `touch-action` says.
        stage.addEventListener("gesturestart", (event) => event.preventDefault());
    }

    /** @param {import("./core.js").Input[]} inputs Those of the next frame. */
    notice(inputs) {
        if (inputs.some(({ type }) => type === "focusLost")) this.#release();
        if (!this.inUse || !inputs.some(({ type }) => type === "padDown")) return;
        if (navigator.getGamepads?.().some((pad) => pad?.buttons.some(({ pressed }) => pressed))) this.#use(false);
    }

    /** @param {import("./core.js").TouchLayout} layout */
    show({ kind, thumbs, tools, lab }) {
        if (stage.dataset.controls !== kind) stage.dataset.controls = kind;
        stage.classList.toggle("with-lab", lab.length > 0);
        for (const group of [this.#ways, this.#acts]) {
            const buttons = thumbs.filter(({ name }) => ways.includes(name) === (group === this.#ways));
            if (this.#isNew(group, buttons)) group.show(buttons);
        }
        this.#showRow(element("touch-tools", HTMLElement), tools);
        this.#showRow(element("touch-lab", HTMLElement), lab);
    }

    /**
     * @param {HTMLElement} row
     * @param {TouchButton[]} buttons
     */
    #showRow(row, buttons) {
        if (!this.#isNew(row, buttons)) return;
        row.replaceChildren(
            ...buttons.map((button) => {
                const made = makeButton(button);
                // Not `click`, which a browser withholds while another finger is down. Scrolling the row cancels this.
                made.onpointerup = ({ clientX, clientY }) => {
                    if (!made.contains(document.elementFromPoint(clientX, clientY))) return;
                    for (const down of [true, false]) this.#loop.send(inputOf(button, down));
                };
                return made;
            }),
        );
    }

    /**
     * @param {object} part
     * @param {TouchButton[]} buttons
     */
    #isNew(part, buttons) {
        const [before, now] = [this.#shown.get(part), JSON.stringify(buttons)];
        this.#shown.set(part, now);
        return now !== before;
    }

    /** @param {boolean} on */
    #use(on) {
        if (on === this.inUse) return;
        this.inUse = on;
        stage.classList.toggle("by-touch", on);
        this.#release();
        this.#loop.wake();
    }

    #release() {
        this.#ways.release();
        this.#acts.release();
    }
}
