"""Runs the built binary as a user would, in a folder of its own."""

import os
import re
import subprocess
from pathlib import Path

import pytest

from chromium import Chromium
from postgres_server import running_postgres

ROOT = Path(__file__).resolve().parents[3]
BINARY = os.environ.get("COINOP", str(ROOT / "build/coinop"))
GAMES = re.findall(r"\bX\((\w+)\)", (ROOT / "src/games/table.c").read_text())
GAMES = [name.replace("_", "-") for name in GAMES]


class Coinop:
    """Keeps each test away from the desktop and from this machine's own settings and scores."""

    def __init__(self, folder):
        self.folder = folder
        unwanted = ("DISPLAY", "WAYLAND_DISPLAY", "NOTIFY_SOCKET", "COINOP_SIMD")
        self.env = {key: value for key, value in os.environ.items() if key not in unwanted}
        self.env.update(
            HOME=str(folder),
            STATE_DIRECTORY=str(folder / "state"),
            CONFIGURATION_DIRECTORY=str(folder / "etc"),
        )

    def __call__(self, *args, status=0, stdin=None, env=None, timeout=120):
        result = subprocess.run(
            [BINARY, *map(str, args)], cwd=self.folder, env={**self.env, **(env or {})},
            input=stdin, capture_output=True, text=True, timeout=timeout)
        assert result.returncode == status, result.stderr
        return result

    def start(self, *args, env=None, **popen):
        return subprocess.Popen(
            [BINARY, *map(str, args)], cwd=self.folder, env={**self.env, **(env or {})},
            text=True, **popen)

    def complete(self, line):
        """What bash offers after `coinop LINE`."""
        script = """
            source "$0"; COMP_WORDS=("$@"); COMP_CWORD=$(($# - 1))
            _coinop; printf '%s\\n' "${COMPREPLY[@]}"
        """
        words = ["bash", "-c", script, ROOT / "systemd/coinop.bash", BINARY, *line.split(" ")]
        return subprocess.check_output(words, env=self.env, text=True).split()


@pytest.fixture
def coinop(tmp_path):
    return Coinop(tmp_path)


@pytest.fixture
def clock(tmp_path):
    """For LD_PRELOAD: see shifted_clock.c."""
    library = tmp_path / "shifted_clock.so"
    subprocess.run([os.environ.get("CC", "cc"), "-shared", "-fPIC", "-D_TIME_BITS=64",
                    "-D_FILE_OFFSET_BITS=64", "-o", library,
                    ROOT / "tests/system/cli/shifted_clock.c"], check=True)
    return library


@pytest.fixture(scope="module")
def postgres_server():
    with running_postgres() as server:
        yield server


@pytest.fixture
def postgres(postgres_server):
    return postgres_server.emptied()


@pytest.fixture(scope="session")
def chromium():
    with Chromium() as driver:
        yield driver


@pytest.fixture
def browser(chromium):
    """For the tests in browser/."""
    chromium.reset()
    return chromium
