"""What setup.txt turns on, in one boot of the virt board: Wi-Fi, ssh, the leaderboard and the
export. The Wi-Fi is two radios of mac80211_hwsim, of which the second plays each router in turn."""

import hashlib
import json
import re
import subprocess
import urllib.request
from pathlib import Path

import pytest

from boards import QuickVirt
from card import Card, as_notepad_saves
from postgres_server import running_postgres
from waiting import TIMEOUT_S, wait_for

HOME, BAR, HIDDEN, WPA3, MIXED, HASHED, OPEN = (
    "Home", "Café \"Pier\" #2", "Cellar", "Kiosk", "Terrace", "Office", "Promenade")
EXPORT_PASSWORD = "pier\"$(head) #\\2"
KEYS = {"pasted": "ssh-keygen -q -t rsa -b 4096 -N '' -f pasted",
        "ecdsa": "ssh-keygen -q -t ecdsa -N '' -f ecdsa",
        "putty": "puttygen -q -t rsa --new-passphrase /dev/null -o putty.ppk && "
                 "puttygen putty.ppk -O public -o putty.pub && "
                 "puttygen putty.ppk -O private-openssh -o putty"}


def password_of(network):
    return f"sea\"gull #{len(network)}{network[0]};\\n$x"


def wpa2_key(network):
    return hashlib.pbkdf2_hmac("sha1", password_of(network).encode(), network.encode(),
                               4096, 32).hex()


def quoted(text):
    return '"{}"'.format(text.replace('"', '""'))


def wifi_section(network):
    return f"[wifi]\nname = {quoted(network)}\npassword = {quoted(password_of(network))}\n"


@pytest.fixture(scope="module")
def postgres():
    with running_postgres() as server:
        server.run("CREATE ROLE cabinet SUPERUSER LOGIN PASSWORD '%s'" % EXPORT_PASSWORD)
        Path(server.settings["PGHOST"], "data/pg_hba.conf").write_text(
            "local all cabinet scram-sha-256\nlocal all tester trust\n")
        server.run("SELECT pg_reload_conf()")
        yield server


@pytest.fixture(scope="module")
def machine(tmp_path_factory, postgres):
    card = Card(tmp_path_factory.mktemp("card"))
    for command in KEYS.values():
        subprocess.run(command, shell=True, cwd=card.folder, check=True)
    card.write("ecdsa.pub", (card.folder / "ecdsa.pub").read_bytes())
    card.write("putty", (card.folder / "putty.pub").read_text().replace("\n", "\r\n"))
    card.write("setup.txt", as_notepad_saves(
        "".join(map(wifi_section, (HOME, BAR, HIDDEN, WPA3, MIXED))) + f"""\
        country = GB
        name = {OPEN}
        network={{
            ssid="{HASHED}"
            psk={wpa2_key(HASHED)}
        }}
        [system]
        host_name = pier
        [ssh]
        key = {(card.folder / "pasted.pub").read_text()}
        key = ecdsa.pub
        key = putty
        key = {quoted(password_of(BAR))}
        [leaderboard]
        serve = yes
        [export]
        host = 10.0.2.100
        database = postgres
        user = cabinet
        password = {quoted(EXPORT_PASSWORD)}
        """))
    with QuickVirt("network", card) as machine:
        machine.power_on(
            "-device", "virtio-net-pci,netdev=cable,id=nic,romfile=", "-netdev",
            "user,id=cable,restrict=on,hostfwd=tcp:127.0.0.1:0-:22,hostfwd=tcp:127.0.0.1:0-:8080,"
            "guestfwd=tcp:10.0.2.100:5432-cmd:socat - "
            f"UNIX-CONNECT:{postgres.settings['PGHOST']}/.s.PGSQL.5432")
        machine.qemu.qmp("set_link", name="nic", up=False)
        machine.wait_for_agent()
        machine.wait_for_attract()
        yield machine
        machine.save_journal()


@pytest.fixture
def ports(machine):
    """Plugs the cable in. Returns this machine's port for each of the cabinet's."""
    machine.qemu.qmp("set_link", name="nic", up=True)
    wait_for("an address", lambda: "10.0.2.15" in machine.run("ip -br address"), pause_s=1)
    table = machine.qemu.qmp("human-monitor-command", **{"command-line": "info usernet"})
    return {int(guest): host for host, guest in
            re.findall(r"HOST_FORWARD.*127\.0\.0\.1 +(\d+) +\S+ +(\d+)", table)}


def problems(machine):
    return machine.run("systemctl start coinop-network-check; coinop config 2>&1", None)


def test_a_missing_radio_is_a_problem(machine):
    assert "this Pi has none" in problems(machine)


@pytest.fixture(scope="module")
def radios(machine):
    machine.write("/run/systemd/network/router.network", "[Match]\nName=wlan1\n"
                  "[Network]\nAddress=192.168.77.1/24\nDHCPServer=yes\n"
                  "[DHCPServer]\nEmitRouter=no\nEmitDNS=no\nEmitNTP=no\n")
    machine.run("networkctl reload; modprobe mac80211_hwsim radios=2")


def start_router(machine, network, settings):
    secrets = "" if network == OPEN else (
        f"proto=RSN\npairwise=CCMP\ngroup=CCMP\npsk={wpa2_key(network)}\n"
        f"sae_password={password_of(network).encode().hex()}\n")
    machine.write("/run/router.conf", "p2p_disabled=1\nnetwork={\nmode=2\nfrequency=2412\n"
                  f"ssid={network.encode().hex()}\n{secrets}{settings}\n}}\n")
    machine.run("systemctl stop router; systemd-run -u router --collect "
                "wpa_supplicant -i wlan1 -c /run/router.conf")


def test_a_missing_network_is_a_problem(machine, radios):
    assert "cannot be joined" in problems(machine)


