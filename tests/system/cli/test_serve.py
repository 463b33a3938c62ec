"""The leaderboard's server, as clients good and bad meet it."""

import http.client
import json
import os
import re
import socket
import subprocess
import time
import urllib.error
import wave
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack

import pytest
from conftest import BINARY, ROOT
from leaderboard import Server
from ledger_tools import AWKWARD_NAME, cabinet, connect, fill, play, query, wait_for
from PIL import Image


@pytest.fixture
def db(coinop):
    path = coinop.folder / "books/scores.db"
    path.parent.mkdir()
    play(coinop, path, "--initials", "ANN")
    return path


def test_the_scores_are_the_rows_of_the_view_with_rude_initials_hidden(coinop, db):
    play(coinop, db, "--initials", "bum", "--seed", "2", ticks=900)
    rows = json.loads(coinop("scores", "--db", db, "--format", "json").stdout)
    assert sorted(row["initials"].upper() for row in rows) == ["ANN", "BUM"]
    hidden = [{**row, "initials": "ANN" if row["initials"] == "ANN" else "***"} for row in rows]
    with Server(coinop, db, "--set", "cabinet.rude_initials=BUM") as server:
        assert server.json("/api/scores") == hidden
        board = server.json("/api/board")
    assert board["scores"] == hidden
    assert [row["initials"] for row in board["today"]] == ["***"]


def test_nothing_about_money_is_served(coinop, db):
    fill(db, 50)
    with Server(coinop, db, "--set", f"venue.name={AWKWARD_NAME}") as server:
        assert server.json("/api/board")["venue"] == AWKWARD_NAME
        for path in ("/api/board", "/api/scores"):
            assert not re.search(rb"coin[s_]|takings|balance|cash|credit|price|share|amount",
                                 server.get(path).read())


def test_todays_best_leaves_out_other_days_and_deleted_scores(coinop, db):
    for seed, initials in enumerate(("OLD", "DEL"), 2):
        play(coinop, db, "--initials", initials, "--seed", str(seed), ticks=2000)
    with connect(db) as connection:
        connection.execute("UPDATE plays SET day = '2020-01-01' WHERE initials = 'OLD'")
    coinop("scores", "delete", 3, "--db", db)
    with Server(coinop, db) as server:
        assert [row["initials"] for row in server.json("/api/board")["today"]] == ["ANN"]


def test_it_waits_for_a_database_and_follows_the_settings(coinop):
    path, settings = coinop.folder / "late.db", coinop.folder / "venue.conf"
    settings.write_text("[venue]\nname = Before\n")
    with Server(coinop, path, "--config", settings) as server:
        with pytest.raises(urllib.error.HTTPError, match="503"):
            server.get("/api/scores")
        assert not path.exists()
        play(coinop, path)
        settings.write_text("[venue]\nname = After\n[board]\nothers = pier:8080, HTTP://b/\n")
        wait_for(lambda: server.json("/api/board")["venue"] == "After")
        assert server.json("/api/board")["others"] == "http://pier:8080 HTTP://b/"


@pytest.mark.parametrize("method, path, status", [
    ("GET", "/", 200), ("HEAD", "/?from=qr", 200), ("GET", "/invaders/logo.png", 200),
    ("GET", "/../scores.db", 404), ("GET", "/controls/ipac.conf", 404),
    ("GET", "/watch/1", 200), ("GET", "/watch/2", 404), ("GET", "/watch/1x", 404),
    ("GET", "/api/recordings/-1", 404), ("GET", "/api/plays/99999999999999999999", 404),
    ("GET", "/play", 404), ("GET", "/../web/page.html", 404), ("POST", "/play", 405),
    ("POST", "/api/scores", 405), ("DELETE", "/api/scores", 405),
])
def test_only_the_page_and_the_scores_can_be_had(coinop, db, method, path, status):
    with Server(coinop, db) as server:
        client = http.client.HTTPConnection("127.0.0.1", server.port, timeout=60)
        client.request(method, path)
        assert client.getresponse().status == status


def status_of(server, path):
    try:
        return server.get(path).status
    except urllib.error.HTTPError as error:
        return error.code


