// usage: bench.js [size] [tick] [frames] [LEVEL.toml...] [FILE.replay...]
// Measures the built game against its three targets. Levels that are named stand in for the campaign in `frames`.
// Replays that are named are played through on a slowed processor.
import { spawnSync } from "node:child_process";
import { mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import path from "node:path";
import { gzipSync } from "node:zlib";
import { launch, openGame, program, root, serve, site } from "./browser.js";
import { replaceFirstLevel } from "./player.js";

const browser = await launch();
const host = await serve();
const named = process.argv.slice(2).filter((word) => word.endsWith(".toml"));

async function visit() {
    const context = await browser.newContext({ serviceWorkers: "block", viewport: { width: 1280, height: 720 } });
    context.setDefaultTimeout(0);
    return { context, ...(await openGame(context, host.url)) };
}

/** Every file that is fetched until the first level has been drawn, as a host that uses gzip would send it. */
async function size() {
    host.served.length = 0;
    const { context, page, started } = await visit();
    await page.keyboard.press("Enter");
    await started.evaluate(({ loop }) => loop.runNow());
    await context.close();
    const bytes = host.served.reduce((sum, name) => sum + gzipSync(readFileSync(path.join(site, name))).length, 0);
    console.log(`size: ${(bytes / 1e6).toFixed(2)} MB in ${host.served.length} files (target: at most 1.8)`);
}

/** 1,000 harmless balls bouncing in a pen, so that the game never ends. */
function crowd() {
    const balls = Array.from({ length: 1000 }, (_, n) => {
        const [x, y] = [100 + 50 * (n % 32), 100 + 50 * Math.floor(n / 32)];
        return `{ type = "ball", x = ${x}, y = ${y}, vx = ${(n % 7) - 3}, vy = ${(n % 9) - 4}, harmless = true },`;
    });
    const pen = "bounds = { x = 0, y = 0, w = 1800, h = 1800 }";
    return `goal = "none"\n${pen}\nthings = [\n{ type = "chicken", x = 20, y = 20 },\n${balls.join("\n")}\n]`;
}

/**
 * @param {string} file
 * @param {string} keys
 * @returns {{seconds: number, hash: string, tick: number}} The seconds are the processor's.
 */
function runNatively(file, keys) {
    const command = ["-c", 'TIMEFORMAT="%3U %3S"; time "$@"', "time", program, "simulate", file, "--keys", keys];
    const run = spawnSync("bash", command, { encoding: "utf8", env: { ...process.env, LC_ALL: "C" } });
    if (run.status !== 0) throw new Error(run.stderr);
    const [user, system] = run.stderr.trim().split(/\s/).slice(-2).map(Number);
    return { ...JSON.parse(run.stdout), seconds: user + system };
}

/** Each side runs a long script and a script of one tick, and the difference leaves out starting and loading. */
async function tick() {
    const { context, page, started } = await visit();
    const tools = await context.newCDPSession(page);
    await tools.send("Performance.enable", { timeDomain: "threadTicks" });
    const threadSeconds = async () =>
        (await tools.send("Performance.getMetrics")).metrics.find(({ name }) => name === "ThreadTime")?.value ?? NaN;
    /** @param {string[]} texts */
    async function runInPage(...texts) {
        const before = await threadSeconds();
        const run = await started.evaluate(({ core }, [level, keys]) => core.runScript(level, keys), texts);
        return { ...run, seconds: (await threadSeconds()) - before };
    }

    const folder = mkdtempSync(path.join(tmpdir(), "coincoop-bench-"));
    const file = path.join(folder, "level.toml");
    const playground = readFileSync(path.join(root, "levels/playgrounds/platform.toml"), "utf8");
    for (const { name, level, keys } of [
        { name: "1,000 balls", level: crowd(), keys: "none*4000" },
        { name: "the platform playground", level: playground, keys: "none*20000" },
    ]) {
        writeFileSync(file, level);
        /** @type {{native: number, web: number}[]} */
        const turns = [];
        while (turns.length < 5) {
            const [native, web] = [runNatively(file, keys), await runInPage(level, keys)];
            if (native.hash !== web.hash) throw new Error(`the two builds end ${name} differently`);
            turns.push({
                native: (1e6 * (native.seconds - runNatively(file, "none*1").seconds)) / native.tick,
                web: (1e6 * (web.seconds - (await runInPage(level, "none*1")).seconds)) / web.tick,
            });
        }
        const native = Math.min(...turns.map((turn) => turn.native));
        const web = Math.min(...turns.map((turn) => turn.web));
        const times = `${web.toFixed(1)} µs against ${native.toFixed(1)} natively`;
        console.log(`tick, ${name}: ${times}, ${(web / native).toFixed(2)} times (target: at most 2)`);
    }
    rmSync(folder, { recursive: true });
    await context.close();
}

/**
 * Runs a level for that many frames. The cost is the processor time of all Chromium's processes together.
 * @param {string} file
 * @param {number} count
 */
async function watch(file, count, overlay = false) {
    const { context, page, started } = await visit();
    await replaceFirstLevel(started, readFileSync(file, "utf8"));
    // Play, skip the opening, and start the clock.
    for (const key of ["Enter", "Enter", "ArrowLeft", ...(overlay ? ["F1"] : [])]) {
        await page.keyboard.press(key);
        await page.waitForTimeout(500);
    }
    const tools = await browser.newBrowserCDPSession();
    const processorSeconds = async () =>
        (await tools.send("SystemInfo.getProcessInfo")).processInfo.reduce((sum, { cpuTime }) => sum + cpuTime, 0);
    /** @param {number} pictures */
    const secondsToDraw = (pictures) =>
        started.evaluate(async ({ game }, left) => {
            const frame = game.frame;
            const began = performance.now();
            await new Promise((resolve) => {
                game.frame = (input) => {
                    if (--left === 0) resolve(null);
                    return frame.call(game, input);
                };
            });
            game.frame = frame;
            return (performance.now() - began) / 1000;
        }, pictures);
    await secondsToDraw(30);
    const before = await processorSeconds();
    const rate = count / (await secondsToDraw(count));
    const milliseconds = (1000 * ((await processorSeconds()) - before)) / count;
    await context.close();
    return { file, rate, milliseconds };
}

async function frames() {
    const campaign = readdirSync(path.join(root, "levels"), { recursive: true, encoding: "utf8" })
        .filter((name) => /^\d.*\.toml$/.test(name))
        .map((name) => path.join(root, "levels", name));
    const costs = [];
    for (const file of named.length > 0 ? named : campaign) costs.push(await watch(file, 60));
    const [{ file }] = costs.sort((a, b) => b.milliseconds - a.milliseconds);
    for (const overlay of [false, true]) {
        const { rate, milliseconds } = await watch(file, 300, overlay);
        const what = `${path.basename(file)}${overlay ? " with the overlay" : ""}`;
        console.log(
            `frames, ${what}: ${rate.toFixed(1)} a second (target: 60), ${milliseconds.toFixed(1)} ms of processor each`,
        );
    }
}

/**
 * Plays a replay through with the processor slowed four times, as a cheap phone's is.
 * @param {string} file
 */
async function slowed(file) {
    const { context, page, started } = await visit();
    const [chooser] = await Promise.all([page.waitForEvent("filechooser"), page.getByText("Open a file").click()]);
    await chooser.setFiles(file);
    await page.waitForTimeout(1000);
    await (await context.newCDPSession(page)).send("Emulation.setCPUThrottlingRate", { rate: 4 });
    const { tick: ticks } = JSON.parse(spawnSync(program, ["verify", file], { encoding: "utf8" }).stdout);
    const rates = await started.evaluate(
        async ({ game }, seconds) => {
            const frame = game.frame;
            const counts = Array.from({ length: seconds }, () => 0);
            const began = performance.now();
            game.frame = (input) => {
                const second = Math.floor((performance.now() - began) / 1000);
                if (second < seconds) ++counts[second];
                return frame.call(game, input);
            };
            await new Promise((resolve) => setTimeout(resolve, 1000 * seconds));
            return counts;
        },
        Math.floor(ticks / 60) - 2,
    );
    const mean = rates.reduce((sum, rate) => sum + rate) / rates.length;
    const worst = `${Math.min(...rates)} in the worst`;
    console.log(`slowed, ${path.basename(file)}: ${mean.toFixed(1)} frames a second (target: 60), ${worst}`);
    await context.close();
}

const parts = Object.entries({ size, tick, frames });
const asked = parts.filter(([name]) => process.argv.includes(name));
const replays = process.argv.filter((word) => word.endsWith(".replay"));
try {
    for (const [, measure] of asked.length + replays.length > 0 ? asked : parts) await measure();
    for (const file of replays) await slowed(file);
} finally {
    await browser.close().then(host.close);
}
