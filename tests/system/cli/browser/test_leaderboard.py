"""One cabinet's leaderboard, on a phone and on a television."""

import json
from datetime import datetime, timedelta
from pathlib import Path

import conftest
import pytest
from chromium import MARKUP, PHONE, PHONE_ON_ITS_SIDE, TELEVISION
from leaderboard import Server
from ledger_tools import play, query, wait_for
from venue import (SHIFTED_DATE, add_scores, crowd, in_view, new_db, rows, serious_faults,
                   start_cup, visit)

SIZES = [TELEVISION, PHONE, PHONE_ON_ITS_SIDE]
LONG_NAME = "The Llanfairpwllgwyngyllgogerychwyrndrobwll Arms and Games Hall"


@pytest.fixture
def db(coinop):
    return new_db(coinop, "bar")


@pytest.fixture
def busy(coinop, db):
    start_cup(coinop, db, "Friday Cup", ends_at="+3 hours")
    for game in [*conftest.GAMES, "delve"]:
        add_scores(db, game, crowd(15 if game == "drift-arcade" else 30, 9000 * len(game)))
    coinop("play", "drift", "--daily", "--autopilot", "--ticks", 900, "--db", db, "--initials=DAY")
    coinop("play", "invaders", "--autopilot", "--ticks", 900, "--db", db, "--initials", "ZED")
    return db


def follow(browser, text):
    browser.find_element("partial link text", text.upper()).click()


def test_a_new_score_appears_by_itself_also_after_an_outage(coinop, browser, db):
    play(coinop, db, "--initials", "ANN")
    with Server(coinop, db) as server:
        visit(browser, server.url)
        browser.js("window.neverReloaded = true")
        play(coinop, db, "--initials", "BOB", "--seed", "2", ticks=900)
        wait_for(lambda: "BOB" in browser.text("li.new"))
        assert "ANN" not in browser.text("li.new")
    wait_for(lambda: "The cabinet is not answering" in browser.text("#trouble"))
    assert "BOB" in browser.text("li")
    play(coinop, db, "--initials", "CAT", "--seed", "3")
    with Server(coinop, db, port=server.port):
        wait_for(lambda: "CAT" in browser.text("li") and not browser.text("#trouble"))
    assert browser.js("window.neverReloaded")


def test_with_no_database_it_has_the_venues_name_and_an_invitation(coinop, browser):
    with Server(coinop, coinop.folder / "none.db", "--set=venue.name=The Anchor") as server:
        visit(browser, server.url)
        assert browser.text("h1") == "The Anchor" and "Be first!" in browser.text("li")
        assert browser.complaints() == []


def test_a_challenges_table_is_todays_and_names_its_twist(coinop, browser, db):
    options = ("play", "drift", "--autopilot", "--ticks", 900, "--db", db)
    coinop(*options, "--daily", "2025-06-01", "--initials", "OLD")
    twist = json.loads(coinop(*options, "--daily", "--initials", "NOW").stdout)["twist"]
    with Server(coinop, db) as server:
        for view in ("", "#today"):
            visit(browser, f"{server.url}/{view}")
            assert f"Today: {twist}" in browser.text("h2")
            assert browser.texts("li .initials") == ["NOW"]


def test_a_phone_reaches_every_place_by_game_day_tournament_and_initials(coinop, browser, busy):
    browser.screen(PHONE)
    with Server(coinop, busy) as server:
        visit(browser, server.url)
        follow(browser, "All 31 places")
        wait_for(lambda: len(rows(browser)) == 31)
        assert rows(browser)[-1][0] == "ZED"
        follow(browser, "Cups")
        wait_for(lambda: browser.texts(".more") == ["All 15 places"])
        follow(browser, "All 15 places")
        wait_for(lambda: rows(browser) == crowd(15, 108000))
        follow(browser, "Today")
        wait_for(lambda: "DAY" in browser.texts(".initials"))
        follow(browser, "Find")
        wait_for(lambda: in_view(browser, "#search"))
        browser.press("KeyZ", "KeyE")
        assert browser.texts(".initials") == ["ZED"] * 2 and browser.texts(".rank") == ["31"] * 2
        browser.back()
        wait_for(lambda: "DAY" in browser.texts(".initials"))


