"""The files that a cabinet finds at power-on when it has a migration or a recovery to do."""

import os
import shutil
import sqlite3
import subprocess
from contextlib import closing
from pathlib import Path
from random import Random

from waiting import TIMEOUT_S

RELEASE_1_DATABASE = Path(__file__).resolve().parents[1] / "cli/release-1/scores.db"
PAGE_BYTES = 4096

# Neither holds a record, so a recovery has no excuse for losing one. The first stops the cabinet
# from loading its books. With the second it goes on saving, until its check finds the damage.
SPOILABLE = ("games", "sqlite_autoindex_plays_1")

ADD_PAYMENT = """
INSERT INTO events (uid, cabinet, at, clock_synced, day, kind, slot, amount)
SELECT lower(hex(randomblob(16))), 1, strftime('%Y-%m-%dT%H:%M:%SZ'), 1, date(), *, 100
FROM (VALUES ('coin', 1), ('charge', 0));
"""
ADD_PLAY = """
INSERT INTO plays (uid, cabinet, at, clock_synced, day, season, game, initials, score, level,
                   ticks, difficulty, ruleset, finished)
SELECT lower(hex(randomblob(16))), 1, strftime('%Y-%m-%dT%H:%M:%SZ'), 1, date(), season, 'drift',
       'AAA', abs(random()) % 9000, 1, 600, 'hard', 'filler', 1 FROM state;
"""


def start_cabinet(binary: Path, database: Path, is_damaged: bool = False) -> None:
    """On this machine. Only a check in the background may find damage, so that is waited for."""
    frames = 60 * int(TIMEOUT_S) if is_damaged else 1
    with subprocess.Popen([binary, "run", "--display", "none", "--frames", str(frames), "--config",
                           os.devnull, "--set", "audio.device=none", "--db", database],
                          stderr=subprocess.PIPE, text=True) as cabinet:
        for line in cabinet.stderr or ():
            if is_damaged and "saving works again" in line:
                cabinet.terminate()
    assert cabinet.returncode == 0, f"the cabinet fails to start on {database}"


def add_plays(db: sqlite3.Connection, count: int) -> None:
    rows = (ADD_PAYMENT + ADD_PLAY) * count
    db.executescript(f"BEGIN; {rows} UPDATE state SET saves = saves + 1; COMMIT")


def leave_switched_off(database: Path, folder: Path) -> None:
    """Copies it to the folder with further plays, and a last coin that is only in the WAL."""
    with closing(sqlite3.connect(database)) as db:
        db.execute("PRAGMA journal_mode = WAL")
        add_plays(db, 100)
        db.execute("PRAGMA wal_checkpoint(TRUNCATE)")
        db.executescript(ADD_PAYMENT)
        shutil.copytree(database.parent, folder, ignore=shutil.ignore_patterns("*-shm"))


def make_release_1_files(folder: Path, scratch: Path) -> None:
    leave_switched_off(Path(shutil.copy(RELEASE_1_DATABASE, scratch)), folder)


def make_backed_up_files(folder: Path, scratch: Path, binary: Path) -> None:
    database = Path(shutil.copy(RELEASE_1_DATABASE, scratch))
    start_cabinet(binary, database)
    with closing(sqlite3.connect(database)) as db:
        add_plays(db, 50)
        db.execute("VACUUM INTO ?", (f"{database}.backup-9",))
    leave_switched_off(database, folder)


def spoil(database: Path, random: Random) -> None:
    with closing(sqlite3.connect(f"file:{database}?immutable=1", uri=True)) as db:
        [(page,)] = db.execute("SELECT rootpage FROM sqlite_schema WHERE name = ?",
                               (random.choice(SPOILABLE),))
    with database.open("r+b") as file:
        file.seek((page - 1) * PAGE_BYTES)
        file.write(b"x" * PAGE_BYTES)
