// What the touch controls look like, and what they send.

/** Each is drawn with a round pen on a square of 24. */
const pictures = new Map([
    ["left", "M15 5l-7 7 7 7"],
    ["right", "M9 5l7 7-7 7"],
    ["up", "M5 15l7-7 7 7"],
    ["down", "M5 9l7 7 7-7"],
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
export function makeButton({ name, label, lit }) {
    const made = document.createElement("div");
    made.setAttribute("role", "button");
    made.setAttribute("aria-label", label);
    made.dataset.name = name;
    made.classList.toggle("lit", lit);
    made.style.setProperty("--letters", String(label.length));
    const outline = pictures.get(name);
    made.append(outline ? pictureOf(outline) : label);
    return made;
}

/**
 * @param {import("./core.js").TouchButton} button
 * @param {boolean} down
 * @returns {import("./core.js").Input}
 */
export function inputOf({ isKey, code }, down) {
    if (isKey) return { type: down ? "keyDown" : "keyUp", code };
    return { type: down ? "padDown" : "padUp", code };
}
