"""The owner's games and the theme's slides, in a backup and out of it. No game is run."""

import shutil

import pytest

from conftest import ROOT
from ledger_tools import query
from test_restore_all import contents

FILES = {"mine/catch/game.lua": b"-- catch", "mine/catch/Cup.PNG": b"a cup",
         "mine/Dodge/GAME.LUA": b"-- dodge", "mine/Dodge/hit.ogg": b"a hit",
         "art/slides/Our bar.png": b"a photo"}


def write(folder, files):
    for name, content in files.items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_bytes(content)


@pytest.fixture
def card(coinop, tmp_path):
    settings = f"[cabinet]\ntheme = {tmp_path}/art\ngames_folder = {tmp_path}/mine\n"
    write(tmp_path, {**FILES, "etc/coinop.conf": settings.encode()})
    (tmp_path / "state").mkdir()
    shutil.copy(ROOT / "tests/system/cli/release-2/scores.db", tmp_path / "state")
    coinop("backup", "copy.db")
    return tmp_path


def names_in(backup):
    return {name for name, in query(backup, "SELECT name FROM sqlar")}


def test_they_come_back_onto_a_blank_card(coinop, card):
    for folder in ("etc", "state", "art", "mine"):
        shutil.rmtree(card / folder)
    coinop("restore", "--all", "copy.db")
    assert contents(card, "mine/**/*", "art/**/*") == FILES


def test_a_changed_game_is_kept_whole_and_the_others_are_left_alone(coinop, card):
    later = {"mine/Dodge/notes.txt": b"mine", "mine/later/game.lua": b"-- later"}
    write(card, {**later, "mine/catch/more.lua": b"-- more"})
    for _ in range(2):
        coinop("restore", "--all", "copy.db")
    assert contents(card, "mine/**/*", "art/**/*") == {
        **FILES, **later, "mine/catch.replaced-1/more.lua": b"-- more",
        "mine/catch.replaced-1/game.lua": b"-- catch", "mine/catch.replaced-1/Cup.PNG": b"a cup"}


def test_a_game_that_is_a_link_is_not_written_through(coinop, card):
    shutil.rmtree(card / "mine/catch")
    write(card, {"elsewhere/game.lua": b"mine"})
    (card / "mine/catch").symlink_to(card / "elsewhere")
    coinop("restore", "--all", "copy.db")
    assert contents(card / "elsewhere", "*") == {"game.lua": b"mine"}
    assert (card / "mine/catch/game.lua").read_bytes() == b"-- catch"


def test_all_that_is_left_out_is_named_but_for_litter(coinop, card):
    named = ["mine/loose.lua", "mine/catch/notes.txt", "art/slides/pier.jpg", "mine/catch/big.wav"]
    litter = ["mine/catch/._game.lua", "mine/catch/Thumbs.db", "mine/catch.replaced-1/game.lua"]
    write(card, dict.fromkeys([*named, *litter, "mine/catch/art/cup.png"], b""))
    with (card / "mine/catch/big.wav").open("wb") as big:
        big.truncate((64 << 20) + 1)
    lines = [line for line in coinop("backup", "later.db").stderr.splitlines() if "without" in line]
    assert len(lines) == 5
    assert all(any(name in line for line in lines) for name in [*named, "mine/catch/art "])
    assert names_in(card / "later.db") == names_in(card / "copy.db")


def test_one_games_own_folder_is_stored_under_its_name_and_put_to_use(coinop, card):
    (card / "etc/coinop.conf").unlink()
    coinop("backup", "one.db", "--games", "mine/catch/.")
    assert names_in(card / "one.db") == {"games/catch/game.lua", "games/catch/Cup.PNG"}
    assert "own folder" in coinop("restore", "--all", "one.db", "--games", "mine/Dodge").stderr
    assert contents(card, "mine/**/*", "art/**/*") == FILES

    coinop("restore", "--all", "one.db")
    assert contents(card / "etc/games", "**/*") == contents(card / "mine", "catch/*")
    assert f"games_folder = {card}/etc/games" in coinop("config").stdout


def test_a_backup_by_release_2_leaves_the_games_in_use(coinop, card):
    coinop("restore", "--all", shutil.copy(ROOT / "tests/system/cli/release-2/backup.db", card))
    assert contents(card, "mine/**/*", "art/**/*") == FILES
    assert f"games_folder = {card}/mine" in coinop("config").stdout
