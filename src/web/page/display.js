// Keeps the canvas as large as fits the stage, with one of its pixels for each of the display's.
import { canvas, stage } from "./elements.js";

/** The game's own canvas, whatever the page's size. */
const units = { width: 1280, height: 720 };
/** Past this, a picture is no sharper to the eye and only slower. */
const mostDensity = 3;

/** The left, top, width and height of the stage inside its padding, which is kept for a notch and the touch controls. */
function roomOnStage() {
    const { width, height } = stage.getBoundingClientRect();
    const { paddingLeft, paddingTop, paddingRight, paddingBottom } = getComputedStyle(stage);
    const [left, top, right, bottom] = [paddingLeft, paddingTop, paddingRight, paddingBottom].map(Number.parseFloat);
    return [left, top, width - left - right, height - top - bottom];
}

export class Display {
    /** Pixels for each unit. */
    density = 1;
    #stale = true;
    #ratio = 0;

    /** @param {() => void} changed */
    constructor(changed) {
        const refit = () => {
            this.#stale = true;
            changed();
        };
        new ResizeObserver(refit).observe(stage);
        canvas.addEventListener("contextrestored", refit);
    }

    /** Call before each frame. Returns whether the canvas has lost its picture. */
    fit() {
        if (!this.#stale && this.#ratio === devicePixelRatio) return false;
        this.#stale = false;
        this.#ratio = devicePixelRatio;
        const [roomLeft, roomTop, roomWidth, roomHeight] = roomOnStage().map((length) =>
            Math.round(length * this.#ratio),
        );
        const width = Math.max(16, Math.floor(Math.min(roomWidth, (roomHeight * units.width) / units.height)));
        const height = Math.round((width * units.height) / units.width);
        this.density = Math.min(width / units.width, mostDensity);
        canvas.width = Math.round(units.width * this.density);
        canvas.height = Math.round(units.height * this.density);
        // A canvas that began between two of the display's pixels would be blurred.
        const box = {
            left: roomLeft + ((roomWidth - width) >> 1),
            top: roomTop + ((roomHeight - height) >> 1),
            width,
            height,
        };
        for (const [name, pixels] of Object.entries(box)) canvas.style.setProperty(name, `${pixels / this.#ratio}px`);
        return true;
    }

    /**
     * Where a place in the game's units is on the stage, in the page's.
     * @param {number} x
     * @param {number} y
     */
    onStage(x, y) {
        const scale = canvas.offsetWidth / units.width;
        return { left: canvas.offsetLeft + x * scale, top: canvas.offsetTop + y * scale };
    }

    /**
     * Where a pointer is, in the game's units.
     * @param {{clientX: number, clientY: number}} pointer
     */
    locate({ clientX, clientY }) {
        const box = canvas.getBoundingClientRect();
        const scale = units.width / box.width;
        return { x: (clientX - box.left) * scale, y: (clientY - box.top) * scale };
    }
}
