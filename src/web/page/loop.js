// When frames run: at each refresh of the display while something moves, and seldom while nothing does.
import { showNotice } from "./elements.js";

/** @typedef {import("./core.js").Input} Input */
/** @typedef {(inputs: Input[], seconds: number) => boolean} RunFrame Returns whether the game is idle. */

/** An idle game still has messages to take down and answers to collect. */
const idleMilliseconds = 200;
const secondsATick = 1 / 60;

export class Loop {
    /** Polls the devices that send no events. It returns whether there are any, and so the loop must not sleep. */
    beforeFrame = () => false;

    /** @type {Input[]} */
    #inputs = [];
    #pointer = { x: 0, y: 0 };
    #last = performance.now();
    #idle = true;
    #stopped = false;
    #request = 0;
    #timer = 0;
    #runFrame;

    /** @param {RunFrame} runFrame */
    constructor(runFrame) {
        this.#runFrame = runFrame;
    }

    /** @type {import("./core.js").Send} */
    send = (input) => {
        this.#pointer = { x: input.x ?? this.#pointer.x, y: input.y ?? this.#pointer.y };
        this.#inputs.push({ ...input, ...this.#pointer });
        this.wake();
    };

    /** Asks for a frame. A hidden tab gets none until it is shown. */
    wake() {
        this.#request ||= requestAnimationFrame((time) => {
            this.#request = 0;
            this.runNow(time);
        });
    }

    runNow(time = performance.now()) {
        if (this.#stopped) return;
        clearTimeout(this.#timer);
        const polling = this.beforeFrame();
        const inputs = this.#inputs.splice(0);
        const elapsed = Math.max(0, time - this.#last) / 1000;
        this.#last = Math.max(time, this.#last);
        // The press that ends a pause must not be followed by the ticks that the pause slept through.
        const seconds = this.#idle && inputs.length > 0 ? Math.min(elapsed, secondsATick) : elapsed;
        try {
            this.#idle = this.#runFrame(inputs, seconds);
        } catch (error) {
            this.#stopped = true;
            showNotice(`Coin-Coop has stopped. Reload the page to go on. (${error})`);
            throw error;
        }
        if (!this.#idle || polling) this.wake();
        else this.#timer = window.setTimeout(() => this.wake(), idleMilliseconds);
    }
}