def test_a_recording_is_served_until_its_score_is_deleted(coinop, db):
    paths = ("/api/recordings/1", "/api/plays/1", "/watch/1")
    with Server(coinop, db) as server:
        (coinop.folder / "got.rec").write_bytes(server.get(paths[0]).read())
        assert coinop("replay", "got.rec").stdout == coinop("replay", "--id", 1, "--db", db).stdout
        assert [status_of(server, path) for path in paths] == [200] * 3
        coinop("scores", "delete", 1, "--db", db)
        assert [status_of(server, path) for path in paths] == [404] * 3


def test_rude_initials_are_in_no_answer(coinop, db):
    coinop("tournament", "start", "Cup", "--game", "invaders", "--db", db)
    seed = re.search(r"seed=(\d+)", query(db, "SELECT rules FROM tournaments")[0][0])[1]
    play(coinop, db, "--seed", seed, "--initials", "jiz")
    coinop("play", "drift", "--daily", "--autopilot", "--ticks", 900, "--db", db, "--initials=JIZ")
    with Server(coinop, db) as server:
        board = server.json("/api/board?ranks=all")
        for rows in ("scores", "today", "standings", "challenges"):
            assert "***" in [row["initials"] for row in board[rows]], rows
        for path in ("scores", "board", "board?ranks=all", "plays/2", "plays/3", "recordings/2"):
            assert b"jiz" not in server.get(f"/api/{path}").read().lower()


def test_the_games_are_served_only_while_the_owner_wishes(coinop, db):
    settings = coinop.folder / "venue.conf"
    settings.write_text("[board]\nplay = yes\n")
    with Server(coinop, db, "--config", settings) as server:
        coinop("web", "coinop.html", "--config", settings)
        page = server.get("/play").read()
        assert page == (coinop.folder / "coinop.html").read_bytes()
        settings.write_text("[board]\nplay = yes\n[game]\nlives = 1\n")
        wait_for(lambda: server.get("/play").read() != page)
        settings.write_text("[board]\nplay = no\n")
        wait_for(lambda: status_of(server, "/play") == 404)


def test_an_answer_that_a_client_has_is_not_sent_again(coinop, db):
    with Server(coinop, db) as server:
        client = http.client.HTTPConnection("127.0.0.1", server.port, timeout=60)

        def ask_again():
            client.request("GET", "/api/board?ranks=all", headers={"If-None-Match": tag})
            response = client.getresponse()
            return response.status, len(response.read()) > 0

        tag = server.get("/api/board?ranks=all").headers["ETag"]
        assert [ask_again(), ask_again()] == [(304, False)] * 2
        play(coinop, db, "--seed", "2")
        wait_for(lambda: ask_again() == (200, True))


def test_an_address_that_cannot_be_used_is_named(coinop, db):
    assert "expected ADDRESS:PORT" in coinop("serve", "--listen", "8080", status=1).stderr
    with Server(coinop, db) as server:
        refusal = coinop("serve", "--listen", f"127.0.0.1:{server.port}", status=1).stderr
    assert f"127.0.0.1:{server.port}: cannot listen: Address already in use" in refusal


def send_until_cut_off(port, start, more, pause_s):
    """What the server said before it hung up. Gives up after a minute."""
    with socket.create_connection(("127.0.0.1", port)) as client:
        client.sendall(start)
        client.settimeout(pause_s)
        answer, deadline = b"", time.monotonic() + 60
        while time.monotonic() < deadline:
            try:
                client.send(more)
                if not (part := client.recv(4096)):
                    return answer
                answer += part
            except TimeoutError:
                continue
            except ConnectionError:
                return answer
    pytest.fail(f"still connected after {start!r}")


def test_slow_endless_and_oversized_requests_are_cut_off(coinop, db):
    get = b"GET / HTTP/1.1\r\nHost: x\r\n"
    clients = [
        (b"", b"", 0.5),
        (get + b"X-Slow: ", b"a", 0.5),
        (get, b"X-Many: " + b"a" * 90 + b"\r\n", 0.001),
        (b"GET /", b"a" * 4096, 0.001),
        (get + b"Transfer-Encoding: chunked\r\n\r\n", b"4\r\nmore\r\n", 0.01),
        (b"POST / HTTP/1.1\r\nHost: x\r\nContent-Length: 99999999999\r\n\r\n", b"a" * 4096, 0.01),
    ]
    with Server(coinop, db) as server, ThreadPoolExecutor(len(clients)) as pool:
        answers = [pool.submit(send_until_cut_off, server.port, *each) for each in clients]
        assert len(server.json("/api/scores")) == 1
        assert not any(b" 200 " in answer.result() for answer in answers)


