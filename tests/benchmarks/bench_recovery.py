"""Times a cabinet's recovery from a zeroed first page, with a backup and with none."""

import os
import resource
import shutil
import subprocess
import sys
import tempfile
from pathlib import Path

from ledger_tools import fill, query

SIZES = tuple(map(int, sys.argv[2:])) or (100_000, 1_000_000)
PLAYS_SINCE_BACKUP = 1000
BOOKS = "SELECT * FROM counters, cabinet_status"


def coinop(database: Path, *args: str) -> resource.struct_rusage:
    process = subprocess.Popen([sys.argv[1], *args, "--db", database, "--config", os.devnull],
                               stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL)
    _, status, usage = os.wait4(process.pid, 0)
    assert status == 0
    return usage


def recover(sound: Path, backup: Path | None) -> resource.struct_rusage:
    """The cabinet stops after one frame, but only once its recovery is over."""
    with tempfile.TemporaryDirectory(dir=sound.parent) as folder:
        database = Path(shutil.copy(sound, folder))
        if backup:
            os.link(backup, f"{database}.backup-1")
        with database.open("r+b") as file:
            file.write(bytes(4096))
        usage = coinop(database, "run", "--display", "none", "--frames", "1")
        assert query(database, BOOKS) == query(sound, BOOKS)
        return usage


def main() -> None:
    print("    Plays      MB  Backup  CPU seconds  Per MB, ms  Peak memory, MB")
    for size in SIZES:
        with tempfile.TemporaryDirectory() as folder:
            sound, backup = Path(folder, "scores.db"), Path(folder, "backup.db")
            coinop(sound, "play", "invaders", "--autopilot", "--ticks", "1")
            fill(sound, size - PLAYS_SINCE_BACKUP - 1)
            shutil.copy(sound, backup)
            fill(sound, PLAYS_SINCE_BACKUP)
            megabytes = sound.stat().st_size / 1e6
            for copy in (backup, None):
                usage = recover(sound, copy)
                seconds = usage.ru_utime + usage.ru_stime
                print(f"{size:9,} {megabytes:7.0f} {'yes' if copy else 'no':>7} {seconds:12.1f} "
                      f"{1000 * seconds / megabytes:11.0f} {usage.ru_maxrss / 1024:16.0f}",
                      flush=True)


if __name__ == "__main__":
    main()
