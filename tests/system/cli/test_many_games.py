"""Twenty games that are registered at run time: see tests/system/games/run_time_games.h."""

import json
import shutil
from pathlib import Path

import conftest
import pytest
from conftest import ROOT

NAMES = [f"extra-number-{number:02}" for number in range(1, 21)]
SCORES = {name: 60 * number for number, name in enumerate(NAMES, 1)}


@pytest.fixture(autouse=True)
def with_more_games(monkeypatch, coinop):
    guide = Path(conftest.BINARY).with_name("guide")
    monkeypatch.setattr(conftest, "BINARY", str(guide / "coinop"))
    coinop.env["RUN_TIME_GAMES"] = str(len(NAMES))


def result(coinop, *args):
    return json.loads(coinop(*args).stdout)


@pytest.fixture
def db(coinop):
    path = coinop.folder / "a.db"
    for name in NAMES:
        coinop("play", name, "--autopilot", "--db", path, "--initials", f"N{name[-2:]}")
    return path


def test_each_has_its_own_settings(coinop):
    for number, name in enumerate(NAMES):
        coinop("config", "set", f"{name}.bonus={number}")
    assert [result(coinop, "play", name, "--autopilot")["score"] for name in NAMES] == [
        SCORES[name] + 60 * number for number, name in enumerate(NAMES)]
    assert set(NAMES) <= set(coinop.complete("play "))
    assert f"did you mean {NAMES[-1]}?" in coinop(
        "config", "set", "cabinet.games=extra-numbre-20", status=1).stderr


def test_the_reports_have_them_all(coinop, db):
    rows = result(coinop, "scores", "--db", db, "--format", "json")
    assert {row["game"]: row["score"] for row in rows} == SCORES
    rows = result(coinop, "audit", "--by", "game", "--db", db, "--format", "json")
    assert {row["game"]: row["plays"] for row in rows} == dict.fromkeys(NAMES, 1)
    tables = coinop("scores", "--db", db).stdout
    assert all(f"{name}, season 1\n" in tables and f"N{name[-2:]}" in tables for name in NAMES)
    assert "20 proved, 0 not" in coinop("verify", "--strict", "--db", db).stderr
    coinop("tournament", "start", "Cup", "--game", NAMES[-1], "--db", db)
    coinop("play", NAMES[-1], "--autopilot", "--seed", 2, "--db", db, "--initials", "CUP")
    assert "CUP" in coinop("tournament", "show", "--db", db).stdout


def test_one_that_fails_says_why_and_stores_nothing(coinop, db):
    for fails_at in (1, 9):
        failed = coinop("play", NAMES[0], "--autopilot", "--db", db, "--trace", "trace",
                        "--screenshot", "shot.png", f"--set={NAMES[0]}.fails_at={fails_at}",
                        status=1)
        assert f"{NAMES[0]} failed: game.lua:12" in failed.stderr and not failed.stdout
    assert len(result(coinop, "scores", "--db", db, "--format", "json")) == len(NAMES)


def test_more_than_there_is_room_for_are_refused(coinop):
    assert "room for 100 games" in coinop("scores", env={"RUN_TIME_GAMES": "99"}, status=1).stderr


def test_old_scores_verify_when_one_copy_of_the_rules_has_both_versions(coinop):
    coinop.env["EXTEND_GAMES"] = "tested version"
    shutil.copy(ROOT / "tests/system/games/release-1.db", coinop.folder / "a.db")
    coinop("play", "invaders", "--autopilot", "--ticks", 900, "--db", "a.db")
    assert "5 proved, 0 not" in coinop("verify", "--strict", "--db", "a.db").stderr
