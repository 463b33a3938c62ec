"""What a backup holds besides the database, and how `restore --all` puts it back."""

import os
import pwd
import re
import shutil
import subprocess
from concurrent.futures import ThreadPoolExecutor

import pytest
from PIL import Image

from conftest import BINARY, ROOT
from ledger_tools import connect, fill, play, query, wait_for

COUNT = "SELECT count(*) FROM play_history"


def contents(folder, *patterns):
    return {str(path.relative_to(folder)): path.read_bytes()
            for pattern in patterns for path in folder.glob(pattern) if path.is_file()}


@pytest.fixture
def card(coinop, tmp_path):
    """A cabinet that has been set up, and its backup."""
    for folder in ("etc", "state", "art/invaders", "art/sounds/invaders"):
        (tmp_path / folder).mkdir(parents=True)
    (tmp_path / "etc/coinop.conf").write_text(
        f"[coins]\r\nfree_play = no # Café\r\n[cabinet]\r\ntheme = {tmp_path}/art/\r\n", "utf-16")
    (tmp_path / "etc/export.env").write_text("PGPASSWORD=swordfish\n")
    (tmp_path / "state/menu.conf").write_text("")
    shutil.copy(ROOT / "tests/unit/input/v1-controls.conf", tmp_path / "state/controls.conf")
    size = Image.open(ROOT / "assets/invaders/ship.png").size
    Image.new("RGB", size).save(tmp_path / "art/invaders/ship.png")
    play(coinop, tmp_path / "state/scores.db")
    (tmp_path / "art/sounds/invaders/Bob’s [1].WAV").write_bytes(b"RIFF" + bytes(1 << 20))
    (tmp_path / "art/colors.conf").write_text("")
    (tmp_path / "art/notes.txt").write_text("The safe opens with swordfish")
    assert "warning" not in coinop("backup", "copy.db").stderr
    return tmp_path


def setup_of(card):
    return contents(card, "*/*.conf", "art/**/*.png", "art/**/*.WAV")


def test_a_new_card_comes_up_as_the_old_one_was(coinop, card):
    before, settings = setup_of(card), coinop("config").stdout
    assert len(before) == 6 and b"swordfish" not in (card / "copy.db").read_bytes()
    for folder in ("etc", "state", "art"):
        shutil.rmtree(card / folder)

    assert "restore --all" in coinop("restore", "copy.db").stderr
    assert setup_of(card) == {}
    coinop("restore", "--all", "copy.db")
    assert setup_of(card) == before and coinop("config").stdout == settings
    assert query(card / "state/scores.db", COUNT) == [(1,)]
    assert query(card / "state/scores.db", "SELECT * FROM sqlite_schema WHERE name = 'sqlar'") == []
    assert (card / "state/scores.db").stat().st_size < 1 << 20


def test_a_file_that_is_changed_is_kept(coinop, card):
    (card / "state/menu.conf").unlink()
    coinop("backup", "copy.db")
    before = setup_of(card)
    for name in ("etc/coinop.conf", "state/menu.conf"):
        (card / name).write_text(f"# the newer {name}\n")
    for _ in range(2):
        coinop("restore", "--all", "copy.db")
    assert setup_of(card) == before
    assert contents(card, "**/*.conf.*", "art/**/*.*.*") == {
        f"{name}.replaced-1": f"# the newer {name}\n".encode()
        for name in ("etc/coinop.conf", "state/menu.conf")}


def test_the_cabinet_can_use_what_is_restored(coinop, card):
    owner = pwd.getpwnam("nobody").pw_uid if os.geteuid() == 0 else os.geteuid()
    os.chown(card / "state", owner, -1)
    (card / "state/controls.conf").unlink()
    assert coinop.start("restore", "--all", "copy.db", umask=0o077).wait() == 0
    status = (card / "state/controls.conf").stat()
    assert (status.st_uid, status.st_mode & 0o777) == (owner, 0o644)


@pytest.mark.parametrize("name", [
    "../escape.png", "theme/../escape.png", "theme/invaders/../../escape.png", "{card}/escape.png",
    "theme/.hidden/escape.png", "theme/run.sh", "theme/ld.so.conf", "export.env",
    "scores.db", "", "theme/\x1b[2J", "games/../escape.lua", "games/a/../../escape.lua",
    "games//escape.lua", "games/game.lua", "games/a/run.sh", "games/a.replaced-1/game.lua"])
def test_a_name_that_no_backup_gives_is_refused_before_any_change(coinop, card, name):
    with connect(card / "copy.db") as copy:
        copy.execute("INSERT INTO sqlar VALUES (?, 0, 0, 1, x'21')", (name.format(card=card),))
    before = contents(card, "**/*")
    error = coinop("restore", "--all", "copy.db", status=1).stderr
    assert "copy.db" in error and "nothing was changed" in error and "\x1b" not in error
    assert contents(card, "**/*") == before


