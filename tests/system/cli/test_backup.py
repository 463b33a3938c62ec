"""coinop backup and coinop restore, and who may read and write what they leave."""

import json
import os
import pwd
import re
import shutil
import stat
import subprocess
import tempfile
from pathlib import Path

import pytest

from conftest import BINARY
from ledger_tools import cabinet, connect, play, query

COUNT = "SELECT count(*) FROM high_scores"
IS_ROOT = os.geteuid() == 0
NOBODY = pwd.getpwnam("nobody")
AS_NOBODY = {"user": NOBODY.pw_uid, "group": NOBODY.pw_gid, "extra_groups": []}


@pytest.fixture
def db(coinop):
    """One play, in a folder that other users can reach, as they can the program beside it."""
    folder = Path(tempfile.mkdtemp(prefix="coinop-test-"))
    folder.chmod(0o755)
    shutil.copy(BINARY, folder / "coinop")
    umask = os.umask(0o022)
    play(coinop, folder / "state/scores.db")
    yield folder / "state/scores.db"
    os.umask(umask)
    shutil.rmtree(folder)


def run_without_write_access(db, *command):
    """Root ignores modes, so it becomes another user; anyone else gives up the right."""
    modes = {path: path.stat().st_mode for path in [db.parent, *db.parent.iterdir()]}
    try:
        for path, mode in modes.items():
            path.chmod(mode & ~0o222)
        result = subprocess.run(command, capture_output=True, text=True, cwd="/",
                                **(AS_NOBODY if IS_ROOT else {}))
    finally:
        for path, mode in modes.items():
            path.chmod(mode)
    assert result.returncode == 0, result.stderr
    return result.stdout


def count_with_coinop(db):
    return len(json.loads(run_without_write_access(
        db, db.parents[1] / "coinop", "scores", "--db", db, "--format", "json")))


def count_with_both(db):
    return int(run_without_write_access(db, "sqlite3", db, COUNT)), count_with_coinop(db)


def test_a_reader_needs_no_write_access_running_killed_or_stopped(coinop, db):
    with cabinet(coinop, db) as process:
        query(db, "UPDATE plays SET deleted = 1")
        assert Path(f"{db}-wal").stat().st_size > 0
        assert count_with_both(db) == (0, 0)
        process.kill()
    assert count_with_both(db) == (0, 0)
    Path(f"{db}-shm").unlink()
    assert count_with_coinop(db) == 0

    play(coinop, db)
    with cabinet(coinop, db):
        pass
    assert count_with_both(db) == (1, 1)


def test_scores_can_be_read_after_another_program_has_removed_the_log(coinop, db):
    query(db, COUNT)
    assert list(db.parent.iterdir()) == [db]
    assert count_with_coinop(db) == 1
    assert run_without_write_access(db, "sqlite3", f"file:{db}?immutable=1", COUNT) == "1\n"
    coinop("scores", "--db", db)
    assert list(db.parent.iterdir()) == [db]


def test_a_backup_beside_a_running_cabinet_has_what_a_plain_copy_misses(coinop, db, tmp_path):
    with cabinet(coinop, db), connect(db) as reader:
        reader.execute("BEGIN").execute(COUNT).fetchall()
        play(coinop, db)
        for _ in range(2):
            coinop("backup", "copy.db", "--db", db)
        subprocess.run(["cp", db, tmp_path / "plain.db"], check=True)
    assert query(tmp_path / "copy.db", COUNT) == [(2,)]
    assert query(tmp_path / "plain.db", COUNT) == [(1,)]


def test_an_edit_leaves_the_log_to_a_running_cabinet(coinop, db):
    with cabinet(coinop, db):
        before = db.read_bytes()
        coinop("scores", "delete", 1, "--db", db)
        assert db.read_bytes() == before and count_with_both(db) == (0, 0)
    assert Path(f"{db}-wal").stat().st_size == 0


def test_an_edit_without_write_access_is_told_of_sudo(coinop, db):
    db.chmod(0o444)
    result = subprocess.run([db.parents[1] / "coinop", "scores", "new-season", "--db", db],
                            capture_output=True, text=True, **(AS_NOBODY if IS_ROOT else {}))
    assert result.returncode == 1 and "with sudo" in result.stderr


