"""Games in Lua, as their authors and operators meet them."""

import json
import re
import shlex
import shutil
import urllib.error
import wave

import pytest
from conftest import ROOT
from leaderboard import Server
from PIL import Image

TUTORIAL = (ROOT / "docs/own-games.md").read_text()
CATCH = re.search(r"```lua\n(.*?)```", TUTORIAL, re.S)[1]
PLAY = ["play", "catch", "--games", "games", "--autopilot", "--seed", "9"]


@pytest.fixture
def game(coinop):
    coinop("game", "new", "games/catch")
    path = coinop.folder / "games/catch/game.lua"
    path.write_text(CATCH)
    return path


def edit(path, old, new):
    assert old in path.read_text()
    path.write_text(path.read_text().replace(old, new))


def faults(coinop):
    return coinop("game", "check", "games/catch", status=1).stdout.splitlines()


def line_of(text):
    return CATCH[:CATCH.index(text)].count("\n") + 1


def test_the_tutorial_works_as_it_is_written(coinop):
    for language, block in re.findall(r"```(\w+)\n(.*?)```", TUTORIAL, re.S):
        if language == "lua":
            coinop("game", "check", "games/catch")
            (coinop.folder / "games/catch/game.lua").write_text(block)
        for line in block.splitlines() if language == "sh" else []:
            words = shlex.split(line)[1:]
            headless = ["--display", "none", "--frames", "5", "--set", "audio.device=none"]
            result = coinop(*words, *(headless if words[0] == "--games" else []))
    assert json.loads(result.stdout)["over"] and (coinop.folder / "catch.png").exists()


def test_the_manual_and_the_definitions_have_every_function(coinop, game):
    manual = (ROOT / "docs/lua.md").read_text()
    source = "".join(path.read_text() for path in (ROOT / "src/script/api").glob("*.c"))
    made = sorted(re.findall(r'\{"(\w+)", \w+, PHASE_', source))
    definitions = game.with_name("coinop.lua").read_text()
    defined = re.findall(r"^function (\w+[.:])(\w+)", definitions, re.M)
    assert sorted(name for _, name in defined) == made
    assert not [owner + name for owner, name in defined if f"{owner.lower()}{name}(" not in manual]
    game.write_text(re.search(r"```lua\n(.*?)```", manual, re.S)[1] + CATCH)
    coinop("game", "check", "games/catch")


def test_a_new_game_has_its_folders_name_and_overwrites_nothing(coinop, game):
    assert "is there already" in coinop("game", "new", "games/catch/", status=1).stderr
    assert game.read_text() == CATCH
    for name in ("invaders", "Delve", "my game", "a-name-that-is-too-long", "9lives"):
        assert "name" in coinop("game", "new", name, status=1).stderr
        assert not (coinop.folder / name).exists()
    coinop("game", "new", "games/Deep-Cave", "--from", "delve")
    assert 'title = "DEEP CAVE"' in (coinop.folder / "games/Deep-Cave/game.lua").read_text()
    copy, original = (
        json.loads(coinop("play", name, "--games", "games", "--autopilot", "--ticks", "600").stdout)
        for name in ("deep-cave", "delve"))
    assert copy["state_hash"] == original["state_hash"]


def test_check_lists_every_missing_file_and_member(coinop, game):
    game.with_name("ship.png").rename(game.with_name("ship.png.png"))
    game.with_name("gem.png").write_text("not a picture")
    Image.new("RGB", (200, 48)).save(game.with_name("logo.png"))
    edit(game, "function game.draw", "function game.paint")
    edit(game, '"CATCH"', '"東"')
    found = faults(coinop)
    assert len(found) == 5
    assert found[0] == "games/catch/game.lua:3: there is no ship.png in the game's folder, " \
                       "but there is ship.png.png"
    for part, fault in zip(["lua:4: ", "U+6771", "game.draw is missing", "150x48"], found[1:]):
        assert part in fault


@pytest.mark.parametrize("old, new, fault", [
    ("gems:clear()", "gems:clean()", f"game.lua:{line_of('gems:clear')}: attempt to call a nil"),
    ("ship:draw(x, floor)", "ship:draw(x, flor)", f"game.lua:{line_of('ship:draw')}: bad argument"),
    ("game.tick(", "game:tick(", "with a dot, and not a colon"),
    ("coinop.ticks() %", "coinop:ticks() %", "write a dot before ticks"),
    ("coinop.lose_life()", "", "never ends"),
    ("gems:clear()", "for _ = 1, 1e6 do end", "over its budget of 300000 steps"),
    ("ship:draw(x, floor)", "x = x + 1 ship:draw(x, floor)", "game.draw changes something"),
    ("gems:move()", """gems:move()
       for n = 1, 20 do
         local t = {1, 2, 3, 4, 5, 6, 7, 8, a = 1, b = 1, c = 1}
         t[2], t[3], t[5], t[6], t[7], t.a, t.b = nil
         t["k" .. n + coinop.ticks()], t["l" .. n + coinop.ticks()] = 1, 1
         coinop.add_score(#t * n)
       end""", "two runs with the same controls differ"),
])
def test_check_plays_the_game(coinop, game, old, new, fault):
    edit(game, old, new)
    assert any(fault in line for line in faults(coinop))


def test_a_file_from_any_editor_is_the_same_game(coinop, game):
    def recording():
        coinop(*PLAY, "--record", "game.rec")
        return (coinop.folder / "game.rec").read_bytes()

    clean = recording()
    for saved in [CATCH.replace("\n", "\r\n").encode("utf-8-sig"), CATCH.encode("utf-16"),
                  CATCH.rstrip().replace("\n", "\r").encode(),
                  re.sub(r'"(.*?)"', "“\\1”", CATCH).replace(" = ", "\u00a0= ").encode()]:
        game.write_bytes(saved)
        assert recording() == clean
    game.rename(game.with_name("GAME.LUA"))
    game.with_name("ship.png").rename(game.with_name("Ship.PNG"))
    game.parent.rename(game.parent.with_name("CATCH"))
    assert recording() == clean