def test_a_link_in_the_theme_is_not_written_through(coinop, card):
    (card / "art/invaders").rename(card / "elsewhere")
    (card / "art/invaders").symlink_to(card / "elsewhere")
    coinop("restore", "--all", "copy.db")
    (card / "elsewhere/ship.png").write_text("mine")
    assert "symbolic link" in coinop("restore", "--all", "copy.db", status=1).stderr

    (card / "art/invaders").unlink()
    (card / "art/invaders").mkdir()
    (card / "art/invaders/ship.png").symlink_to(card / "elsewhere/ship.png")
    coinop("restore", "--all", "copy.db")
    assert contents(card / "elsewhere", "*") == {"ship.png": b"mine"}


def test_a_theme_that_the_settings_do_not_name_goes_where_assets_says(coinop, card):
    (card / "etc/coinop.conf").unlink()
    coinop("backup", "copy.db", "--assets", "art")
    coinop("restore", "--all", "copy.db", "--assets", "new")
    assert contents(card / "new", "*/*") == contents(card / "art", "*/*") != {}


def theme_of(coinop, *options):
    return re.search(r"^theme = *([^#\n]*)", coinop("config", *options).stdout, re.M)[1].strip()


def test_a_theme_that_only_assets_gave_is_put_beside_the_settings_and_used(coinop, card):
    (card / "etc/coinop.conf").unlink()
    coinop("backup", "copy.db", "--assets", "art")
    for folder in ("etc", "state"):
        shutil.rmtree(card / folder)
    coinop("restore", "--all", "copy.db")
    assert contents(card / "etc/theme", "*/*") == contents(card / "art", "*/*") != {}
    assert theme_of(coinop) == str(card / "etc/theme")


def test_a_theme_in_capitals_with_an_mp3_comes_back_as_it_was_named(coinop, card):
    (card / "art/colors.conf").rename(card / "art/COLORS.CONF")
    (card / "art/DRIFT").mkdir()
    for name, source in ("MUSIC.MP3", "tagged.mp3"), ("Go.opus", "from-8-khz.opus"):
        shutil.copy(ROOT / "tests/unit/music/tunes" / source, card / "art/DRIFT" / name)
    before = contents(card / "art", "*.CONF", "DRIFT/*")
    coinop("backup", "copy.db")
    (card / "art/DRIFT").rename(card / "art/drift")
    (card / "art/COLORS.CONF").unlink()
    coinop("restore", "--all", "copy.db")
    assert contents(card / "art", "*.CONF", "DRIFT/*") == before and len(before) == 3
    assert not (card / "art/drift/MUSIC.MP3").exists()


def archived(coinop, card, *options):
    coinop("backup", "later.db", *options)
    return query(card / "later.db", "SELECT name, data FROM sqlar")


def test_later_theme_files_are_set_aside_and_spoil_nothing(coinop, card):
    shutil.rmtree(card / "art/sounds")
    (card / "art/colors.conf").unlink()
    coinop("theme", "export", "all")
    (card / "art/drift").mkdir()
    shutil.copy(card / "all/drift/music.wav", card / "art/drift")
    before = archived(coinop, card)
    shutil.copy(card / "later.db", card / "copy.db")
    later = {"drift/music.flac": b"a tune", "colors.conf": b"colours", "drift/star.png": b"a star"}
    for name, content in later.items():
        (card / "art" / name).write_bytes(content)
    (card / "art/drift/music.ogg").symlink_to("gone")

    coinop("restore", "--all", "copy.db")
    assert contents(card / "art", "**/*.replaced-*") == {
        f"{name}.replaced-1": content for name, content in later.items()}
    assert (card / "art/notes.txt").exists()
    coinop("theme", "check", "art")
    assert archived(coinop, card) == before


def test_a_later_file_behind_a_link_is_named_and_left(coinop, card):
    (card / "elsewhere").mkdir()
    (card / "elsewhere/star.png").write_text("mine")
    (card / "art/drift").symlink_to(card / "elsewhere")
    assert "symbolic link" in coinop("restore", "--all", "copy.db", status=1).stderr
    assert contents(card / "elsewhere", "*") == {"star.png": b"mine"}


