"""The guide's game, a game written for release 1, and old scores once a game has grown."""

import json
import shutil
import subprocess
import sys
from pathlib import Path

import conftest
import pytest
from conftest import ROOT
from PIL import Image

# tests/system/games/rules.mk builds it.
GUIDE = Path(conftest.BINARY).with_name("guide")
FIXTURES = ROOT / "tests/system/games"
WAYS = ["in place", "new version"]


@pytest.fixture(autouse=True)
def with_more_games(monkeypatch):
    monkeypatch.setattr(conftest, "BINARY", str(GUIDE / "coinop"))


def result(coinop, *args, **options):
    return json.loads(coinop(*args, **options).stdout)


def test_the_guides_game_is_played_stored_and_proved(coinop):
    played = result(coinop, "play", "dodge", "--autopilot", "--db", "a.db", "--initials", "NEW")
    idle = result(coinop, "play", "dodge", "--inputs", "-", stdin="0 -\n")
    assert played["over"] and idle["over"] and played["score"] > idle["score"]
    assert result(coinop, "replay", "--id", 1, "--db", "a.db") == played
    assert "NEW" in coinop("scores", "--game", "dodge", "--db", "a.db").stdout
    coinop("verify", "--strict", "--db", "a.db")
    assert "dodge" in coinop.complete("play ")


def test_the_guides_game_is_drawn(coinop):
    coinop("play", "dodge", "--autopilot", "--ticks", 50, "--screenshot", "shot.png")
    rock = Image.open(GUIDE / "assets/dodge/rock.png").convert("RGBA")
    shot = Image.open(coinop.folder / "shot.png").convert("RGBA").crop((0, 100, 22, 116))
    assert Image.alpha_composite(shot, rock) == shot


def test_the_guides_game_keeps_to_the_layers():
    subprocess.run([sys.executable, ROOT / "tests/tools/lint/layers.py"], cwd=GUIDE, check=True)


def test_a_game_for_release_1_plays_as_it_did_there(coinop):
    coinop("play", "walk", "--autopilot", "--screenshot", "shot.png", "--ticks", 599)
    assert Image.open(coinop.folder / "shot.png").getpixel((319, 200))[:3] == (0x12, 0x34, 0x56)
    played = result(coinop, "play", "walk", "--autopilot")
    assert (played["score"], played["state_hash"]) == (50, "c716bcf1316ca25c")
    assert result(coinop, "replay", FIXTURES / "walk-rules-1.rec")["score"] == 25


@pytest.mark.parametrize("way", WAYS)
def test_release_1s_scores_verify_after_one_more_option_and_sprite(coinop, way):
    coinop.env["EXTEND_GAMES"] = way
    shutil.copy(FIXTURES / "release-1.db", coinop.folder / "a.db")
    assert coinop("config").stdout.count("\nmines = 2") == 2

    def verdicts():
        lines = coinop("verify", "--strict", "--db", "a.db").stdout.splitlines()
        return [line.split()[-1] for line in lines]

    assert verdicts() == ["ok"] * 4
    assert result(coinop, "replay", "--id", 1, "--db", "a.db")["state_hash"] == "3e09ba46287dacd1"
    coinop("play", "invaders", "--autopilot", "--ticks", 900, "--db", "a.db")
    assert verdicts() == ["ok"] * 5


@pytest.mark.parametrize("way", WAYS)
def test_stored_masks_outlast_one_more_sprite(coinop, way):
    (coinop.folder / "theme/invaders").mkdir(parents=True)
    Image.new("RGB", (20, 10), "red").save(coinop.folder / "theme/invaders/ship.png")
    coinop("play", "invaders", "--autopilot", "--ticks", 900, "--db", "a.db", "--assets", "theme")
    coinop("verify", "--strict", "--db", "a.db", env={"EXTEND_GAMES": way})
