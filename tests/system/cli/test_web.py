"""coinop web. tests/system/cli/browser has what the page then does."""

import base64
import re
import zlib
from pathlib import Path

import conftest
from leaderboard import Server
from ledger_tools import play


def test_the_page_is_one_small_file_with_no_address_and_no_secret(coinop):
    coinop("web", "coinop.html", "--set=service.pin=24681357", "--set=venue.name=The Anchor",
           "--set=board.url=http://anchor.local")
    page = (coinop.folder / "coinop.html").read_text()
    pack = zlib.decompress(base64.b64decode(re.search(r'id="pack"[^>]*>([^<]*)', page)[1]))
    assert len(page) < 1_500_000 and not re.search(r"https?://|^import ", page, re.MULTILINE)
    assert b"The Anchor" in pack and b"24681357" not in pack and b"anchor.local" not in pack


def test_faults_are_named_and_leave_the_file_as_it_was(coinop):
    page, db = coinop.folder / "coinop.html", coinop.folder / "scores.db"
    page.write_text("kept")
    (coinop.folder / "theme/invaders").mkdir(parents=True)
    (coinop.folder / "theme/invaders/ship.png").write_text("no picture")
    (coinop.folder / "bad.conf").write_text("[game]\nlives = many\n")
    assert "ship.png" in coinop("web", page, "--assets", "theme", status=1).stderr
    assert "bad.conf:2" in coinop("web", page, "--config", "bad.conf", status=1).stderr
    assert page.read_text() == "kept"
    assert "no/such.html: cannot" in coinop("web", "no/such.html", status=1).stderr
    play(coinop, db)
    assert "holds the scores" in coinop("web", db, "--db", db, status=2).stderr
    coinop("verify", "--db", db)


def test_a_build_without_the_tools_says_what_is_missing_and_offers_no_replays(coinop, monkeypatch):
    monkeypatch.setattr(conftest, "BINARY", str(Path(conftest.BINARY).parent / "guide/coinop"))
    assert "wasi-libc" in coinop("web", "coinop.html", status=1).stderr
    assert not (coinop.folder / "coinop.html").exists()
    with Server(coinop, coinop.folder / "none.db", "--set=board.play=yes") as server:
        board = server.json("/api/board?ranks=all")
    assert not board["play"] and not any(game["watchable"] for game in board["games"])
