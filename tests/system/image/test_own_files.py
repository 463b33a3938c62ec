"""The owner's games and slides: from the card, and from a backup onto a blank card."""

import io
import os
import re
import subprocess
from pathlib import Path

import pytest
from PIL import Image

from boards import QuickVirt
from card import BUILD, Card, as_notepad_saves
from devices import JOYSTICK
from test_usb_stick import Menu
from usb_sticks import UsbStick

GAME = """-- {}
return {{title = "CATCH", start = function() end, tick = function() end, draw = function() end}}
"""
# As a user who owns nothing, like the leaderboard's.
LIST = "cd /etc/coinop && setpriv --reuid=4242 --regid=4242 --clear-groups grep -rl '' games theme"


def photo():
    file = io.BytesIO()
    Image.new("RGB", (320, 240), "red").save(file, "PNG")
    return file.getvalue()


def installed(machine):
    return sorted(machine.run(LIST).splitlines())


@pytest.fixture(scope="module")
def first(tmp_path_factory):
    """A cabinet that was switched on with two games and a slide on its card, and its backup."""
    card = Card(tmp_path_factory.mktemp("card"))
    card.mtools("mmd", "::games/catch", "::games/Dodge", "::theme/slides")
    card.write("games/catch/game.lua", GAME.format("first"))
    card.write("games/catch/._game.lua", "a Mac's")
    card.write("games/Dodge/GAME.LUA", GAME.format("first"))
    card.write("theme/slides/bar.png", photo())
    with QuickVirt("own-files", card) as machine:
        machine.boot()
        files = installed(machine)
        assert "games_folder = /etc/coinop/games" in machine.run("coinop config", None)
        backup = machine.run_for_bytes("coinop backup /run/a.db 2>/dev/null && cat /run/a.db")
        machine.run("cd /etc/coinop/games && cp -R catch other && sync")
    return card, files, backup


def test_games_on_the_card_arrive_and_follow_it(first):
    card, files, _ = first
    assert files == ["games/Dodge/GAME.LUA", "games/catch/game.lua", "theme/slides/bar.png"]
    card.write("games/catch/game.lua", GAME.format("edited"))
    card.mtools("mdeltree", "::games/Dodge")
    with QuickVirt("own-files-edited", card) as machine:
        machine.boot()
        assert installed(machine) == [
            "games/catch/game.lua", "games/other/game.lua", "theme/slides/bar.png"]
        machine.run("cd /etc/coinop && grep edited games/catch/game.lua && "
                    "grep first games.old/catch/game.lua && grep first games.old/Dodge/GAME.LUA")


def test_a_backup_puts_games_and_slides_on_a_blank_card(first, tmp_path):
    _, files, backup = first
    card = Card(tmp_path)
    card.mtools("mrd", "::games")  # as on a card that was upgraded from release 2
    with QuickVirt("own-files-restored", card) as machine:
        machine.boot("-device", "qemu-xhci,id=usb")
        machine.wait_for_attract("blank")
        stick = UsbStick(machine, tmp_path / "stick.img", ("fat", 16))
        stick.write("old.db", backup)
        stick.plug()
        done, message = Menu(machine).restore("OLD.DB", "EVERYTHING")
        assert done and installed(machine) == files, message
        machine.cut_power()

        machine.boot()
        assert installed(machine) == files
        assert machine.run_for_bytes("cat /etc/coinop/theme/slides/bar.png") == photo()


@pytest.fixture
def own_game(tmp_path):
    """The folder in OWN_GAME, or else the tutorial's. Pushing the stick about must score in it."""
    if "OWN_GAME" in os.environ:
        return Path(os.environ["OWN_GAME"])
    folder = tmp_path / "catch"
    subprocess.run([BUILD / "coinop", "game", "new", folder], check=True)
    tutorial = (Path(__file__).parents[3] / "docs/own-games.md").read_text()
    script = re.search(r"```lua\n(.*?)```", tutorial, re.S)[1]
    (folder / "game.lua").write_bytes(as_notepad_saves(script.replace(
        "  gems:move()", "  gems:move() if input.pressed.left then coinop.add_score(1) end")))
    return folder


def test_a_game_from_the_card_is_played_on_a_stick_and_proved_after_a_power_cut(own_game, tmp_path):
    name, card = own_game.name, Card(tmp_path)
    card.mtools("mmd", f"::games/{name}")
    for path in own_game.iterdir():
        card.write(f"games/{name}/{path.name}", path.read_bytes())
    card.write("coinop.conf", f"[cabinet]\ngames = {name}\n[coins]\ncontinues = no\n")
    with QuickVirt("own-game", card) as machine:
        machine.offer_devices()
        machine.boot()
        machine.wait_for_attract("title")
        stick = machine.plug(JOYSTICK)
        machine.wait_until_opened(stick.node)
        stick.tap("start")
        machine.wait_for_screen(f"playing {name}")
        while machine.screen() == f"playing {name}":
            stick.scatter(("left", "fire", "up", "right", "down"), 2)
            machine.screenshot("playing")
        machine.wait_for_screen("initials")
        [played] = machine.query("SELECT game, score FROM high_scores")
        assert played["game"] == name and played["score"] > 0
        machine.cut_power()

        card.mtools("mdeltree", f"::games/{name}")
        machine.boot()
        assert machine.query("SELECT game, score FROM high_scores") == [played]
        assert re.search(rf"{name} .* {played['score']} +ok", machine.run("coinop verify --strict"))
