// Finds the plays that a #score address names. ID is one of this cabinet's; ID-SCORE, as in a QR
// code, may be any cabinet's.
import {cabinets, here} from "./cabinets.js";

/**
 * @typedef {import("./cabinets.js").Cabinet} Cabinet
 * @typedef {{id: number, score: number, entrant: string, tournament: number | null,
 *   cabinet: Cabinet}} Play
 */

/** @type {Map<string, Play | null | undefined>} by URL: null for none, undefined while asking */
const answers = new Map();

/**
 * After a failure it is asked again.
 * @param {Cabinet} cabinet
 * @param {string} url
 */
async function ask(cabinet, url) {
  answers.set(url, undefined);
  const response = await fetch(url);
  if (response.ok || response.status === 404) {
    answers.set(url, response.ok ? Object.assign(await response.json(), {cabinet}) : null);
  } else {
    answers.delete(url);
  }
}

/**
 * @param {string[]} names
 * @param {() => void} onAnswer
 * @returns {Play[] | undefined} undefined while there is none, and an answer is due
 */
export function linkedPlays(names, onAnswer) {
  /** @type {Play[]} */
  const plays = [];
  let isDue = false;

  for (const [id, score] of names.slice(0, 2).map(name => name.split("-").map(Number))) {
    for (const cabinet of (score === undefined ? [here] : cabinets()).filter(each => each.online)) {
      const url = `${cabinet.url}/api/plays/${id}`, play = answers.get(url);
      if (!answers.has(url)) {
        ask(cabinet, url).then(() => answers.has(url) && onAnswer(), () => answers.delete(url));
      }
      isDue = isDue || play === undefined;
      if (play && (score === undefined || play.score === score)) {
        plays.push(play);
        break;
      }
    }
  }
  return isDue && !plays.length ? undefined : plays;
}
