// Keys, by where they are on the keyboard, and which of them the browser may still act on.
import { stage } from "./elements.js";
import { keyNumbers, learnKey } from "./key_codes.js";

/** With Ctrl, these reload, go to the address bar, zoom and paste. */
const browsersLetters = "rl+=-0v";

/**
 * On a Mac, Command does what Ctrl does elsewhere. On Windows, AltGr claims to be Ctrl and Alt.
 * @param {KeyboardEvent | MouseEvent} event
 */
export function modifiersOf(event) {
    const altGr = event.getModifierState("AltGraph");
    return { ctrl: (event.ctrlKey || event.metaKey) && !altGr, shift: event.shiftKey, alt: event.altKey && !altGr };
}

/**
 * What is printed on the key, or on a non-Latin layout the US letter in its place.
 * @param {KeyboardEvent} event
 */
function letterOf({ key, code }) {
    if (/^[!-~]$/.test(key)) return key.toLowerCase();
    return code.startsWith("Key") ? code.slice("Key".length).toLowerCase() : "";
}

/**
 * Many keyboards have no F keys to spare, and no page may have Ctrl+N, Ctrl+T or Ctrl+W. So Alt with a digit is that
 * F key, and Alt with a letter is Ctrl with it.
 * @param {import("./core.js").Input} input
 * @param {string} code
 */
function withAlternatives(input, code) {
    if (!input.alt || input.ctrl) return input;
    const digit = /^Digit([1-9])$/.exec(code);
    if (digit) return { ...input, code: keyNumbers.get(`F${digit[1]}`) ?? 0, letter: "", alt: false };
    return code.startsWith("Key") ? { ...input, ctrl: true, alt: false } : input;
}

/** @param {KeyboardEvent} event */
function isForTheBrowser(event) {
    const { ctrl, shift } = modifiersOf(event);
    const letter = letterOf(event);
    if (ctrl)
        return letter === ""
            ? event.code.startsWith("F")
            : browsersLetters.includes(letter) || (shift && letter === "i");
    return event.code === "F12" || (shift && event.code === "Insert");
}

/** @param {KeyboardEvent} event */
function typesText(event) {
    const makesText = [...event.key].length === 1 || event.key === "Dead";
    return event.target instanceof HTMLInputElement && makesText && !modifiersOf(event).ctrl;
}

/** @param {import("./core.js").Send} send */
export function listenToKeyboard(send) {
    /** @type {Map<string, number>} The keys that are down, each with the number that it went down as. */
    const held = new Map();

    stage.addEventListener("keydown", (event) => {
        if (event.isComposing || event.key === "Process") return; // An input method has the key.
        if (!isForTheBrowser(event) && !typesText(event)) event.preventDefault();
        learnKey(event);
        // A soft keyboard's keys have no places, but it names its Enter and Backspace.
        const code = keyNumbers.get(event.code || event.key);
        if (code === undefined) return;
        /** @type {import("./core.js").Input} */
        const plain = { type: "keyDown", code, letter: letterOf(event), repeat: event.repeat, ...modifiersOf(event) };
        const input = held.get(event.code) === code || typesText(event) ? plain : withAlternatives(plain, event.code);
        held.set(event.code || event.key, input.code ?? code);
        send(input);
    });

    stage.addEventListener("keyup", (event) => {
        if (event.key === "Alt") event.preventDefault(); // It would open the browser's menu.
        // A Mac does not tell of keys that go up while Command is down.
        for (const name of event.key === "Meta" ? [...held.keys()] : [event.code || event.key]) {
            const code = held.get(name) ?? keyNumbers.get(name);
            held.delete(name);
            if (code !== undefined) send({ type: "keyUp", code, ...modifiersOf(event) });
        }
    });

    stage.addEventListener("focusout", ({ relatedTarget }) => {
        if (relatedTarget instanceof Node && stage.contains(relatedTarget)) return;
        held.clear();
        send({ type: "focusLost" });
    });
}
