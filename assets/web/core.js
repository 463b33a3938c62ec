// The WebAssembly module, which has the cabinet and every rule. src/browser is its other side.
import {byId, fromBase64} from "./dom.js";
import {Tune} from "./tunes.js";

const EBADF = 8;

/** @typedef {Record<string, (...values: (number | boolean)[]) => number>} Exports */

/** @param {string} id */
function inflate(id) {
  // @ts-expect-error: this TypeScript's library lacks it
  const stream = new DecompressionStream("deflate");
  const deflated = new Response(fromBase64(byId(id).textContent || ""));
  return new Response(deflated.body && deflated.body.pipeThrough(stream)).arrayBuffer();
}

export class Core {
  constructor() {
    /** @type {Exports} */
    this.api = {};
    this.memory = new WebAssembly.Memory({initial: 0});
    /** @type {Map<number, Tune>} */
    this.tunes = new Map();
    /** @type {Record<string, (...values: number[]) => void>} */
    this.listeners = {};
  }

  /** @returns {WebAssembly.Imports} */
  imports() {
    const tune = (/** @type {number} */ id) => /** @type {Tune} */ (this.tunes.get(id));
    /** @type {Record<string, (...values: number[]) => unknown>} */
    const page = {
      addTune: (id, file, size, start, end) =>
        this.tunes.set(id, new Tune(this.bytes(file, size), start, end)),
      rewindTune: id => tune(id).rewind(),
      readTune: (id, frames, count) =>
        tune(id).read(new Int16Array(this.memory.buffer, frames, 2 * count)),
      onPlay: (...values) => this.listeners.onPlay(...values),
      onInitials: (...values) => this.listeners.onInitials(...values),
    };
    // The C library finds an empty environment, and no files.
    const system = new Proxy({}, {
      get: (_, name) => () => String(name).startsWith("environ") ? 0 : EBADF,
    });
    return {page, wasi_snapshot_preview1: system};
  }

  static async start() {
    const core = new Core();
    const [{instance}, pack] = await Promise.all([
      inflate("module").then(bytes => WebAssembly.instantiate(bytes, core.imports())),
      inflate("pack")]);
    core.api = /** @type {Exports} */ (instance.exports);
    core.memory = /** @type {WebAssembly.Memory} */ (instance.exports.memory);
    core.api._initialize();
    core.check(core.call("start", new Uint8Array(pack), pack.byteLength));
    return core;
  }

  /** @param {number | boolean} succeeded */
  check(succeeded) {
    if (!succeeded) {
      throw new Error(this.text(this.api.error()));
    }
  }

  /**
   * A copy, since the module's memory moves as it grows.
   * @param {number} address
   * @param {number} size
   */
  bytes(address, size) {
    return new Uint8Array(this.memory.buffer, address, size).slice();
  }

  /** @param {number} address */
  text(address) {
    const rest = new Uint8Array(this.memory.buffer, address);
    return new TextDecoder().decode(rest.subarray(0, rest.indexOf(0)));
  }

  /**
   * Copies it into the module, where it stays until it is released.
   * @param {Uint8Array | string} value
   */
  put(value) {
    const bytes = typeof value === "string" ? new TextEncoder().encode(value) : value;
    const address = this.api.allocate(bytes.length);
    if (!address) {
      throw new Error("out of memory");
    }
    new Uint8Array(this.memory.buffer).set(bytes, address);
    return address;
  }

  /**
   * Calls an export, with copies of any text and bytes.
   * @param {string} name
   * @param {...(number | string | Uint8Array)} values
   */
  call(name, ...values) {
    const numbers = values.map(value => typeof value === "number" ? value : this.put(value));
    const result = this.api[name](...numbers);
    numbers.filter((_, i) => typeof values[i] !== "number").forEach(at => this.api.release(at));
    return result;
  }

  /**
   * @param {number} count of frames
   * @returns {Int16Array} left and right in turn, good until the next call into the module
   */
  mix(count) {
    const frames = this.api.mix(count);
    return new Int16Array(this.memory.buffer, frames, 2 * count);
  }
}
