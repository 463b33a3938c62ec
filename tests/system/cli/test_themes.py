"""Themes as an artist uses them, through `coinop play`."""

import io
import json
import os
import re
import shutil
import wave
from array import array
from collections import Counter
from statistics import correlation

import pytest
from conftest import ROOT
from PIL import Image

GAMES = ["invaders", "drift"]
# No theme replaces those of games in Lua.
OF_SCRIPTS = ("delve", "new-game", "script")
PICTURES = [path for path in (ROOT / "assets").glob("*/*.png")
            if path.parent.name not in OF_SCRIPTS]
TUNES = ROOT / "tests/unit/music/tunes"


def play(coinop, game, *options, status=0):
    return coinop("play", game, "--seed", 1, "--autopilot", "--ticks", 1200, *options,
                  status=status)


def state_hash(coinop, game, *options):
    result = play(coinop, game, *options)
    assert result.stderr == ""
    return json.loads(result.stdout)["state_hash"]


def copy_art(coinop):
    return shutil.copytree(ROOT / "assets", coinop.folder / "theme",
                           ignore=shutil.ignore_patterns(*OF_SCRIPTS))


@pytest.mark.parametrize("game", GAMES)
def test_new_colours_change_the_picture_and_not_the_game(coinop, game):
    for path in (copy_art(coinop) / game).glob("*.png"):
        Image.open(path).convert("RGBA").convert("LA").save(path)
    assert (state_hash(coinop, game, "--screenshot", "plain.png")
            == state_hash(coinop, game, "--screenshot", "grey.png", "--assets", "theme"))
    assert (coinop.folder / "plain.png").read_bytes() != (coinop.folder / "grey.png").read_bytes()


@pytest.mark.parametrize("game", GAMES)
@pytest.mark.parametrize("alpha", [0, 255], ids=["blank", "filled"])
def test_new_shapes_change_the_game_and_never_stop_it(coinop, game, alpha):
    for path in copy_art(coinop).glob("*/*.png"):
        Image.new("RGBA", Image.open(path).size, (200, 0, 0, alpha)).save(path)
    assert (state_hash(coinop, game, "--assets", "theme", "--screenshot", "shot.png")
            != state_hash(coinop, game))


def test_a_command_fails_on_a_bad_theme(coinop):
    assert "theme: cannot open" in play(coinop, "drift", "--assets", "theme", status=1).stderr
    Image.new("RGBA", (5, 5)).save(copy_art(coinop) / "cabinet/coin.png")
    result = play(coinop, "drift", "--assets", "theme", status=1)
    assert "theme/cabinet/coin.png: is the wrong size at 5x5; expected a 96x12 PNG" in result.stderr
    assert result.stdout == ""


def test_a_whole_theme_for_the_first_release_still_opens(coinop):
    for row in (ROOT / "tests/system/cli/v1-theme.tsv").read_text().splitlines():
        name, width, height = row.split("\t")
        path = coinop.folder / "theme" / name
        path.parent.mkdir(parents=True, exist_ok=True)
        Image.new("RGB", (int(width), int(height))).save(path)
    assert state_hash(coinop, "drift", "--assets", "theme") != state_hash(coinop, "drift")


def test_every_wrong_picture_is_named(coinop):
    wrong = ["cabinet/font-bold.png", "drift/star.png", "invaders/ship.png"]
    theme = copy_art(coinop)
    for name in wrong:
        Image.new("RGBA", (5, 5)).save(theme / name)
    told = play(coinop, "drift", "--assets", "theme", status=1).stderr
    assert "theme: the theme has 3 faults" in told
    for text in told, doctor(coinop, "--assets", "theme"):
        assert [text.count(f"theme/{name}: is the wrong size") for name in wrong] == [1, 1, 1]


def doctor(coinop, *options):
    return coinop("doctor", "--set", "display.kind=kms", "--set", "display.device=absent",
                  *options, status=1).stdout


def test_slides_are_checked_and_each_bad_one_is_named(coinop):
    for number in range(20):
        Image.new("RGB", (9, 9)).save(write(coinop, f"Slides/{number}.PNG", b""))
    assert coinop("theme", "check", "theme").stdout == "theme: no faults\n"
    assert "theme, with 20 slides" in doctor(coinop, "--assets", "theme")

    Image.new("RGB", (9, 9)).save(write(coinop, "Slides/20.png", b""))
    Image.new("RGB", (9, 9)).save(write(coinop, "Slides/photo.JPG", b""))
    Image.new("1", (4097, 1)).save(write(coinop, "Slides/1.PNG", b""))
    write(coinop, "Slides/2.PNG", (ROOT / "assets/cabinet/logo.png").read_bytes()[:-30])
    write(coinop, "Slides/old/poster.png", b"")
    listed = coinop("theme", "check", "theme", status=1).stdout
    assert "old/poster.png: is not shown; a slide is a PNG directly in slides/" in listed
    assert len(listed.splitlines()) == 5
    for told in listed, doctor(coinop, "--assets", "theme"):
        assert "has 21 slides and the limit is 20, so none after 19.PNG is shown" in told
        assert "photo.JPG: a slide must be a PNG; save it as one" in told
        assert "1.PNG: is too large at 4097x1; the limit is 4096x4096, so scale it down" in told
        assert "2.PNG: is a truncated PNG" in told


