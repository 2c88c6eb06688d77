// The player's files in Chromium: across reloads, between tabs, exported, and with nowhere to save.
import assert from "node:assert/strict";
import { after, test } from "node:test";
import { launch, serve } from "./browser.js";
import { freshProfile, openTab, patiently, shortLevel, unzipped } from "./visitor.js";

const browser = await launch();
const host = await serve();
after(() => browser.close().then(host.close));

/** @typedef {Awaited<ReturnType<typeof openTab>>} Tab */

/**
 * Wins a level of that name, and returns with it still showing.
 * @param {Tab} tab
 * @param {string} name
 */
async function winLevel(tab, name) {
    await tab.pick(`${name}.toml`, shortLevel.replace("One step", `Level ${name}`));
    await tab.sees(new RegExp(`Level ${name}`));
    await tab.win();
}

/**
 * Saves the level that is showing under My levels, with that comment.
 * @param {Tab} tab
 * @param {string} comment
 */
async function saveLevel(tab, comment) {
    await tab.type(`# ${comment}\n${shortLevel}`);
    await tab.page.keyboard.press("Control+s");
}

/** @param {Tab} tab */
async function levelsWon(tab) {
    return ((await tab.file("progress.json"))?.match(/\w+(?=\.toml)/g) ?? []).sort();
}

test("progress, settings and My levels are there after a reload", patiently, async (t) => {
    const tab = await openTab(await freshProfile(t, browser), host.url);
    await tab.pick("settings.json", '{"version": 1, "music": 20}');
    await tab.sees(/Import this progress/);
    await tab.page.keyboard.press("Enter");
    await tab.sees(/Imported/);
    await winLevel(tab, "a");
    await saveLevel(tab, "mine");
    await tab.stored();
    await tab.reload();
    assert.deepEqual(await levelsWon(tab), ["a"]);
    assert.match((await tab.file("levels/a.toml")) ?? "", /# mine/);
    assert.match((await tab.file("settings.json")) ?? "", /"music": 20/);
    // The game has read the record: the same run is no longer a first win.
    await winLevel(tab, "a");
    assert.match(await tab.words(), /Your best is|A new best/);
    assert.deepEqual(tab.errors, []);
});

test("two tabs see each other's records and levels", patiently, async (t) => {
    const profile = await freshProfile(t, browser);
    const [one, two] = [await openTab(profile, host.url), await openTab(profile, host.url)];
    await winLevel(one, "a");
    await winLevel(two, "b");
    await saveLevel(two, "second");
    await one.until(async () => (await one.file("levels/b.toml")) !== undefined);
    for (const tab of [one, two]) assert.deepEqual(await levelsWon(tab), ["a", "b"]);
});

test("two tabs that save before either hears of the other lose nothing", patiently, async (t) => {
    const profile = await freshProfile(t, browser);
    await profile.addInitScript("BroadcastChannel.prototype.postMessage = () => {}");
    const [one, two] = [await openTab(profile, host.url), await openTab(profile, host.url)];
    for (const [tab, name] of /** @type {const} */ ([
        [one, "a"],
        [two, "b"],
    ])) {
        await winLevel(tab, name);
        await tab.pick("same.toml", shortLevel);
        await tab.sees(/One step/);
        await saveLevel(tab, `by ${name}`);
        await tab.stored();
    }
    await two.sees(/Another tab saved/);
    await one.reload();
    assert.deepEqual(await levelsWon(one), ["a", "b"]);
    assert.match((await one.file("levels/same.toml")) ?? "", /by b/);
    assert.match((await one.file("levels/same-2.toml")) ?? "", /by a/);
});

test("unsaved work is offered once its tab has closed, and not before", patiently, async (t) => {
    const profile = await freshProfile(t, browser);
    const one = await openTab(profile, host.url);
    await one.pick("a.toml", shortLevel);
    await one.sees(/One step/);
    await one.type(`# not saved\n${shortLevel}`);
    await one.sees(/Test run/);
    await one.stored();
    const two = await openTab(profile, host.url);
    assert.doesNotMatch(await two.words(), /Unsaved work/);
    await one.page.close();
    await two.reload();
    await two.sees(/Unsaved work/);
    await two.page.keyboard.press("Enter");
    await two.until(async () => (await two.file("levels/a.toml"))?.includes("# not saved") ?? false);
});

test("an export adds to another profile, and takes nothing from it", patiently, async (t) => {
    const from = await openTab(await freshProfile(t, browser), host.url);
    await winLevel(from, "a");
    await saveLevel(from, "exported");
    const { name, bytes } = await from.download("Export progress");

    const to = await openTab(await freshProfile(t, browser), host.url);
    await winLevel(to, "b");
    await to.pick("a.toml", shortLevel);
    await to.sees(/One step/);
    await saveLevel(to, "already here");
    await to.pick(name, bytes, "Import progress");
    await to.sees(/Import this progress/);
    await to.page.keyboard.press("Enter");
    await to.sees(/Imported/);
    await to.stored();
    await to.reload();
    assert.deepEqual(await levelsWon(to), ["a", "b"]);
    assert.match((await to.file("levels/a.toml")) ?? "", /already here/);
    assert.match((await to.file("levels/a-2.toml")) ?? "", /exported/);
});

test("refused storage costs only the saving, and says so", patiently, async (t) => {
    const profile = await freshProfile(t, browser);
    await profile.addInitScript("IDBFactory.prototype.open = () => { throw new DOMException('', 'SecurityError'); }");
    const tab = await openTab(profile, host.url);
    assert.match(await tab.page.getByRole("alert").innerText(), /does not let the game save/);
    await winLevel(tab, "a");
    assert.match(unzipped((await tab.download("Export progress")).bytes)["progress.json"], /a\.toml/);
    assert.deepEqual(tab.errors, []);
});

test("full storage says so, and catches up by itself when there is room", patiently, async (t) => {
    const profile = await freshProfile(t, browser);
    const tab = await openTab(profile, host.url);
    const browserTools = await profile.newCDPSession(tab.page);
    const { origin } = new URL(host.url);
    await browserTools.send("Storage.overrideQuotaForOrigin", { origin, quotaSize: 1 });
    await winLevel(tab, "a");
    assert.match(await tab.page.getByRole("alert").innerText(), /storage is full/);
    await browserTools.send("Storage.overrideQuotaForOrigin", { origin });
    await tab.page.getByRole("alert").waitFor({ state: "hidden" });
    assert.deepEqual(await levelsWon(await openTab(profile, host.url)), ["a"]);
});
