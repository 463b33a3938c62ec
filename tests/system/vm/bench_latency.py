"""latency-vkms: press to flip in the real service, on a vertical blank and the counted clock."""

import os
from collections import Counter
from pathlib import Path

import pytest

from cabinet import DATABASE
from devices import JOYSTICK
from latency import measure, probe_files
from ledger_tools import MONEY, NUMBERS, PLAYS
from qemu import Hardware
from sound import RATE_HZ, Recording

BUILD = Path(os.environ["COINOP_VM_BUILD"])
STATE = Path(DATABASE).parent
GAME_SECONDS = 40  # within the warm-up, so that random presses cannot end it
SEEDS = (1, 2, 3)
LOADED_SECONDS = 30
SETTINGS = {"cabinet.games": "invaders-daily", "coins.free_play": "no", "display.mode": "1920x1080"}
FILL = f"""\
.parameter set :plays 10000
.parameter set :days 364
{NUMBERS}{PLAYS};
{NUMBERS}{MONEY};
"""
# Another joystick is plugged in, has five coins put through it, and is pulled out.
VISITOR = "\n".join([*JOYSTICK.description(), "create", "pulse 0 BTN_NORTH 0 0 1 500000 0",
                     "pulse 0 BTN_SELECT 1 0 5 40000 460000", "destroy 0", ""])


def repeated(name: str, command: str, pause_s: float) -> str:
    """Leaves a line in /run/done each time that the command succeeds."""
    return f"while :; do {command} >/dev/null && echo {name} >>/run/done; sleep {pause_s}; done"


COINS = repeated("joysticks", "fake-devices </root/visitor", 0.5)
BACKUPS = repeated("backups", "rm -f /root/copy.db && coinop backup /root/copy.db", 3)
READERS = repeated("leaderboards", "busybox wget -qO- http://127.0.0.1:8080/api/scores", 1)
LOCK = ("(echo \"BEGIN IMMEDIATE; SELECT 'locks';\"; sleep 3600) | "
        f"sqlite3 -bail -cmd '.timeout 5000' {DATABASE} >>/run/done")


@pytest.fixture(scope="module")
def cabinet(boot_shared):
    """With a year's records, 10,000 plays, and a ghost for one day's challenge."""
    cabinet = boot_shared(
        name="latency", hardware=Hardware(vkms=True, counted_clock=True, sound=True),
        enabled=False, settings=SETTINGS,
        files={**probe_files(), "/root/fill.sql": FILL, "/root/visitor": VISITOR})
    cabinet.run(f"date -s '2027-01-06 12:00' && mkdir -p {STATE} && coinop play invaders --daily "
                f"--autopilot --skill novice --initials BOO --db {DATABASE} "
                f"&& sqlite3 -bail {DATABASE} </root/fill.sql && chown -R coinop: {STATE}")
    return cabinet


@pytest.fixture(scope="module")
def stick(cabinet):
    return cabinet.plug(JOYSTICK)


def coins_stored(cabinet):
    return int(cabinet.run(f"sqlite3 {DATABASE} 'SELECT sum(coins) FROM daily_audit'"))


def measure_loaded(cabinet, stick, name, loads):
    """Prints the result, and fails unless every load did its work."""
    cabinet.run(": >/run/done")
    before = coins_stored(cabinet)
    result = measure(cabinet, stick, name, LOADED_SECONDS, loads=loads)
    done = Counter(cabinet.run("cat /run/done").split())
    coins = coins_stored(cabinet) - before
    print(f"\n{name}: {result}; {coins} coins saved;",
          ", ".join(f"{count} {what}" for what, count in done.items()))
    assert len(done) == len(loads) and coins > LOADED_SECONDS


def measure_games(cabinet, stick, name, at_flip):
    sound = Recording(cabinet.wav)
    first, *rest = (measure(cabinet, stick, f"{name}-{seed}", GAME_SECONDS, at_flip, seed=seed)
                    for seed in SEEDS)
    result = sum(rest, first)
    print(f"\n{name}: {result}")
    assert len(sound.samples()) > 0.9 * len(SEEDS) * GAME_SECONDS * RATE_HZ, "the music stopped"
    return result


def test_against_reading_at_the_flip(cabinet, stick):
    ours = measure_games(cabinet, stick, "ours", at_flip=False)
    peer = measure_games(cabinet, stick, "peer", at_flip=True)
    (BUILD / "latency-vkms.tsv").write_text(
        f"latency-vkms\t{ours.mean_ms:.3f}\t{peer.mean_ms:.3f}\tms\tinput read at the flip\t"
        f"{peer.mean_ms / ours.mean_ms:.2f}\n")


def test_on_a_busy_machine(cabinet, stick):
    cabinet.run("systemctl start coinop-serve")
    measure_loaded(cabinet, stick, "busy", [COINS, BACKUPS, READERS])
    cabinet.run("systemctl stop coinop-serve")


def test_with_and_without_an_operators_lock(cabinet, stick):
    measure_loaded(cabinet, stick, "unlocked", [COINS])
    measure_loaded(cabinet, stick, "locked", [COINS, LOCK])
