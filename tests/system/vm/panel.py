"""Playing and reading the switch test, with anything that can `tap` and be `holding`."""

import re

from waiting import wait_for


def start_game(cabinet, device):
    device.tap("coin")
    cabinet.wait_for_status("; credits 1;")
    device.tap("start")
    cabinet.wait_for_screen("playing invaders")


def steer(cabinet, device):
    for control, is_there in (("left", lambda x: x < 100), ("right", lambda x: x > 200)):
        with device.holding(control):
            wait_for(f"the ship to go {control}",
                     lambda: cabinet.canvas().find_sprite("invaders/ship.png"),
                     lambda ships: ships and is_there(ships[0][0]))


def score_a_hit(cabinet, device):
    def has_score(canvas):
        scores = [line for line in canvas.lines if re.fullmatch(r"\d{5}", line.text)]
        return scores and int(scores[0].text) > 0

    with device.holding("fire"):
        wait_for("a score", cabinet.canvas, has_score)


def play(cabinet, device):
    start_game(cabinet, device)
    steer(cabinet, device)
    score_a_hit(cabinet, device)


def open_switch_test(cabinet, device):
    cabinet.run("coinop service")
    cabinet.wait_for_text("SET UP CONTROLS")
    device.tap("fire")
    cabinet.wait_for_text("P1 FIRE")


def wait_for_presses(cabinet, expected, name=None):
    def counts():
        canvas = cabinet.canvas(name)
        return {switch: re.findall(rf"{switch} (\d+)", canvas.row_of(switch))
                for switch in expected}

    wait_for(f"the presses {expected}", counts,
             lambda seen: seen == {switch: [str(count)] for switch, count in expected.items()})


def wait_for_lamp(cabinet, switch, lit):
    """The lamps are to the left of the names; nothing here ever presses P1 UP."""
    def is_lit():
        canvas = cabinet.canvas()
        lines = [canvas.find_text(name) for name in (switch, "P1 UP")]
        return all(lines) and len({canvas.pixels[at.y + 3, at.x - 7] for at in lines})

    wait_for(f"{switch} to be {'closed' if lit else 'open'}", is_lit,
             lambda colours: colours == (2 if lit else 1))
