"""The guest's disk, served to QEMU by the NBD protocol so that a cut can fall on a chosen request.

It has a write cache: of what was written since the last flush, a cut keeps some blocks and loses
the others.
"""

import socket
import struct
import subprocess
import tempfile
from pathlib import Path
from random import Random

BLOCK_BYTES = 4096

FIXED_NEWSTYLE = 1
OPTION_GO = 7
OPTION_REPLY_MAGIC = 0x3E889045565A9
ACKNOWLEDGED, INFORMATION, UNSUPPORTED = 1, 3, 0x80000001
HAS_FLAGS, CAN_FLUSH = 1, 4
REPLY_MAGIC = 0x67446698
READ, WRITE, FLUSH = 0, 1, 3


def make_ext4(tree: Path) -> bytes:
    """An image that holds the files under `tree`."""
    with tempfile.TemporaryDirectory() as scratch:
        image = Path(scratch) / "disk.img"
        subprocess.run(["mke2fs", "-q", "-t", "ext4", "-b", str(BLOCK_BYTES), "-d", tree, "-E",
                        "lazy_itable_init=0", image, "24M"], check=True, stdout=subprocess.DEVNULL)
        return image.read_bytes()


class Disk:
    """Lasts from one power-on to the next cut."""

    def __init__(self, image: bytes) -> None:
        self.near, self.far = socket.socketpair()
        self.current = bytearray(image)
        self.flushed = bytearray(image)
        self.cached: list[tuple[int, bytes]] = []
        self.request = (READ, 0, 0, 0)

    def receive(self, size: int) -> bytes:
        data = self.near.recv(size, socket.MSG_WAITALL) if size else b""
        if len(data) < size:
            raise ConnectionError("QEMU ended while we served its disk")
        return data

    def answer_option(self, option: int, kind: int, data: bytes = b"") -> None:
        self.near.sendall(struct.pack(">QIII", OPTION_REPLY_MAGIC, option, kind, len(data)) + data)

    def greet(self) -> None:
        self.near.sendall(b"NBDMAGICIHAVEOPT" + struct.pack(">H", FIXED_NEWSTYLE))
        self.receive(4)
        while True:
            _, option, size = struct.unpack(">QII", self.receive(16))
            self.receive(size)
            if option == OPTION_GO:
                break
            self.answer_option(option, UNSUPPORTED)
        self.answer_option(option, INFORMATION,
                           struct.pack(">HQH", 0, len(self.current), HAS_FLAGS | CAN_FLUSH))
        self.answer_option(option, ACKNOWLEDGED)

    def take_request(self) -> int:
        """Returns its kind. The guest waits until `answer`."""
        _, _, kind, cookie, offset, size = struct.unpack(">IHHQQI", self.receive(28))
        assert kind in (READ, WRITE, FLUSH), f"the disk got a request of kind {kind}"
        self.request = kind, cookie, offset, size
        if kind == WRITE:
            data = self.receive(size)
            self.current[offset:offset + size] = data
            self.cached += [(offset + at, data[at:at + BLOCK_BYTES])
                            for at in range(0, size, BLOCK_BYTES)]
        return int(kind)

    def answer(self) -> None:
        kind, cookie, offset, size = self.request
        if kind == FLUSH:
            self.keep(self.cached)
        data = self.current[offset:offset + size] if kind == READ else b""
        self.near.sendall(struct.pack(">IIQ", REPLY_MAGIC, 0, cookie) + data)

    def keep(self, blocks: list[tuple[int, bytes]]) -> None:
        for offset, data in blocks:
            self.flushed[offset:offset + len(data)] = data
        self.cached = []

    def lose_power(self, random: Random) -> bytes:
        """Returns the image that the next boot finds."""
        share = random.choice((0, 0.5, 0.9, 1))
        self.keep([block for block in self.cached if random.random() < share])
        return bytes(self.flushed)
