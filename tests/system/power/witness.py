"""What the cabinet has said during one boot, and so what it has promised to keep."""

import re
from dataclasses import dataclass

CREATION, MOUNT, SAVE, SCORE, CHECKPOINT, BACKUP, RECOVERY, MIGRATION = ACTIVITIES = (
    "creation", "mount", "save", "score", "checkpoint", "backup", "recovery", "migration")

STATUS = re.compile(r"(?P<screen>[^;]+); credits (?P<credits>\d+)(, warning: (?P<warning>[^;]+))?;")


@dataclass
class Witness:
    stored_credits: int  # what the disk held at power-on; one coin is one credit
    is_damaged: bool = False
    has_begun_recovery: bool = False
    screen: str = ""
    credits: int = 0
    has_shown_stored_credits: bool = False
    is_warning: bool = False
    key_is_down: bool = False
    coins_inserted: int = 0
    games_started: int = 0
    games_left: int = 0
    confirmed_coins: int = 0
    confirmed_scores: int = 0
    activity: str = MOUNT  # by the file that was written last
    database_is_open: bool = False
    game_is_paid_for: bool = False

    def hear(self, line: str) -> None:
        kind, _, text = line.partition("@")[2].partition(" ")
        if kind == "pressed":
            self.key_is_down = False
        elif kind == "status":
            self.hear_status(text)
        elif kind in ("wrote", "emptied"):
            self.hear_write(text, kind == "emptied")

    def hear_status(self, text: str) -> None:
        status = STATUS.match(text)
        assert status, f"the status line has changed its form: {text}"
        screen, self.credits = status["screen"], int(status["credits"])
        if screen != self.screen:
            self.games_started += screen.startswith("playing")
            self.games_left += self.screen == "game over"
        self.screen = screen
        self.has_shown_stored_credits |= self.credits == self.stored_credits

        # Under a warning, the cabinet gives credit that it does not claim to have kept.
        expected = (None, "SLOW DISK", "DATABASE DAMAGED" if self.is_damaged else None)
        assert status["warning"] in expected, f"the cabinet is in trouble: {text}"
        is_saving = self.has_shown_stored_credits and status["warning"] != "DATABASE DAMAGED"
        if is_saving and self.activity in (RECOVERY, MIGRATION):
            self.activity = SAVE
        self.is_warning = bool(status["warning"])
        if not self.is_warning:
            coins = self.credits + self.games_started - self.stored_credits
            self.confirmed_coins = max(self.confirmed_coins, coins)
            self.confirmed_scores = self.games_left

    def hear_write(self, name: str, emptied: bool) -> None:
        # All that may be left of an interrupted recovery is to give the new file its name.
        is_resuming = self.is_damaged and name == "scores.db" and not self.database_is_open
        if name.startswith("scores.db.backup"):
            self.activity = BACKUP
        elif name.startswith("scores.db.damaged") or is_resuming:
            self.activity, self.has_begun_recovery = RECOVERY, True
        elif name.startswith("scores.db.version"):
            self.activity = MIGRATION
        elif name == "scores.db-shm":
            self.database_is_open = True
        elif self.activity in (RECOVERY, MIGRATION):
            pass  # both end with writes to the database itself
        elif name == "scores.db-wal" and not emptied:
            # No coin is inserted between a game's charge and its score.
            self.activity = SCORE if self.game_is_paid_for and not self.games_left else SAVE
        elif name in ("scores.db", "scores.db-wal", "scores.db-journal"):
            self.activity = CHECKPOINT if self.database_is_open else CREATION
            self.game_is_paid_for |= emptied and self.games_started > 0
