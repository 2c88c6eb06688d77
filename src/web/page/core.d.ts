// The types of core.js, which Emscripten makes from ../wasm/exports.cpp.

/** ui/input.hpp says what each field means. */
export interface Input {
    type:
        | "keyDown"
        | "keyUp"
        | "typed"
        | "pointerMove"
        | "pointerDown"
        | "pointerUp"
        | "wheel"
        | "padDown"
        | "padUp"
        | "padFound"
        | "padLost"
        | "focusLost"
        | "pasted"
        | "composing"
        | "lean";
    code?: number;
    letter?: string;
    repeat?: boolean;
    ctrl?: boolean;
    shift?: boolean;
    alt?: boolean;
    /** In the units of the game's canvas. */
    x?: number;
    y?: number;
    wheel?: number;
    text?: string;
    clicks?: number;
    device?: number;
    leanX?: number;
    leanY?: number;
}

export type Send = (input: Input) => void;

export interface FrameInput {
    inputs: Input[];
    seconds: number;
    /** The canvas's, in CSS pixels. */
    width: number;
    height: number;
    density: number;
    mustDraw: boolean;
    hidden: boolean;
    byTouch: boolean;
}

/** ../draw_list.hpp has the format. Both are views of the game's memory, good until the next call into it. */
export interface DrawList {
    numbers: Float64Array;
    strings: Uint8Array;
}

/** A whole frame, as RGBA. It is such a view too. */
export interface Painted {
    width: number;
    pixels: Uint8Array<ArrayBuffer>;
}

/** As in paint/pictures.hpp. */
export interface Rasteriser {
    sprite(stem: string, width: number, height: number): ImageData;
    text(text: string, pixels: number, colour: string): { image: ImageData; x: number; y: number; advance: number };
}

export interface AudioOutput {
    sounds: [cue: number, step: number][];
    hasTune: boolean;
    effectsVolume: number;
    musicVolume: number;
    paused: boolean;
}

export interface WindowWishes {
    title: string;
    fullScreen: boolean;
    textInput: boolean;
    textCaret: [x: number, y: number, height: number];
    pointer: boolean;
    screensaver: boolean;
}

/** ../touch_layout.hpp says what each field means. */
export interface TouchButton {
    name: string;
    label: string;
    isKey: boolean;
    code: number;
    lit: boolean;
}

export interface TouchLayout {
    kind: string;
    size: number;
    mirrored: boolean;
    thumbs: TouchButton[];
    tools: TouchButton[];
    lab: TouchButton[];
}

export interface Rumble {
    strength: number;
    milliseconds: number;
    device: number;
}

/** Something on the canvas that can be pressed. */
export interface Target {
    name: string;
    box: [x: number, y: number, width: number, height: number];
}

export interface FrameOutput {
    /** They come with each picture. */
    targets?: Target[];
    /** The player's size of text, from 1 to 2. */
    textScale: number;
    /** It comes with each picture, and has buttons only while the game is played by touch. */
    touch?: TouchLayout;
    /** Absent if the last one is still right. */
    picture?: DrawList | Painted;
    /** For the clipboard. */
    copied?: string;
    rumbles: Rumble[];
    players: number;
    idle: boolean;
    audio: AudioOutput;
    window: WindowWishes;
}

/** As `Storing` in ui/screen.hpp. */
export type Storing = "done" | "pending" | "failed";

/** What the game can ask of the browser. */
export interface Page {
    locales: readonly string[];
    canFillScreen: boolean;
    measure(text: string, pixels: number): number;
    keyName(key: number): string;
    loadLanguage(code: string): void;
    storing(): Storing;
    download(name: string, bytes: Uint8Array<ArrayBuffer>): void;
    copyLink(fragment: string, done: string): void;
    solver: { start(job: number, level: string, proof: string): void; stop(job: number): void };
}

/** ../wasm/game.hpp says what each does. */
export interface Game {
    paintWith(rasteriser: Rasteriser): void;
    frame(input: FrameInput): FrameOutput;
    /** Left and right in turn. */
    music(samples: number): Float32Array;
    /** In the format of render/inventory.hpp. */
    inventory(scale: number): string;
    wantsTab(): boolean;
    language(): string;
    useLanguage(code: string, json: Uint8Array): void;
    solved(job: number, answer: Uint8Array): void;
    noteFullScreen(on: boolean): void;
    sharing(): Sharing;
    reread(): void;
    mayClose(): boolean;
    warn(message: string): void;
}

export interface Problem {
    /** From 1, or 0 if it has no place. */
    line: number;
    column: number;
    isError: boolean;
    text: string;
}

/** ../wasm/sharing.cpp names the function behind each. */
export interface Sharing {
    /** `bytes` may be empty if `size` is over `mostFileBytes`. */
    openFile(name: string, bytes: Uint8Array, size: number): void;
    openLink(text: string): void;
    copyLink(): void;
    download(): void;
    exportAll(): void;
    edition(): string;
    levelText(): { fileName: string; text: string; problems: Problem[] } | undefined;
    typeText(text: string): void;
    saveText(): void;
    saveSettings(): void;
    tell(message: string): void;
    /** Those that are showing over the game. */
    messages(): string[];
}

export interface ScriptRun {
    error: string;
    status: string;
    hash: string;
    tick: number;
    seconds: number;
}

/** Emscripten's file system, in memory. The game's own files are in /data, and the player's in /player. */
export interface FileSystem {
    readdir(path: string): string[];
    readFile(path: string, options: { encoding: "utf8" }): string;
    readFile(path: string): Uint8Array;
    writeFile(path: string, bytes: Uint8Array | string): void;
    mkdirTree(path: string): void;
    analyzePath(path: string): { exists: boolean };
    stat(path: string): { ino: number; size: number; mode: number; mtime: Date };
    isDir(mode: number): boolean;
    utime(path: string, read: number, modified: number): void;
    write(...given: unknown[]): unknown;
    rename(...given: unknown[]): unknown;
    unlink(...given: unknown[]): unknown;
}

export interface Core {
    Game: new (page: Page) => Game;
    FS: FileSystem;
    sampleRate: number;
    mostFileBytes: number;
    /** As `merged_file` in saves/store/merge.hpp. */
    merge(name: string, base: Uint8Array, mine: Uint8Array, theirs: Uint8Array): Uint8Array | undefined;
    /** One of the page's own words, from ../page_words.cpp. */
    word(id: string, file: string): string;
    canvasScale(width: number, height: number): number;
    effect(cue: number, step: number): Int16Array;
    /** It can take many seconds, so only a worker calls it. The answer is for `Game.solved`. */
    solve(level: string, proof: string, language: string, json: Uint8Array): Uint8Array;
    /** Runs the text of a level by the text of a key script, as `coincoop simulate` does. */
    runScript(level: string, keys: string): ScriptRun;
}

export default function createCore(): Promise<Core>;
