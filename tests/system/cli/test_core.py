"""The core needs no threads, files, log or libpng. tests/system/core/rules.mk builds it."""

import array
import json
import re
import subprocess
from pathlib import Path

import pytest
from conftest import BINARY, ROOT
from PIL import Image

BUILD = Path(BINARY).parent
MEMORY_AND_TEXT = re.compile(r"""
    (aligned_|c|m|re)alloc(array)? | free | mem\w+ | str\w+ | v?snprintf
    | mbrtoc32 | (new|use)locale | iconv\w*
    | __(ctype|errno|assert|popcount|stack_chk|asan|ubsan|gcov)\w* | __(mem|str|v?snprintf)\w*_chk
    | __isoc23_str\w+ | _GLOBAL_OFFSET_TABLE_""", re.VERBOSE)


def test_it_asks_the_c_library_only_for_memory_and_text():
    listing = subprocess.check_output(["nm", "-uP", BUILD / "core.o"], text=True)
    needs = [line.split()[0] for line in listing.splitlines()]
    assert "calloc" in needs
    assert [name for name in needs if not MEMORY_AND_TEXT.fullmatch(name)] == []


@pytest.mark.parametrize("game", ["invaders", "drift-arcade"])
def test_another_front_end_shows_sounds_and_records_a_game(coinop, game):
    for png in (ROOT / "assets").rglob("*.png"):
        raw = coinop.folder / "art" / png.relative_to(ROOT / "assets")
        raw.parent.mkdir(parents=True, exist_ok=True)
        raw.write_bytes(Image.open(png).convert("RGBA").tobytes("raw", "BGRA"))
    subprocess.run([BUILD / "front-end", game], cwd=coinop.folder, check=True)

    replayed = json.loads(coinop("replay", "game.rec").stdout)
    assert replayed["game"] == game and replayed["over"]
    assert max(array.array("h", (coinop.folder / "sound.raw").read_bytes())) > 3000

    pixels = (coinop.folder / "title.raw").read_bytes()
    shown = Image.frombytes("RGB", (320, 240), pixels, "raw", "BGRX").crop((40, 26, 280, 90))
    logo = Image.open(ROOT / "assets/cabinet/logo.png").convert("RGBA")
    wrong = sum(a != b[:3] for a, b in zip(shown.getdata(), logo.getdata()) if b[3] == 255)
    assert wrong < 50  # a few sparks fly over it
