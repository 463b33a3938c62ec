"""Waits on conditions. An emulated machine stalls at random, so no test waits a fixed time."""

import os
import time
from typing import Callable, TypeVar

T = TypeVar("T")

# Only a failing test waits this long. The second variable is the older name of the first.
TIMEOUT_S = float(os.environ.get("COINOP_VM_TIMEOUT", os.environ.get("COINOP_VM_PATIENCE", 90)))


def wait_for(what: str, probe: Callable[[], T], accept: Callable[[T], object] = bool,
             timeout_s: float = TIMEOUT_S, pause_s: float = 0.1) -> T:
    """Returns the first result of `probe` that is accepted, or fails and shows the last."""
    deadline = time.monotonic() + timeout_s
    while not accept(seen := probe()):
        if time.monotonic() > deadline:
            raise AssertionError(f"waited {timeout_s:.0f} s for {what}; last saw: {seen}")
        time.sleep(pause_s)
    return seen
