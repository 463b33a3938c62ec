// A wide screen that nobody touches: what does not fit takes turns, and a record is replayed.
import {TOP_ROWS, bestElement, element, tableElement} from "./elements.js";
import {gameTables, todaysTables, tournamentTables, watchUrl, worthShowing} from "./tables.js";

const MOST_COLUMNS = 4;
const PAGE_MS = 10000;
const REPLAY_EVERY_MS = 180000;
const REPLAY_MS = 52000; // the page there plays the last 45 seconds

/** board.css has the same query. */
export const television = matchMedia("(min-width: 900px) and (min-height: 501px) and " +
  "(min-aspect-ratio: 4/3)");

let quietSince = Date.now();
let replayCount = 0;
/** @type {HTMLElement | undefined} */
let replay;

/** Every entrant of a tournament is shown, ten to a column. */
export function televisionTables() {
  const columns = [];
  for (const table of tournamentTables()) {
    for (let first = 0; first === 0 || first < table.rows.length; first += TOP_ROWS) {
      columns.push(tableElement(table, table.rows.slice(first, first + TOP_ROWS)));
    }
  }
  const challenges = todaysTables().filter(table => table.game.twist && table.rows.length);
  return columns.concat(worthShowing([...gameTables(), ...challenges]).map(
    table => tableElement(table, table.rows.slice(0, TOP_ROWS))));
}

export function todaysBest() {
  const tiles = todaysTables().filter(table => !table.game.twist && table.rows.length);
  return tiles.length ? [element("h2", "", "Today's best"), ...tiles.map(bestElement)] : [];
}

/**
 * The page that has the keyboard's focus stays.
 * @param {string} selector
 * @returns {number} how many show at once
 */
function takeTurns(selector) {
  const items = Array.from(document.querySelectorAll(selector));
  const pages = Math.ceil(items.length / MOST_COLUMNS);
  const columns = Math.ceil(items.length / pages);
  const focused = items.findIndex(item => item.contains(document.activeElement));
  const page = focused >= 0 ? Math.floor(focused / columns)
    : Math.floor(Date.now() / PAGE_MS) % pages;

  items.forEach((item, index) =>
    item.classList.toggle("waiting", Math.floor(index / columns) !== page));
  return columns;
}

export function turnPages() {
  takeTurns("#best p");
  document.body.style.setProperty("--columns", String(takeTurns(".table")));
}

function endReplay() {
  if (replay) {
    replay.remove();
  }
  replay = undefined;
  quietSince = Date.now();
}

/** @param {boolean} isWanted */
export function replayRecords(isWanted) {
  const quietMs = Date.now() - quietSince;
  if (!isWanted || quietMs > REPLAY_EVERY_MS + REPLAY_MS) {
    endReplay();
  } else if (!replay && quietMs > REPLAY_EVERY_MS) {
    const urls = gameTables()
      .map(({rows: [best]}) => best && best.cabinet.online && watchUrl(best, "television"))
      .filter(Boolean);
    if (urls.length) {
      replay = Object.assign(element("iframe", "replay"), {
        src: urls[replayCount++ % urls.length], title: "A record, played again"});
      document.body.append(replay);
    }
  }
}

for (const sign of ["keydown", "pointerdown", "pointermove"]) {
  addEventListener(sign, endReplay);
}
addEventListener("focusin", turnPages);
// It covers the tables only once it says that it plays, which an old browser never does.
addEventListener("message", ({data}) => replay && data === "playing" && replay.classList.add(data));
