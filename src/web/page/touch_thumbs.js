// A group of controls under one thumb. A finger that lands in it may slide anywhere, and holds whatever is nearest.
import { inputOf, makeButton } from "./touch_buttons.js";

/** @typedef {{x: number, y: number}} Place */
/** @typedef {import("./core.js").TouchButton} TouchButton */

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

export class ThumbGroup {
    /** @type {Map<HTMLElement, TouchButton>} */
    #buttons = new Map();
    /** @type {Map<number, Place>} */
    #fingers = new Map();
    /** @type {Set<HTMLElement>} */
    #held = new Set();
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
            this.#hold([...this.#fingers.values()].flatMap((finger) => this.#under(finger)));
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
        this.#area.classList.toggle("round", this.#isRound());
    }

    release() {
        this.#fingers.clear();
        this.#hold([]);
    }

    #isRound() {
        return [...this.#buttons.values()].some(({ name }) => name === "up");
    }

    /** @param {Place} finger */
    #under(finger) {
        const all = [...this.#buttons.keys()];
        if (this.#isRound()) {
            const pad = circleOf(this.#area);
            const [x, y] = [finger.x - pad.x, finger.y - pad.y];
            if (Math.hypot(x, y) < restingShare * 2 * pad.radius) return [];
            return all.filter((button) => {
                const way = circleOf(button);
                return Math.cos(Math.atan2(y, x) - Math.atan2(way.y - pad.y, way.x - pad.x)) > leastCosine;
            });
        }
        const gaps = all.map(circleOf).map(({ x, y, radius }) => Math.hypot(finger.x - x, finger.y - y) - radius);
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
