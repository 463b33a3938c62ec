"""The same card on QEMU's virt board, for what its Pi lacks: KMS, sound, a stick and a network."""

import hashlib
import json
import re
import subprocess
import urllib.request
from pathlib import Path

import pytest

from boards import QuickVirt, Virt
from card import Card, as_notepad_saves
from postgres_server import running_postgres
from sound import Recording
from test_playing import COIN_TUNE
from test_usb_stick import Menu
from usb_sticks import UsbStick
from waiting import TIMEOUT_S, wait_for

WIFI_NAME = "Café \"Pier\" #2"
WIFI_PASSWORD = "sea\"gull #1;\\n$x"
EXPORT_PASSWORD = "pier\"$(head) #\\2"
NIC = "virtio-net-pci,netdev=cable,id=nic,romfile="
SKY = 0x301040


def quoted(text):
    return '"{}"'.format(text.replace('"', '""'))


def test_the_first_frame_waits_for_no_network(tmp_path):
    card = Card(tmp_path)
    card.write("setup.txt", "wifi.name = absent\nleaderboard.serve = yes\nexport.host = db\n"
               f"ssh.key = ssh-ed25519 AAAAC3NzaC1lZDI1NTE5AAAAI{'A' * 43}\n")
    with Virt("timed", card) as machine:
        machine.boot()
        seconds = float(wait_for("a screen", lambda: re.search(
            r"\[ *([\d.]+)\].*screen: kms", machine.run("journalctl -o short-monotonic -u coinop"))
        )[1])
        assert machine.run("ip route") == ""
    print(f"First frame on virt, at the first boot, with all on and no network: {seconds:.1f} s")
    assert seconds < 15


@pytest.fixture(scope="module")
def machine(tmp_path_factory):
    with QuickVirt("virt", Card(tmp_path_factory.mktemp("card"))) as machine:
        yield machine


class TestAsWritten:
    @pytest.fixture(scope="class", autouse=True)
    def switched_on(self, machine):
        machine.boot("-device", "i6300esb", "-device", "qemu-xhci,id=usb",
                     "-device", NIC, "-netdev", "user,id=cable,restrict=on",
                     "-audiodev", f"wav,id=wav,path={machine.results}/sound-1.wav,"
                     "out.frequency=48000", "-device", "intel-hda",
                     "-device", "hda-output,audiodev=wav")
        machine.wait_for_attract("title")
        yield
        machine.save_journal()
        machine.cut_power()

    def test_it_boots_to_kms_with_nothing_failed(self, machine):
        machine.wait_for_status("; kms card0")
        assert machine.run("systemctl --failed --no-legend") == ""
        machine.run("coinop config")  # fails if there is any problem

    def test_the_watchdog_runs_and_the_system_is_read_only(self, machine):
        assert machine.run("cat /sys/class/watchdog/watchdog0/state") == "active"
        assert set(machine.run("findmnt -rn -o TARGET -O rw -t vfat,ext4").split()) == {
            "/var/lib/card", "/var/lib/coinop", "/etc/coinop"}

    def test_nothing_listens_and_nobody_has_a_password(self, machine):
        assert machine.run("ss -Hatun") == ""
        assert machine.run("ip -br link show up | grep -v ^lo", 1) == ""
        assert machine.run("cut -d: -f2 /etc/passwd /etc/shadow | grep -vx '[x*!]*[x*!]'", 1) == ""

    def test_a_coin_is_heard_on_a_card_that_starts_muted(self, machine):
        recording = Recording(machine.wav)
        wait_for("the coin's tune",
                 lambda: machine.press_keys("5") or recording.holds_tune(COIN_TUNE, 1), pause_s=3)

    def test_a_backup_is_saved_to_a_stick(self, machine, tmp_path):
        stick = UsbStick(machine, tmp_path / "stick.img", ("fat", 16))
        stick.plug()
        done, message = Menu(machine).save("stick")
        assert done, message
        stick.pull()
        assert stick.is_clean() and any(name.endswith(".db") for name in stick.names())


@pytest.fixture(scope="module")
def postgres():
    with running_postgres() as server:
        server.run("CREATE ROLE cabinet SUPERUSER LOGIN PASSWORD '%s'" % EXPORT_PASSWORD)
        Path(server.settings["PGHOST"], "data/pg_hba.conf").write_text(
            "local all cabinet scram-sha-256\nlocal all tester trust\n")
        server.run("SELECT pg_reload_conf()")
        yield server


