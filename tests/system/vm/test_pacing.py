"""The pacer on the kernel's own vertical blank and scheduler: vkms, on the counted clock."""

import re

import numpy as np
import pytest

from devices import JOYSTICK
from latency import (frames_within, missed_flips, probe_files, scatter_presses,
                     stop_and_read_frames, waits_ms)
from qemu import Hardware

PID = "$(systemctl show -P MainPID coinop)"
NOW = "busybox awk '/^now at/ { print $3; exit }' /proc/timer_list"


@pytest.fixture(scope="module")
def cabinet(boot_shared):
    return boot_shared(hardware=Hardware(vkms=True, counted_clock=True),
                       files=probe_files(), enabled=False)


@pytest.fixture(scope="module")
def stick(cabinet):
    return cabinet.plug(JOYSTICK)


def start(cabinet, mode="640x480@60"):
    """Returns once the pacer knows what a frame costs."""
    cabinet.restart_with({"display.mode": mode})
    cabinet.wait_for_status("; kms card0 Virtual-1 {} {} Hz;".format(*mode.split("@")))
    cabinet.run("sleep 4")


def frames_during(cabinet, name, command):
    times = cabinet.run(f"pid={PID}; {NOW}; {command}; {NOW}; sleep 0.1")
    return frames_within(stop_and_read_frames(cabinet, name), range(*map(int, times.split())))


def ticks_a_second(frames):
    return frames.ticks[1:].sum() * 1e9 / (frames.flip_ns[-1] - frames.flip_ns[0])


def test_at_59_94_hz_every_flip_shows_one_tick(cabinet):
    """Left to add up, the difference from 60 Hz would be half a tick in 8 seconds."""
    start(cabinet)
    frames = frames_during(cabinet, "59.94", "sleep 10")
    assert missed_flips(frames, 59.94) == 0
    assert set(frames.ticks) == {1}


def test_at_56_hz_the_game_keeps_its_speed(cabinet):
    start(cabinet, "800x600@56")
    frames = frames_during(cabinet, "56", "sleep 5")
    assert missed_flips(frames, 56.25) == 0
    assert ticks_a_second(frames) == pytest.approx(60, rel=0.005)


def test_after_a_stall_the_game_skips_the_time_and_reads_late_again(cabinet):
    start(cabinet)
    frames = frames_during(cabinet, "stall",
                           "sleep 0.5; kill -STOP $pid; sleep 1; kill -CONT $pid; sleep 1")
    assert 59 <= missed_flips(frames, 59.94) <= 61
    assert sorted(frames.ticks)[-2:] == [1, 12]
    leads_ns = frames.flip_ns - frames.start_ns
    assert np.median(leads_ns[-30:]) < np.median(leads_ns[:20]) + 500_000


def test_only_the_frame_thread_is_real_time_and_a_busy_program_costs_it_no_flip(cabinet):
    start(cabinet)
    classes = cabinet.run(f"ps -L -o cls= -p {PID}").split()
    assert classes[0] == "FF" and set(classes[1:]) == {"TS"}
    frames = frames_during(cabinet, "busy", "timeout 1 nice -n -20 sha512sum /dev/zero")
    assert len(frames) >= 59 and missed_flips(frames, 59.94) == 0


def test_the_status_gives_the_time_from_press_to_flip(cabinet, stick):
    start(cabinet)
    cabinet.wait_until_opened(stick.node)
    presses, span_ns = scatter_presses(cabinet, stick, 3)
    cabinet.run("sleep 1.1")
    shown_ms = float(re.search(r"press to flip ([\d.]+) ms", cabinet.status())[1])
    frames = stop_and_read_frames(cabinet, "presses")
    assert shown_ms == pytest.approx(waits_ms(frames, presses, span_ns).mean(), abs=0.051)
