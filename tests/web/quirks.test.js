// What browsers and hosts do differently, each acted out in Chromium.
import assert from "node:assert/strict";
import path from "node:path";
import { after, test } from "node:test";
import { pathToFileURL } from "node:url";
import { launch, openGame, serve, site } from "./browser.js";
import { replaceFirstLevel, sitDown, until } from "./player.js";
import { freshProfile, openTab, patiently, shortLevel } from "./visitor.js";

const browser = await launch();
const host = await serve();
after(() => browser.close().then(host.close));

/**
 * Opens `shortLevel`.
 * @param {import("node:test").TestContext} t
 * @param {string} quirk A script that runs before the page's.
 */
async function playWith(t, quirk = "") {
    const profile = await freshProfile(t, browser);
    await profile.addInitScript(quirk);
    const tab = await openTab(profile, host.url);
    await tab.pick("a.toml", shortLevel);
    await tab.sees(/One step/);
    return tab;
}

/**
 * Opens the editor, and begins to type over the level's name.
 * @param {import("node:test").TestContext} t
 */
async function renameWith(t, quirk = "") {
    const tab = await playWith(t, quirk);
    await tab.page.keyboard.press("F2");
    await tab.editName();
    await tab.page.keyboard.press("Control+a");
    const name = async () => (await tab.download("Download")).bytes.toString().match(/^name = .(.*).$/m)?.[1];
    return { ...tab, name };
}

/** @param {import("playwright-core").Page} page */
const focused = (page) => page.evaluate("document.activeElement.id || document.activeElement.textContent");

