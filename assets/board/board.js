// Asks this cabinet and the others for their scores each second, and shows them as one venue's.
// Whatever comes from a cabinet goes into the page as text, never as markup.
"use strict";

/**
 * @typedef {{name: string, family: string, title: string, mode: string, level_name: string,
 *   logo: string, twist?: string, offered: boolean}} Game
 * @typedef {{id?: number, game?: string, initials: string, score: number, level?: number,
 *   plays?: number}} Score
 * @typedef {{name: string, game: string, running: boolean, end_seconds: number}} Tournament
 * @typedef {{cabinet: string, venue: string, message: string, others: string, games: Game[],
 *   scores: Score[], today: Score[], tournaments?: Tournament[], standings?: Score[],
 *   challenges?: Score[]}} Board
 * @typedef {{url: string, board?: Board, online: boolean, asking: boolean}} Cabinet
 * @typedef {Score & {cabinet: string, key: string}} Row
 */

const POLL_MS = 1000;
const TIMEOUT_MS = 5000;
const HIGHLIGHT_MS = 20000;
const PAGE_MS = 10000;
const MOST_COLUMNS = 6;
const ROWS = 10;

/** @type {Cabinet} */
const here = {url: ".", online: true, asking: false};
/** @type {Cabinet[]} */
let others = [];
/** When each row first appeared; 0 for those of a cabinet's first answer. */
const firstSeen = new Map();
let lastShown = "";

/**
 * @param {string} tag
 * @param {string} className
 * @param {...(Node|string)} children
 */
function element(tag, className, ...children) {
  const made = document.createElement(tag);
  made.className = className;
  made.append(...children);
  return made;
}

/**
 * @param {string} id
 * @param {...(Node|string)} children
 */
function fill(id, ...children) {
  const target = /** @type {HTMLElement} */ (document.getElementById(id));
  target.textContent = "";
  target.append(...children);
  return target;
}

/**
 * @param {Cabinet} cabinet
 * @param {Score} score
 */
function keyOf(cabinet, score) {
  return [cabinet.url, score.id || score.initials, score.score].join(" ");
}

/**
 * The rows that `pick` takes from each cabinet's board, best first.
 * @param {(board: Board) => Score[]} pick
 */
function merge(pick) {
  /** @type {Row[]} */
  const rows = [];
  for (const cabinet of [here, ...others]) {
    const board = cabinet.board;
    for (const score of board ? pick(board) : []) {
      const name = board && others.length ? board.cabinet : "";
      rows.push(Object.assign({}, score, {cabinet: name, key: keyOf(cabinet, score)}));
    }
  }
  return rows.filter(row => row.score > 0).sort((a, b) => b.score - a.score);
}

/** @param {Row} row */
function isNew(row) {
  return Date.now() - firstSeen.get(row.key) < HIGHLIGHT_MS;
}

/**
 * @param {Row} row
 * @param {number} index
 * @param {string} detail
 */
function scoreLine(row, index, detail) {
  return element("li", isNew(row) ? "new" : "",
    element("span", "rank", String(index + 1)),
    element("span", "initials", row.initials || "···"),
    element("span", "score", String(row.score)),
    element("span", "detail", [detail, row.cabinet].filter(Boolean).join(" · ")));
}

/**
 * @param {Row[]} rows
 * @param {(row: Row) => string} detail
 */
function scoreList(rows, detail) {
  const lines = rows.slice(0, ROWS).map((row, index) => scoreLine(row, index, detail(row)));
  if (lines.length < ROWS) {
    lines.push(element("li", "open", element("span", "rank", String(lines.length + 1)),
      element("span", "invitation", lines.length ? "You?" : "Be first!")));
  }
  return element("ol", "", ...lines);
}

/**
 * @param {Game} game
 * @param {Row[]} rows
 */
function gameTable(game, rows) {
  const logo = Object.assign(new Image(), {src: game.logo, alt: game.title});
  const mode = game.twist ? `Today: ${game.twist}` : game.mode;
  return element("section", "table",
    element("h2", "", logo, element("span", "mode", mode)),
    scoreList(rows, row => `${game.level_name} ${row.level}`));
}

/**
 * A challenge's are today's, from the cabinets whose day has the same one.
 * @param {Board} board
 * @param {Game} game
 */
function scoresOf(board, game) {
  const isSame = board.games.some(each => each.name === game.name && each.twist === game.twist);
  const scores = game.twist ? isSame && board.challenges || [] : board.scores;
  return scores.filter(score => score.game === game.name);
}

/**
 * Every mode that has scores. A game that has none shows one mode on offer, as an invitation.
 * @param {Game[]} games
 */
function gameTables(games) {
  const tables = games.map(game => ({game, rows: merge(board => scoresOf(board, game))}));
  return [...new Set(games.map(game => game.family))].reduce((shown, family) => {
    const modes = tables.filter(table => table.game.family === family);
    const played = modes.filter(table => table.rows.length);
    const offered = modes.filter(table => table.game.offered);
    const invitation = offered.filter(table => table.game.mode === "ARCADE").concat(offered);
    const chosen = played.length ? played : invitation.slice(0, 1);
    return shown.concat(chosen.map(table => gameTable(table.game, table.rows)));
  }, /** @type {HTMLElement[]} */ ([]));
}

/**
 * @param {Game[]} games
 * @param {string} name
 */
