"""A PostgreSQL server of the test's own, on a socket in a private folder and no TCP port."""

import contextlib
import json
import os
import pwd
import subprocess
import tempfile
from collections.abc import Iterator
from pathlib import Path
from typing import Any


class Postgres:
    def __init__(self, folder: str) -> None:
        self.settings = {"PGHOST": folder, "PGUSER": "tester", "PGDATABASE": "postgres"}
        self.env = {"PATH": os.environ["PATH"], **self.settings}

    def psql(self, script: str, *options: str) -> subprocess.CompletedProcess[str]:
        return subprocess.run(["psql", "--no-psqlrc", *options], input=script, env=self.env,
                              capture_output=True, text=True)

    def run(self, script: str, *options: str) -> str:
        result = self.psql(script, "--set=ON_ERROR_STOP=on", *options)
        assert (result.returncode, result.stderr) == (0, "")
        return result.stdout

    def rows(self, sql: str) -> Any:
        rows = json.loads(self.run(f"SELECT coalesce(json_agg(r), '[]') FROM ({sql}) r", "-At"))
        return [tuple(row.values()) for row in rows]


@contextlib.contextmanager
def running_postgres() -> Iterator[Postgres]:
    versions = sorted(Path("/usr/lib/postgresql").glob("*/bin/initdb"))
    assert versions, "PostgreSQL is not installed; `make test` installs it"
    programs = versions[-1].parent
    user: dict[str, Any] = {}

    with tempfile.TemporaryDirectory(prefix="coinop-pg-", dir="/tmp") as folder:
        # The server refuses to run as root.
        if os.geteuid() == 0:
            nobody = pwd.getpwnam("nobody")
            user = {"user": nobody.pw_uid, "group": nobody.pw_gid, "extra_groups": []}
            os.chown(folder, nobody.pw_uid, nobody.pw_gid)

        def run(program: str, *args: str) -> None:
            subprocess.run([programs / program, "-D", f"{folder}/data", *args], cwd=folder,
                           env={"PATH": os.environ["PATH"]}, check=True, **user)

        run("initdb", "--no-sync", "--auth=trust", "--username=tester", "--encoding=UTF8",
            "--locale=C")
        run("pg_ctl", "--wait", "--log", f"{folder}/log", "start",
            "-o", f"-c listen_addresses= -c unix_socket_directories={folder} -c fsync=off")
        try:
            yield Postgres(folder)
        finally:
            run("pg_ctl", "--wait", "--mode=immediate", "stop")
