// Finds what the game shows by its name, wherever the layout has put it.

/** @typedef {import("playwright-core").Page | import("playwright-core").Frame} Page */

/**
 * Runs in the page, so any driver can use it. Waits until a target of that name is in sight, scrolling down and up to
 * look for it, and returns its box and its middle in the page.
 * @param {string} name The whole of it, or else its beginning.
 */
export async function findTarget(name) {
    /** @type {typeof import("../../src/web/page/main.js")} */
    const main = await import(document.scripts[0].src);
    const { loop, display } = await main.started;
    for (let tries = 0; tries < 300; tries++) {
        loop.runNow();
        const all = [...document.querySelectorAll("#targets > *")];
        const nameOf = (/** @type {Element} */ each) => each.getAttribute("aria-label") ?? "";
        const target = all.find((each) => nameOf(each) === name) ?? all.find((each) => nameOf(each).startsWith(name));
        const sight = document.getElementById("canvas")?.getBoundingClientRect() ?? new DOMRect();
        const { left, top, width, height } = target?.getBoundingClientRect() ?? new DOMRect();
        const [x, y] = [left + width / 2, top + height / 2];
        if (target && y > sight.top && y < sight.bottom) return { x, y, left, top, width, height };
        await new Promise((resolve) => setTimeout(resolve, 30));
        if (tries < 5) continue;
        const middle = display.locate({ clientX: sight.x + sight.width / 2, clientY: sight.y + sight.height / 2 });
        loop.send({ type: "wheel", wheel: tries % 60 < 30 ? -2 : 2, ...middle });
    }
    const names = Array.from(document.querySelectorAll("#targets > *"), (each) => each.getAttribute("aria-label"));
    throw new Error(`no target called ${name} came into sight, among: ${names.join(", ")}`);
}

/**
 * Clicks each in turn with the mouse.
 * @param {Page} page
 * @param {string[]} names
 */
export async function clickTargets(page, ...names) {
    for (const name of names) {
        const { x, y } = await page.evaluate(findTarget, name);
        await page.locator("html").click({ position: { x, y }, force: true });
    }
}

/**
 * @param {import("playwright-core").Page} page
 * @param {string} name
 */
export async function tapTarget(page, name) {
    const { x, y } = await page.evaluate(findTarget, name);
    await page.touchscreen.tap(x, y);
}
