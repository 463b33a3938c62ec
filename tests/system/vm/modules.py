"""Kernel modules that the guest's disk lacks. They are fetched and built on first use."""

import os
import shutil
import subprocess
from pathlib import Path

from payload import Files

UNIT = """\
[Unit]
Description=Kernel modules that a test asked for
DefaultDependencies=no
After=systemd-udevd.service
Before=agent.service coinop.service

[Service]
Type=oneshot
ExecStart=/sbin/modprobe -a {}
"""


def module_files(image: Path, names: tuple[str, ...]) -> Files:
    """The modules, those that they need, and modules.service, which loads them."""
    if not names:
        return {}
    root = Path(subprocess.check_output(
        [Path(__file__).with_name("make-modules"), os.environ["COINOP_VM_SUITE"], image],
        text=True).strip())
    tree, = (root / "lib/modules").iterdir()
    steps = subprocess.check_output(
        [shutil.which("modprobe") or "/sbin/modprobe", "-d", root, "-S", tree.name,
         "-C", "/dev/null", "--show-depends", "-a", *names], text=True).splitlines()
    paths = [Path(step.split()[1]) for step in steps if step.startswith("insmod ")]
    return {
        **{f"/usr/{path.relative_to(root)}": path for path in (*paths, tree / "modules.dep.bin")},
        "/etc/modprobe.d/vkms.conf": "options vkms enable_cursor=0 enable_writeback=0\n",
        "/etc/systemd/system/modules.service": UNIT.format(" ".join(names))}
