"""Every frame of the real service, as latency_probe.c logs it, and press to flip from those."""

import os
from dataclasses import dataclass
from pathlib import Path
from typing import Sequence

import numpy as np

from cabinet import Cabinet
from devices import Device
from payload import Files

PROBE = "/usr/local/bin/coinop-probed"
LOG = "/var/lib/coinop/frames.txt"
DROP_IN = f"""\
[Service]
ExecStart=
ExecStart={PROBE} run
Environment=PROBE_LOG={LOG}
EnvironmentFile=-/run/probe.env
"""


def probe_files() -> Files:
    return {PROBE: Path(os.environ["COINOP_VM_BUILD"], "arm64/coinop-probed"),
            "/etc/systemd/system/coinop.service.d/probe.conf": DROP_IN}


def stop_and_read_frames(cabinet: Cabinet, name: str) -> np.recarray:
    log = cabinet.run(f"systemctl stop coinop && cat {LOG} && rm {LOG}")
    (cabinet.results / f"frames-{name}.txt").write_text(log)
    return np.rec.fromarrays(np.loadtxt(log.splitlines(), dtype=np.int64, unpack=True),
                             names="press_ns, start_ns, submit_ns, flip_ns, ticks, ghost")


def frames_within(frames: np.recarray, span_ns: range) -> np.recarray:
    assert frames.flip_ns[-1] >= span_ns.stop, "the log ends early"
    return frames[(span_ns.start <= frames.flip_ns) & (frames.flip_ns < span_ns.stop)]


def missed_flips(frames: np.recarray, hz: float = 60) -> int:
    """By the kernel's stamps, and not by the cabinet's own count."""
    periods = np.diff(frames.flip_ns) * hz / 1e9
    assert abs(periods - periods.round()).max() < 0.02, "a flip was not on a vertical blank"
    return int(periods.round().sum()) - len(periods)


def waits_ms(frames: np.recarray, presses: int, span_ns: range) -> np.ndarray:
    answers = frames[(span_ns.start <= frames.press_ns) & (frames.press_ns < span_ns.stop)]
    assert len(answers) == presses, f"{len(answers)} of {presses} presses were answered"
    return (answers.flip_ns - answers.press_ns) / 1e6


def scatter_presses(cabinet: Cabinet, stick: Device, seconds: int,
                    seed: int = 1) -> tuple[int, range]:
    """A press is an interrupt, so these come even in the middle of a frame."""
    cabinet.run("chrt --fifo --pid 99 $(systemctl show -P MainPID fake-devices)")
    return stick.scatter(("left", "fire", "right", "fire"), seconds, seed)


@dataclass(frozen=True)
class Result:
    waits_ms: np.ndarray
    missed: int
    shown: int
    resident_bytes: int

    @property
    def mean_ms(self) -> float:
        return float(self.waits_ms.mean())

    def __add__(self, other: "Result") -> "Result":
        return Result(np.append(self.waits_ms, other.waits_ms), self.missed + other.missed,
                      self.shown + other.shown, max(self.resident_bytes, other.resident_bytes))

    def __str__(self) -> str:
        return (f"press to flip {self.mean_ms:.2f} ms (longest {self.waits_ms.max():.1f}, of "
                f"{len(self.waits_ms)}); {self.missed} of {self.shown + self.missed} flips missed"
                f"; {self.resident_bytes / 1e6:.1f} MB resident")


def start_game(cabinet: Cabinet, stick: Device, at_flip: bool) -> None:
    cabinet.write("/run/probe.env", "PROBE_AT_FLIP=1\n" if at_flip else "")
    cabinet.run("systemctl start coinop")
    cabinet.wait_for_status(" 1920x1080 60 Hz;")
    cabinet.wait_until_opened(stick.node)
    cabinet.wait_until_opened("/dev/snd/pcmC0D0p")
    stick.tap("coin", off_ms=500)
    stick.tap("start", off_ms=3500)  # the day's twist is told first
    cabinet.wait_for_status("playing ")


def measure(cabinet: Cabinet, stick: Device, name: str, seconds: int, at_flip: bool = False,
            loads: Sequence[str] = (), seed: int = 1) -> Result:
    """Plays a game in a new process. Each load is a shell command that runs meanwhile."""
    start_game(cabinet, stick, at_flip)
    cabinet.write("/run/loads", "".join(f"({load}) &\n" for load in loads) + "wait\n")
    cabinet.run("systemd-run --unit=loads --collect --remain-after-exit sh /run/loads")
    presses, span_ns = scatter_presses(cabinet, stick, seconds, seed)
    status, resident_bytes = cabinet.status(), cabinet.peak_resident_bytes()
    cabinet.run("systemctl stop loads")
    frames = stop_and_read_frames(cabinet, name)
    assert status.startswith("playing "), f"the game ended early: {status}"

    shown = frames_within(frames, span_ns)
    assert shown.ghost[shown.ticks > 0].all(), "a frame had no ghost"
    return Result(waits_ms(frames, presses, span_ns), missed_flips(shown), len(shown),
                  resident_bytes)
