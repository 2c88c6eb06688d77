// Plays a draw list on the canvas. ../draw_list.hpp has the format.

const ruler = /** @type {CanvasRenderingContext2D} */ (document.createElement("canvas").getContext("2d"));

export async function loadFont() {
    const url = new URL("Comfortaa-Bold.woff2", import.meta.url);
    const face = new FontFace("Comfortaa", `url("${url}")`, { weight: "bold" });
    document.fonts.add(face);
    await face.load().catch(console.warn); // Any font will do to play with.
}

/**
 * The game's face, with the browser's own fonts behind it for the scripts that it lacks.
 * @param {number} pixels
 */
export function fontOf(pixels) {
    return `bold ${pixels}px Comfortaa, "DejaVu Sans", sans-serif`;
}

/**
 * @param {string} text
 * @param {number} pixels
 */
export function measure(text, pixels) {
    ruler.font = fontOf(pixels);
    return ruler.measureText(text).width;
}

/**
 * Between these two marks, a line runs the way of its first letter, as Arabic and Hebrew need.
 * @param {string} text
 */
export function isolated(text) {
    return `\u2068${text}\u2069`;
}

/** @type {CanvasTextAlign[]} */
const alignments = ["left", "center", "right"];
const decoder = new TextDecoder("utf-8", { ignoreBOM: true });

/** A canvas, and what was last set on it. Setting a colour or a font costs a parse, even if it is the same. */
class Surface {
    #colour = -1;
    #fontPixels = 0;

    /** @param {HTMLCanvasElement} canvas */
    constructor(canvas) {
        this.context = /** @type {CanvasRenderingContext2D} */ (canvas.getContext("2d", { alpha: false }));
    }

    /** Only restoring a saved state can end a clip. */
    unclip() {
        this.context.restore();
        this.context.save();
        this.#colour = -1;
        this.#fontPixels = 0;
    }

    /** @param {number} colour 0xRRGGBBAA */
    useColour(colour) {
        this.context.globalAlpha = (colour & 255) / 255;
        if (colour >>> 8 === this.#colour) return;
        this.#colour = colour >>> 8;
        this.context.fillStyle = this.context.strokeStyle = `#${this.#colour.toString(16).padStart(6, "0")}`;
    }

    /** @param {number} pixels */
    useFont(pixels) {
        if (pixels !== this.#fontPixels) this.context.font = fontOf(pixels);
        this.#fontPixels = pixels;
    }
}

export class Painter {
    /** @type {Float64Array} */
    #numbers = new Float64Array();
    #at = 0;
    /** @type {string[]} */
    #strings = [];
    /** @type {ImageBitmap[]} This frame's, by the number of their string. */
    #pictures = [];
    /** @type {Map<number, HTMLCanvasElement>} */
    #insets = new Map();
    /** @type {Set<number>} */
    #insetsShown = new Set();
    #screen;
    #sprites;

    /**
     * @param {HTMLCanvasElement} canvas
     * @param {import("./sprites.js").Sprites} sprites
     */
    constructor(canvas, sprites) {
        this.#screen = new Surface(canvas);
        this.#sprites = sprites;
    }

    /** @param {import("./core.js").DrawList | import("./core.js").Painted} picture */
    paint(picture) {
        if ("pixels" in picture) {
            const { buffer, byteOffset, length } = picture.pixels;
            const image = new ImageData(new Uint8ClampedArray(buffer, byteOffset, length), picture.width);
            return this.#screen.context.putImageData(image, 0, 0);
        }
        const { numbers, strings } = picture;
        this.#numbers = numbers;
        this.#at = 0;
        this.#strings = decoder.decode(strings).split("\0");
        this.#pictures = new Array(this.#strings.length);
        this.#insetsShown.clear();
        this.#play(this.#screen);
        for (const id of this.#insets.keys()) if (!this.#insetsShown.has(id)) this.#insets.delete(id);
        this.#sprites.tidy();
    }

    #next() {
        return this.#numbers[this.#at++];
    }

    /** @returns {[number, number, number, number]} */
    #nextFour() {
        return [this.#next(), this.#next(), this.#next(), this.#next()];
    }

    /**
     * Paints to the end of the list, or of the inset.
     * @param {Surface} surface
     */
    #play(surface) {
        // In the order of DrawOp.
        const painters = [
            this.#sprite,
            this.#fill,
            this.#line,
            this.#text,
            this.#clip,
            this.#newInset,
            null,
            this.#inset,
        ];
        surface.unclip();
        while (this.#at < this.#numbers.length) {
            const paint = painters[this.#next()];
            if (!paint) return;
            paint.call(this, surface);
        }
    }

    /** @param {Surface} surface */
    #sprite({ context }) {
        const name = this.#next();
        this.#pictures[name] ??= this.#sprites.find(this.#strings[name]);
        const [left, top, across, down] = this.#nextFour();
        const [x, y, w, h] = this.#nextFour();
        context.globalAlpha = this.#next() / 255;
        const degrees = this.#next();
        if (degrees !== 0) {
            context.translate(x + w / 2, y + h / 2);
            context.rotate((degrees * Math.PI) / 180);
            context.translate(-x - w / 2, -y - h / 2);
        }
        context.drawImage(this.#pictures[name], left, top, across, down, x, y, w, h);
        if (degrees !== 0) context.resetTransform();
    }

    /** @param {Surface} surface */
    #fill(surface) {
        const { context } = surface;
        const [x, y, w, h] = this.#nextFour();
        surface.useColour(this.#next());
        const radius = this.#next();
        if (radius > 0) {
            context.beginPath();
            context.roundRect(x, y, w, h, radius);
            context.fill();
        } else {
            context.fillRect(x, y, w, h);
        }
    }

    /** @param {Surface} surface */
    #line(surface) {
        const { context } = surface;
        context.beginPath();
        context.moveTo(this.#next(), this.#next());
        context.lineTo(this.#next(), this.#next());
        surface.useColour(this.#next());
        context.lineWidth = this.#next();
        context.stroke();
    }

    /** @param {Surface} surface */
    #text(surface) {
        const [string, x, baseline, pixels] = this.#nextFour();
        surface.useFont(pixels);
        surface.useColour(this.#next());
        surface.context.textAlign = alignments[this.#next()];
        surface.context.fillText(isolated(this.#strings[string]), x, baseline);
    }

    /** @param {Surface} surface */
    #clip(surface) {
        surface.unclip();
        surface.context.beginPath();
        surface.context.rect(...this.#nextFour());
        surface.context.clip();
    }

    #newInset() {
        const canvas = document.createElement("canvas");
        this.#insets.set(this.#next(), canvas);
        canvas.width = this.#next();
        canvas.height = this.#next();
        this.#play(new Surface(canvas));
    }

    /** @param {Surface} surface */
    #inset({ context }) {
        const id = this.#next();
        this.#insetsShown.add(id);
        context.globalAlpha = 1;
        context.drawImage(/** @type {HTMLCanvasElement} */ (this.#insets.get(id)), this.#next(), this.#next());
    }
}