@pytest.mark.parametrize("size", [PHONE, PHONE_ON_ITS_SIDE])
def test_the_qr_codes_address_shows_that_score_marked_among_its_neighbours(
        coinop, browser, busy, size):
    add_scores(busy, "drift-arcade", [("P13", 5)])
    browser.screen(size)
    with Server(coinop, busy) as server:
        for game, initials, order in (("drift", "P22", "DESC"), ("drift-arcade", "P13", "ASC")):
            [(id_,)] = query(busy, f"SELECT id FROM plays WHERE game = '{game}' AND "
                                   f"initials = '{initials}' ORDER BY score {order} LIMIT 1")
            visit(browser, f"{server.url}/#score/{id_}", ".marked")
            assert in_view(browser, ".marked .initials")[0] == initials
            place = int(initials[1:])
            assert {f"P{place - 1}", f"P{place + 1}"} <= set(in_view(browser, ".initials"))
            browser.picture(f"board-score-{size[0]}")
        assert "Friday Cup" in browser.text(".table:first-child")
        visit(browser, f"{server.url}/#score/99999", ".note")
        assert browser.text(".note") == "That score is not on the tables"


def test_a_tournament_tells_its_date_and_then_its_winner(coinop, browser, db):
    start_cup(coinop, db, "Cup", ends_at="+9 days")
    add_scores(db, "drift-arcade", crowd(2))
    end = datetime.now() + timedelta(days=9)
    with Server(coinop, db) as server:
        visit(browser, server.url)
        assert f"Until {end.day} {end:%b}" in browser.text(".tournament .label")
        assert "You?" in browser.text(".tournament")
        coinop("tournament", "stop", "--db", db)
        wait_for(lambda: browser.text(".tournament .label") == "Final result")
        assert browser.texts(".tournament .detail") == ["Winner", ""]
        assert "You?" not in browser.text(".tournament")


OVERLAPS = """(() => {
  const boxes = [...document.querySelectorAll(
    "h1, #message, #tabs a, h2 > *, .rank, .initials, .score, .detail, .more")]
    .filter(each => !each.closest(".waiting") && each.textContent + (each.alt || ""))
    .map(each => [each, each.getBoundingClientRect()]).filter(([, box]) => box.width);
  return boxes.filter(([each, box], i) => {
    const frame = (each.closest("section") || document.body).getBoundingClientRect();
    return box.left < frame.left || box.right > Math.min(frame.right, innerWidth) ||
      box.top < frame.top || box.bottom > frame.bottom ||
      (each.scrollWidth > box.width + 1 && getComputedStyle(each).overflowX === "visible") ||
      boxes.slice(0, i).some(([, other]) => other.right > box.left + 1 &&
        other.left < box.right - 1 && other.bottom > box.top + 1 && other.top < box.bottom - 1);
  }).map(([each]) => each.outerHTML);
})()"""


@pytest.mark.parametrize("size", [*SIZES, (1280, 720), (320, 568)])
def test_long_names_print_over_nothing(coinop, browser, busy, size):
    coinop("tournament", "stop", "--db", busy)
    start_cup(coinop, busy, LONG_NAME)
    add_scores(busy, "drift-arcade", crowd(10, 1234567))
    names = [f"--set={key}={LONG_NAME} {LONG_NAME}" for key in ("venue.name", "venue.message")]
    browser.screen(size)
    browser.prelude("Date.now = () => 0")
    with Server(coinop, busy, *names, "--set=board.play=yes") as server:
        visit(browser, server.url)
        browser.picture(f"board-long-{size[0]}")
        browser.js("document.fonts.ready.then(() => 0)")
        assert browser.js(OVERLAPS) == []
        assert browser.js("document.documentElement.scrollWidth") == size[0]


SMALLEST_TEXT = """Math.min(...[...document.querySelectorAll("body *")]
  .filter(each => each.offsetWidth && [...each.childNodes].some(node => node.data?.trim()))
  .map(each => parseFloat(getComputedStyle(each).fontSize)))"""


def shown_in_turn(browser, selector, pages):
    seen = []
    for page in range(pages):
        browser.js(f"Date.now = () => {page * 10000}, dispatchEvent(new Event('focusin'))")
        seen += in_view(browser, selector)
    return set(seen)


