"""The frame thread's system calls, by strace, while devices and monitors come and go."""

import re

from controllers import IPAC, ZERO_DELAY
from waiting import wait_for

TRACE = "/tmp/trace"
STRACE = f"strace -y -o {TRACE} -e trace=%file,clone,clone3,close,fsync,fdatasync"


def forbidden_calls(cabinet):
    """Its sockets to systemd and the journal are all that the frame thread may touch."""
    trace = cabinet.run(f"cat {TRACE}")
    (cabinet.results / "strace.txt").write_text(trace)
    calls = re.findall(r"^\w+\(.*", trace, re.M)
    assert calls, "nothing was traced"
    return [call for call in calls if not re.match(r"\w+\(\d+<socket:", call)]


def test_it_opens_no_file_and_starts_no_thread(boot):
    cabinet = boot(name="frame-thread")
    cabinet.wait_for_status("; kms ")
    cabinet.run(f"{STRACE} sh -c 'true </dev/input/event0 & wait; true </dev/input/event0'")
    assert {"openat", "clone"} <= {call.partition("(")[0] for call in forbidden_calls(cabinet)}

    process = cabinet.service_property("MainPID")
    threads = cabinet.run(f"ls /proc/{process}/task")
    cabinet.run(f"systemd-run --unit=trace {STRACE} -p {process}")
    wait_for("strace to attach", lambda: cabinet.run(f"grep TracerPid /proc/{process}/status"),
             lambda line: line.split()[1] != "0")
    for spec in (ZERO_DELAY, IPAC):
        device = cabinet.plug(spec)
        cabinet.wait_until_opened(device.node)
        for state, status in (("off", "; no monitor on "), ("on", "; kms ")):
            cabinet.run(f"cd /sys/class/drm/card*-* && echo {state} >status && "
                        "udevadm trigger --subsystem-match=drm")
            cabinet.wait_for_status(status)
        device.unplug()
        wait_for("the node to be closed", lambda: cabinet.run(f"ls -l /proc/{process}/fd", None),
                 lambda listing: device.node not in listing)
    cabinet.run("systemctl stop trace")

    assert forbidden_calls(cabinet) == []
    assert cabinet.run(f"ls /proc/{process}/task") == threads
