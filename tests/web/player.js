// Plays the game in a page: reads its words, gives it levels, and lets its time pass a tick at a time.
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import path from "node:path";
import { openGame, program, root } from "./browser.js";
import { clickTargets } from "./targets.js";

/** The level that Play on the title screen opens. */
const firstLevel = "1-yard/01-morning-showers";

const firstGhost = path.join(root, "assets/ghosts", `${firstLevel}.keys`);

/** Matches results that show what `firstWin` scores on a desktop. */
export function firstScore() {
    const call = ["simulate", path.join(root, "levels", `${firstLevel}.toml`), "--keys", `@${firstGhost}`];
    const { score } = JSON.parse(execFileSync(program, call, { encoding: "utf8" }));
    return new RegExp(`\\b${score}\\b[^]*Next level`);
}

/** The stored run that earns its gold: what is held, and for how many ticks. */
export const firstWin = readFileSync(firstGhost, "utf8")
    .trim()
    .split(/\s+/)
    .map((run) => run.split("*"))
    .map(([held, ticks]) => ({ held: held.split("+").filter((name) => name !== "none"), ticks: Number(ticks) }));

/** @typedef {Awaited<ReturnType<typeof openGame>>["started"]} Started */

/**
 * Puts that text in place of the first level's.
 * @param {Started} started
 * @param {string} text
 */
export function replaceFirstLevel(started, text) {
    return started.evaluate(
        ({ core }, [file, level]) => {
            const files = /** @type {{unlink(file: string): void, writeFile(file: string, text: string): void}} */ (
                /** @type {unknown} */ (core.FS)
            );
            files.unlink(file);
            files.writeFile(file, level);
        },
        [`/data/levels/${firstLevel}.toml`, text],
    );
}

/**
 * Stops the game's clock, so that a slow machine plays the same game as a fast one. Input still arrives as events.
 * @param {Started} started
 */
export function takeOverTime(started) {
    return started.evaluateHandle(({ game, loop }) => {
        const frame = game.frame.bind(game);
        let seconds = 0;
        game.frame = (input) => {
            // A frame that takes long drops ticks, so none is seen to take any time.
            const began = performance.now();
            performance.now = () => began;
            const output = frame({ ...input, seconds });
            Reflect.deleteProperty(performance, "now");
            return output;
        };
        // While nothing changes, there is no need to draw the same tick again and again.
        loop.wake = () => {};
        /** @param {number} ticks */
        function pass(ticks) {
            // A new screen can change the canvas's shape, which takes a second frame.
            loop.runNow();
            loop.runNow();
            for (let left = ticks; left > 0; left -= 4) {
                seconds = Math.min(left, 4) / 60;
                loop.runNow();
            }
            seconds = 0;
            return game.inventory(1).replace(/^target .*\n|^(\S+ ){5}/gm, "");
        }
        return pass;
    });
}

/**
 * Opens the game in a fresh profile, with its clock stopped. The test fails if the page has had an error by its end.
 * @param {import("node:test").TestContext} t
 * @param {import("playwright-core").Browser} browser
 * @param {string} url
 * @param {import("playwright-core").BrowserContextOptions} options
 */
export async function sitDown(t, browser, url, options = {}) {
    const context = await browser.newContext({ serviceWorkers: "block", ...options });
    context.setDefaultTimeout(0);
    /** @type {string[]} */
    const requests = [];
    context.on("request", (request) => requests.push(request.url()));
    const { page, errors, started } = await openGame(context, url);
    t.after(() => context.close().then(() => assert.deepEqual(errors, [])));
    const clock = await takeOverTime(started);
    /** Lets that many ticks pass, and returns the words and the names of the sprites that are then shown, a line each. */
    const pass = (ticks = 0) => clock.evaluate((run, n) => run(n), ticks);
    /** Presses Play on the title screen, and skips the opening. */
    async function startNewGame() {
        await clickTargets(page, "Play");
        await pass();
        await page.keyboard.press("Enter");
        return pass();
    }
    return { page, started, requests, pass, startNewGame };
}

/**
 * Waits, for as long as the test may last, until the game shows those words.
 * @param {(ticks: number) => Promise<string>} pass
 * @param {RegExp} words
 */
export async function until(pass, words) {
    while (!words.test(await pass(4))) await new Promise((resolve) => setTimeout(resolve, 200));
}
