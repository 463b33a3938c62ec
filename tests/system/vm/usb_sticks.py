"""USB sticks: disk images that are made here, and plugged into the guest as real USB devices."""

import os
import struct
import subprocess
from pathlib import Path

from guest import Guest
from qemu import Hardware
from waiting import wait_for

HARDWARE = Hardware(
    modules=("xhci_pci", "usb_storage", "sd_mod", "vfat", "exfat", "nls_cp437", "nls_ascii",
             "nls_utf8"),
    extra_arguments=("-device", "qemu-xhci,id=usb"))
MEGABYTE = 1 << 20


def tool(*command: str | Path) -> bytes:
    return subprocess.run(command, check=True, stdout=subprocess.PIPE,
                          env={**os.environ, "PATH": os.environ["PATH"] + ":/usr/sbin"}).stdout


def volume(path: Path, kind: str | None, megabytes: int) -> bytes:
    path.write_bytes(bytes(megabytes * MEGABYTE))
    if kind:
        tool(f"mkfs.{kind}", path)
    return path.read_bytes()


class UsbStick:
    """`partitions` are (file system, megabytes). Files are in the last, and only if it is FAT."""

    def __init__(self, guest: Guest, path: Path, *partitions: tuple[str | None, int],
                 table: bool = True) -> None:
        self.guest, self.path, self.name = guest, path, path.stem
        header, body, offset = bytearray(MEGABYTE if table else 0), b"", 0
        for index, (kind, megabytes) in enumerate(partitions):
            offset = len(header) + len(body)
            body += volume(path, kind, megabytes)
            if table:
                struct.pack_into("<4xB3xII", header, 446 + 16 * index, 0x0C, offset // 512,
                                 megabytes * MEGABYTE // 512)
                header[510:512] = b"\x55\xaa"
        path.write_bytes(header + body)
        self.image = f"{path}@@{offset}"
        self.plugged = False

    def write(self, name: str, content: bytes) -> None:
        source = self.path.with_suffix(".file")
        source.write_bytes(content)
        for folder in list(Path(name).parents)[-2::-1]:
            if f"{folder}/" not in self.names():
                tool("mmd", "-i", self.image, f"::{folder}")
        tool("mcopy", "-o", "-i", self.image, source, f"::{name}")

    def read(self, name: str) -> bytes:
        return tool("mtype", "-i", self.image, f"::{name}")

    def names(self) -> list[str]:
        listing = subprocess.run(["mdir", "-/", "-b", "-i", self.image], capture_output=True)
        return sorted(line.removeprefix("::/") for line in listing.stdout.decode().splitlines())

    def is_clean(self) -> bool:
        """Whether a PC would find it whole, and properly unmounted."""
        copy = self.path.with_suffix(".volume")
        copy.write_bytes(self.path.read_bytes()[int(self.image.split("@@")[1]):])
        return subprocess.run(["/usr/sbin/fsck.fat", "-n", copy]).returncode == 0

    def disks(self) -> set[str]:
        return set(self.guest.run("ls /dev | grep -x 'sd.'", None).split())

    def plug(self, read_only: bool = False, bytes_per_second: int = 0,
             unreadable: bool = False) -> None:
        file = {"driver": "file", "filename": str(self.path)}
        if unreadable:
            file = {"driver": "blkdebug", "image": file,
                    "inject-error": [{"event": "read_aio", "errno": 5}]}
        before, qmp = self.disks(), self.guest.qemu.qmp
        qmp("blockdev-add", driver="raw", file=file,
            **{"node-name": self.name, "read-only": read_only})
        qmp("device_add", driver="usb-storage", id=self.name, drive=self.name, removable=True)
        self.plugged = True
        self.node = "/dev/" + wait_for("the stick", lambda: self.disks() - before).pop()
        if bytes_per_second:
            device, = (block["qdev"] for block in qmp("query-block") if self.name in block["qdev"])
            qmp("block_set_io_throttle", id=device, bps=bytes_per_second, bps_rd=0, bps_wr=0,
                iops=0, iops_rd=0, iops_wr=0)

    def pull(self) -> None:
        self.guest.qemu.qmp("device_del", id=self.name)
        self.plugged = False
        wait_for("the stick to go", lambda: Path(self.node).name not in self.disks())
        self.guest.qemu.qmp("blockdev-del", **{"node-name": self.name})
