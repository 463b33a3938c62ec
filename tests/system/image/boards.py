"""The two QEMU boards that a card is put in. QEMU does not run the Pi's firmware, so this does its
part: it takes the kernel, the initramfs and the command line that the card names."""

import base64
import shutil
import subprocess
from pathlib import Path

from PIL import Image

from cabinet import Cabinet
from card import BUILD, Card
from devices import Device, DeviceSpec
from qemu import Channel, Qemu
from screen import Canvas
from waiting import TIMEOUT_S, wait_for

AGENT = Path(__file__).parents[1] / "vm/guest/agent"
FAKE_DEVICES = "arm64/tests/system/vm/guest/fake_devices"
AGENT_UNIT = b"""[Unit]
DefaultDependencies=no
After=coinop.service systemd-logind.service
[Service]
ExecStart=sh /boot/firmware/agent
"""

INVITATIONS = ("PRESS START", "PRESS FIRE OR START", "INSERT COIN")

FRAME_BUFFER = """
/ {
    chosen {
        #address-cells = <1>;
        #size-cells = <1>;
        ranges;
        framebuffer@3c100000 {
            compatible = "simple-framebuffer";
            reg = <0x3c100000 0x96000>;
            width = <640>;
            height = <480>;
            stride = <1280>;
            format = "r5g6b5";
        };
    };
};
"""
# QEMU lacks these, except for a watchdog that resets the board as soon as it is started. The
# mailbox is vchiq's way to the VideoCore: with no answer, its probe frees what its threads use.
ABSENT = ("watchdog@7e100000", "gpu", "hvs@7e400000", "hdmi@7e902000", "vec@7e806000",
          "v3d@7ec00000", "txp@7e004000", "pixelvalve@7e206000", "pixelvalve@7e207000",
          "pixelvalve@7e807000", "mailbox@7e00b840")


def quickest_aio() -> str:
    """QEMU's SD card moves one sector at a time, which through its threads is ten times slower."""
    trial = subprocess.run(
        ["qemu-img", "bench", "-i", "io_uring", "-c", "1", "-f", "raw", __file__],
        capture_output=True)
    return "threads" if trial.returncode else "io_uring"


class CardQemu(Qemu):
    def __init__(self, command: list[str], channels: list[str], fds: tuple[int, ...]) -> None:
        self.channels = [Channel(name) for name in ("monitor", *channels)]
        self.monitor, self.agent = self.channels[0], self.channels[-1]
        if "devices" in channels:
            self.devices = self.channels[1]
        self.start(command, fds)


class Board(Cabinet):
    """Counts a nanosecond an instruction, so that no timeout depends on the host's load."""

    CLOCK: tuple[str, ...] = ("-icount", "shift=0")

    def __init__(self, name: str, card: Card) -> None:
        self.card, self.scratch, self.results = card, card.folder, BUILD / "vm" / f"image-{name}"
        self.boots = self.unanswered = 0
        self.running = None
        shutil.rmtree(self.results, ignore_errors=True)
        self.results.mkdir(parents=True)

    def __enter__(self) -> "Board":
        return self

    def __exit__(self, *_: object) -> None:
        if self.running:
            self.screenshot("last")
            self.cut_power()

    def switch_on(self, hardware: list[str], options: str = "", channels: tuple[str, ...] = (),
                  fds: tuple[int, ...] = ()) -> None:
        config = self.card.firmware_settings()
        self.boots += 1
        self.unanswered = 0
        self.running = CardQemu([
            "qemu-system-aarch64", "-accel", "tcg", *self.CLOCK, "-nodefaults",
            "-display", "none", "-no-reboot", "-mon", "monitor,mode=control",
            "-serial", f"file:{self.results}/console-{self.boots}.txt",
            "-kernel", str(self.card.take_out(config["kernel"])),
            "-initrd", str(self.card.take_out(config["initramfs"])),
            "-append", f"{self.card.read('cmdline.txt').decode().strip()} {options}".strip(),
            *hardware], list(channels), fds)

    def wait_for_attract(self, name: str | None = None) -> Canvas:
        return wait_for("the attract screen", lambda: self.canvas(name),
                        lambda canvas: any(map(canvas.find_text, INVITATIONS)),
                        8 * TIMEOUT_S, pause_s=1)


