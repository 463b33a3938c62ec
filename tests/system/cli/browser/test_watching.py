"""/watch/ID and /play, as the leaderboard serves them."""

import json
import shutil

import pytest
from chromium import PHONE, TELEVISION
from conftest import ROOT
from leaderboard import Server
from ledger_tools import connect, query, wait_for
from page import Page
from PIL import Image
from venue import SHIFTED_DATE, serious_faults, visit


@pytest.fixture
def db(coinop):
    return coinop.folder / "scores.db"


def play(coinop, db, game, *options):
    return json.loads(coinop("play", game, "--autopilot", "--ticks", 3000, "--db", db,
                             *options).stdout)["score"]


def verdict_of(browser, server, id_):
    browser.get(f"{server.url}/watch/{id_}")
    wait_for(lambda: browser.text("#verdict, #notice") != "|")
    return browser.text("#verdict") + browser.text("#notice")


def test_a_row_leads_to_its_replay_and_back(coinop, browser, db):
    score = play(coinop, db, "invaders-arcade", "--initials", "<b>", "--layout", "portrait")
    browser.screen(PHONE)
    with Server(coinop, db) as server:
        visit(browser, server.url, "a.row")
        browser.find_element("css selector", "a.row").click()
        wait_for(lambda: browser.text("#verdict") == f"Proved: it plays to {score}")
        assert browser.text("h1") == f"INVADERS ARCADE: <b> {score}"
        wait_for(lambda: browser.text("#time") == "0:01/0:50")
        browser.picture("watch-390")
        assert serious_faults(browser) == []
        browser.find_element("id", "back").click()
        wait_for(lambda: browser.current_url == server.url + "/")
        verdict_of(browser, server, 1)
        browser.find_element("id", "back").click()
        wait_for(lambda: browser.texts(".marked .score") == [str(score)] * 2)
        assert "You" not in browser.text(".marked")
        assert browser.complaints() == []


def test_a_score_is_played_with_its_own_masks_and_rules(coinop, browser, db):
    ship = coinop.folder / "theme/invaders/ship.png"
    ship.parent.mkdir(parents=True)
    Image.new("RGBA", Image.open(ROOT / "assets/invaders/ship.png").size, "red").save(ship)
    scores = [play(coinop, db, "invaders", "--assets", "theme"),
              play(coinop, db, "drift-arcade", "--rules", 1),
              play(coinop, db, "drift", "--daily")]
    with Server(coinop, db) as server:
        for id_, score in enumerate(scores, 1):
            assert verdict_of(browser, server, id_) == f"Proved: it plays to {score}"


def test_release_2s_scores_can_be_watched(coinop, browser, db):
    shutil.copy(ROOT / "tests/system/cli/release-2/scores.db", db)
    with Server(coinop, db) as server:
        for row in [row for row in server.json("/api/scores") if row["has_replay"]][::3]:
            assert verdict_of(browser, server, row["id"]) == f"Proved: it plays to {row['score']}"


def test_a_score_that_was_changed_or_spoilt_is_not_proved(coinop, browser, db):
    score = play(coinop, db, "drift", "--initials", "SEX")
    with Server(coinop, db) as server:
        with connect(db) as connection:
            connection.execute("UPDATE plays SET score = 999999")
        assert verdict_of(browser, server, 1) == \
            f"Not proved: the entry's score is 999999, but the recording's is {score}"
        assert browser.title == "DRIFT CLASSIC: *** 999999"
        with connect(db) as connection:
            connection.execute("UPDATE recordings SET bytes = substr(bytes, 1, 60)")
        assert "its recording is damaged or cut short" in verdict_of(browser, server, 1)


def test_a_television_replays_a_record_from_time_to_time(coinop, browser, db):
    score = play(coinop, db, "drift-arcade", "--initials", "ANN")
    browser.screen(TELEVISION)
    browser.prelude(SHIFTED_DATE)
    with Server(coinop, db) as server:
        visit(browser, server.url)
        assert browser.texts("iframe") == []
        browser.js("shift = 181e3")
        wait_for(lambda: browser.texts("iframe"))
        browser.switch_to.frame(0)
        wait_for(lambda: browser.text("#time") == "0:06/0:50")
        assert browser.text("h1") == f"DRIFT ARCADE: ANN {score}"
        browser.switch_to.default_content()
        assert browser.find_element("tag name", "iframe").is_displayed()
        browser.picture("television-replay")
        browser.js("shift = 240e3")
        wait_for(lambda: not browser.texts("iframe"))
        assert browser.complaints() == []


def test_a_television_that_cannot_replay_keeps_its_tables(coinop, browser, db):
    play(coinop, db, "drift")
    browser.screen(TELEVISION)
    browser.prelude(SHIFTED_DATE + "delete window.DecompressionStream;")
    with Server(coinop, db) as server:
        visit(browser, server.url)
        browser.js("shift = 181e3")
        wait_for(lambda: browser.js("frames[0]?.document.getElementById('notice')?.textContent"))
        assert not browser.find_element("tag name", "iframe").is_displayed()


def test_initials_that_another_cabinet_hides_are_hidden_in_the_replay(coinop, browser, db):
    score = play(coinop, db, "drift", "--initials", "BOB")
    with Server(coinop, coinop.folder / "none.db", "--set=cabinet.rude_initials=BOB") as other, \
            Server(coinop, db, f"--set=board.others={other.url}") as server:
        visit(browser, server.url + "/#games")
        wait_for(lambda: browser.texts(".initials") == ["***"])
        browser.get(browser.js("document.querySelector('a.row').href"))
        wait_for(lambda: browser.title == f"DRIFT CLASSIC: *** {score}")


def test_a_game_played_at_play_stays_in_the_phone(coinop, browser, db):
    play(coinop, db, "drift")
    browser.screen(PHONE)
    with Server(coinop, db, "--set=board.play=yes", "--set=venue.name=The Anchor",
                "--set=cabinet.games=invaders-classic", "--set=game.lives=1") as server:
        visit(browser, server.url)
        page = Page(browser, browser.find_element("link text", "PLAY").get_property("href"))
        assert browser.title == "The Anchor" and serious_faults(browser) == []
        page.press("Enter")
        browser.key("Space", True)
        page.step_until("initials")
        browser.key("Space", False)
        assert len(browser.js("Object.keys(localStorage)")) == 1
        assert browser.complaints() == []
    assert query(db, "SELECT game FROM plays") == [("drift",)]
