"""The desktop window, played with real key presses on an X server of its own."""

import json
import os
import re
import subprocess

import pytest
from PIL import Image, ImageGrab
from running import Running


@pytest.fixture(scope="module")
def desktop():
    read_end, write_end = os.pipe()
    with subprocess.Popen(["Xvfb", "-displayfd", str(write_end), "-nolisten", "tcp", "-noreset",
                           "-screen", "0", "800x600x24"], pass_fds=[write_end]) as server:
        os.close(write_end)
        with os.fdopen(read_end) as announcement:
            # The desktop's libraries are unloaded before exit, and their leaks are not ours.
            yield {"DISPLAY": ":" + announcement.readline().strip(),
                   "LSAN_OPTIONS": "detect_leaks=0"}
        server.terminate()


def xdotool(desktop, *args):
    return subprocess.check_output(["xdotool", *args], env={**os.environ, **desktop}, text=True,
                                   timeout=60)


def focus(desktop, cabinet):
    cabinet.wait_for("window")
    xdotool(desktop, "search", "--sync", "--onlyvisible", "--name", "coinop",
            "windowfocus", "--sync")


def test_keys_pay_for_a_game_play_it_and_closing_keeps_the_score(coinop, desktop):
    with Running(coinop, "--set", "coins.free_play=no", env=desktop) as cabinet:
        focus(desktop, cabinet)
        xdotool(desktop, "key", "5")
        cabinet.wait_for("credits 1")
        xdotool(desktop, "key", "1")
        cabinet.wait_for("choosing")
        xdotool(desktop, "key", "--delay", "150", "Up", "space")
        cabinet.wait_for("playing invaders; credits 0")
        xdotool(desktop, "keydown", "space", "key", "Left")
        # A notice comes each second. The swarm flies in for seven, then crosses our fire.
        for _ in range(12):
            cabinet.wait_for("playing")
        picture = ImageGrab.grab(xdisplay=desktop["DISPLAY"])
        xdotool(desktop, "keyup", "space", "key", "Escape")
        assert cabinet.finish() == 0

    assert len(picture.getcolors(1 << 16)) > 20
    [row] = json.loads(coinop("scores", "--format", "json").stdout)
    assert row["score"] > 0
    assert " ok\n" in coinop("verify").stdout


def test_a_change_in_the_service_menu_lasts_over_a_restart(coinop, desktop):
    to_settings = ["Down"] * 6
    to_lives = ["Down"] * 7
    with Running(coinop, env=desktop) as cabinet:
        focus(desktop, cabinet)
        xdotool(desktop, "key", "F2")
        cabinet.wait_for("STATUS=service")
        for key in [*to_settings, "Right", *to_lives, "Right", "Up", "Right", "F2"]:
            xdotool(desktop, "key", "--delay", "150", key)
        cabinet.wait_for("STATUS=attract")
        assert cabinet.stop() == 0
    assert "# from the service menu\nlives = 4\n" in coinop("config").stdout


def test_a_recording_is_watched_in_a_window_of_its_own_shape(coinop, desktop, tmp_path):
    recording, picture = tmp_path / "tall.rec", tmp_path / "tall.png"
    coinop("play", "drift-arcade", "--autopilot", "--layout", "portrait", "--ticks", "3600",
           "--record", recording, "--screenshot", picture)
    with Image.open(picture) as screenshot:
        assert screenshot.size == (240, 320)
    with coinop.start("replay", recording, "--watch", "--set", "audio.device=none",
                      env=desktop) as viewer:
        geometry = xdotool(desktop, "search", "--sync", "--onlyvisible", "--name", "coinop",
                           "getwindowgeometry")
        viewer.terminate()
    width, height = map(int, re.search(r"Geometry: (\d+)x(\d+)", geometry).groups())
    assert width * 4 == height * 3


def test_a_window_with_no_desktop_is_an_error(coinop):
    assert "window" in coinop("--display", "window", status=1).stderr


def test_saving_a_game_starts_it_again_in_the_same_window_and_shows_a_mistake(coinop, desktop):
    coinop("game", "new", "mine")
    script = coinop.folder / "mine/game.lua"
    good = script.read_text()
    with Running(coinop, "--games", "mine", env=desktop) as cabinet:
        cabinet.wait_for("playing mine")
        window = xdotool(desktop, "search", "--sync", "--onlyvisible", "--name", "coinop")
        for mistake in (None, "local local", "function game.tick() nothing() end"):
            script.unlink()
            if mistake:
                script.write_text(good.replace("return game", mistake + " return game"))
            cabinet.wait_for("STATUS=fault")
            script.write_text(good.replace("coinop.outline(", "coinop.clear(0x123456) select(1, "))
            cabinet.wait_for("playing mine")
        cabinet.wait_for("playing mine")
        colours = ImageGrab.grab(xdisplay=desktop["DISPLAY"]).getcolors(1 << 16)
        assert (0x12, 0x34, 0x56) in [colour for count, colour in colours if count > 100000]
        assert xdotool(desktop, "search", "--onlyvisible", "--name", "coinop") == window
        assert cabinet.stop() == 0
    assert cabinet.log.count(f"mine/game.lua:{good.count(chr(10))}: ") == 2
