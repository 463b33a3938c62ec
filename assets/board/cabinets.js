// Asks this cabinet and the others for their scores. Those of an earlier release give only their
// top tens, and lack the fields that are optional here.

/**
 * @typedef {{name: string, family: string, title: string, mode: string, level_name: string,
 *   logo: string, twist?: string, offered: boolean, watchable?: boolean}} Game
 * @typedef {{id: number, game: string, initials: string, score: number, level?: number,
 *   played_at?: string, has_replay?: number, entrant?: string}} Score
 * @typedef {{id?: number, name: string, game: string, running: boolean, start_seconds?: number,
 *   end_seconds: number}} Tournament
 * @typedef {{id?: string, cabinet: string, venue: string, message: string, others: string,
 *   play?: boolean, day_end_seconds?: number, hidden?: string[], games: Game[], scores: Score[],
 *   today: Score[], tournaments: Tournament[], standings: Score[], challenges: Score[]}} Board
 * @typedef {{url: string, board?: Board, text: string, online: boolean, asking: boolean,
 *   isDouble: boolean, firstSeen: Map<number, number>}} Cabinet
 */

const TIMEOUT_MS = 5000;

/**
 * @param {string} url
 * @returns {Cabinet}
 */
function cabinetAt(url) {
  return {url, text: "", online: true, asking: false, isDouble: false, firstSeen: new Map()};
}

export const here = cabinetAt(".");
/** @type {Cabinet[]} */
let others = [];

/** Each once, under whatever addresses it is listed. */
export function cabinets() {
  return [here, ...others].filter(cabinet => !cabinet.isDouble);
}

/** @param {Cabinet} cabinet */
export function nameOf(cabinet) {
  return cabinet.board ? cabinet.board.cabinet : cabinet.url.replace(/^\w+:\/\//, "");
}

/**
 * @param {Cabinet} cabinet
 * @param {string} text
 */
function receive(cabinet, text) {
  /** @type {Board} */
  const board = Object.assign({tournaments: [], standings: [], challenges: []}, JSON.parse(text));
  for (const {id} of [...board.scores, ...board.today, ...board.standings, ...board.challenges]) {
    if (!cabinet.firstSeen.has(id)) {
      cabinet.firstSeen.set(id, cabinet.board ? Date.now() : 0);
    }
  }
  Object.assign(cabinet, {board, text});
  cabinets().filter(each => board.id && each.board && each.board.id === board.id).slice(1)
    .forEach(double => Object.assign(double, {isDouble: true}));
}

/**
 * A cabinet that does not answer keeps the scores that it last gave.
 * @param {Cabinet} cabinet
 */
async function ask(cabinet) {
  const abort = new AbortController();
  const timer = setTimeout(() => abort.abort(), TIMEOUT_MS);
  let online = false;
  cabinet.asking = true;
  try {
    const response = await fetch(`${cabinet.url}/api/board?ranks=all`, {signal: abort.signal});
    const text = await response.text();
    if (text !== cabinet.text) {
      receive(cabinet, text);
    }
    online = true;
  } catch (failure) {
    // The page says that it is not answering.
  }
  clearTimeout(timer);
  Object.assign(cabinet, {online, asking: false});
}

/** @param {() => void} onAnswer */
export function poll(onAnswer) {
  const urls = here.board ? here.board.others.split(" ").filter(Boolean) : [];
  others = [...new Set(urls.map(url => url.replace(/\/+$/, "")))]
    .filter(url => url !== location.origin)
    .map(url => others.find(each => each.url === url) || cabinetAt(url));
  return Promise.all(cabinets().filter(cabinet => !cabinet.asking)
    .map(cabinet => ask(cabinet).then(onAnswer)));
}
