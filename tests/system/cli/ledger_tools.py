"""Fills a score database, and looks into it, as an operator's own program would."""

import contextlib
import os
import pty
import sqlite3
import subprocess
import time
import uuid
from collections.abc import Callable, Iterator
from pathlib import Path
from typing import Any

# Not from conftest, which is another file for the suites that borrow this one.
BINARY = os.environ.get("COINOP", str(Path(__file__).resolve().parents[3] / "build/coinop"))

# Text that means something to SQL, COPY, psql, CSV, JSON, a spreadsheet or a terminal.
AWKWARD_INITIALS = (
    "'\";", "\\.\\", "\\N,", "É€ß", "\x1b[H", "\x9b2J", "=A1", "@x+", "a\tb", "a\nb")
AWKWARD_NAME = "=Joe's \"Café\" \\! $$ :x '); DROP TABLE plays; --"

NUMBERS = """
WITH RECURSIVE numbers (n) AS (SELECT 0 UNION ALL SELECT n + 1 FROM numbers WHERE n + 1 < :plays),
times AS (SELECT n, datetime('now', ((n + 1 - :plays) * :days * 86400 / :plays) || ' seconds') AS t
          FROM numbers),
stamps AS (SELECT n, (SELECT max(id) FROM cabinets) AS cabinet,
                  strftime('%Y-%m-%dT%H:%M:%SZ', t) AS at, date(t, '-4 hours') AS day FROM times)
"""
PLAYS = """
INSERT INTO plays (uid, cabinet, at, clock_synced, day, season, game, initials, score, level,
                   ticks, difficulty, ruleset, finished)
SELECT lower(hex(randomblob(16))), cabinet, at, n % 10 > 0, day, (SELECT season FROM state),
       iif(n % 3, 'invaders', 'drift'), char(65 + n % 7, 65 + n % 5, 65), 1000 + n * 7919 % 50021,
       1 + n % 9, 60 * (30 + n % 100), iif(n % 4, 'normal', 'hard'), 'filler', 1
FROM stamps
"""
MONEY = """
INSERT INTO events (uid, cabinet, at, clock_synced, day, kind, slot, amount)
SELECT lower(hex(randomblob(16))), cabinet, at, 1, day, column1, column2 * (1 + n % 2), 50
FROM stamps CROSS JOIN (VALUES ('coin', 1), ('charge', 0))
"""


@contextlib.contextmanager
def connect(database: Path) -> Iterator[sqlite3.Connection]:
    with contextlib.closing(sqlite3.connect(database, timeout=10)) as connection, connection:
        yield connection


def query(database: Path, sql: str) -> list[tuple[Any, ...]]:
    with connect(database) as connection:
        return connection.execute(sql).fetchall()


def fill(database: Path, plays: int, days: int = 364) -> None:
    """Adds plays, each with its coin of 50, spread over the days up to now."""
    with connect(database) as connection:
        for insert in (PLAYS, MONEY):
            connection.execute(NUMBERS + insert, {"plays": plays, "days": days})
    post(database)


def post(database: Path) -> None:
    """Has rows that were added by hand counted, as any command that writes does."""
    with connect(database) as connection:
        assert connection.execute("SELECT balance FROM cabinet_status").fetchall() == [(0,)]
        [(name,)] = connection.execute("SELECT name FROM cabinets ORDER BY id DESC LIMIT 1")
    subprocess.run([BINARY, "credit", "clear", "--db", database, "--config", os.devnull,
                    "--set", f"cabinet.name={name}"], check=True, stdout=subprocess.DEVNULL)


def add_event(database: Path, kind: str, amount: int, day: str = "2026-02-03",
              **columns: object) -> None:
    """As a cabinet writes it. With no `currency`, it takes the database's first terms."""
    row = {"uid": uuid.uuid4().hex, "at": f"{day}T12:00:00Z", "clock_synced": 1, "day": day,
           "kind": kind, "slot": int(kind == "coin"), "amount": amount, **columns}
    with connect(database) as connection:
        connection.execute(
            f"INSERT INTO events (cabinet, {', '.join(row)}) "
            f"SELECT max(id), {', '.join('?' * len(row))} FROM cabinets", list(row.values()))


def play(coinop: Callable[..., Any], database: Path, *options: str, ticks: int = 600) -> None:
    coinop("play", "invaders", "--seed", 1, "--autopilot", "--ticks", ticks, "--db", database,
           *options)


def wait_for(condition: Callable[[], Any]) -> None:
    deadline = time.monotonic() + 60
    while not condition():
        assert time.monotonic() < deadline, "waited in vain"
        time.sleep(0.02)


@contextlib.contextmanager
def cabinet(coinop: Any, database: Path) -> Iterator[subprocess.Popen[str]]:
    """A running cabinet, from the moment that it has backed up what it found."""
    backups = set(database.parent.glob("*.backup-*[0-9]"))
    process = coinop.start("run", "--display", "none", "--db", database, stderr=subprocess.DEVNULL)
    try:
        wait_for(lambda: set(database.parent.glob("*.backup-*[0-9]")) - backups)
        yield process
    finally:
        process.terminate()
        process.wait()


def on_terminal(coinop: Any, *args: Any) -> bytes:
    """What a command writes to standard error when that is a terminal."""
    ours, theirs = pty.openpty()
    process = coinop.start(*args, stdout=subprocess.DEVNULL, stderr=theirs)
    os.close(theirs)
    seen = b""
    with open(ours, "rb", buffering=0) as terminal, contextlib.suppress(OSError):
        while part := terminal.read(4096):
            seen += part
    assert process.wait() == 0
    return seen


def has_control_characters(text: str, allowed: str = "\n") -> bool:
    return any((c < " " or "\x7f" <= c <= "\x9f") and c not in allowed for c in text)
