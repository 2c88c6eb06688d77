import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import path from "node:path";
import { after, test } from "node:test";
import { gzipSync } from "node:zlib";
import { launch, serve, site } from "./browser.js";
import { freshProfile, openTab, patiently } from "./visitor.js";

const browser = await launch();
const host = await serve();
after(() => browser.close().then(host.close));

test("all that a first visit fetches before the first level is within 1.8 MB when compressed", patiently, async (t) => {
    const tab = await openTab(await freshProfile(t, browser), host.url);
    await tab.page.keyboard.press("Enter");
    await tab.sees(/Morning Showers/i);
    assert.ok(host.served.some((name) => name.endsWith("core.wasm")));
    const total = host.served.reduce((sum, name) => sum + gzipSync(readFileSync(path.join(site, name))).length, 0);
    t.diagnostic(`${total} bytes in ${host.served.length} files`);
    assert.ok(total <= 1_800_000, `${total} bytes`);
});
