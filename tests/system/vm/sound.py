"""Listens to what the guest's sound card has played, and picks out tunes."""

from pathlib import Path
from typing import Sequence

import numpy as np

RATE_HZ = 48000
HEADER_BYTES = 44  # its sizes are wrong until QEMU exits, so it is skipped
WINDOW, HOP = 1024, 240
LOWEST_HZ = 350  # below this is the accompaniment
AUDIBLE = 300
HELD_HOPS = 3


class Recording:
    """All that is played from the moment of its creation."""

    def __init__(self, wav: Path) -> None:
        self.wav = wav
        self.start = len(self.whole())

    def whole(self) -> np.ndarray:
        return np.fromfile(self.wav, "<i2")[HEADER_BYTES // 2::2]

    def samples(self) -> np.ndarray:
        """Without the gaps that a stalled guest leaves in the middle of a note."""
        samples = self.whole()[self.start:]
        return samples[samples != 0].astype(float)

    def pitches_hz(self) -> list[float]:
        """The strongest pitch at each moment when something is heard."""
        samples = self.samples()
        scale = np.fft.rfftfreq(4 * WINDOW, 1 / RATE_HZ)
        windows = (samples[at:at + WINDOW] for at in range(0, len(samples) - WINDOW, HOP))
        spectra = (abs(np.fft.rfft(window * np.hanning(WINDOW), 4 * WINDOW))
                   for window in windows if window.std() > AUDIBLE)
        return [scale[np.argmax(spectrum * (scale > LOWEST_HZ))] for spectrum in spectra]

    def holds_tune(self, notes_hz: Sequence[int], within_s: float) -> bool:
        """Whether these notes are held in this order. Other sounds may come between them."""
        def note_of(pitch: float) -> int | None:
            return next((note for note in notes_hz if abs(pitch / note - 1) < 0.025), None)

        notes = list(map(note_of, self.pitches_hz()))
        held = [note if notes[at:at + HELD_HOPS] == [note] * HELD_HOPS else None
                for at, note in enumerate(notes)]
        span = round(within_s * RATE_HZ / HOP)
        stretches = (iter(held[at:at + span]) for at, note in enumerate(held) if note)
        return any(all(note in rest for note in notes_hz) for rest in stretches)
