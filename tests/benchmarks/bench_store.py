"""Times whole commands, from start to exit, on a year's database of each size."""

import os
import resource
import statistics
import subprocess
import sys
import tempfile
import time
from pathlib import Path

from ledger_tools import fill

SIZES = (10_000, 100_000)
RUNS = 7
COMMANDS = (
    "run --display none --frames 1",
    "scores",
    "audit --days 365",
    "play invaders --autopilot --ticks 1",
    "export postgres",
    "backup copy.db",
)


def cpu_seconds() -> float:
    usage = resource.getrusage(resource.RUSAGE_CHILDREN)
    return usage.ru_utime + usage.ru_stime


def measure(binary: str, command: str, database: Path) -> str:
    wall, cpu = [], []
    for _ in range(RUNS):
        start, cpu_start = time.perf_counter(), cpu_seconds()
        subprocess.run(
            [binary, *command.split(), "--db", database, "--config", os.devnull],
            cwd=database.parent, stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL, check=True)
        wall.append(time.perf_counter() - start)
        cpu.append(cpu_seconds() - cpu_start)
    return f"{1000 * statistics.median(wall):.0f} ({1000 * statistics.median(cpu):.0f})"


def main() -> None:
    with tempfile.TemporaryDirectory() as folder:
        databases = [Path(folder, f"{size}.db") for size in SIZES]
        for size, database in zip(SIZES, databases):
            subprocess.run(
                [sys.argv[1], "play", "invaders", "--autopilot", "--ticks", "1", "--db", database],
                stdout=subprocess.DEVNULL, check=True)
            fill(database, size - 1)

        heading = f"Median of {RUNS}, in ms (of which CPU)"
        print(f"{heading:40}", *(f"{size:>10,} plays" for size in SIZES))
        for command in COMMANDS:
            times = (measure(sys.argv[1], command, database) for database in databases)
            print(f"{command:40}", *(f"{text:>16}" for text in times), flush=True)
        print(f"{'Size, in MB':40}", *(f"{db.stat().st_size / 1e6:16.1f}" for db in databases))


if __name__ == "__main__":
    main()
