"""`make install` and `make uninstall`, into a scratch folder."""

import os
import re
import subprocess

import pytest

from conftest import BINARY, ROOT


@pytest.fixture
def make(tmp_path):
    """Installs the binary under test as it is, whatever flags built it."""
    def run(*arguments):
        env = {key: value for key, value in os.environ.items() if not key.startswith("MAKE")}
        subprocess.run(["make", "-C", ROOT, f"BUILD={os.path.dirname(BINARY)}", "-o", BINARY,
                        f"DESTDIR={tmp_path}", *arguments], env=env, check=True, umask=0o077)
    return run


def files_in(folder):
    return {str(path.relative_to(folder)) for path in folder.rglob("*") if path.is_file()}


@pytest.mark.parametrize("prefix", ["/usr", "/opt/arcade"])
def test_the_units_run_the_installed_program(make, tmp_path, prefix):
    make("install", f"PREFIX={prefix}")
    under = tmp_path / prefix[1:]
    assert files_in(under) >= {
        "bin/coinop", "lib/systemd/system/coinop.service", "lib/sysusers.d/coinop.conf",
        "lib/udev/rules.d/60-coinop.rules",
        "share/man/man1/coinop.1", "share/bash-completion/completions/coinop"}
    units = "".join(unit.read_text() for unit in under.glob("lib/systemd/system/*.service"))
    assert set(re.findall(r"/[\w/]*bin/coinop\b", units)) == {f"{prefix}/bin/coinop"}
    assert (under / "bin/coinop").stat().st_mode & 0o777 == 0o755
    assert all(path.stat().st_mode & 0o004 for path in tmp_path.rglob("*"))


def test_uninstall_removes_all_that_install_made(make, tmp_path):
    make("install")
    assert files_in(tmp_path) >= {"usr/local/bin/coinop", "etc/coinop/coinop.conf"}
    make("uninstall")
    assert files_in(tmp_path) == set()


def test_edited_settings_and_scores_outlive_both(make, tmp_path):
    kept = {"etc/coinop/coinop.conf": "[game]\nlives = 5\n", "var/lib/coinop/scores.db": "scores"}
    for name, text in kept.items():
        (tmp_path / name).parent.mkdir(parents=True)
        (tmp_path / name).write_text(text)
    make("install")
    make("uninstall")
    assert {name: (tmp_path / name).read_text() for name in files_in(tmp_path)} == kept


def test_the_service_brings_the_helpers_socket_with_it(make, tmp_path):
    make("install", "PREFIX=/usr")
    units = tmp_path / "usr/lib/systemd/system"
    socket = (units / "coinop-helper.socket").read_text()
    path = re.search(r"^ListenSequentialPacket=(.*)", socket, re.M)[1]
    assert {"Wants=coinop-helper.socket", f"Environment=COINOP_HELPER={path}"} <= set(
        (units / "coinop.service").read_text().splitlines())
    assert (units / "coinop-helper@.service").exists()


def test_the_helper_does_nothing_unless_systemd_starts_it():
    result = subprocess.run([BINARY, "helper"], input="", capture_output=True, text=True)
    assert result.returncode == 2 and "coinop-helper.socket" in result.stderr
