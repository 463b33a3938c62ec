"""The week of docs/operating.md: real cabinets, coins by key press, and a real PostgreSQL."""

import contextlib
import json
import re
import time
from datetime import datetime, timezone

import pytest

from conftest import ROOT, Coinop
from ledger_tools import connect, query, wait_for
from postgres_server import running_postgres
from running import Running
from test_window import desktop, focus, xdotool  # noqa: F401

GUIDE = (ROOT / "docs/operating.md").read_text()
FIFTY_CENTS, EURO, START = "5", "6", "1"
DAYS = ("Mon", "Tue", "Wed", "Thu", "Fri", "Sat", "Sun")


class Cabinet(Coinop):
    """One of the bar's, in the week that starts on Monday 2 March 2026."""

    def __init__(self, folder, screen, clock):
        super().__init__(folder)
        self.screen = screen
        self.db = folder / "state/scores.db"
        self.env.update(TZ="UTC", LD_PRELOAD=str(clock), ASAN_OPTIONS="verify_asan_link_order=0")
        (folder / "etc").mkdir(parents=True)
        (folder / "etc/coinop.conf").write_text(
            re.search(r"```ini\n(\[coins\].*?)```", GUIDE, re.DOTALL)[1]
            + f"[cabinet]\nname = {folder.name}\ngames = drift-classic\n[game]\nlives = 1\n")

    def at(self, day, hour):
        moment = datetime(2026, 3, 2 + DAYS.index(day), hour, 5, tzinfo=timezone.utc)
        self.env["SHIFT_SECONDS"] = str(int(moment.timestamp() - time.time()))
        return self

    @contextlib.contextmanager
    def switched_on(self):
        with Running(self, env=self.screen) as self.running:
            focus(self.screen, self.running)
            yield
            assert self.running.process.returncode or self.running.stop() == 0

    def press(self, key, then):
        xdotool(self.screen, "key", "--delay", "150", key)
        self.running.wait_for(then)

    def cut_the_power(self):
        self.running.process.kill()
        self.running.finish()

    def report(self, *args):
        return json.loads(self(*args, "--format", "json").stdout)


@pytest.fixture
def bar(tmp_path, desktop, clock):  # noqa: F811
    return [Cabinet(tmp_path / name, desktop, clock) for name in ("Door", "Snug", "Cellar")]


def test_a_week_at_the_bar(bar):
    door, snug, cellar = bar
    with running_postgres() as postgres:
        def export(cabinet):
            postgres.run(cabinet("export", "postgres").stdout)

        # Monday. The power fails on the way to the second offer. Cellar is never heard again.
        with door.at("Mon", 20).switched_on():
            door.press(FIFTY_CENTS, "credits 1;")
            door.press(FIFTY_CENTS, "credits 3;")
            wait_for(lambda: query(door.db, "SELECT count(*) FROM coins") == [(2,)])
            door.cut_the_power()
        with door.switched_on():
            door.press(EURO, "credits 7;")
            door.press(START, "playing drift; credits 6;")
            xdotool(door.screen, "keydown", "Left")
            wait_for(lambda: query(door.db, "SELECT finished FROM play_history") == [(1,)])
            xdotool(door.screen, "keyup", "Left")
        with cellar.at("Mon", 20).switched_on():
            cellar.press(EURO, "credits 3;")
            export(cellar)
        postgres.run("UPDATE coinop.cabinets SET received_at = received_at - interval '6 days'")

        # Tuesday's happy hour costs nothing. Wednesday's game is cut short, and given back.
        with door.at("Tue", 17).switched_on():
            door.running.wait_for("attract; credits 6;")
            door.running.wait_for("attract")
            door.press(START, "playing drift; credits 6;")
            door.running.wait_for("playing")
        with door.at("Wed", 21).switched_on():
            door.press(START, "playing drift; credits 5;")
            door.running.wait_for("playing")
        assert query(door.db, "SELECT balance FROM cabinet_status") == [(300,)]

        # Friday's tournament.
        door.at("Fri", 19)("tournament", "start", "Friday Cup", "--game", "invaders",
                           "--until", "23:00")
        for hour, initials, ticks in ((20, "ANN", 600), (21, "BOB", 1800), (22, "ANN", 3000),
                                      (23, "TOO", 4000)):
            door.at("Fri", hour)("play", "invaders", "--autopilot", "--ticks", ticks,
                                 "--initials", initials, "--db", door.db)
        assert [(row["initials"], row["plays"]) for row in door.report("tournament", "show")] == [
            ("ANN", 2), ("BOB", 1)]

        # After Saturday's closing a coin wakes it, and counts for Saturday.
        with door.at("Sun", 3).switched_on():
            door.running.wait_for("closed")
            for credits in (9, 13, 16):
                door.press(EURO, f"attract; credits {credits};")
            assert "€8.00" in door("credit", "clear").stdout
            door.running.wait_for("credits 0;")

        # Sunday. The box is short, and Snug cannot save.
        printed = door.at("Sun", 14)("collect", "--counted", "4.50").stdout
        assert re.findall(r"-?€[\d.]+", printed) == ["€5.00", "€4.50", "-€0.50", "€1.80", "€2.70"]
        assert printed in GUIDE
        assert [(row["day"], row["takings"], row["bonus_credits"], row["plays"])
                for row in door.report("audit", "--days", 7)] == [
            ("2026-03-02", 200, 3, 1), ("2026-03-03", 0, 0, 1), ("2026-03-04", 0, 0, 1),
            ("2026-03-06", 0, 0, 4), ("2026-03-07", 300, 4, 0)]
        [week] = door.report("audit", "--by", "week")
        assert (week["day"], week["takings"], week["venue_share"]) == ("2026-03-02", 500, 200)

        with door.switched_on():
            export(door)
        with snug.at("Sun", 14).switched_on():
            snug.press(FIFTY_CENTS, "credits 1;")
            wait_for(lambda: query(snug.db, "SELECT count(*) FROM coins") == [(1,)])
            with connect(snug.db) as careless:
                careless.execute("BEGIN IMMEDIATE")
                snug.press(FIFTY_CENTS, "warning: DATABASE LOCKED")
                wait_for(lambda: "DATABASE LOCKED" in snug("export", "postgres").stdout)
                export(snug)

        assert postgres.rows("SELECT cabinet_name, takings FROM coinop.takings_by_cabinet "
                             "ORDER BY 1") == [("Cellar", 100), ("Door", 500), ("Snug", 50)]
        assert postgres.rows("SELECT sum(bonus_credits) a, sum(refunded) b, sum(cleared) c FROM "
                             "coinop.daily_credit WHERE cabinet_name = 'Door'") == [(7, 50, 800)]
        assert postgres.rows("SELECT cabinet_name, expected, counted, difference, venue_share "
                             "FROM coinop.collections") == [("Door", 500, 450, -50, 180)]
        [trouble] = re.findall(r"```postgresql\n(.*?);\n```", GUIDE, re.DOTALL)
        assert [(name, warning) for name, _, warning in postgres.rows(trouble)] == [
            ("Cellar", None), ("Snug", "DATABASE LOCKED")]
        export(door)
        assert postgres.rows("SELECT warning FROM coinop.cabinet_status "
                             "WHERE cabinet_name = 'Door'") == [("NOT RUNNING",)]
