"""The command line itself: help, options in any place, and mistakes."""

import re

import pytest
from conftest import GAMES, ROOT

COMMANDS = ["run", "play", "replay", "verify", "scores", "scores delete", "scores new-season",
            "audit", "collect", "credit clear",
            "backup", "restore", "export postgres", "mask info", "mask overlap",
            "config", "config set", "config reset", "tournament start", "tournament stop",
            "tournament show",
            "helper", "service", "serve", "setup", "doctor", "controls",
            "theme export", "theme check"]


@pytest.mark.parametrize("command", COMMANDS)
def test_each_command_has_help_a_manual_entry_and_completion(coinop, command):
    text = coinop(*command.split(), "--help").stdout
    assert text.startswith(f"Usage: coinop {command}")
    assert text == coinop("--help", *command.split()).stdout
    assert f"\n  {command} " in coinop("--help").stdout

    manual = (ROOT / "docs/coinop.1").read_text().replace("\\-", "-")
    for word in [command, *re.findall(r"^  (--[a-z]+)", text, re.M)]:
        assert word in manual


@pytest.mark.parametrize("line, offers", [
    ("sc", ["scores"]),
    ("scores ", ["delete", "new-season"]),
    ("--db x play ", [*GAMES, "delve"]),
    ("play drift --se", ["--seed", "--set"]),
    ("play drift --skill ", ["novice", "regular", "expert"]),
    ("audit --format ", ["table", "csv", "json"]),
    ("run --set game.d", ["game.difficulty="]),
])
def test_bash_completion(coinop, line, offers):
    assert coinop.complete(line) == offers


@pytest.mark.parametrize("args, hint", [
    ("scroes", 'did you mean "scores"'),
    ("mask", "mask info"),
    ("export mysql", "export postgres"),
    ("play", "needs GAME"),
    ("play invader --autopilot", "did you mean invaders"),
    ("play drift", "--autopilot or --inputs"),
    ("play drift --autopilot --inputs x", "--autopilot or --inputs"),
    ("play drift --autopilot --sed 4", "did you mean --seed"),
    ("play drift --autopilot --seed", "needs N"),
    ("play drift --seed --autopilot", "needs N"),
    ("play drift --autopilot --seed -1", "whole number"),
    ("play drift --autopilot --ticks 1e3", "whole number"),
    ("play drift --autopilot=yes", "takes no value"),
    ("play drift --autopilot --initials ABCD", "at most 3"),
    ("play drift extra --autopilot", 'does not take "extra"'),
    ("play drift --auto", "did you mean --autopilot"),
    ("scores -x", "scores has no option --x"),
    ("scores --seed 1", "scores has no option --seed"),
    ("replay", "FILE or --id"),
    ("--display drm", "kms"),
    ("config --set game.lives", "section.key=value"),
    ("config --set game.lifes=2", "game.lives"),
    ("config --set game.lives=0", "the nearest is 1"),
])
def test_bad_usage_is_one_line_and_status_2(coinop, args, hint):
    result = coinop(*args.split(), status=2)
    assert result.stdout == ""
    assert hint in result.stderr and result.stderr.count("\n") == 1


def test_options_stand_before_or_after_the_command(coinop):
    before = coinop("--set", "game.lives=5", "--ticks=9", "--autopilot", "play", "drift").stdout
    after = coinop("play", "drift", "--autopilot", "--ticks", 9, "--set=game.lives=5").stdout
    assert before == after and '"lives": 5' in after


@pytest.mark.parametrize("args", [
    "play drift -autopilot -ticks 9", "play drift ---autopilot ---ticks=9",
    "--ticks 1 --autopilot --ticks 9 -- play drift"])
def test_options_may_be_spelled_loosely(coinop, args):
    assert '"ticks": 9' in coinop(*args.split()).stdout


def test_a_word_that_starts_like_a_negative_number_is_no_option(coinop):
    assert "-1.png: cannot" in coinop("mask", "info", "-1.png", status=1).stderr


def test_the_version_names_the_instruction_set_and_a_missing_one_is_an_error(coinop):
    assert re.fullmatch(r"coinop [\d.]+ \(scalar\)\n",
                        coinop("--version", env={"COINOP_SIMD": "scalar"}).stdout)
    foreign = "avx2" if "neon" in coinop("--version").stdout else "neon"
    assert "lacks" in coinop("--version", env={"COINOP_SIMD": foreign}, status=1).stderr
    assert "no such" in coinop("--version", env={"COINOP_SIMD": "mmx"}, status=1).stderr


def test_output_that_cannot_be_written_is_a_failure(coinop):
    with open("/dev/full", "w") as full:
        assert coinop.start("config", stdout=full, stderr=full).wait() == 1
