"""The service menu's USB stick, clock and shutdown, through the real helper. One machine serves
all, and the last test shuts it down."""

import csv
import io
import itertools
import re
import sqlite3

import numpy as np
import pytest
from PIL import Image

from screen import Canvas
from usb_sticks import HARDWARE, MEGABYTE, UsbStick
from waiting import TIMEOUT_S, wait_for

SETTINGS = {"cabinet.name": "The Anchor", "coins.free_play": "no"}
OWN_FOLDER = "coinop/The-Anchor-140b00"
numbers = itertools.count()


class Menu:
    """Works the service menu with the keyboard."""

    def __init__(self, cabinet):
        self.cabinet = cabinet

    def press(self, *keys):
        """Two presses in one stall of the guest would count as one, so each is seen to act."""
        for key in keys:
            before = self.cabinet.canvas().pixels[:200]
            self.cabinet.press_keys(key)
            wait_for(f"{key} to act", lambda: (self.cabinet.canvas().pixels[:200] != before).any())

    def is_on(self, label):
        """Whether the cursor's bar, which alone reaches the left margin, has this text."""
        canvas = self.cabinet.canvas()
        pixels = np.array(canvas.picture)
        pixels[canvas.pixels[:, 11] == canvas.pixels[:, 1]] = 0
        return Canvas(Image.fromarray(pixels)).find_text(label)

    def is_at_home(self):
        picture = self.cabinet.canvas().picture
        return Canvas(picture.crop((0, 0, 320, 24)).crop((0, 0, 320, 240))).find_text("SERVICE")

    def choose(self, *labels, moving="down"):
        for label in labels:
            for _ in range(20):
                if self.is_on(label):
                    break
                self.press(moving)
            else:
                pytest.fail(f"no {label} in: {self.cabinet.canvas('lost')}")
            self.press("right")

    def open(self, label):
        if self.cabinet.screen() != "service":
            self.cabinet.open_menu()
            self.cabinet.wait_for_text("SWITCH TEST")
        while not self.is_at_home():
            self.press("left")
        self.choose(label, moving="up" if label == "USB STICK" else "down")

    def outcome(self, name=None):
        """Waits for the helper to end. Returns whether the screen says done, and its message."""
        canvas = self.cabinet.wait_for_text("DONE")
        log = self.cabinet.run("journalctl --sync; journalctl -b -o cat -t coinop "
                               "-u 'coinop-helper@*' -n 1")
        # After a restore the page opens with a wipe, which uncovers the title first.
        self.cabinet.wait_for_text(" ".join(log.split()[:2]), name)
        return not canvas.find_text("NOT DONE"), log

    def start_saving(self):
        self.open("USB STICK")
        self.choose("SAVE")

    def save(self, name=None):
        self.start_saving()
        return self.outcome(name)

    def choose_item(self, *labels):
        self.open("USB STICK")
        self.choose("RESTORE")
        self.cabinet.wait_for_text("CHOOSE WHAT TO RESTORE", "items")
        self.choose(*labels)
        self.cabinet.wait_for_text("ARE YOU SURE?", "question")

    def restore(self, *labels):
        self.choose_item(*labels)
        self.choose("YES")
        return self.outcome("restored")


@pytest.fixture(scope="module")
def cabinet(boot_shared):
    cabinet = boot_shared(hardware=HARDWARE, settings=SETTINGS)
    cabinet.wait_for_text("CREDITS")
    cabinet.wait_until_opened("/dev/input/event0")
    insert_coin(cabinet)
    return cabinet


@pytest.fixture
def menu(cabinet):
    return Menu(cabinet)


@pytest.fixture
def new_stick(cabinet, tmp_path):
    sticks = []

    def make(*partitions, table=True):
        sticks.append(UsbStick(cabinet, tmp_path / f"stick{next(numbers)}.img",
                               *partitions or [("fat", 16)], table=table))
        return sticks[-1]

    yield make
    for stick in sticks:
        if stick.plugged:
            stick.pull()


def coins(cabinet):
    return len(cabinet.query("SELECT id FROM coins"))


