"""A continue and a ghost, with a coin, a stick and a screen."""

import pytest

from devices import JOYSTICK
from player import Player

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
