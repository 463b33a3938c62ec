"""`coinop setup`: the SD card's setup.txt, and the files that the card's services get from it."""

import base64
import re
import struct
import subprocess
import textwrap
from datetime import datetime, timedelta
from zoneinfo import ZoneInfo

import pytest

from conftest import ROOT


def public_key(kind, *strings):
    blob = b"".join(struct.pack(">I", len(each)) + each for each in (kind.encode(), *strings))
    return f"{kind} {base64.b64encode(blob).decode()}"


def rsa_key(bits):
    return public_key("ssh-rsa", b"\1\0\1", (2 ** bits - 1).to_bytes(bits // 8 + 1, "big"))


TEMPLATE = ROOT / "debian/image/fat/setup.txt"
KEY = public_key("ssh-ed25519", bytes(32))
RSA_KEY = rsa_key(3072)
SECRET = "hunter2hunter2"
WHOLE = f"""[system]
time_zone = america/new york
host_name = Pier-2.local
[wifi]
name = "Café #1"
password = "a ""b"" #c;\\d$e "
country = gb
[ssh]
key = {KEY} me@home
[leaderboard]
serve = yes
[export]
host = db.example.org
password = 'x"$(y)`z`\\'
"""


def apply(coinop, text, status=0):
    """Returns the result, and the files that were written."""
    (coinop.folder / "setup.txt").write_bytes(text.encode() if isinstance(text, str) else text)
    out = coinop.folder / "etc"
    out.mkdir()
    result = coinop("setup", "setup.txt", "--write", out, status=status)
    return result, {path.name: path.read_text() for path in out.iterdir()}


def network_blocks(files):
    return [dict(line.split("=", 1) for line in block.splitlines()) for block in
            re.findall(r"^network={\n(.*?)^}", files.get("wpa_supplicant.conf", ""), re.M | re.S)]


def networks(files):
    """The name and the password of each."""
    return [(bytes.fromhex(block["ssid"]).decode(), block.get("#passphrase", block.get("psk")))
            for block in network_blocks(files) if "ieee80211w" not in block]


def test_the_shipped_file_turns_nothing_on(coinop):
    result, files = apply(coinop, TEMPLATE.read_text())
    assert ": on" not in result.stdout
    assert files == {"hostname": "coinop\n", "timezone": "Etc/UTC\n", "card-problems.txt": "",
                     "card-defaults.conf": "cabinet.theme = /etc/coinop/theme\n"
                                           "cabinet.games_folder = /etc/coinop/games\n"}


def test_every_example_in_the_shipped_file_works(coinop):
    (coinop.folder / "id_rsa.pub").write_bytes(f"{RSA_KEY} me\r\n\r\n{KEY}\r\n".encode("utf-16"))
    result, files = apply(coinop, re.sub(r"^#(?=\w)", "", TEMPLATE.read_text(), flags=re.M))
    assert ": off" not in result.stdout
    assert files["authorized_keys"] == f"{RSA_KEY}\n{KEY}\n"


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
def test_values_stay_text_however_the_file_is_saved(coinop, encoding):
    _, files = apply(coinop, WHOLE.replace("\n", "\r\n").encode(encoding))
    assert (files["timezone"], files["hostname"]) == ("America/New_York\n", "pier-2\n")
    assert "\ncountry=GB\n" in files["wpa_supplicant.conf"]
    assert networks(files) == [("Café #1", 'a "b" #c;\\d$e ')]
    assert files["authorized_keys"] == f"{KEY}\n"
    assert subprocess.check_output(
        ["sh", "-c", '. etc/export.env; printf %s "$PGPASSWORD"'],
        cwd=coinop.folder) == b'x"$(y)`z`\\'
    for name in ("wpa_supplicant.conf", "export.env"):
        assert (coinop.folder / "etc" / name).stat().st_mode & 0o077 == 0


@pytest.mark.parametrize("text, message", [
    ("[system]\ntime_zone = London", ":2: system.time_zone: .* did you mean Europe/London"),
    ("[system]\ntime_zone = ../../../etc/passwd", ":2: system.time_zone: there is no such zone"),
    (f"[system]\nhost_name = {SECRET}!", ":2: system.host_name: expected letters"),
    ("[wifi]\ncountry = UK", ":2: wifi.country: expected a country's two letters"),
    ("[wifi]\nname = a\npassword = short", ":3: wifi.password: expected 8 to 63"),
    (f"[wifi]\nname = a\npassword = {SECRET} #b", ":3: wifi.password: .* in quotes"),
    (f"[wifi]\nname = a\npassword = #{SECRET}", ":3: wifi.password: .* in quotes"),
    (f"[wifi]\nname = {SECRET * 3}", ":2: wifi.name: expected at most 32"),
    (b"[wifi]\nname = Caf\xe9", ":2: wifi.name: .* UTF-8"),
    (f"[wifi]\npassword = {SECRET}", ": wifi.name is missing"),
    (f"[wifi]\nname = a\npasword = {SECRET}", ":3: .* did you mean wifi.password"),
    (f"[wifi]\n{SECRET}=x", ":2: there is no such setting"),
    (f"[wifi]\nname = a\npassword {SECRET}", ":3: expected .section., key = value"),
    (f"[ssh]\nkey = {KEY[:-4]}", ":2: ssh.key: the key is not whole"),
    (f"[wifi]\nssid = a\nkey_mgmt = WPA-PSK\n#psk = {SECRET}", ":3: wifi.password is missing"),
    (f"[wifi]\nssid = a\npassword = {SECRET}\nkey_mgmt = WPA-EAP", ":4: .* a shared password"),
    (f"[wifi]\nssid = a\nidentity = {SECRET}", ":3: .* a user name cannot be joined"),
    (f"[wifi]\nssid = a\nwep_key0 = {SECRET}", ":3: .* WEP"),
    (f"[wifi]\nssid = a\nkey = {SECRET}", ":3: .* did you mean wifi.password, or ssh.key"),
    (f"password = {SECRET}", ":1: .* did you mean wifi.password or export.password"),
    ("[export]\nhostname = a", ":2: .* did you mean export.host, or system.host_name"),
    ("[wifi]\nchannel = 6", r":2: .* \[wifi\] has name, password, priority, country"),
    ("[system]\ntimezoen = UTC", ":2: .* did you mean system.time_zone"),
    (f'network={{ ssid="a" psk="{SECRET}" }}', ":1: put ssid and psk on lines of their own"),
    (f'[user]\npassword = "{SECRET}"', ":2: .* ssh.key lets root in"),
    ("[ssh]\npassword_authentication = true", ":2: .* ssh takes no password"),
    ("[ipv4]\nmethod=manual", ":2: .* DHCP"),
    ("  access-points:", ":1: .* write wifi.name and wifi.password"),
    (f"/usr/lib/imager_custom set_wlan 'a' '{SECRET}' 'GB'", ":1: .* write wifi.name and wifi.pa"),
    ("imager_custom set_hostname pier", ":1: .* write system.host_name"),
    ("imager_custom set_timezone 'Europe/Rome'", ":1: .* write system.time_zone"),
    (f"imager_custom enable_ssh -k '{RSA_KEY}'", ":1: .* write ssh.key"),
    (f"[ssh]\nold_key = {KEY}", ":2: there is no such setting"),
    (f'[ssh]\nkey = command="{SECRET}" {KEY}', ":2: ssh.key: expected a public key"),
    ("[ssh]\nkey = missing.pub", ":2: ssh.key: expected a public key"),
    (f"[leaderboard]\nserve = {SECRET}", ":2: leaderboard.serve: expected yes or no"),
    (f"[export]\nhost = db\nport = {SECRET}", ":3: export.port: expected a number"),
    (f"[export]\npassword = {SECRET}", ": export.host is missing"),
])
def test_a_mistake_is_named_turns_nothing_on_and_quotes_nothing(coinop, text, message):
    result, files = apply(coinop, text, status=1)
    assert re.fullmatch(f"setup.txt{message}.*\n", files["card-problems.txt"])
    assert files["card-problems.txt"] in result.stderr
    assert "network" not in files and files["hostname"] == "coinop\n"
    assert SECRET not in result.stdout + result.stderr + "".join(files.values())


HOME, BAR = ("Home", SECRET), ("Bar", "pint of mild")
HOME_LINES, BAR_LINES = (f"name = {name}\npassword = {word}\n" for name, word in (HOME, BAR))


@pytest.mark.parametrize("text, expected", [
    (f"[wifi]\n{HOME_LINES}[wifi]\n{BAR_LINES}", [HOME, BAR]),
    (f"[wifi]\n{HOME_LINES}{BAR_LINES}", [HOME, BAR]),
    (f"[Wi-Fi home]\n{HOME_LINES}[wifi2]\n{BAR_LINES}", [HOME, BAR]),
    (re.sub(r"(?m)^(?=\w)", "wifi.", HOME_LINES + BAR_LINES), [HOME, BAR]),
    (f"[wifi]\npassword = {SECRET}\nname = Home\npassword = {BAR[1]}\nname = Bar", [HOME, BAR]),
    (f"[wifi]\nname = Free\n[wifi]\npassword = {SECRET}\nname = Home", [("Free", None), HOME]),
    (f"[wifi]\n{HOME_LINES}name = Free\n{BAR_LINES}", [HOME, ("Free", None), BAR]),
    (f"[wifi]\nname = Home\n[ssh]\n[wifi]\npassword = {SECRET}", [HOME]),
    (f"WIFI_SSID=Home\nWPA_PASSPHRASE={SECRET}", [HOME]),
    (f"[wifi]\nssid = Home\npsk = {'0f' * 32}", [("Home", "0f" * 32)]),
    ("[wifi]\n" + f"name = {'n' * 32}\npassword = {'p' * 63}\n" * 16, [("n" * 32, "p" * 63)] * 16),
])
def test_each_network_keeps_its_own_password(coinop, text, expected):
    assert networks(apply(coinop, text)[1]) == expected


@pytest.mark.parametrize("text, message, expected", [
    (f"[wifi]\nname = a\npassword = short\n{BAR_LINES}", ":3: wifi.password: expected", [BAR]),
    (f"[wifi]\nname = a\npasword = {SECRET}\n{BAR_LINES}", ":3: .* wifi.password", [BAR]),
    (f"[wifi]\n{BAR_LINES}[wifi]\npassword = {SECRET}", ":5: wifi.name is missing", [BAR]),
    ("[wifi]\n" + BAR_LINES * 16 + HOME_LINES, ":34: .* too many networks", [BAR] * 16),
])
def test_a_bad_network_leaves_the_others(coinop, text, message, expected):
    result, files = apply(coinop, text, status=1)
    assert re.search(message, result.stderr) and networks(files) == expected


@pytest.mark.parametrize("name, cause", [("The\u00a0Bar", "no-break"), ("B\u200bar", "invisible"),
                                         ("Cafe\u0301", "accent"), ("Jo\u2019s Café", "")])
def test_a_name_is_used_byte_for_byte_and_what_cannot_be_seen_is_named(coinop, name, cause):
    result, files = apply(coinop, f"wifi.name = {name}", status=int(bool(cause)))
    assert cause in result.stderr and networks(files) == [(name, None)]


def test_plain_wpa2_comes_before_all_that_a_radio_may_lack(coinop):
    _, files = apply(coinop, f"[wifi]\n{HOME_LINES}priority = 9999\n{BAR_LINES}name = Free")
    blocks = sorted(network_blocks(files), key=lambda block: -int(block["priority"]))
    assert [(block["key_mgmt"], "ieee80211w" in block) for block in blocks] == [
        ("WPA-PSK", False), ("WPA-PSK", False), ("NONE", False),
        ("WPA-PSK-SHA256 SAE", True), ("WPA-PSK-SHA256 SAE", True)]
    assert [bytes.fromhex(block["sae_password"]).decode() for block in blocks[3:]] == [
        HOME[1], BAR[1]]
    assert all(block["scan_ssid"] == "1" for block in blocks)


@pytest.mark.parametrize("name, first, second", [
    ("system.time_zone", "Asia/Tokyo", "Europe/Rome"), ("system.host_name", "a", "b"),
    ("system.network", "no", "yes"), ("wifi.password", SECRET, SECRET + "2"),
    ("wifi.country", "GB", "IE"), ("leaderboard.serve", "yes", ""), ("export.host", "a", "b"),
])
def test_a_key_given_twice_is_reported(coinop, name, first, second):
    result, files = apply(coinop, f"wifi.name = a\n{name} = {first}\n{name} = {second}", status=1)
    assert files["card-problems.txt"].startswith(f"setup.txt:3: {name}: replaces line 2;")
    assert SECRET not in result.stdout + result.stderr


PASTED = {
    "wpa_supplicant": f"""\
        ctrl_interface=DIR=/var/run/wpa_supplicant GROUP=netdev
        update_config=1
        country=GB
        network={{
            ssid="Home"
            scan_ssid=1
            psk="{SECRET}"
            key_mgmt=WPA-PSK
        }}
        network = {{
            key_mgmt=SAE
            sae_password="{BAR[1]}"
            ssid="Bar"
            ieee80211w=2
            priority=2
        }}
        system.hostname=pier
        timezone=Europe/Rome
        {KEY} me@home
        {RSA_KEY}
        """,
    "imager": f"""\
        config_version = 1
        [system]
        hostname = "pier"
        [ssh]
        enabled = true
        password_authentication = false
        authorized_keys = [ "{KEY} me@home", '{RSA_KEY}' ]
        [wlan]
        ssid = "Home"
        password = "{SECRET}"
        password_encrypted = false
        hidden = true
        country = "GB"
        [wlan]
        ssid = "Bar"
        password = "{BAR[1]}"
        [locale]
        timezone = "Europe/Rome"
        """,
    "network_manager_and_cloud_init": f"""\
        [connection]
        id=preconfigured
        type=wifi
        [wifi]
        mode=infrastructure
        ssid=Home
        [wifi-security]
        key-mgmt=wpa-psk
        psk={SECRET}
        [ipv4]
        method=auto
        [ipv6]
        addr-gen-mode=default
        [proxy]
        802-11-wireless.ssid: Bar
        wifi-sec.psk: {BAR[1]}
        #cloud-config
        hostname: pier
        timezone: Europe/Rome
        regulatory-domain: "GB"
        ssh_pwauth: false
        ssh_authorized_keys:
          - {KEY} me@home
          - "{RSA_KEY}"
        """,
}


@pytest.mark.parametrize("program", PASTED)
def test_the_files_of_other_programs_can_be_pasted_at_the_end(coinop, program):
    _, files = apply(coinop, TEMPLATE.read_text() + textwrap.dedent(PASTED[program]))
    assert networks(files) == [HOME, BAR] and "\ncountry=GB\n" in files["wpa_supplicant.conf"]
    assert (files["timezone"], files["hostname"]) == ("Europe/Rome\n", "pier\n")
    assert files["authorized_keys"] == f"{KEY}\n{RSA_KEY}\n"
    assert "export.env" not in files


def as_puttygen_saves(key):
    return "\r\n".join(["---- BEGIN SSH2 PUBLIC KEY ----", 'Comment: "one that goes \\', 'on"',
                        *textwrap.wrap(key.split()[1], 64), "---- END SSH2 PUBLIC KEY ----", ""])


def give_key(coinop, text, way, status=0):
    """The host name after it shows that the rest of the file is still read."""
    (coinop.folder / "ssh-key home.pub").write_text(text)
    given = {"file": "key = ssh-key home.pub", "value": f"key = {text}", "bare": text}[way]
    result, files = apply(coinop, f"[ssh]\n{given}\n[system]\nhost_name = pier", status)
    assert files["hostname"] == "pier\n"
    return result, files


@pytest.mark.parametrize("way", ["file", "value", "bare"])
def test_every_kind_of_key_is_taken_in_either_form(coinop, way):
    keys = [KEY, *map(rsa_key, (1024, 2048, 4096, 16384)),
            public_key("sk-ssh-ed25519@openssh.com", bytes(32), b"ssh:"),
            public_key("sk-ecdsa-sha2-nistp256@openssh.com", b"nistp256", b"\4" * 65, b"ssh:"),
            *(public_key(f"ecdsa-sha2-nistp{bits}", b"nistp%d" % bits, b"\4" * size)
              for bits, size in ((256, 65), (384, 97), (521, 133)))]
    between = "\nkey = " if way == "value" else "\n"
    text = between.join(f"{key} a: b{between}{as_puttygen_saves(key)}" for key in keys)
    assert give_key(coinop, text, way)[1]["authorized_keys"] == "".join(
        f"{key}\n{key}\n" for key in keys)


def test_a_key_in_a_comment_lets_nobody_in(coinop):
    _, files = apply(coinop, f'[ssh]\nkeys = [\n"{KEY}", # "{RSA_KEY}"\n# "{RSA_KEY}",\n]\n')
    assert files["authorized_keys"] == f"{KEY}\n"


BODY = f"{SECRET * 5}\n" * 40
BAD_KEYS = {
    "private key; .* .pub":
        f"-----BEGIN OPENSSH PRIVATE KEY-----\n{BODY}AA==\n-----END OPENSSH PRIVATE KEY-----",
    "private key; take": f"-----BEGIN RSA PRIVATE KEY-----\nProc-Type: 4,ENCRYPTED\n\n{BODY}",
    r"private key \(.ppk\); .*Save public key":
        f"PuTTY-User-Key-File-3: ssh-rsa\nEncryption: none\nComment: a b\nPublic-Lines: 1\n"
        f"{RSA_KEY[8:]}\nPrivate-Lines: 40\n{BODY}Private-MAC: 0f",
    "PEM": "-----BEGIN PUBLIC KEY-----\nMFkwEwYH\n-----END PUBLIC KEY-----",
    "DSA keys": public_key("ssh-dss", *[b"\1" * 128] * 4),
    "this has 1023": rsa_key(1023),
    "certificate": public_key("ssh-ed25519-cert-v01@openssh.com", bytes(32), bytes(32)),
    "fingerprint": "ssh-rsa 2048 SHA256:" + "a" * 43,
    "not whole": RSA_KEY[:-64],
    "not whole;": as_puttygen_saves(RSA_KEY[:-64]),
    "not whole; copy": public_key("ssh-ed25519", bytes(31)),
    "not whole; copy it": KEY + "AAAA",
}


@pytest.mark.parametrize("way", ["file", "value"])
@pytest.mark.parametrize("message", BAD_KEYS)
def test_a_key_that_ssh_would_refuse_is_one_problem_and_is_not_shown(coinop, message, way):
    result, files = give_key(coinop, BAD_KEYS[message], way, status=1)
    assert re.fullmatch(f"setup.txt:2: ssh.key: .*{message}.*\n", files["card-problems.txt"])
    assert "authorized_keys" not in files
    assert SECRET not in result.stdout + result.stderr + "".join(files.values())


def test_a_bad_key_in_a_file_leaves_the_good_ones(coinop):
    _, files = give_key(coinop, f"{rsa_key(768)}\n{KEY}\n", "file", status=1)
    assert files["authorized_keys"] == f"{KEY}\n"


def zones_in(text):
    return re.findall(r"\b[A-Z][a-z]+/[\w/+-]+", text)


def advice_on(coinop, spellings):
    (coinop.folder / "setup.txt").write_text("".join(f"tz = {each}\n" for each in spellings))
    return coinop("setup", "setup.txt", status=1).stderr.splitlines()


def seasons(zone):
    return [datetime(2025, month, 15, tzinfo=ZoneInfo(zone)) for month in (1, 7)]


def test_the_cities_named_for_an_offset_have_it(coinop):
    for minutes in (*range(-660, 841, 60), -570, -210, -150, 210, 270, 330, 345, 390, 525, 570, 630,
                    765, 825):
        sign, (hours, rest) = "-+"[minutes >= 0], divmod(abs(minutes), 60)
        lines = advice_on(coinop, [f"UTC{sign}{hours}:{rest:02}", f"{sign}{hours:02}{rest:02}",
                                   f"gmt {sign} {hours + rest / 60:04.2f}".replace(".50", ".5")])
        zones, *others = map(zones_in, lines)
        assert zones and others == [zones, zones], lines
        for zone in zones:
            assert timedelta(minutes=minutes) in [day.utcoffset() for day in seasons(zone)], zone


@pytest.mark.parametrize("names", ["CEST EEST MSK NST AST EDT CST CDT MDT PST AKST",
                                   "WAT CAT EAT SAST IST PKT WIB HKT JST KST AWST NZDT"])
def test_the_cities_named_for_an_abbreviation_use_it(coinop, names):
    for name, line in zip(names.split(), advice_on(coinop, names.split()), strict=True):
        assert name in [day.tzname() for day in seasons(zones_in(line)[0])], line


@pytest.mark.parametrize("typed, hours, advised", [
    ("EST", -5, "America/New_York"), ("mst", -7, "America/Denver"), ("GMT", 0, "Europe/London"),
    ("GMT+0", 0, "Europe/London"), ("Etc/GMT+1", -1, "Atlantic/Azores"),
    ("Etc/GMT-10", 10, "Australia/Sydney"),
])
def test_a_zone_that_misleads_keeps_its_meaning_and_is_questioned(coinop, typed, hours, advised):
    result, files = apply(coinop, f"[system]\ntime_zone = {typed}", status=1)
    assert {day.utcoffset() for day in seasons(files["timezone"].strip())} == {
        timedelta(hours=hours)}
    assert "is in use, but" in result.stderr and advised in result.stderr


@pytest.mark.parametrize("typed", ["UTC", "Etc/GMT", "CET", "EST5EDT", "GB-Eire",
                                   "America/Port-au-Prince"])
def test_a_zone_that_means_what_it_says_is_not_questioned(coinop, typed):
    apply(coinop, f"[system]\ntime_zone = {typed}")


@pytest.mark.parametrize("typed, advised", [
    ("GMT+1", "Europe/Berlin Europe/Paris Africa/Lagos Europe/London"),
    ("UTC+5.30", "Asia/Kolkata Asia/Colombo"), ("Etc/UTC+9", "Asia/Tokyo Asia/Seoul"),
    ("(UTC+09:00) Osaka", "Asia/Tokyo Asia/Seoul"), ("GMT-13", ""), ("JST-9", "Asia/Tokyo"),
    ("BST", "Europe/London Asia/Dhaka"), ("British Summer Time", "Europe/London"),
    ("UK", "Europe/London"), ("Eastern", "America/New_York America/Toronto America/Panama"),
    ("Central Standard Time", "America/Chicago America/Winnipeg"),
    ("Central European Time", "Europe/Berlin Europe/Paris Europe/Rome"),
    ("France", "Europe/Paris"), ("India", "Asia/Kolkata"), ("south africa", "Africa/Johannesburg"),
    ("Spain", "Europe/Madrid Africa/Ceuta Atlantic/Canary"), ("Australia", ""), ("USA", ""),
    ("Georgia", "Asia/Tbilisi America/New_York"),
    ("CA", ""), ("Europe", ""), ("West", ""), ("Victoria", ""),
    ("NewYork", "America/New_York"), ("US/New York", "America/New_York"),
    ("São Paulo", "America/Sao_Paulo"), ("Calcutta", "Asia/Kolkata"),
    ("Europe\\Oslo", "Europe/Oslo"), ("Europe/Lodnon", "Europe/London"),
    ("Europa/Roma", "Europe/Rome"), ("Australia/Sidney", "Australia/Sydney"),
    ("Boston", ""), ("Darwen", ""), ("America/Dayton", ""), ("Asia/Bali", ""),
    ("Europe/Cordoba", ""), ("America/London", ""), ("Europe/Yalta", ""), ("?", ""),
])
def test_only_zones_that_fit_are_advised(coinop, typed, advised):
    result, _ = apply(coinop, f"[system]\ntime_zone = {typed}", status=1)
    assert zones_in(result.stderr) == advised.split()
    assert advised or "write AREA/CITY" in result.stderr


def test_the_cards_problems_hold_up_no_game_or_tournament(coinop):
    (coinop.folder / "card-problems.txt").write_text("setup.txt: the last export failed.\n")
    settings = coinop.folder / "coinop.conf"
    for text, status in (("[game]\nlifes = 2\n", 1), ("", 0)):
        settings.write_text(text)
        for command in ("play drift --ticks 1 --autopilot", "tournament start Cup --game drift"):
            result = coinop(*command.split(), "--config", settings, status=status)
            assert "export failed" in result.stderr


def test_a_missing_file_leaves_the_defaults(coinop):
    result = coinop("setup", "setup.txt", status=1)
    assert "setup.txt: cannot open" in result.stderr and "network: off" in result.stdout


def test_the_cabinet_takes_the_cards_defaults_and_problems(coinop):
    apply(coinop, WHOLE + "port = x\n", status=1)
    result = coinop("config", status=1)
    assert "setup.txt:15: export.port" in result.stderr
    assert "# from the SD card's defaults\nurl = " in result.stdout
    assert "http://pier-2.local:8080" in result.stdout
    (coinop.folder / "etc/coinop.conf").write_text("[board]\nurl = http://example.org\n")
    assert "pier-2" not in coinop("config", status=1).stdout
