"""The leaderboard's server, as clients good and bad meet it."""

import http.client
import json
import os
import re
import socket
import subprocess
import time
import urllib.error
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack

import pytest
from conftest import BINARY, ROOT
from leaderboard import Server
from ledger_tools import AWKWARD_NAME, cabinet, connect, fill, play, query, wait_for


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
    ("POST", "/api/scores", 405), ("DELETE", "/api/scores", 405),
])
def test_only_the_page_and_the_scores_can_be_had(coinop, db, method, path, status):
    with Server(coinop, db) as server:
        client = http.client.HTTPConnection("127.0.0.1", server.port, timeout=60)
        client.request(method, path)
        assert client.getresponse().status == status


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


def test_200_clients_at_once_beside_a_cabinet_that_saves(coinop, db):
    fill(db, 100_000)
    with ExitStack() as stack:
        stack.enter_context(cabinet(coinop, db))
        server = stack.enter_context(Server(coinop, db))
        clients = [http.client.HTTPConnection("127.0.0.1", server.port, timeout=60)
                   for _ in range(200)]
        for seed, path in enumerate(["/", "/api/scores", "/api/board", "/api/scores"], 2):
            for client in clients:
                client.request("GET", path)
            play(coinop, db, "--seed", str(seed), "--initials", "NEW")
            for client in clients:
                response = client.getresponse()
                assert response.status == 200 and len(response.read()) > 500
        # A sanitizer keeps hundreds of megabytes of its own.
        if b"__asan_init" not in open(BINARY, "rb").read():
            assert server.peak_megabytes() < 32
    assert query(db, "SELECT count(*) FROM plays WHERE initials = 'NEW'") == [(4,)]


def test_its_unit_is_hardened():
    report = subprocess.check_output(
        ["systemd-analyze", "security", "--offline=yes", "--threshold=20",
         ROOT / "systemd/coinop-serve.service"], text=True, env={**os.environ, "LC_ALL": "C"})
    assert float(re.search(r"exposure level.*: ([\d.]+)", report)[1]) <= 2.0
