"""Damage, kills and locks as an operator meets them. tests/unit/crash tries every case."""

import fcntl
import os
import shutil
import signal
import struct
import subprocess
from pathlib import Path

import pytest

from conftest import BINARY, ROOT
from ledger_tools import cabinet, fill, play, query, wait_for
from running import Running

BOOKS = """SELECT plays, coins, balance, (SELECT count(*) FROM play_history)
           FROM counters, cabinet_status ORDER BY period"""
RESET = """INSERT INTO events (uid, cabinet, at, clock_synced, day, kind, slot, amount)
VALUES (hex(randomblob(16)), 1, '2020-01-01T12:00:00Z', 1, '2020-01-01', 'reset', 0, 0)"""
INDEX = "SELECT rootpage FROM sqlite_schema WHERE name = 'plays_by_rank'"


@pytest.fixture
def db(coinop, tmp_path):
    play(coinop, tmp_path / "s.db")
    return tmp_path / "s.db"


def back_up(coinop, db):
    coinop("backup", f"{db}.backup-1", "--db", db)


def zero_page(db, sql):
    [(page,)] = query(db, sql)
    with db.open("r+b") as file:
        file.seek((page - 1) * 4096)
        file.write(bytes(4096))


def start(coinop, db):
    return coinop("run", "--display", "none", "--frames", 1, "--db", db).stderr


def doctor(coinop, db):
    return coinop.start("doctor", "--db", db, "--set", "audio.device=none", "--set",
                        "display.kind=none", stdout=subprocess.PIPE).communicate()[0]


def traced(coinop, injection, *args, **popen):
    """The command under strace, which tampers with its renames. LeakSanitizer cannot be traced."""
    command = ["strace", "-f", "-o", os.devnull, "-e", f"inject=/^rename:{injection}", BINARY]
    return subprocess.Popen([*command, *map(str, args)], cwd=coinop.folder,
                            env={**coinop.env, "ASAN_OPTIONS": "detect_leaks=0"}, **popen)


@pytest.mark.parametrize("rename", [1, 2, 4])
def test_a_killed_recovery_is_finished_at_the_next_start(coinop, db, rename):
    back_up(coinop, db)
    fill(db, 5)
    books = query(db, BOOKS)
    zero_page(db, INDEX)
    killed = traced(coinop, f"signal=KILL:when={rename}", "run", "--display", "none", "--db", db)
    assert killed.wait() == -signal.SIGKILL
    coinop("scores", "new-season", "--db", db, status=1 if rename > 1 else 0)
    assert ("was interrupted" in doctor(coinop, db)) == (rename > 1)

    start(coinop, db)
    assert query(db, BOOKS) == books
    report = Path(f"{db}.damaged-1.txt").read_text()
    assert "salvaged: plays 5, coins 5\nevery play and coin is accounted for\n" in report
    said = doctor(coinop, db)
    assert all(line in said for line in report.splitlines())


@pytest.mark.parametrize("rename, plays", [(1, 5), (2, 1), (4, 1)])
def test_a_killed_restore_leaves_the_old_database_or_the_copy(coinop, db, rename, plays):
    coinop("backup", "copy.db", "--db", db)
    fill(db, 1)
    back_up(coinop, db)
    fill(db, 3)
    killed = traced(coinop, f"signal=KILL:when={rename}", "restore", "copy.db", "--db", db)
    assert killed.wait() == -signal.SIGKILL
    start(coinop, db)
    assert query(db, "SELECT count(*) FROM play_history") == [(plays,)]


def test_a_recovery_does_not_undo_a_restore(coinop, db):
    coinop("backup", "copy.db", "--db", db)
    fill(db, 4)
    play(coinop, db)
    back_up(coinop, db)
    coinop("restore", "copy.db", "--db", db)
    play(coinop, db)
    books = query(db, BOOKS)
    zero_page(db, INDEX)
    assert "salvaged: plays 1" in start(coinop, db)
    assert query(db, BOOKS) == books


def test_an_inner_page_among_old_plays_costs_no_new_ones(coinop, db):
    fill(db, 20_000)
    back_up(coinop, db)
    play(coinop, db)
    books = query(db, BOOKS)
    zero_page(db, "SELECT pageno FROM dbstat WHERE name = 'plays' AND pagetype = 'internal' "
                  "AND path = '/000/'")
    with cabinet(coinop, db):
        assert query(db, BOOKS) == books and Path(f"{db}.damaged-1").exists()


def test_salvage_keeps_a_reset_whatever_the_clock_said(coinop, db):
    back_up(coinop, db)
    play(coinop, db)
    query(db, RESET)
    play(coinop, db)
    zero_page(db, INDEX)
    assert "salvaged: plays 2" in start(coinop, db)
    assert query(db, "SELECT plays FROM counters ORDER BY period") == [(3,), (1,)]


def test_a_flipped_bit_in_a_trigger_is_mended_and_never_backed_up(coinop, db):
    back_up(coinop, db)
    play(coinop, db)
    db.write_bytes(db.read_bytes().replace(b"new.game, new.id", b"new.eame, new.id"))
    assert "is damaged (its schema" in doctor(coinop, db)
    coinop("backup", "copy.db", "--db", db, status=1)
    with cabinet(coinop, db):
        play(coinop, db)
    assert query(db, "SELECT count(*) FROM play_history") == [(3,)]
    assert [path.name for path in db.parent.glob("*.db*")
            if b"new.eame" in path.read_bytes()] == ["s.db.damaged-1"]


def test_the_cabinet_plays_on_while_it_recovers(coinop, db):
    fill(db, 10_000)
    zero_page(db, INDEX)
    with Running(coinop, "run", "--display", "none", "--db", db) as running:
        running.wait_for("DATABASE DAMAGED")
        assert not Path(f"{db}.damaged-1").exists()
        wait_for(Path(f"{db}.backup-1").exists)
        assert running.stop() == 0
    assert "salvaged: plays 10001, coins 10000" in running.log


def test_service_leaves_a_restore_alone(coinop, db):
    coinop("backup", "copy.db", "--db", db)
    start(coinop, db)
    restore = traced(coinop, "delay_enter=1500000:when=1", "restore", "copy.db", "--db", db)
    wait_for(Path(f"{db}.replaced-1.new").exists)
    assert "no cabinet is running" in coinop("service", "--db", db, status=1).stderr
    assert "being restored" in coinop("run", "--display", "none", "--db", db, status=1).stderr
    assert restore.wait() == 0


def test_a_release_1_cabinet_is_known_by_its_lock(coinop, db):
    """It locks as many bytes of an empty file as its process id."""
    coinop("backup", "copy.db", "--db", db)
    start(coinop, db)
    shutil.copy(ROOT / "tests/unit/store/version-1.db", db)
    with open(f"{db}.lock", "r+") as lock, subprocess.Popen(["sleep", "60"]) as old:
        region = struct.pack("hhqqi4x", fcntl.F_WRLCK, 0, 0, old.pid, 0)
        fcntl.fcntl(lock, fcntl.F_OFD_SETLK, region)
        assert f"process {old.pid}" in coinop("restore", "copy.db", "--db", db, status=1).stderr
        assert "older cabinet" in coinop("scores", "new-season", "--db", db, status=1).stderr
        coinop("service", "--db", db)
        assert old.wait() == -signal.SIGUSR1
