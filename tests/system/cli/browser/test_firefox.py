"""The browser cabinet in Firefox ESR, driven through Marionette, as Debian has no geckodriver."""

import base64
import json
import os
import socket
import subprocess

import pytest
from conftest import ROOT
from ledger_tools import wait_for
from page import BYTES, encoded, write_page

# Firefox must reach no one.
PREFERENCES = {"marionette.port": 0, "network.dns.disabled": True, "network.trr.mode": 5,
               "network.proxy.type": 0, "network.captive-portal-service.enabled": False,
               "network.connectivity-service.enabled": False}
ENTER, RIGHT = "\ue006", "\ue014"


class Firefox:
    def __init__(self, port):
        self.stream = socket.create_connection(("127.0.0.1", port), timeout=120).makefile("rwb")
        self.receive()
        self.send("NewSession")

    def receive(self):
        length = b""
        while (digit := self.stream.read(1)) not in (b":", b""):
            length += digit
        return json.loads(self.stream.read(int(length)))

    def send(self, command, **parameters):
        body = json.dumps([0, 1, f"WebDriver:{command}", parameters]).encode()
        self.stream.write(b"%d:%s" % (len(body), body))
        self.stream.flush()
        _, _, error, result = self.receive()
        assert not error, error
        return result.get("value")

    def js(self, source, *arguments):
        return self.send("ExecuteScript", script=f"return {source}", args=arguments, sandbox=None)

    def key(self, kind, key):
        self.send("PerformActions", actions=[
            {"type": "key", "id": "keys", "actions": [{"type": kind, "value": key}]}])

    def press(self, key):
        self.key("keyDown", key)
        self.key("keyUp", key)

    def wait_for(self, name):
        wait_for(lambda: self.js("document.getElementById('picture').getAttribute('aria-label')")
                 == f"The cabinet: {name}")


@pytest.fixture
def firefox(coinop):
    profile = coinop.folder / "profile"
    profile.mkdir()
    (profile / "user.js").write_text("".join(
        f'user_pref("{name}", {json.dumps(value)});\n' for name, value in PREFERENCES.items()))
    with subprocess.Popen(["firefox-esr", "--headless", "--marionette", "--profile", profile],
                          env=coinop.env, stdout=subprocess.DEVNULL,
                          stderr=subprocess.DEVNULL) as process:
        try:
            port = profile / "MarionetteActivePort"
            wait_for(lambda: port.exists() and port.read_text())
            yield Firefox(int(port.read_text()))
        finally:
            process.terminate()


def test_it_opens_plays_in_real_time_and_keeps_a_score_that_is_proved(coinop, firefox):
    firefox.send("Navigate", url=write_page(coinop))
    firefox.wait_for("attract")
    firefox.press(ENTER)
    firefox.wait_for("choosing")
    firefox.press(ENTER)
    firefox.wait_for("playing invaders-arcade")
    firefox.key("keyDown", " ")
    firefox.js("new Promise(done => setTimeout(done, 6000))")
    firefox.press(RIGHT)
    if folder := os.environ.get("SCREENSHOTS"):
        with open(f"{folder}/firefox.png", "wb") as picture:
            picture.write(base64.b64decode(firefox.send("TakeScreenshot", full=False)))
    assert firefox.js("document.getElementById('notice').textContent") == ""

    firefox.send("Refresh")
    [play] = map(json.loads, firefox.js("Object.values(localStorage)"))
    (coinop.folder / "game.rec").write_bytes(base64.b64decode(play["recording"]))
    assert json.loads(coinop("replay", "game.rec").stdout)["score"] == play["score"] > 0

    path = ROOT / "tests/unit/replay/recordings/v2-drift-arcade-ending.rec"
    assert firefox.js(f"coinop.replay({BYTES})", encoded(path.read_bytes()))["state_hash"] == \
        json.loads(coinop("replay", path).stdout)["state_hash"]
