// The built game in Chromium: its rules, its loop and its size.
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { readdirSync, readFileSync } from "node:fs";
import path from "node:path";
import { after, test } from "node:test";
import { launch, openGame, program, root, serve } from "./browser.js";
import { clickTargets } from "./targets.js";

const browser = await launch();
const host = await serve();
after(() => browser.close().then(host.close));

/**
 * Opens the game in a fresh profile, and fails the test if the page has had an error by its end.
 * @param {import("node:test").TestContext} t
 * @param {import("playwright-core").BrowserContextOptions} options
 */
async function visit(t, options = {}, url = host.url) {
    const context = await browser.newContext({ serviceWorkers: "block", ...options });
    const opened = await openGame(context, url);
    t.after(() => context.close().then(() => assert.deepEqual(opened.errors, [])));
    return { context, ...opened };
}

test("every stored campaign run ends with the native hash", async (t) => {
    const { started } = await visit(t);
    const ghosts = path.join(root, "assets/ghosts");
    const names = readdirSync(ghosts, { recursive: true, encoding: "utf8" }).filter((name) => name.endsWith(".keys"));
    assert.ok(names.length > 0);
    for (const name of names) {
        const files = [path.join(root, "levels", name.replace(/keys$/, "toml")), path.join(ghosts, name)];
        const line = execFileSync(program, ["simulate", files[0], "--keys", `@${files[1]}`], { encoding: "utf8" });
        const texts = files.map((file) => readFileSync(file, "utf8"));
        const run = await started.evaluate(({ core }, [level, keys]) => core.runScript(level, keys), texts);
        assert.equal(run.hash, JSON.parse(line).hash, name);
    }
});

test("a mistake in a level is a message, not a crash", async (t) => {
    const { started } = await visit(t);
    for (const level of ["a=[1,}", "map = '''", `${"a.".repeat(50_000)}a = 1`, 'lives = "2,5"']) {
        assert.notEqual((await started.evaluate(({ core }, text) => core.runScript(text, "none*1"), level)).error, "");
    }
});

test("an idle screen is not painted, and the canvas has the display's pixels", async (t) => {
    const { page } = await visit(t, { viewport: { width: 800, height: 600 }, deviceScaleFactor: 2 });
    assert.deepEqual(await page.evaluate("[canvas.width, canvas.height, canvas.offsetTop]"), [1600, 1112, 0]);
    await page.waitForTimeout(500);
    await page.evaluate("painted = 0; CanvasRenderingContext2D.prototype.putImageData = () => ++painted; 0");
    await page.waitForTimeout(1000);
    assert.equal(await page.evaluate("painted"), 0);
    await page.keyboard.press("ArrowDown");
    await page.waitForFunction(() => Reflect.get(window, "painted") > 0);
});

test("the game's keys are kept from the browser, and the browser's own are not", async (t) => {
    const { page } = await visit(t);
    await page.evaluate("addEventListener('keydown', (event) => { kept = event.defaultPrevented; })");
    const keys = { ArrowDown: true, F1: true, "Control+s": true, "Control+r": false, F12: false, Space: true };
    for (const [key, kept] of Object.entries(keys)) {
        await page.keyboard.press(key);
        assert.equal(await page.evaluate("kept"), kept, key);
    }
});

test("only the browser's own language is fetched", async (t) => {
    host.served.length = 0;
    const { page } = await visit(t, { locale: "ru-RU" });
    assert.equal(await page.evaluate("document.documentElement.lang"), "ru");
    const languages = host.served.filter((name) => name.includes("languages/")).map((name) => path.basename(name));
    assert.deepEqual(languages, ["ru.json"]);
});

test("text is typed, composed and pasted into the editor, which saves it and has it solved in a worker", async (t) => {
    const { context, page, started } = await visit(t, { permissions: ["clipboard-write"] });
    const solver = page.waitForEvent("worker");
    await clickTargets(page, "Make levels", "New level");
    assert.match((await solver).url(), /solver_worker/);

    await clickTargets(page, "name");
    await page.waitForFunction(() => document.activeElement?.id === "typing");
    await page.keyboard.press("Control+a");
    await page.keyboard.type("Hen ");
    const inputMethod = await context.newCDPSession(page);
    await inputMethod.send("Input.imeSetComposition", { text: "다", selectionStart: 1, selectionEnd: 1 });
    await inputMethod.send("Input.insertText", { text: "닭" });
    await page.evaluate(() => navigator.clipboard.writeText(" house"));
    for (const key of ["Control+v", "Enter", "Alt+s"]) await page.keyboard.press(key, { delay: 300 });

    const saved = await started.evaluate(({ core: { FS } }) => {
        const names = FS.readdir("/player/levels").filter((name) => name.endsWith(".toml"));
        return names.map((name) => FS.readFile(`/player/levels/${name}`, { encoding: "utf8" }));
    });
    assert.match(saved.join(), /name = "Hen 닭 house"/);
});

test("music starts at the first press, in blocks that join exactly", async (t) => {
    const context = await browser.newContext({ serviceWorkers: "block" });
    t.after(() => context.close());
    await context.addInitScript(`starts = [];
        const start = AudioBufferSourceNode.prototype.start;
        AudioBufferSourceNode.prototype.start = function (time) {
            if (time > 0) starts.push([time, this.buffer.duration, this.buffer.getChannelData(0).some(Boolean)]);
            start.call(this, time);
        };`);
    const { page } = await openGame(context, host.url);
    await page.keyboard.press("ArrowDown");
    await page.waitForFunction(() => Reflect.get(window, "starts").length > 12);
    /** @type {[number, number, boolean][]} */
    const [first, second, ...rest] = await page.evaluate("starts");
    assert.ok(Math.abs(first[0] + first[1] - second[0]) < 1e-9);
    assert.ok(rest.some(([, , sounds]) => sounds));
});

test("a gamepad starts a level, and hiding the tab pauses it", async (t) => {
    const { page } = await visit(t);
    await page.evaluate(`pad = { index: 0, mapping: "standard", axes: [0, 0], buttons: [{ value: 1 }] };
        navigator.getGamepads = () => [pad];
        dispatchEvent(Object.assign(new Event("gamepadconnected"), { gamepad: pad }));`);
    await page.evaluate("new Promise((go) => requestAnimationFrame(() => requestAnimationFrame(go)))");
    await page.evaluate("pad.axes[0] = 1");
    // The pointer is hidden only while the chicken's clock runs.
    await page.waitForFunction(() => document.getElementById("stage")?.style.cursor === "none");
    await page.evaluate(`Object.defineProperty(document, "hidden", { value: true });
        document.dispatchEvent(new Event("visibilitychange"));`);
    assert.equal(await page.evaluate("stage.style.cursor"), "");
});
