// The built game in Chromium, played with a keyboard.
import assert from "node:assert/strict";
import { after, test } from "node:test";
import { launch, serve } from "./browser.js";
import { firstScore, firstWin, replaceFirstLevel, sitDown, until } from "./player.js";

const browser = await launch();
const host = await serve();
after(() => browser.close().then(host.close));

/** Only a game that has hung takes this long. */
const patiently = { timeout: 300_000 };

/** @param {string} words */
const clockIn = (words) => words.match(/^\d+:\d\d left$/m)?.[0];

test("keys earn gold on the first level, and no request leaves the folder", patiently, async (t) => {
    const { page, pass, requests, startNewGame } = await sitDown(t, browser, host.url);
    assert.match(await startNewGame(), /Walk with the arrows/);
    assert.equal(await page.locator("#touch").isVisible(), false);
    const keys = { left: "ArrowLeft", right: "KeyD", up: "ArrowUp", down: "KeyS", action: "Space" };
    /** @type {string[]} */
    let before = [];
    for (const { held, ticks } of firstWin) {
        for (const [name, key] of Object.entries(keys)) {
            if (held.includes(name) !== before.includes(name))
                await page.keyboard[held.includes(name) ? "down" : "up"](key);
        }
        before = held;
        await pass(ticks);
    }
    assert.match(await pass(240), firstScore());
    assert.ok(requests.some((url) => url.endsWith("core.wasm")));
    const elsewhere = requests.filter((url) => !url.startsWith(host.url) && !/^(blob|data):/.test(url));
    assert.deepEqual(elsewhere, []);
});

test("a hidden tab pauses until the next press", patiently, async (t) => {
    const { page, started, pass, startNewGame } = await sitDown(t, browser, host.url);
    await replaceFirstLevel(started, "time_limit = 100\nmap = '@..................o'");
    await startNewGame();
    await page.keyboard.down("ArrowRight");
    const clock = clockIn(await pass(12));
    assert.ok(clock);
    // Without a window no tab is ever hidden, so the page is told what the browser would tell it.
    for (const hidden of [true, false]) {
        await page.evaluate((value) => {
            Object.defineProperty(document, "hidden", { value, configurable: true });
            document.dispatchEvent(new Event("visibilitychange"));
        }, hidden);
    }
    assert.match(await pass(60), /Paused/);
    assert.equal(clockIn(await pass()), clock);
    await page.keyboard.press("ArrowLeft");
    assert.notEqual(clockIn(await pass(72)), clock);
});

test("arrows and Space never scroll, even on a page that could", patiently, async (t) => {
    const { page, pass, startNewGame } = await sitDown(t, browser, host.url);
    await startNewGame();
    await page.evaluate(() => {
        document.documentElement.style.overflow = "scroll";
        Object.assign(document.body.style, { width: "300vw", height: "300vh", overscrollBehavior: "auto" });
        Object.assign(document.getElementById("stage")?.style ?? {}, { width: "640px", height: "360px" });
    });
    for (const key of ["ArrowDown", "ArrowRight", "Space", "PageDown", "End"]) await page.keyboard.press(key);
    await pass(4);
    await page.evaluate("new Promise((go) => requestAnimationFrame(() => requestAnimationFrame(go)))");
    assert.deepEqual(await page.evaluate("[scrollX, scrollY]"), [0, 0]);
    // It does scroll once the game is kept from hearing the key.
    await page.evaluate("addEventListener('keydown', (event) => event.stopPropagation(), true)");
    await page.keyboard.press("Space");
    await page.waitForFunction(() => scrollY > 0);
});

test("the editor's solver answers from its worker", patiently, async (t) => {
    const { page, started, pass, startNewGame } = await sitDown(t, browser, host.url);
    await replaceFirstLevel(started, "goal = 'exit'\nmap = '''\n########\n#@.o..E#\n########\n'''");
    await startNewGame();
    await page.keyboard.press("F2");
    await until(pass, /Can be won in/);
    assert.equal(page.workers().length, 1);
});

test("a screen reader finds the game's buttons by name, and can press them", patiently, async (t) => {
    const { page, pass } = await sitDown(t, browser, host.url);
    await page.getByRole("button", { name: "Options" }).dispatchEvent("click");
    assert.match(await pass(), /Sound effects/);
    assert.equal(await page.getByRole("button", { name: "Music" }).count(), 1);
    assert.equal(await page.getByRole("button", { name: "Options" }).count(), 0);
});

test("the game speaks the browser's language", patiently, async (t) => {
    const { page, pass } = await sitDown(t, browser, host.url, { locale: "ru-RU" });
    await page.keyboard.press("ArrowDown");
    assert.match(await pass(), /^Настройки$/m);
});
