"""coinop statement, also printed by a real browser. SCREENSHOTS names a folder for the PDF."""

import base64
import json
import os
import re
from pathlib import Path

import pytest
from selenium.webdriver.common.print_page_options import PrintOptions

from chromium import Chromium
from ledger_tools import add_event, has_control_characters, play, query

GAMES = ("invaders", "drift", "invaders-arcade", "invaders-duo", "drift-arcade")
VENUE = "<img src=x onerror=\"document.title='run'\"> Joe & <b>Café</b>"
CABINET = "</td></table><script>document.title='run'</script>"


def settings(share, venue="The Anchor", cabinet="Door"):
    return [word for setting in ("coins.currency=EUR", f"venue.share={share}",
                                 f"venue.name={venue}", f"cabinet.name={cabinet}")
            for word in ("--set", setting)]


def collect(coinop, *args):
    return json.loads(coinop("collect", "--format", "json", *args).stdout)[-1]["id"]


def trade(db, day, share, coins):
    for number in range(coins):
        euro, game = number % 3 == 0, GAMES[number % len(GAMES)]
        add_event(db, "coin", 100 if euro else 50, day, slot=1 + euro, currency="EUR",
                  venue_percent=share)
        add_event(db, "charge", 50, day, currency="EUR", game=game, funding="paid", earnings=50)
        if euro:
            add_event(db, "bonus", 50, day, currency="EUR", credits=1)
            add_event(db, "charge", 50, day, currency="EUR", game=game, funding="bonus")
            add_event(db, "charge", 50, day, currency="EUR", game=game, funding="paid", earnings=50)


@pytest.fixture
def db(coinop, tmp_path):
    path = tmp_path / "state/scores.db"
    play(coinop, path, *settings(40))
    return path


def figures(text):
    return dict(re.findall(r"^(\S.*?)  +(\S.*)$", text, re.MULTILINE))


def test_a_statement_runs_from_one_collection_to_the_next(coinop, db):
    assert "coinop collect" in coinop("statement", status=1).stderr
    trade(db, "2026-03-02", 40, 3)
    first = collect(coinop, "--counted", "2.00", *settings(40))
    trade(db, "2020-01-01", 40, 6)
    second = collect(coinop, "--counted", "3.50", *settings(40))
    trade(db, "2026-03-20", 40, 1)

    latest = figures(coinop("statement").stdout)
    assert latest["From"].startswith(f"Collection {first}, ")
    assert latest["To"].startswith(f"Collection {second}, ")
    assert [latest[name] for name in ("Expected", "Counted", "Difference (short)",
                                      "Venue's share, 40%", "Owner's share, 60%")] == [
        "€4.00", "€3.50", "-€0.50", "€1.40", "€2.10"]
    assert latest["Takings"].split() == ["6", "€4.00"]
    assert latest[GAMES[0]].split() == ["3", "1", "0", "€1.50"]
    assert figures(coinop("statement", "--collection", first).stdout)["Expected"] == "€2.00"
    assert "no collection 1;" in coinop("statement", "--collection", 1, status=1).stderr


def test_nothing_changes_it_but_an_amendment_that_it_shows(coinop, db):
    trade(db, "2026-03-02", 40, 3)
    first = collect(coinop, "--counted", "1.00", *settings(40))
    before = coinop("statement").stdout
    trade(db, "2026-03-09", 50, 3)
    collect(coinop, *settings(50, "The Crown", "Snug"))
    elsewhere = ("statement", "--collection", first, "--set", "coins.currency=JPY")
    assert coinop(*elsewhere, env={"TZ": "FAR-13"}).stdout == before

    coinop("collect", "--amend", first, "--counted", "2.00")
    after = figures(coinop(*elsewhere).stdout)
    assert [after[name] for name in ("Counted, as amended", "First count", "Venue's share, 40%")
            ] == ["€2.00", "€1.00", "€0.80"]


def test_each_coin_is_split_as_was_agreed_when_it_came_in(coinop, db):
    trade(db, "2026-03-02", 30, 3)
    trade(db, "2026-03-03", 50, 9)
    collect(coinop, *settings(50))
    text = coinop("statement").stdout
    assert figures(text)["Venue's share, about 45%"] == "€3.60"
    assert "€2.00 at 30%, €6.00 at 50%." in " ".join(text.split())


def test_a_later_visit_in_another_currency_starts_from_the_last_one(coinop, db):
    collect(coinop)
    query(db, "UPDATE events SET at = '2020-01-01T00:00:00Z'")
    collect(coinop, "--set", "coins.currency=JPY")
    text = coinop("statement").stdout
    assert "also held" not in text and "The start of" not in text


def test_a_date_from_a_clock_that_was_not_set_says_so(coinop, db):
    collect(coinop)
    for synced in (0, 1):
        query(db, f"UPDATE events SET day = '2026-03-08', clock_synced = {synced}")
        assert figures(coinop("statement").stdout)["To"] == (
            "Collection 1, Sunday 8 March 2026" + ("" if synced else " (clock not set)"))


def test_it_prints_on_one_sheet_of_a4_and_markup_stays_text(coinop, db, tmp_path):
    collect(coinop)
    for number in range(20):
        add_event(db, "charge", 50, currency="EUR", game=f"extra-{number}", funding="service")
    trade(db, "2026-03-02", 35, 60)
    trade(db, "2026-03-09", 40, 150)
    last = collect(coinop, "--counted", "13.50", *settings(40, VENUE, CABINET))
    for count in ("153.50", "135.50"):
        coinop("collect", "--amend", last, "--counted", count)
    query(db, "UPDATE events SET game = game || char(27) || '<i>' WHERE game = 'drift'")
    text = coinop("statement").stdout
    assert VENUE in text and CABINET in text and not has_control_characters(text)

    page = tmp_path / "statement.html"
    page.write_text(coinop("statement", "--format", "html").stdout)
    paper = PrintOptions()
    paper.page_width, paper.page_height = 21.0, 29.7
    with Chromium() as browser:
        browser.get(page.as_uri())
        assert browser.title == VENUE
        assert browser.execute_script(
            "return document.querySelectorAll('img, script, b, i, link').length") == 0
        shown = browser.execute_script("return document.body.textContent")
        pdf = base64.b64decode(browser.print_page(paper))
        browser.execute_cdp_cmd("Emulation.setDeviceMetricsOverride", {
            "width": 390, "height": 844, "deviceScaleFactor": 2, "mobile": True})
        assert browser.execute_script("return document.documentElement.scrollWidth") == 390
        phone = browser.get_screenshot_as_png()
    if folder := os.environ.get("SCREENSHOTS"):
        Path(folder, "statement.pdf").write_bytes(pdf)
        Path(folder, "statement-phone.png").write_bytes(phone)
    assert CABINET in shown and "€135.50" in shown and f"{13 + len(GAMES)} others" in shown
    assert len(re.findall(rb"/Type\s*/Page\b", pdf)) == 1
