// Solves levels for the editor, one at a time, in a worker with a copy of the game of its own.
import { spoken } from "./language.js";

/** A worker that fails may only have lacked a connection, so it is started again after each of these waits. */
const retryMilliseconds = [500, 2000, 5000];

export class Solver {
    /** @type {{job: number, level: string, proof: string}[]} The first is being solved. */
    #queue = [];
    /** @type {Worker | undefined} */
    #worker;
    #failures = 0;
    #timer = 0;
    #answer;

    /** @param {(job: number, answer: Uint8Array) => void} answer It is given no bytes if the worker keeps failing. */
    constructor(answer) {
        this.#answer = answer;
    }

    /**
     * @param {number} job
     * @param {string} level
     * @param {string} proof
     */
    start(job, level, proof) {
        if (this.#queue.push({ job, level, proof }) === 1) this.#solveFirst();
    }

    /** @param {number} job */
    stop(job) {
        const isRunning = this.#queue[0]?.job === job;
        this.#queue = this.#queue.filter((each) => each.job !== job);
        if (!isRunning) return;
        this.#endWorker(); // A busy worker reads no messages, so this is the only way to stop it.
        this.#solveFirst();
    }

    #solveFirst() {
        if (this.#queue.length === 0) return;
        if (!this.#worker) {
            this.#worker = new Worker(new URL("solver_worker.js", import.meta.url), { type: "module" });
            this.#worker.onmessage = ({ data }) => this.#finish(data);
            this.#worker.onerror = () => this.#tryAgain();
        }
        this.#worker.postMessage({ ...this.#queue[0], ...spoken });
    }

    #tryAgain() {
        this.#endWorker();
        const wait = retryMilliseconds[this.#failures++];
        if (wait === undefined) this.#finish(new Uint8Array());
        else this.#timer = window.setTimeout(() => this.#solveFirst(), wait);
    }

    /** @param {Uint8Array} answer */
    #finish(answer) {
        this.#failures = 0;
        const done = this.#queue.shift();
        this.#solveFirst();
        if (done) this.#answer(done.job, answer);
    }

    #endWorker() {
        clearTimeout(this.#timer);
        if (this.#worker) Object.assign(this.#worker, { onmessage: null, onerror: null }).terminate();
        this.#worker = undefined;
    }
}
