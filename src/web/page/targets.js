// An unseen button over each thing that can be pressed on the canvas, so that a screen reader can find it by name.
import { element } from "./elements.js";

export class Targets {
    #list = element("targets", HTMLElement);
    #shown = "";
    #send;

    /** @param {import("./core.js").Send} send */
    constructor(send) {
        this.#send = send;
    }

    /** @param {import("./core.js").Target[]} targets */
    show(targets) {
        const now = JSON.stringify(targets);
        if (now === this.#shown) return;
        this.#shown = now;
        // Buttons are used again, since a screen reader loses its place when one goes.
        const buttons = this.#list.getElementsByTagName("div");
        while (buttons.length > targets.length) buttons[targets.length].remove();
        for (const [n, { name, box }] of targets.entries()) {
            const button = buttons[n] ?? this.#list.appendChild(document.createElement("div"));
            button.setAttribute("role", "button");
            button.setAttribute("aria-label", name);
            const [left, top, width, height] = box.map((length) => `calc(${length} * var(--unit))`);
            Object.assign(button.style, { left, top, width, height });
            // A real pointer passes through to the canvas, so only a screen reader's click comes here.
            button.onclick = () => {
                const middle = { code: 1, x: box[0] + box[2] / 2, y: box[1] + box[3] / 2 };
                this.#send({ type: "pointerDown", ...middle });
                this.#send({ type: "pointerUp", ...middle });
            };
        }
    }
}
