// An author's work in Chromium: between tabs, through links, and as a tab closes.
import assert from "node:assert/strict";
import { after, test } from "node:test";
import { launch, serve } from "./browser.js";
import { freshProfile, openTab, patiently, shortLevel } from "./visitor.js";

const browser = await launch();
const host = await serve();
after(() => browser.close().then(host.close));

/** @typedef {Awaited<ReturnType<typeof openTab>>} Tab */

/** @param {Tab} tab On the title screen. */
async function beginLevel(tab) {
    await tab.choose("Make levels", "New level");
    await tab.sees(/Save/);
}

/**
 * @param {Tab} tab
 * @param {string} text
 */
async function saveText(tab, text) {
    await tab.type(text);
    await tab.page.keyboard.press("Control+s");
    await tab.stored();
}

test("two tabs each save their own new level", patiently, async (t) => {
    const profile = await freshProfile(t, browser);
    const [one, two] = [await openTab(profile, host.url), await openTab(profile, host.url)];
    await beginLevel(one);
    await beginLevel(two);
    await saveText(one, `# one\n${shortLevel}`);
    await two.until(async () => (await two.file("levels/my-level.toml")) !== undefined);
    await saveText(two, `# two\n${shortLevel}`);
    await one.reload();
    assert.equal(await one.file("levels/my-level.toml"), `# one\n${shortLevel}`);
    assert.equal(await one.file("levels/my-level-2.toml"), `# two\n${shortLevel}`);
});

test("Copy link, a reload and an edit change the author's own level", patiently, async (t) => {
    const tab = await openTab(await freshProfile(t, browser), host.url);
    await beginLevel(tab);
    await saveText(tab, shortLevel);
    await tab.press("Copy link");
    await tab.sees(/It holds this level/);
    await tab.reload();
    await tab.sees(/One step/);
    await saveText(tab, `# again\n${shortLevel}`);
    assert.equal(await tab.file("levels/my-level.toml"), `# again\n${shortLevel}`);
    assert.equal(await tab.file("levels/my-level-2.toml"), undefined);
});

test("a link that is saved from the editor unchanged is there after a reload", patiently, async (t) => {
    const author = await openTab(await freshProfile(t, browser), host.url);
    await author.pick("gift.toml", shortLevel);
    await author.sees(/One step/);
    const friend = await openTab(await freshProfile(t, browser), await author.copyLink());
    await friend.sees(/One step/);
    await friend.page.keyboard.press("F2");
    await friend.sees(/not saved/);
    await friend.page.keyboard.press("Control+s");
    await friend.sees(/Saved under My levels/);
    await friend.reload();
    assert.equal(await friend.file("levels/gift.toml"), shortLevel);
});

test("a field without Enter is downloaded, and recovered after its tab closes", patiently, async (t) => {
    const profile = await freshProfile(t, browser);
    const tab = await openTab(profile, host.url);
    await beginLevel(tab);
    await tab.editName();
    await tab.page.keyboard.insertText("Half");
    await tab.sees(/Half/);
    assert.match((await tab.download("Download")).bytes.toString(), /name = "Half"/);
    await tab.game().evaluate(({ loop }) => loop.send({ type: "typed", text: " typed" }));
    await Promise.all([tab.page.waitForEvent("close"), tab.page.close({ runBeforeUnload: true })]);

    const next = await openTab(profile, host.url);
    await next.sees(/Unsaved work/);
    await next.page.keyboard.press("Enter");
    await next.sees(/Keep the changes/);
    assert.match((await next.download("Download")).bytes.toString(), /name = "Half typed"/);
});

test("with storage full the editor never says saved", patiently, async (t) => {
    const profile = await freshProfile(t, browser);
    const tab = await openTab(profile, host.url);
    const browserTools = await profile.newCDPSession(tab.page);
    await browserTools.send("Storage.overrideQuotaForOrigin", { origin: new URL(host.url).origin, quotaSize: 1 });
    await beginLevel(tab);
    await tab.page.keyboard.press("Control+s");
    await tab.sees(/SAVE FAILED/);
    assert.doesNotMatch(await tab.words(), /Saved|· {2}saved/);
});
