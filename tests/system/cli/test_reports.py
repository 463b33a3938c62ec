"""coinop scores and coinop audit."""

import csv
import io
import json
import re
import shutil
from datetime import date, timedelta

import pytest

from conftest import ROOT
from ledger_tools import AWKWARD_INITIALS, fill, has_control_characters, play, query

COMMANDS = ["scores", "scores delete 1", "scores new-season", "audit", "backup copy.db",
            "export postgres", "collect", "credit clear", "statement"]


@pytest.fixture
def db(coinop, tmp_path):
    path = tmp_path / "odd name?#%41.db"
    play(coinop, path, "--initials", "ONE")
    return path


def report(coinop, db, *args):
    return json.loads(coinop(*args, "--db", db, "--format", "json").stdout)


def test_scores_agree_with_a_plain_sort_in_every_format(coinop, db):
    fill(db, 900)
    plays = query(db, "SELECT game, -score, id FROM play_history")
    expected = [play[2] for game in ("drift", "invaders")
                for play in sorted(p for p in plays if p[0] == game)[:10]]

    rows = report(coinop, db, "scores")
    assert [row["id"] for row in rows] == expected
    assert [row["rank"] for row in rows] == [*range(1, 11)] * 2
    assert set(rows[0]) >= {"id", "game", "rank", "initials", "score", "level", "difficulty",
                            "ruleset", "played_at"}
    text = coinop("scores", "--db", db, "--format", "csv").stdout
    assert list(csv.DictReader(io.StringIO(text))) == [
        {name: str(value) for name, value in row.items()} for row in rows]
    lines = [line.split() for line in coinop("scores", "--db", db).stdout.splitlines()]
    assert {int(line[-1]) for line in lines if line and line[0].isdigit()} == set(expected)

    drift = report(coinop, db, "scores", "--game", "drift", "--limit", 1000)
    assert [(row["game"], row["rank"]) for row in drift] == [("drift", n + 1) for n in range(100)]


def test_deleting_and_a_new_season_leave_the_audit_alone(coinop, db):
    play(coinop, db, "--initials", "TWO", ticks=1800)
    play(coinop, db, "--initials", "BAD", ticks=3000)
    assert "by BAD" in coinop("scores", "delete", 3, "--db", db).stdout
    assert "deleted already" in coinop("scores", "delete", 3, "--db", db, status=1).stderr
    assert "does not exist" in coinop("scores", "delete", 9, "--db", db, status=1).stderr
    assert [row["initials"] for row in report(coinop, db, "scores")] == ["TWO", "ONE"]

    assert "Season 2" in coinop("scores", "new-season", "--db", db).stdout
    assert report(coinop, db, "scores") == []
    assert coinop("scores", "--db", db, "--format", "csv").stdout.startswith("id,game,rank,")
    assert "by TWO, in season 1" in coinop("scores", "--db", db).stdout
    assert query(db, "SELECT sum(plays), sum(play_seconds) FROM daily_audit") == [(3, 90)]


def test_the_audit_adds_up(coinop, db):
    fill(db, 1000, days=100)
    days = report(coinop, db, "audit", "--days", 365)
    assert [(day["day"], day["plays"], day["play_seconds"]) for day in days] == query(
        db, "SELECT day, count(*), sum(seconds) FROM play_history GROUP BY day")
    assert sum(day["takings"] for day in days) == 50 * 1000

    week = json.loads(coinop("audit", "--db", db, "--days", 7, "--format", "json",
                             env={"TZ": "UTC"}).stdout)
    assert week == days[-len(week):] and len(week) in (7, 8)

    lifetime = report(coinop, db, "audit", "--counters")[0]
    assert lifetime == {
        "period": "lifetime", "coins": 1000, "slot1_coins": 500, "slot2_coins": 500,
        "takings": 50000, "paid_credits": 1000, "service_credits": 0, "plays": 1001,
        "play_seconds": 79510, "average_seconds": 79, "currency": None}
    table = coinop("audit", "--db", db, "--days", 365).stdout
    assert "#" * 20 in table and "takings 50000" in table and "cash box: 50000" in table


@pytest.mark.parametrize("by, start_of", [
    ("day", lambda day: day),
    ("week", lambda day: day - timedelta(day.weekday())),
    ("month", lambda day: day.replace(day=1))])
