"""A reload, closing time and the leaderboard's unit, under the real systemd and kernel."""

import json
import re
import time

import pytest

from cabinet import SETTINGS, settings_text
from waiting import wait_for

PAID = {"coins.free_play": "no", "cabinet.games": "invaders-classic", "game.lives": 1}
KEYBOARD_MODE = """perl -e 'open T, "/dev/tty1"; ioctl T, 0x4B44, $m; print unpack "i", $m'"""
K_OFF = "4"


@pytest.fixture(scope="module")
def cabinet(boot_shared):
    machine = boot_shared(settings=PAID)
    machine.wait_for_screen("attract")
    machine.wait_until_opened("/dev/input/event0")
    return machine


def reload_with(cabinet, settings):
    cabinet.write(SETTINGS, settings_text({**PAID, **settings}))
    cabinet.run("systemctl reload coinop")


def test_a_reload_leaves_a_paid_game_its_rules_and_the_terminal_its_mode(cabinet):
    process = cabinet.service_property("MainPID")
    for credits in (1, 2):
        cabinet.press_keys("5")
        cabinet.wait_for_status(f"credits {credits};")
    cabinet.press_keys("1")
    cabinet.wait_for_screen("playing invaders")
    reload_with(cabinet, {"coins.price": 50, "game.difficulty": "easy"})
    cabinet.wait_for_status("playing invaders; credits 2;")
    cabinet.press_keys("ctrl", "c")
    cabinet.run("coinop config set venue.name=Anchor")
    cabinet.wait_for_text("HI-SCORE", "after-reload")
    assert cabinet.service_property("MainPID") == process
    assert cabinet.run(KEYBOARD_MODE) == K_OFF
    cabinet.run("systemctl restart coinop")
    assert cabinet.query("SELECT difficulty FROM play_history") == [{"difficulty": "normal"}]


def test_closed_the_monitor_sleeps_until_a_coin_and_a_wrong_clock_closes_nothing(cabinet):
    def monitor():
        return cabinet.run("cat /sys/class/drm/card*-Virtual-1/enabled")

    hour = int(cabinet.run("date +%H"))
    closed = {"hours.open": f"{(hour + 3) % 24:02}:00-{(hour + 4) % 24:02}:00"}
    cabinet.wait_for_screen("attract")
    reload_with(cabinet, closed)
    cabinet.wait_for_screen("closed")
    wait_for("the signal to stop", monitor, "disabled".__eq__)

    cabinet.run("date -s '-1 hour'")
    cabinet.wait_for_text("CREDITS", "wrong-clock")
    cabinet.run("date -s '+1 hour'")
    wait_for("the signal to stop again", monitor, "disabled".__eq__)

    coins = len(cabinet.query("SELECT id FROM coins"))
    cabinet.press_keys("5")
    cabinet.wait_for_text("CREDITS", "woken")
    assert len(cabinet.query("SELECT id FROM coins")) == coins + 1


def test_another_mode_is_set_without_a_restart(cabinet):
    process = cabinet.service_property("MainPID")
    reload_with(cabinet, {"display.mode": "800x600"})
    cabinet.wait_for_status("800x600")
    cabinet.wait_for_text("CREDITS", "other-mode")
    assert cabinet.service_property("MainPID") == process


def test_the_service_switch_asks_for_the_pin_and_a_shell_does_not(cabinet):
    cabinet.restart_with({**PAID, "service.pin": 2468})
    cabinet.wait_for_screen("attract")
    cabinet.wait_until_opened("/dev/input/event0")
    cabinet.run("coinop service")
    cabinet.wait_for_screen("service")
    cabinet.press_keys("f2")
    cabinet.wait_for_screen("attract")
    assert cabinet.open_menu() == "pin"
    for key in "up up right left right right down up left right".split():
        cabinet.press_keys(key)
        # Longer than a contact bounces, and than a slow frame.
        time.sleep(0.5)
    cabinet.wait_for_screen("service")
    cabinet.restart_with(PAID)


def test_the_leaderboard_is_off_until_asked_for_and_can_write_nothing(cabinet):
    assert cabinet.run("systemctl is-enabled coinop-serve", None) == "disabled"
    cabinet.run("coinop play drift --autopilot --ticks 600 --initials WEB "
                "--db /var/lib/coinop/scores.db")
    cabinet.run("systemctl start coinop-serve")
    text = wait_for("the scores", lambda: cabinet.run(
        "busybox wget -q -O - http://127.0.0.1:8080/api/scores", None), lambda t: "WEB" in t)
    assert [row["initials"] for row in json.loads(text) if row["game"] == "drift"] == ["WEB"]
    [id_] = [row["id"] for row in json.loads(text) if row["game"] == "drift"]
    assert '"ticks": 600' in cabinet.run(
        f"busybox wget -q -O /tmp/got.rec http://127.0.0.1:8080/api/recordings/{id_} && "
        "coinop replay /tmp/got.rec")
    assert cabinet.run(f"busybox wget -q -O - http://127.0.0.1:8080/watch/{id_} | tail -n 1") == \
        "</html>"

    report = cabinet.run("systemd-analyze security coinop-serve.service")
    assert float(re.search(r"exposure level for \S+: ([\d.]+)", report)[1]) <= 2.0
    process = cabinet.run("systemctl show -P MainPID coinop-serve")
    user = re.search(r"Uid:\t(\d+)", cabinet.run(f"cat /proc/{process}/status"))[1]
    assert cabinet.run(
        f"nsenter -t {process} -m -S {user} -G {user} find / -path /proc -prune -o -path /usr "
        "-prune -o -path /sys -prune -o -writable '(' -type d -o -type f ')' -print 2>/dev/null",
        None) == ""
