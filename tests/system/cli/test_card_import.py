"""How the SD card's boot script copies games and the theme, with two folders for its partitions."""

import itertools
import shutil
import subprocess

import pytest

from conftest import ROOT
from test_restore_all import contents
from test_restore_games import write

IMPORT = ROOT / "debian/image/root/usr/lib/coinop/import"
CUT = 9


class Card:
    def __init__(self, folder):
        self.fat, self.data, self.copy = folder / "fat", folder / "data", folder / "data/settings"
        for path in (self.fat, self.copy / "games", self.data / "system"):
            path.mkdir(parents=True)

    def run(self, commands, cut_at=0):
        """The power goes at that sync, counted from 1."""
        script = f"""
            problem() {{ echo "$1"; }}
            sync() {{ [ $((syncs += 1)) != {cut_at} ] || {{ kill -{CUT} $$; exit 1; }} }}
            CARD=$1 DATA=$2; . "$3"; {commands}"""
        return subprocess.run(["sh", "-c", script, "sh", self.fat, self.data, IMPORT],
                              capture_output=True, text=True)

    def boot(self):
        done = self.run("import theme; import_games")
        assert (done.returncode, done.stdout, done.stderr) == (0, "", "")
        return contents(self.copy, "**/*")


@pytest.fixture
def card(tmp_path):
    return Card(tmp_path)


def test_a_game_follows_the_card_and_those_from_elsewhere_stay(card):
    stick = {"games/stick/game.lua": b"from a stick"}
    others = {"games/Bob's [1]/game.lua": b"b", "theme/slides/bar.png": b"photo"}
    write(card.copy, {**stick, "games/CATCH/game.lua": b"0"})
    write(card.fat, {**others, "games/catch/game.lua": b"1"})
    assert card.boot() == {
        **stick, **others, "games/catch/game.lua": b"1", "games.old/CATCH/game.lua": b"0"}

    write(card.copy, {"games/catch/game.lua": b"restored"})
    shutil.rmtree(card.fat / "games/Bob's [1]")
    assert card.boot()["games/catch/game.lua"] == b"restored"
    write(card.fat, {"games/catch/game.lua": b"edited"})
    assert card.boot()["games/catch/game.lua"] == b"edited"

    shutil.rmtree(card.fat / "games")
    card.boot()
    assert contents(card.copy, "games/**/*") == stick
    assert contents(card.copy / "games.old", "[Bc]*/*") == {
        "Bob's [1]/game.lua": b"b", "catch/game.lua": b"edited"}
    idle = card.run("PATH=/nowhere; import_games")
    assert (idle.returncode, idle.stderr) == (0, ""), "with no games, no program is run"

    (card.fat / "games/stick").mkdir(parents=True)
    assert card.boot()["games.old/stick/game.lua"] and not any((card.copy / "games").iterdir())


def test_litter_is_neither_copied_nor_taken_for_a_change(card):
    files = {"games/catch/game.lua": b"card", "theme/colors.conf": b"card"}
    write(card.fat, {**files, "games/catch/._game.lua": b"", "games/__MACOSX/catch/a.png": b""})
    assert card.boot() == files
    restored = dict.fromkeys(files, b"restored")
    write(card.copy, restored)
    write(card.fat, dict.fromkeys(
        ["games/.DS_Store", "games/catch/Thumbs.db", "theme/.DS_Store", "theme/Desktop.ini"], b""))
    assert card.boot() == restored


def test_a_theme_that_release_2_stamped_with_its_litter_is_not_imported_again(card):
    write(card.fat, {"theme/.DS_Store": b""})
    write(card.copy, {"theme/colors.conf": b"restored"})
    card.run(r"find $CARD/theme -type f -printf '%P %s %T@\n' | md5sum >$DATA/system/theme.stamp")
    assert card.boot() == {"theme/colors.conf": b"restored"}


def test_a_game_with_no_folder_is_a_problem(card):
    write(card.fat, {"games/Game.lua": b"", "games/catch.zip": b"", "games/notes.txt": b""})
    assert sorted(line.split(":")[0] for line in card.run("import_games").stdout.splitlines()) == [
        "games/Game.lua", "games/catch.zip"]


def test_an_import_that_is_cut_short_is_finished_and_the_old_game_is_kept(tmp_path):
    for cut_at in itertools.count(1):
        card = Card(tmp_path / str(cut_at))
        write(card.copy, {"games/catch/game.lua": b"old"})
        write(card.fat, {"games/catch/game.lua": b"new"})
        if card.run("import_games", cut_at).returncode != -CUT:
            break
        assert card.boot() == {"games/catch/game.lua": b"new", "games.old/catch/game.lua": b"old"}
    assert cut_at > 3
