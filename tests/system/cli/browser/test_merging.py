"""Several cabinets on one leaderboard."""

import http.server
import socket
import threading
import time
from contextlib import ExitStack, contextmanager

import pytest
from chromium import PHONE, TELEVISION
from leaderboard import Server
from ledger_tools import wait_for
from venue import SHIFTED_DATE, add_scores, crowd, in_view, new_db, rows, start_cup, visit


@pytest.fixture
def bar(coinop):
    return new_db(coinop, "bar")


@pytest.fixture
def snug(coinop):
    return new_db(coinop, "snug")


@contextmanager
def both(coinop, bar, snug, *snug_options):
    with Server(coinop, snug, "--set=cabinet.name=Snug", *snug_options) as other, Server(
            coinop, bar, "--set=cabinet.name=Bar", f"--set=board.others={other.url}") as server:
        yield server


def visit_both(browser, url):
    visit(browser, url)
    wait_for(lambda: "Snug" in browser.text(".detail"))


def test_only_tournaments_that_ran_at_the_same_time_merge(coinop, browser, bar, snug):
    start_cup(coinop, bar, "Friday Cup", at="-1 hour")
    start_cup(coinop, snug, "Friday Cup", at="-6 days", ends_at="-5 days")
    add_scores(bar, "drift-arcade", [("NOW", 100)])
    add_scores(snug, "drift-arcade", [("OLD", 900)])
    with both(coinop, bar, snug) as server:
        visit_both(browser, server.url + "/#tournaments")
        assert rows(browser, ".table:nth-child(1)") == [("NOW", 100)]
        assert rows(browser, ".table:nth-child(2)") == [("OLD", 900)]

        start_cup(coinop, snug, "Friday Cup")
        add_scores(snug, "drift-arcade", [("TOO", 300), ("NOW", 200)])
        wait_for(lambda: rows(browser) == [("TOO", 300), ("NOW", 200)])
        assert len(browser.texts(".table")) == 1


def test_a_cup_that_overlaps_only_a_merged_one_has_its_own_table(coinop, browser, bar, snug):
    yard = new_db(coinop, "yard")
    start_cup(coinop, bar, "Cup", at="-1 hour")
    start_cup(coinop, snug, "Cup", at="-6 days", ends_at="-10 minutes")
    start_cup(coinop, yard, "Cup", at="-6 days", ends_at="-5 days")
    for database, initials in ((bar, "BAR"), (snug, "SNU"), (yard, "YAR")):
        add_scores(database, "drift-arcade", [(initials, 100)])
    with Server(coinop, snug) as second, Server(coinop, yard) as third, Server(
            coinop, bar, f"--set=board.others={second.url} {third.url}") as server:
        visit(browser, server.url + "/#tournaments")
        wait_for(lambda: sorted(browser.texts(".initials")) == ["BAR", "SNU", "YAR"])


def test_a_qr_code_finds_its_score_on_another_cabinets_page(coinop, browser, bar, snug):
    add_scores(bar, "drift", [("ANN", 500)])
    add_scores(snug, "drift", [("BOB", 400)])
    with both(coinop, bar, snug) as server:
        visit(browser, server.url + "/#score/2-400", ".marked")
        assert set(browser.texts(".marked .initials")) == {"BOB"}
        assert browser.texts(".marked .detail")[0].startswith("You")


def test_a_qr_code_does_not_wait_for_a_cabinet_that_hangs(coinop, browser, bar):
    add_scores(bar, "drift", [("ANN", 500)])
    with socket.create_server(("127.0.0.1", 0)) as hung, Server(
            coinop, bar, f"--set=board.others=http://127.0.0.1:{hung.getsockname()[1]}") as server:
        browser.prelude("window.setTimeout = () => 0;")
        visit(browser, server.url + "/#score/2-500", ".marked")
        assert browser.text("#trouble") == ""


def test_two_different_cups_are_both_shown(coinop, browser, bar, snug):
    start_cup(coinop, bar, "Bar Cup")
    start_cup(coinop, snug, "Snug Cup")
    add_scores(snug, "drift-arcade", [("ANN", 900)])
    with both(coinop, bar, snug) as server:
        browser.screen(TELEVISION)
        visit_both(browser, server.url)
        assert browser.texts(".tournament .name") == ["Bar Cup", "Snug Cup"]


def test_a_tie_goes_to_the_earlier_play_on_either_page(coinop, browser, bar, snug):
    add_scores(bar, "drift", [("TWO", 500)], at="2026-03-01T20:00:01Z")
    add_scores(snug, "drift", [("ONE", 500)], at="2026-03-01T20:00:00Z")
    add_scores(snug, "drift", [("END", 500)], at="2026-03-01T20:00:02Z")
    for first, second in ((bar, snug), (snug, bar)):
        with both(coinop, first, second) as server:
            visit_both(browser, server.url + "/#games/drift")
            assert browser.texts(".initials") == ["ONE", "TWO", "END"]