class Pi3(Board):
    """Nothing is added to the card or the command line, so it has only a screen and keys."""

    # Idle time can be skipped too, as this board never idles waiting for the host's disk.
    CLOCK = ("-icount", "shift=0,sleep=off")

    def device_tree(self) -> Path:
        tree = self.card.take_out("bcm2837-rpi-3-b.dtb")
        source = subprocess.check_output(["dtc", "-q", "-I", "dtb", tree], text=True) + FRAME_BUFFER
        source += "".join(f'&{{/soc/{node}}} {{ status = "disabled"; }};\n' for node in ABSENT)
        subprocess.run(["dtc", "-q", "-O", "dtb", "-o", tree], input=source, text=True, check=True)
        return tree

    def boot(self, options: str = "") -> None:
        drive = f"file={self.card.path},format=raw,if=sd,cache=unsafe,aio={quickest_aio()}"
        self.switch_on(["-M", "raspi3b", "-dtb", str(self.device_tree()), "-device", "usb-kbd",
                        "-drive", drive], options)

    def uptime_s(self) -> float:
        """By the board's own microsecond counter, which starts with the kernel."""
        word = self.qemu.qmp("human-monitor-command", **{"command-line": "xp /1wu 0x3f003004"})
        return int(word.split()[-1]) / 1e6

    def screenshot(self, name: str | None = None, card: str = "") -> Image.Image:
        return super().screenshot(name, "")  # the board's own screen has no name

    def canvas(self, name: str | None = None, rotate: int = 0, card: str = "") -> Canvas:
        """The board is paused while its text is read. As it skips idle time, a whole page could
        come and go before a busy host had finished."""
        self.qemu.qmp("stop")
        canvas = super().canvas(name, rotate, card)
        canvas.lines  # read now, and cached
        self.qemu.qmp("cont")
        return canvas


class Virt(Board):
    """The command line adds one unit, which runs the test's commands once the system is up."""

    # With KASLR comes page table isolation, which is very slow to emulate.
    OPTIONS = "nokaslr"

    def power_on(self, *hardware: str, disk: str = "", fds: tuple[int, ...] = ()) -> None:
        if b"::/agent" not in self.card.mtools("mdir", "-b"):
            self.card.write("agent", AGENT.read_bytes())
        self.switch_on(
            ["-M", "virt", "-cpu", "cortex-a53", "-m", "512", "-device", "virtio-keyboard-pci",
             "-device", "virtio-gpu-pci,id=virtio,xres=640,yres=480,edid=off",
             "-blockdev", "node-name=card," +
             (disk or f"driver=file,filename={self.card.path},cache.no-flush=on"),
             "-device", "virtio-blk-pci,drive=card,write-cache=on", "-device", "virtio-serial-pci",
             "-device", "virtserialport,chardev=agent,nr=1",
             "-device", "virtserialport,chardev=devices,nr=2", *hardware],
            f"{self.OPTIONS} systemd.wants=agent.service systemd.set_credential_binary="
            f"systemd.extra-unit.agent.service:{base64.b64encode(AGENT_UNIT).decode()}",
            ("devices", "agent"), fds)

    def wait_for_agent(self) -> None:
        """And for the keyboard, which the cabinet gets some time after its first frame."""
        self.qemu.agent.read_until(b"ready\n", 8 * TIMEOUT_S)
        wait_for("the keyboard", self.journal, lambda text: "Virtio Keyboard" in text,
                 8 * TIMEOUT_S, pause_s=1)

    def boot(self, *hardware: str) -> None:
        self.power_on(*hardware)
        self.wait_for_agent()

    def plug(self, spec: DeviceSpec) -> Device:
        """Once in a boot, of a card that `offer_devices` has written to."""
        self.run("modprobe uinput && install /boot/firmware/fake-devices /var/lib/coinop && "
                 "systemd-run sh -c 'exec /var/lib/coinop/fake-devices "
                 "<>$$(echo /dev/vport*p2) >&0'")
        self.qemu.devices.read_until(b"ready\n")
        return super().plug(spec)

    def offer_devices(self) -> None:
        self.card.write("fake-devices", (BUILD / FAKE_DEVICES).read_bytes())


class QuickVirt(Virt):
    """For many boots that are not timed: on the host's clock, and with less hardening."""

    CLOCK = ()
    OPTIONS = ("nokaslr norandmaps mitigations=off init_on_alloc=0 cryptomgr.notests=1 audit=0 "
               "lsm=capability")
