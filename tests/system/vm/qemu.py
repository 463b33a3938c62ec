"""One QEMU process, from power on to power off. It is reached through inherited sockets alone."""

import json
import socket
import subprocess
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from waiting import TIMEOUT_S


@dataclass(frozen=True)
class Hardware:
    size: tuple[int, int] = (640, 480)
    second_card: bool = False  # bochs, beside the virtio card
    kms: bool = True  # False hides /dev/dri, and leaves /dev/fb0
    keyboard: bool = True
    sound: bool = False
    vkms: bool = False  # in place of the virtio card: a real vertical blank, but no screenshots
    modules: tuple[str, ...] = ()  # loaded at boot: gpio-sim, or any that Debian builds
    counted_clock: bool = False  # one CPU, a nanosecond an instruction, and idle time skipped
    extra_arguments: tuple[str, ...] = ()
    kernel_options: str = ""

    @property
    def all_modules(self) -> tuple[str, ...]:
        return self.modules + (("vkms",) if self.vkms else ())

    def arguments(self, wav: Path) -> list[str]:
        size = "xres={},yres={}".format(*self.size)
        arguments = ["-smp", "2"]
        if self.counted_clock:
            arguments = ["-smp", "1", "-icount", "shift=0,sleep=off"]
        if not self.vkms:
            # QEMU's own monitor prefers 75 Hz; without it the guest has the usual 60.
            arguments += ["-device", f"virtio-gpu-pci,id=virtio,{size},edid=off"]
        if self.second_card:
            arguments += ["-device", f"bochs-display,id=bochs,romfile=,{size},refresh_rate=60000"]
        if self.keyboard:
            arguments += ["-device", "virtio-keyboard-pci"]
        if self.sound:
            # A card with a mixer starts muted, and the guest has no alsa-utils to open it.
            arguments += ["-audiodev", f"wav,id=wav,path={wav},out.frequency=48000",
                          "-device", "intel-hda", "-device", "hda-output,audiodev=wav,mixer=off"]
        return arguments + list(self.extra_arguments)


class Channel:
    """A conversation in lines. QEMU inherits the far end."""

    def __init__(self, name: str) -> None:
        self.name = name
        self.near, self.far = socket.socketpair()
        self.unread = b""

    def send(self, line: str) -> None:
        self.near.sendall(line.encode() + b"\n")

    def read_until(self, end: bytes = b"\n", timeout_s: float = TIMEOUT_S) -> bytes:
        self.near.settimeout(timeout_s)
        while end not in self.unread:
            more = self.near.recv(1 << 16)
            if not more:
                raise ConnectionError(f"QEMU ended while we waited on its {self.name} channel")
            self.unread += more
        answer, _, self.unread = self.unread.partition(end)
        return answer


class Qemu:
    def __init__(self, hardware: Hardware, kernel: Path, initrd: Path, disk: Path,
                 console: Path, wav: Path) -> None:
        self.monitor, self.agent, self.devices = self.channels = [
            Channel(name) for name in ("monitor", "agent", "devices")]
        kernel_options = (
            "console=ttyAMA0 quiet panic=-1 mitigations=off nokaslr audit=0 apparmor=0 "
            "init_on_alloc=0 cryptomgr.notests=1 systemd.show_status=1 systemd.getty_auto=0 "
            + hardware.kernel_options)
        command = [
            "qemu-system-aarch64", "-M", "virt", "-accel", "tcg", "-cpu", "cortex-a53",
            "-m", "512", "-nodefaults", "-display", "none", "-no-reboot",
            "-kernel", str(kernel), "-initrd", str(initrd), "-serial", f"file:{console}",
            "-append", kernel_options + ("" if hardware.kms else " hide_kms=1"),
            # What the guest has flushed outlives a killed QEMU in the host's page cache.
            "-drive", f"file={disk},format=qcow2,if=none,id=disk,cache=unsafe",
            "-device", "virtio-blk-pci,drive=disk", "-mon", "monitor,mode=control",
            "-device", "virtio-serial-pci,max_ports=3",
            "-device", "virtserialport,chardev=agent,nr=1",
            "-device", "virtserialport,chardev=devices,nr=2", *hardware.arguments(wav)]
        self.start(command)

    def start(self, command: list[str], more_fds: tuple[int, ...] = ()) -> None:
        for channel in self.channels:
            command += ["-chardev", f"socket,id={channel.name},fd={channel.far.fileno()}"]
        # If the tests are killed, so is the machine.
        self.process = subprocess.Popen(
            ["setpriv", "--pdeathsig", "KILL", *command], stdin=subprocess.DEVNULL,
            pass_fds=[*more_fds, *(channel.far.fileno() for channel in self.channels)])
        for channel in self.channels:
            channel.far.close()
        self.qmp("qmp_capabilities")

    def qmp(self, command: str, **arguments: Any) -> Any:
        self.monitor.send(json.dumps({"execute": command, "arguments": arguments}))
        while True:
            reply = json.loads(self.monitor.read_until())
            if "error" in reply:
                raise RuntimeError(f"{command}: {reply['error']['desc']}")
            if "return" in reply:
                return reply["return"]

    def kill(self) -> None:
        self.process.kill()
        self.process.wait()
        for channel in self.channels:
            channel.near.close()
