"""Simulated players, through `coinop play` and the playtest tool."""

import json
import re
import statistics
import subprocess
from pathlib import Path

import pytest
from conftest import BINARY, GAMES

PLAYTEST = Path(BINARY).with_name("playtest")


def play(coinop, game, skill, *options):
    return json.loads(coinop("play", game, "--autopilot", "--skill", skill, *options).stdout)


@pytest.mark.parametrize("game", GAMES)
def test_each_skill_plays_its_own_game_and_it_replays(coinop, game):
    hashes = set()
    for skill in "novice", "regular", "expert":
        played = play(coinop, game, skill, "--ticks", 1200, "--record", "a.rec")
        assert played["score"] > 0
        assert json.loads(coinop("replay", "a.rec").stdout) == played
        hashes.add(played["state_hash"])
    assert len(hashes) == 3


@pytest.mark.parametrize("args, hint", [
    ("--autopilot --skill exprt", "did you mean expert"),
    ("--inputs - --skill novice", "--skill is for --autopilot"),
    ("--autopilot --layout tall", "landscape"),
    ("--autopilot --layout portrait", "invaders is always landscape"),
])
def test_mistakes_are_named(coinop, args, hint):
    assert hint in coinop("play", "invaders", *args.split(), status=2).stderr


def test_playtest_reports_the_games_that_play_gives(coinop):
    table = subprocess.check_output([PLAYTEST, "-ginvaders", "-snovice", "-n3"], text=True)
    games = [play(coinop, "invaders", "novice", "--seed", seed) for seed in (1, 2, 3)]
    seconds, score = map(int, re.search(r"novice +(\d+) s, score (\d+)", table).groups())
    assert score == statistics.median(game["score"] for game in games)
    assert seconds == round(statistics.median(game["ticks"] for game in games) / 60)
