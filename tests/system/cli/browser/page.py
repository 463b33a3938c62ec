"""The browser cabinet's page, as a player meets it."""

import base64
import functools
import io
import wave
from pathlib import Path

from chromium import STEPPED_FRAMES
from ledger_tools import wait_for
from PIL import Image

ROOT = Path(__file__).resolve().parents[4]
BYTES = "Uint8Array.from(atob(arguments[0]), c => c.charCodeAt(0))"


def encoded(data):
    return base64.b64encode(data).decode()


def write_page(coinop, *options):
    coinop("web", "coinop.html", *options)
    return (coinop.folder / "coinop.html").as_uri()


def wav_frames(path):
    with wave.open(str(path)) as sound:
        return sound.readframes(sound.getnframes())


@functools.cache
def lettering(text):
    """The places of the pixels of some text in the bold font, and of the gaps between them."""
    font = Image.open(ROOT / "assets/cabinet/font-bold.png").convert("RGBA")
    return [(8 * i + x, y, font.getpixel((8 * (ord(letter) - 32) + x, y))[3] > 127)
            for i, letter in enumerate(text) for y in range(8) for x in range(8)]


def shows(picture, text):
    """In any one colour."""
    pixels, shape = picture.load(), lettering(text)
    ink_x, ink_y, _ = next(pixel for pixel in shape if pixel[2])
    return any(all((pixels[left + x, top + y] == pixels[left + ink_x, top + ink_y]) == is_ink
                   for x, y, is_ink in shape)
               for top in range(picture.height - 7)
               for left in range(picture.width - 8 * len(text) + 1))


class Page:
    """Time passes only as the test steps it."""

    def __init__(self, browser, url):
        self.browser = browser
        browser.prelude(STEPPED_FRAMES)
        browser.get(url)
        self.wait_for_start()

    def wait_for_start(self):
        wait_for(lambda: self.browser.js("isRunning()") or self.browser.text("#notice"))
        assert not self.browser.text("#notice")
        self.step(1)

    def reload(self):
        self.browser.refresh()
        self.wait_for_start()

    def step(self, ticks):
        """Six to a frame, where there are many."""
        self.browser.js(f"step({ticks // 6}, 10), step({ticks % 6})")

    def name(self):
        label = self.browser.js("document.getElementById('picture').ariaLabel")
        return label.removeprefix("The cabinet: ")

    def step_until(self, name):
        for _ in range(600):
            if self.name() == name:
                return
            self.step(30)
        raise AssertionError(f"it shows {self.name()}, and never {name}")

    def press(self, *codes):
        for code in codes:
            self.browser.press(code)
            self.step(2)

    def picture(self):
        url = self.browser.js("document.getElementById('picture').toDataURL()")
        return Image.open(io.BytesIO(base64.b64decode(url.split(",")[1]))).convert("RGB")

    def position(self):
        tick, slider = self.browser.js(
            "[wasm.viewerPosition(), document.getElementById('position').valueAsNumber]")
        assert tick // 60 == slider // 60
        return tick

    def seek(self, tick):
        slide_to(self.browser, tick)
        self.browser.js("step(200)")


def slide_to(browser, tick):
    browser.js("""(slider => {
      slider.value = arguments[0];
      slider.dispatchEvent(new Event("input"));
    })(document.getElementById("position"))""", tick)


def drop(browser, path):
    before = browser.text("#notice, #heading")
    for kind in ("dragEnter", "dragOver", "drop"):
        browser.cdp("Input.dispatchDragEvent", type=kind, x=100, y=100, data={
            "items": [], "files": [str(path)], "dragOperationsMask": 1})
    wait_for(lambda: browser.text("#notice, #heading") != before)


def replay(browser, data):
    return browser.js(f"coinop.replay({BYTES}).catch(error => error.message)", encoded(data))


def sound_of(browser, data):
    url = browser.js(f"""coinop.sound({BYTES}).then(samples => new Promise(resolve =>
      Object.assign(new FileReader(), {{onload: event => resolve(event.target.result)}})
        .readAsDataURL(new Blob([samples]))))""", encoded(data))
    return base64.b64decode(url.split(",")[1])