@pytest.mark.parametrize("options", [(), ("--assets", "art")])
def test_a_cabinet_that_had_no_settings_and_no_theme_has_none_again(coinop, card, options):
    play(coinop, card / "bare/scores.db")
    coinop("backup", "bare.db", "--db", "bare/scores.db",
           env={"CONFIGURATION_DIRECTORY": str(card / "bare")})
    before = sorted(contents(card, "etc/*", "state/*.conf", "art/**/*").values())

    coinop("restore", "--all", "bare.db", *options)
    assert archived(coinop, card, *options) == [("coinop.conf", b"")]
    assert theme_of(coinop) in ("", '""')
    assert sorted(contents(card, "etc/*", "state/*.conf.*", "art/**/*").values()) == [b""] + before


@pytest.mark.parametrize("had_settings", [True, False])
def test_the_settings_file_that_config_names_is_made(coinop, card, had_settings):
    settings = card / "etc/coinop.conf"
    content = settings.read_bytes() if had_settings else b""
    if not had_settings:
        settings.unlink()
        coinop("backup", "copy.db")
    where = ("--config", "new/etc/c.conf", "--db", "new/state/s.db")
    assert "c.conf" in coinop("restore", "copy.db", *where, status=1).stderr
    coinop("restore", "--all", "copy.db", *where)
    assert (card / "new/etc/c.conf").read_bytes() == content
    coinop("scores", *where)


def test_settings_that_cannot_be_written_stop_it_before_any_change(coinop, card):
    before = contents(card, "state/*")
    error = coinop("restore", "--all", "copy.db", "--config", "/proc/x/c.conf", status=1).stderr
    assert "nothing was changed" in error and "sudo" in error
    assert contents(card, "state/*") == before


def test_of_copies_that_are_the_same_the_latest_is_kept(coinop, card):
    for name in ("etc/coinop.conf.replaced-1", "etc/coinop.conf.replaced-2"):
        (card / name).write_text("# old\n")
    for text in ("# a\n", "# b\n", "# a\n", "# a\n# longer\n"):
        for name in ("etc/coinop.conf", "art/extra.png"):
            (card / name).write_text(text)
        coinop("restore", "--all", "copy.db")
    assert contents(card, "etc/*.replaced-*", "art/*.replaced-*") == {
        "etc/coinop.conf.replaced-2": b"# old\n",
        **{f"{name}.replaced-{first + n}": text
           for name, first in (("etc/coinop.conf", 4), ("art/extra.png", 2))
           for n, text in enumerate((b"# b\n", b"# a\n", b"# a\n# longer\n"))}}


def test_what_cannot_be_read_is_named_and_the_scores_are_still_backed_up(coinop, card):
    shutil.rmtree(card / "art")
    (card / "state/controls.conf").unlink()
    (card / "state/controls.conf").mkdir()
    warnings = coinop("backup", "copy.db").stderr
    assert "controls.conf: cannot read" in warnings and "art/: cannot read" in warnings
    assert query(card / "copy.db", "SELECT name FROM sqlar") == [("coinop.conf",), ("menu.conf",)]


def test_a_backup_by_release_1_restores_and_leaves_the_settings(coinop, card):
    before = setup_of(card)
    shutil.copy(ROOT / "tests/system/cli/release-1/scores.db", card / "old.db")
    assert "holds no settings" in coinop("restore", "--all", "old.db").stderr
    assert "--all" not in coinop("restore", "old.db").stderr
    assert setup_of(card) == before and query(card / "state/scores.db", COUNT) == [(4,)]


def test_a_backup_touches_no_other_file(coinop, card):
    for suffix in (".draft", ".draft-journal", ".new", ".tmp"):
        (card / f"copy.db{suffix}").write_text("mine")
    before = contents(card, "*")
    coinop("backup", "copy.db")
    assert contents(card, "*") == {**before, "copy.db": (card / "copy.db").read_bytes()}


def test_a_backup_that_overtakes_another_spoils_neither(coinop, card):
    before = set(card.iterdir())
    env = {**coinop.env, "ASAN_OPTIONS": "detect_leaks=0"}  # the leak check cannot be traced
    with subprocess.Popen(["strace", "-o", os.devnull, "-e", "inject=/^rename:delay_enter=1000000",
                           BINARY, "backup", "copy.db"], cwd=card, env=env) as slow:
        wait_for(lambda: set(card.iterdir()) - before or slow.poll() is not None)
        coinop("backup", "copy.db")
    assert slow.returncode == 0
    assert query(card / "copy.db", COUNT) == [(1,)] and set(card.iterdir()) == before


def test_many_backups_at_once_all_succeed(coinop, card):
    fill(card / "state/scores.db", 500)
    with ThreadPoolExecutor(6) as pool:
        list(pool.map(lambda _: coinop("backup", "copy.db"), range(12)))
    assert query(card / "copy.db", "PRAGMA integrity_check") == [("ok",)]
    assert query(card / "copy.db", COUNT) == [(501,)]
