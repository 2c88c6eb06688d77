// The mouse and its wheel.
import { stage } from "./elements.js";
import { modifiersOf } from "./keyboard.js";

/** How far a notch of a wheel scrolls, in each of the units that `deltaMode` can name: pixels, lines and pages. */
const notchSizes = [100, 3, 1];
const doubleClick = { milliseconds: 500, pixels: 8 };

/**
 * @param {import("./loop.js").Loop} loop
 * @param {import("./display.js").Display} display
 */
export function listenToPointer(loop, display) {
    const { send } = loop;
    /**
     * @param {import("./core.js").Input} input
     * @param {MouseEvent} event
     */
    const sendAt = (input, event) => send({ ...input, ...display.locate(event), ...modifiersOf(event) });

    /** @type {PointerEvent | undefined} The last press. Pointer events do not count clicks themselves. */
    let last;
    let clicks = 1;

    /** @param {PointerEvent} event */
    function report(event) {
        if (!event.isPrimary || event.pointerType === "touch") return;
        // A second button that goes down or up while the first is held comes as a move.
        const bit = [1, 4, 2][event.button];
        if (bit === undefined) return sendAt({ type: "pointerMove" }, event);
        const down = (event.buttons & bit) !== 0;
        if (down) {
            const near =
                last && Math.hypot(event.clientX - last.clientX, event.clientY - last.clientY) <= doubleClick.pixels;
            clicks = last && near && event.timeStamp - last.timeStamp <= doubleClick.milliseconds ? clicks + 1 : 1;
            last = event;
        }
        sendAt({ type: down ? "pointerDown" : "pointerUp", code: event.button + 1, clicks }, event);
        loop.runNow(); // WebKit lets a page copy only during the press itself.
    }

    stage.addEventListener("pointerdown", (event) => {
        stage.setPointerCapture(event.pointerId); // A drag goes on outside the stage.
        report(event);
    });
    stage.addEventListener("pointermove", report);
    stage.addEventListener("pointerup", report);
    stage.addEventListener("pointercancel", ({ pointerType }) => {
        if (pointerType !== "touch") send({ type: "pointerUp", code: 1 });
    });
    stage.addEventListener("contextmenu", (event) => event.preventDefault());
    stage.addEventListener("mousedown", (event) => {
        if (event.button === 1) event.preventDefault(); // The middle button pans, and must not scroll or paste.
    });

    // A touchpad sends many small turns, which add up to whole notches.
    let turned = 0;
    /** @param {WheelEvent} event */
    function turn(event) {
        event.preventDefault();
        const notchSize = notchSizes[event.deltaMode];
        const notches = -(event.deltaY || (event.shiftKey ? event.deltaX : 0)) / notchSize;
        turned = turned * notches < 0 ? notches : turned + notches;
        if (Math.abs(turned) < 0.5) return;
        sendAt({ type: "wheel", wheel: Math.sign(turned) }, event);
        turned = 0;
    }
    stage.addEventListener("wheel", turn, { passive: false });
}
