"""A continue, a ghost and a duel, with coins, sticks and a screen."""

from dataclasses import replace

import pytest

from devices import JOYSTICK
from player import Player, start_for_two
from waiting import wait_for

GAME_S = 240


@pytest.fixture
def player(boot):
    cabinet = boot(settings={"coins.free_play": "no", "cabinet.games": "invaders-daily"})
    stick = cabinet.plug(JOYSTICK)
    cabinet.wait_until_opened(stick.node)
    cabinet.wait_for_screen("attract")
    return Player(cabinet, stick)


def pay_and_start(player):
    player.stick.tap("coin")
    player.cabinet.wait_for_status("; credits 1;")
    player.stick.tap("start")
    player.cabinet.wait_for_status("playing invaders-daily; credits 0;")


def lose(player):
    with player.stick.holding("fire"):
        player.cabinet.wait_for_screen("continue", timeout_s=GAME_S)


def test_a_coin_buys_a_continue_and_the_next_challenge_has_the_first_as_its_ghost(player):
    cabinet = player.cabinet
    pay_and_start(player)
    assert not cabinet.wait_for_text("BEST TODAY").find_text("GHOST")
    lose(player)
    cabinet.wait_for_text("CONTINUE?", "continue")
    pay_and_start(player)
    cabinet.wait_for_text("CONTINUED", "continued")
    lose(player)
    player.enter_initials(1, "BAD", "daily-initials")
    cabinet.wait_for_screen("attract")

    first, rest = cabinet.query("SELECT score, continued FROM play_history ORDER BY id")
    assert rest["continued"] and rest["score"] >= first["score"] > 0
    assert cabinet.query("SELECT initials, score FROM daily_scores") == [
        {"initials": "BAD", "score": first["score"]}]
    assert cabinet.query("SELECT plays, paid_credits, earnings FROM earnings_by_game") == [
        {"plays": 2, "paid_credits": 2, "earnings": 200}]
    cabinet.run("coinop verify --strict")

    pay_and_start(player)
    cabinet.wait_for_text("GHOST BAD", "ghost")


def orbs_on(canvas):
    """The y of player 1's orb and of player 2's, or nothing unless both show."""
    found = [canvas.find_sprite(f"drift-arcade/{name}.png", 16) for name in ("orb", "rival")]
    return [places[0][1] for places in found] if all(found) else []


def test_two_sticks_play_a_duel_to_its_winner(boot):
    cabinet = boot(settings={"coins.free_play": "no", "cabinet.games": "drift"})
    first, second = (cabinet.plug(replace(JOYSTICK, phys=f"usb-test-{n}/input0")) for n in (1, 2))
    start_for_two(cabinet, first, second, "drift-duel", "ONE AGAINST THE OTHER")

    for toward_1, toward_2, sign in (("up", "down", 1), ("down", "up", -1)):
        with first.holding(toward_1), second.holding(toward_2):
            wait_for(f"orbs going {toward_1} and {toward_2}",
                     lambda: orbs_on(cabinet.canvas("duel")),
                     lambda y: y and sign * (y[1] - y[0]) > 40)
    first.scatter(("left", "up", "right", "down", "right"), 30, 1)
    cabinet.wait_for_screen("game over", timeout_s=GAME_S)
    cabinet.wait_for_text("KNOCKOUTS", "duel-over")

    cabinet.run("systemctl restart coinop")
    assert cabinet.query("SELECT game, plays, paid_credits FROM earnings_by_game") == [
        {"game": "drift-duel", "plays": 1, "paid_credits": 2}]
    cabinet.run("coinop verify --strict")
