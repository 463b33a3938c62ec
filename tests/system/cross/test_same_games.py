"""One seed gives one game on every CPU and under every instruction set."""

import json
import os
import platform
import subprocess
from pathlib import Path

import pytest

from cross_builds import BUILD, EMULATE

TOOLCHAIN = [Path("debian/toolchain/with-toolchain").resolve(), os.environ["COINOP_SUITE"]]
NATIVE = [BUILD / "coinop"]
PLAY_HELP = subprocess.check_output([*NATIVE, "play", "--help"], text=True)
GAMES = PLAY_HELP.split("\nGames:")[1].splitlines()[0].split()


def builds():
    """(CPU, instruction set, command) for every combination."""
    if platform.machine() == "x86_64":
        yield "amd64", "sse2", NATIVE
        # Emulated, since this machine need not have it.
        yield "amd64", "avx2", ["qemu-x86_64", "-cpu", "max", *NATIVE]
    for arch in ("arm64", "armhf"):
        for simd in ("scalar", "neon"):
            yield arch, simd, [*TOOLCHAIN, arch, *EMULATE, BUILD / arch / "coinop"]


@pytest.fixture
def run(tmp_path):
    def output(command, simd, *arguments):
        env = {**os.environ, "COINOP_SIMD": simd, "CONFIGURATION_DIRECTORY": str(tmp_path),
               "STATE_DIRECTORY": str(tmp_path)}
        return subprocess.check_output([*command, *arguments], env=env, timeout=300, text=True)
    return output


@pytest.fixture
def play(run):
    def result(command, simd, *arguments):
        found = json.loads(run(command, simd, "play", "--autopilot", *arguments))
        assert found.pop("simd") == simd
        return found
    return result


def choice_of(game, seed):
    """A challenge is chosen by its day, and any other game by its seed."""
    if game.endswith("-daily"):
        return [game, "--daily", f"2027-01-{seed % 28 + 1:02}"]
    return [game, "--seed", str(seed)]


@pytest.mark.parametrize("seed, options", [(4000000007, ""), (1, "--skill novice")])
@pytest.mark.parametrize("game", GAMES)
def test_the_autopilot_ends_in_the_same_state(play, game, seed, options):
    if game == "delve" and options:  # it has no simulated players
        options = "--layout portrait"
    arguments = choice_of(game, seed) + options.split()
    # A mode's name has a hyphen, and every mode has both layouts.
    if "-" in game and "--skill" in options:
        arguments += ["--layout", "portrait"]
    expected = play(NATIVE, "scalar", *arguments)
    assert expected["over"] and expected["score"] > 0 and expected["state_hash"]
    for arch, simd, command in builds():
        assert play(command, simd, *arguments) == expected, f"{arch} with {simd}"


def test_a_score_of_every_mode_is_proved_on_every_cpu(run, play, tmp_path):
    database = ["--db", tmp_path / "scores.db"]
    for game in GAMES:
        play(NATIVE, "scalar", *choice_of(game, 3), "--initials", "ABC", *database)
    expected = run(NATIVE, "scalar", "verify", "--strict", *database)
    assert {game for game in GAMES if game in expected.split()} == set(GAMES)
    for arch, simd, command in builds():
        assert run(command, simd, "verify", "--strict", *database) == expected, f"{arch}, {simd}"
