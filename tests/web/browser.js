// Serves the built folder from a sub-path, as a host would, and opens it in the machine's Chromium.
import { execFileSync } from "node:child_process";
import { readFile } from "node:fs/promises";
import { createServer } from "node:http";
import path from "node:path";
import { fileURLToPath } from "node:url";
import { chromium } from "playwright-core";

export const root = fileURLToPath(new URL("../..", import.meta.url));
export const site = path.resolve(process.env.COINCOOP_SITE ?? path.join(root, "build/web"));
export const program = process.env.COINCOOP ?? path.join(root, "build/coincoop");

const subPath = "/games/coin-coop/";
const types = new Map([
    [".css", "text/css"],
    [".html", "text/html"],
    [".js", "text/javascript"],
    [".json", "application/json"],
    [".png", "image/png"],
    [".svg", "image/svg+xml"],
    [".wasm", "application/wasm"],
]);

/** `served` grows by the name of each file that is asked for. */
export async function serve(folder = site, hasIndex = true) {
    /** @type {string[]} */
    const served = [];
    const server = createServer(async (request, response) => {
        const { pathname } = new URL(request.url ?? "", "http://localhost");
        const name = pathname.slice(subPath.length) || (hasIndex ? "index.html" : "");
        const bytes = pathname.startsWith(subPath) && (await readFile(path.join(folder, name)).catch(() => null));
        served.push(name);
        if (!bytes) response.writeHead(404).end();
        else
            response
                .writeHead(200, { "Content-Type": types.get(path.extname(name)) ?? "application/octet-stream" })
                .end(bytes);
    });
    await new Promise((resolve) => server.listen(0, "127.0.0.1", () => resolve(null)));
    const { port } = /** @type {import("node:net").AddressInfo} */ (server.address());
    return { url: `http://127.0.0.1:${port}${subPath}`, served, close: () => server.close().closeAllConnections() };
}

export function launch() {
    const executablePath = process.env.CHROMIUM ?? execFileSync("which", ["chromium"], { encoding: "utf8" }).trim();
    return chromium.launch({ executablePath, args: ["--disable-gpu"] });
}

/**
 * Opens the game and waits for its first frame. `errors` grows by each that the page has.
 * @param {import("playwright-core").BrowserContext} context
 * @param {string} url
 */
export async function openGame(context, url) {
    const page = await context.newPage();
    /** @type {string[]} */
    const errors = [];
    page.on("pageerror", (error) => errors.push(String(error)));
    page.on("console", (message) => message.type() === "error" && errors.push(message.text()));
    await page.goto(url);
    return { page, errors, started: await startedIn(page) };
}

/**
 * What main.js exports.
 * @param {import("playwright-core").Page} page
 */
export function startedIn(page) {
    return page.evaluateHandle(async () => {
        /** @type {typeof import("../../src/web/page/main.js")} */
        const main = await import(document.scripts[0].src);
        return main.started;
    });
}
