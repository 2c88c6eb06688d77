// Copying and pasting. A page may read the system's clipboard only when the player pastes, and over plain http or in a
// frame may not write to it at all. So the game keeps a copy of its own.
import { stage } from "./elements.js";

export class Clipboard {
    /** @type {string | undefined} What was last copied in the game, unless the system's clipboard has it too. */
    #kept;
    /** Whether the player may have copied something elsewhere since then. */
    #wasAway = false;
    /** What the system's clipboard held at the last paste. */
    #lastSeen = "";

    /** @param {import("./core.js").Send} send */
    constructor(send) {
        addEventListener("blur", () => {
            this.#wasAway = true;
        });
        // These come from the page's own fields.
        for (const type of ["copy", "cut"])
            document.addEventListener(type, () => {
                this.#kept = undefined;
            });
        // With no text field in focus, some browsers aim the event at the page's body.
        document.addEventListener("paste", (event) => {
            if (!stage.contains(document.activeElement)) return;
            event.preventDefault();
            const theirs = event.clipboardData?.getData("text/plain") ?? "";
            if (this.#wasAway && theirs !== "" && theirs !== this.#lastSeen) this.#kept = undefined;
            this.#lastSeen = theirs;
            send({ type: "pasted", text: this.#kept ?? theirs });
        });
    }

    /** @param {string} text */
    async copy(text) {
        this.#kept = text;
        this.#wasAway = false;
        try {
            await navigator.clipboard.writeText(text);
            if (this.#kept === text) this.#kept = undefined;
        } catch {
            // The copy that is kept serves instead.
        }
    }
}