@pytest.mark.parametrize("network, router, joined_by", [
    pytest.param(BAR, "key_mgmt=WPA-PSK", "WPA2-PSK", id="second"),
    pytest.param(HIDDEN, "key_mgmt=WPA-PSK\nignore_broadcast_ssid=1", "WPA2-PSK", id="hidden"),
    pytest.param(WPA3, "key_mgmt=SAE\nieee80211w=2", "SAE", id="wpa3"),
    pytest.param(MIXED, "key_mgmt=WPA-PSK WPA-PSK-SHA256 SAE\nieee80211w=1", "WPA2-PSK",
                 id="mixed"),
    pytest.param(HASHED, "key_mgmt=WPA-PSK-SHA256\nieee80211w=2", "WPA2-PSK-SHA256", id="hashed"),
    pytest.param(OPEN, "key_mgmt=NONE", "NONE", id="open"),
])
def test_it_joins_the_network_that_is_there(machine, radios, network, router, joined_by):
    start_router(machine, network, router)
    shown = network.encode().decode("latin-1").encode("unicode_escape").decode().replace('"', r'\"')
    status = wait_for(network, lambda: machine.run("wpa_cli -i wlan0 status", None).splitlines(),
                      lambda lines: {f"ssid={shown}", "wpa_state=COMPLETED"} <= set(lines),
                      timeout_s=4 * TIMEOUT_S, pause_s=2)
    assert f"key_mgmt={joined_by}" in status
    wait_for("an address", lambda: "192.168.77." in machine.run("ip -br address show wlan0"),
             timeout_s=4 * TIMEOUT_S, pause_s=2)
    assert "country GB" in machine.run("iw reg get")
    assert "Wi-Fi" not in problems(machine)


def test_wpa3_is_named_as_the_cause_if_the_radio_lacks_it(machine, radios):
    """These radios all have SAE. So the router has another password, and SAE is hidden from the
    check."""
    start_router(machine, HOME, 'key_mgmt=SAE\nieee80211w=2\nsae_password="another one"')
    wait_for("a scan", lambda: HOME in machine.run("wpa_cli -i wlan0 scan_results"),
             timeout_s=4 * TIMEOUT_S, pause_s=2)
    assert "cannot be joined" in problems(machine)
    assert "allows only WPA3" in machine.run(
        """wpa_cli() { command wpa_cli "$@" | sed 's/ SAE//'; }
        (. /usr/lib/coinop/check-network); cat /run/coinop-setup/card-problems.txt""")


def test_the_pis_radio_leaves_roaming_and_the_handshake_to_wpa_supplicant(machine):
    machine.run("modprobe brcmfmac")
    assert machine.run("cat /sys/module/brcmfmac/parameters/roamoff") == "1"
    assert "feature_disable=0x282000" in machine.run("modprobe --showconfig | grep ^options")
    assert machine.run("dmesg | grep 'brcmfmac.*parameter'", 1) == ""


@pytest.mark.parametrize("key", KEYS)
def test_the_key_logs_in(machine, ports, key):
    assert subprocess.check_output(
        ["ssh", "-F", "none", "-i", machine.scratch / key, "-p", ports[22],
         "-o", "BatchMode=yes", "-o", "IdentitiesOnly=yes", "-o", "StrictHostKeyChecking=no",
         "-o", f"UserKnownHostsFile={machine.scratch}/hosts", "root@127.0.0.1", "uname -n"],
        text=True, timeout=2 * TIMEOUT_S) == "pier\n"


def test_the_leaderboard_answers(machine, ports):
    machine.run("setpriv --reuid=coinop --regid=coinop --clear-groups "
                "coinop play drift --autopilot --ticks 600 --initials CPU "
                "--config /dev/null --db /var/lib/coinop/scores.db")
    direct = urllib.request.build_opener(urllib.request.ProxyHandler({}))
    with direct.open(f"http://127.0.0.1:{ports[8080]}/api/scores", timeout=TIMEOUT_S) as page:
        assert [row["initials"] for row in json.load(page)] == ["CPU"]
    with direct.open(f"http://127.0.0.1:{ports[8080]}/watch/1", timeout=TIMEOUT_S) as page:
        assert b'<script id="module"' in page.read()
    assert "http://pier.local:8080" in machine.run("coinop config", None)
    assert "yes" in machine.run("resolvectl mdns eth0")


def test_the_export_logs_in_with_its_password(machine, ports, postgres):
    assert machine.run("systemctl is-active coinop-export.timer") == "active"
    wait_for("a coin", lambda: machine.press_keys("5") or machine.query("SELECT id FROM coins"),
             pause_s=3)
    machine.run("systemctl start coinop-export", timeout_s=4 * TIMEOUT_S)
    assert len(postgres.rows("SELECT * FROM coinop.events WHERE kind = 'coin'")) == len(
        machine.query("SELECT id FROM coins"))


def test_the_passwords_stay_in_setup_txt(machine):
    machine.run("coinop backup /tmp/backup.db; cd /tmp; sqlite3 backup.db -Ax; "
                "journalctl -o export >journal; coinop doctor >doctor 2>&1", None)
    assert machine.run("ls /tmp/coinop.conf /tmp/journal /tmp/doctor")
    search = (f"grep -rlsE 'sea.?\"+gull|{b'gull #'.hex()}|{wpa2_key(BAR)}|"
              "pier.?\"+.?.\\(head'")
    assert machine.run(f"{search} /tmp /var/lib/card", 1) == ""
    places = "/boot/firmware/setup.txt /run/coinop-setup"
    assert len(machine.run(f"{search} {places}").split()) == 4
    assert machine.run("setpriv --reuid=coinop --regid=coinop --clear-groups "
                       f"{search} {places}", 2) == ""
