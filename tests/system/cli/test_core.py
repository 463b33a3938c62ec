"""The core needs no threads, files, log or libpng. tests/system/core/rules.mk builds it."""

import re
import subprocess
from pathlib import Path

from conftest import BINARY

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
