"""A small arm64 machine that boots in a moment, by resuming a kernel that has mounted no disk."""

import json
import os
import select
import shlex
import subprocess
import time
from pathlib import Path
from typing import Any

from disk import Disk
from qemu import Channel
from waiting import TIMEOUT_S, wait_for

KERNEL_OPTIONS = ("console=ttyAMA0 quiet panic=-1 mitigations=off nokaslr audit=0 apparmor=0 "
                  "init_on_alloc=0 cryptomgr.notests=1 rdinit=/power/init")


class Machine:
    def __init__(self, image: bytes, log: Path, arguments: list[str]) -> None:
        self.disk = Disk(image)
        self.console, self.monitor = Channel("console"), Channel("monitor")
        self.log = log.open("w")
        self.started = time.monotonic()
        ends = self.disk.far, self.console.far, self.monitor.far
        disk, console, monitor = descriptors = [end.fileno() for end in ends]
        # If the test is killed, so is the machine.
        self.process = subprocess.Popen([
            "setpriv", "--pdeathsig", "KILL", "qemu-system-aarch64", "-M", "virt", "-accel", "tcg",
            "-cpu", "cortex-a53", "-m", "192", "-nodefaults", "-display", "none", "-no-reboot",
            "-blockdev", f"nbd,node-name=disk,server.type=fd,server.str={disk}",
            "-device", "virtio-blk-pci,drive=disk,write-cache=on",
            "-chardev", f"socket,id=console,fd={console}", "-serial", "chardev:console",
            "-chardev", f"socket,id=monitor,fd={monitor}", "-mon", "monitor,mode=control",
            *arguments], stdin=subprocess.DEVNULL, pass_fds=descriptors)
        for end in ends:
            end.close()
        self.disk.greet()
        self.qmp("qmp_capabilities")

    def __enter__(self) -> "Machine":
        return self

    def __exit__(self, *_: object) -> None:
        self.kill()
        for opened in (self.disk.near, self.console.near, self.monitor.near, self.log):
            opened.close()

    def qmp(self, command: str, **arguments: Any) -> Any:
        """Serves the disk meanwhile, as QEMU may not answer before the disk has."""
        self.monitor.send(json.dumps({"execute": command, "arguments": arguments}))
        while True:
            while b"\n" not in self.monitor.unread and self.wait_for_disk(self.monitor, TIMEOUT_S):
                self.disk.take_request()
                self.disk.answer()
            reply = json.loads(self.monitor.read_until())
            assert "error" not in reply, f"{command}: {reply}"
            if "return" in reply:
                return reply["return"]

    def wait_for_disk(self, other: Channel, timeout_s: float) -> bool:
        """Whether the disk has a request. Returns early if the other channel speaks."""
        return self.disk.near in select.select([self.disk.near, other.near], [], [], timeout_s)[0]

    def note(self, line: str) -> None:
        print(f"{time.monotonic() - self.started:7.3f} {line}", file=self.log)

    def read_lines(self) -> list[str]:
        """All that the console has said so far."""
        console = self.console
        while select.select([console.near], [], [], 0)[0]:
            try:
                more = console.near.recv(1 << 16)
            except ConnectionResetError:
                more = b""
            if not more:
                break
            console.unread += more
        *whole, console.unread = console.unread.split(b"\n")
        lines = [line.decode(errors="replace").strip() for line in whole]
        for line in lines:
            self.note(line)
        return lines

    def kill(self) -> None:
        self.process.kill()
        self.process.wait()


def save_fresh_machine(saved: Path, kernel: Path, initrd: Path, image: bytes, log: Path) -> None:
    boot = ["-kernel", str(kernel), "-initrd", str(initrd), "-append", KERNEL_OPTIONS]
    with Machine(image, log, boot) as machine:
        while "@waiting" not in machine.read_lines():
            assert time.monotonic() < machine.started + 4 * TIMEOUT_S, f"no boot: see {log}"
            if machine.wait_for_disk(machine.console, 1):
                machine.disk.take_request()
                machine.disk.answer()
        machine.qmp("migrate-set-parameters", **{"max-bandwidth": 1 << 40})
        machine.qmp("migrate", uri=f"exec:cat >{shlex.quote(str(saved))}")
        wait_for("the machine to be saved", lambda: machine.qmp("query-migrate").get("status"),
                 "completed".__eq__)


def resume_machine(saved: Path, image: bytes, log: Path, folder: str, syncing: bool) -> Machine:
    machine = Machine(image, log, ["-incoming", f"exec:cat {shlex.quote(str(saved))}"])
    wait_for("the machine to resume", lambda: machine.qmp("query-status")["running"], pause_s=0.02)
    preload = "" if syncing else "/power/no_sync.so"
    machine.console.send(f"{folder} {os.urandom(16).hex()} {preload}")
    return machine
