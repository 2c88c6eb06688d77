// Chromium, Firefox and WebKitGTK behind one small interface. Playwright drives only its own builds of the last two, so
// Debian's Firefox is driven by WebDriver BiDi, and its WebKit by classic WebDriver.
import { spawn } from "node:child_process";
import { randomBytes } from "node:crypto";
import { once } from "node:events";
import { mkdtemp, readFile, rm, writeFile } from "node:fs/promises";
import { get } from "node:http";
import { createServer } from "node:net";
import { tmpdir } from "node:os";
import path from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { launch } from "./browser.js";

/**
 * @typedef {object} Tab
 * @property {(url: string) => Promise<unknown>} go
 * @property {() => Promise<unknown>} reload
 * @property {<T>(script: () => T) => Promise<Awaited<T>>} run Runs it in the page. Its answer must fit in JSON.
 * @property {(way: "down" | "up") => Promise<unknown>} rightArrow
 */
/** @typedef {import("node:test").TestContext} TestContext */

/**
 * Asks until there is an answer, and returns it. The limit only ends a test that has hung.
 * @template T
 * @param {string} what
 * @param {() => Promise<T>} ask
 */
export async function eventually(what, ask) {
    for (const deadline = Date.now() + 90_000; Date.now() < deadline; await sleep(100)) {
        const answer = await ask();
        if (answer) return answer;
    }
    throw new Error(`never saw ${what}`);
}

// A program in a group of its own does not hear Ctrl+C, so it is ended on the way out.
for (const signal of ["SIGINT", "SIGTERM"]) process.once(signal, () => process.exit(1));

/**
 * A home folder, and a way to start programs in it. They end, with their children, when the test does.
 * @param {TestContext} t
 */
async function freshHome(t) {
    const home = await mkdtemp(path.join(tmpdir(), "coincoop-browser-"));
    /** @type {(() => Promise<unknown>)[]} */
    const stops = [];
    t.after(async () => {
        for (const stop of stops.reverse()) await stop();
        await rm(home, { recursive: true, maxRetries: 10 });
    });
    /** @type {(command: string, args: string[], env?: NodeJS.ProcessEnv) => Promise<import("node:stream").Readable>} */
    async function start(command, args, env = {}) {
        const child = spawn(command, args, {
            env: { PATH: process.env.PATH, HOME: home, LANG: "C.UTF-8", ...env },
            stdio: ["ignore", "pipe", "ignore"],
            detached: true,
        });
        await once(child, "spawn");
        const ended = once(child, "exit");
        const stop = () => child.exitCode === null && child.signalCode === null && process.kill(-Number(child.pid));
        process.once("exit", stop);
        stops.push(async () => stop() && ended);
        return child.stdout.resume();
    }
    return { home, start };
}

/** @param {"down" | "up"} way */
function rightArrowActions(way) {
    return [
        { type: "key", id: "keyboard", actions: [{ type: way === "down" ? "keyDown" : "keyUp", value: "\uE014" }] },
    ];
}

/** @type {(t: TestContext) => Promise<Tab>} */
async function openChromium(t) {
    const browser = await launch();
    t.after(() => browser.close());
    const page = await browser.newPage();
    return {
        go: (url) => page.goto(url),
        reload: () => page.reload(),
        run: (script) => page.evaluate(`(${script})()`),
        rightArrow: (way) => page.keyboard[way]("ArrowRight"),
    };
}

/**
 * The JSON in each of a server's WebSocket frames. Node has no WebSocket of its own before version 22.
 * @param {AsyncIterable<Buffer>} socket
 */
async function* webSocketMessages(socket) {
    let unread = Buffer.alloc(0);
    for await (const bytes of socket) {
        unread = Buffer.concat([unread, bytes]);
        // No message is shorter than the longest header.
        while (unread.length >= 10) {
            const start = unread[1] === 127 ? 10 : unread[1] === 126 ? 4 : 2;
            const end = start + (start === 2 ? unread[1] : unread.readUIntBE(start === 4 ? 2 : 4, start === 4 ? 2 : 6));
            if (unread.length < end) break;
            yield JSON.parse(unread.toString("utf8", start, end));
            unread = unread.subarray(end);
        }
    }
}

/** @param {object} message Under 64 KiB as JSON. It is padded, so that its length always takes two bytes. */
function webSocketFrame(message) {
    const text = Buffer.from(JSON.stringify(message).padEnd(126));
    const mask = randomBytes(4);
    const header = Buffer.from([0x81, 0xfe, text.length >> 8, text.length & 255]);
    return Buffer.concat([header, mask, text.map((byte, n) => byte ^ mask[n % 4])]);
}

