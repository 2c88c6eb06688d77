// Plays a level in any of the engines, in real time and with real key events.
import { deflateRawSync } from "node:zlib";
import { eventually } from "./engines.js";

/** @typedef {import("./engines.js").Tab} Tab */

/** The end of a link to a level that a step to the right wins, made as docs/links.md says. */
export const levelLink = (() => {
    const data = deflateRawSync("step\nname = 'One step'\nmode = 'walk'\nmap = '@o'\n").toString("base64url");
    let sum = 0xcbf29ce484222325n;
    for (const byte of Buffer.from(`level.${data}`)) sum = BigInt.asUintN(32, (sum ^ BigInt(byte)) * 0x100000001b3n);
    return `#coop1.level.${data.length}.${data}${sum.toString(16).padStart(8, "0")}`;
})();

/** Runs in the page. It waits for the game to start, and reads the last frame that was drawn. */
async function lookAtGame() {
    const script = /** @type {HTMLScriptElement} */ (document.querySelector("script[type=module]")).src;
    /** @type {typeof import("../../src/web/page/main.js")} */
    const main = await import(script);
    const { game, storage } = await main.started;
    return { script, words: game.inventory(1).replace(/^target .*\n|^(\S+ ){5}/gm, ""), storing: storage.storing };
}

/** @param {Tab} tab */
export const look = (tab) => tab.run(lookAtGame);

/** @type {(tab: Tab, wanted: RegExp) => Promise<unknown>} */
const sees = (tab, wanted) => eventually(String(wanted), async () => wanted.test((await look(tab)).words));

/**
 * Wins the level of `levelLink`, waits until that is stored, and returns the words of the results.
 * @param {Tab} tab
 */
export async function win(tab) {
    await sees(tab, /One step/);
    await tab.rightArrow("down");
    await sees(tab, /Home safe/);
    await tab.rightArrow("up");
    await eventually("the record stored", async () => (await look(tab)).storing === "done");
    return (await look(tab)).words;
}

/** What the results say when the game has no earlier record, and when it has. */
export const [firstWin, laterWin] = [/Your first win here/, /Your best is|A new best/];
