// The controls of a touch screen. The game says which there are (../touch_layout.hpp), and touch.css where.
import { element, stage } from "./elements.js";

// What the touch controls look like, and what they send.

/** Each is drawn with a round pen on a square of 24. */
const pictures = new Map([
    ["left", "M15 5l-7 7 7 7"],
    ["right", "M9 5l7 7-7 7"],
    ["up", "M5 15l7-7 7 7"],
    ["down", "M5 9l7 7 7-7"],
    ["stick", "M9 6l3-3 3 3M9 18l3 3 3-3M6 9l-3 3 3 3M18 9l3 3-3 3"],
    ["back", "M11 5l-7 7 7 7M4 12h16"],
    ["pause", "M8 5v14M16 5v14"],
    ["restart", "M5 13a7.5 7.5 0 1 0 2.5-6.5L4 9.5M4 4v5.5h5.5"],
    ["overlay", "M3 3h12v12H3zM9 9h12v12H9z"],
]);

/** @param {string} outline */
function pictureOf(outline) {
    const [picture, path] = ["svg", "path"].map((tag) => document.createElementNS("http://www.w3.org/2000/svg", tag));
    picture.setAttribute("viewBox", "0 0 24 24");
    path.setAttribute("d", outline);
    picture.append(path);
    return picture;
}

/** @param {import("./core.js").TouchButton} button */
function makeButton({ name, label, lit }) {
    const made = document.createElement("div");
    made.setAttribute("role", "button");
    made.setAttribute("aria-label", label);
    made.dataset.name = name;
    made.classList.toggle("lit", lit);
    const outline = pictures.get(name);
    made.append(outline ? pictureOf(outline) : label);
    return made;
}

/**
 * @param {import("./core.js").TouchButton} button
 * @param {boolean} down
 * @returns {import("./core.js").Input}
 */
function inputOf({ isKey, code }, down) {
    if (isKey) return { type: down ? "keyDown" : "keyUp", code };
    return { type: down ? "padDown" : "padUp", code };
}

// A group of controls under one thumb. A finger that lands in it may slide anywhere, and holds whatever is nearest.

/** @typedef {{x: number, y: number}} Place */

/** The share of the round pad's width, from its middle, in which a thumb rests. */
const restingShare = 0.09;
/** A way counts within 64 degrees of it, so a straight line is a little easier to hold than a diagonal. */
const leastCosine = 0.44;
/** A thumb that is this many pixels from being as near to one button as to another holds both. */
const sharedPixels = 10;

/** @param {Element} element */
function circleOf(element) {
    const { left, top, width, height } = element.getBoundingClientRect();
    return { x: left + width / 2, y: top + height / 2, radius: width / 2 };
}

/**
 * How far a finger is outside a button, which is a circle that a long label has stretched sideways.
 * @param {Place} finger
 * @param {Element} button
 */
function gapBetween(finger, button) {
    const { left, top, width, height } = button.getBoundingClientRect();
    const aside = Math.max(0, Math.abs(finger.x - left - width / 2) - (width - height) / 2);
    return Math.hypot(aside, finger.y - top - height / 2) - height / 2;
}

class ThumbGroup {
    /** @type {Map<HTMLElement, TouchButton>} */
    #buttons = new Map();
    /** @type {Map<number, Place>} */
    #fingers = new Map();
    /** @type {Set<HTMLElement>} */
    #held = new Set();
    #lean = "0% 0%";
    #area;
    #send;