def test_doctor_names_a_character_that_the_font_lacks(coinop):
    started = coinop("tournament", "start", "Кубок 🏆", "--game", "drift")
    found = doctor(coinop, "--set", "venue.name=Бар 東京", "--set", "venue.message=Καφέ 50 ₽")
    for told in started.stderr, found:
        assert 'the tournament\'s name: the font has no "🏆" (U+1F3C6)' in told
    assert 'venue.name: the font has no "東" (U+6771)' in found
    assert "venue.message" not in found


def files_of(folder):
    return {path: path.stat().st_mtime_ns for path in folder.rglob("*") if path.is_file()}


def heard_and_seen(coinop, game, *options):
    result = play(coinop, game, "--wav", "out.wav", "--screenshot", "out.png", *options)
    assert result.stderr == ""
    return [result.stdout, *(path.read_bytes() for path in sorted(coinop.folder.glob("out.*")))]


def write(coinop, name, content):
    path = coinop.folder / "theme" / name
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_bytes(content)
    return path


def write_level(coinop, name, level):
    """A tenth of a second of one constant sample, at a rate that is not the mixer's."""
    with wave.open(str(write(coinop, name, b"")), "wb") as out:
        out.setparams((1, 2, 22050, 0, "NONE", ""))
        out.writeframes(array("h", [level] * 2205))


def samples_of(coinop, game, *options):
    play(coinop, game, "--wav", "out.wav", *options)
    with wave.open(str(coinop.folder / "out.wav")) as sound:
        assert sound.getparams()[:4] == (2, 2, 48000, 1200 * 800)
        return array("h", sound.readframes(sound.getnframes()))


def test_an_exported_theme_checks_clean_plays_the_same_and_is_not_overwritten(coinop):
    theme = coinop.folder / "theme"
    told = coinop("theme", "export", "theme").stdout
    files = files_of(theme)
    assert f"Wrote {len(files)} files" in told
    for picture in PICTURES:
        assert (theme / picture.relative_to(ROOT / "assets")).read_bytes() == picture.read_bytes()
    manual = (ROOT / "docs/themes.md").read_text()
    assert [path.name for path in theme.glob("*/*music.wav")
            if f"`{path.parent.name}/{path.stem}`" not in manual] == []
    assert coinop("theme", "check", "theme/").stdout == "theme/: no faults\n"
    for game in GAMES:
        assert heard_and_seen(coinop, game, "--assets", "theme") == heard_and_seen(coinop, game)

    (theme / "colors.conf").unlink()
    del files[theme / "colors.conf"]
    assert "is there already" in coinop("theme", "export", "theme", status=1).stderr
    assert files_of(theme) == files


def test_a_failed_export_leaves_no_file_behind(coinop):
    obstacle = write(coinop, "cabinet", b"")
    assert "theme/cabinet" in coinop("theme", "export", "theme", status=1).stderr
    assert list(files_of(coinop.folder / "theme")) == [obstacle]


def test_a_theme_replaces_a_tune_and_an_effect(coinop):
    write_level(coinop, "drift/music.wav", 4000)
    loud = samples_of(coinop, "drift", "--assets", "theme", "--set", "audio.music=100")
    assert Counter(loud).most_common(1)[0][0] == 4000
    write_level(coinop, "drift/level.wav", -3000)
    quiet = samples_of(coinop, "drift", "--assets", "theme", "--set", "audio.music=0")
    assert set(quiet[1000:9000]) == {-3000}
    assert Counter(quiet).most_common(1)[0][0] == 0


def test_names_in_capitals_play_as_those_in_lower_case(coinop):
    theme = coinop.folder / "theme"
    files = {"colors.conf": b"night0 = fe4000",
             "drift/music.ogg": (TUNES / "vorbis.ogg").read_bytes(),
             "drift/level.mp3": (TUNES / "tagged.mp3").read_bytes(),
             "drift/life.png": blank(10, 10)}
    for name, content in files.items():
        write(coinop, name, content)
    lower = heard_and_seen(coinop, "drift", "--assets", "theme")
    assert lower[1:] != heard_and_seen(coinop, "drift")[1:]

    shutil.rmtree(theme)
    for spell, (name, content) in zip((str.upper, str.upper, str.title, str.title), files.items()):
        write(coinop, spell(name), content)
    assert coinop("theme", "check", "theme").stdout == "theme: no faults\n"
    assert heard_and_seen(coinop, "drift", "--assets", "theme") == lower


def blank(*size):
    file = io.BytesIO()
    Image.new("RGB", size).save(file, "PNG")
    return file.getvalue()