def insert_coin(cabinet):
    before = coins(cabinet)
    cabinet.press_keys("5")
    wait_for("the coin to be stored", lambda: coins(cabinet) == before + 1)


def setting(cabinet, key):
    return re.search(rf"^{key} =\s*(\S*)", cabinet.run("coinop config"), re.M)[1]


def picture(size):
    file = io.BytesIO()
    Image.new("RGB", size, "red").save(file, "PNG")
    return file.getvalue()


def test_a_backup_from_a_pc_is_restored_within_the_running_service(cabinet, menu, new_stick):
    process, saved = cabinet.service_property("MainPID"), coins(cabinet)
    stick = new_stick()
    stick.write("march.db", cabinet.run_for_bytes("coinop backup /run/a.db && cat /run/a.db"))
    stick.plug()
    insert_coin(cabinet)
    cabinet.write("/var/lib/coinop/menu.conf", "[game]\nlives = 5\n")

    done, message = menu.restore("BACKUP", "EVERYTHING")
    assert done and "Restored: scores and takings, settings, theme." in message
    assert coins(cabinet) == saved + 1, "the coin that the backup lacks is kept"
    assert cabinet.run("sqlite3 -readonly /var/lib/coinop/scores.db.replaced-1 "
                       "'SELECT count(*) FROM coins'") == str(saved + 1)
    cabinet.run("cd /var/lib/coinop && test ! -e menu.conf && grep lives menu.conf.replaced-1")
    insert_coin(cabinet)
    assert cabinet.service_property("MainPID") == process
    assert cabinet.service_property("WatchdogUSec") == 10_000_000


def test_a_theme_and_settings_from_a_pc(cabinet, menu, new_stick):
    stick = new_stick(table=False)
    stick.write("coinop.conf", "[cabinet]\r\nname = The Anchor\r\n[coins]\r\nfree_play = no\r\n"
                               "[game]\r\nlives = 4\r\n".encode("utf-16"))
    stick.write("Theme-red/invaders/ship.png", picture((20, 10)))
    stick.write("Theme-red/run-me.sh", b"#!/bin/sh\n")
    stick.write("theme-bad/invaders/ship.png", picture((3, 3)))
    stick.plug(read_only=True)

    done, message = menu.restore("THEME-BAD")
    assert not done and re.match("Nothing was changed: .*ship.png.*3", message)
    assert menu.restore("THEME-RED")[0]
    assert cabinet.run("find /etc/coinop/theme -type f -user root") == \
        "/etc/coinop/theme/invaders/ship.png"
    assert menu.restore("COINOP.CONF")[0]
    assert (setting(cabinet, "lives"), setting(cabinet, "theme")) == ("4", "/etc/coinop/theme")
    assert "lives" not in cabinet.run("cat /etc/coinop/coinop.conf.replaced-1")


def test_everything_comes_back_from_an_exfat_stick_with_no_partitions(cabinet, menu, new_stick):
    saved, lives = coins(cabinet), setting(cabinet, "lives")
    new_stick(("exfat", 16), table=False).plug()
    assert menu.save()[0]
    insert_coin(cabinet)
    cabinet.run("coinop config set game.lives=5")

    menu.choose_item("BACKUP", "EVERYTHING")
    menu.press("right")
    cabinet.wait_for_text("EVERYTHING")
    assert coins(cabinet) == saved + 1, "the cursor starts on NO"

    done, message = menu.restore("BACKUP", "EVERYTHING")
    assert done and "Restored: scores and takings, settings" in message
    assert (coins(cabinet), setting(cabinet, "lives")) == (saved + 1, lives)


