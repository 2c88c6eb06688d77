// The built game in Chromium, played with fingers on a phone.
import assert from "node:assert/strict";
import { after, test } from "node:test";
import { launch, serve } from "./browser.js";
import { firstWin, replaceFirstLevel, sitDown } from "./player.js";

const browser = await launch();
const host = await serve();
after(() => browser.close().then(host.close));

/** Only a game that has hung takes this long. */
const patiently = { timeout: 300_000 };
const sideways = { width: 844, height: 390 };
const upright = { width: 390, height: 844 };
const ledge = "mode = 'platform'\nmap = '''\n..........\n..........\n.......E..\n.@...#####\n##########\n'''";

/** @typedef {{x: number, y: number}} Place */

/**
 * @param {import("node:test").TestContext} t
 * @param {{width: number, height: number}} viewport
 */
async function pickUp(t, viewport, deviceScaleFactor = 1) {
    const seat = await sitDown(t, browser, host.url, { viewport, deviceScaleFactor, hasTouch: true, isMobile: true });
    const { page, pass } = seat;
    const screen = await page.context().newCDPSession(page);
    /** @type {(Place & {id: number})[]} */
    let down = [];

    /** @param {Place[]} places Where the fingers now are, in the order that they landed. */
    async function touch(...places) {
        const touchPoints = places.map((place, id) => ({ ...place, id }));
        if (places.length < down.length)
            await screen.send("Input.dispatchTouchEvent", { type: "touchEnd", touchPoints: down.slice(places.length) });
        const type = places.length > down.length ? "touchStart" : "touchMove";
        if (places.length > 0) await screen.send("Input.dispatchTouchEvent", { type, touchPoints });
        down = touchPoints;
        await page.evaluate("new Promise(requestAnimationFrame)"); // A move reaches the page with its next frame.
    }
    /** @param {Place} place */
    async function tap(place) {
        await touch(place);
        await touch();
        await pass();
        return pass(1);
    }
    /** @param {string} selector */
    const boxOf = async (selector) => (await page.locator(selector).boundingBox()) ?? assert.fail(`no ${selector}`);
    /** @param {string} label The middle of that control. */
    async function control(label) {
        const { x, y, width, height } = await boxOf(`#touch [aria-label="${label}"]`);
        return { x: x + width / 2, y: y + height / 2 };
    }
    /** @type {(x: number, y: number) => Promise<Place>} A place on the game's canvas of 1280x720. */
    async function onCanvas(x, y) {
        const box = await boxOf("#canvas");
        return { x: box.x + (x * box.width) / 1280, y: box.y + (y * box.height) / 720 };
    }
    const play = async () => tap(await onCanvas(640, 246));
    return { ...seat, screen, touch, tap, boxOf, control, onCanvas, play };
}

test("a thumb that slides round the pad wins the first level", patiently, async (t) => {
    const { touch, control, pass, play } = await pickUp(t, sideways);
    assert.match(await play(), /Walk with the round pad/);
    const [left, right, up, down] = await Promise.all(["Left", "Right", "Up", "Down"].map(control));
    /** @type {Record<string, Place>} */
    const ways = { left, right, up, down };
    for (const { held, ticks } of firstWin) {
        /** @param {"x" | "y"} axis */
        const between = (axis) => held.reduce((sum, name) => sum + ways[name][axis], 0) / held.length;
        await touch({ x: between("x"), y: between("y") });
        await pass(ticks);
    }
    assert.match(await pass(60), /Next level/);
});

test("one thumb runs while the other jumps", patiently, async (t) => {
    const { started, touch, control, pass, play } = await pickUp(t, upright);
    await replaceFirstLevel(started, `goal = 'exit'\n${ledge}`);
    await play();
    await touch(await control("Right"));
    assert.doesNotMatch(await pass(160), /Next level/);
    await touch(await control("Right"), await control("Jump"));
    await pass(8);
    await touch(await control("Right"));
    assert.match(await pass(160), /Next level/);
});

