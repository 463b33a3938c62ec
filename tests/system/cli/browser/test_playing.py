"""Playing the browser cabinet from a file, with keys, thumbs and a game pad."""

import json

import pytest
from chromium import MARKUP, PHONE, PHONE_ON_ITS_SIDE, TELEVISION, Chromium
from ledger_tools import wait_for
from page import Page, replay, shows, write_page

ONE_LIFE = ("--set=game.lives=1", "--set=coins.continues=no")
PAUSED = "document.body.classList.contains('paused')"


class Keys:
    CODES = {"left": "ArrowLeft", "right": "ArrowRight", "fire": "Space", "start": "Enter"}

    def __init__(self, browser):
        self.browser, self.held = browser, ()

    def hold(self, *controls):
        for name in self.held:
            self.browser.key(self.CODES[name], False)
        for name in controls:
            self.browser.key(self.CODES[name], True)
        self.held = controls


class Thumbs:
    def __init__(self, browser):
        self.browser, self.is_down = browser, False
        self.points = {"left": browser.point("#stick-base", -45, 8),
                       "right": browser.point("#stick-base", 45, -8),
                       "fire": browser.point("#fire"), "start": browser.point("#start")}

    def hold(self, *controls):
        if self.is_down:
            self.browser.touch()
        if controls:
            self.browser.touch(*(self.points[name] for name in controls))
        self.is_down = bool(controls)


class Pad:
    """Chromium cannot be given a pad, so this stands in for what it would report."""

    def __init__(self, browser):
        self.browser = browser

    def hold(self, *controls):
        pressed = {0: "fire" in controls, 9: "start" in controls, 14: "left" in controls}
        self.browser.js("navigator.getGamepads = () => [null, arguments[0]], 0", {
            "axes": [0.9 if "right" in controls else 0.2, -0.1],
            "buttons": [{"pressed": pressed.get(number, False)} for number in range(17)]})
        if not self.browser.js("window.hasPad"):
            self.browser.press("KeyQ")  # a real pad's button would count as a gesture
            self.browser.js("window.hasPad = dispatchEvent(new Event('gamepadconnected'))")


def tap(page, hands, *controls):
    for control in controls:
        hands.hold(control)
        page.step(2)
        hands.hold()
        page.step(2)


def play_and_sign(page, hands, picture=None):
    """Plays the first game on offer to its end, and signs BAC."""
    tap(page, hands, "start")
    if page.name() == "choosing":
        tap(page, hands, "start")
    assert page.name().startswith("playing")
    for turn in range(200):
        hands.hold("left" if turn % 4 in (0, 3) else "right", "fire")
        page.step(60)
        if turn == 12 and picture:
            page.browser.picture(picture)
        if not page.name().startswith("playing"):
            break
    hands.hold()
    page.step_until("initials")
    tap(page, hands, "right", "fire", "fire", "right", "right", "fire")
    page.step_until("table")
    page.step(30)
    assert shows(page.picture(), "BAC")


def leaf_to_table(page, hands, text):
    for _ in range(12):
        tap(page, hands, "right")
        page.step(30)
        if shows(page.picture(), text):
            return True
    return False


def save_recording(coinop, browser):
    browser.cdp("Browser.setDownloadBehavior", behavior="allow", downloadPath=str(coinop.folder))
    browser.js("document.getElementById('save').click()")
    wait_for(lambda: list(coinop.folder.glob("*.rec")))
    [path] = coinop.folder.glob("*.rec")
    return path, json.loads(coinop("replay", path).stdout)


def requests_of(browser):
    events = [json.loads(line["message"])["message"] for line in browser.get_log("performance")]
    return {event["params"]["request"]["url"] for event in events
            if event["method"] == "Network.requestWillBeSent"}


@pytest.mark.parametrize("kind, size", [
    (Keys, TELEVISION), (Thumbs, PHONE), (Thumbs, PHONE_ON_ITS_SIDE), (Pad, (1366, 768))],
    ids=["keys", "thumbs-upright", "thumbs-sideways", "pad"])
def test_a_game_is_played_signed_proved_and_found_after_a_reload(coinop, browser, kind, size):
    url = write_page(coinop, *ONE_LIFE)
    browser.screen(size)
    page, hands = Page(browser, url), kind(browser)
    play_and_sign(page, hands, f"playing-{size[0]}")
    assert page.picture().size == ((240, 320) if size == PHONE else (320, 240))
    box = browser.box("#picture")
    assert box["left"] >= 0 and box["right"] <= size[0] and box["bottom"] <= size[1]
    assert max(box["width"] / size[0], box["height"] / size[1]) > 0.6

    path, result = save_recording(coinop, browser)
    assert result["game"] == "invaders-arcade" and result["over"] and result["score"] > 100
    assert replay(browser, path.read_bytes())["state_hash"] == result["state_hash"]

    page.reload()
    assert leaf_to_table(page, hands, "BAC")
    assert shows(page.picture(), f"{result['score']:05}")
    assert {each for each in requests_of(browser) if not each.startswith("data:")} == {url}
    assert browser.complaints() == []


