"""A player who sees only the screen and touches only a stick. It scores a little, then loses on
purpose, so that a whole game takes seconds whatever its seed."""

import re
from typing import Callable

from cabinet import Cabinet
from devices import Device
from screen import Canvas
from waiting import TIMEOUT_S, wait_for

SHIP_SPEED = 90
SHIP_HALF_WIDTH = 10


def shows_a_game(canvas: Canvas) -> bool:
    """By the label of the score to beat, which changes once it is beaten."""
    labels = map(canvas.find_text, ("HI-SCORE", "NEW RECORD"))
    return any(label and label.scale == 1 for label in labels)


def scores_on(canvas: Canvas) -> list[int]:
    """Above a game: player 1's, the one to beat, and player 2's."""
    return [int(line.text) for line in canvas.lines if re.fullmatch(r"\d{5}", line.text)]


def letters_on(canvas: Canvas) -> str:
    """The large letters of the initials so far, the one being chosen included. Reading all
    the text instead can take a busy machine longer than the page allows."""
    lines = canvas.read_font("cabinet/font-bold.png", 8, 3)
    return "".join(line.text for line in sorted(lines, key=lambda line: line.x))


def steer_invaders(stick: Device, canvas: Canvas) -> None:
    ships = canvas.find_sprite("invaders/ship.png")
    front_row = canvas.find_sprite("invaders/rank0.png", 13)
    if not ships or not canvas.find_sprite("invaders/rank4.png", 13):
        stick.tap("left", on_ms=200, off_ms=0)  # out of harm's way, while the swarm flies in
        return
    must_score = len(front_row) > 8
    (stick.press if must_score else stick.release)("fire")
    targets = [] if must_score else canvas.find_sprite("invaders/bomb.png")
    gaps = [x - ships[0][0] - SHIP_HALF_WIDTH for x, _ in targets or front_row]
    if gap := min(gaps, key=abs, default=0):
        stick.tap("right" if gap > 0 else "left", on_ms=min(abs(gap) * 1000 / SHIP_SPEED, 300),
                  off_ms=0)


def steer_drift(stick: Device, canvas: Canvas) -> None:
    orbs = canvas.find_sprite("drift/core.png", 12)
    stars = canvas.find_sprite("drift/star.png", 13)
    if any(scores_on(canvas)[:1]):
        stick.tap("up")
    elif orbs and stars:
        dx, dy = min(((x - orbs[0][0], y - orbs[0][1]) for x, y in stars),
                     key=lambda gap: abs(gap[0]) + abs(gap[1]))
        heading = [name for name, toward, across in (
            ("left", -dx, dy), ("right", dx, dy), ("up", -dy, dx), ("down", dy, dx))
            if 2 * toward > abs(across)]
        if heading:
            with stick.holding(*heading):
                stick.tap("fire", on_ms=100, off_ms=0)


def start_for_two(cabinet: Cabinet, first: Device, second: Device, game: str, offer: str) -> None:
    """Pays for two, and takes the mode that the chooser opens on."""
    for stick in (first, second):
        cabinet.wait_until_opened(stick.node)
    cabinet.wait_for_screen("attract")
    first.tap("coin", times=2)
    cabinet.wait_for_status("; credits 2;")
    second.tap("start")
    cabinet.wait_for_text(offer, f"{game}-choice")
    second.tap("fire")
    cabinet.wait_for_status(f"playing {game}; credits 0;")


class Player:
    def __init__(self, cabinet: Cabinet, stick: Device) -> None:
        self.cabinet, self.stick = cabinet, stick

    def play_to_the_end(self, steer: Callable[[Device, Canvas], None], name: str) -> list[int]:
        """Returns the scores that were shown with the last GAME OVER, and keeps screenshots."""
        final_scores: list[int] = []

        def look_and_act() -> bool:
            canvas = self.cabinet.canvas()
            if not shows_a_game(canvas):
                return not self.cabinet.screen().startswith(("playing", "game over"))
            if canvas.find_text("GAME OVER"):
                self.stick.release("fire")
                final_scores[:] = scores_on(canvas)
                canvas.picture.save(self.cabinet.results / f"{name}-game-over.png")
            else:
                steer(self.stick, canvas)
                canvas.picture.save(self.cabinet.results / f"{name}-play.png")
            return False

        wait_for("the game to end", look_and_act, timeout_s=4 * TIMEOUT_S, pause_s=0.05)
        assert final_scores, "GAME OVER was never shown"
        return final_scores

    def enter_initials(self, player: int, initials: str, name: str) -> None:
        def letters() -> str:
            return letters_on(self.cabinet.canvas(name))

        self.cabinet.wait_for_text(f"PLAYER {player}, ENTER YOUR INITIALS")
        for count, wanted in enumerate(initials, 1):
            shown = wait_for(f"letter {count}", letters, lambda now: len(now) == count)
            while shown[-1] != wanted:
                self.stick.tap("up" if shown[-1] < wanted else "down")
                shown = wait_for("the letter to turn", letters,
                                 lambda now: len(now) == count and now != shown)
            self.stick.tap("fire")
