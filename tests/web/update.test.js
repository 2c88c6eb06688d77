// A new version is put on a host whose visitor has the old one's service worker, in each browser engine.
import assert from "node:assert/strict";
import { cpSync, mkdtempSync, readdirSync, readFileSync, renameSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import path from "node:path";
import { test } from "node:test";
import { setTimeout as sleep } from "node:timers/promises";
import { serve, site } from "./browser.js";
import { firstWin, laterWin, levelLink, look, win } from "./engine_player.js";
import { engines, eventually } from "./engines.js";

/**
 * Does to a copy of the site what a build of changed sources would: the game's folder gets another name.
 * @param {string} copy
 */
function publishNewVersion(copy) {
    const old = readdirSync(copy).find((name) => name.startsWith("game-")) ?? "";
    renameSync(path.join(copy, old), path.join(copy, "game-new"));
    for (const file of ["index.html", "service_worker.js"].map((name) => path.join(copy, name))) {
        writeFileSync(file, readFileSync(file, "utf8").replaceAll(old, "game-new"));
    }
}

for (const [name, open] of Object.entries(engines)) {
    test(`${name} takes a new version, keeps the record, and plays offline`, { timeout: 300_000 }, async (t) => {
        const folder = mkdtempSync(path.join(tmpdir(), "coincoop-site-"));
        t.after(() => rmSync(folder, { recursive: true }));
        cpSync(site, folder, { recursive: true });
        writeFileSync(path.join(folder, "plain.html"), "<!doctype html><title>No game</title>");
        const host = await serve(folder);
        t.after(host.close);
        const link = host.url + levelLink;

        const tab = await open(t);
        const copiesKept = () => tab.run(() => caches.keys());
        await tab.go(link);
        assert.match(await win(tab), firstWin);
        await eventually("a service worker", () => tab.run(() => Boolean(navigator.serviceWorker.controller)));
        const [oldCopy] = await copiesKept();

        publishNewVersion(folder);
        await tab.reload();
        assert.match((await look(tab)).script, /game-new/);
        await eventually("the new worker waiting", () =>
            tab.run(async () => Boolean((await navigator.serviceWorker.getRegistration())?.waiting)),
        );
        assert.ok((await copiesKept()).includes(oldCopy), "a tab of the old version would lose its files");

        // The new worker takes over while no page of the site is open, but only such a page can see the copies.
        await eventually("the old copy removed", async () => {
            await tab.go("about:blank");
            await sleep(300);
            await tab.go(`${host.url}plain.html`);
            return !(await copiesKept()).includes(oldCopy);
        });
        assert.deepEqual(await copiesKept(), [`${host.url} game-new`]);

        host.close();
        await tab.go(link);
        assert.match((await look(tab)).script, /game-new/);
        assert.match(await win(tab), laterWin);
    });
}
