// Tables and rows as elements. Whatever comes from a cabinet goes in as text, never as markup.
import {cabinets} from "./cabinets.js";
import {titleOf, watchUrl} from "./tables.js";

/**
 * @typedef {import("./tables.js").Row} Row
 * @typedef {import("./tables.js").Table} Table
 */

export const TOP_ROWS = 10;
const HIGHLIGHT_MS = 20000;

/** @param {string} id */
export function byId(id) {
  return /** @type {HTMLElement} */ (document.getElementById(id));
}

/**
 * @param {string} tag
 * @param {string} className
 * @param {...(Node|string)} children
 */
export function element(tag, className, ...children) {
  const made = document.createElement(tag);
  made.className = className;
  made.append(...children);
  return made;
}

/**
 * @param {string} href
 * @param {string} className
 * @param {...(Node|string)} children
 */
function link(href, className, ...children) {
  return Object.assign(element("a", className, ...children), {href});
}

/** @param {number} firstSeen */
export function isRecent(firstSeen) {
  return Date.now() - firstSeen < HIGHLIGHT_MS;
}

/**
 * @param {Table} table
 * @param {Row} row
 * @param {boolean} isMarked
 */
function rowElement(table, row, isMarked) {
  const hasWon = table.tournament && !table.tournament.running && row.rank === 1;
  const url = watchUrl(row);
  const hasRoom = !document.body.classList.contains("unattended");
  // Only a QR code's address has a score in it.
  const details = [isMarked && location.hash.includes("-") && "You", hasWon && "Winner",
    cabinets().length > 1 && row.board.cabinet,
    hasRoom && row.level && `${table.game.level_name} ${row.level}`];
  const parts = [
    element("span", "rank", String(row.rank)),
    element("span", "initials", row.initials || "···"),
    element("span", "score", String(row.score)),
    element("span", "detail", details.filter(Boolean).join(" · "))];
  const item = element("li", `place-${row.rank}`, url
    ? link(url, "row", ...parts, element("span", "watch", element("span", "unseen", "Watch")))
    : element("div", "row", ...parts));

  item.classList.toggle("new", isRecent(row.cabinet.firstSeen.get(row.id) || 0));
  item.classList.toggle("marked", isMarked);
  return item;
}

/** @param {Table} table */
function headingOf(table) {
  const {game, tournament} = table;
  const label = element("span", "label", table.label);
  if (tournament) {
    return [element("span", "name", tournament.name), element("span", "game", titleOf(game)),
      label];
  }
  // A game that is not built in has no logo to serve.
  const logo = Object.assign(new Image(), {src: game.logo, alt: game.title});
  logo.onerror = () => logo.replaceWith(element("span", "name", game.title));
  return [logo, label];
}

/**
 * @param {Table} table
 * @param {Row[]} rows those of its rows to show
 * @param {(row: Row) => boolean} [isMarked]
 */
export function tableElement(table, rows, isMarked = () => false) {
  const count = table.rows.length, isWhole = rows.length === count;
  const items = rows.map(row => rowElement(table, row, isMarked(row)));
  const isOver = table.tournament && !table.tournament.running;

  if (isWhole && count < TOP_ROWS && !(isOver && count)) {
    items.push(element("li", "open", element("div", "row",
      element("span", "rank", isOver ? "" : String(count + 1)),
      element("span", "invitation", isOver ? "No entries" : count ? "You?" : "Be first!"))));
  }
  return element("section", table.tournament ? "table tournament" : "table",
    element("h2", "", ...headingOf(table)), element("ol", "", ...items),
    isWhole ? "" : link(`#${table.route}`, "more", `All ${count} places`));
}

/** @param {Table} table */
export function bestElement({game, rows: [best]}) {
  return element("p", isRecent(best.cabinet.firstSeen.get(best.id) || 0) ? "new" : "",
    element("span", "detail", titleOf(game)),
    element("span", "initials", best.initials || "···"),
    element("span", "score", String(best.score)));
}