def test_it_plays_where_storage_is_refused(coinop):
    with Chromium({"profile.default_content_setting_values.cookies": 2}) as browser:
        page = Page(browser, write_page(coinop, *ONE_LIFE, "--set=cabinet.games=invaders-classic"))
        assert browser.js("(async () => localStorage)().catch(e => e.name)") == "SecurityError"
        play_and_sign(page, Keys(browser))
        assert "will not keep scores" in browser.text("#notice")
        assert browser.complaints() == []


def test_stored_scores_are_kept_to_ten_and_what_is_not_understood_is_left(coinop, browser):
    page = Page(browser, write_page(coinop, "--set=cabinet.games=drift-classic"))
    play = {"game": "drift", "challenge": 0, "initials": "OLD", "level": 2, "recording": ""}
    stored = {f"coinop.score.1.{n}": json.dumps({**play, "score": 1000 + n}) for n in range(10, 22)}
    strange = {"coinop.score.1.5": "{", "coinop.score.1.6": "null", "other": "7",
               "coinop.score.1.7": json.dumps({**play, "game": "future", "score": 5})}
    browser.js("Object.assign(localStorage, arguments[0]), 0", {**stored, **strange})
    page.reload()
    assert leaf_to_table(page, Keys(browser), "01021")
    assert set(browser.js("Object.keys(localStorage)")) == {*list(stored)[2:], *strange}


def test_the_days_best_challenge_comes_back_as_a_ghost(coinop, browser):
    page = Page(browser, write_page(coinop, "--set=cabinet.games=drift-daily"))

    def shows_ghost():
        page.press("Enter")
        page.step(240)
        return shows(page.picture().crop((200, 0, 320, 30)), "00000")

    assert not shows_ghost()
    browser.key("ArrowRight", True)
    for code in ["ArrowUp", "ArrowLeft", "ArrowDown", "ArrowRight"] * 5:
        page.press(code)
        page.step(54)
    browser.key("ArrowRight", False)
    page.reload()
    assert shows_ghost()


def test_two_play_a_duel_on_one_keyboard(coinop, browser):
    page = Page(browser, write_page(coinop, "--set=cabinet.games=drift"))
    page.press("Digit2", "KeyF")
    assert page.name() == "playing drift-duel"


def test_a_hidden_tab_pauses_the_game_until_fire_is_pressed(coinop, browser):
    page = Page(browser, write_page(coinop, "--set=cabinet.games=invaders-classic"))
    page.press("Enter")
    page.step(120)
    first = browser.current_window_handle
    browser.switch_to.new_window("tab")
    browser.close()
    browser.switch_to.window(first)
    page.step(1)
    before = page.picture()
    page.step(600)
    assert page.name() == "paused" and page.picture() == before and browser.js(PAUSED)
    page.press("Space")
    assert page.name() == "playing invaders" and not browser.js(PAUSED)


def test_the_speaker_gets_buffers_end_to_end_until_it_is_muted(coinop, browser):
    browser.prelude("""
        window.played = [];
        const start = AudioBufferSourceNode.prototype.start;
        AudioBufferSourceNode.prototype.start = function (when) {
          played.push([Math.round(when * 48000), this.buffer.length,
            Math.max(...this.buffer.getChannelData(0))]);
          start.call(this, when);
        };""")
    browser.get(write_page(coinop))
    wait_for(lambda: "attract" in browser.js("document.getElementById('picture').ariaLabel"))
    assert browser.js("played") == []
    browser.press("Enter")
    wait_for(lambda: browser.js("played.length") > 60)
    browser.find_element("id", "mute").click()
    played = browser.js("played.splice(0)")
    gaps = [after[0] - before[0] - before[1] for before, after in zip(played, played[1:])]
    assert min(gaps) == 0 and max(peak for _, _, peak in played) > 0.05
    assert browser.js("new Promise(done => setTimeout(() => done(played), 300))") == []


def test_the_whole_screen_can_be_had_and_pixels_stay_square(coinop, browser):
    browser.screen(TELEVISION)
    Page(browser, write_page(coinop))
    assert (browser.box("#picture")["width"], browser.box("#picture")["height"]) == (1280, 960)
    browser.find_element("id", "full").click()
    wait_for(lambda: browser.js("document.fullscreenElement !== null"))
    browser.js("document.exitFullscreen()")


def test_a_venue_whose_name_holds_markup_stays_text(coinop, browser):
    page = Page(browser, write_page(coinop, f"--set=venue.name={MARKUP}",
                                    f"--set=venue.message={MARKUP}"))
    page.step(8 * 60)
    browser.picture("venue")
    assert shows(page.picture(), "<B>CAF") and not shows(page.picture(), "CAF?")
    assert browser.title == MARKUP == browser.text("h1")
    assert browser.js("document.querySelector('img')") is None and browser.complaints() == []
