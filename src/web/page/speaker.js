// Plays the game's effects and music through Web Audio. The samples come from src/sound.

/** The music is queued this far ahead, so that a slow frame leaves no gap in it. */
const secondsAhead = 0.5;
const samplesABlock = 2048;
const volumeGlideSeconds = 0.02;

export class Speaker {
    /** @type {{context: AudioContext, effects: GainNode, music: GainNode} | undefined} */
    #device;
    /** @type {Map<string, AudioBuffer>} */
    #effects = new Map();
    /** Where the queued music ends, in samples by the device's clock. */
    #queuedTo = 0;
    #timer = 0;
    #paused = false;
    #volumes = "";
    #core;
    #game;

    /**
     * @param {import("./core.js").Core} core
     * @param {import("./core.js").Game} game
     */
    constructor(core, game) {
        this.#core = core;
        this.#game = game;
        // A browser allows sound only in answer to a press. With a finger, it is the lifting that counts.
        for (const press of ["keydown", "mousedown", "pointerup"]) addEventListener(press, () => this.#open(), true);
    }

    /** @param {import("./core.js").AudioOutput} audio */
    play({ sounds, hasTune, effectsVolume, musicVolume, paused }) {
        // A gamepad sends no press to listen for, but some browsers count its buttons as one.
        if (!this.#device && navigator.userActivation?.hasBeenActive) this.#open();
        if (!this.#device) return;
        const { context, effects, music } = this.#device;
        if (paused !== this.#paused) (paused ? context.suspend() : context.resume()).catch(console.warn);
        this.#paused = paused;
        if (this.#volumes !== `${effectsVolume} ${musicVolume}`) {
            this.#volumes = `${effectsVolume} ${musicVolume}`;
            effects.gain.value = effectsVolume / 100;
            music.gain.setTargetAtTime(musicVolume / 100, context.currentTime, volumeGlideSeconds);
        }
        if (paused) return;
        if (hasTune && !this.#timer) this.#queueMusic(context, music);
        // A device that is not running would save them all up for when it does.
        if (context.state !== "running") return;
        for (const [cue, step] of sounds) start(context, this.#effect(cue, step), effects, 0);
    }

    #open() {
        if (!this.#device) {
            // At the game's own rate, blocks join exactly, and the browser resamples only their sum.
            const context = new AudioContext({ sampleRate: this.#core.sampleRate });
            this.#device = { context, effects: new GainNode(context), music: new GainNode(context, { gain: 0 }) };
            this.#device.effects.connect(context.destination);
            this.#device.music.connect(context.destination);
        }
        if (this.#device.context.state !== "running") this.#device.context.resume().catch(console.warn);
    }

    /**
     * @param {number} cue
     * @param {number} step
     */
    #effect(cue, step) {
        let buffer = this.#effects.get(`${cue} ${step}`);
        if (!buffer) {
            const samples = Float32Array.from(this.#core.effect(cue, step), (sample) => sample / 32768);
            buffer = new AudioBuffer({ length: samples.length, sampleRate: this.#core.sampleRate });
            buffer.copyToChannel(samples, 0);
            this.#effects.set(`${cue} ${step}`, buffer);
        }
        return buffer;
    }

    /**
     * Tops up the queue, and goes on doing so until the game is silent or paused.
     * @param {AudioContext} context
     * @param {AudioNode} output
     */
    #queueMusic(context, output) {
        const { sampleRate, currentTime } = context;
        this.#timer = 0;
        const now = Math.ceil(currentTime * sampleRate);
        if (this.#queuedTo <= now) this.#queuedTo = now + samplesABlock;
        for (; this.#queuedTo < now + secondsAhead * sampleRate; this.#queuedTo += samplesABlock) {
            const samples = this.#game.music(samplesABlock);
            if (samples.length === 0) return;
            start(context, stereoBuffer(samples, sampleRate), output, this.#queuedTo / sampleRate);
        }
        if (this.#paused) return;
        this.#timer = window.setTimeout(() => this.#queueMusic(context, output), (1000 * samplesABlock) / sampleRate);
    }
}

/**
 * @param {Float32Array} samples Left and right in turn.
 * @param {number} sampleRate
 */
function stereoBuffer(samples, sampleRate) {
    const buffer = new AudioBuffer({ length: samples.length / 2, numberOfChannels: 2, sampleRate });
    for (const side of [0, 1]) {
        const channel = buffer.getChannelData(side);
        for (let n = 0; n < channel.length; n++) channel[n] = samples[2 * n + side];
    }
    return buffer;
}

/**
 * @param {AudioContext} context
 * @param {AudioBuffer} buffer
 * @param {AudioNode} output
 * @param {number} time By the device's clock, or 0 for now.
 */
function start(context, buffer, output, time) {
    const source = new AudioBufferSourceNode(context, { buffer });
    source.connect(output);
    source.start(time);
}