/** @type {(t: TestContext) => Promise<Tab>} */
async function openFirefox(t) {
    const { home, start } = await freshHome(t);
    // Remote control turns off updates and reports. With no names looked up, nothing else can call home either.
    const preferences = {
        "network.dns.disabled": true,
        "network.trr.mode": 5,
        "network.captive-portal-service.enabled": false,
        "network.connectivity-service.enabled": false,
        "network.proxy.type": 0,
    };
    const lines = Object.entries(preferences).map(([name, value]) => `user_pref("${name}", ${value});\n`);
    await writeFile(path.join(home, "user.js"), lines.join(""));
    await start("firefox-esr", ["--headless", "--remote-debugging-port=0", "--no-remote", "--profile", home]);
    const address = await eventually("Firefox start", () =>
        readFile(path.join(home, "WebDriverBiDiServer.json"), "utf8")
            .then(JSON.parse)
            .catch(() => null),
    );

    const headers = {
        Connection: "Upgrade",
        Upgrade: "websocket",
        "Sec-WebSocket-Version": 13,
        "Sec-WebSocket-Key": randomBytes(16).toString("base64"),
    };
    const [, socket] = await once(get(`http://127.0.0.1:${address.ws_port}/session`, { headers }), "upgrade");
    const messages = webSocketMessages(socket);
    /** @type {(method: string, params: object) => Promise<any>} */
    async function send(method, params) {
        socket.write(webSocketFrame({ id: 0, method, params }));
        const { error, message, result } = (await messages.next()).value;
        if (error || result.exceptionDetails) throw new Error(`${method}: ${message ?? result.exceptionDetails.text}`);
        return result;
    }
    await send("session.new", { capabilities: {} });
    const { context } = await send("browsingContext.create", { type: "tab" });
    return {
        go: (url) => send("browsingContext.navigate", { context, url, wait: "complete" }),
        reload: () => send("browsingContext.reload", { context, wait: "complete" }),
        async run(script) {
            const expression = `Promise.resolve((${script})()).then(JSON.stringify)`;
            const { result } = await send("script.evaluate", { expression, target: { context }, awaitPromise: true });
            return JSON.parse(result.value);
        },
        rightArrow: (way) => send("input.performActions", { context, actions: rightArrowActions(way) }),
    };
}

async function freePort() {
    const server = createServer().listen(0, "127.0.0.1");
    await once(server, "listening");
    const { port } = /** @type {import("node:net").AddressInfo} */ (server.address());
    await once(server.close(), "close");
    return port;
}

/** @type {(t: TestContext) => Promise<Tab>} */
async function openWebKit(t) {
    const { start } = await freshHome(t);
    const xvfb = await start("Xvfb", ["-displayfd", "1", "-screen", "0", "1280x800x24", "-nolisten", "tcp"]);
    const [display] = await once(xvfb, "data");
    const port = await freePort();
    await start("WebKitWebDriver", ["--host=127.0.0.1", `--port=${port}`], {
        DISPLAY: `:${Number(display)}`,
        // Without a GPU, compositing is OpenGL in software, and far slower.
        WEBKIT_DISABLE_COMPOSITING_MODE: "1",
        NO_AT_BRIDGE: "1",
    });
    const driver = `http://127.0.0.1:${port}`;
    await eventually("WebKitWebDriver start", () => fetch(`${driver}/status`).catch(() => null));

    /** @type {(route: string, body: object) => Promise<any>} */
    async function post(route, body) {
        const response = await fetch(`${driver}/${route}`, { method: "POST", body: JSON.stringify(body) });
        const { value } = await response.json();
        if (!response.ok) throw new Error(`${route}: ${value.error}: ${value.message}`);
        return value;
    }
    const { sessionId } = await post("session", { capabilities: {} });
    const session = `session/${sessionId}`;
    return {
        go: (url) => post(`${session}/url`, { url }),
        reload: () => post(`${session}/refresh`, {}),
        run: (script) => post(`${session}/execute/sync`, { script: `return (${script})()`, args: [] }),
        // On a busy machine the driver now and then refuses a key with "unknown error". Sending it again is harmless.
        rightArrow: (way) =>
            eventually(`the key ${way}`, () =>
                post(`${session}/actions`, { actions: rightArrowActions(way) }).then(
                    () => true,
                    () => false,
                ),
            ),
    };
}

/** Each opens a tab in a fresh profile, which lasts as long as the test. */
export const engines = { Chromium: openChromium, Firefox: openFirefox, WebKitGTK: openWebKit };
