// Merges the cabinets' scores into one venue's tables.
import {cabinets, here} from "./cabinets.js";

/**
 * @typedef {import("./cabinets.js").Board} Board
 * @typedef {import("./cabinets.js").Cabinet} Cabinet
 * @typedef {import("./cabinets.js").Game} Game
 * @typedef {import("./cabinets.js").Score} Score
 * @typedef {import("./cabinets.js").Tournament} Tournament
 * @typedef {Score & {cabinet: Cabinet, board: Board, rank: number, when: string}} Row
 * @typedef {{route: string, game: Game, rows: Row[], label: string, tournament?: Tournament}} Table
 */

const HIDDEN = "***";

/** @returns {{cabinet: Cabinet, board: Board}[]} */
function answers() {
  return cabinets().filter(cabinet => cabinet.board)
    .map(cabinet => ({cabinet, board: /** @type {Board} */ (cabinet.board)}));
}

/**
 * A tie goes to the earlier play, and then to the same one on every cabinet's page.
 * @param {Row} a
 * @param {Row} b
 */
function byRank(a, b) {
  const order = (/** @type {Row} */ row) => [row.when, row.board.cabinet, row.board.id].join("\n");
  return b.score - a.score || Number(order(a) > order(b)) - Number(order(a) < order(b)) ||
    a.id - b.id;
}

/** @param {Row[]} rows */
function ranked(rows) {
  return rows.map((row, index) => Object.assign(row, {rank: index + 1}));
}

/**
 * The rows that `pick` takes from each cabinet. Initials that any of them hides are hidden.
 * @param {(board: Board, cabinet: Cabinet) => Score[]} pick
 */
function merge(pick) {
  const hidden = new Set(answers().reduce((all, {board}) => all.concat(board.hidden || []),
    /** @type {unknown[]} */ ([])));
  /** @type {Row[]} */
  const rows = [];

  for (const {cabinet, board} of answers()) {
    for (const score of pick(board, cabinet)) {
      // A cabinet's own order of a tie stands, even if its clock went back.
      const last = rows[rows.length - 1], at = score.played_at || "";
      const follows = last && last.cabinet === cabinet && last.score === score.score;
      rows.push(Object.assign({}, score, {
        cabinet, board, rank: 0, when: follows && last.when > at ? last.when : at,
        initials: hidden.has(score.entrant) ? HIDDEN : score.initials,
      }));
    }
  }
  return ranked(rows.sort(byRank));
}

/**
 * A cabinet that has stopped answering cannot say that its day is over.
 * @param {Cabinet} cabinet
 */
export function isOfToday(cabinet) {
  return cabinet.online ||
    Boolean(cabinet.board && Date.now() < 1000 * (cabinet.board.day_end_seconds || 0));
}

/** @param {Game} game */
export function titleOf(game) {
  return `${game.title} ${game.mode}`.trim();
}

function games() {
  return here.board ? here.board.games : [];
}

/**
 * @param {Score[]} scores
 * @param {Game} game
 */
function scoresOf(scores, game) {
  return scores.filter(score => score.game === game.name && score.score > 0);
}

/** @returns {Table[]} this season's, of every game but the challenges */
export function gameTables() {
  return games().filter(game => !game.twist).map(game => ({
    route: `games/${game.name}`, game, label: game.mode,
    rows: merge(board => scoresOf(board.scores, game)),
  }));
}

/**
 * @param {Board} board
 * @param {Game} game
 */
function todaysScores(board, game) {
  const isSame = board.games.some(each => each.name === game.name && each.twist === game.twist);
  return scoresOf(!game.twist ? board.today : isSame ? board.challenges : [], game);
}

/** @returns {Table[]} the challenges first */
export function todaysTables() {
  return [...games().filter(game => game.twist), ...games().filter(game => !game.twist)].map(
    game => ({
      route: `today/${game.name}`, game, label: `Today: ${game.twist || game.mode || game.title}`,
      rows: merge((board, cabinet) => isOfToday(cabinet) ? todaysScores(board, game) : []),
    }));
}

/**
 * @param {Tournament} a
 * @param {Tournament} b
 */
function isSameContest(a, b) {
  return a.name === b.name && a.game === b.game &&
    (a.start_seconds || 0) <= (b.end_seconds || Infinity) &&
    (b.start_seconds || 0) <= (a.end_seconds || Infinity);
}

/** @param {Tournament} tournament */
function progressOf(tournament) {
  if (!tournament.running) {
    return "Final result";
  }
  return !tournament.end_seconds ? "On now" : "Until " + new Date(tournament.end_seconds * 1000)
    .toLocaleString("en-GB", {day: "numeric", month: "short", hour: "numeric", minute: "2-digit"});
}

/** @param {Row} row */
function entrantOf(row) {
  return row.initials === HIDDEN ? row.entrant || row : row.initials;
}

/** @returns {Table[]} those that are running first */
export function tournamentTables() {
  const held = answers().map(({board}) => board.tournaments[0]).filter(Boolean)
    .sort((a, b) => Number(b.running) - Number(a.running) || b.end_seconds - a.end_seconds);
  const heads = held.reduce((all, one) => all.some(each => isSameContest(each, one)) ? all
    : [...all, one], /** @type {Tournament[]} */ ([]));
  const firstOf = (/** @type {Tournament} */ one) => heads.find(each => isSameContest(each, one));

  return heads.map((tournament, index) => {
    const entrants = new Set();
    const rows = merge(board => board.tournaments.some(each => firstOf(each) === tournament)
      ? board.standings : []);
    const game = games().find(each => each.name === tournament.game) || {
      name: tournament.game, family: "", title: tournament.game, mode: "", level_name: "",
      logo: "", offered: false};
    return {
      route: `tournaments/${index + 1}`, game, tournament, label: progressOf(tournament),
      rows: ranked(rows.filter(row => entrants.size < entrants.add(entrantOf(row)).size)),
    };
  });
}

/**
 * Those that have scores. A game that has none shows one mode on offer, as an invitation.
 * @param {Table[]} tables
 */
export function worthShowing(tables) {
  return [...new Set(tables.map(table => table.game.family))].reduce((shown, family) => {
    const modes = tables.filter(table => table.game.family === family);
    const played = modes.filter(table => table.rows.length);
    const offered = modes.filter(table => table.game.offered);
    const invitation = offered.filter(table => table.game.mode === "ARCADE").concat(offered);
    return shown.concat(played.length ? played : invitation.slice(0, 1));
  }, /** @type {Table[]} */ ([]));
}

/**
 * @param {Row} row
 * @param {"listed" | "television"} [from] assets/web/main.js reads what follows the #
 * @returns {string} where to watch it, or ""
 */
export function watchUrl(row, from = "listed") {
  const canShow = row.board.games.some(game => game.name === row.game && game.watchable);
  const flags = row.initials === HIDDEN ? `${from}&hidden` : from;
  return row.has_replay && canShow ? `${row.cabinet.url}/watch/${Number(row.id)}#${flags}` : "";
}
