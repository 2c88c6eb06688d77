// Keeps the canvas as large as the stage, with one of its pixels for each of the display's.
import { canvas, stage } from "./elements.js";

/** Past this many pixels for each unit, a picture is no sharper to the eye and only slower. */
const mostDensity = 3;

/** The left, top, width and height of the stage inside its padding, which is kept for a notch and the touch controls. */
function roomOnStage() {
    const { width, height } = stage.getBoundingClientRect();
    const { paddingLeft, paddingTop, paddingRight, paddingBottom } = getComputedStyle(stage);
    const [left, top, right, bottom] = [paddingLeft, paddingTop, paddingRight, paddingBottom].map(Number.parseFloat);
    const across = width - left - right;
    // Upright, the thumbs' deck gives way before the picture becomes less than square.
    const least = matchMedia("(orientation: portrait)").matches ? Math.min(across, height - top) : 0;
    return [left, top, across, Math.max(least, height - top - bottom)];
}

export class Display {
    /** The canvas's size in CSS pixels, and its own pixels for each of the game's units. */
    shape = { width: 1, height: 1, density: 1 };
    /** CSS pixels for each of the game's units. */
    scale = 1;
    #stale = true;
    #ratio = 0;
    #core;

    /**
     * @param {import("./core.js").Core} core
     * @param {() => void} changed
     */
    constructor(core, changed) {
        this.#core = core;
        const refit = () => {
            this.#stale = true;
            changed();
        };
        new ResizeObserver(refit).observe(stage);
        canvas.addEventListener("contextrestored", refit);
    }

    /** Has the next `fit` measure the stage, which the browser would report a frame later. */
    remeasure() {
        this.#stale = true;
    }

    /** Call before each frame. Returns whether the canvas has lost its picture. */
    fit() {
        if (!this.#stale && this.#ratio === devicePixelRatio) return false;
        this.#stale = false;
        const ratio = devicePixelRatio;
        this.#ratio = ratio;
        // A canvas that began or ended between two of the display's pixels would be blurred.
        const [left, top, across, down] = roomOnStage().map((length) => Math.round(length * ratio) / ratio);
        const [width, height] = [across, down].map((length) => Math.max(length, 16));
        this.scale = this.#core.canvasScale(width, height);
        const density = Math.min(this.scale * ratio, mostDensity);
        this.shape = { width, height, density };
        canvas.width = Math.round((width / this.scale) * density);
        canvas.height = Math.round((height / this.scale) * density);
        for (const [name, length] of Object.entries({ left, top, width, height }))
            stage.style.setProperty(`--canvas-${name}`, `${length}px`);
        stage.style.setProperty("--unit", `${this.scale}px`);
        return true;
    }

    /**
     * Where a place in the game's units is on the stage, in the page's.
     * @param {number} x
     * @param {number} y
     */
    onStage(x, y) {
        return { left: canvas.offsetLeft + x * this.scale, top: canvas.offsetTop + y * this.scale };
    }

    /**
     * Where a pointer is, in the game's units.
     * @param {{clientX: number, clientY: number}} pointer
     */
    locate({ clientX, clientY }) {
        const { left, top } = canvas.getBoundingClientRect();
        return { x: (clientX - left) / this.scale, y: (clientY - top) / this.scale };
    }
}
