"""The views and queries of docs/operating.md, in the plain sqlite3 shell."""

import json
import re
import subprocess

import pytest

from conftest import ROOT, Coinop
from ledger_tools import add_event, fill, play, query

GUIDE = (ROOT / "docs/operating.md").read_text()
QUERIES = dict(re.findall(r"^-- (.*)\n((?:.+\n)*?.*;)\n", GUIDE, re.MULTILINE))

# For the database below: a column of each answer, and what it adds up to. None is for sums that
# depend on when the test runs, which must only be more than nothing.
ANSWERS = {
    "This season's top ten": ("rank", 111),
    "The all-time record of each game": ("season", 4),
    "The champions of each season": ("season", 8),
    "Takings in the last seven days": ("takings", None),
    "Takings by month": ("takings", 30000),
    "The best days of the week": ("average_takings", None),
    "The busiest hours": ("plays", 543),
    "Which game earns its place": ("plays", 603),
    "Is the difficulty right?": ("plays", 603),
    "The regulars": ("plays", None),
    "Coins by slot, to spot a failing mechanism": ("coins", 600),
    "What each collection took, and what is in the box now": ("amount", 30000),
    "Service credits against paid ones": ("paid_credits", 1200),
    "Days with plays that were stamped by an unsynchronised clock": ("plays", 60),
}


@pytest.fixture(scope="module")
def db(tmp_path_factory):
    coinop = Coinop(tmp_path_factory.mktemp("guide"))
    path = coinop.folder / "scores.db"
    play(coinop, path)
    fill(path, 300, days=60)
    coinop("collect", "--db", path)
    coinop("scores", "new-season", "--db", path)
    coinop("tournament", "start", "Cup", "--game", "invaders", "--db", path)
    play(coinop, path, "--initials", "ANN")
    coinop("play", "drift", "--daily", "--autopilot", "--ticks", 600, "--db", path)
    fill(path, 300, days=60)
    coinop("run", "--display", "none", "--frames", 1, "--set", "audio.device=none", "--db", path)
    query(path, "UPDATE plays SET clock_synced = 1 WHERE ruleset != 'filler'")
    return path


def shell(db, sql):
    result = subprocess.run(["sqlite3", "-readonly", "-json", db, sql], capture_output=True,
                            text=True)
    assert (result.returncode, result.stderr) == (0, "")
    return json.loads(result.stdout)


def test_every_query_has_an_answer_here():
    assert set(QUERIES) == set(ANSWERS) and len(QUERIES) >= 12


@pytest.mark.parametrize("title", QUERIES)
def test_query(db, title):
    column, expected = ANSWERS[title]
    total = sum(row[column] for row in shell(db, QUERIES[title]))
    assert total == expected if expected else total > 0


def test_a_day_with_no_takings_counts_against_its_weekday(coinop, tmp_path):
    path = tmp_path / "scores.db"
    play(coinop, path)
    for day, amount in (("02", 300), ("03", 200), ("10", 200), ("16", 300), ("17", 260)):
        add_event(path, "coin", amount, f"2026-03-{day}")
    coinop("collect", "--db", path)
    best = shell(path, QUERIES["The best days of the week"])
    assert [tuple(row.values()) for row in best[:2]] == [("Tue", 220), ("Mon", 200)]


def test_the_guide_lists_every_view_with_its_columns(db):
    section = GUIDE.split("## Views")[1].split("\n## ")[0]
    listed = {name: re.findall(r"`(\w+)`", columns)
              for name, columns in re.findall(r"^\| `(\w+)` \|.*\|(.*)\|$", section, re.MULTILINE)}
    assert listed == {
        name: list(shell(db, f"SELECT * FROM {name} LIMIT 1")[0])
        for (name,) in query(db, "SELECT name FROM sqlite_schema WHERE type = 'view'")}
