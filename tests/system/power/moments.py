"""Chooses the moments of the cuts, and plays the cabinet until one comes."""

import time
from dataclasses import dataclass
from random import Random

from disk import FLUSH, READ
from machine import Machine
from waiting import TIMEOUT_S
from witness import BACKUP, CHECKPOINT, CREATION, MIGRATION, MOUNT, RECOVERY, SAVE, SCORE, Witness

KEY_START, KEY_COIN = 2, 6

# About how many writes and flushes each activity asks of the disk. The last two are a few
# over, so that some cuts fall on the first save after them.
REQUESTS = {CREATION: 26, MOUNT: 12, SAVE: 6, SCORE: 5, CHECKPOINT: 4, BACKUP: 14,
            RECOVERY: 60, MIGRATION: 32}

# The longest leaves the quiet in which the cabinet makes a checkpoint.
COIN_GAPS_S = (0, 0.03, 0.1, 0.6)

# No backup is made if the last is up to date. After this many coins, any write will do.
MOST_COINS = 25

# Saved into a damaged database, before the player leaves the CPU to the check that will find it.
COINS_BEFORE_RECOVERY = 3


@dataclass(frozen=True)
class Moment:
    activity: str
    request: int  # counted from the start of the activity
    coins: int = 0  # confirmed first
    scores: int = 0


def choose_moments(count: int, random: Random) -> list[Moment]:
    """A few young databases, then one that lives through all the other ordinary cuts."""
    def during(activity: str, coins: int = 0, scores: int = 0) -> Moment:
        return Moment(activity, random.randint(1, REQUESTS[activity]), coins, scores)

    def with_coins(activity: str) -> Moment:
        return during(activity, coins=random.randint(1, 5))

    moments = []
    for _ in range(count // 14):
        moments += [during(CREATION), with_coins(SAVE)]
    moments.append(during(CREATION))
    while len(moments) < count:
        moments += [during(RECOVERY), during(MIGRATION), during(SAVE, scores=1),
                    with_coins(CHECKPOINT), during(BACKUP), during(MOUNT), during(RECOVERY),
                    with_coins(SAVE), during(BACKUP), during(MIGRATION), during(SCORE),
                    during(CHECKPOINT), during(RECOVERY), during(CHECKPOINT, scores=1),
                    with_coins(SAVE)]
    return moments[:count]


class Player:
    """Inserts coins, and starts one game if the moment needs it. Left alone, the orb crashes."""

    def __init__(self, machine: Machine, witness: Witness, moment: Moment, random: Random) -> None:
        self.machine, self.witness, self.random = machine, witness, random
        self.wants_game = moment.scores > 0 or moment.activity == SCORE
        self.next_press = 0.0

    def press(self, key: int) -> None:
        self.machine.console.send(str(key))
        self.witness.key_is_down = True
        self.witness.coins_inserted += key == KEY_COIN

    def act(self) -> None:
        witness = self.witness
        for line in self.machine.read_lines():
            witness.hear(line)
        awaits_recovery = (witness.is_damaged and not witness.has_begun_recovery
                           and witness.coins_inserted >= COINS_BEFORE_RECOVERY)
        if (witness.key_is_down or witness.is_warning or not witness.has_shown_stored_credits
                or awaits_recovery):
            self.next_press = 0
        elif not self.next_press:
            self.next_press = time.monotonic() + self.random.choice(COIN_GAPS_S)
        elif time.monotonic() >= self.next_press and witness.games_started == witness.games_left:
            can_start = self.wants_game and witness.credits > 0 and not witness.games_started
            self.press(KEY_START if can_start else KEY_COIN)


def play_until(moment: Moment, machine: Machine, player: Player) -> str:
    """Returns with the moment's request unanswered, and says what it was."""
    witness = player.witness
    requests = coins_at_last_write = 0
    while True:
        has_request = machine.wait_for_disk(machine.console, 0.01)
        player.act()
        assert time.monotonic() < machine.started + TIMEOUT_S, f"{moment} never came: {witness}"
        is_due = (witness.confirmed_coins >= moment.coins
                  and witness.confirmed_scores >= moment.scores)

        # A cabinet that does not sync might keep the disk waiting for half a minute.
        if is_due and witness.confirmed_coins > coins_at_last_write:
            return "no write"
        if not has_request:
            continue
        kind = machine.disk.take_request()
        if kind != READ:
            request = "flush" if kind == FLUSH else "write"
            machine.note(f"disk: {request} in {witness.activity}")
            coins_at_last_write = witness.coins_inserted
            has_begun = witness.activity == moment.activity or witness.coins_inserted > MOST_COINS
            requests += is_due and (has_begun or requests > 0)
            if requests == moment.request:
                return request
        machine.disk.answer()


def stall_and_kill(machine: Machine, player: Player, random: Random) -> None:
    """While the disk hangs, a cabinet that confirms too early has the time to do so."""
    end = time.monotonic() + random.uniform(0.05, 0.35)
    while time.monotonic() < end:
        time.sleep(0.005)
        player.act()
    machine.kill()
    for line in machine.read_lines():
        player.witness.hear(line)
