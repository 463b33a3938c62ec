// Plays the mixer's output as buffers laid end to end. An AudioWorklet would need HTTPS, which a
// cabinet on a bar's network lacks.
import {RATE} from "./tunes.js";

/** @typedef {import("./core.js").Core} Core */

const LEAD_FRAMES = 0.06 * RATE; // enough for the page to miss two frames
const LEAST_FRAMES = 256;

export const speaker = {
  muted: false,
  /** @type {AudioContext | undefined} */
  context: undefined,
  queuedUntil: 0, // in frames of the context's clock

  /** A browser allows sound only after a key or a touch. */
  wake() {
    this.context = this.context || new AudioContext({sampleRate: RATE});
    if (this.context.state !== "running") {
      this.context.resume();
    }
  },

  /**
   * Tops the queue up. The sound card's clock sets the pace, so the two never drift apart.
   * @param {Core} core
   */
  play(core) {
    if (this.muted || !this.context || this.context.state !== "running") {
      core.api.silence();
      return;
    }
    const now = Math.ceil(this.context.currentTime * RATE);
    const start = this.queuedUntil >= now ? this.queuedUntil : now + 2 * LEAST_FRAMES;
    const count = now + LEAD_FRAMES - start;
    if (count < LEAST_FRAMES) {
      return;
    }

    const samples = core.mix(count);
    const buffer = this.context.createBuffer(2, count, RATE);
    for (let side = 0; side < 2; side++) {
      const channel = buffer.getChannelData(side);
      for (let i = 0; i < count; i++) {
        channel[i] = samples[2 * i + side] / 32768;
      }
    }
    const source = new AudioBufferSourceNode(this.context, {buffer});
    source.connect(this.context.destination);
    source.start(start / RATE);
    this.queuedUntil = start + count;
  },
};
