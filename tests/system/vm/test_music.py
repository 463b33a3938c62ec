"""Music, through the guest's real ALSA and sound card."""

import numpy as np

from qemu import Hardware
from sound import HEADER_BYTES, Recording

DRIFT_MELODY = (740, 988, 880, 587, 740, 880, 1175, 1109)  # from its third bar


def watch_drift(cabinet, music):
    recording = Recording(cabinet.wav)
    cabinet.run(f"coinop replay /tmp/drift.rec --watch --set audio.music={music}")
    return recording


def test_a_game_has_its_tune_in_stereo_unless_music_is_off(boot_shared):
    cabinet = boot_shared(hardware=Hardware(sound=True))
    cabinet.wait_for_screen("attract")
    cabinet.run("systemctl stop coinop")
    cabinet.run("coinop play drift --autopilot --ticks 900 --record /tmp/drift.rec")

    with_music = watch_drift(cabinet, 100)
    assert with_music.holds_tune(DRIFT_MELODY, 9)
    heard = len(with_music.samples())
    both = np.fromfile(cabinet.wav, "<i2")[HEADER_BYTES // 2:].astype(int)
    assert np.count_nonzero(both[:-1:2] - both[1::2]) > heard * 0.9
    assert abs(both).max() <= 30000

    without = watch_drift(cabinet, 0)
    assert not without.holds_tune(DRIFT_MELODY, 9)
    assert 0 < len(without.samples()) < heard * 0.6
