// The game's face, with the browser's own fonts behind it for the scripts that it lacks.

const ruler = /** @type {CanvasRenderingContext2D} */ (document.createElement("canvas").getContext("2d"));

export async function loadFont() {
    const url = new URL("Comfortaa-Bold.ttf", import.meta.url);
    const face = new FontFace("Comfortaa", `url("${url}")`, { weight: "bold" });
    document.fonts.add(face);
    await face.load().catch(console.warn); // Any font will do to play with.
}

/** @param {number} pixels */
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
