// A language's words are fetched when it is chosen.

let latest = "";

/** The language in use, which the solver's worker must speak too. */
export const spoken = { language: "en", json: new Uint8Array() };

/**
 * @param {import("./core.js").Game} game
 * @param {string} code
 */
export async function loadLanguage(game, code) {
    latest = code;
    const words = await fetchWords(code).catch(() => new ArrayBuffer(0));
    if (code !== latest) return; // The player has stepped on to another.
    Object.assign(spoken, { language: code, json: new Uint8Array(words) });
    game.useLanguage(code, spoken.json);
    // The browser chooses between Chinese, Japanese and Korean fonts by it.
    document.documentElement.lang = code.replace("_", "-");
}

/** @param {string} code */
async function fetchWords(code) {
    if (code === "en") return new ArrayBuffer(0);
    return (await fetch(new URL(`languages/${code}.json`, import.meta.url))).arrayBuffer();
}
