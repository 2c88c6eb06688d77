// The page's two ways of painting: through the canvas where there is a GPU, and in the game where there is none.
import assert from "node:assert/strict";
import { after, test } from "node:test";
import { launch, openGame, serve } from "./browser.js";
import { takeOverTime } from "./player.js";

const browser = await launch();
const host = await serve();
after(() => browser.close().then(host.close));

const aGpu = `WebGLRenderingContext.prototype.getParameter = () => "A real GPU"`;
const noisyReads = `CanvasRenderingContext2D.prototype.getImageData = (x, y, w, h) =>
    new ImageData(new Uint8ClampedArray(4 * w * h).fill(255), w)`;

/**
 * Opens the game in a browser that `quirk` has changed.
 * @param {import("node:test").TestContext} t
 * @param {string} quirk
 */
async function visit(t, quirk) {
    const context = await browser.newContext({ serviceWorkers: "block", reducedMotion: "reduce" });
    await context.addInitScript(quirk);
    const { page, errors, started } = await openGame(context, host.url);
    t.after(() => context.close().then(() => assert.deepEqual(errors, [])));
    const clock = await takeOverTime(started);
    const paintsItself = await started.evaluate(({ game, display }) => {
        const input = { inputs: [], seconds: 0, ...display.shape, mustDraw: true, hidden: false, byTouch: false };
        return "pixels" in (game.frame(input).picture ?? {});
    });
    /**
     * Presses a key, lets half a second pass, and returns the picture at a quarter of its width.
     * @param {string} key
     */
    async function pictureAfter(key) {
        await page.keyboard.press(key);
        await clock.evaluate((pass) => pass(30));
        const bytes = await page.evaluate(() => {
            const canvas = /** @type {HTMLCanvasElement} */ (document.querySelector("canvas"));
            const small = new OffscreenCanvas(canvas.width / 4, canvas.height / 4).getContext("2d");
            if (!small) return "";
            small.imageSmoothingQuality = "high";
            small.drawImage(canvas, 0, 0, small.canvas.width, small.canvas.height);
            return small.getImageData(0, 0, small.canvas.width, small.canvas.height).data.join();
        });
        return bytes.split(",").map(Number);
    }
    return { paintsItself, pictureAfter };
}

test("the game paints for itself only with no GPU, and both ways give the same picture", async (t) => {
    const [own, canvas] = [await visit(t, ""), await visit(t, aGpu)];
    assert.deepEqual([own.paintsItself, canvas.paintsItself], [true, false]);
    for (const tab of [own, canvas]) await tab.pictureAfter("Enter");
    // The first level, with the overlay, and then paused.
    for (const key of ["Enter", "ArrowLeft", "F1", "Escape"]) {
        const [ours, theirs] = [await own.pictureAfter(key), await canvas.pictureAfter(key)];
        assert.ok(new Set(ours).size > 100, `the picture after ${key} is blank`);
        const differing = ours.filter((byte, n) => Math.abs(byte - theirs[n]) > 40).length;
        assert.ok(differing < ours.length / 500, `after ${key}, ${differing} of ${ours.length} channels differ`);
    }
});

test("the canvas paints where reading pixels gives noise", async (t) => {
    assert.equal((await visit(t, noisyReads)).paintsItself, false);
});
