// Starts the game, and joins it to the browser's devices.

import { Clipboard } from "./clipboard.js";
import createCore from "./core.js";
import { Display } from "./display.js";
import { canvas, showNotice, stage } from "./elements.js";
import { download } from "./files.js";
import { Gamepads } from "./gamepads.js";
import { keyName, learnLayout, listenToKeyboard } from "./keyboard.js";
import { loadLanguage } from "./language.js";
import { Loop } from "./loop.js";
import { loadFont, measure, Painter } from "./painter.js";
import { listenToPointer } from "./pointer.js";
import { rasteriserOf, shouldPaintInSoftware } from "./rasteriser.js";
import { Solver } from "./solver.js";
import { Speaker } from "./speaker.js";
import { loadSprites } from "./sprites.js";
import { Storage } from "./storage.js";
import { Surround } from "./surround.js";
import { Tab } from "./tab.js";
import { Targets } from "./targets.js";
import { TextField } from "./text_field.js";
import { TouchControls } from "./touch_controls.js";
import { listenToFingers } from "./touch_pointer.js";

async function start() {
    const [core] = await Promise.all([createCore(), loadFont(), learnLayout()]);
    const storage = new Storage(core);
    await storage.load();
    const game = new core.Game({
        locales: navigator.languages,
        canFillScreen: document.fullscreenEnabled === true,
        measure,
        keyName,
        download,
        copyLink: (fragment, done) => surround.copyLink(fragment, done),
        storing: () => storage.storing,
        loadLanguage: (code) => loadLanguage(game, code).then(() => loop.wake()),
        solver: new Solver((job, answer) => {
            game.solved(job, answer);
            loop.wake();
        }),
    });
    const [sprites] = await Promise.all([loadSprites(core.FS), loadLanguage(game, game.language())]);
    if (shouldPaintInSoftware()) game.paintWith(rasteriserOf(sprites));

    const loop = new Loop(runFrame);
    const display = new Display(core, () => loop.wake());
    const painter = new Painter(canvas, sprites);
    const speaker = new Speaker(core, game);
    const surround = new Surround(core, game, storage, () => loop.wake());
    const tab = new Tab(game, loop, storage, () => surround.handOver());
    const textField = new TextField(loop.send, display);
    const targets = new Targets(loop.send);
    const clipboard = new Clipboard(loop.send);
    const gamepads = new Gamepads(loop.send);
    const touch = new TouchControls(loop);
    listenToFingers(loop, display, textField);
    listenToKeyboard(loop, () => game.wantsTab());
    listenToPointer(loop, display);

    /** @type {import("./loop.js").RunFrame} */
    function runFrame(inputs, seconds) {
        touch.notice(inputs);
        const mustDraw = display.fit();
        if (mustDraw) sprites.forget();
        const output = game.frame({
            inputs,
            seconds,
            ...display.shape,
            mustDraw,
            hidden: document.hidden,
            byTouch: touch.inUse,
        });
        if (output.picture) painter.paint(output.picture);
        if (output.targets) targets.show(output.targets);
        if (output.touch && touch.show(output.touch)) display.remeasure();
        speaker.play(output.audio);
        tab.grant(output.window);
        textField.show(output.window);
        if (output.copied !== undefined) clipboard.copy(output.copied);
        for (const rumble of output.rumbles) gamepads.rumble(rumble);
        touch.hasCompany = output.players > 1;
        surround.afterFrame(inputs.length > 0, output.textScale);
        return output.idle;
    }

    loop.beforeFrame = () => gamepads.poll();
    loop.runNow();
    showNotice(null);
    stage.focus();
    // The game plays without it, only not offline. Browsers offer it to https and localhost alone.
    navigator.serviceWorker?.register("service_worker.js").catch(console.warn);
    return { core, game, storage, loop, display };
}

/** The running game. Tests and the benchmark import it too. */
export const started = start();
started.catch((error) => showNotice(`Coin-Coop could not start. Reload the page, or try a newer browser. (${error})`));
