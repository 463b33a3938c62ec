"""Games in Lua under the service, on the kernel's own vertical blank."""

import pytest

from devices import JOYSTICK
from latency import frames_within, missed_flips, probe_files, stop_and_read_frames
from qemu import Hardware
from screen import ASSETS
from test_pacing import NOW

GAMES = "/etc/coinop/games"
# Delve from its last zone, flown by its autopilot, which the frame then pays for too.
STORM = (ASSETS / "delve/game.lua").read_text().replace("enter(zones[1])", "enter(zones[5])") \
    .replace("function game.tick(input)", "function game.tick() local input = game.autopilot()")
RUNAWAY = """return {title = "RUNAWAY", start = function() end, draw = function() end,
  tick = function() while true do end end}
"""


@pytest.fixture(scope="module")
def cabinet(boot_shared):
    files = {f"{GAMES}/storm/{path.name}": path for path in (ASSETS / "delve").iterdir()}
    files |= {f"{GAMES}/storm/game.lua": STORM, f"{GAMES}/runaway/game.lua": RUNAWAY}
    return boot_shared(hardware=Hardware(vkms=True, counted_clock=True),
                       files={**probe_files(), **files}, enabled=False)


@pytest.fixture(scope="module")
def stick(cabinet):
    return cabinet.plug(JOYSTICK)


def start(cabinet, stick, game, **settings):
    cabinet.restart_with({"display.mode": "640x480@60", "cabinet.games_folder": GAMES,
                          "cabinet.games": game, "game.lives": 9, **settings})
    cabinet.wait_for_status("; kms card0")
    cabinet.wait_until_opened(stick.node)
    cabinet.run("sleep 4")


def test_a_runaway_is_refunded_and_named(cabinet, stick):
    start(cabinet, stick, "runaway", **{"coins.free_play": "no"})
    stick.tap("coin")
    cabinet.wait_for_status("; credits 1;")
    stick.tap("start")
    cabinet.wait_for_journal(f"{GAMES}/runaway/game.lua:2: game.tick is over its budget")
    cabinet.wait_for_status("attract; credits 1;")
    assert cabinet.service_property("NRestarts") == 0


@pytest.mark.parametrize("game", ["delve", "storm"])
def test_no_flip_is_missed_in_two_minutes(cabinet, stick, game):
    start(cabinet, stick, game)
    asked_ns = int(cabinet.run(NOW))
    stick.tap("start")
    cabinet.wait_for_screen(f"playing {game}")
    began_ns = int(cabinet.run(NOW))
    stick.press("fire")
    stick.scatter(("up", "right", "down", "right", "start"), 120, 1)  # Start continues
    stick.release("fire")
    assert cabinet.screen() in (f"playing {game}", "continue")
    ended_ns = int(cabinet.run(f"{NOW}; sleep 0.1"))
    log = stop_and_read_frames(cabinet, game)
    # The frame that loads the script is long, and is the first of a wipe.
    assert missed_flips(frames_within(log, range(asked_ns, began_ns)), 59.94) <= 1
    frames = frames_within(log, range(began_ns, ended_ns))
    costs_ns = frames.submit_ns - frames.start_ns
    print(f"{game}: {len(frames)} frames, of {costs_ns.mean():.0f} instructions on average and "
          f"{costs_ns.max()} at most")
    assert len(frames) > 120 * 59 and missed_flips(frames, 59.94) == 0
