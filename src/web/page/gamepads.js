// Gamepads, which send no events for their buttons and so are read at each frame.

/** The game's number (ui/input.hpp) for each button of the browser's standard layout. */
const buttonNumbers = [0, 1, 2, 3, 9, 10, 68, 69, 4, 6, 7, 8, 11, 12, 13, 14, 5];
const stick = { left: 64, right: 65, up: 66, down: 67 };
/** Two thresholds, so that a stick resting near one does not chatter. */
const press = 0.43;
const release = 0.3;

/**
 * How far each button, and each way of the left stick, is pushed.
 * @param {Gamepad} pad
 * @returns {number[][]}
 */
function amountsOf({ buttons, axes: [x = 0, y = 0] }) {
    return [
        ...buttonNumbers.map((number, n) => [number, buttons[n]?.value ?? 0]),
        [stick.left, -x],
        [stick.right, x],
        [stick.up, -y],
        [stick.down, y],
    ];
}

/**
 * Device 0 is the keyboard and the touch screen.
 * @param {number} index
 */
function deviceOf(index) {
    return index + 1;
}

export class Gamepads {
    /** @type {Map<number, Set<number>>} The buttons that are down on each pad. */
    #pads = new Map();
    #send;

    /** @param {import("./core.js").Send} send */
    constructor(send) {
        this.#send = send;
        addEventListener("gamepadconnected", ({ gamepad }) => {
            this.#pads.set(gamepad.index, new Set());
            send({ type: "padFound", device: deviceOf(gamepad.index) });
        });
        addEventListener("gamepaddisconnected", ({ gamepad }) => {
            if (this.#pads.delete(gamepad.index)) send({ type: "padLost", device: deviceOf(gamepad.index) });
        });
    }

    /** Returns whether there is a pad to keep reading. */
    poll() {
        for (const [index, down] of this.#pads) {
            const pad = navigator.getGamepads()[index];
            const device = deviceOf(index);
            for (const [code, amount] of pad ? amountsOf(pad) : []) {
                if (amount <= release && down.delete(code)) this.#send({ type: "padUp", code, device });
                if (amount <= press || down.has(code)) continue;
                down.add(code);
                this.#send({ type: "padDown", code, device });
            }
        }
        return this.#pads.size > 0;
    }
}
