// Keys, by where they are on the keyboard, and which of them the browser may still act on.
import { element, stage } from "./elements.js";

// The browser's names for physical keys, and the USB usage numbers that the game and its settings know them by.

/**
 * @param {string} prefix
 * @param {Iterable<string | number>} endings
 */
const each = (prefix, endings) => Array.from(endings, (ending) => `${prefix}${ending}`).join(" ");

/** Runs of keys, each after the number of its first. */
const runs = {
    4: `${each("Key", "ABCDEFGHIJKLMNOPQRSTUVWXYZ")} ${each("Digit", "1234567890")}`,
    40: "Enter Escape Backspace Tab Space Minus Equal BracketLeft BracketRight Backslash",
    51: "Semicolon Quote Backquote Comma Period Slash CapsLock",
    58: each("F", [1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12]),
    70: "PrintScreen ScrollLock Pause Insert Home PageUp Delete End PageDown ArrowRight ArrowLeft ArrowDown ArrowUp",
    83: "NumLock NumpadDivide NumpadMultiply NumpadSubtract NumpadAdd NumpadEnter",
    89: `${each("Numpad", "1234567890")} NumpadDecimal IntlBackslash ContextMenu`,
    135: "IntlRo KanaMode IntlYen Convert NonConvert",
    224: "ControlLeft ShiftLeft AltLeft MetaLeft ControlRight ShiftRight AltRight MetaRight",
};

const keyNumbers = new Map(
    Object.entries(runs).flatMap(([first, names]) => names.split(" ").map((name, n) => [name, Number(first) + n])),
);
const keyCodes = new Map(Array.from(keyNumbers, ([code, number]) => [number, code]));

/** @type {Map<string, string>} What is printed on each key, as far as that is known. */
const printed = new Map();

/** Only some browsers tell the layout. In the others it is learnt from presses. */
export async function learnLayout() {
    const { keyboard } = /** @type {{keyboard?: {getLayoutMap(): Promise<Map<string, string>>}}} */ (navigator);
    for (const [code, key] of (await keyboard?.getLayoutMap().catch(() => null)) ?? []) printed.set(code, key);
}

/** @param {KeyboardEvent} event */
function learnKey({ code, key, shiftKey, altKey }) {
    if (/^\S$/u.test(key) && !shiftKey && !altKey && !code.startsWith("Numpad")) printed.set(code, key);
}

/** @param {number} number */
export function keyName(number) {
    const code = keyCodes.get(number) ?? "-";
    const plain = code.replace(/^(Key|Digit|Arrow)/, "").replace(/([a-z])([A-Z0-9])/g, "$1 $2");
    return printed.get(code)?.toUpperCase() ?? plain;
}

/** With Ctrl, these reload, go to the address bar, zoom and paste. */
const browsersLetters = "rl+=-0v";

/**
 * On a Mac, Command does what Ctrl does elsewhere. On Windows, AltGr claims to be Ctrl and Alt. A Mac has no
 * AltGr, though Firefox calls Option that.
 * @param {KeyboardEvent | MouseEvent} event
 */
export function modifiersOf(event) {
    const { ctrlKey, metaKey, shiftKey: shift, altKey } = event;
    const altGraph = event.getModifierState("AltGraph");
    if (/^(Mac|iP)/.test(navigator.platform)) return { ctrl: ctrlKey || metaKey, shift, alt: altKey || altGraph };
    return { ctrl: (ctrlKey || metaKey) && !altGraph, shift, alt: altKey && !altGraph };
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

/**
 * Safari sends the key that ends an input method's word after the word has ended, and only its number gives it away.
 * @param {KeyboardEvent} event
 */
function isForAnInputMethod({ isComposing, key, keyCode }) {
    return isComposing || key === "Process" || keyCode === 229;
}

/**
 * Whether the page's own button or field that has the focus has a use for the key.
 * @param {KeyboardEvent} event
 */
function isForThePage({ target, key }) {
    if (target instanceof Node && stage.contains(target)) return false;
    if (target instanceof HTMLButtonElement) return ["Tab", "Shift", "Enter", " "].includes(key);
    const isField = target instanceof HTMLTextAreaElement || target instanceof HTMLInputElement;
    return isField ? !/^(F[1-9]|F1[01]|Escape)$/.test(key) : key === "Tab";
}

/** @param {boolean} last */
function focusTheBar(last) {
    const buttons = [...element("bar", HTMLElement).querySelectorAll("button")];
    const button = buttons.filter((each) => each.offsetWidth > 0).at(last ? -1 : 0);
    button?.focus();
    return button !== undefined;
}

/**
 * @param {import("./loop.js").Loop} loop
 * @param {() => boolean} wantsTab Whether the game has a use for Tab at the moment.
 */
export function listenToKeyboard(loop, wantsTab) {
    const { send } = loop;
    /** @type {Map<string, number>} The keys that are down, each with the number that it went down as. */
    const held = new Map();

    document.addEventListener("keydown", (event) => {
        if (isForAnInputMethod(event) || isForThePage(event)) return;
        if (!stage.contains(document.activeElement)) {
            stage.focus();
            if (event.key === "Escape" && event.target !== document.body) return; // It has only left the page's part.
        }
        if (event.key === "Tab" && !wantsTab()) {
            if (focusTheBar(event.shiftKey)) event.preventDefault();
            return;
        }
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
        if (input.ctrl) loop.runNow(); // WebKit lets a page copy only during the press itself.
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