def test_the_journal_says_what_was_salvaged_and_whether_that_is_all(coinop, db):
    with cabinet(coinop, db):
        pass
    play(coinop, db)
    for table, count, whole in (("meters", 2, True), ("plays", 1, False)):
        [(page,)] = query(db, f"SELECT rootpage FROM sqlite_schema WHERE name = '{table}'")
        for backup in sorted(db.parent.glob("*.backup-*"))[1:]:
            backup.unlink()
        with db.open("r+b") as file:
            file.seek((page - 1) * 4096)
            file.write(b"x" * 4096)
        log = coinop("run", "--display", "none", "--frames", 1, "--db", db).stderr
        assert re.search(f"is damaged.*kept as.*has taken its place.*plays {count - 1},", log, re.S)
        assert ("may be missing" not in log) == whole and "start the cabinet" not in log
        assert query(db, COUNT) == [(count,)]


def test_a_backup_replaces_nothing_but_a_backup(coinop, db, tmp_path):
    (tmp_path / "notes.txt").write_text("Dear diary")
    (tmp_path / "link.db").symlink_to(db)
    play(coinop, tmp_path / "live.db")
    coinop("run", "--display", "none", "--frames", 1, "--db", "stopped.db")
    query(tmp_path / "stopped.db", COUNT)
    assert not (tmp_path / "stopped.db-wal").exists()
    for name in ("notes.txt", "link.db", "live.db", "stopped.db", f"{db}-wal"):
        before = (tmp_path / name).read_bytes()
        assert name in coinop("backup", name, "--db", db, status=1).stderr
        assert (tmp_path / name).read_bytes() == before
    for name in (".", "no/folder.db"):
        assert name in coinop("backup", name, "--db", db, status=1).stderr


def test_restore_waits_for_the_cabinet_and_keeps_the_old_database(coinop, db):
    coinop("backup", "copy.db", "--db", db)
    play(coinop, db)
    with cabinet(coinop, db) as process:
        assert str(process.pid) in coinop("restore", "copy.db", "--db", db, status=1).stderr
        second = coinop("run", "--display", "none", "--frames", 1, "--db", db, status=1)
        assert "another cabinet" in second.stderr
        query(db, "UPDATE plays SET initials = 'LOG'")
        process.kill()

    db.chmod(0o664)
    assert f"{db}.replaced-1" in coinop("restore", "copy.db", "--db", db).stderr
    assert stat.S_IMODE(db.stat().st_mode) == 0o664
    assert count_with_both(db) == (1, 1)
    assert query(f"{db}.replaced-1", "SELECT initials FROM high_scores") == [("LOG",)] * 2


def test_restore_refuses_a_bad_copy_and_replaces_a_damaged_database(coinop, db, tmp_path):
    coinop("backup", "good.db", "--db", db)
    good = (tmp_path / "good.db").read_bytes()
    (tmp_path / "torn.db").write_bytes(good[:4096] + b"x" * 8192 + good[12288:])
    (tmp_path / "newer.db").write_bytes(good)
    query(tmp_path / "newer.db", "PRAGMA user_version = 99")
    query(tmp_path / "foreign.db", "CREATE TABLE plays (title)")
    before = {path: path.read_bytes() for path in db.parent.iterdir()}
    for name in ("torn.db", "newer.db", "foreign.db", "absent.db"):
        error = coinop("restore", name, "--db", db, status=1).stderr
        assert name in error and error.endswith("; nothing was changed; name another copy\n")
    assert {path: path.read_bytes() for path in db.parent.iterdir()} == before
    assert "not a coinop" in coinop("restore", "good.db", "--db", "foreign.db", status=1).stderr

    db.write_bytes(b"wreck")
    coinop("restore", "good.db", "--db", db)
    assert query(db, COUNT) == [(1,)]
    assert Path(f"{db}.replaced-1").read_bytes() == b"wreck"


@pytest.mark.skipif(not IS_ROOT, reason="only root can act on another user's database")
@pytest.mark.parametrize("command", [
    "scores", "audit", "export postgres", "backup again.db", "restore copy.db", "scores delete 1",
    "scores new-season", "play invaders --autopilot --ticks 1", "run --display none --frames 1"])
def test_root_leaves_nothing_that_locks_the_cabinet_out(coinop, db, command):
    coinop("backup", "copy.db", "--db", db)
    query(db, COUNT)
    for path in (db.parent, db):
        os.chown(path, NOBODY.pw_uid, NOBODY.pw_gid)
    coinop(*command.split(), "--db", db)
    assert {path.owner() for path in db.parent.iterdir()} == {"nobody"}

    if command.startswith(("restore", "play", "run")):
        for path in db.parent.iterdir():
            path.unlink()
        coinop(*command.split(), "--db", db)
        assert {path.owner() for path in db.parent.iterdir()} == {"nobody"}