def assert_under_32_megabytes(server):
    # A sanitizer keeps hundreds of megabytes of its own.
    if b"__asan_init" not in open(BINARY, "rb").read():
        assert server.peak_megabytes() < 32


def test_200_clients_at_once_beside_a_cabinet_that_saves(coinop, db):
    fill(db, 100_000)
    paths = ["/", "/api/scores", "/api/board?ranks=all", "/api/recordings/1", "/watch/1", "/play"]
    with ExitStack() as stack:
        stack.enter_context(cabinet(coinop, db))
        server = stack.enter_context(Server(coinop, db, "--set=board.play=yes"))
        clients = [http.client.HTTPConnection("127.0.0.1", server.port, timeout=60)
                   for _ in range(200)]
        for seed in range(4):
            for number, client in enumerate(clients):
                client.request("GET", paths[(number + seed) % len(paths)])
            play(coinop, db, "--seed", str(seed), "--initials", "NEW")
            for client in clients:
                response = client.getresponse()
                assert response.status == 200 and len(response.read()) > 100
        assert_under_32_megabytes(server)
    assert query(db, "SELECT count(*) FROM plays WHERE initials = 'NEW'") == [(4,)]


def write_noisy_theme(coinop, size):
    (coinop.folder / "theme/drift").mkdir(parents=True)
    with wave.open(str(coinop.folder / "theme/drift/music.wav"), "wb") as tune:
        tune.setparams((2, 2, 48000, 0, "NONE", ""))
        tune.writeframes(os.urandom(size))


def test_clients_that_never_read_the_longest_recordings_cannot_fill_its_memory(coinop, db):
    with connect(db) as connection:
        connection.execute("UPDATE recordings SET bytes = randomblob(512 * 1024)")
    write_noisy_theme(coinop, 2_000_000)
    with Server(coinop, db, "--assets", "theme") as server:
        assert len(server.get("/watch/1").read()) > 3_000_000
        with ExitStack() as stack:
            for _ in range(200):
                client = stack.enter_context(socket.socket())
                client.setsockopt(socket.SOL_SOCKET, socket.SO_RCVBUF, 1024)
                client.setsockopt(socket.IPPROTO_TCP, socket.TCP_MAXSEG, 536)
                client.connect(("127.0.0.1", server.port))
                client.sendall(b"GET /api/recordings/1 HTTP/1.1\r\nHost: x\r\n\r\n")
            wait_for(lambda: status_of(server, "/api/recordings/1") == 503)
            assert {status_of(server, path) for path in ("/", "/api/board", "/watch/1")} == {200}
        wait_for(lambda: status_of(server, "/api/recordings/1") == 200)
        assert_under_32_megabytes(server)


def test_a_theme_with_long_tunes_and_photographs_is_served_without_them(coinop, db):
    write_noisy_theme(coinop, 30 << 20)
    for name in ("drift-arcade/sky.png", "invaders-arcade/sky.png"):
        width, height = size = Image.open(ROOT / "assets" / name).size
        (coinop.folder / "theme" / name).parent.mkdir()
        Image.frombytes("RGB", size, os.urandom(3 * width * height)).save(
            coinop.folder / "theme" / name)
    with Server(coinop, db, "--assets", "theme") as server:
        assert len(server.get("/watch/1").read()) < 1_500_000
        assert status_of(server, "/api/recordings/1") == 200
        assert_under_32_megabytes(server)


def test_its_unit_is_hardened():
    report = subprocess.check_output(
        ["systemd-analyze", "security", "--offline=yes", "--threshold=20",
         ROOT / "systemd/coinop-serve.service"], text=True, env={**os.environ, "LC_ALL": "C"})
    assert float(re.search(r"exposure level.*: ([\d.]+)", report)[1]) <= 2.0
