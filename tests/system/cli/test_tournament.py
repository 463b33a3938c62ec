"""Tournaments from the command line."""

import json
import re
import shutil
import time
from datetime import datetime, timezone

import pytest
from conftest import ROOT
from ledger_tools import AWKWARD_NAME, connect, fill, play, query

STANDINGS = "SELECT tournament, rank, initials, score, plays FROM tournament_standings"


@pytest.fixture
def db(tmp_path):
    return tmp_path / "s.db"


def start(coinop, db, *options, name="Cup", **expected):
    return coinop("tournament", "start", name, "--game", "invaders", "--db", db, *options,
                  **expected)


def enter(coinop, db, initials, ticks, *options):
    """Returns the score, which grows with the ticks."""
    play(coinop, db, "--initials", initials, *options, ticks=ticks)
    return query(db, "SELECT score FROM play_history ORDER BY id DESC")[0][0]


def test_each_set_of_initials_counts_its_best_between_start_and_stop(coinop, db):
    enter(coinop, db, "OLD", 3000)
    start(coinop, db, name=AWKWARD_NAME)
    low, bob = enter(coinop, db, "ANN", 600), enter(coinop, db, "BOB", 1200)
    ann = enter(coinop, db, "ann", 1800)
    enter(coinop, db, "CAT", 2400, "--set", "game.lives=5")
    assert "BOB" in coinop("tournament", "stop", "--db", db).stdout
    enter(coinop, db, "DEE", 2500)

    rows = json.loads(coinop("tournament", "show", "--format", "json", "--db", db).stdout)
    assert [tuple(row.values())[:5] for row in rows] == query(db, STANDINGS) == [
        (AWKWARD_NAME, 1, "ANN", ann, 2), (AWKWARD_NAME, 2, "BOB", bob, 1)]
    assert query(db, "SELECT count(*) FROM high_scores") == [(6,)]
    assert "'=Joe" in coinop("tournament", "show", "--format", "csv", "--db", db).stdout

    coinop("scores", "delete", rows[0]["id"], "--db", db)
    start(coinop, db, name="Next")
    assert "No entries" in coinop("tournament", "show", "--db", db).stdout
    assert [row[1:] for row in query(db, STANDINGS)] == [(1, "BOB", bob, 1), (2, "ANN", low, 1)]


def test_an_entry_far_below_the_table_is_verified_against_the_rules(coinop, db):
    play(coinop, db)
    fill(db, 200)
    start(coinop, db)
    enter(coinop, db, "ANN", 700)
    # The filler has no recordings, and so fails.
    verdicts = coinop("verify", "--db", db, status=1).stdout
    assert re.search(r"tournament rank 1 ANN .* ok\n", verdicts)
    with connect(db) as connection:
        connection.execute("UPDATE tournaments SET rules = 'lives=1'")
    assert "rules were lives=1" in coinop("verify", "--db", db, status=1).stdout


def test_a_cup_of_the_same_name_elsewhere_has_the_same_seed(coinop, tmp_path):
    seeds = [re.search(r"seed=(\d+)", start(coinop, tmp_path / f"{n}.db", name=name).stdout)[1]
             for n, name in enumerate(("Cup", "Cup", "Other"))]
    assert seeds[0] == seeds[1] != seeds[2]


def test_it_ends_by_itself_and_one_runs_at_a_time(coinop, db):
    start(coinop, db, "--until", "23:00")
    assert "still running" in start(coinop, db, status=1).stderr
    with connect(db) as connection:
        connection.execute("UPDATE tournaments SET ends_at = '2020-01-01T00:00:00Z'")
    enter(coinop, db, "ANN", 600)
    assert query(db, STANDINGS) == []
    assert "no tournament is running" in coinop("tournament", "stop", "--db", db, status=1).stderr
    start(coinop, db)


@pytest.mark.parametrize("typed, utc", [
    ("23:00", "22:00"), ("23.30", "22:30"), ("11pm", "22:00"), ("1:15AM", "00:15"),
    ("2037-07-01 23:00", "22:00"), ("2037-07-01T23:00:00Z", "23:00")])
def test_the_end_is_read_as_typed(coinop, db, typed, utc):
    start(coinop, db, "--until", typed, env={"TZ": "WAT-1"})
    [(end,)] = query(db, "SELECT unixepoch(ends_at) FROM tournaments")
    assert f"{datetime.fromtimestamp(end, timezone.utc):%H:%M}" == utc
    assert end > time.time() - 60 and (typed.startswith("2037") or end <= time.time() + 86400)


@pytest.mark.parametrize("options, name, cause", [
    (["--until", "tonight"], "Cup", "expected a time"),
    (["--until", "2020-01-01 12:00"], "Cup", "has passed"),
    (["--until", "2037-02-30 12:00"], "Cup", "no such day"),
    ([], " ", "plain text"), ([], "a\nb", "plain text"), ([], "x" * 65, "64 bytes")])
def test_bad_input_is_named_and_starts_nothing(coinop, db, options, name, cause):
    assert cause in start(coinop, db, *options, name=name, status=2).stderr
    assert not db.exists()


@pytest.mark.parametrize("game", ["invaders", "drift"])
def test_a_classic_game_answers_to_the_name_that_the_settings_give_it(coinop, db, game):
    classic = ("--game", f"{game}-Classic", "--db", db)
    assert f"begun: {game}," in coinop("tournament", "start", "Cup", *classic).stdout
    played = coinop("play", f"{game}-classic", "--autopilot", "--ticks", 900, "--db", db).stdout
    assert played == coinop("play", game, "--autopilot", "--ticks", 900).stdout
    rows = json.loads(coinop("scores", "--format", "json", *classic).stdout)
    assert [row["game"] for row in rows] == [game]
    assert f"mean {game}-classic?" in coinop("scores", "--game", f"{game}-clasic", status=2).stderr


def test_duo_is_refused_at_a_cocktail_table(coinop, db):
    duo = ("tournament", "start", "Cup", "--game", "invaders-duo", "--db", db)
    assert "cocktail table" in coinop(*duo, "--set", "display.cocktail=yes", status=1).stderr
    assert not db.exists()
    assert "needs two sticks" in coinop(*duo).stderr


def test_one_that_no_backup_has_is_salvaged(coinop, db):
    start(coinop, db, name="First")
    enter(coinop, db, "ANN", 600)
    coinop("backup", f"{db}.backup-1", "--db", db)
    coinop("tournament", "stop", "--db", db)
    start(coinop, db, name="Second")
    enter(coinop, db, "BOB", 900)
    before = query(db, STANDINGS), query(db, "SELECT * FROM tournaments")
    with db.open("r+b") as file:
        file.write(bytes(4096))
    coinop("run", "--display", "none", "--frames", 1, "--db", db)
    assert (query(db, STANDINGS), query(db, "SELECT * FROM tournaments")) == before
    assert len(before[0]) == 2


def test_release_1s_database_has_had_none(coinop, db):
    shutil.copy(ROOT / "tests/unit/store/version-1.db", db)
    assert "no tournament" in coinop("tournament", "show", "--db", db).stdout
