// What the player made outlives a closing tab, a lost connection and another tab, and the game claims no more than that.
import assert from "node:assert/strict";
import { after, test } from "node:test";
import { launch, serve } from "./browser.js";
import { clickTargets } from "./targets.js";
import { freshProfile, openTab, patiently, shortLevel, unzipped } from "./visitor.js";

const browser = await launch();
const host = await serve();
after(() => browser.close().then(host.close));

/** @typedef {Awaited<ReturnType<typeof openTab>>} Tab */

/**
 * @param {Tab} tab
 * @param {string[]} keys
 */
async function pressKeys(tab, ...keys) {
    for (const key of keys) {
        await tab.page.keyboard.press(key);
        await tab.words();
    }
}

/** @param {Tab} tab From the title screen. The music's slider is then selected. */
async function openOptions(tab) {
    await tab.choose("Options");
    await tab.sees(/Sound effects/);
}

/** @param {Tab} tab */
const settingsOf = async (tab) => JSON.parse((await tab.file("settings.json")) ?? "{}");

/**
 * Saves a level with that comment as levels/a.toml.
 * @param {Tab} tab
 * @param {string} comment
 */
async function saveLevel(tab, comment) {
    await tab.pick("a.toml", shortLevel);
    await tab.sees(/One step/);
    await tab.type(`# ${comment}\n${shortLevel}`);
    await tab.page.keyboard.press("Control+s");
}

/** @param {Tab} tab From here on IndexedDB answers nothing, as in a tab that is closing. */
const silenceStore = (tab) => tab.page.evaluate("IDBObjectStore.prototype.get = () => ({}); 0");

test("a connection that closes unannounced is opened again", patiently, async (t) => {
    const profile = await freshProfile(t, browser);
    await profile.addInitScript(`{
        const plain = IDBDatabase.prototype.transaction;
        IDBDatabase.prototype.transaction = function (...given) { return plain.apply(window.connection = this, given); };
    }`);
    const tab = await openTab(profile, host.url);
    await tab.page.evaluate("connection.close()");
    await saveLevel(tab, "after the close");
    await tab.stored();
    assert.ok(await tab.page.getByRole("alert").isHidden());
    assert.match((await (await openTab(profile, host.url)).file("levels/a.toml")) ?? "", /after the close/);
});

test("a store that is emptied under a living tab gets everything back", patiently, async (t) => {
    const profile = await freshProfile(t, browser);
    const tab = await openTab(profile, host.url);
    await saveLevel(tab, "before the loss");
    await tab.stored();
    const browserTools = await profile.newCDPSession(tab.page);
    const { origin } = new URL(host.url);
    await browserTools.send("Storage.clearDataForOrigin", { origin, storageTypes: "indexeddb" });
    const other = await openTab(profile, host.url);
    await other.until(async () => (await other.file("levels/a.toml")) !== undefined);
    for (const each of [tab, other]) assert.match((await each.file("levels/a.toml")) ?? "", /before the loss/);
});

test("a setting that a closing tab could not store is there at the next visit, and only once", patiently, async (t) => {
    const tab = await openTab(await freshProfile(t, browser), host.url);
    await openOptions(tab);
    await silenceStore(tab);
    await pressKeys(tab, "ArrowLeft");
    const { music } = await settingsOf(tab);
    await tab.reload();
    assert.equal((await settingsOf(tab)).music, music);
    await openOptions(tab);
    await pressKeys(tab, "ArrowLeft");
    await tab.stored();
    await tab.reload();
    assert.ok((await settingsOf(tab)).music < music);
});

