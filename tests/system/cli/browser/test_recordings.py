"""Recordings in the browser cabinet: the same result, picture and sound as the native ones."""

import array
import json
import math
import shutil
import wave

import pytest
from chromium import PHONE, PHONE_ON_ITS_SIDE, TELEVISION
from conftest import GAMES, ROOT
from ledger_tools import query
from page import Page, drop, replay, sound_of, wav_frames, write_page
from PIL import Image

RECORDINGS = ROOT / "tests/unit/replay/recordings"


def record(coinop, game, *options, ticks=900):
    coinop("play", game, "--autopilot", "--ticks", ticks, "--record", "game.rec", *options)
    return (coinop.folder / "game.rec").read_bytes()


def native(coinop, data):
    (coinop.folder / "any.rec").write_bytes(data)
    return json.loads(coinop("replay", "any.rec", env={"COINOP_SIMD": "scalar"}).stdout)


def test_every_recording_of_every_release_gives_the_native_result(coinop, browser):
    recordings = [path.read_bytes() for path in sorted(RECORDINGS.glob("*.rec"))]
    for release in ("release-1", "release-2"):
        db = shutil.copy(ROOT / f"tests/system/cli/{release}/scores.db", coinop.folder)
        recordings += [data for (data,) in query(db, "SELECT bytes FROM recordings")]
    browser.get(write_page(coinop))
    results = [replay(browser, data) for data in recordings]
    assert results == [native(coinop, data) for data in recordings]
    assert {result["game"] for result in results} == set(GAMES)


def test_a_spoilt_or_oversized_recording_gets_a_plain_message(coinop, browser):
    good = record(coinop, "drift")
    page = Page(browser, write_page(coinop))
    for number, (data, cause) in enumerate([
        (b"", "is not a coinop recording"),
        (b"<b>GIF89a</b>" * 9, "is not a coinop recording"),
        (good[:-9], "is damaged or cut short"),
        (good[:40] + bytes([good[40] ^ 1]) + good[41:], "is damaged or cut short"),
        (good[:6] + b"\x09" + good[7:], "is in format 9"),
        (good + bytes(512 * 1024), "is too large for a recording, which has 512 KiB at most"),
    ]):
        assert cause in replay(browser, data)
        path = coinop.folder / f"<i>{number}.rec"
        path.write_bytes(data)
        drop(browser, path)
        assert browser.text("#notice").startswith(f"{path.name}: {cause}")
    assert browser.js("coinop.replay('text').catch(e => e.message)") == "is not a Uint8Array"
    assert replay(browser, good)["ticks"] == 900
    page.step(6)
    assert page.name() == "attract" and browser.complaints() == []


@pytest.mark.parametrize("size, layout", [
    (TELEVISION, "landscape"), (PHONE, "portrait"), (PHONE_ON_ITS_SIDE, "landscape")])
def test_seeking_either_way_shows_the_native_picture(coinop, browser, size, layout):
    game = ("drift-arcade", "--skill", "novice", "--layout", layout)
    score = native(coinop, record(coinop, *game, ticks=3000))["score"]
    browser.screen(size)
    page = Page(browser, write_page(coinop))
    drop(browser, coinop.folder / "game.rec")
    assert browser.text("#verdict") == f"Proved: it plays to {score}"
    page.press("KeyP")
    for tick in (2900, 700, 1501):
        page.seek(tick)
        coinop("play", *game, "--autopilot", "--ticks", tick, "--screenshot", "native.png")
        assert page.position() == tick
        assert page.picture().tobytes() == \
            Image.open(coinop.folder / "native.png").convert("RGB").tobytes()
    browser.picture(f"viewer-{size[0]}")
    page.press("ArrowLeft")
    assert page.position() == 1201
    browser.find_element("id", "back").click()
    page.step(1)
    assert browser.text("#heading") == "coinop"


def test_it_runs_sixty_ticks_a_second_at_any_rate_and_speed(coinop, browser):
    record(coinop, "invaders", ticks=6000)
    page = Page(browser, write_page(coinop))
    drop(browser, coinop.folder / "game.rec")
    page.step(6)

    def ticks_in(frames, hz):
        before = page.position()
        browser.js(f"step({frames}, {hz}, 1)")
        return page.position() - before

    for hz in (24, 30, 50, 59.94, 75, 90, 120, 144, 240):
        assert ticks_in(round(3 * hz), hz) == pytest.approx(180, abs=2), hz
    ticks_in(5, 60)
    assert {ticks_in(1, 60) for _ in range(30)} == {1}
    for speed in (0.5, 4):
        browser.js(f"document.getElementById('speed').value = {speed}")
        assert ticks_in(60, 60) == pytest.approx(60 * speed, abs=1)
    browser.find_element("id", "pause").click()
    assert ticks_in(60, 60) == 0


def write_tone(path, seconds, hz):
    with wave.open(str(path), "wb") as sound:
        sound.setparams((2, 2, 48000, 0, "NONE", ""))
        sound.writeframes(array.array("h", (round(9000 * math.sin(i * hz / 15279 + i % 2))
                                            for i in range(int(seconds * 96000)))).tobytes())


@pytest.mark.parametrize("game", ["invaders-arcade", "drift-arcade"])
def test_the_sound_is_that_of_the_native_wav(coinop, browser, game):
    data = record(coinop, game, "--wav", "game.wav")
    browser.get(write_page(coinop))
    samples = sound_of(browser, data)
    assert samples == wav_frames(coinop.folder / "game.wav")
    assert max(array.array("h", samples)) > 3000


def test_a_theme_brings_its_art_colours_sounds_and_tunes(coinop, browser):
    plain = record(coinop, "invaders", "--wav", "plain.wav")
    theme = coinop.folder / "theme"
    (theme / "invaders").mkdir(parents=True)
    size = Image.open(ROOT / "assets/invaders/ship.png").size
    Image.new("RGBA", size, (250, 20, 130, 200)).save(theme / "invaders/ship.png")
    (theme / "colors.conf").write_text("cyan2 = ff4000\n")
    write_tone(theme / "invaders/shot.wav", 0.2, 900)
    write_tone(theme / "invaders/music.wav", 2.5, 220)
    themed = record(coinop, "invaders", "--assets", theme, "--wav", "game.wav",
                    "--screenshot", "native.png")

    page = Page(browser, write_page(coinop, "--assets", theme))
    assert "was recorded with other art" in replay(browser, plain)
    wanted = wav_frames(coinop.folder / "game.wav")
    assert wanted != wav_frames(coinop.folder / "plain.wav")
    # A browser decodes to floats, which may round the last bit.
    assert max(abs(a - b) for a, b in zip(array.array("h", sound_of(browser, themed)),
                                          array.array("h", wanted), strict=True)) <= 1
    drop(browser, coinop.folder / "game.rec")
    page.seek(900)
    assert page.picture().tobytes() == \
        Image.open(coinop.folder / "native.png").convert("RGB").tobytes()
