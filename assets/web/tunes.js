// A theme's tunes. They come as their files are, and the browser decodes each when it is wanted.
import {notify} from "./dom.js";

export const RATE = 48000;

export class Tune {
  /**
   * @param {Uint8Array} file
   * @param {number} loopStart in frames
   * @param {number} loopEnd
   */
  constructor(file, loopStart, loopEnd) {
    this.file = file;
    this.loopStart = loopStart;
    this.loopEnd = loopEnd;
    this.position = 0;
    /** @type {Float32Array[]} */
    this.channels = [];
    /** @type {Promise<void> | undefined} */
    this.decoding = undefined;
  }

  rewind() {
    this.position = 0;
    this.decoding = this.decoding || new OfflineAudioContext(2, 1, RATE)
      .decodeAudioData(this.file.buffer).then(sound => {
        this.channels = [0, Math.min(1, sound.numberOfChannels - 1)].map(
          channel => sound.getChannelData(channel));
      }, () => notify("This browser cannot play one of the theme's tunes. MP3 plays in any."));
    return this.decoding;
  }

  /**
   * It waits at its start, in silence, until it is decoded.
   * @param {Int16Array} samples left and right in turn
   */
  read(samples) {
    samples.fill(0);
    for (let i = 0; this.channels.length && i < samples.length; i += 2) {
      for (let side = 0; side < 2; side++) {
        const sample = Math.round(this.channels[side][this.position] * 32768);
        samples[i + side] = Math.max(-32768, Math.min(sample, 32767));
      }
      this.position = this.position + 1 < this.loopEnd ? this.position + 1 : this.loopStart;
    }
  }
}