def test_a_backup_larger_than_tmp_goes_to_the_stick_and_comes_back(cabinet, menu, new_stick):
    """It is of a cabinet with no theme, so the theme that comes later is set aside."""
    cabinet.run("rm -r /etc/coinop/theme/* && sqlite3 -cmd '.timeout 60000' "
                "/var/lib/coinop/scores.db \"INSERT INTO masks VALUES ('x', randomblob(6e6))\" && "
                "cd /run/systemd/system && mkdir coinop-helper@.service.d && "
                "printf '[Service]\\nPrivateTmp=no\\nTemporaryFileSystem=%s\\n' "
                "'/tmp:size=1m,mode=1777 /var/tmp:size=1m,mode=1777' "
                ">coinop-helper@.service.d/small.conf && systemctl daemon-reload")
    small = new_stick(("fat", 4))
    small.plug()
    assert menu.save() == (
        False, "The stick is full, so nothing was saved. Make room, or use another.")
    small.pull()
    assert small.is_clean() and small.names() == ["coinop/", f"{OWN_FOLDER}/"]

    new_stick().plug()
    assert menu.save()[0]
    cabinet.run("cd /etc/coinop && echo '# later' >theme/colors.conf && "
                "mkdir -p .restore/copy/left && chown -R coinop .restore/copy")
    assert menu.restore("BACKUP", "EVERYTHING")[0]
    assert cabinet.query("SELECT length(bytes) AS n FROM masks WHERE ruleset = 'x'") == [{"n": 6e6}]
    assert cabinet.run("cd /etc/coinop && find . -name colors.conf -o -name .restore") == \
        "./theme.replaced-1/colors.conf"
    cabinet.run("sqlite3 -cmd '.timeout 60000' /var/lib/coinop/scores.db "
                "\"DELETE FROM masks WHERE ruleset = 'x'\"")


def test_games_from_a_pc_join_those_installed_and_come_back_from_a_save(cabinet, menu, new_stick):
    def installed():
        return sorted(cabinet.run("cd /etc/coinop/games && grep -r .").splitlines())

    stick = new_stick()
    for name, text in (("games-1/catch/game.lua", b"--1"), ("games-1/catch/._game.lua", b"Mac"),
                       ("games-1/dodge/GAME.LUA", b"--2"), ("Catch/game.lua", b"--3")):
        stick.write(name, text)
    stick.plug()
    done, message = menu.restore("GAMES-1")
    assert done and message.startswith("Restored: games. What")
    assert installed() == ["catch/game.lua:--1", "dodge/GAME.LUA:--2"]
    assert setting(cabinet, "games_folder") == "/etc/coinop/games"
    assert menu.restore("CATCH")[0]
    games = ["Catch/game.lua:--3", "catch.replaced-1/game.lua:--1", "dodge/GAME.LUA:--2"]
    assert installed() == games
    assert cabinet.run("find /etc/coinop/games* ! -user root -o ! -perm -004") == ""

    cabinet.run("install -m 600 /dev/null /etc/coinop/games/dodge/secret.png")
    done, message = menu.save()
    assert not done and "lacks 1 of the files for backup.db" in message
    cabinet.run("cd /etc/coinop/games && rm -r dodge && mkdir later && echo --4 >later/game.lua")
    done, message = menu.restore("BACKUP", "EVERYTHING")
    assert done and "settings, theme, games." in message
    assert installed() == [*games, "later/game.lua:--4"]

    stick.pull()
    stick.write("coinop.conf", b"[cabinet]\nname = The Anchor\n[coins]\nfree_play = no\n")
    stick.plug()
    assert menu.restore("COINOP.CONF")[0]
    assert setting(cabinet, "games_folder") == "/etc/coinop/games"
    cabinet.run("rm -r /etc/coinop/games/*")


def set_next_year(menu):
    menu.open("CLOCK")
    menu.choose("SET")
    menu.press("up", *["right"] * 5)
    return menu.outcome("clock")


def test_the_clock_is_set_with_its_chip_and_without(cabinet, menu):
    year = int(cabinet.run("date +%Y"))
    insert_coin(cabinet)
    assert set_next_year(menu) == (True, "The clock is set, and so is the clock chip.")
    assert cabinet.run("date +%Y") == cabinet.run("cut -c -4 /sys/class/rtc/rtc0/date")
    assert cabinet.run("date +%Y") == str(year + 1)

    cabinet.run("cd /sys/bus/amba/drivers/rtc-pl031 && echo *.pl031 >unbind")
    done, message = set_next_year(menu)
    assert done and "no clock chip" in message and cabinet.run("date +%Y") == str(year + 2)
    menu.open("CLOCK")
    cabinet.wait_for_text("THE POWER GOES", "clock-without-chip")

    # It is trusted through a restart of the service, and this run's coins have moved with it.
    dates = "SELECT substr(inserted_at, 1, 4) AS year, clock_synced FROM coins ORDER BY id DESC"
    wait_for("the coin's new date",
             lambda: cabinet.query(dates)[0] == {"year": str(year + 2), "clock_synced": 1})
    cabinet.run("systemctl restart coinop")
    assert "set by hand" in cabinet.run("coinop doctor || true")