def test_two_files_for_one_thing_are_named_with_the_one_that_is_used(coinop):
    tune = (TUNES / "tagged.mp3").read_bytes()
    pairs = [("colors.conf", "COLORS.CONF", b""),
             ("drift/life.png", "Drift/life.png", blank(10, 10)),
             ("drift/music.mp3", "drift/Music.ogg", tune), ("drift/GO.WAV", "drift/GO.MP3", tune)]
    for used, other, content in pairs:
        write(coinop, other, content)
        write(coinop, used, content)
    result = coinop("theme", "check", "theme", status=1)
    for used, other, _ in pairs:
        assert re.search(f"theme/{other}: another file replaces .* too, theme/{used};",
                         result.stdout)
    assert "the theme has 4 faults" in result.stderr


@pytest.mark.parametrize("name", ["vorbis.ogg", "tagged.mp3"])
def test_a_tune_is_heard_to_loop_where_its_tags_say(coinop, name):
    """Its loop is 33333 samples at 44.1 kHz, which is no whole number of the mixer's."""
    write(coinop, f"drift/MUSIC.{name[-3:].upper()}", (TUNES / name).read_bytes())
    coinop("theme", "check", "theme")
    with_tune = samples_of(coinop, "drift", "--assets", "theme", "--set", "audio.music=100")
    effects = samples_of(coinop, "drift", "--assets", "theme", "--set", "audio.music=0")
    tune = [both - effect for both, effect in zip(with_tune[::2], effects[::2])]
    piece = tune[100_000:102_000]
    for rounds in 1, 10, 20:
        at = 100_000 + round(rounds * 33333 * 48000 / 44100)
        likeness = [correlation(piece, tune[at + late:at + late + 2000]) for late in (-1, 0, 1)]
        assert likeness[1] == max(likeness) > 0.99


@pytest.mark.parametrize("text", [
    b"[colors]\nnight0 = fe4000\n", b"\xef\xbb\xbf Night0=#FE4000 ; sky\r\n",
    "[Colors]\r\nnight0 = #fe4000\r\n".encode("utf-16"), b'night0 = "0xfe4000"'])
def test_a_theme_recolours_the_sky(coinop, text):
    def sky(*options):
        state_hash(coinop, "drift", "--screenshot", "shot.png", *options)
        return max(Image.open(coinop.folder / "shot.png").getcolors(1 << 16))[1]

    write(coinop, "colors.conf", text)
    assert (sky(), sky("--assets", "theme")) == ((5, 6, 15), (254, 64, 0))


def test_check_lists_every_fault_and_unused_file(coinop):
    pictures = [path.relative_to(ROOT / "assets") for path in PICTURES]
    for name in pictures:
        write(coinop, name, b"GIF89a")
    write(coinop, "colors.conf", b"red2 = red\nreed1 = 000000\nwhite = 111111\nwhite = 222222\n"
                                 b"what?\n[sky]\nblack = 000000\n")
    write(coinop, "cabinet/coin.ogg", b"OggS, it says")
    write_level(coinop, "drift/go.wav", 1)
    write_level(coinop, "drift/go.flac", 1)
    os.mkfifo(coinop.folder / "theme/drift/music.wav")
    write(coinop, "notes/read\x1bme.txt", b"")
    result = coinop("theme", "check", "theme", status=1)
    faults = [f"{name}: is not a PNG" for name in pictures] + [
        'colors.conf:1: red2: "red" is not a colour',
        "colors.conf:2: there is no colour reed1; did you mean red1?",
        "colors.conf:4: white is set on line 3 too", "colors.conf:5: expected",
        "colors.conf:7: black is under [sky]", "cabinet/coin.ogg: cannot be read as sound",
        "drift/go.flac: another file replaces drift/go too", "drift/music.wav: is a folder, a pipe"]
    for line in [*faults, "notes/read?me.txt: is not used"]:
        assert result.stdout.count(f"theme/{line}") == 1, line
    assert f"the theme has {len(faults)} faults" in result.stderr


def test_a_misnamed_file_is_pointed_out_but_notes_are_no_mistake(coinop):
    for name in "cabinet/._coin.png", ".git/coin.png", "cabinet/coin.xcf":
        write(coinop, name, b"")
    assert (coinop("theme", "check", "theme").stdout
            == "theme/cabinet/coin.xcf: is not used\ntheme: no faults\n")
    meant = {"cabinet/Coins.PNG": "cabinet/coin.png", "trophy.png": "cabinet/trophy.png",
             "drift/music.m4a": "drift/music.wav, .ogg, .flac or .mp3",
             "colours.conf": "colors.conf",
             "invaders/shot-fire.wav": "invaders/shot-fired.wav, .ogg, .flac or .mp3"}
    for name in meant:
        write(coinop, name, b"")
    warned = play(coinop, "drift", "--assets", "theme").stderr
    assert len(warned.splitlines()) == len(meant)
    for text in warned, coinop("theme", "check", "theme", status=1).stdout:
        for name, right in meant.items():
            assert f"theme/{name}: replaces nothing; did you mean {right}?" in text
