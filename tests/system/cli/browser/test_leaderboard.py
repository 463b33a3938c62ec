"""The leaderboard's page, in a real browser. SCREENSHOTS names a folder for pictures of it."""

import json
import os
from contextlib import ExitStack

import pytest
from conftest import GAMES
from leaderboard import Server, start_browser
from ledger_tools import connect, play, wait_for

MARKUP = "<img src=x onerror=\"document.title='run'\"> & <b>Café</b>"


@pytest.fixture(scope="module")
def browser():
    with start_browser() as driver:
        yield driver


def text_of(browser, selector="body"):
    return browser.execute_script(
        "return [...document.querySelectorAll(arguments[0])].map(e => e.textContent).join('|')",
        selector)


def add_scores(database, names, games):
    with connect(database) as connection:
        for number, (name, game) in enumerate((n, g) for g in games for n in names):
            connection.execute("""
                INSERT INTO plays (uid, cabinet, at, clock_synced, day, season, game, initials,
                  score, level, ticks, difficulty, ruleset, finished, tournament)
                SELECT hex(randomblob(16)), cabinet, at, 1, day, season, ?1, ?2, ?3, ?4, 1,
                  difficulty, ruleset, 1, (SELECT id FROM tournaments WHERE game = ?1)
                FROM plays LIMIT 1
            """, (game, name, (number * 7919 + len(database.name) * 311) % 12000 * 10 + 50,
                  1 + number % 12))


def test_a_new_score_appears_by_itself_also_after_an_outage(coinop, browser):
    db = coinop.folder / "scores.db"
    play(coinop, db, "--initials", "ANN")
    with Server(coinop, db) as server:
        browser.get(server.url)
        wait_for(lambda: "ANN" in text_of(browser, "li"))
        browser.execute_script("window.neverReloaded = true")
        play(coinop, db, "--initials", "BOB", "--seed", "2", ticks=900)
        wait_for(lambda: "BOB" in text_of(browser, "li.new"))
        assert "ANN" not in text_of(browser, "li.new")
    wait_for(lambda: "Reconnecting" in text_of(browser, "footer"))
    assert "BOB" in text_of(browser, "li")
    play(coinop, db, "--initials", "CAT", "--seed", "3")
    with Server(coinop, db, port=server.port):
        wait_for(lambda: "CAT" in text_of(browser, "li") and text_of(browser, "footer") == "Live")
    assert browser.execute_script("return window.neverReloaded")


def test_a_challenges_table_is_todays_and_names_its_twist(coinop, browser):
    db = coinop.folder / "scores.db"
    options = ("play", "drift", "--autopilot", "--ticks", 900, "--db", db)
    coinop(*options, "--daily", "2025-06-01", "--initials", "OLD")
    twist = json.loads(coinop(*options, "--daily", "--initials", "NOW").stdout)["twist"]
    with Server(coinop, db) as server:
        browser.get(server.url)
        wait_for(lambda: "NOW" in text_of(browser, "li"))
    assert f"Today: {twist}" in text_of(browser, "h2") and "OLD" not in text_of(browser)


def test_names_that_hold_markup_stay_text(coinop, browser):
    db = coinop.folder / "scores.db"
    coinop("tournament", "start", MARKUP, "--game", "invaders", "--db", db)
    play(coinop, db, "--initials", "<b>")
    names = [f"--set={key}={MARKUP}" for key in ("venue.name", "venue.message", "cabinet.name")]
    with Server(coinop, db, *names) as other, \
            Server(coinop, db, *names, f"--set=board.others={other.url}") as server:
        browser.get(server.url)
        wait_for(lambda: text_of(browser, "footer span") == f"{MARKUP}|{MARKUP}")
    assert text_of(browser, "header > *") == f"{MARKUP}|{MARKUP}"
    assert set(text_of(browser, "li .initials").upper().split("|")) == {"<B>"}
    assert MARKUP in text_of(browser, "section")
    assert not browser.execute_script("return document.querySelector('b, img[src=x]')")


@pytest.mark.parametrize("width, height", [(1920, 1080), (390, 844)])
@pytest.mark.parametrize("games", [GAMES, GAMES[:1]], ids=["busy", "quiet"])
def test_a_venues_cabinets_share_one_page_that_fits(coinop, browser, width, height, games):
    here, there = coinop.folder / "bar.db", coinop.folder / "snug/snug.db"
    for db, names in ((here, "ANN BOB CAT DEE ÉVA FOX"), (there, "GUS HAL IVY JO KIM")):
        play(coinop, db, "--initials", "ZED")
        if len(games) > 1:
            coinop("tournament", "start", "Friday Cup", "--game", "drift-arcade",
                   "--until", "23:00", "--db", db)
        add_scores(db, names.split(), games)
    browser.execute_cdp_cmd("Emulation.setDeviceMetricsOverride", {
        "width": width, "height": height, "deviceScaleFactor": 1, "mobile": width < height})
    with ExitStack() as stack:
        with Server(coinop, there) as gone:
            pass
        snug = stack.enter_context(Server(coinop, there, "--set=cabinet.name=Snug"))
        server = stack.enter_context(Server(
            coinop, here, "--set=cabinet.name=Front bar", "--set=venue.name=The Anchor",
            "--set=venue.message=Three plays for €1. Tournament on Friday!",
            f"--set=board.others={snug.url} {gone.url}"))
        browser.get(server.url)
        wait_for(lambda: text_of(browser, ".online") == "Front bar|Snug" and
                 "reconnecting" in text_of(browser, ".offline"))
        browser.execute_async_script("document.fonts.ready.then(() => arguments[0]())")
        if folder := os.environ.get("SCREENSHOTS"):
            browser.save_screenshot(f"{folder}/leaderboard-{width}-{len(games)}.png")

    scores = [int(score) for score in text_of(browser, ".table:first-child .score").split("|")]
    assert len(scores) == 10 and scores == sorted(scores, reverse=True)
    assert "Snug" in text_of(browser, ".table:first-child")
    assert browser.execute_script("return document.fonts.check('1em Cabinet')")
    assert browser.execute_script("""
        return [...document.querySelectorAll('.initials, .score, img, footer')].filter(each => {
          if (arguments[0] > arguments[1] && each.closest('.waiting')) return false;
          const box = each.getBoundingClientRect();
          const frame = (each.closest('section') || document.body).getBoundingClientRect();
          return !box.width || box.right > Math.min(frame.right, arguments[0]) ||
            (arguments[0] > arguments[1] && box.bottom > arguments[1]);
        }).map(each => each.outerHTML)""", width, height) == []
