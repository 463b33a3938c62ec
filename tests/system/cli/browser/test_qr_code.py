"""From a game on a running cabinet, by way of its QR code, to that score on a phone."""

import json
import subprocess

from chromium import PHONE
from leaderboard import Server
from PIL import ImageGrab
from running import Running
from test_window import desktop, focus, xdotool  # noqa: F401
from venue import add_scores, in_view, new_db, visit


def test_it_leads_to_the_players_own_score(coinop, browser, desktop):  # noqa: F811
    db = new_db(coinop, "bar")
    add_scores(db, "drift", [(f"P{number}", 90000 - number) for number in range(8)])
    with Server(coinop, db) as server, Running(
            coinop, "--db", db, f"--set=board.url={server.url}", "--set=game.lives=1",
            "--set=cabinet.games=drift-classic", env=desktop) as cabinet:
        focus(desktop, cabinet)
        # About one game in ten scores nothing.
        while "initials" not in (notice := cabinet.wait_for("STATUS=")):
            if "attract" in notice:
                xdotool(desktop, "key", "1", "keydown", "space")
                cabinet.wait_for("game over")
                xdotool(desktop, "keyup", "space")
        xdotool(desktop, "key", "--delay", "150", "space", "space", "space")
        for _ in range(2):
            cabinet.wait_for("qr code")
        ImageGrab.grab(xdisplay=desktop["DISPLAY"]).save(coinop.folder / "screen.png")
        url = subprocess.check_output(["zbarimg", "-q", "--raw", "--oneshot", "--nodbus",
                                       coinop.folder / "screen.png"], text=True)
        browser.screen(PHONE)
        visit(browser, url, ".marked")

    ours = json.loads(coinop("scores", "--db", db, "--format", "json").stdout)[8]
    assert url == f"{server.url}/#score/{ours['id']}-{ours['score']}"
    assert in_view(browser, ".marked .initials")[0] == "AAA"
    assert in_view(browser, ".marked .rank")[0] == "9"
