// Fingers on the game's picture. One is the mouse's left button, and two pan and zoom as the middle one and the wheel do.
import { stage } from "./elements.js";

/** @typedef {{clientX: number, clientY: number}} Place */

/** A press waits this long, or for this much movement, in case it is the first half of a pinch. */
const patience = { milliseconds: 120, pixels: 10 };
/** How many times wider two fingers must spread to make a notch of the wheel. */
const spreadANotch = 1.4;
const [leftButton, middleButton] = [1, 2];

/**
 * @param {Place} a
 * @param {Place} b
 */
const distance = (a, b) => Math.hypot(a.clientX - b.clientX, a.clientY - b.clientY);

/**
 * @param {import("./loop.js").Loop} loop
 * @param {import("./display.js").Display} display
 * @param {import("./text_field.js").TextField} textField
 */
export function listenToFingers(loop, display, textField) {
    /** @type {Map<number, Place>} */
    const fingers = new Map();
    /** @type {Place | undefined} Where the press that is waiting landed. */
    let waiting;
    /** @type {number | undefined} The mouse button that the game has been told is down. */
    let button;
    let spread = 0;
    let timer = 0;

    /**
     * @param {import("./core.js").Input} input
     * @param {Place} place
     */
    const sendAt = (input, place) => loop.send({ ...input, ...display.locate(place) });

    /** @returns {Place} */
    function middle() {
        const [a, b = a] = fingers.values();
        return { clientX: (a.clientX + b.clientX) / 2, clientY: (a.clientY + b.clientY) / 2 };
    }

    function pressIfWaiting() {
        if (!waiting) return;
        button = leftButton;
        sendAt({ type: "pointerDown", code: button }, waiting);
        waiting = undefined;
    }

    function letGo() {
        if (button !== undefined) loop.send({ type: "pointerUp", code: button });
        waiting = button = undefined;
        clearTimeout(timer);
    }

    stage.addEventListener("pointerdown", (event) => {
        if (event.pointerType !== "touch") return;
        fingers.set(event.pointerId, event);
        letGo();
        textField.refocus();
        const [a, b] = fingers.values();
        if (b) {
            spread = distance(a, b);
            button = middleButton;
            sendAt({ type: "pointerDown", code: button }, middle());
        } else {
            waiting = event;
            timer = window.setTimeout(pressIfWaiting, patience.milliseconds);
        }
    });

    stage.addEventListener("pointermove", (event) => {
        if (!fingers.has(event.pointerId)) return;
        fingers.set(event.pointerId, event);
        if (waiting && distance(waiting, event) > patience.pixels) pressIfWaiting();
        if (button !== undefined) sendAt({ type: "pointerMove" }, middle());
        if (button !== middleButton) return;
        const [a, b] = fingers.values();
        const growth = distance(a, b) / spread;
        if (growth < spreadANotch && growth > 1 / spreadANotch) return;
        spread = distance(a, b);
        sendAt({ type: "wheel", wheel: growth > 1 ? 1 : -1 }, middle());
    });

    stage.addEventListener("pointerup", ({ pointerId }) => {
        if (!fingers.delete(pointerId)) return;
        pressIfWaiting();
        letGo();
        loop.runNow(); // A keyboard or a file picker opens only during the tap that asks for it.
        textField.refocus();
    });

    stage.addEventListener("pointercancel", ({ pointerId }) => {
        if (fingers.delete(pointerId)) letGo();
    });
}
