"""Changes to the settings of a running cabinet."""

import json
import signal

import pytest
from ledger_tools import connect, play
from running import Running


@pytest.fixture
def settings(coinop):
    path = coinop.folder / "etc/coinop.conf"
    path.parent.mkdir()
    path.write_text("[coins]\nfree_play = no\nprice = 100\n")
    return path


@pytest.fixture
def cabinet(coinop, settings):
    """It has 600 of credit, so that its status shows the price in force."""
    database = coinop.folder / "state/scores.db"
    play(coinop, database)
    with connect(database) as connection:
        connection.execute("UPDATE state SET balance = 600")
    with Running(coinop, "--display", "none") as running:
        running.wait_for("credits 6;")
        yield running


def test_a_reload_takes_up_the_file_and_names_its_bad_lines(cabinet, settings):
    settings.write_text("[coins]\nfree_play = no\nprice = 200\nslot1_valu = 5\n")
    cabinet.process.send_signal(signal.SIGUSR2)
    cabinet.wait_for("credits 3;")
    assert cabinet.stop() == 0
    assert "coinop.conf:4: there is no setting coins.slot1_valu" in cabinet.log
    assert "again, with the new settings" not in cabinet.log


def test_config_set_reaches_it_and_lasts_until_the_file_says_otherwise(coinop, cabinet, settings):
    coinop("config", "set", "coins.price=50")
    cabinet.wait_for("credits 12;")
    coinop("config", "reset")
    cabinet.wait_for("credits 6;")
    coinop("config", "set", "coins.price=300")
    cabinet.wait_for("credits 2;")
    assert "price = 300" in coinop("config").stdout
    settings.write_text("[coins]\nfree_play = no\nprice = 150\n")
    cabinet.process.send_signal(signal.SIGUSR2)
    cabinet.wait_for("credits 4;")


def test_a_new_theme_or_name_needs_no_restart_either(coinop, cabinet):
    coinop("config", "set", f"cabinet.theme={coinop.folder}/missing")
    coinop("config", "set", "cabinet.name=Snug")
    coinop("config", "set", "coins.price=200")
    cabinet.wait_for("credits 3;")
    assert cabinet.stop() == 0
    assert "again, with the new settings" in cabinet.log and "/missing" in cabinet.log


@pytest.mark.parametrize("value", ['Joe’s "bar" # 2; // –', " x ", "", "é" * 80])
def test_a_text_is_kept_as_it_was_given(coinop, settings, value):
    settings.write_text("[venue]\nmessage = 'a ; “b”'\n")
    coinop("config", "set", f"venue.message={value}")
    coinop("config", "set", "hours.open=mon–fri 17.00-1:00")
    expected = coinop("config", "--set", f"venue.message={value}").stdout
    assert coinop("config").stdout == expected.replace("--set", "the service menu")
    assert "open = Mon-Fri 17:00-01:00\n" in expected


@pytest.mark.parametrize("assignment, cause", [
    ("coins.prize=5", "did you mean coins.price"),
    ("game.lives=12", "the nearest is 9"),
    ("hours.open=Mon 5-11", "morning or evening"),
    ("venue.name=a\ncoins.free_play = yes", "one line"),
    ("board.url=ftp://x", "not a web address"),
])
def test_a_bad_change_is_refused_and_changes_nothing(coinop, assignment, cause):
    assert cause in coinop("config", "set", assignment, status=1).stderr
    assert not (coinop.folder / "state/menu.conf").exists()


def test_a_change_applies_to_the_other_commands(coinop):
    coinop("config", "set", "game.lives=7")
    assert json.loads(coinop("play", "drift", "--autopilot", "--ticks", 1).stdout)["lives"] == 7
