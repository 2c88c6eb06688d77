// Gamepads, which send no events for their buttons and so are read at each frame.

/** The game's number (ui/input.hpp) for each button of the browser's standard layout. */
const buttonNumbers = [0, 1, 2, 3, 9, 10, 68, 69, 4, 6, 7, 8, 11, 12, 13, 14, 5];
/** The same for an Xbox pad that the browser does not know. Other unknown pads begin as the standard layout does. */
const xboxNumbers = [0, 1, 2, 3, 9, 10, 4, 6, 5, 7, 8];
const stick = { left: 64, right: 65, up: 66, down: 67 };
const cross = { left: 13, right: 14, up: 11, down: 12 };
/** Two thresholds, so that a stick resting near one does not chatter. */
const press = 0.43;
const release = 0.3;
/** A stick that leans less than this is at rest. */
const slack = 0.2;

/**
 * @param {typeof stick} ways
 * @param {number[]} place
 */
function pushes({ left, right, up, down }, [x = 0, y = 0]) {
    return [
        [left, -x],
        [right, x],
        [up, -y],
        [down, y],
    ];
}

/**
 * Where the D-pad is pushed, on a pad with no standard mapping that reports it among its axes.
 * @param {Gamepad} pad
 */
function hatOf({ axes, buttons }) {
    if (axes.length === 10) {
        // The last axis has eight steps from -1 to 1, clockwise from up. Anything else is rest.
        const step = (axes[9] + 1) * 3.5;
        if (step > 7.1 || Math.abs(step - Math.round(step)) > 0.1) return [0, 0];
        return [Math.sin((step * Math.PI) / 4), -Math.cos((step * Math.PI) / 4)];
    }
    const hasItAsButtons = buttons.length >= 15 && axes.length <= 6;
    return axes.length < 4 || hasItAsButtons ? undefined : axes.slice(-2);
}

/**
 * How far each button, and each way of the left stick, is pushed.
 * @param {Gamepad} pad
 * @returns {number[][]}
 */
function amountsOf(pad) {
    const hat = pad.mapping === "" ? hatOf(pad) : undefined;
    const unmapped = pad.buttons.length === xboxNumbers.length ? xboxNumbers : buttonNumbers.slice(0, 12);
    return [
        ...(hat ? unmapped : buttonNumbers).map((number, n) => [number, pad.buttons[n]?.value ?? 0]),
        ...(hat ? pushes(cross, hat) : []),
        ...pushes(stick, pad.axes.slice(0, 2)),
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
    /** @type {Map<number, string>} How each pad's stick last leant. */
    #leans = new Map();
    #send;

    /** @param {import("./core.js").Send} send */
    constructor(send) {
        this.#send = send;
        addEventListener("gamepadconnected", ({ gamepad }) => {
            this.#pads.set(gamepad.index, new Set());
            this.#leans.set(gamepad.index, "0,0");
            send({ type: "padFound", device: deviceOf(gamepad.index), text: gamepad.id });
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
            if (pad) this.#followStick(pad);
            for (const [code, amount] of pad ? amountsOf(pad) : []) {
                if (amount <= release && down.delete(code)) this.#send({ type: "padUp", code, device });
                if (amount <= press || down.has(code)) continue;
                down.add(code);
                this.#send({ type: "padDown", code, device });
            }
        }
        return this.#pads.size > 0;
    }

    /** @param {import("./core.js").Rumble} rumble */
    rumble({ strength, milliseconds, device }) {
        const pad = navigator.getGamepads().find((each) => each && deviceOf(each.index) === device);
        const effect = { duration: milliseconds, strongMagnitude: strength, weakMagnitude: strength };
        // Many pads have no motor, and some browsers cannot work one.
        pad?.vibrationActuator?.playEffect("dual-rumble", effect).catch(() => {});
    }

    /** @param {Gamepad} pad */
    #followStick({ index, axes: [x = 0, y = 0] }) {
        const lean = Math.hypot(x, y) < slack ? [0, 0] : [x, y];
        if (String(lean) === this.#leans.get(index)) return;
        this.#leans.set(index, String(lean));
        this.#send({ type: "lean", leanX: lean[0], leanY: lean[1], device: deviceOf(index) });
    }
}
