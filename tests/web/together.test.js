// Several players in Chromium: two on the keyboard, and gamepads that come and go.
import assert from "node:assert/strict";
import { after, test } from "node:test";
import { launch, serve } from "./browser.js";
import { replaceFirstLevel, sitDown } from "./player.js";

const browser = await launch();
const host = await serve();
after(() => browser.close().then(host.close));

const levelForTwo = 'players = 2\nlegend.P = { type = "switch", hold = true }\nmap = "P.@...G.E"\n';
/** In the browser's standard layout. */
const button = { a: 0, b: 1, x: 2, start: 9, right: 15 };

/**
 * Gives the page gamepads that the test can plug in, press and pull out.
 * @param {import("playwright-core").Page} page
 */
function virtualPads(page) {
    return page.evaluateHandle(() => {
        /** @type {({buttons: {value: number}[]} | null)[]} */
        const pads = [];
        Object.defineProperty(navigator, "getGamepads", { value: () => pads });
        /** @type {(type: string, gamepad: unknown) => void} */
        const announce = (type, gamepad) => dispatchEvent(Object.assign(new Event(type), { gamepad }));
        return {
            /** @type {(index: number, id: string) => void} */
            plugIn(index, id) {
                const buttons = Array.from({ length: 17 }, () => ({ value: 0 }));
                const pad = { index, id, mapping: "standard", axes: [0, 0], buttons };
                pads[index] = pad;
                announce("gamepadconnected", pad);
            },
            /** @param {number} index */
            pullOut(index) {
                announce("gamepaddisconnected", pads[index]);
                pads[index] = null;
            },
            /** @type {(index: number, button: number, value: number) => void} */
            set(index, number, value) {
                pads[index]?.buttons.splice(number, 1, { value });
            },
        };
    });
}

test("keys win a level for two, and so does a gamepad that comes and goes", { timeout: 300_000 }, async (t) => {
    const { page, started, pass, startNewGame } = await sitDown(t, browser, host.url);
    await replaceFirstLevel(started, levelForTwo);
    assert.match(await startNewGame(), /Player 1: W A S D and V\nPlayer 2: Arrows and/);
    await page.keyboard.down("ArrowRight");
    assert.doesNotMatch(await pass(150), /Home safe/);
    await page.keyboard.down("KeyA");
    assert.match(await pass(150), /Home safe/);
    await page.keyboard.up("ArrowRight");
    await page.keyboard.up("KeyA");
    await pass(60);
    await page.keyboard.press("KeyR");

    const pads = await virtualPads(page);
    /** @type {(index: number, number: number) => Promise<string>} */
    async function tap(index, number) {
        await pads.evaluate((all, [i, n]) => all.set(i, n, 1), [index, number]);
        await pass();
        await pads.evaluate((all, [i, n]) => all.set(i, n, 0), [index, number]);
        return pass();
    }
    await pads.evaluate((all) => all.plugIn(0, "Red pad"));
    assert.match(await tap(0, button.a), /Player 3 has joined/);
    await tap(0, button.start);
    assert.match(await tap(0, button.x), /Player 3 has left/);
    await tap(0, button.b);
    assert.match(await tap(0, button.a), /Player 3 has joined/);

    await pads.evaluate((all) => all.pullOut(0));
    assert.match(await pass(), /Player 3: plug your gamepad in again/);
    await pads.evaluate((all) => all.plugIn(0, "Blue pad"));
    assert.match(await pass(), /Gamepad connected/);
    await pads.evaluate((all) => all.plugIn(1, "Red pad"));
    assert.match(await pass(), /Player 3 is back/);

    await page.keyboard.down("KeyA");
    assert.doesNotMatch(await pass(150), /Home safe/);
    await pads.evaluate((all, n) => all.set(1, n, 1), button.right);
    assert.match(await pass(150), /Bests with 3 players/);
});
