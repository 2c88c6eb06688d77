// The sprites, each rasterised from its SVG at exactly the size it is shown at, the first time it is needed.

const folder = "/data/assets/sprites";
/** An unused picture is freed after this many frames, or almost at once if it is as large as a backdrop. */
const usualPatience = 600;
const backdropPatience = 2;
const backdropPixels = 200_000;

/**
 * A browser reads an SVG only in its own time, but draws one at once. So all are read before the first frame.
 * @param {import("./core.js").FileSystem} files
 */
export async function loadSprites(files) {
    const names = files.readdir(folder).filter((name) => name.endsWith(".svg"));
    const drawings = names.map(async (name) => {
        const text = files.readFile(`${folder}/${name}`, { encoding: "utf8" });
        const stretchable = text.replace("<svg ", '<svg preserveAspectRatio="none" ');
        const image = new Image();
        await new Promise((resolve, reject) => {
            image.onload = resolve;
            image.onerror = () => reject(new Error(`the picture ${name} is damaged`));
            image.src = `data:image/svg+xml,${encodeURIComponent(stretchable)}`;
        });
        return /** @type {const} */ ([name.slice(0, -".svg".length), image]);
    });
    return new Sprites(new Map(await Promise.all(drawings)));
}

/**
 * Multiplies each pixel by a colour. It reads none back, since a browser that resists fingerprinting answers with noise.
 * @param {OffscreenCanvasRenderingContext2D} context
 * @param {number} colour 0xRRGGBB
 */
function dye(context, colour) {
    const { canvas } = context;
    const shape = canvas.transferToImageBitmap();
    context.resetTransform();
    context.drawImage(shape, 0, 0);
    // "multiply" would lighten what is partly clear, so the picture is first laid on itself until it is solid.
    for (let n = 0; n < 5; n++) context.drawImage(canvas, 0, 0);
    context.globalCompositeOperation = "multiply";
    context.fillStyle = `#${colour.toString(16).padStart(6, "0")}`;
    context.fillRect(0, 0, canvas.width, canvas.height);
    context.globalCompositeOperation = "destination-in";
    context.drawImage(shape, 0, 0);
    context.globalCompositeOperation = "source-over";
    shape.close();
}

export class Sprites {
    /** @type {Map<string, {bitmap: ImageBitmap, patience: number, lastFrame: number}>} */
    #pictures = new Map();
    #frame = 0;
    #easel = /** @type {OffscreenCanvasRenderingContext2D} */ (
        new OffscreenCanvas(1, 1).getContext("2d", { willReadFrequently: true })
    );
    #drawings;

    /** @param {Map<string, HTMLImageElement>} drawings */
    constructor(drawings) {
        this.#drawings = drawings;
    }

    /** @param {string} description As ../draw_list.hpp gives it. */
    find(description) {
        let picture = this.#pictures.get(description);
        if (!picture) {
            const bitmap = this.#rasterise(description);
            const isBackdrop = bitmap.width * bitmap.height > backdropPixels;
            picture = { bitmap, patience: isBackdrop ? backdropPatience : usualPatience, lastFrame: 0 };
            this.#pictures.set(description, picture);
        }
        picture.lastFrame = this.#frame;
        return picture.bitmap;
    }

    /** @param {string} stem */
    drawing(stem) {
        const drawing = this.#drawings.get(stem);
        if (!drawing) throw new Error(`there is no picture called ${stem}`);
        return drawing;
    }

    /** Call between frames. */
    tidy() {
        if (++this.#frame % 4 !== 0) return; // A camera that zooms leaves thousands to look through.
        for (const [description, { bitmap, patience, lastFrame }] of this.#pictures) {
            if (this.#frame - lastFrame <= patience) continue;
            bitmap.close();
            this.#pictures.delete(description);
        }
    }

    forget() {
        for (const { bitmap } of this.#pictures.values()) bitmap.close();
        this.#pictures.clear();
    }

    /** @param {string} description */
    #rasterise(description) {
        const [stem, ...numbers] = description.split(" ");
        const [width, height, quarterTurns, flip, colour] = numbers.map(Number);
        const drawing = this.drawing(stem);
        const easel = this.#easel;
        easel.canvas.width = width;
        easel.canvas.height = height;
        const [across, down] = quarterTurns % 2 === 1 ? [height, width] : [width, height];
        easel.resetTransform();
        easel.translate(width / 2, height / 2);
        easel.rotate((quarterTurns * Math.PI) / 2);
        easel.scale(flip ? -1 : 1, 1);
        easel.drawImage(drawing, -across / 2, -down / 2, across, down);
        if (colour !== 0xffffff) dye(easel, colour);
        return easel.canvas.transferToImageBitmap();
    }
}
