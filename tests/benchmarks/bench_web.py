"""The browser cabinet in headless Chromium, with no GPU: its size, start, frames and sound."""

import array
import statistics
import tempfile
import time
from pathlib import Path

from chromium import PHONE, TELEVISION, Chromium
from conftest import ROOT, Coinop
from ledger_tools import wait_for
from page import drop, slide_to, sound_of, wav_frames, write_page

STARTS = 9
SLOWED = 6
SECONDS = 10

# Times each of the page's own frames, and notes the gaps between its sound's buffers.
WATCH = """
    window.costs = [];
    window.gaps = 0;
    const request = requestAnimationFrame, start = AudioBufferSourceNode.prototype.start;
    let end;
    window.requestAnimationFrame = callback => request(ms => {
      const before = performance.now();
      callback(ms);
      costs.push(performance.now() - before);
      request(() => window.titleMs ??= performance.now());
    });
    AudioBufferSourceNode.prototype.start = function (when) {
      gaps += end !== undefined && Math.round(when * 48000) !== end;
      end = Math.round(when * 48000) + this.buffer.length;
      start.call(this, when);
    };"""


def open_page(browser, url):
    browser.get("about:blank")
    browser.get(url)
    wait_for(lambda: browser.js("window.titleMs"))
    return browser.js("titleMs")


def time_frames(browser, name):
    """In real time, with sound."""
    browser.cdp("Emulation.setCPUThrottlingRate", rate=SLOWED)
    browser.js("costs.length = gaps = 0")
    time.sleep(SECONDS)
    costs, gaps = browser.js("[costs, gaps]")
    browser.cdp("Emulation.setCPUThrottlingRate", rate=1)
    costs.sort()
    print(f"{name}, CPU slowed {SLOWED} times: a frame takes {statistics.mean(costs):.1f} ms, "
          f"{costs[len(costs) * 99 // 100]:.1f} at the 99th percentile and {costs[-1]:.1f} at worst"
          f"; {len(costs) / SECONDS:.0f} a second; {gaps} gaps in the sound")


def time_play(browser, url, size, keys):
    browser.screen(size)
    open_page(browser, url)
    for code in ("Enter", *keys, "Enter"):
        browser.press(code)
        time.sleep(0.2)
    browser.key("Space", True)
    time_frames(browser, browser.js("document.getElementById('picture').ariaLabel").split(": ")[1]
                + " at %dx%d" % size)
    browser.key("Space", False)


def time_last_level(browser, url, name):
    browser.screen(PHONE)
    open_page(browser, url)
    drop(browser, ROOT / f"tests/unit/replay/recordings/v2-{name}-ending-portrait.rec")
    slide_to(browser, int(browser.js("document.getElementById('position').max")) - 1800)
    browser.press("KeyQ")
    time.sleep(3)
    time_frames(browser, f"the last level of {name}")


def compare_sound(coinop, browser, game):
    coinop("play", game, "--autopilot", "--ticks", 3600, "--record", "a.rec", "--wav", "a.wav")
    ours = array.array("h", sound_of(browser, (coinop.folder / "a.rec").read_bytes()))
    native = array.array("h", wav_frames(coinop.folder / "a.wav"))
    wrong = sum(a != b for a, b in zip(ours, native, strict=True))
    print(f"a minute of {game}: {wrong} of {len(ours):,} samples differ from --wav")
    assert wrong == 0


def main():
    with tempfile.TemporaryDirectory() as folder, Chromium() as browser:
        coinop = Coinop(Path(folder))
        url = write_page(coinop)
        print(f"the file: {(coinop.folder / 'coinop.html').stat().st_size:,} bytes")
        browser.prelude(WATCH)
        starts = [open_page(browser, url) for _ in range(STARTS)]
        print(f"the title shows after {statistics.median(starts):.0f} ms; the first time, "
              f"{starts[0]:.0f}; at worst, {max(starts):.0f}")
        time_play(browser, url, TELEVISION, [])
        time_play(browser, url, PHONE, ["ArrowDown"])
        for game in ("invaders-arcade", "drift-arcade"):
            time_last_level(browser, url, game)
            compare_sound(coinop, browser, game)


if __name__ == "__main__":
    main()
