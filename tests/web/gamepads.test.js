// The page's reading of gamepads, with no browser.
import assert from "node:assert/strict";
import { test } from "node:test";
import { Gamepads } from "../../src/web/page/gamepads.js";

test("each gamepad's inputs carry its own device", () => {
    const events = new EventTarget();
    const pads = [0, 1].map((index) => ({ index, axes: [1, 0], buttons: [] }));
    Object.defineProperty(globalThis, "addEventListener", { value: events.addEventListener.bind(events) });
    Object.defineProperty(globalThis, "navigator", { value: { getGamepads: () => pads } });
    /** @type {string[]} */
    const sent = [];
    const gamepads = new Gamepads(({ type, device }) => sent.push(`${type} ${device}`));

    for (const gamepad of pads) events.dispatchEvent(Object.assign(new Event("gamepadconnected"), { gamepad }));
    gamepads.poll();
    pads[1].axes[0] = 0;
    gamepads.poll();
    events.dispatchEvent(Object.assign(new Event("gamepaddisconnected"), { gamepad: pads[1] }));
    assert.deepEqual(sent, ["padFound 1", "padFound 2", "padDown 1", "padDown 2", "padUp 2", "padLost 2"]);
});