test("what is typed as the tab closes is recovered", patiently, async (t) => {
    const profile = await freshProfile(t, browser);
    const tab = await openTab(profile, host.url);
    await tab.pick("a.toml", shortLevel);
    await tab.sees(/One step/);
    await tab.type(`# first words\n${shortLevel}`);
    await tab.sees(/Test run/);
    await tab.stored();
    await silenceStore(tab);
    await tab.type(`# last words\n${shortLevel}`);
    await tab.page.close();
    const next = await openTab(profile, host.url);
    await next.sees(/Unsaved work/);
    await pressKeys(next, "Enter");
    await next.until(async () => (await next.file("levels/a.toml")) !== undefined);
    assert.match((await next.file("levels/a.toml")) ?? "", /last words/);
});

test("a reload in a coin rush keeps its score", patiently, async (t) => {
    const tab = await openTab(await freshProfile(t, browser), host.url);
    // Its name puts it first among the arenas, and its first coin is a step to the right whatever the seed.
    const arena = "mode = 'walk'\ngoal = 'endless'\nphysics = { streak = 130 }\nmap = '@o........'\n";
    await tab.game().evaluate(({ core }, text) => core.FS.writeFile("/data/levels/endless/0-step.toml", text), arena);
    await tab.choose("More to play", "Coin rush", "Play a new seed");
    await tab.page.keyboard.down("ArrowRight");
    await tab.sees(/^\+\d/m);
    await tab.page.keyboard.up("ArrowRight");
    assert.equal(await tab.file("rush.json"), undefined);
    await tab.reload();
    assert.match((await tab.file("rush.json")) ?? "", /"score": [1-9]/);
});

test("an open tab shows another's settings", patiently, async (t) => {
    const profile = await freshProfile(t, browser);
    const [one, two] = [await openTab(profile, host.url), await openTab(profile, host.url)];
    await openOptions(one);
    await two.pick("settings.json", '{"version": 1, "language": "ru"}');
    await two.sees(/Import this progress/);
    await pressKeys(two, "Enter");
    await one.sees(/Музыка/);
    assert.equal(await one.page.locator("html").getAttribute("lang"), "ru");
});

test("two tabs that each rebind a key keep both", patiently, async (t) => {
    const profile = await freshProfile(t, browser);
    await profile.addInitScript("BroadcastChannel.prototype.postMessage = () => {}");
    const [one, two] = [await openTab(profile, host.url), await openTab(profile, host.url)];
    for (const [tab, keys] of /** @type {const} */ ([
        [one, ["Enter", "j"]],
        [two, ["ArrowDown", "Enter", "k"]],
    ])) {
        await openOptions(tab);
        await tab.choose("Keys and buttons");
        await tab.sees(/Second key/);
        await pressKeys(tab, ...keys);
        await tab.stored();
    }
    await one.reload();
    const bound = Object.values((await settingsOf(one)).bindings).flatMap((binding) => binding.keys);
    const [j, k] = [13, 14];
    assert.ok(bound.includes(j) && bound.includes(k), String(bound));
});

test("a damaged file is set aside in the store, and the notice names no path", patiently, async (t) => {
    const profile = await freshProfile(t, browser);
    const tab = await openTab(profile, host.url);
    await tab.game().evaluate(({ core }) => core.FS.writeFile("/player/progress.json", '{"cut short'));
    await tab.stored();
    await tab.reload();
    await tab.sees(/damaged/);
    assert.doesNotMatch(await tab.words(), /\/player/);
    await tab.stored();
    const { bytes } = await (await openTab(profile, host.url)).download("Export progress");
    assert.match(Object.values(unzipped(bytes)).join(), /cut short/);
});

test("empty lists name the button to press, and no folder", patiently, async (t) => {
    const tab = await openTab(await freshProfile(t, browser), host.url);
    await tab.choose("More to play", "Replays");
    await tab.sees(/Nothing here yet/);
    assert.match(await tab.words(), /Open\sa\sfile/);
    assert.doesNotMatch(await tab.words(), /\/player/);
});

