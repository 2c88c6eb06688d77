// The built game in each browser engine.
import assert from "node:assert/strict";
import { after, test } from "node:test";
import { serve } from "./browser.js";
import { firstWin, laterWin, levelLink, win } from "./engine_player.js";
import { engines } from "./engines.js";

const host = await serve();
after(host.close);

/** Runs in the page. */
function countColours() {
    const canvas = /** @type {HTMLCanvasElement} */ (document.querySelector("canvas"));
    const pixels = canvas.getContext("2d")?.getImageData(0, 0, canvas.width, canvas.height);
    return new Set(pixels && new Uint32Array(pixels.data.buffer)).size;
}

for (const [name, open] of Object.entries(engines)) {
    test(`${name} plays a level, and has its record after a reload`, { timeout: 300_000 }, async (t) => {
        const tab = await open(t);
        await tab.go(host.url + levelLink);
        assert.match(await win(tab), firstWin);
        assert.ok((await tab.run(countColours)) > 100, "the canvas is blank");
        await tab.reload();
        assert.match(await win(tab), laterWin);
    });
}
