// With no GPU, the game paints its own frames, several times faster than a canvas does. The browser then only turns
// SVGs and text into pixels for it.
import { fontOf, isolated } from "./painter.js";

/** No canvas shows more of a line than this. */
const widestLine = 8192;

const easel = /** @type {CanvasRenderingContext2D} */ (
    document.createElement("canvas").getContext("2d", { willReadFrequently: true })
);

/**
 * @param {number} width
 * @param {number} height
 * @param {() => void} draw
 */
function pixelsOf(width, height, draw) {
    if (easel.canvas.width < width) easel.canvas.width = width;
    if (easel.canvas.height < height) easel.canvas.height = height;
    easel.clearRect(0, 0, width, height);
    draw();
    return easel.getImageData(0, 0, width, height);
}

/** A canvas does not say whether a GPU draws it, but WebGL names what it runs on. */
function hasGpu() {
    const gl = document.createElement("canvas").getContext("webgl");
    if (!gl) return false;
    const name = gl.getParameter(gl.getExtension("WEBGL_debug_renderer_info")?.UNMASKED_RENDERER_WEBGL ?? gl.RENDERER);
    gl.getExtension("WEBGL_lose_context")?.loseContext();
    return !/SwiftShader|llvmpipe|softpipe|Software|Basic Render/.test(name);
}

/** A browser that resists fingerprinting answers with noise, or with white. */
function readsPixelsTruly() {
    easel.fillStyle = "black";
    return pixelsOf(8, 8, () => easel.fillRect(0, 0, 8, 8)).data.every((byte, n) => byte === (n % 4 === 3 ? 255 : 0));
}

export function shouldPaintInSoftware() {
    return !hasGpu() && readsPixelsTruly();
}

/**
 * @param {import("./sprites.js").Sprites} sprites
 * @returns {import("./core.js").Rasteriser}
 */
export function rasteriserOf(sprites) {
    return {
        sprite: (stem, width, height) =>
            pixelsOf(width, height, () => easel.drawImage(sprites.drawing(stem), 0, 0, width, height)),
        text(text, pixels, colour) {
            const line = isolated(text);
            easel.font = fontOf(pixels);
            const measures = easel.measureText(line);
            const [left, right, above, below] = [
                measures.actualBoundingBoxLeft,
                measures.actualBoundingBoxRight,
                measures.actualBoundingBoxAscent,
                measures.actualBoundingBoxDescent,
            ].map((reach) => Math.max(0, Math.ceil(reach)) + 1);
            const image = pixelsOf(Math.min(left + right, widestLine), above + below, () => {
                // A canvas that grows forgets its font.
                Object.assign(easel, { font: fontOf(pixels), fillStyle: colour, textAlign: "left" });
                easel.fillText(line, left, above);
            });
            return { image, x: -left, y: -above, advance: measures.width };
        },
    };
}
