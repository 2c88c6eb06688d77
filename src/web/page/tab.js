// The browser's tab as the game's window: its title, full screen, being hidden and being closed.
import { stage } from "./elements.js";

export class Tab {
    /** @type {import("./core.js").WindowWishes | undefined} */
    #granted;
    /** @type {Promise<WakeLockSentinel | void> | undefined} */
    #wakeLock;
    #game;

    /**
     * @param {import("./core.js").Game} game
     * @param {import("./loop.js").Loop} loop
     * @param {import("./storage.js").Storage} storage
     * @param {() => void} handOver Gives the game what has been typed in the page.
     */
    constructor(game, loop, storage, handOver) {
        this.#game = game;
        document.addEventListener("fullscreenchange", () => {
            // Esc leaves full screen without reaching the page, and the player who pressed it expects a pause.
            if (this.#granted?.fullScreen && !document.fullscreenElement) loop.send({ type: "focusLost" });
            this.#noteFullScreen();
        });

        /** A hidden tab gets no frames and may be ended unannounced, so it has one last one in which to pause and save. */
        function leave() {
            handOver();
            loop.send({ type: "focusLost" });
            loop.runNow();
            return storage.leave();
        }
        document.addEventListener("visibilitychange", () => (document.hidden ? leave() : loop.runNow()));
        addEventListener("pagehide", leave);
        addEventListener("beforeunload", (event) => {
            const isSafe = leave();
            if (!game.mayClose() || !isSafe) event.preventDefault();
        });
    }

    /** @param {import("./core.js").WindowWishes} wishes */
    grant(wishes) {
        const before = this.#granted;
        this.#granted = wishes;
        if (wishes.title !== before?.title) document.title = wishes.title;
        if (wishes.pointer !== before?.pointer) stage.style.cursor = wishes.pointer ? "" : "none";
        if (wishes.fullScreen !== before?.fullScreen) this.#fillScreen(wishes.fullScreen);
        if (wishes.screensaver !== before?.screensaver) {
            this.#wakeLock?.then((lock) => lock?.release());
            // If the browser refuses, the screen only dims as it would on any page.
            this.#wakeLock = wishes.screensaver ? undefined : navigator.wakeLock?.request().catch(() => {});
        }
    }

    /** @param {boolean} on */
    async #fillScreen(on) {
        if (on === Boolean(document.fullscreenElement)) return;
        try {
            await (on ? document.documentElement.requestFullscreen() : document.exitFullscreen());
        } catch {
            this.#noteFullScreen();
        }
    }

    #noteFullScreen() {
        this.#game.noteFullScreen(Boolean(document.fullscreenElement));
    }
}
