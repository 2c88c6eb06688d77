// The built game in Chromium: its rules, its loop, its size and its life offline.
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { cpSync, mkdtempSync, readdirSync, readFileSync, renameSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import path from "node:path";
import { after, test } from "node:test";
import { launch, openGame, program, root, serve, site, startedIn } from "./browser.js";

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
    assert.deepEqual(await page.evaluate("[canvas.width, canvas.height, canvas.offsetTop]"), [1600, 900, 75]);
    await page.waitForTimeout(500);
    await page.evaluate("painted = 0; CanvasRenderingContext2D.prototype.drawImage = () => ++painted; 0");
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
    const languages = host.served.filter((name) => name.endsWith(".mo")).map((name) => path.basename(name));
    assert.deepEqual(languages, ["ru.mo"]);
});

test("it works offline after one visit, and a new version replaces the old", async (t) => {
    const copy = mkdtempSync(path.join(tmpdir(), "coincoop-site-"));
    cpSync(site, copy, { recursive: true });
    const own = await serve(copy);
    t.after(() => {
        own.close();
        rmSync(copy, { recursive: true });
    });
    const { context, page } = await visit(t, { serviceWorkers: "allow" }, own.url);
    await page.waitForFunction(() => navigator.serviceWorker.controller);

    const old = readdirSync(copy).find((name) => name.startsWith("game-")) ?? "";
    renameSync(path.join(copy, old), path.join(copy, "game-new"));
    for (const file of ["index.html", "service_worker.js"].map((name) => path.join(copy, name))) {
        writeFileSync(file, readFileSync(file, "utf8").replaceAll(old, "game-new"));
    }
    await page.reload();
    await startedIn(page);
    assert.match(await page.evaluate("document.scripts[0].src"), /game-new/);
    await page.evaluate(async () => {
        const registration = await navigator.serviceWorker.ready;
        await registration.update();
        while (!registration.waiting) await new Promise((resolve) => setTimeout(resolve, 50));
    });
    const newest = context.serviceWorkers().at(-1);
    await page.close();
    await newest?.evaluate(
        "(async () => { while (registration.waiting) await new Promise((go) => setTimeout(go, 50)); })()",
    );

    own.close();
    const offline = await openGame(context, own.url);
    assert.deepEqual(offline.errors, []);
    assert.deepEqual(await offline.page.evaluate("caches.keys()"), [`${own.url} game-new`]);
});
