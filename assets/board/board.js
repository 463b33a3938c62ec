// The leaderboard: shows the view that the address names, and keeps it fresh.
import {cabinets, here, nameOf, poll} from "./cabinets.js";
import {TOP_ROWS, byId, element, isRecent, tableElement} from "./elements.js";
import {linkedPlays} from "./links.js";
import {gameTables, isOfToday, todaysTables, tournamentTables, worthShowing} from "./tables.js";
import {replayRecords, television, televisionTables, todaysBest, turnPages} from "./television.js";

/**
 * @typedef {import("./tables.js").Row} Row
 * @typedef {import("./tables.js").Table} Table
 * @typedef {import("./links.js").Play} Play
 */

const POLL_MS = 1000;
const FEW_ROWS = 3;
const NEIGHBOURS = 3;
const LONG_NAME = 28;

const search = /** @type {HTMLInputElement} */ (byId("initials"));
let lastShown = "";
let hasScrolled = false; // to the marked row

function route() {
  const [view, ...names] = location.hash.slice(1).split("/");
  return {view, names};
}

function isUnattended() {
  return television.matches && !route().view;
}

/** @param {string} text */
function note(text) {
  return element("p", "note", text);
}

/**
 * The one that the address names, whole; or else the top of each.
 * @param {Table[]} all
 * @param {Table[]} listed
 * @param {string} otherwise
 */
function listView(all, listed, otherwise) {
  const named = all.find(table => `#${table.route}` === location.hash);
  const count = listed.length > 2 && !television.matches ? FEW_ROWS : TOP_ROWS;
  if (named) {
    return [tableElement(named, named.rows)];
  }
  return listed.length ? listed.map(table => tableElement(table, table.rows.slice(0, count)))
    : [note(otherwise)];
}

function initialsView() {
  const wanted = search.value.trim().toUpperCase();
  const isTheirs = (/** @type {Row} */ row) => row.initials.toUpperCase().startsWith(wanted);
  const found = [...tournamentTables(), ...gameTables(), ...todaysTables()]
    .filter(table => wanted && table.rows.some(isTheirs))
    .map(table => tableElement(table, table.rows.filter(isTheirs)));
  return found.length ? found : [note(wanted ? "No scores yet" : "Whose scores?")];
}

/**
 * Where the cabinet's QR code leads: the plays among their neighbours, on each table that has them.
 * @param {Play[]} plays
 */
function scoreView(plays) {
  const isOurs = (/** @type {Table} */ {tournament}, /** @type {Row} */ row) => plays.some(play => {
    const [held] = play.cabinet.board ? play.cabinet.board.tournaments : [];
    return tournament ? held && held.id === play.tournament && play.entrant === row.entrant &&
      tournament.name === held.name && tournament.running === held.running
      : row.cabinet === play.cabinet && row.id === play.id;
  });
  const tables = [...tournamentTables(), ...gameTables(), ...todaysTables()];

  const found = tables.filter(table => table.rows.some(row => isOurs(table, row))).map(table => {
    const ours = table.rows.filter(row => isOurs(table, row));
    const near = table.rows.filter(row =>
      ours.some(each => Math.abs(each.rank - row.rank) <= NEIGHBOURS));
    return tableElement(table, near, row => ours.includes(row));
  });
  return found.length ? found : [note("That score is not on the tables"), ...gamesView()];
}

function gamesView() {
  const running = tournamentTables().filter(table => table.tournament && table.tournament.running);
  return listView(gameTables(), [...running, ...worthShowing(gameTables())], "No games");
}

function todayView() {
  const all = todaysTables();
  const unplayed = all.filter(({game, rows}) => !rows.length && game.twist && game.offered);
  const played = all.filter(({rows}) => rows.length);
  return listView(all, [...played, ...unplayed], "No scores yet today");
}

/** @param {Play[] | undefined} plays */
function currentView(plays) {
  switch (route().view) {
  case "today":
    return todayView();
  case "tournaments":
    return listView(tournamentTables(), tournamentTables(), "No tournament is on");
  case "initials":
    return initialsView();
  case "score":
    return plays ? scoreView(plays) : [];
  default:
    return isUnattended() ? televisionTables() : gamesView();
  }
}

/**
 * Keeps the keyboard's place, though the element that had it is replaced.
 * @param {string} id
 * @param {HTMLElement[]} children
 */
function fill(id, children) {
  const links = () => Array.from(byId(id).querySelectorAll("a"));
  const focused = links().find(each => each === document.activeElement);
  const twins = () => links().filter(each => focused && each.href === focused.href);
  const place = focused ? twins().indexOf(focused) : -1;

  byId(id).textContent = "";
  byId(id).append(...children);
  if (twins()[place]) {
    twins()[place].focus({preventScroll: true});
  }
}

function trouble() {
  const silent = cabinets().filter(cabinet => !cabinet.online);
  if (!silent.length) {
    return "";
  }
  const names = cabinets().length > 1 ? silent.map(nameOf).join(", ") : "The cabinet";
  return `${names} ${silent.length > 1 ? "are" : "is"} not answering. Reconnecting`;
}

/** @param {import("./cabinets.js").Board} board */
function showFrame({venue, message, play}) {
  const tab = isUnattended() ? "" : `#${route().view || "games"}`;

  document.title = venue ? `${venue}: high scores` : "High scores";
  byId("venue").textContent = venue || "High scores";
  byId("venue").classList.toggle("long", venue.length > LONG_NAME);
  byId("message").textContent = message;
  byId("play-tab").hidden = !play;
  byId("tournaments-tab").hidden = !tournamentTables().length;
  byId("search").hidden = route().view !== "initials";
  document.body.classList.toggle("unattended", isUnattended());
  document.querySelectorAll("#tabs a").forEach(each =>
    each.setAttribute("aria-current", String(each.getAttribute("href") === tab)));
}

function render() {
  const plays = route().view === "score" ? linkedPlays(route().names, render) : undefined;
  const state = JSON.stringify([location.hash, search.value, television.matches,
    plays && plays.length,
    cabinets().map(each => [each.online, isOfToday(each),
      [...each.firstSeen.values()].filter(isRecent).length])]) +
    cabinets().map(each => each.text).join("");

  if (state !== lastShown) {
    lastShown = state;
    byId("trouble").textContent = trouble();
    if (here.board) {
      showFrame(here.board);
      fill("best", isUnattended() ? todaysBest() : []);
      fill("tables", currentView(plays));
    }
  }
  const marked = document.querySelector(".marked");
  if (marked && !hasScrolled) {
    marked.scrollIntoView({block: "nearest"});
    hasScrolled = true;
  }
  turnPages();
  replayRecords(isUnattended());
}

function followAddress() {
  const {view, names} = route();

  hasScrolled = false;
  if (view === "initials") {
    search.value = new URLSearchParams(`text=${names[0] || ""}`).get("text") || "";
  }
  render();
}

addEventListener("hashchange", () => {
  scrollTo(0, 0);
  followAddress();
  if (route().view === "initials") {
    search.focus();
  } else if (document.activeElement === document.body) {
    /** @type {HTMLElement} */ (document.querySelector("main")).focus({preventScroll: true});
  }
});
search.oninput = () => {
  history.replaceState(null, "", `#initials/${encodeURIComponent(search.value)}`);
  render();
};
byId("search").onsubmit = event => event.preventDefault();
television.addListener(render);
setInterval(() => document.hidden || poll(render), POLL_MS);
followAddress();
// The first answer names the other cabinets.
poll(() => {}).then(() => {
  poll(render);
  render();
});