class TestEditedOnWindows:
    @pytest.fixture(scope="class", autouse=True)
    def switched_on(self, machine, postgres):
        card, key = machine.card, machine.scratch / "key"
        subprocess.run(["ssh-keygen", "-q", "-t", "rsa", "-N", "", "-f", key], check=True)
        card.write("id_rsa.pub", key.with_suffix(".pub").read_bytes())
        card.write("coinop.conf", as_notepad_saves(
            "[coins]\nfree_play = no\n[venue]\nname = “The Pier”\n[game]\nlifes = 2\n",
            "utf-16-le"))
        card.write("theme/colors.conf", as_notepad_saves(f"[colors]\nnight0 = {SKY:06x}\n"))
        card.write("setup.txt", as_notepad_saves(f"""\
            [system]
            time_zone = Asia/Kolkata
            host_name = pier
            [wifi]
            name = {quoted(WIFI_NAME)}
            password = {quoted(WIFI_PASSWORD)}
            country = GB
            [ssh]
            key = id_rsa.pub
            kye = {WIFI_PASSWORD}
            [leaderboard]
            serve = yes
            [export]
            host = 10.0.2.100
            database = postgres
            user = cabinet
            password = {quoted(EXPORT_PASSWORD)}
            """))
        machine.power_on(
            "-device", NIC, "-netdev",
            "user,id=cable,restrict=on,hostfwd=tcp:127.0.0.1:0-:22,hostfwd=tcp:127.0.0.1:0-:8080,"
            "guestfwd=tcp:10.0.2.100:5432-cmd:socat - "
            f"UNIX-CONNECT:{postgres.settings['PGHOST']}/.s.PGSQL.5432")
        machine.qemu.qmp("set_link", name="nic", up=False)
        machine.wait_for_agent()
        machine.wait_for_attract("edited")
        yield
        machine.save_journal()
        machine.cut_power()

    @pytest.fixture
    def ports(self, machine):
        """Plugs the cable in. Returns this machine's port for each of the cabinet's."""
        machine.qemu.qmp("set_link", name="nic", up=True)
        wait_for("an address", lambda: "10.0.2.15" in machine.run("ip -br address"), pause_s=1)
        table = machine.qemu.qmp("human-monitor-command", **{"command-line": "info usernet"})
        return {int(guest): host for host, guest in
                re.findall(r"HOST_FORWARD.*127\.0\.0\.1 +(\d+) +\S+ +(\d+)", table)}

    def test_the_settings_and_the_theme_take_effect(self, machine):
        assert machine.run("uname -n; date +%z").split() == ["pier", "+0530"]
        assert (machine.wait_for_text("THE PIER", "venue").pixels == SKY).any()
        assert machine.query("SELECT id FROM coins"), "the first boot's coins are gone"

    def test_mistakes_show_under_problems(self, machine):
        menu = Menu(machine)
        menu.open("PROBLEMS")
        for name, text in (("setup", "SETUP.TXT:10"), ("settings", "GAME.LIVES")):
            wait_for(text, lambda: menu.press("right") or machine.canvas(f"problem-{name}"),
                     lambda canvas: canvas.find_text(text))
        machine.press_keys("f2")

    def test_wifi_is_a_problem_until_it_is_joined(self, machine):
        def problems():
            return machine.run("systemctl start coinop-network-check; coinop config 2>&1", None)

        assert "this Pi has none" in problems()
        machine.run("modprobe mac80211_hwsim radios=2")
        assert "cannot be joined" in problems()
        key = hashlib.pbkdf2_hmac("sha1", WIFI_PASSWORD.encode(), WIFI_NAME.encode(), 4096, 32)
        machine.write("/run/router.conf", "network={\nmode=2\nfrequency=2412\nproto=RSN\n"
                      f"key_mgmt=WPA-PSK\nssid={WIFI_NAME.encode().hex()}\npsk={key.hex()}\n}}\n")
        machine.write("/run/systemd/network/router.network", "[Match]\nName=wlan1\n"
                      "[Network]\nAddress=192.168.77.1/24\nDHCPServer=yes\n"
                      "[DHCPServer]\nEmitRouter=no\nEmitDNS=no\nEmitNTP=no\n")
        machine.run("networkctl reload; systemd-run wpa_supplicant -i wlan1 -c /run/router.conf")
        wait_for("an address", lambda: "192.168.77." in machine.run("ip -br address show wlan0"),
                 timeout_s=4 * TIMEOUT_S, pause_s=2)
        assert "country GB" in machine.run("iw reg get")
        assert "Wi-Fi" not in problems()

    def test_the_leaderboard_answers(self, machine, ports):
        machine.run("setpriv --reuid=coinop --regid=coinop --clear-groups "
                    "coinop play drift --autopilot --ticks 600 --initials CPU "
                    "--config /dev/null --db /var/lib/coinop/scores.db")
        direct = urllib.request.build_opener(urllib.request.ProxyHandler({}))
        with direct.open(f"http://127.0.0.1:{ports[8080]}/api/scores", timeout=TIMEOUT_S) as page:
            assert [row["initials"] for row in json.load(page)] == ["CPU"]
        assert "http://pier.local:8080" in machine.run("coinop config", None)
        assert "yes" in machine.run("resolvectl mdns eth0")

    def test_the_key_logs_in(self, machine, ports):
        assert subprocess.check_output(
            ["ssh", "-F", "none", "-i", machine.scratch / "key", "-p", ports[22],
             "-o", "BatchMode=yes", "-o", "IdentitiesOnly=yes", "-o", "StrictHostKeyChecking=no",
             "-o", f"UserKnownHostsFile={machine.scratch}/hosts", "root@127.0.0.1", "uname -n"],
            text=True, timeout=2 * TIMEOUT_S) == "pier\n"

    def test_the_export_logs_in_with_its_password(self, machine, ports, postgres):
        assert machine.run("systemctl is-active coinop-export.timer") == "active"
        machine.run("systemctl start coinop-export", timeout_s=4 * TIMEOUT_S)
        assert len(postgres.rows("SELECT * FROM coinop.events WHERE kind = 'coin'")) == len(
            machine.query("SELECT id FROM coins"))

    def test_the_passwords_stay_in_setup_txt(self, machine):
        machine.run("coinop backup /tmp/backup.db; cd /tmp; sqlite3 backup.db -Ax; "
                    "journalctl -o export >journal; coinop doctor >doctor 2>&1", None)
        assert machine.run("ls /tmp/coinop.conf /tmp/journal /tmp/doctor")
        search = "grep -rlsE 'sea.?\"+gull|pier.?\"+.?.\\(head'"
        assert machine.run(f"{search} /tmp /var/lib/card", 1) == ""
        places = "/boot/firmware/setup.txt /run/coinop-setup"
        assert len(machine.run(f"{search} {places}").split()) == 3
        assert machine.run("setpriv --reuid=coinop --regid=coinop --clear-groups "
                           f"{search} {places}", 2) == ""