def test_a_television_shows_every_entrant_in_type_for_three_metres(coinop, browser, busy):
    browser.screen(TELEVISION)
    with Server(coinop, busy, "--set=venue.name=The Anchor",
                "--set=venue.message=Three plays for €1. Tournament on Friday!") as server:
        visit(browser, server.url)
        assert browser.js(SMALLEST_TEXT) >= 24
        assert shown_in_turn(browser, ".tournament .initials", 4) == {name for name, _ in crowd(15)}
        browser.js("Date.now = () => 0")
        shown_in_turn(browser, "h1", 1)
        browser.picture("board-1920")
        assert browser.js("document.documentElement.scrollHeight") == 1080


def test_a_television_comes_to_each_of_twenty_games(coinop, browser, monkeypatch):
    monkeypatch.setattr(conftest, "BINARY", str(Path(conftest.BINARY).parent / "guide/coinop"))
    coinop.env["RUN_TIME_GAMES"] = "20"
    db, everyone = coinop.folder / "a.db", {f"N{number:02}" for number in range(1, 21)}
    for name in everyone:
        coinop("play", f"extra-number-{name[1:]}", "--autopilot", "--db", db, "--initials", name)
    browser.screen(TELEVISION)
    with Server(coinop, db) as server:
        visit(browser, server.url)
        for selector in ("li .initials", "#best .initials"):
            assert shown_in_turn(browser, selector, 7) == everyone


@pytest.mark.parametrize("size", [PHONE_ON_ITS_SIDE, (932, 430)])
def test_a_phone_on_its_side_has_the_phones_layout(coinop, browser, busy, size):
    browser.screen(size)
    browser.prelude(SHIFTED_DATE)
    with Server(coinop, busy) as server:
        visit(browser, server.url)
        assert browser.js(SMALLEST_TEXT) >= 12
        assert browser.js("scrollTo(0, 9999), scrollY") > 400
        assert in_view(browser, ".table:last-child .more")


def test_names_that_hold_markup_stay_text(coinop, browser, db):
    start_cup(coinop, db, MARKUP[:60], "invaders")
    add_scores(db, "invaders", [("<b>", 70)])
    names = [f"--set={key}={MARKUP}" for key in ("venue.name", "venue.message", "cabinet.name")]
    with Server(coinop, db, *names) as other, \
            Server(coinop, db, *names, f"--set=board.others={other.url}") as server:
        visit(browser, server.url, ".detail")
        wait_for(lambda: MARKUP in browser.text(".detail"))
    wait_for(lambda: f"{MARKUP}, {MARKUP}" in browser.text("#trouble"))
    assert browser.texts("header > *") == [MARKUP, MARKUP]
    assert {text.upper() for text in browser.texts("li .initials")} == {"<B>"}
    assert browser.text(".tournament .name") == MARKUP[:60]
    assert browser.js("document.querySelector('b, img[src=x]')") is None


@pytest.mark.parametrize("size", SIZES)
def test_axe_core_finds_nothing_serious_in_any_view(coinop, browser, busy, size):
    browser.screen(size)
    with Server(coinop, busy, "--set=venue.name=The Anchor", "--set=board.play=yes") as server:
        for view in ("", "games/invaders", "today", "tournaments", "initials/P0", "score/20"):
            visit(browser, f"{server.url}/#{view}")
            browser.picture(f"board-{view.split('/')[0]}-view-{size[0]}")
            assert serious_faults(browser) == [], view


@pytest.mark.parametrize("size", [TELEVISION, (600, 800)])
def test_keys_alone_reach_a_recording_and_keep_their_place_as_scores_come(
        coinop, browser, busy, size):
    def tab_to(text):
        for _ in range(40):
            if text in browser.js("document.activeElement.closest('a')?.textContent || ''"):
                assert in_view(browser, "a:focus")
                return
            browser.press("Tab")
        pytest.fail(f"Tab never came to {text}")

    browser.screen(size)
    with Server(coinop, busy) as server:
        visit(browser, server.url)
        tab_to("All 31 places")
        browser.press("Enter")
        wait_for(lambda: len(rows(browser)) == 31)
        tab_to("ZED")
        add_scores(busy, "invaders", [("NEW", 5)])
        wait_for(lambda: len(rows(browser)) == 32)
        browser.press("Enter")
        wait_for(lambda: browser.text("#verdict").startswith("Proved"))