def test_a_score_is_proved_after_its_game_is_edited_and_removed(coinop, game):
    first = coinop(*PLAY, "--db", "s.db", "--record", "first.rec").stdout
    assert json.loads(first)["score"] > 0
    edit(game, "add_score(10)", "add_score(20)")
    Image.new("RGB", (60, 12)).save(game.with_name("ship.png"))
    assert coinop(*PLAY, "--db", "s.db").stdout != first
    assert "another version" in coinop("replay", "first.rec", "--games", "games", status=1).stderr
    for games in (["--games", "games"], []):
        assert "2 proved" in coinop("verify", "--strict", "--db", "s.db", *games).stderr
        assert coinop("replay", "--id", "1", "--db", "s.db", *games).stdout == first
    assert "catch (not installed), season 1" in coinop("scores", "--db", "s.db").stdout


def test_a_changed_score_or_script_is_no_proof(coinop, game):
    coinop(*PLAY, "--db", "s.db")
    data = (coinop.folder / "s.db").read_bytes()
    assert b"add_score(10)" in data
    (coinop.folder / "s.db").write_bytes(data.replace(b"add_score(10)", b"add_score(99)"))
    assert "mismatch" in coinop("verify", "--db", "s.db", "--games", "games", status=1).stdout


def test_a_broken_game_is_named_and_the_others_go_on(coinop, game):
    games = game.parent.parent
    shutil.copytree(game.parent, games / "broken")
    edit(games / "broken/game.lua", "local width", "local local")
    shutil.copytree(game.parent, games / "nested/nested")
    for litter in ("__MACOSX/x", ".Trashes/x", "README.txt"):
        (games / litter).parent.mkdir(exist_ok=True)
        (games / litter).touch()
    warnings = coinop(*PLAY).stderr.splitlines()
    assert len(warnings) == 2 and "move the files up" in warnings[1]
    assert f"games/broken/game.lua:{line_of('local width')}: " in warnings[0]
    coinop("play", "broken", "--games", "games", "--autopilot", status=1)
    doctor = coinop.start("doctor", "--games", "games", stdout=-1, stderr=-1).communicate()[0]
    assert "games/broken/game.lua" in doctor


def test_the_settings_name_the_folder_and_its_games(coinop, game):
    (coinop.folder / "etc").mkdir()
    (coinop.folder / "etc/coinop.conf").write_text(
        "[cabinet]\ngames = catch, drift\ngames_folder = games\n")
    assert re.search(r"^games = drift, catch$", coinop("config").stdout, re.M)
    coinop("tournament", "start", "Cup", "--game", "catch", "--db", "s.db")
    coinop("play", "catch", "--autopilot", "--seed", "9", "--initials", "ANN", "--db", "s.db")
    assert "ANN" in coinop("tournament", "show", "--db", "s.db").stdout
    assert "ANN" in coinop("scores", "--game", "catch", "--db", "s.db").stdout


def test_a_list_of_games_outlasts_a_fault_in_one_of_them(coinop, game):
    def offered():
        result = coinop.start("config", stdout=-1, stderr=-1).communicate()[0]
        return re.search(r"^games = (.*)$", result, re.M)[1]

    coinop("config", "set", "cabinet.games_folder=games")
    coinop("config", "set", "cabinet.games=catch,drift")
    game.write_text("broken")
    assert offered() == "drift"
    coinop("config", "set", "cabinet.name=other")
    coinop("play", "drift", "--autopilot", "--ticks", "1")
    game.write_text(CATCH)
    assert offered() == "drift, catch"


def test_a_link_is_not_followed(coinop, game):
    game.with_name("ship.png").rename(coinop.folder / "ship.png")
    game.with_name("ship.png").symlink_to(coinop.folder / "ship.png")
    assert "ship.png is a link" in faults(coinop)[0]


def test_a_sound_file_is_heard_and_a_bad_one_is_named(coinop, game):
    edit(game, ', {{"pulse", 120, 880, 1320, 50, 0}}', "")
    with wave.open(str(game.with_name("Ding.wav")), "wb") as sound:
        sound.setparams((1, 2, 48000, 0, "NONE", ""))
        sound.writeframes(b"\0\x20\0\xe0" * 2400)
    coinop(*PLAY, "--wav", "out.wav")
    with wave.open(str(coinop.folder / "out.wav")) as heard:
        assert any(heard.readframes(heard.getnframes()))
    game.with_name("Ding.wav").write_text("RIFF")
    assert "Ding.wav" in faults(coinop)[0]


def test_the_leaderboard_has_its_scores_but_no_page_to_watch_and_no_script(coinop, game):
    played = coinop(*PLAY, "--db", "s.db").stdout
    with Server(coinop, "s.db", "--games", "games") as server:
        board = server.json("/api/board")
        [listed] = [each for each in board["games"] if each["name"] == "catch"]
        assert listed["title"] == "CATCH" and not listed["watchable"]
        assert [row["game"] for row in board["scores"]] == ["catch"]
        assert not server.json("/api/plays/1")["masks"]
        with pytest.raises(urllib.error.HTTPError, match="404"):
            server.get("/watch/1")
        (coinop.folder / "served.rec").write_bytes(server.get("/api/recordings/1").read())
    assert coinop("replay", "served.rec", "--games", "games").stdout == played