def test_a_dip_in_power_reaches_problems_and_the_sticks_doctor(cabinet, menu, new_stick):
    """QEMU has no such sensor, so a folder is mounted over the kernel's."""
    menu.open("PROBLEMS")
    canvas = cabinet.wait_for_text("ALL IS WELL")
    assert "VIRTUAL-1" in canvas.row_of("SCREEN") and "GOVERNOR NONE" in canvas.row_of("CPU")
    cabinet.run("mkdir -p /run/sensors/hwmon0 && cd /run/sensors/hwmon0 && echo rpi_volt >name && "
                "echo 0 >in0_lcrit_alarm && mount --bind /run/sensors /sys/class/hwmon")
    for alarm, text in (1, "IS SHORT OF POWER NOW"), (0, "WAS SHORT OF POWER"):
        cabinet.run(f"echo {alarm} >/run/sensors/hwmon0/in0_lcrit_alarm")
        cabinet.wait_for_text(text, "power")

    cabinet.run("umount /sys/class/hwmon && systemctl restart coinop")
    cabinet.wait_until_opened("/dev/input/event0")
    stick = new_stick()
    stick.plug()
    done, message = menu.save()
    stick.pull()
    doctor = stick.read(f"{OWN_FOLDER}/{message.split()[2]}/doctor.txt").decode()
    assert done and "warn  board        the board was short of power earlier" in doctor, doctor
    assert re.search(r"running +screen: kms card\d Virtual-1 \d+x\d+", doctor), doctor
    assert re.search(r"running +sound: no sound card", doctor) and "CPU governor none" in doctor


def test_a_save_is_whole_on_a_pc_and_touches_nothing_else(cabinet, menu, new_stick, tmp_path):
    stick = new_stick(("fat", 4), ("fat", 16))
    stick.write("holiday.jpg", b"mine")
    cabinet.run("coinop collect")
    stick.plug()
    done, message = menu.save("saved")
    assert done and message.endswith("You can pull the stick out.")
    stick.pull()

    assert stick.is_clean() and stick.read("holiday.jpg") == b"mine"
    folder = f"{OWN_FOLDER}/{message.split()[2]}"
    day, = csv.DictReader(stick.read(f"{folder}/audit.csv").decode().splitlines())
    assert int(day["coins"]) == coins(cabinet) > 0
    assert b"lifetime" in stick.read(f"{folder}/counters.csv")
    assert b"Statement of takings" in stick.read(f"{folder}/statement.html")
    switches = csv.DictReader(stick.read(f"{folder}/switches.csv").decode().splitlines())
    assert {row["switch"]: int(row["closures"]) for row in switches}["coin"] == coins(cabinet)
    assert b"initials" in stick.read(f"{folder}/scores.csv")
    doctor = stick.read(f"{folder}/doctor.txt").decode()
    assert "Failures: 0" in doctor and "QEMU Virtio Keyboard" in doctor, doctor
    (tmp_path / "backup.db").write_bytes(stick.read(f"{folder}/backup.db"))
    backup = sqlite3.connect(tmp_path / "backup.db")
    assert backup.execute("SELECT count(*) FROM coins").fetchone() == (coins(cabinet),)
    assert ("coinop.conf",) in backup.execute("SELECT name FROM sqlar")


