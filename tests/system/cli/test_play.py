"""play, replay and verify."""

import json
import shutil
import sqlite3
from contextlib import closing

import pytest
from conftest import ROOT
from PIL import Image

GAMES = ["invaders", "drift"]


def play(coinop, game, *args):
    return json.loads(coinop("play", game, *args).stdout)


def sql(path, statement):
    with closing(sqlite3.connect(path)) as db, db:
        return db.execute(statement).fetchall()


@pytest.fixture
def theme(tmp_path):
    """The built-in shield with its top half gone."""
    (tmp_path / "theme/invaders").mkdir(parents=True)
    shield = Image.open(ROOT / "assets/invaders/shield.png").convert("RGBA")
    shield.paste((0, 0, 0, 0), (0, 0, shield.width, shield.height // 2))
    shield.save(tmp_path / "theme/invaders/shield.png")
    return tmp_path / "theme"


@pytest.mark.parametrize("game", GAMES)
def test_a_game_is_reported_recorded_and_pictured_but_not_stored(coinop, tmp_path, game):
    result = play(coinop, game, "--autopilot", "--seed", 7, "--record", "r",
                  "--screenshot", "s.png")
    assert list(result) == ["game", "seed", "ticks", "score", "level", "lives", "over",
                            "state_hash", "simd"]
    assert (result["game"], result["seed"], result["over"]) == (game, 7, True)
    assert json.loads(coinop("replay", "r").stdout) == result
    assert Image.open(tmp_path / "s.png").size == (320, 240)
    assert sorted(path.name for path in tmp_path.iterdir()) == ["r", "s.png"]


@pytest.mark.parametrize("game", ["invaders-arcade", "invaders-duo", "drift-arcade"])
def test_a_portrait_game_has_an_upright_picture(coinop, tmp_path, game):
    play(coinop, game, "--autopilot", "--ticks", 99, "--layout", "portrait",
         "--screenshot", "s.png")
    assert Image.open(tmp_path / "s.png").size == (240, 320)


def test_inputs_steer_the_ship_and_the_trace_shows_it(coinop, tmp_path):
    (tmp_path / "in").write_text("10 right\n30 left right fire # cancel\n31 -\n")
    result = play(coinop, "invaders", "--inputs", "in", "--ticks", 40, "--trace", "t")
    trace = [json.loads(line) for line in (tmp_path / "t").read_text().splitlines()]
    ship_x = [next(t["x"] for t in line["things"] if t["kind"] == "ship") for line in trace]
    assert (result["ticks"], result["over"]) == (40, False)
    assert [line["tick"] for line in trace] == list(range(40))
    assert (ship_x[9], ship_x[10], ship_x[29], ship_x[39]) == (100, 101.5, 130, 130)
    assert {t["rank"] for t in trace[0]["things"] if t["kind"] == "invader"} == set(range(5))
    assert "shot" in [t["kind"] for t in trace[31]["things"]]


@pytest.mark.parametrize("game", GAMES)
def test_a_player_who_does_nothing_loses(coinop, game):
    result = json.loads(coinop("play", game, "--inputs", "-", "--ticks", 60000, stdin="").stdout)
    assert result["over"]


@pytest.mark.parametrize("output", ["--record", "--screenshot", "--trace"])
@pytest.mark.parametrize("victim", ["db", "moves"])
def test_an_output_never_overwrites_the_scores_or_the_inputs(coinop, tmp_path, output, victim):
    (tmp_path / "moves").write_text("0 left\n")
    args = ["play", "drift", "--ticks", 99, "--db", "db", "--inputs", "moves"]
    coinop(*args)
    before = (tmp_path / victim).read_bytes()
    assert "would overwrite" in coinop(*args, output, f"./{victim}", status=2).stderr
    assert (tmp_path / victim).read_bytes() == before


@pytest.mark.parametrize("args, cause", [
    ("--inputs absent", "absent: cannot open: No such file or directory; check the path"),
    ("--inputs bad", "bad:2:"),
    ("--inputs .", ".: cannot read: Is a directory; name a file"),
    ("--inputs /dev/zero", "over the limit"),
    ("--autopilot --trace no/t", "no/t: cannot create"),
    ("--autopilot --trace /dev/full", "/dev/full: cannot write: No space left on device; free"),
    ("--autopilot --record no/r", "no/r: cannot create"),
    ("--autopilot --screenshot no/s.png", "no/s.png"),
    ("--autopilot --config absent", "absent: cannot open"),
    ("--autopilot --config bad", "bad:1:"),
    ("--autopilot --assets absent", "absent"),
])
def test_a_bad_file_is_named_and_nothing_is_stored(coinop, tmp_path, args, cause):
    (tmp_path / "bad").write_text("0 left\n5 jump\n")
    result = coinop("play", "drift", "--ticks", 99, "--db", "db", *args.split(), status=1)
    assert cause in result.stderr and result.stdout == ""
    assert not (tmp_path / "db").exists()


def test_a_stored_play_replays_and_a_changed_score_is_named(coinop, tmp_path):
    results = [play(coinop, game, "--autopilot", "--ticks", 2000, "--db", "db") for game in GAMES]
    assert json.loads(coinop("replay", "--id", 2, "--db", "db").stdout) == results[1]
    assert coinop("verify", "--db", "db").stdout.count(" ok\n") == 2
    assert "9" in coinop("replay", "--id", 9, "--db", "db", status=1).stderr

    sql(tmp_path / "db", "UPDATE plays SET score = score + 1 WHERE id = 2")
    lines = coinop("verify", "--db", "db", status=1).stdout.splitlines()
    assert [line.split()[1] for line in lines if "mismatch" in line] == ["2"]


def test_only_a_top_ten_entry_needs_its_recording(coinop, tmp_path):
    for ticks in range(11):
        play(coinop, "invaders", "--autopilot", "--ticks", 2000 - 150 * ticks, "--db", "db")
    sql(tmp_path / "db", "DELETE FROM recordings WHERE play = 11")
    assert "no replay" in coinop("verify", "--db", "db").stdout
    assert "no recording" in coinop("replay", "--id", 11, "--db", "db", status=1).stderr
    sql(tmp_path / "db", "DELETE FROM recordings WHERE play = 10")
    coinop("verify", "--db", "db", status=1)


def test_other_art_is_reported_as_that(coinop, theme):
    args = ["--autopilot", "--ticks", 2000]
    themed = play(coinop, "invaders", *args, "--assets", theme, "--db", "db", "--record", "r")
    assert themed["state_hash"] != play(coinop, "invaders", *args)["state_hash"]
    sql(coinop.folder / "db", "DELETE FROM masks")
    assert "other art" in coinop("verify", "--db", "db").stdout
    assert "other art" in coinop("replay", "r", status=1).stderr
    assert " ok\n" in coinop("verify", "--db", "db", "--set", f"cabinet.theme={theme}").stdout


def test_a_broken_theme_fails_a_command_but_not_the_cabinet(coinop, theme):
    shutil.copy(ROOT / "assets/invaders/ship.png", theme / "invaders/shield.png")
    refused = coinop("play", "drift", "--autopilot", "--assets", theme, status=1)
    ran = coinop("--display", "none", "--frames", 2, "--assets", theme)
    for result in refused, ran:
        assert "shield.png" in result.stderr and "22x16" in result.stderr


@pytest.mark.parametrize("damage", [
    lambda data: b"", lambda data: data[:20], lambda data: data[:-1], lambda data: data + b"x",
    lambda data: data[:50] + b"\xff" + data[51:], lambda data: data * 20000])
def test_a_damaged_recording_is_one_line(coinop, tmp_path, damage):
    play(coinop, "invaders", "--autopilot", "--ticks", 600, "--record", "r")
    (tmp_path / "r").write_bytes(damage((tmp_path / "r").read_bytes()))
    result = coinop("replay", "r", status=1)
    assert result.stderr.startswith("coinop: r: ") and result.stderr.count("\n") == 1


def test_watching_ends_with_the_same_result(coinop):
    result = play(coinop, "drift", "--autopilot", "--ticks", 20, "--record", "r")
    assert json.loads(coinop("replay", "r", "--watch", "--display", "none").stdout) == result
