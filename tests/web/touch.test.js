// The built game in Chromium, played with fingers on a phone.
import assert from "node:assert/strict";
import { after, test } from "node:test";
import { launch, serve } from "./browser.js";
import { firstScore, firstWin, replaceFirstLevel, sitDown } from "./player.js";
import { findTarget } from "./targets.js";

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
    /** @param {string} name One of the game's own buttons. */
    const choose = async (name) => tap(await page.evaluate(findTarget, name).then(({ x, y }) => ({ x, y })));
    /** Starts a new game, and taps the opening away once that can be no double tap. */
    async function play() {
        await choose("Play");
        await pass(28);
        return tap({ x: 180, y: 180 });
    }
    /** @param {object} settings */
    async function set(settings) {
        await seat.started.evaluate(
            ({ core, game }, json) => {
                navigator.storage.persist = async () => true; // Or a notice would take some of the room.
                core.FS.writeFile("/player/settings.json", json);
                game.reread();
            },
            JSON.stringify({ version: 1, ...settings }),
        );
        await pass(1);
    }
    return { ...seat, screen, touch, tap, boxOf, control, choose, play, set };
}

test("a thumb that slides round the pad earns gold on the first level", patiently, async (t) => {
    const { touch, control, pass, play } = await pickUp(t, sideways);
    assert.match(await play(), /Walk with the round pad/);
    const [left, right, up, down] = await Promise.all(["Left", "Right", "Up", "Down"].map(control));
    /** @type {Record<string, Place>} */
    const ways = { left, right, up, down };
    for (const { held, ticks } of firstWin) {
        const pressed = held.flatMap((name) => ways[name] ?? []); // The action key does nothing in this level.
        /** @param {"x" | "y"} axis */
        const between = (axis) => pressed.reduce((sum, way) => sum + way[axis], 0) / pressed.length;
        await (pressed.length > 0 ? touch({ x: between("x"), y: between("y") }) : touch());
        await pass(ticks);
    }
    assert.match(await pass(240), firstScore());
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
    const { page, tap, control, choose, play } = await pickUp(t, sideways);
    const keys = /\b(Esc|Enter|F\d+|Tab|Space|Arrows|WASD|comma)\b/;
    assert.doesNotMatch(await tap({ x: 5, y: 5 }), keys);
    assert.doesNotMatch(await play(), keys);
    const paused = await tap(await control("Pause"));
    assert.match(paused, /Carry on/);
    assert.doesNotMatch(paused, keys);
    assert.doesNotMatch(await choose("Carry on"), /Carry on/);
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
    const { page, touch, tap, boxOf, choose, play, pass } = await pickUp(t, sideways);
    await play();
    await page.keyboard.press("F2");
    await pass();
    const picture = await boxOf("#canvas");
    const middle = { x: picture.width / 2, y: picture.height / 2 };
    await tap({ x: 1, y: picture.height - 1 });
    /** @param {number} gap */
    const apart = (gap) => [-gap, gap].map((aside) => ({ x: middle.x + aside, y: middle.y }));
    const before = await pass();
    await touch(...apart(20));
    await touch(...apart(80));
    await touch();
    assert.notEqual(await pass(), before);
    assert.doesNotMatch(await pass(), /not saved/);
    assert.equal(await page.evaluate("visualViewport.scale"), 1);

    await choose("Menu");
    await choose("Save as");
    assert.equal(await page.evaluate("document.activeElement.id"), "typing");
    await page.keyboard.insertText("Pocket!");
    // A soft keyboard does not say where its keys are.
    for (const type of ["keydown", "keyup"]) await page.dispatchEvent("#typing", type, { key: "Backspace" });
    assert.match(await pass(), /Pocket$/m);
    assert.ok(await page.locator("#touch").isVisible());
});

test("a finger drags the replay's bar", patiently, async (t) => {
    const { page, touch, tap, control, choose, pass, play } = await pickUp(t, sideways);
    await play();
    await touch(await control("Right"));
    await pass(120);
    await touch();
    await tap(await control("Pause"));
    await pass(36); // A tap within half a second of walking is taken for a stray thumb.
    await choose("Watch run");
    const { left, width, y } = await page.evaluate(findTarget, "Timeline");
    await touch({ x: left + width / 4, y });
    await touch({ x: left + width + 10, y });
    assert.match(await pass(1), /The end/);
    await touch({ x: left + width / 2, y });
    assert.match(await pass(1), /^0:01\.0/m);
});

test("a finger drags a menu that does not fit, and chooses nothing", patiently, async (t) => {
    const { page, touch, pass, choose, set } = await pickUp(t, sideways);
    await set({ text_size: 200 });
    assert.doesNotMatch(await choose("Options"), /Second key/);
    const last = page.getByRole("button", { name: "Keys and buttons" });
    assert.equal(await last.count(), 0);
    for (let drags = 0; drags < 5; drags++) {
        for (const y of [370, 200, 20]) await touch({ x: 300, y });
        await touch();
        await pass();
    }
    assert.equal(await last.count(), 1);
});