test("with storage full nothing is called saved, until there is room", patiently, async (t) => {
    const profile = await freshProfile(t, browser);
    const tab = await openTab(profile, host.url);
    const browserTools = await profile.newCDPSession(tab.page);
    const { origin } = new URL(host.url);
    await browserTools.send("Storage.overrideQuotaForOrigin", { origin, quotaSize: 1 });
    await tab.pick("a.toml", shortLevel);
    await tab.sees(/One step/);
    await pressKeys(tab, "F2", "Control+s");
    await tab.until(async () => {
        const words = await tab.words();
        assert.doesNotMatch(words, /^Saved|· +saved|is saved/m);
        return /could not store that/.test(words);
    });
    await browserTools.send("Storage.overrideQuotaForOrigin", { origin });
    await tab.sees(/· +saved/);
});

for (const [where, script, doubt] of /** @type {const} */ ([
    ["lasting storage is refused", "navigator.storage.persist = async () => false", /short of room/],
    ["Safari is not on the Home Screen", "navigator.standalone = false", /a week away/],
])) {
    test(`where ${where}, the first save says so and offers the export, once`, patiently, async (t) => {
        const profile = await freshProfile(t, browser);
        await profile.addInitScript(script);
        const tab = await openTab(profile, host.url);
        const notice = tab.page.locator("#keeping");
        await openOptions(tab);
        assert.ok(await notice.isHidden());
        await pressKeys(tab, "ArrowLeft");
        await notice.waitFor();
        assert.match(await notice.innerText(), doubt);
        assert.match((await tab.download("Export now")).bytes.toString(), /settings\.json/);
        await tab.press("Got it");
        assert.ok(await notice.isHidden());
        await tab.reload();
        await saveLevel(tab, "later");
        await tab.stored();
        await tab.words();
        assert.ok(await notice.isHidden());
    });
}

test("lasting storage is asked for at the first save, and if it is granted nothing is said", patiently, async (t) => {
    const profile = await freshProfile(t, browser);
    await profile.addInitScript("navigator.storage.persist = async () => (window.asked = true)");
    const tab = await openTab(profile, host.url);
    assert.equal(await tab.page.evaluate("window.asked"), undefined);
    await saveLevel(tab, "mine");
    await tab.until(() => tab.page.evaluate("window.asked === true"));
    assert.ok(await tab.page.locator("#keeping").isHidden());
});

test("in another site's frame, the first save offers a tab of its own", patiently, async (t) => {
    const other = await serve();
    t.after(other.close);
    const profile = await freshProfile(t, browser);
    const page = await profile.newPage();
    await page.goto(`${other.url}service_worker.js`);
    await page.setContent(`<iframe src="${host.url}" width="900" height="500"></iframe>`);
    const frame = page.frameLocator("iframe");
    await frame.locator("#notice").waitFor({ state: "hidden" });
    await clickTargets(page.frames()[1], "Options");
    await frame.locator("#stage").press("ArrowLeft");
    await frame.getByText("Inside another site").waitFor();
    const [own] = await Promise.all([profile.waitForEvent("page"), frame.getByText("Open in its own tab").click()]);
    await own.waitForURL(host.url);
});

test("the site has a manifest that installs it, and its icons are there offline", patiently, async (t) => {
    const profile = await browser.newContext();
    t.after(() => profile.close());
    const own = await serve();
    const { page } = await openTab(profile, own.url);
    const { url, errors, data } = await (await profile.newCDPSession(page)).send("Page.getAppManifest");
    assert.deepEqual(errors, []);
    const manifest = JSON.parse(data ?? "");
    assert.equal(new URL(manifest.start_url, url).href, own.url);
    await page.evaluate("navigator.serviceWorker.ready");
    await page.reload();
    own.close();
    for (const { src, sizes } of manifest.icons) {
        const size = await page.evaluate(async (address) => {
            const { width, height } = await createImageBitmap(await (await fetch(address)).blob());
            return `${width}x${height}`;
        }, new URL(src, url).href);
        assert.equal(size, sizes);
    }
});
