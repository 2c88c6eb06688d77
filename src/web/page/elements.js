// The parts of index.html.

/**
 * @template {HTMLElement} Type
 * @param {string} id
 * @param {new () => Type} type
 * @returns {Type}
 */
export function element(id, type) {
    const found = document.getElementById(id);
    if (!(found instanceof type)) throw new Error(`the page has no ${id}`);
    return found;
}

/** The game's share of the page. Keys go to the game while the focus is in it. */
export const stage = element("stage", HTMLElement);
export const canvas = element("canvas", HTMLCanvasElement);

/**
 * Covers the game with a message, or with null uncovers it.
 * @param {string | null} text
 */
export function showNotice(text) {
    element("notice", HTMLElement).hidden = text === null;
    element("notice-text", HTMLElement).textContent = text;
}
