// The page's reading of gamepads, with no browser.
import assert from "node:assert/strict";
import { test } from "node:test";
import { Gamepads } from "../../src/web/page/gamepads.js";

/** @param {object[]} pads */
function plugIn(...pads) {
    const events = new EventTarget();
    const stubs = { addEventListener: events.addEventListener.bind(events), navigator: { getGamepads: () => pads } };
    for (const [name, value] of Object.entries(stubs))
        Object.defineProperty(globalThis, name, { value, configurable: true });
    /** @type {import("../../src/web/page/core.js").Input[]} */
    const sent = [];
    const gamepads = new Gamepads((input) => sent.push(input));
    /** @type {(type: string, gamepad: object) => void} */
    const announce = (type, gamepad) => events.dispatchEvent(Object.assign(new Event(type), { gamepad }));
    for (const gamepad of pads) announce("gamepadconnected", gamepad);
    /** @param {string} type Polls, and returns the new inputs of that type. */
    function read(type) {
        gamepads.poll();
        return sent.splice(0).filter((input) => input.type === type);
    }
    return { gamepads, sent, announce, read };
}

/** @param {number} count */
const buttonsAtRest = (count) => Array.from({ length: count }, () => ({ value: 0 }));
const [start, up, down, left, right] = [6, 11, 12, 13, 14];

test("each gamepad's inputs carry its own device", () => {
    const pads = [0, 1].map((index) => ({ index, mapping: "standard", axes: [1, 0], buttons: [] }));
    const { gamepads, sent, announce } = plugIn(...pads);
    gamepads.poll();
    pads[1].axes[0] = 0;
    gamepads.poll();
    announce("gamepaddisconnected", pads[1]);
    assert.equal(
        sent.map(({ type, device }) => `${type} ${device}`).join(", "),
        "padFound 1, padFound 2, lean 1, padDown 1, lean 2, padDown 2, lean 2, padUp 2, padLost 2",
    );
});

test("a stick tells how it leans, once, and its jitter at rest is nothing", () => {
    const pad = { index: 0, mapping: "standard", axes: [0.05, -0.1], buttons: [] };
    const { read } = plugIn(pad);
    assert.deepEqual(read("lean"), []);
    pad.axes = [0.6, -0.8];
    assert.deepEqual(read("lean"), [{ type: "lean", leanX: 0.6, leanY: -0.8, device: 1 }]);
    assert.deepEqual(read("lean"), []);
});

test("an unmapped pad's D-pad works as its last two axes, and its triggers press nothing", () => {
    const pad = { index: 0, mapping: "", axes: [0, 0, -1, 0, 0, -1, 0, 0], buttons: buttonsAtRest(11) };
    const { read } = plugIn(pad);
    assert.deepEqual(read("padDown"), []);
    pad.axes.splice(6, 2, -1, 1);
    pad.buttons[7].value = 1;
    assert.deepEqual(
        read("padDown").map(({ code }) => code),
        [start, left, down],
    );
});

test("an unmapped pad's D-pad works as one axis of eight steps", () => {
    const pad = { index: 0, mapping: "", axes: Array(10).fill(0), buttons: buttonsAtRest(12) };
    const { read } = plugIn(pad);
    /** @param {number} hat */
    function pressedAt(hat) {
        pad.axes[9] = hat;
        return read("padDown").map(({ code }) => code);
    }
    assert.deepEqual([0, -1, 9 / 7, -1 / 7, 23 / 7, 5 / 7].map(pressedAt), [[], [up], [], [right, down], [], [left]]);
});

test("only the pad that is named rumbles, and one with no motor is let be", () => {
    /** @type {unknown[]} */
    const played = [];
    const vibrationActuator = { playEffect: async (/** @type {unknown[]} */ ...given) => played.push(given) };
    const { gamepads } = plugIn({ index: 0 }, { index: 1, vibrationActuator });
    for (const device of [1, 2]) gamepads.rumble({ strength: 0.5, milliseconds: 80, device });
    assert.deepEqual(played, [["dual-rumble", { duration: 80, strongMagnitude: 0.5, weakMagnitude: 0.5 }]]);
});
