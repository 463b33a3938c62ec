"""A GPIO chip made by the kernel's gpio-sim. It needs Hardware(modules=("gpio-sim",))."""

import shlex
from typing import Sequence

from guest import Guest

CONFIGFS = "/sys/kernel/config"


class GpioChip:
    def __init__(self, guest: Guest, label: str = "pinctrl-bcm2835",
                 line_names: Sequence[str] = tuple(f"GPIO{n}" for n in range(28))) -> None:
        self.guest, self.folder = guest, shlex.quote(f"{CONFIGFS}/gpio-sim/{label}")
        device, chip = guest.run(" && ".join([
            f"{{ [ -d {CONFIGFS}/gpio-sim ] || mount -t configfs none {CONFIGFS}; }}",
            f"mkdir -p {self.folder}/bank", f"cd {self.folder}/bank",
            "mkdir " + " ".join(f"line{n}" for n in range(len(line_names))),
            f"printf %s {shlex.quote(label)} >label", f"echo {len(line_names)} >num_lines",
            *(f"printf %s {shlex.quote(name)} >line{n}/name" for n, name in enumerate(line_names)),
            "echo 1 >../live", "cat ../dev_name chip_name"])).split()
        self.node = f"/dev/{chip}"
        self.sysfs = f"/sys/devices/platform/{device}/{chip}"

    def pull_command(self, line: int, level: int) -> str:
        """For a script that must be timed in the guest."""
        return f"echo pull-{'up' if level else 'down'} >{self.sysfs}/sim_gpio{line}/pull"

    def pull(self, line: int, level: int) -> None:
        """Takes an input high or low, as a switch would. Requesting a bias also moves it."""
        self.guest.run(self.pull_command(line, level))

    def level(self, line: int) -> int:
        return int(self.guest.run(f"cat {self.sysfs}/sim_gpio{line}/value"))

    def remove(self) -> None:
        self.guest.run(f"cd {self.folder} && echo 0 >live && rmdir bank/line* bank {self.folder}")
