"""Input devices made through the guest's uinput: the host's side of guest/fake_devices.c."""

from contextlib import contextmanager
from dataclasses import dataclass, field
from typing import Iterator, Mapping, Sequence

from qemu import Channel
from waiting import TIMEOUT_S

Code = str | int  # a name from linux/input-event-codes.h, or a key's number


@dataclass(frozen=True)
class Axis:
    minimum: int
    maximum: int
    rest: int = 0
    flat: int = 0


@dataclass(frozen=True)
class DeviceSpec:
    name: str
    vendor: int = 0
    product: int = 0
    bus: int = 3  # USB
    version: int = 0x0110
    phys: str = ""
    codes: Sequence[Code] = ()  # keys, switches, relative axes: all that has no range
    axes: Mapping[str, Axis] = field(default_factory=dict)
    properties: Sequence[str] = ()
    autorepeat: bool = False
    # What a player calls each control, and the event that works it. Its codes need no listing.
    controls: Mapping[str, tuple[Code, int]] = field(default_factory=dict)

    def description(self) -> list[str]:
        codes = [*self.codes, *(code for code, _ in self.controls.values())]
        return [
            f"name {self.name}", f"id {self.bus} {self.vendor} {self.product} {self.version}",
            *([f"phys {self.phys}"] if self.phys else []),
            *(["repeat"] if self.autorepeat else []),
            *(f"code {code}" for code in codes if code not in self.axes),
            *(f"axis {code} {axis.minimum} {axis.maximum} {axis.rest} {axis.flat}"
              for code, axis in self.axes.items()),
            *(f"property {name}" for name in self.properties)]


# A joystick of no known make, which gets the default mapping.
JOYSTICK = DeviceSpec(
    "Plain joystick", 0x1209, 0x0001, phys="usb-test-1/input0",
    axes={"ABS_X": Axis(-127, 127), "ABS_Y": Axis(-127, 127)},
    controls={"left": ("ABS_X", -127), "right": ("ABS_X", 127), "up": ("ABS_Y", -127),
              "down": ("ABS_Y", 127), "fire": ("BTN_SOUTH", 1), "start": ("BTN_START", 1),
              "coin": ("BTN_SELECT", 1)})


class Device:
    def __init__(self, channel: Channel, spec: DeviceSpec) -> None:
        self.channel, self.spec = channel, spec
        self.index, self.node = self.ask(*spec.description(), "create").split()

    def ask(self, *commands: str, timeout_s: float = TIMEOUT_S) -> str:
        self.channel.send("\n".join(commands))
        answers = [self.channel.read_until(timeout_s=timeout_s).decode() for _ in commands]
        for command, answer in zip(commands, answers):
            assert answer.startswith("ok"), f"{command}: {answer}"
        return answers[-1].removeprefix("ok ")

    def event_of(self, control: Code) -> tuple[Code, int, int]:
        """The code, its value when worked and its value at rest. Any key is a control too."""
        code, value = self.spec.controls.get(str(control), (control, 1))
        return code, value, self.spec.axes[str(code)].rest if code in self.spec.axes else 0

    def send(self, *events: tuple[Code, int]) -> None:
        """Sends raw events as one report."""
        self.ask(" ".join([f"send {self.index}", *(f"{code} {value}" for code, value in events)]))

    def press(self, *controls: Code) -> None:
        self.send(*((code, on) for code, on, _ in map(self.event_of, controls)))

    def release(self, *controls: Code) -> None:
        self.send(*((code, off) for code, _, off in map(self.event_of, controls)))

    @contextmanager
    def holding(self, *controls: Code) -> Iterator[None]:
        self.press(*controls)
        yield
        self.release(*controls)

    def tap(self, control: Code, times: int = 1, on_ms: float = 40, off_ms: float = 80) -> None:
        """A train of pulses, timed in the guest. A stall there can only lengthen them."""
        code, on, off = self.event_of(control)
        self.ask(f"pulse {self.index} {code} {on} {off} {times} "
                 f"{round(on_ms * 1000)} {round(off_ms * 1000)}",
                 timeout_s=TIMEOUT_S + times * (on_ms + off_ms) / 500)

    def scatter(self, controls: Sequence[Code], seconds: int, seed: int = 1) -> tuple[int, range]:
        """Works the controls in turn, at random moments, about 13 times a second. Returns the
        number of presses, and the nanoseconds of the guest's monotonic clock that they span."""
        events = " ".join(str(part) for control in controls for part in self.event_of(control))
        presses, start, stop = map(int, self.ask(f"scatter {self.index} {seed} {seconds} {events}",
                                                 timeout_s=TIMEOUT_S + 10 * seconds).split())
        return presses, range(start, stop)

    def unplug(self) -> None:
        self.ask(f"destroy {self.index}")
