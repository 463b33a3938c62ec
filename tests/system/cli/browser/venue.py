"""Databases with a venue's scores in them, and ways to look at its leaderboard."""

import os
from pathlib import Path

from ledger_tools import connect, play, wait_for

# Lets a test move the page's clock on.
SHIFTED_DATE = "{ const now = Date.now; window.shift = 0; Date.now = () => now() + shift; }"


def new_db(coinop, name):
    """With no score in it."""
    path = coinop.folder / name / "scores.db"
    play(coinop, path, ticks=1)
    return path


def add_scores(database, game, scores, at=None):
    """Each is (initials, score). They are entered in the last tournament, if it is of the game."""
    with connect(database) as connection:
        connection.executemany("""
            INSERT INTO plays (uid, cabinet, at, clock_synced, day, season, game, initials,
              score, level, ticks, difficulty, ruleset, finished, tournament)
            SELECT hex(randomblob(16)), cabinet, ifnull(?4, at), 1, day, season, ?1, ?2, ?3,
              1 + ?3 % 11, 1, difficulty, ruleset, 1,
              (SELECT max(id) FROM tournaments WHERE game = ?1)
            FROM plays LIMIT 1""", [(game, initials, score, at) for initials, score in scores])


def crowd(count, best=90000):
    return [(f"P{number:02}", best - 1370 * number) for number in range(1, count + 1)]


def start_cup(coinop, database, name, game="drift-arcade", **columns):
    """The columns are set to SQL's times, such as at="-7 days"."""
    coinop("tournament", "start", name, "--game", game, "--db", database)
    with connect(database) as connection:
        for column, shift in columns.items():
            connection.execute(f"UPDATE tournaments SET {column} = "
                               "strftime('%Y-%m-%dT%H:%M:%SZ', 'now', ?)", (shift,))


def visit(browser, url, selector="li"):
    browser.get("about:blank")
    browser.get(url)
    wait_for(lambda: browser.texts(selector))


def rows(browser, table=".table"):
    return [(initials, int(score)) for initials, score in zip(
        browser.texts(f"{table} .initials"), browser.texts(f"{table} .score"))]


def in_view(browser, selector):
    """The texts of those that can be seen whole, with no scrolling."""
    return browser.js("""[...document.querySelectorAll(arguments[0])].filter(each => {
      const box = each.getBoundingClientRect();
      const top = document.elementFromPoint(box.x + box.width / 2, box.y + box.height / 2);
      return box.width && box.left >= 0 && box.right <= innerWidth && box.top >= 0 &&
        box.bottom <= innerHeight && each.contains(top);
    }).map(each => each.textContent)""", selector)


def serious_faults(browser):
    """By axe-core."""
    browser.cdp("Runtime.evaluate", expression=Path(os.environ["AXE"]).read_text())
    faults = browser.js("axe.run({preload: false}).then(result => result.violations)")
    return [(fault["id"], fault["nodes"][0]["html"]) for fault in faults
            if fault["impact"] in ("serious", "critical")]