test("the thumbs' controls can be resized and mirrored", patiently, async (t) => {
    const { boxOf, control, play, set } = await pickUp(t, sideways);
    await play();
    const before = await boxOf("#touch-ways");
    assert.ok((await control("Left")).x < sideways.width / 4);
    await set({ touch_size: 130, touch_mirrored: true });
    assert.ok(Math.abs((await boxOf("#touch-ways")).width / before.width - 1.3) < 0.01);
    const [left, right] = [await control("Left"), await control("Right")];
    assert.ok(left.x > sideways.width / 2 && right.x > left.x);
});

test("a thumb points the way to fly", patiently, async (t) => {
    const { started, touch, control, pass, play } = await pickUp(t, sideways);
    const sky = ".........\n".repeat(4);
    await replaceFirstLevel(
        started,
        `mode = 'fly'\ngoal = 'exit'\nmap = '''\n${sky}E.....@..\n${sky}'''`.replaceAll(/^\./gm, "E"),
    );
    await play();
    const { x, y } = await control("Steer");
    await touch({ x: x - 50, y });
    await pass(60);
    await touch({ x: x - 50, y }, await control("Fly"));
    assert.match(await pass(240), /Next level/);
});

test("the ☰ list closes at a touch on the game", patiently, async (t) => {
    const { page, tap, control, play } = await pickUp(t, sideways);
    await play();
    await page.locator("#menu").tap();
    assert.ok(await page.getByText("Copy link").isVisible());
    await tap(await control("Left"));
    assert.ok(await page.getByText("Copy link").isHidden());
});

/** Runs in the page. What is wrong with the page's own buttons and words. */
function faultsOfThePage(/** @type {number} */ leastLetters) {
    const all = [...document.querySelectorAll("button, aside span, textarea, #touch [role=button]")];
    const shown = all.filter((each) => each.getClientRects().length > 0);
    return shown.flatMap((each) => {
        const box = each.getBoundingClientRect();
        const covers = (/** @type {Element} */ other) => {
            const { left, top, width, height } = other.getBoundingClientRect();
            const [x, y] = [left + width / 2 - box.left, top + height / 2 - box.top];
            return other !== each && x > 0 && x < box.width && y > 0 && y < box.height;
        };
        const faults = {
            "a small target": !each.matches("span") && Math.min(box.width, box.height) < 43.9,
            "small letters": each.id !== "menu" && parseFloat(getComputedStyle(each).fontSize) < leastLetters,
            cut: !each.matches("#touch-lab *") && (box.left < 0 || box.right > innerWidth + 0.5),
            "over another":
                each.matches("#touch *") && shown.some((other) => other.matches("#touch *, #menu") && covers(other)),
        };
        const name = each.getAttribute("aria-label") ?? each.textContent;
        return Object.entries(faults).flatMap(([fault, isSo]) => (isSo ? [`${name}: ${fault}`] : []));
    });
}

test("at every size the page's own parts are large enough, and play has its room", patiently, async (t) => {
    const { page, started, pass, boxOf, play, set } = await pickUp(t, upright);
    await replaceFirstLevel(started, `goal = 'exit'\n${ledge.replace("platform", "fly")}`);
    assert.deepEqual(await boxOf("#canvas"), { x: 0, y: 0, ...upright });
    await play();
    for (const [width, height] of [
        [360, 640],
        [390, 844],
        [844, 390],
        [1024, 768],
        [1280, 720],
        [3440, 1440],
    ]) {
        await page.setViewportSize({ width, height });
        for (const [text, size] of [
            [100, 70],
            [200, 150],
        ]) {
            const where = `${width}x${height} at ${text}%`;
            await set({ text_size: text, touch_size: size });
            await started.evaluate(({ display }) => display.remeasure());
            await pass();
            const [picture, pad] = [await boxOf("#canvas"), await boxOf("#touch-ways")];
            assert.equal(picture.width, width, where);
            if (height > width) assert.ok(picture.height >= width && pad.y + 20 >= picture.y + picture.height, where);
            assert.deepEqual(await page.evaluate(faultsOfThePage, 0.14 * text - 0.01), [], where);
            await page.dispatchEvent("#text-button", "click");
            const faults = await page.evaluate(faultsOfThePage, 0.14 * text - 0.01);
            assert.deepEqual(
                faults.filter((fault) => !fault.endsWith("over another")),
                [],
                where,
            );
            await page.dispatchEvent("#text-button", "click");
        }
    }
});