function titleOf(games, name) {
  const game = games.find(each => each.name === name);
  return game ? `${game.title} ${game.mode}` : name;
}

/** @param {Tournament} tournament */
function progressOf(tournament) {
  if (!tournament.running) {
    return "Final result";
  }
  if (!tournament.end_seconds) {
    return "On now";
  }
  const end = new Date(tournament.end_seconds * 1000);
  return "Until " + end.toLocaleString([], {weekday: "short", hour: "numeric", minute: "2-digit"});
}

/**
 * Cabinets that hold a tournament of one name and game hold it together.
 * @param {Game[]} games
 */
function tournamentTables(games) {
  const held = [here, ...others].reduce(
    (all, cabinet) => all.concat(cabinet.board && cabinet.board.tournaments || []),
    /** @type {Tournament[]} */ ([]));
  const tournament = held.find(each => each.running) || held[0];
  if (!tournament) {
    return [];
  }
  const entries = merge(board => (board.tournaments || []).some(each =>
    each.name === tournament.name && each.game === tournament.game) && board.standings || []);
  const best = entries.filter((row, index) => row.initials === "***" ||
    entries.findIndex(other => other.initials === row.initials) === index);
  return [element("section", "table tournament",
    element("h2", "", element("span", "name", tournament.name),
      element("span", "game", titleOf(games, tournament.game)),
      element("span", "mode", progressOf(tournament))),
    scoreList(best, () => ""))];
}

/** @param {Game[]} games */
function todaysBest(games) {
  const tiles = [];
  for (const game of games) {
    const [best] = merge(board => board.today.filter(score => score.game === game.name));
    if (best) {
      tiles.push(element("p", isNew(best) ? "new" : "",
        element("span", "detail", titleOf(games, game.name)),
        element("span", "initials", best.initials || "···"),
        element("span", "score", String(best.score))));
    }
  }
  return tiles.length ? [element("h2", "", "Today's best"), ...tiles] : [];
}

/** @param {Cabinet} cabinet */
function statusOf(cabinet) {
  const name = cabinet.board ? cabinet.board.cabinet : cabinet.url.replace(/^\.$|^\w+:\/\//, "");
  const label = others.length ? name : "Live";
  return cabinet.online ? element("span", "online", label)
    : element("span", "offline", others.length ? `${name}: reconnecting` : "Reconnecting");
}

/**
 * A television cannot scroll, so there the items that do not fit in a row take turns.
 * @param {HTMLElement[]} items
 * @returns {number} how many show at once
 */
function takeTurns(items) {
  const pages = Math.ceil(items.length / MOST_COLUMNS);
  const columns = Math.ceil(items.length / pages);
  const page = Math.floor(Date.now() / PAGE_MS) % pages;
  items.forEach((item, index) =>
    item.classList.toggle("waiting", Math.floor(index / columns) !== page));
  return columns;
}

function turnPages() {
  takeTurns(Array.from(document.querySelectorAll("#today p")));
  const columns = takeTurns(Array.from(document.querySelectorAll(".table")));
  document.body.style.setProperty("--columns", String(columns));
}

function render() {
  const cabinets = [here, ...others];
  const highlighted = [...firstSeen.values()].filter(time => Date.now() - time < HIGHLIGHT_MS);
  const state = JSON.stringify([cabinets.map(each => [each.board, each.online]), highlighted]);
  if (state === lastShown) {
    return;
  }
  lastShown = state;
  fill("cabinets", ...cabinets.map(statusOf));
  if (here.board) {
    const {venue, message, games} = here.board;
    const tables = [...tournamentTables(games), ...gameTables(games)];
    document.title = venue ? `${venue}: high scores` : "High scores";
    fill("venue", venue || "High scores");
    fill("message", message);
    fill("today", ...todaysBest(games));
    fill("tables", ...tables).classList.toggle("roomy", tables.length <= 2);
    turnPages();
  }
}

/**
 * @param {Cabinet} cabinet
 * @param {Board} board
 */
function receive(cabinet, board) {
  const lists = [board.scores, board.today, board.standings || [], board.challenges || []];
  for (const score of /** @type {Score[]} */ ([]).concat(...lists)) {
    if (!firstSeen.has(keyOf(cabinet, score))) {
      firstSeen.set(keyOf(cabinet, score), cabinet.board ? Date.now() : 0);
    }
  }
  cabinet.board = board;
}

/**
 * A cabinet that does not answer keeps the scores that it last gave.
 * @param {Cabinet} cabinet
 */
function ask(cabinet) {
  const abort = new AbortController();
  const timer = setTimeout(() => abort.abort(), TIMEOUT_MS);
  cabinet.asking = true;
  return fetch(`${cabinet.url}/api/board`, {signal: abort.signal})
    .then(response => response.json())
    .then(board => receive(cabinet, board))
    .then(() => true, () => false)
    .then(online => {
      clearTimeout(timer);
      Object.assign(cabinet, {online, asking: false});
      render();
    });
}

function poll() {
  turnPages();
  const urls = here.board ? here.board.others.split(" ").filter(Boolean) : [];
  others = [...new Set(urls.map(url => url.replace(/\/+$/, "")))]
    .filter(url => url !== location.origin)
    .map(url => others.find(each => each.url === url) || {url, online: true, asking: false});
  [here, ...others].filter(cabinet => !cabinet.asking).forEach(ask);
}

setInterval(poll, POLL_MS);
ask(here).then(poll);