    /**
     * @param {HTMLElement} area
     * @param {import("./core.js").Send} send
     */
    constructor(area, send) {
        this.#area = area;
        this.#send = send;
        /** @param {PointerEvent} event */
        const follow = ({ type, pointerId, clientX: x, clientY: y }) => {
            if (type === "pointerup" || type === "pointercancel") this.#fingers.delete(pointerId);
            else if (type === "pointerdown" || this.#fingers.has(pointerId)) this.#fingers.set(pointerId, { x, y });
            if (type === "pointerdown") area.setPointerCapture(pointerId);
            this.#follow();
        };
        area.onpointerdown = area.onpointermove = area.onpointerup = area.onpointercancel = follow;
    }

    /**
     * A finger that is down is forgotten, so that a jump which wins a level does not also choose in the next menu.
     * @param {TouchButton[]} buttons
     */
    show(buttons) {
        this.release();
        this.#buttons = new Map(buttons.map((button) => [makeButton(button), button]));
        this.#area.replaceChildren(...this.#buttons.keys());
        this.#area.classList.toggle("round", this.#has("up") || this.#has("stick"));
    }

    release() {
        this.#fingers.clear();
        this.#follow();
    }

    /** @param {string} name */
    #has(name) {
        return [...this.#buttons.values()].some((button) => button.name === name);
    }

    #follow() {
        const fingers = [...this.#fingers.values()];
        if (this.#has("stick")) this.#leanTo(fingers.at(-1));
        else this.#hold(fingers.flatMap((finger) => this.#under(finger)));
    }

    /** @param {Place | undefined} finger */
    #leanTo(finger) {
        const pad = circleOf(this.#area);
        const [x, y] = finger ? [finger.x - pad.x, finger.y - pad.y] : [0, 0];
        const distance = Math.hypot(x, y);
        // A thumb that is out of the middle points as firmly as one at the rim.
        const [leanX, leanY] = distance <= restingShare * 2 * pad.radius ? [0, 0] : [x / distance, y / distance];
        const lean = `${50 * leanX}% ${50 * leanY}%`;
        if (lean === this.#lean) return;
        this.#lean = lean;
        this.#area.style.setProperty("--lean", lean);
        this.#send({ type: "lean", leanX, leanY });
    }

    /** @param {Place} finger */
    #under(finger) {
        const all = [...this.#buttons.keys()];
        if (this.#has("up")) {
            const pad = circleOf(this.#area);
            const [x, y] = [finger.x - pad.x, finger.y - pad.y];
            if (Math.hypot(x, y) < restingShare * 2 * pad.radius) return [];
            return all.filter((button) => {
                const way = circleOf(button);
                return Math.cos(Math.atan2(y, x) - Math.atan2(way.y - pad.y, way.x - pad.x)) > leastCosine;
            });
        }
        const gaps = all.map((button) => gapBetween(finger, button));
        const isOpposed = this.#buttons.get(all[0])?.name === "left";
        return all.filter((_, n) => gaps[n] <= Math.min(...gaps) + (isOpposed ? 0 : sharedPixels));
    }

    /** @param {HTMLElement[]} now */
    #hold(now) {
        for (const [element, button] of this.#buttons) {
            const down = now.includes(element);
            if (down === this.#held.has(element)) continue;
            if (down) this.#held.add(element);
            else this.#held.delete(element);
            element.classList.toggle("held", down);
            this.#send(inputOf(button, down));
        }
    }
}

/** @typedef {import("./core.js").TouchButton} TouchButton */

const ways = ["left", "right", "up", "down", "stick"];

export class TouchControls {
    /** From a touch, or from the start on a phone, until a key, a mouse or a gamepad is used. */
    inUse = false;
    /** Others are playing, so a key or a gamepad does not mean that the touching is over. */
    hasCompany = false;

    /** @type {Map<object, string>} What each part now shows. */
    #shown = new Map();
    #ways;
    #acts;
    #loop;

    /** @param {import("./loop.js").Loop} loop */
    constructor(loop) {
        this.#loop = loop;
        this.#ways = new ThumbGroup(element("touch-ways", HTMLElement), loop.send);
        this.#acts = new ThumbGroup(element("touch-acts", HTMLElement), loop.send);
        this.#use(matchMedia("(pointer: coarse)").matches);

        // A finger on a control is not also pointing at the game behind it.
        for (const type of ["pointerdown", "pointermove", "pointerup"])
            element("touch", HTMLElement).addEventListener(type, (event) => event.stopPropagation());
        stage.addEventListener("pointerdown", ({ pointerType }) => {
            if (pointerType !== "pen") this.#use(pointerType === "touch");
        });
        stage.addEventListener("keydown", ({ target }) => {
            if (!(target instanceof HTMLInputElement)) this.#use(false); // In a field it may be a soft keyboard.
        });
        // Safari zooms on a pinch whatever `touch-action` says.
        stage.addEventListener("gesturestart", (event) => event.preventDefault());
    }

    /** @param {import("./core.js").Input[]} inputs Those of the next frame. */
    notice(inputs) {
        if (inputs.some(({ type }) => type === "focusLost")) this.#release();
        if (inputs.some(({ type, device }) => type === "padDown" && device)) this.#use(false);
    }

    /**
     * Returns whether anything has changed, and so perhaps the room for the picture.
     * @param {import("./core.js").TouchLayout} layout
     */
    show(layout) {
        if (!this.#isNew(this, layout)) return false;
        const { kind, size, mirrored, thumbs, tools, lab } = layout;
        stage.dataset.controls = kind;
        stage.style.setProperty("--touch-size", String(size));
        stage.classList.toggle("mirrored", mirrored);
        stage.classList.toggle("with-thumbs", thumbs.length > 0);
        stage.classList.toggle("with-lab", lab.length > 0);
        for (const group of [this.#ways, this.#acts]) {
            const buttons = thumbs.filter(({ name }) => ways.includes(name) === (group === this.#ways));
            if (this.#isNew(group, buttons)) group.show(buttons);
        }
        this.#showRow(element("touch-tools", HTMLElement), tools);
        this.#showRow(element("touch-lab", HTMLElement), lab);
        return true;
    }

    /**
     * @param {HTMLElement} row
     * @param {TouchButton[]} buttons
     */
    #showRow(row, buttons) {
        if (!this.#isNew(row, buttons)) return;
        row.replaceChildren(
            ...buttons.map((button) => {
                const made = makeButton(button);
                // Not `click`, which a browser withholds while another finger is down. Scrolling the row cancels this.
                made.onpointerup = ({ clientX, clientY }) => {
                    if (!made.contains(document.elementFromPoint(clientX, clientY))) return;
                    for (const down of [true, false]) this.#loop.send(inputOf(button, down));
                };
                return made;
            }),
        );
    }

    /**
     * @param {object} part
     * @param {object} contents
     */
    #isNew(part, contents) {
        const [before, now] = [this.#shown.get(part), JSON.stringify(contents)];
        this.#shown.set(part, now);
        return now !== before;
    }

    /** @param {boolean} on */
    #use(on) {
        if (on === this.inUse || (!on && this.hasCompany)) return;
        this.inUse = on;
        stage.classList.toggle("by-touch", on);
        this.#release();
        this.#loop.wake();
    }

    #release() {
        this.#ways.release();
        this.#acts.release();
    }
}