def test_a_cabinet_that_lists_itself_or_another_twice_counts_once(coinop, browser, bar, snug):
    add_scores(bar, "drift", [("ANN", 500)])
    add_scores(snug, "drift", [("BOB", 400)])
    with Server(coinop, bar) as server:
        port = server.port
    with Server(coinop, snug, "--set=cabinet.name=Snug") as other, Server(
            coinop, bar, f"--set=board.others=127.1:{port} {other.url} 127.1:{other.port}",
            port=port) as server:
        visit_both(browser, server.url + "/#games/drift")
        browser.js("new Promise(done => setTimeout(done, 1200))")
        assert rows(browser) == [("ANN", 500), ("BOB", 400)] and not browser.text("#trouble")


def test_eight_others_fit_the_setting_and_the_page(coinop, browser, bar):
    with ExitStack() as stack:
        urls = []
        for number in range(8):
            db = new_db(coinop, f"room{number}")
            add_scores(db, "drift", [(f"R{number}", 900 - number)])
            # The zeros make it as long as http://upstairs-function-room-cabinet.local:8080.
            port = stack.enter_context(Server(coinop, db)).port
            urls.append(f"http://127.0.0.{1:027}:{port}")
        (coinop.folder / "venue.conf").write_text(f"[board]\nothers = {' '.join(urls)}\n")
        server = stack.enter_context(Server(coinop, bar, "--config", "venue.conf"))
        visit(browser, server.url + "/#games/drift")
        wait_for(lambda: browser.texts(".initials") == [f"R{number}" for number in range(8)])


def test_each_entrant_shows_once_though_rude_or_pointless(coinop, browser, bar, snug):
    for db in (bar, snug):
        start_cup(coinop, db, "Cup")
    add_scores(bar, "drift-arcade", [("SEX", 900), ("TIT", 800), ("NIL", 0)])
    add_scores(snug, "drift-arcade", [("sex", 700), ("ASS", 600), ("ANN", 500)])
    with both(coinop, bar, snug, "--set=cabinet.rude_initials=SEX") as server:
        visit_both(browser, server.url + "/#tournaments")
        assert rows(browser) == [("***", 900), ("***", 800), ("***", 600), ("ANN", 500), ("NIL", 0)]


@pytest.mark.parametrize("size", [TELEVISION, PHONE])
def test_one_that_stops_answering_is_told_of_in_sight_and_its_day_still_ends(
        coinop, browser, bar, snug, size):
    add_scores(snug, "drift", crowd(40))
    browser.screen(size)
    browser.prelude(SHIFTED_DATE)
    with ExitStack() as later:
        with Server(coinop, snug, "--set=cabinet.name=Snug") as other:
            server = later.enter_context(Server(coinop, bar, f"--set=board.others={other.url}"))
            visit_both(browser, server.url + "/#today/drift")
            browser.js("scrollTo(0, 700)")
        wait_for(lambda: in_view(browser, "#trouble") == ["Snug is not answering. Reconnecting"])
        assert len(rows(browser)) == 40
        browser.js("shift = 86400e3")
        wait_for(lambda: rows(browser) == [])


def test_a_cabinet_of_release_2_and_a_strange_server_can_be_listed(coinop, browser, bar):
    class Others(http.server.BaseHTTPRequestHandler):
        def do_GET(self):
            self.send_response(200)
            self.send_header("Access-Control-Allow-Origin", "*")
            self.end_headers()
            self.wfile.write(b'{"scores": 7}' if "strange" in self.path else b"""{
                "cabinet": "Snug", "venue": "", "message": "", "others": "", "games": [],
                "scores": [{"id": 3, "game": "drift", "initials": "OLD", "score": 70, "level": 2,
                  "played_at": "2026-03-01T20:00:00Z", "has_replay": 1}],
                "today": [], "tournaments": [], "standings": []}""")

    with http.server.ThreadingHTTPServer(("127.0.0.1", 0), Others) as others:
        threading.Thread(target=others.serve_forever, daemon=True).start()
        url = f"127.0.0.1:{others.server_port}"
        with Server(coinop, bar, f"--set=board.others={url} {url}/strange") as server:
            visit_both(browser, server.url + "/#games/drift")
            wait_for(lambda: "strange is not answering" in browser.text("#trouble"))
            assert rows(browser) == [("OLD", 70)] and browser.texts("a.row") == []
        others.shutdown()


def test_yesterdays_best_goes_as_the_business_day_starts(coinop, browser, bar, clock):
    add_scores(bar, "drift", [("EVE", 500)])
    with Server(coinop, bar) as server:
        day_end = server.json("/api/board")["day_end_seconds"]
    browser.screen(TELEVISION)
    with Server(coinop, bar, env={
            "LD_PRELOAD": str(clock),
            "SHIFT_SECONDS": str(int(day_end - time.time()) - 5)}) as late:
        visit(browser, late.url, "#best .initials")
        assert browser.texts("#best .initials") == ["EVE"]
        wait_for(lambda: browser.texts("#best .initials") == [])
        assert rows(browser) == [("EVE", 500)]
