// Keeps the plays that are on a table in localStorage. Each has a key of its own, so two tabs
// cannot undo each other's. docs/formats.md has the format.
import {fromBase64, notify, toBase64} from "./dom.js";

/** @typedef {import("./core.js").Core} Core */

const KEY_PREFIX = "coinop.score.1.";
const FIRST_OLD_SERIAL = 2 ** 40;

/**
 * @typedef {{game: string, challenge: number, initials: string, score: number, level: number,
 *   recording: string}} Play
 * @typedef {{name: string, bytes: Uint8Array}} Recording
 */

/** Seconds since 1970 on the wall's clock. */
export function localSeconds() {
  return Date.now() / 1000 - 60 * new Date().getTimezoneOffset();
}

/**
 * @param {string} key
 * @param {Play} play
 */
function save(key, play) {
  try {
    localStorage.setItem(key, JSON.stringify(play));
  } catch (refusal) {
    notify("This browser will not keep scores, so they last until the page is closed.");
  }
}

function savedKeys() {
  try {
    return Object.keys(localStorage).filter(key => key.startsWith(KEY_PREFIX)).sort();
  } catch (refusal) {
    return [];
  }
}

/**
 * @param {Core} core
 * @param {string} key
 * @param {number} serial
 * @returns {boolean} whether it was understood; if not, it is left as it is
 */
function restore(core, key, serial) {
  try {
    /** @type {Play} */
    const play = JSON.parse(localStorage.getItem(key) || "");
    const recording = fromBase64(play.recording);
    return Number.isSafeInteger(play.score) && Boolean(core.call("scoreRestore", localSeconds(),
      serial, String(play.game), Number(play.challenge), String(play.initials), play.score,
      Number(play.level), recording, recording.length));
  } catch (damage) {
    return false;
  }
}

/**
 * Puts the saved plays on the module's tables, and from then on saves new ones.
 * @param {Core} core
 * @param {(recording: Recording) => void} onRecording
 */
export function keepScores(core, onRecording) {
  /** @type {Map<number, {key: string, play: Play}>} */
  const saved = new Map();

  savedKeys().map((key, index) => ({key, serial: FIRST_OLD_SERIAL + index}))
    .filter(({key, serial}) => restore(core, key, serial))
    .filter(({serial}) => !core.api.scorePlace(serial))
    .forEach(({key}) => localStorage.removeItem(key));

  core.listeners.onPlay = (serial, name, challenge, score, level, place, address, size) => {
    const game = core.text(name), bytes = core.bytes(address, size);
    const key = `${KEY_PREFIX}${Date.now()}.${serial}.${Math.random().toString(36).slice(2)}`;
    // Only a table's best is played again, as a ghost or in the attract loop.
    const recording = place === 1 ? toBase64(bytes) : "";
    const play = {game, challenge, initials: "", score, level, recording};

    if (size) {
      onRecording({name: `${game}-${score}.rec`, bytes});
    }
    if (place) {
      saved.set(serial, {key, play});
      save(key, play);
    }
  };
  core.listeners.onInitials = (serial, initials) => {
    const entry = saved.get(serial);
    if (entry) {
      save(entry.key, Object.assign(entry.play, {initials: core.text(initials)}));
    }
  };
}
