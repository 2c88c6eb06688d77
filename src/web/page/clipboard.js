// The system's clipboard. A page may read it only when the player pastes.
import { stage } from "./elements.js";

/** @param {import("./core.js").Send} send */
export function listenToClipboard(send) {
    // With no text field in focus, some browsers aim the event at the page's body.
    document.addEventListener("paste", (event) => {
        if (!stage.contains(document.activeElement)) return;
        event.preventDefault();
        send({ type: "pasted", text: event.clipboardData?.getData("text/plain") ?? "" });
    });
}

/** @param {string} text */
export function copy(text) {
    navigator.clipboard?.writeText(text).catch(console.warn);
}
