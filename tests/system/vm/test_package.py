"""The arm64 package's whole life on a cabinet: release 1, the upgrade, a purge, a new install."""

import os
import subprocess
from pathlib import Path

from cabinet import DATABASE, SETTINGS, settings_text
from devices import JOYSTICK
from player import Player, steer_invaders
from waiting import TIMEOUT_S

RELEASE_1 = "57f02d1"


def build_package(tree, build):
    subprocess.run(["make", "-C", tree, "package", "ARCH=arm64", f"BUILD={build}"], check=True)
    return max(Path(tree, build, "deb").glob("coinop_*_arm64.deb"),
               key=lambda path: path.stat().st_mtime)


def build_packages(folder):
    """Release 1's package, from the project's history, and today's."""
    source = subprocess.check_output(["git", "archive", RELEASE_1])
    subprocess.run(["tar", "-x", "-C", folder], input=source, check=True)
    return {"/root/first.deb": build_package(folder, "build"),
            "/root/next.deb": build_package(Path.cwd(), os.environ["COINOP_VM_BUILD"])}


def dpkg(cabinet, arguments):
    return cabinet.run(f"dpkg {arguments}", timeout_s=4 * TIMEOUT_S)


def test_install_play_upgrade_and_purge(boot, tmp_path):
    cabinet = boot(name="package", installed=False, files=build_packages(tmp_path))
    assert "starts at the next boot" in dpkg(cabinet, "-i /root/first.deb")
    assert cabinet.run("systemctl is-active coinop", None) == "inactive"
    settings = settings_text({"cabinet.games": "invaders", "game.difficulty": "hard"})
    cabinet.write(SETTINGS, settings)
    cabinet.shut_down()

    cabinet.boot()
    cabinet.wait_for_screen("attract")
    stick = cabinet.plug(JOYSTICK)
    cabinet.wait_until_opened(stick.node)
    stick.tap("start")
    cabinet.wait_for_screen("playing invaders")
    player = Player(cabinet, stick)
    score, _ = player.play_to_the_end(steer_invaders, "invaders")
    player.enter_initials(1, "ABC", "initials")
    cabinet.wait_for_screen("table")

    def assert_score_is_kept():
        assert cabinet.query("SELECT initials, score FROM high_scores") == [
            {"initials": "ABC", "score": score}]

    old_version = cabinet.run("coinop --version")
    old_process = cabinet.service_property("MainPID")
    dpkg(cabinet, "--force-confold -i /root/next.deb")
    cabinet.wait_for_screen("attract")
    assert cabinet.service_property("MainPID") != old_process
    assert cabinet.run(f"cat {SETTINGS}") == settings.strip()
    assert_score_is_kept()
    assert cabinet.run("coinop --version") != old_version
    cabinet.run("coinop verify --strict")

    dpkg(cabinet, "--remove coinop")
    cabinet.run("pgrep -x coinop", 1)
    assert_score_is_kept()
    assert str(Path(DATABASE).parent) in dpkg(cabinet, "--purge coinop")
    assert cabinet.run("find /etc /usr -name 'coinop*'") == ""
    assert_score_is_kept()

    assert "starts at the next boot" in dpkg(cabinet, "-i /root/next.deb")
    assert cabinet.run("systemctl is-enabled coinop") == "enabled"
    assert cabinet.run("systemctl is-active coinop", None) == "inactive"