test("buttons pause, go back and work the lab, and no prompt names a key", patiently, async (t) => {
    const { page, tap, control, onCanvas, play } = await pickUp(t, sideways);
    const keys = /\b(Esc|Enter|F\d+|Tab|Space|Arrows|WASD|comma)\b/;
    assert.doesNotMatch(await tap(await onCanvas(100, 100)), keys);
    assert.doesNotMatch(await play(), keys);
    const paused = await tap(await control("Pause"));
    assert.match(paused, /Carry on/);
    assert.doesNotMatch(paused, keys);
    assert.doesNotMatch(await tap(await control("Back")), /Carry on/);
    await tap(await control("Overlay"));
    const frozen = await tap(await control("Freeze"));
    assert.match(frozen, /Frozen/);
    assert.doesNotMatch(frozen, keys);
    await page.keyboard.press("ArrowLeft");
    assert.equal(await page.locator("#touch").isVisible(), false);
});

test("the picture is sharp, and it and the controls keep out of a notch", patiently, async (t) => {
    const { page, screen, pass, boxOf, play } = await pickUp(t, sideways, 3);
    await play();
    const turns = [
        { viewport: sideways, insets: { left: 47, right: 47, top: 0, bottom: 21 } },
        { viewport: upright, insets: { left: 0, right: 0, top: 47, bottom: 34 } },
    ];
    for (const { viewport, insets } of turns) {
        await page.setViewportSize(viewport);
        await screen.send("Emulation.setSafeAreaInsetsOverride", { insets });
        await page.evaluate("new Promise((go) => requestAnimationFrame(() => requestAnimationFrame(go)))");
        await pass();
        for (const part of ["#canvas", "#touch-ways", "#touch-tools"]) {
            const { x, y, width, height } = await boxOf(part);
            assert.ok(x >= insets.left && x + width <= viewport.width - insets.right, part);
            assert.ok(y >= insets.top && y + height <= viewport.height - insets.bottom + 0.5, part);
        }
        assert.equal(await page.evaluate("canvas.width"), Math.round(3 * (await boxOf("#canvas")).width));
    }
});

test("a pinch paints nothing, and a soft keyboard types in the editor", patiently, async (t) => {
    const { page, touch, tap, onCanvas, pass } = await pickUp(t, sideways);
    await tap(await onCanvas(640, 246));
    await page.keyboard.press("F2");
    await pass();
    await tap(await onCanvas(640, 710));
    const middle = await onCanvas(640, 360);
    /** @param {number} gap */
    const apart = (gap) => [-gap, gap].map((aside) => ({ x: middle.x + aside, y: middle.y }));
    const before = await pass();
    await touch(...apart(20));
    await touch(...apart(80));
    await touch();
    assert.notEqual(await pass(), before);
    assert.doesNotMatch(await pass(), /not saved/);
    assert.equal(await page.evaluate("visualViewport.scale"), 1);

    await tap(await onCanvas(238, 26));
    assert.equal(await page.evaluate("document.activeElement.id"), "typing");
    await page.keyboard.insertText("Pocket!");
    // A soft keyboard does not say where its keys are.
    for (const type of ["keydown", "keyup"]) await page.dispatchEvent("#typing", type, { key: "Backspace" });
    assert.match(await pass(), /Pocket$/m);
    assert.ok(await page.locator("#touch").isVisible());
});

test("a finger drags the replay's bar", patiently, async (t) => {
    const { touch, tap, control, onCanvas, pass, play } = await pickUp(t, sideways);
    await play();
    await touch(await control("Right"));
    await pass(120);
    await touch();
    await tap(await control("Pause"));
    assert.match(await tap(await onCanvas(550, 513)), /Step back/);
    await touch(await onCanvas(200, 640));
    await touch(await onCanvas(1160, 640));
    assert.match(await pass(1), /The end/);
    await touch(await onCanvas(640, 640));
    assert.match(await pass(1), /^0:01\.0/m);
});