def test_a_stick_that_is_pulled_during_a_restore_changes_nothing(cabinet, menu, new_stick):
    stick = new_stick()
    stick.write("large.db", bytes(14 * MEGABYTE))
    stick.plug(bytes_per_second=200_000)
    before = cabinet.run("ls -A /var/lib/coinop /etc/coinop | grep -v backup")
    menu.choose_item("BACKUP", "SCORES")
    menu.choose("YES")
    wait_for("the copy to begin", lambda: cabinet.run("ls /etc/coinop/.restore/*/*.db", None))
    options = cabinet.run("grep -h /stick /proc/$(pgrep -of 'coinop [h]elper')/mounts").split()[3]
    assert {"ro", "nosuid", "nodev", "noexec"} <= set(options.split(","))
    assert cabinet.run("stat -c '%U %a' /etc/coinop/.restore") == "root 700"
    assert stick.node not in cabinet.run("cat /proc/1/mounts")
    cabinet.wait_for_text("LEAVE THE STICK IN", "restoring")
    stick.pull()
    assert menu.outcome() == (False, "Nothing was changed: The stick was pulled out too soon.")
    assert cabinet.run("ls -A /var/lib/coinop /etc/coinop | grep -v backup") == before


def test_a_disk_that_the_system_uses_is_passed_over(cabinet, menu, new_stick):
    system, stick = new_stick(("ext2", 4), ("fat", 16)), new_stick()
    system.write("system.db", b"")
    stick.write("spare.db", b"")
    system.plug()
    stick.plug()
    assert menu.save() == (False, "There are 2 USB sticks. Leave only one in.")
    cabinet.run(f"mkdir /run/system && mount -t ext4 {system.node}1 /run/system")
    menu.choose_item("SPARE.DB", "SCORES")
    cabinet.run("umount /run/system")


def test_no_stick(menu):
    assert menu.save("no-stick") == (False, "No USB stick was found. Plug one in, and try again.")


@pytest.mark.parametrize("kind, options, complaint", [
    ("fat", {"read_only": True}, "write-protected"),
    ("ext2", {}, "not formatted as FAT or exFAT"),
    ("fat", {"unreadable": True}, "cannot be read"),
])
def test_a_stick_that_will_not_do_is_left_as_it_was(menu, new_stick, kind, options, complaint):
    stick = new_stick((kind, 4))
    before = stick.path.read_bytes()
    stick.plug(**options)
    done, message = menu.save()
    assert not done and complaint in message
    assert stick.path.read_bytes() == before


def test_a_full_stick_keeps_no_part_of_a_save(menu, new_stick):
    stick = new_stick(("fat", 2))
    stick.write("film.mp4", bytes(2 * MEGABYTE - 64 * 1024))
    stick.plug()
    done, message = menu.save()
    assert not done and "full" in message
    stick.pull()
    assert stick.is_clean() and stick.names() == ["coinop/", f"{OWN_FOLDER}/", "film.mp4"]


def test_a_stick_that_is_pulled_during_a_save_is_never_called_saved(cabinet, menu, new_stick):
    stick = new_stick()
    stick.plug(bytes_per_second=10_000)
    menu.start_saving()
    wait_for("the copy to begin", lambda: b"DOCTOR" in stick.path.read_bytes())
    stick.pull()
    done, message = menu.outcome()
    assert not done and "pulled out too soon" in message


def test_only_the_cabinet_and_root_may_ask(cabinet):
    assert cabinet.run("stat -c '%U %G %a' /run/coinop-helper.socket") == "root coinop 660"
    assert cabinet.run("systemctl list-units --all --no-legend 'coinop-helper@*'") == ""


def test_shutting_down_closes_the_scores_and_switches_off(cabinet, menu):
    stored = coins(cabinet)
    cabinet.save_journal()
    menu.open("SHUT DOWN")
    cabinet.wait_for_text("SHUT DOWN?")
    menu.press("up")
    cabinet.press_keys("right")
    assert cabinet.qemu.process.wait(TIMEOUT_S) == 0
    cabinet.cut_power()
    assert "Power down" in (cabinet.results / "console-1.txt").read_text(errors="replace")
    cabinet.boot()
    assert "recovery" not in cabinet.run("dmesg | grep EXT4")
    cabinet.wait_for_screen("attract")
    assert coins(cabinet) == stored
