"""A cabinet that runs beside a test, followed as systemd would follow it."""

import socket
import subprocess
import time
import uuid
from typing import Any

TIMEOUT_S = 90


class Running:
    def __init__(self, coinop: Any, *args: object, env: dict[str, str] | None = None) -> None:
        name = f"coinop-test-{uuid.uuid4()}"
        self.notices = socket.socket(socket.AF_UNIX, socket.SOCK_DGRAM)
        self.notices.bind("\0" + name)
        self.notices.settimeout(TIMEOUT_S)
        self.process = coinop.start("--set", "audio.device=none", *args, stderr=subprocess.PIPE,
                                    env={"NOTIFY_SOCKET": "@" + name, **(env or {})})
        self.log = ""

    def wait_for(self, part: str) -> str:
        """The next notice that has this text."""
        deadline = time.monotonic() + TIMEOUT_S
        while part not in (notice := self.notices.recv(4096).decode()):
            assert time.monotonic() < deadline, f"no '{part}'; the last notice was: {notice}"
        return notice

    def finish(self) -> int:
        self.notices.close()
        self.log += self.process.communicate(timeout=TIMEOUT_S)[1]
        return int(self.process.returncode)

    def stop(self) -> int:
        self.process.terminate()
        return self.finish()

    def __enter__(self) -> "Running":
        return self

    def __exit__(self, *exception: object) -> None:
        if self.process.returncode is None:
            self.process.kill()
            self.finish()
