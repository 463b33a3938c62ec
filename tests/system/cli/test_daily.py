"""The daily challenge from the command line."""

import json
import re
from datetime import datetime, timedelta, timezone

import pytest
from ledger_tools import connect, fill, query

SHORT = ("--autopilot", "--ticks", 900)


def play(coinop, game, *options, **extras):
    return json.loads(coinop("play", game, *SHORT, *options, **extras).stdout)


def table(coinop, *options):
    return json.loads(coinop("scores", "--db", "s.db", "--format", "json", *options).stdout)


@pytest.mark.parametrize("family", ["invaders", "drift"])
def test_a_day_has_one_game_whatever_the_settings_and_the_next_has_another(coinop, family):
    first = play(coinop, f"{family}-arcade", "--daily", "2027-03-01", "--record", "a.rec")
    assert (first["game"], first["challenge"]) == (f"{family}-daily", "2027-03-01")
    assert first == json.loads(coinop("replay", "a.rec").stdout)
    assert first == play(coinop, family, "--daily=2027/3/1", "--set", "game.lives=1", "--set",
                         "game.difficulty=hard", env={"TZ": "Asia/Tokyo"})
    second = play(coinop, family, "--daily", "2027-03-02")
    assert second["twist"] != first["twist"] and second["state_hash"] != first["state_hash"]
    usual = play(coinop, f"{family}-arcade", "--seed", first["seed"])
    assert usual["state_hash"] != first["state_hash"] and "twist" not in usual


def test_with_no_date_it_is_the_business_days(coinop):
    def business_day():
        return f"{datetime.now(timezone.utc) + timedelta(hours=9 - 23):%F}"

    setting = ("--set", "audit.day_starts=23:00")
    days = [business_day()]
    played = [json.loads(coinop(*words, *SHORT, *setting, env={"TZ": "JST-9"}).stdout)["challenge"]
              for words in (("play", "--daily", "drift"), ("play", "drift-daily"))]
    assert set(played) <= {*days, business_day()}


def test_each_day_has_a_table_of_its_own_which_verify_proves(coinop, tmp_path):
    db = tmp_path / "s.db"
    scores = [play(coinop, "invaders", "--daily", day, "--skill", skill, "--initials", skill[:3],
                   "--db", db)["score"]
              for day, skill in [("2027-03-01", "novice"), ("2027-03-01", "expert"),
                                 ("2027-03-02", "regular")]]
    rows = table(coinop, "--daily", "2027-03-01")
    assert [row["score"] for row in rows] == sorted(scores[:2], reverse=True)
    assert table(coinop, "--daily", "2027-03-01", "--game", "drift") == []
    assert table(coinop, "--daily", "2027-03-03") == []
    assert table(coinop, "--game", "invaders-arcade") == []
    assert re.search(r"invaders-daily, 2027-03-02: [A-Z]+.*\n.*\n +1 +reg",
                     coinop("scores", "--daily", "2027-03-02", "--db", db).stdout)

    assert re.search(r"2027-03-02 rank 1 reg .* ok\n",
                     coinop("verify", "--strict", "--db", db).stdout)
    with connect(db) as connection:
        connection.execute("UPDATE plays SET challenge = '2027-03-01'")
    assert "day of the challenge" in coinop("verify", "--db", db, status=1).stdout


def test_a_days_best_keeps_its_recording_far_below_the_seasons_table(coinop, tmp_path):
    db = tmp_path / "s.db"
    play(coinop, "invaders", "--daily", "2027-03-01", "--db", db)
    fill(db, 150)
    with connect(db) as connection:
        connection.execute("UPDATE plays SET game = 'invaders-daily', score = score + 100000 "
                           "WHERE ruleset = 'filler' AND id <= 101")
    play(coinop, "invaders", "--daily", "2027-03-02", "--ticks", 600, "--db", db)
    assert query(db, "SELECT challenge, has_replay FROM daily_scores") == [
        ("2027-03-01", 1), ("2027-03-02", 1)]


@pytest.mark.parametrize("command, hint", [
    ("play drift --autopilot --daily 2027-02-30", "expected a date"),
    ("play drift --autopilot --daily 2027-02", "expected a date"),
    ("play drift --autopilot --daily 31.12.2026", "expected a date"),
    ("play drift --autopilot --daily --seed 3", "has its own seed"),
    ("play invaders-duo --autopilot --daily", "has no daily challenge"),
    ("play drift --autopilot --rules 2", "from 1 to 1"),
    ("scores --daily --season 1", "of no season"),
    ("tournament start Cup --game drift-daily", "a contest of its own"),
])
def test_mistakes_are_named(coinop, command, hint):
    assert hint in coinop(*command.split(), status=2).stderr
