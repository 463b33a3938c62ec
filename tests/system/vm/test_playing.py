"""From the power switch to a score that outlasts a power cut, with a coin, a stick and a screen."""

from dataclasses import replace

import pytest

from devices import JOYSTICK
from player import Player, shows_a_game, start_for_two, steer_drift, steer_invaders
from qemu import Hardware
from screen import Canvas
from sound import Recording
from waiting import wait_for

COIN_TUNE = (784, 1175, 1568)
GAME_OVER_TUNE = (587, 440, 523, 494, 440)


@pytest.fixture(scope="module")
def machine(boot_shared):
    return boot_shared(hardware=Hardware(sound=True),
                       settings={"coins.free_play": "no", "game.difficulty": "hard",
                                 "cabinet.games": "invaders, drift"})


@pytest.fixture
def cabinet(machine):
    machine.wait_for_screen("attract")
    return machine


@pytest.fixture
def player(cabinet):
    stick = cabinet.plug(JOYSTICK)
    cabinet.wait_until_opened(stick.node)
    boots = cabinet.boots
    yield Player(cabinet, stick)
    if cabinet.boots == boots:
        stick.unplug()


def choose(player, game):
    player.cabinet.wait_for_text("CHOOSE A GAME", "choice")
    player.stick.tap({"invaders": "left", "drift": "right"}[game])
    player.stick.tap("up")  # round to the last mode, Classic
    player.stick.tap("fire")
    # Asking systemd instead can take longer than an untended game lasts.
    wait_for("the game", player.cabinet.canvas, shows_a_game)
    player.cabinet.wait_for_text("CREDITS 0")


def start_alone(player, game):
    player.stick.tap("coin")
    player.cabinet.wait_for_status("; credits 1;")
    player.stick.tap("start")
    choose(player, game)


def wait_for_row(cabinet, initials, score, name):
    def look():
        return cabinet.canvas(name).row_of(initials).split()

    wait_for(f"{initials} with {score} on the table", look, lambda row: f"{score:05}" in row)


def stored(cabinet, initials):
    return cabinet.query(f"SELECT game, score FROM high_scores WHERE initials = '{initials}'")


def test_systemd_starts_it_on_kms_with_neon(cabinet):
    assert cabinet.run("systemctl is-active coinop") == "active"
    assert cabinet.wait_for_status("; kms card0 Virtual-1 640x480").endswith("; simd neon")
    wait_for("the title", lambda: cabinet.canvas("title"),
             lambda canvas: canvas.find_sprite("invaders/logo.png")
             and canvas.find_sprite("drift/logo.png") and canvas.find_text("INSERT COIN"))


def test_two_players_take_turns_and_sign_the_table(cabinet, player):
    cabinet.wait_until_opened("/dev/snd/pcmC0D0p")
    recording = Recording(cabinet.wav)
    for credits, slot in enumerate("56", 1):
        cabinet.press_keys(slot)
        cabinet.wait_for_status(f"; credits {credits};")
    wait_for("the sound of a coin", lambda: recording.holds_tune(COIN_TUNE, 0.5))
    assert not recording.holds_tune(GAME_OVER_TUNE, 1.5)

    cabinet.press_keys("2")
    choose(player, "invaders")
    first, _, second = player.play_to_the_end(steer_invaders, "two-players")
    player.enter_initials(1, "BAD", "initials-1")
    player.enter_initials(2, "CAB", "initials-2")
    wait_for_row(cabinet, "BAD", first, "two-players-table")
    wait_for_row(cabinet, "CAB", second, "two-players-table")
    assert stored(cabinet, "BAD") == [{"game": "invaders", "score": first}]
    assert stored(cabinet, "CAB") == [{"game": "invaders", "score": second}]
    assert recording.holds_tune(GAME_OVER_TUNE, 1.5)


def test_one_player_of_drift(cabinet, player):
    # The level is left to chance, and a game that scores nothing is asked for no initials.
    for _ in range(5):
        start_alone(player, "drift")
        score, _ = player.play_to_the_end(steer_drift, "drift")
        if score > 0:
            break
        cabinet.wait_for_screen("attract")
    player.enter_initials(1, "ACE", "drift-initials")
    wait_for_row(cabinet, "ACE", score, "drift-table")
    assert stored(cabinet, "ACE") == [{"game": "drift", "score": score}]


def test_a_score_outlasts_a_power_cut(cabinet, player):
    start_alone(player, "invaders")
    score, _ = player.play_to_the_end(steer_invaders, "invaders")
    assert score > 0
    player.enter_initials(1, "DAB", "invaders-initials")
    cabinet.wait_for_screen("table")
    assert cabinet.service_property("NRestarts") == 0
    cabinet.save_journal()
    cabinet.cut_power()

    cabinet.boot()
    cabinet.wait_for_screen("attract")
    assert stored(cabinet, "DAB") == [{"game": "invaders", "score": score}]
    wait_for_row(cabinet, "DAB", score, "table-after-the-cut")
    assert "mismatch" not in cabinet.run("coinop verify")


def ships_on(canvas):
    """The x of player 1's ship and of player 2's, or nothing unless both show."""
    found = [canvas.find_sprite(asset)
             for asset in ("invaders/ship.png", "invaders-arcade/partner.png")]
    return [places[0][0] for places in found] if all(found) else []


def test_two_sticks_play_duo_at_once(cabinet, player):
    cabinet.restart_with({"coins.free_play": "no", "game.lives": 9})
    first, second = player.stick, cabinet.plug(replace(JOYSTICK, phys="usb-test-2/input0"))
    start_for_two(cabinet, first, second, "invaders-duo", "TWO PLAYERS AT ONCE")

    for toward_1, toward_2, arrived in (("left", "right", lambda x: x[0] < 40 and x[1] > 260),
                                        ("right", "left", lambda x: x[0] > 100 and x[1] < 200)):
        with first.holding(toward_1, "fire"), second.holding(toward_2, "fire"):
            wait_for(f"ships going {toward_1} and {toward_2}",
                     lambda: ships_on(cabinet.canvas("duo")), lambda x: x and arrived(x))
    second.unplug()

    cabinet.run("systemctl restart coinop")
    [play] = cabinet.query("SELECT score FROM play_history WHERE game = 'invaders-duo'")
    assert play["score"] > 0
    cabinet.run("coinop verify --strict")


def test_a_turned_screen_shows_the_portrait_layout(cabinet, player):
    def wait_for_text(text, name):
        return wait_for(f"'{text}' in portrait",
                        lambda: Canvas(cabinet.screenshot(name), 90, portrait=True),
                        lambda canvas: canvas.find_text(text))

    cabinet.restart_with({"display.rotate": 90, "game.lives": 9})
    cabinet.wait_until_opened(player.stick.node)
    assert wait_for_text("FREE PLAY", "portrait-title").find_text("FREE PLAY").y == 310
    player.stick.tap("start")
    wait_for_text("CHOOSE A GAME", "portrait-choice")
    player.stick.tap("fire")
    cabinet.wait_for_screen("playing invaders-arcade")
    ships = wait_for("the ship", lambda: wait_for_text("HI-SCORE", "portrait-play").find_sprite(
        "invaders/ship.png"))
    assert ships[0][1] > 240
