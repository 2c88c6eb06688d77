// A player who also uses the page round the game: its buttons, its text box, its files and its storage.
import { execFileSync } from "node:child_process";
import { readFile } from "node:fs/promises";
import { openGame, startedIn } from "./browser.js";
import { clickTargets } from "./targets.js";

/** Only a game that has hung takes this long. */
export const patiently = { timeout: 300_000 };

/** A step to the right wins it. */
export const shortLevel = "name = 'One step'\nmode = 'walk'\nmap = '@o'\n";

/**
 * The text of each file in a zip, by name.
 * @param {Buffer} bytes
 * @returns {Record<string, string>}
 */
export function unzipped(bytes) {
    const script = `import io, json, sys, zipfile
archive = zipfile.ZipFile(io.BytesIO(sys.stdin.buffer.read()))
json.dump({name: archive.read(name).decode() for name in archive.namelist()}, sys.stdout)`;
    return JSON.parse(execFileSync("python3", ["-c", script], { input: bytes, encoding: "utf8" }));
}

/**
 * A profile of its own, which is closed with the test.
 * @param {import("node:test").TestContext} t
 * @param {import("playwright-core").Browser} browser
 */
export async function freshProfile(t, browser) {
    const context = await browser.newContext({
        serviceWorkers: "block",
        permissions: ["clipboard-read", "clipboard-write"],
        viewport: { width: 960, height: 640 }, // Room for the editor to dock its panels, even under a notice.
    });
    context.setDefaultTimeout(0);
    t.after(() => context.close());
    return context;
}

/**
 * @param {import("playwright-core").BrowserContext} profile
 * @param {string} url
 */
export async function openTab(profile, url) {
    const opened = await openGame(profile, url);
    const { page, errors } = opened;
    let { started } = opened;
    page.on("dialog", (dialog) => dialog.accept());

    /** Lets a tenth of a second of play pass, and returns all that the game then shows. */
    const words = () =>
        started.evaluate(({ game, loop, display }) => {
            loop.runNow();
            game.frame({
                inputs: [],
                seconds: 0.1,
                ...display.shape,
                mustDraw: true,
                hidden: false,
                byTouch: false,
            });
            return game.inventory(1).replace(/^target .*\n|^(\S+ ){5}/gm, "");
        });
    /** @param {() => Promise<boolean>} holds */
    async function until(holds) {
        while (!(await holds())) await page.waitForTimeout(50);
    }
    /** @param {RegExp} wanted */
    const sees = (wanted) => until(async () => wanted.test(await words()));
    /** @param {string} name */
    const press = (name) => page.getByRole("button", { name, exact: true }).and(page.locator("button")).click();
    /** @param {string[]} names The game's own buttons, each in turn. */
    const choose = (...names) => clickTargets(page, ...names);
    /** In the editor. */
    async function editName() {
        await choose("name");
        await until(() => page.evaluate("document.activeElement.id === 'typing'"));
    }
    /** @param {string} name A path in the player's folder. Its text, or nothing. */
    const file = (name) =>
        started.evaluate(
            ({ core: { FS } }, at) => (FS.analyzePath(at).exists ? FS.readFile(at, { encoding: "utf8" }) : undefined),
            `/player/${name}`,
        );
    const stored = () => until(() => started.evaluate(({ storage }) => storage.storing === "done"));

    /** @type {(name: string, bytes: string | Buffer, button?: string) => Promise<void>} */
    async function pick(name, bytes, button = "Open a file") {
        const [chooser] = await Promise.all([page.waitForEvent("filechooser"), press(button)]);
        await chooser.setFiles({ name, mimeType: "application/octet-stream", buffer: Buffer.from(bytes) });
    }
    /** @param {string} button */
    async function download(button) {
        const [saved] = await Promise.all([page.waitForEvent("download"), press(button)]);
        return { name: saved.suggestedFilename(), bytes: await readFile(await saved.path()) };
    }
    async function copyLink() {
        await press("Copy link");
        await sees(/Link copied/);
        return page.evaluate(() => navigator.clipboard.readText());
    }
    /** Wins a level such as `shortLevel`, which is showing. */
    async function win() {
        await page.keyboard.down("ArrowRight");
        await sees(/Watch run/);
        await page.keyboard.up("ArrowRight");
    }
    /** @param {string} text Replaces all that is in the text box. */
    async function type(text) {
        if (await page.locator("#text").isHidden()) await press("Level text");
        await page.locator("#text").fill(text);
    }
    async function reload() {
        await page.reload();
        started = await startedIn(page);
    }
    const game = () => started;
    return {
        page,
        errors,
        game,
        words,
        until,
        sees,
        press,
        choose,
        editName,
        file,
        stored,
        pick,
        download,
        copyLink,
        win,
        type,
        reload,
    };
}