for (const [where, quirk] of [
    ["over plain http", "delete Navigator.prototype.clipboard"],
    ["in a frame", "Clipboard.prototype.writeText = () => Promise.reject(new Error('not allowed'))"],
]) {
    test(`${where}, what is cut can be pasted, until something is copied elsewhere`, patiently, async (t) => {
        const { page, name } = await renameWith(t, quirk);
        for (const key of ["Control+x", "Control+v", "Control+v"]) await page.keyboard.press(key);
        await page.evaluate(() => {
            dispatchEvent(new Event("blur"));
            const clipboardData = new DataTransfer();
            clipboardData.setData("text/plain", " more");
            document.dispatchEvent(new ClipboardEvent("paste", { clipboardData }));
        });
        await page.keyboard.press("Enter");
        assert.equal(await name(), "One stepOne step more");
    });

    test(`${where}, Copy link shows the link, selected`, patiently, async (t) => {
        const { page, press } = await playWith(t, quirk);
        await press("Copy link");
        await page.locator("#link").waitFor();
        assert.equal(await focused(page), "link");
        assert.match(page.url(), /#coop1/);
        assert.equal(await page.evaluate("link.value.slice(link.selectionStart, link.selectionEnd)"), page.url());
        await page.locator("#link-notice button").click();
        assert.ok(await page.locator("#link").isHidden());
    });
}

test("a copy is written during the press itself, as WebKit demands", patiently, async (t) => {
    const quirk = "Clipboard.prototype.writeText = async (text) => { window.written = [window.event?.type, text]; }";
    const { page } = await renameWith(t, quirk);
    await page.keyboard.press("Control+c");
    assert.deepEqual(await page.evaluate("window.written"), ["keydown", "One step"]);
});

test("the Enter that ends an input method's word in Safari accepts nothing", patiently, async (t) => {
    const { page, words, name } = await renameWith(t);
    await page.keyboard.insertText("鶏");
    await page.dispatchEvent("#typing", "keydown", { key: "Enter", code: "Enter", keyCode: 229 });
    await words();
    await page.keyboard.insertText("小屋");
    await page.keyboard.press("Enter");
    assert.equal(await name(), "鶏小屋");
});

test("Option works shortcuts on a Mac, though Firefox calls it AltGraph", patiently, async (t) => {
    for (const [platform, opens] of Object.entries({ MacIntel: true, Win32: false })) {
        const tab = await playWith(t, `Object.defineProperty(navigator, "platform", { value: "${platform}" })`);
        const press = { key: "™", code: "Digit2", altKey: true, modifierAltGraph: true };
        await tab.page.dispatchEvent("#stage", "keydown", press);
        assert.equal(/not saved/.test(await tab.words()), opens, platform);
    }
});

test("leaving full screen by the browser's Esc pauses", patiently, async (t) => {
    const { page, pass, startNewGame } = await sitDown(t, browser, host.url);
    await startNewGame();
    await page.keyboard.press("F11");
    await pass();
    await page.waitForFunction(() => document.fullscreenElement);
    await page.keyboard.press("ArrowRight");
    assert.doesNotMatch(await pass(8), /Paused/);
    await page.evaluate(
        "new Promise((go) => { document.onfullscreenchange = () => document.fullscreenElement || go(); document.exitFullscreen(); })",
    );
    assert.match(await pass(1), /Paused/);
});

test("full screen is offered only where there is one", patiently, async (t) => {
    for (const enabled of [true, undefined]) {
        const profile = await freshProfile(t, browser);
        await profile.addInitScript(`Object.defineProperty(document, "fullscreenEnabled", { value: ${enabled} })`);
        const tab = await openTab(profile, host.url);
        await tab.choose("Options");
        await tab.sees(/Sound effects/);
        assert.equal(/Full screen/.test(await tab.words()), enabled === true);
    }
});

test("after a click on the bar, the next key ends the pause", patiently, async (t) => {
    const { page, pass, startNewGame } = await sitDown(t, browser, host.url);
    await startNewGame();
    await page.keyboard.press("ArrowRight");
    await pass(8);
    await page.locator("#bar").click({ position: { x: 800, y: 20 } });
    assert.match(await pass(60), /Paused/);
    await page.keyboard.press("ArrowLeft");
    assert.doesNotMatch(await pass(4), /Paused/);
});

test("Tab reaches the bar unless the screen uses it, and Esc comes back", patiently, async (t) => {
    const tab = await openTab(await freshProfile(t, browser), host.url);
    for (const [key, next] of [
        ["Tab", "Open a file"],
        ["Tab", "Download"],
        ["Escape", "stage"],
        ["Shift+Tab", "Import progress"],
    ]) {
        await tab.page.keyboard.press(key);
        assert.equal(await focused(tab.page), next);
    }
    await tab.choose("More to play", "More levels");
    await tab.page.keyboard.press("Tab");
    assert.equal(await focused(tab.page), "stage");
});

test("F5 in Level text tests the level, and does not reload the page", patiently, async (t) => {
    const tab = await playWith(t, "addEventListener('keydown', (event) => { kept = event.defaultPrevented; })");
    await tab.page.keyboard.press("F2");
    await tab.sees(/not saved/);
    await tab.type(shortLevel.replace("One step", "Typed last"));
    await tab.page.keyboard.press("F5");
    assert.equal(await tab.page.evaluate("kept"), true);
    await tab.sees(/Test run/);
    assert.match(await tab.words(), /Typed last/);
});

test("a sprite is tinted rightly where reading pixels gives noise", patiently, async (t) => {
    const { page } = await sitDown(t, browser, host.url);
    const pixels = await page.evaluate(async () => {
        OffscreenCanvasRenderingContext2D.prototype.getImageData = (_x, _y, width, height) =>
            new ImageData(new Uint8ClampedArray(4 * width * height).fill(77), width);
        /** @type {typeof import("../../src/web/page/sprites.js")} */
        const { Sprites } = await import(new URL("sprites.js", document.scripts[0].src).href);
        const image = new Image();
        image.src = `data:image/svg+xml,<svg xmlns="http://www.w3.org/2000/svg" width="3" height="1" fill="gray">
            <rect width="1" height="1"/><rect x="1" width="1" height="1" opacity="0.5"/></svg>`;
        await image.decode();
        const context = document.createElement("canvas").getContext("2d");
        context?.drawImage(new Sprites(new Map([["bar", image]])).find(`bar 3 1 0 0 ${0xff8000}`), 0, 0);
        return [...(context?.getImageData(0, 0, 3, 1).data ?? [])];
    });
    const wanted = [128, 64, 0, 255, 128, 64, 0, 128, 0, 0, 0, 0];
    assert.ok(
        wanted.every((value, n) => Math.abs(value - pixels[n]) <= 4),
        String(pixels),
    );
});

test("a host with no directory index still gives offline play", patiently, async (t) => {
    const own = await serve(site, false);
    const profile = await browser.newContext();
    t.after(() => profile.close().then(own.close));
    assert.equal((await fetch(own.url)).status, 404);
    const { page } = await openGame(profile, `${own.url}index.html`);
    await page.waitForFunction(() => navigator.serviceWorker.controller);
    own.close();
    for (const url of [own.url, `${own.url}index.html`]) await (await openTab(profile, url)).sees(/Options/);
});

test("opened from a file, the page says what to do", patiently, async (t) => {
    const page = await (await freshProfile(t, browser)).newPage();
    await page.goto(pathToFileURL(path.join(site, "index.html")).href);
    assert.match(await page.locator("#notice").innerText(), /cannot start from a file.*web host/);
});

test("a solver's worker that fails to load is tried again", patiently, async (t) => {
    const { page, started, pass, startNewGame } = await sitDown(t, browser, host.url);
    await page.evaluate(`starts = 0;
        Worker = class extends Worker {
            constructor(url, options) { super(starts++ === 0 ? "missing.js" : url, options); }
        }; 0`);
    await replaceFirstLevel(started, shortLevel);
    await startNewGame();
    await page.keyboard.press("F2");
    await until(pass, /Can be won in|could not run/);
    assert.match(await pass(), /Can be won in/);
    assert.equal(await page.evaluate("starts"), 2);
});
