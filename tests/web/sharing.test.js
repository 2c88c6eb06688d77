// Links, files and the text box in Chromium.
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import path from "node:path";
import { after, test } from "node:test";
import { deflateSync, inflateRawSync } from "node:zlib";
import { launch, root, serve } from "./browser.js";
import { freshProfile, openTab, patiently, shortLevel } from "./visitor.js";

const browser = await launch();
const host = await serve();
after(() => browser.close().then(host.close));

/** @param {string} name */
const sample = (name) => readFileSync(path.join(root, "tests", name), "utf8");
/** @param {string} link */
const fragmentOf = (link) => link.slice(link.indexOf("#")).trim();
/** @param {import("node:test").TestContext} t */
const visit = async (t, url = host.url) => openTab(await freshProfile(t, browser), url);

test("a level is edited as text, and its link is won in a fresh profile", patiently, async (t) => {
    const author = await visit(t);
    await author.page.keyboard.press("Enter");
    await author.sees(/Morning Showers/i);
    await author.type(shortLevel);
    await author.sees(/One step/);
    const link = await author.copyLink();
    assert.equal(author.page.url(), link);
    // It is plain Deflate, which the desktop's zlib reads.
    const data = link.slice(link.lastIndexOf(".") + 1, -8);
    assert.equal(inflateRawSync(Buffer.from(data, "base64url")).toString(), `01-morning-showers\n${shortLevel}`);

    const friend = await visit(t, `${link}).`);
    await friend.sees(/One step/);
    await friend.win();
    assert.deepEqual([...author.errors, ...friend.errors], []);
});

test("an error shows at its line, as text, while the last good level stays", patiently, async (t) => {
    const tab = await visit(t);
    await tab.pick("<img src=x>.toml", shortLevel);
    await tab.sees(/One step/);
    await tab.type(`${shortLevel}"<img src=x>" = 1\n# The end\n`);
    const problem = tab.page.locator("#problems button").first();
    assert.match(await problem.innerText(), /^Line 4: .*<img src=x>/);
    assert.equal(await tab.page.locator("#text-panel img").count(), 0);
    const mark = await tab.page.locator("#gutter mark").first().boundingBox();
    assert.equal((mark?.y ?? 0) - ((await tab.page.locator("#text").boundingBox())?.y ?? 0), 3 * (mark?.height ?? 1));
    await problem.click();
    assert.equal(await tab.page.evaluate("text.selectionStart"), shortLevel.length);
    assert.match(await tab.words(), /^0 \/ 1$/m); // Its count of coins.
});

test("the editor's Undo changes the text, and its level downloads", patiently, async (t) => {
    const tab = await visit(t);
    await tab.pick("draft.toml", "map = ");
    await tab.sees(/cannot be read yet/);
    await tab.type(shortLevel);
    const { name, bytes } = await tab.download("Download");
    assert.deepEqual([name, bytes.toString()], ["draft.toml", shortLevel]);
    await tab.page.keyboard.press("Control+z");
    await tab.until(async () => (await tab.page.locator("#text").inputValue()) === "map = ");
});

test("a dropped replay is watched, downloaded and linked", patiently, async (t) => {
    const tab = await visit(t);
    await tab.page.evaluate((text) => {
        const dataTransfer = new DataTransfer();
        dataTransfer.items.add(new File([text], "run.replay"));
        document.body.dispatchEvent(new DragEvent("drop", { dataTransfer, bubbles: true, cancelable: true }));
    }, sample("formats/2/dash.replay"));
    await tab.sees(/Step back/);
    assert.match((await tab.download("Download")).name, /\.replay$/);
    await (await visit(t, await tab.copyLink())).sees(/Step back/);
});

test("a picked pack opens its map", patiently, async (t) => {
    const folder = mkdtempSync(path.join(tmpdir(), "coincoop-"));
    t.after(() => rmSync(folder, { recursive: true }));
    writeFileSync(path.join(folder, "step.toml"), shortLevel);
    execFileSync("cmake", ["-E", "tar", "cf", "steps.zip", "--format=zip", "step.toml"], { cwd: folder });
    const tab = await visit(t);
    await tab.pick("steps.zip", readFileSync(path.join(folder, "steps.zip")));
    await tab.sees(/Keep in My levels/);
    await tab.page.keyboard.press("Enter");
    await tab.until(() => tab.game().evaluate(({ game }) => game.sharing().edition() !== ""));
    assert.equal((await tab.download("Download")).bytes.toString(), shortLevel);
});