def test_periods_agree_with_a_plain_sum_of_the_coins(coinop, tmp_path, by, start_of):
    db = tmp_path / "scores.db"
    play(coinop, db, "--set", "venue.share=33", "--set", "coins.currency=GBP")
    fill(db, 1000, days=400)
    first, last = (date.today() - timedelta(days) for days in (380, 9))
    expected = {}
    for day, amount in query(db, f"SELECT day, amount FROM coins WHERE day BETWEEN '{first}' "
                                 f"AND '{last}'"):
        period = str(start_of(date.fromisoformat(day)))
        expected[period] = expected.get(period, 0) + amount

    args = ("audit", "--by", by, "--from", first, "--to", last)
    assert [(row["day"], row["takings"], row["venue_share"]) for row in report(coinop, db, *args)
            ] == [(day, total, (total * 33 + 50) // 100) for day, total in expected.items()]
    table = coinop(*args, "--db", db).stdout
    assert f"takings £{sum(expected.values()) / 100:.2f}," in table
    assert table.count("#\n") == len(expected)


def test_a_month_stands_for_all_its_days_and_rows_keep_their_columns(coinop, db):
    fill(db, 400, days=100)
    month = f"{date.today() - timedelta(50):%Y-%m}"
    rows = report(coinop, db, "audit", "--from", month, "--to", month)
    assert list(rows[0])[-4:] == ["bonus_credits", "venue_share", "currency", "clock_synced"]
    for row in rows:
        del row["bonus_credits"], row["venue_share"]
    assert [tuple(row.values()) for row in rows] == query(
        db, f"SELECT * FROM daily_audit WHERE day LIKE '{month}%'")


def test_a_past_season_has_the_table_that_it_ended_with(coinop, db):
    fill(db, 400)
    coinop("scores", "delete", 7, "--db", db)
    before = report(coinop, db, "scores", "--limit", 200)
    coinop("scores", "new-season", "--db", db)
    play(coinop, db)
    assert report(coinop, db, "scores", "--limit", 200, "--season", 1) == before
    assert report(coinop, db, "scores", "--season", 2) == report(coinop, db, "scores")
    assert "drift, season 1\n" in coinop("scores", "--season", 1, "--db", db).stdout
    assert "this is season 2" in coinop("scores", "--season", 3, "--db", db, status=1).stderr


def test_release_1s_database_is_reported_on_before_and_after_its_upgrade(coinop, tmp_path):
    db = shutil.copy(ROOT / "tests/unit/store/version-1.db", tmp_path)
    reports = (("audit", "--by", "month"), ("audit", "--collections"), ("scores", "--season", 1))
    before = [report(coinop, db, *args) for args in reports]
    assert all(before) and query(db, "PRAGMA user_version") == [(1,)]
    assert "Cleared 70 " in coinop("credit", "clear", "--db", db).stdout
    assert "no credit" in coinop("credit", "clear", "--db", db).stdout
    assert [report(coinop, db, *args) for args in reports[1:]] == before[1:]
    assert report(coinop, db, *reports[0])[0] == before[0][0]

    [row] = report(coinop, db, "collect", "--set", "venue.share=40")
    assert [row[name] for name in ("expected", "counted", "venue_share", "owner_share")] == [
        20, None, 8, 12]


def test_euros_typed_as_cents_are_refused_before_anything_is_recorded(coinop, db):
    fill(db, 300)
    args = ("collect", "--set", "coins.currency=EUR", "--counted")
    assert "write '€149.00' or '€1.49'" in coinop(*args, 149, "--db", db, status=2).stderr
    assert report(coinop, db, *args, 14900)[0]["difference"] == -100


def test_the_chart_shows_a_day_when_nothing_happened(coinop, db):
    fill(db, 50, days=10)
    [(day,)] = query(db, "SELECT day FROM daily_audit ORDER BY day LIMIT 1 OFFSET 4")
    query(db, f"DELETE FROM tallies WHERE day = '{day}'")
    rows = {words[1]: words for line in coinop("audit", "--db", db).stdout.splitlines()
            if re.match(r"\s*\w{3} \d{4}-", line) and (words := line.split())}

    assert rows.pop(day) == [f"{date.fromisoformat(day):%a}", day, "0", "0", "0", "0:00:00", "0"]
    assert {day: words[5] for day, words in rows.items() if words[6] != "0"} == {
        day: str(timedelta(seconds=seconds))
        for day, seconds in query(db, "SELECT day, play_seconds FROM daily_audit")}
    assert min(rows) == query(db, "SELECT min(day) FROM daily_audit")[0][0]


def test_the_table_has_times_to_the_minute_and_marks_missing_initials(coinop, db):
    query(db, "UPDATE plays SET initials = '', at = '2026-03-01T21:15:59Z'")
    assert re.search(r"1  --- .* 2026-03-01 21:15   1\n", coinop("scores", "--db", db).stdout)


def test_the_business_day_is_the_cabinets_not_the_readers(coinop, tmp_path):
    db = tmp_path / "scores.db"
    coinop("play", "invaders", "--autopilot", "--ticks", 1, "--db", db,
           "--set", "audit.day_starts=06:30", env={"TZ": "FAR-13"})
    [(day, expected)] = query(
        db, "SELECT day, date(played_at, '+13 hours', '-390 minutes') FROM play_history")
    assert day == expected


def test_awkward_initials_stay_plain_text(coinop, tmp_path):
    db = tmp_path / "scores.db"
    for _ in range(len(AWKWARD_INITIALS) + 1):
        play(coinop, db, ticks=1)
    for number, initials in enumerate([*map(str.encode, AWKWARD_INITIALS), b"A\xff\xc3"], 1):
        query(db, f"UPDATE plays SET initials = CAST(x'{initials.hex()}' AS TEXT) "
                  f"WHERE id = {number}")
    printed = {form: coinop("scores", "--db", db, "--limit", 99, "--format", form).stdout
               for form in ("table", "csv", "json")}

    assert not any(map(has_control_characters, printed.values()))
    assert [row["initials"] for row in json.loads(printed["json"])] == [
        *AWKWARD_INITIALS, "A\ufffd\ufffd"]
    assert [row["initials"] for row in csv.DictReader(io.StringIO(printed["csv"]))] == [
        "'\";", "\\.\\", "\\N,", "É€ß", "?[H", "??2J", "'=A1", "'@x+", "a?b", "a?b", "A??"]
    assert len({len(line) for line in printed["table"].splitlines()[1:13]}) == 1
    assert not has_control_characters(coinop("scores", "delete", 5, "--db", db).stdout)


@pytest.mark.parametrize("command", COMMANDS)
def test_no_report_creates_a_database(coinop, tmp_path, command):
    assert "scores.db" in coinop(*command.split(), status=1).stderr
    assert list(tmp_path.iterdir()) == []


@pytest.mark.parametrize("command", COMMANDS)
@pytest.mark.parametrize("content", [b"", b"Dear diary", b"SQLite format 3\0" + bytes(5000)],
                         ids=["empty", "text", "header"])
def test_a_wrong_file_is_named_and_left_alone(coinop, tmp_path, command, content):
    path = tmp_path / "notes"
    path.write_bytes(content)
    error = coinop(*command.split(), "--db", path, status=1).stderr
    assert f"{path}: " in error and error.count("\n") == 1
    assert list(tmp_path.iterdir()) == [path] and path.read_bytes() == content


@pytest.mark.parametrize("args", ["scores --limit 0", "scores --game pong", "scores --format xml",
                                  "scores delete x", "audit --days -1", "audit --by year",
                                  "audit --from 2026-02-30", "audit --to 1/3/2026",
                                  "audit --from 2026-03-02 --to 2026-03-01", "scores --season 0",
                                  "collect --counted 4.50", "collect --counted -5"])
def test_bad_usage(coinop, db, args):
    assert args.split()[-1] in coinop(*args.split(), "--db", db, status=2).stderr


def test_plays_that_race_to_make_a_database_all_arrive(coinop, tmp_path):
    db = tmp_path / "new/scores.db"
    racers = [coinop.start("play", "invaders", "--autopilot", "--ticks", 1, "--db", db)
              for _ in range(8)]
    assert [racer.wait() for racer in racers] == [0] * 8
    assert query(db, "SELECT count(*) FROM play_history") == [(8,)]
