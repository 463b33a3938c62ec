// Plays a recording, with pause, speed and seeking, and says whether it reaches its score.
import {byId, inputById, setText} from "./dom.js";

/** @typedef {import("./core.js").Core} Core */

export const TICKS_A_SECOND = 60;
const SEEK_TICKS = 200; // at a time
const SEEK_MS = 12; // of each frame

/**
 * What /api/plays/ID says of a score.
 * @typedef {{game: string, initials: string, score: number, level: number, ticks: number,
 *   difficulty: string, ruleset: string, challenge_day: number, masks: string | null}} Claim
 */

/**
 * @param {Core} core
 * @param {number} size
 */
export function checkRecordingSize(core, size) {
  const most = core.api.mostRecordingBytes();
  if (size > most) {
    throw new Error(`is too large for a recording, which has ${most / 1024} KiB at most`);
  }
}

/**
 * @param {Core} core
 * @param {Uint8Array} bytes
 * @returns {{score: number, ticks: number}} what `coinop replay` prints
 */
export function replay(core, bytes) {
  if (!ArrayBuffer.isView(bytes)) {
    throw new TypeError("is not a Uint8Array");
  }
  checkRecordingSize(core, bytes.length);
  const address = core.call("replay", bytes, bytes.length);
  core.check(address);
  const result = JSON.parse(core.text(address));
  core.api.release(address);
  return result;
}

/** @param {number} ticks */
function clockOf(ticks) {
  const seconds = Math.floor(ticks / TICKS_A_SECOND);
  return `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, "0")}`;
}

export class Viewer {
  /** @param {Core} core */
  constructor(core) {
    this.core = core;
    this.address = 0;
    this.length = 0;
    this.owed = 0;
    this.ticksPastEnd = 0;
    /** @type {number | undefined} the tick that it is seeking */
    this.target = undefined;
    /** @type {import("./scores.js").Recording | undefined} */
    this.recording = undefined;
    byId("position").oninput = () => this.seek(inputById("position").valueAsNumber);
  }

  /**
   * @param {import("./scores.js").Recording} recording
   * @param {string} caption
   */
  open(recording, caption) {
    const {api} = this.core;
    api.release(this.address);
    this.address = this.core.put(recording.bytes);
    this.length = api.viewerOpen(this.address, recording.bytes.length);
    this.core.check(this.length >= 0);
    this.recording = recording;
    this.seek(0);
    inputById("position").max = String(this.length);
    setText("heading", `${this.core.text(api.viewerTitle())}: ${caption}`);
  }

  /**
   * @param {boolean} proved
   * @param {string} text
   */
  judge(proved, text) {
    byId("verdict").className = proved ? "proved" : "doubted";
    setText("verdict", `${proved ? "Proved" : "Not proved"}: ${text}`);
  }

  /** @param {import("./scores.js").Recording} recording */
  openFile(recording) {
    const {score} = replay(this.core, recording.bytes);
    this.open(recording, String(score));
    this.judge(true, `it plays to ${score}`);
  }

  /**
   * @param {Claim} claim
   * @param {Uint8Array} bytes
   */
  openScore(claim, bytes) {
    const masks = Uint8Array.from((claim.masks || "").match(/../g) || [], hex => parseInt(hex, 16));
    this.core.call("viewerClaim", claim.game, claim.difficulty, claim.ruleset, Number(claim.score),
      Number(claim.level), Number(claim.ticks), claim.challenge_day, this.core.put(masks),
      masks.length);
    try {
      this.open({name: `${claim.game}-${claim.score}.rec`, bytes},
        `${claim.initials} ${claim.score}`.trim());
    } catch (failure) {
      throw new Error(`its recording ${/** @type {Error} */ (failure).message}`);
    }
    const proved = Boolean(this.core.api.viewerProve());
    this.judge(proved, proved ? `it plays to ${claim.score}`
      : this.core.text(this.core.api.error()));
  }

  /** @param {number} tick */
  seek(tick) {
    this.target = Math.max(0, Math.min(tick, this.length));
    this.ticksPastEnd = 0;
    this.core.api.silence();
  }

  position() {
    return this.target === undefined ? this.core.api.viewerPosition() : this.target;
  }

  /** The last explosion has had time to end. */
  hasEnded() {
    return this.ticksPastEnd > 2 * TICKS_A_SECOND;
  }

  tick() {
    const speed = Number(inputById("speed").value);
    for (this.owed += this.target === undefined ? speed : 0; this.owed >= 1; this.owed--) {
      this.ticksPastEnd += this.core.api.viewerTick(speed <= 1) ? 0 : 1;
    }
  }

  pause() {
    this.core.api.silence();
  }

  draw() {
    const deadline = performance.now() + SEEK_MS;
    while (this.target !== undefined && performance.now() < deadline) {
      this.target = this.core.api.viewerSeek(this.target, SEEK_TICKS) ? undefined : this.target;
    }
    const time = `${clockOf(this.position())}/${clockOf(this.length)}`;
    // Moving the slider costs a layout, so it moves by seconds.
    if (time !== byId("time").textContent) {
      inputById("position").valueAsNumber = this.position();
      byId("position").setAttribute("aria-valuetext", time);
      setText("time", time);
    }
    this.core.api.viewerDraw();
  }
}
