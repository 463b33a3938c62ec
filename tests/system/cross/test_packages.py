"""Each package and its source pass lintian, and it plays with its own release's libraries."""

import json
import os
import subprocess
from pathlib import Path

import pytest

from cross_builds import BUILD, EMULATE

RELEASES = {"bookworm": "deb12", "trixie": "deb13"}


@pytest.mark.parametrize("arch", ["amd64", "arm64", "armhf"])
@pytest.mark.parametrize("suite", RELEASES)
def test_package(tmp_path, suite, arch):
    subprocess.run(["make", "package", f"SUITE={suite}", f"ARCH={arch}", "WERROR=1"], check=True)
    version = subprocess.check_output(["dpkg-parsechangelog", "-S", "Version"], text=True).strip()
    package = BUILD / f"deb/coinop_{version}+{RELEASES[suite]}_{arch}.deb"
    source = BUILD / f"deb/coinop_{version}+{RELEASES[suite]}.dsc"
    subprocess.run(["lintian", "--fail-on", "error", source, package], check=True)
    depends = subprocess.check_output(["dpkg-deb", "--field", package, "Depends"], text=True)
    assert "libdrm2" in depends and "sdl" not in depends
    assert ("libasound2t64" in depends) == (suite == "trixie")

    def coinop(*arguments):
        return subprocess.check_output(
            [Path("debian/toolchain/with-toolchain").resolve(), suite, arch, *EMULATE,
             "usr/bin/coinop", "--config", "etc/coinop/coinop.conf", "--db", "scores.db",
             *arguments],
            cwd=tmp_path, env={**os.environ, "STATE_DIRECTORY": str(tmp_path)}, text=True)

    subprocess.run(["dpkg-deb", "--extract", package, tmp_path], check=True)
    assert version in coinop("--version")
    assert b"libSDL2-2.0.so.0" in (tmp_path / "usr/bin/coinop").read_bytes(), "it has no window"
    played = json.loads(coinop("play", "invaders", "--seed", "1", "--autopilot"))
    assert played["over"] and played["score"] > 0
    assert [row["score"] for row in json.loads(coinop("scores", "--format", "json"))] == [
        played["score"]]
