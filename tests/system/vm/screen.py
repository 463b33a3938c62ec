"""Reads the screen as a player would: turns a screenshot back into the canvas, and finds text
and sprites on it by matching the PNGs in assets/."""

import re
from collections import defaultdict
from dataclasses import dataclass
from functools import cache, cached_property
from pathlib import Path

import numpy as np
from PIL import Image

ASSETS = Path(__file__).resolve().parents[3] / "assets"
WIDTH, HEIGHT = 320, 240
FONTS = {"cabinet/font-small.png": 6, "cabinet/font-bold.png": 8}
CHARACTERS = "".join(map(chr, range(32, 96)))
TEXT_SCALES = (1, 2, 3, 4)
BORDER = 32  # of no colour, so that a match may hang over the edge


@dataclass(frozen=True)
class Line:
    text: str
    x: int
    y: int
    scale: int


def pack(picture: Image.Image) -> np.ndarray:
    """An 0xRRGGBB number for each pixel."""
    return np.asarray(picture.convert("RGB"), dtype=np.int32) @ np.array([1 << 16, 1 << 8, 1])


@cache
def frames_of(asset: str, width: int | None) -> list[np.ndarray]:
    """The frames of a strip, with -1 wherever it is not opaque."""
    with Image.open(ASSETS / asset) as file:
        strip = file.convert("RGBA")
    pixels = np.where(np.asarray(strip)[:, :, 3] == 255, pack(strip), -1)
    return np.hsplit(pixels, strip.width // (width or strip.width))


class Canvas:
    def __init__(self, screenshot: Image.Image, rotate: int = 0,
                 area: tuple[int, int, int, int] | None = None, portrait: bool = False) -> None:
        """`rotate` is display.rotate. `area` is the picture's left, top, right and bottom once
        upright; by default, the largest whole multiple that fits, centred."""
        width, height = (HEIGHT, WIDTH) if portrait else (WIDTH, HEIGHT)
        upright = screenshot.rotate(rotate, expand=True)
        if not area:
            scale = max(1, min(upright.width // width, upright.height // height))
            x, y = (upright.width - width * scale) // 2, (upright.height - height * scale) // 2
            area = (x, y, x + width * scale, y + height * scale)
        self.picture = upright.crop(area).resize((width, height), Image.NEAREST)
        self.pixels = pack(self.picture)
        self.flat = np.pad(self.pixels, BORDER, constant_values=-1).ravel()
        self.pitch = width + 2 * BORDER

    def __str__(self) -> str:
        return " | ".join(line.text for line in self.lines) or "no text"

    def point_of(self, index: int) -> tuple[int, int]:
        return int(index % self.pitch - BORDER), int(index // self.pitch - BORDER)

    @cached_property
    def corners(self) -> np.ndarray:
        """Where a colour starts both across and down, as at the first pixel of any glyph."""
        flat = self.flat
        return np.flatnonzero(
            (flat >= 0) & (flat != np.roll(flat, 1)) & (flat != np.roll(flat, self.pitch)))

    def match_glyph(self, ink: np.ndarray, scale: int) -> np.ndarray:
        """Text has any colour and background, and each half of a glyph may have its own colour.
        So a match is one colour under all of a half's ink, and not under its blanks."""
        def offset(y: int, x: int) -> int:
            return (y * self.pitch + x) * scale

        places = self.corners - offset(*np.argwhere(ink)[0])
        middle = len(ink) // 2
        for top, half in ((0, ink[:middle]), (middle, ink[middle:])):
            inked = np.argwhere(half) + (top, 0)
            sample = offset(*(inked if len(inked) else np.argwhere(ink))[0])
            for y, x in [*inked, *(np.argwhere(~half) + (top, 0))]:
                same = self.flat[places + offset(y, x)] == self.flat[places + sample]
                places = places[same == ink[y, x]]
                if not len(places):
                    return places
        return places

    def read_font(self, font: str, width: int, scale: int) -> list[Line]:
        step = width * scale
        rows: dict[tuple[int, int], dict[int, str]] = defaultdict(dict)
        for character, frame in zip(CHARACTERS[1:], frames_of(font, width)[1:]):
            for x, y in map(self.point_of, self.match_glyph(frame >= 0, scale)):
                rows[y, x % step][x] = character
        lines = []
        for (y, _), row in rows.items():
            text = "".join(row.get(x, " ") for x in range(min(row), max(row) + 1, step))
            lines += [Line(" ".join(run[0].split()), min(row) + run.start() * step, y, scale)
                      for run in re.finditer(r"\S+( {1,2}\S+)*", text)
                      if any(map(str.isalnum, run[0]))]
        return lines

    @cached_property
    def lines(self) -> list[Line]:
        """All the text, from the top down. A gap of three spaces or more ends a line."""
        lines = [line for font, width in FONTS.items() for scale in TEXT_SCALES
                 for line in self.read_font(font, width, scale)]
        return sorted(lines, key=lambda line: (line.y, line.x))

    def find_text(self, text: str) -> Line | None:
        """The first line that holds these whole words."""
        words = re.compile(rf"(?<!\w){re.escape(text.upper())}(?!\w)")
        return next((line for line in self.lines if words.search(line.text)), None)

    def row_of(self, text: str) -> str:
        """All that is written level with these words, in any font: a row of a table."""
        found = self.find_text(text)
        level = [line for line in self.lines if found and abs(line.y - found.y) <= 1]
        return " ".join(line.text for line in sorted(level, key=lambda line: line.x))

    def find_sprite(self, asset: str, width: int | None = None) -> list[tuple[int, int]]:
        """The top left of each place that shows a whole frame of the strip, in its own colours.
        `width` is a frame's, if there are several."""
        found = set()
        for frame in frames_of(asset, width):
            solid = np.argwhere(frame >= 0)
            if not len(solid):
                continue
            y, x = solid[0]
            places = np.flatnonzero(self.flat == frame[y, x]) - (y * self.pitch + x)
            for y, x in solid:
                seen = self.flat.take(places + y * self.pitch + x, mode="clip")
                places = places[seen == frame[y, x]]
            found.update(map(self.point_of, places))
        return sorted(found)