/** @type {(compression: string, packed: Buffer) => string} A chicken, and a coin a step to its right. */
const tiledMap = (
    compression,
    packed,
) => `<map orientation="orthogonal" width="2" height="1" tilewidth="32" tileheight="32">
<properties><property name="name" value="From Tiled"/><property name="mode" value="walk"/></properties>
<tileset firstgid="1" tilewidth="32" tileheight="32"><tile id="0" type="chicken"/><tile id="1" type="coin"/></tileset>
<layer name="all" width="2" height="1">
<data encoding="base64" compression="${compression}">${packed.toString("base64")}</data></layer></map>`;

const tiles = Buffer.from([1, 0, 0, 0, 2, 0, 0, 0]);
const zstdFrame = Buffer.concat([Buffer.from("28b52ffd2008410000", "hex"), tiles]);
for (const [compression, packed] of Object.entries({ zlib: deflateSync(tiles), zstd: zstdFrame })) {
    test(`a Tiled map with ${compression} layers is opened and won`, patiently, async (t) => {
        const tab = await visit(t);
        await tab.pick("step.tmx", tiledMap(compression, packed));
        await tab.sees(/From Tiled/);
        await tab.win();
        assert.deepEqual(tab.errors, []);
    });
}

test("a zipped Tiled map finds its tileset, under a name that is not ASCII", patiently, async (t) => {
    const folder = mkdtempSync(path.join(tmpdir(), "coincoop-"));
    t.after(() => rmSync(folder, { recursive: true }));
    const map = tiledMap("zlib", deflateSync(tiles));
    const [tileset] = map.match(/<tileset.*<\/tileset>/) ?? [""];
    writeFileSync(path.join(folder, "плитки.tsx"), tileset);
    writeFileSync(path.join(folder, "шаг.tmx"), map.replace(tileset, '<tileset firstgid="1" source="плитки.tsx"/>'));
    execFileSync("python3", ["-m", "zipfile", "-c", "steps.zip", "шаг.tmx", "плитки.tsx"], { cwd: folder });
    const tab = await visit(t);
    await tab.pick("steps.zip", readFileSync(path.join(folder, "steps.zip")));
    await tab.sees(/Keep in My levels/);
    await tab.page.keyboard.press("Enter");
    await tab.until(() => tab.game().evaluate(({ game }) => game.sharing().edition() !== ""));
    await tab.win();
});

test("a level in an old encoding is read as it is on a desktop", patiently, async (t) => {
    const name = "Курица собирает все монеты на скотном дворе";
    const text = shortLevel.replace("One step", name);
    const windows1251 = Array.from(text, (letter) => letter.charCodeAt(0) - (letter >= "А" ? 0x350 : 0));
    const tab = await visit(t);
    await tab.pick("old.toml", Buffer.from(windows1251));
    await tab.sees(new RegExp(name));
});

test("a scene's link is a scene, and a stored link opens when it is pasted in pieces", patiently, async (t) => {
    const tab = await visit(t, host.url + fragmentOf(sample("formats/3/scene.link")));
    await tab.sees(/One step/);
    assert.match(await tab.copyLink(), /#coop1\.scene\./);

    const wrapped = encodeURIComponent(sample("formats/3/replay.link").trim()).replace(/.{72}/g, "$&\n> ");
    await tab.page.evaluate((text) => navigator.clipboard.writeText(text), wrapped);
    await tab.page.keyboard.press("Control+v");
    await tab.sees(/Step back/);
    assert.equal(tab.page.url(), host.url);
});

test("a cut-off link and a bomb each get a message, and harm nothing", patiently, async (t) => {
    const tab = await visit(t);
    await tab.pick("a.toml", shortLevel);
    await tab.sees(/One step/);
    await tab.win();
    await tab.stored();
    const progress = await tab.file("progress.json");
    await tab.page.goto(host.url + fragmentOf(sample("formats/3/level.link")).slice(0, 200));
    await tab.sees(/This link is cut off/);
    await tab.page.goto(host.url + fragmentOf(sample("fuzz/seeds/bomb.link")));
    await tab.sees(/more than a link may/);
    await tab.reload();
    assert.ok(progress);
    assert.equal(await tab.file("progress.json"), progress);
    assert.deepEqual(tab.errors, []);
});
