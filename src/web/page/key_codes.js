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

export const keyNumbers = new Map(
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
export function learnKey({ code, key, shiftKey, altKey }) {
    if (/^\S$/u.test(key) && !shiftKey && !altKey && !code.startsWith("Numpad")) printed.set(code, key);
}

/** @param {number} number */
export function keyName(number) {
    const code = keyCodes.get(number) ?? "-";
    const plain = code.replace(/^(Key|Digit|Arrow)/, "").replace(/([a-z])([A-Z0-9])/g, "$1 $2");
    return printed.get(code)?.toUpperCase() ?? plain;
}
