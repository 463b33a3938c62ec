"""What the image holds, for the parts of a real Pi that QEMU cannot try."""

import lzma
import re
import subprocess
from pathlib import Path

import pytest

from boards import Virt
from card import BUILD, Card
from waiting import TIMEOUT_S, wait_for

UPGRADE = BUILD / "coinop-upgrade"
MODULES = """
    vc4 snd-soc-hdmi-codec snd-bcm2835 vchiq i2c-bcm2835 snd-usb-audio raspberrypi-cpufreq
    cpufreq-dt raspberrypi-hwmon bcm2835_thermal bcm2711_thermal bcm2835-rng iproc-rng200
    dwc2 xhci-pci reset-raspberrypi onboard_usb_dev phy-generic
    evdev usbhid hid-generic hid-dr hid-xinmo hid-sony hid-playstation hid-nintendo xpad
    usb-storage uas sd_mod vfat exfat nls_utf8 genet mdio-bcm-unimac broadcom lan78xx smsc95xx
    brcmfmac brcmfmac-wcc brcmfmac-cyw cfg80211""".split()
FIRMWARE = """
    regulatory.db regulatory.db.p7s brcm/brcmfmac43430-sdio.bin brcm/brcmfmac43455-sdio.bin
    brcm/brcmfmac43456-sdio.bin brcm/brcmfmac43430-sdio.raspberrypi,model-zero-2-w.txt
    brcm/brcmfmac43455-sdio.raspberrypi,4-model-b.txt""".split()


def test_the_compressed_image_is_under_200_mb_and_matches_its_checksum():
    subprocess.run(["sha256sum", "--check", "coinop.img.gz.sha256"], cwd=BUILD, check=True)
    megabytes = (BUILD / "coinop.img.gz").stat().st_size / 1e6
    print(f"Compressed image: {megabytes:.0f} MB")
    assert megabytes < 200


def test_it_has_the_drivers_and_firmware_of_real_boards(tmp_path):
    subprocess.run(["unsquashfs", "-q", "-n", "-d", tmp_path / "root", UPGRADE / "debian.sfs",
                    "usr/lib/firmware", "usr/lib/modules"], check=True)
    libraries = tmp_path / "root/usr/lib"
    assert set(MODULES) - {path.stem for path in libraries.rglob("*.ko")} == set()
    assert [name for name in FIRMWARE if not (libraries / "firmware" / name).exists()] == []


def versions(control_file):
    return dict(re.findall(r"^Package: (.*)\n(?:.+\n)*?Version: (.*)", control_file.decode(), re.M))


def test_no_package_is_older_than_debians_security_suite_has(tmp_path):
    mirror = subprocess.check_output(["apt-get", "indextargets", "--format", "$(REPO_URI)",
                                      "Label: Debian-Security"], text=True).split()[0]
    subprocess.run(["/usr/lib/apt/apt-helper", "-qq", "download-file",
                    f"{mirror}dists/trixie-security/main/binary-arm64/Packages.xz",
                    tmp_path / "fixed.xz"], check=True)
    fixed = versions(lzma.decompress((tmp_path / "fixed.xz").read_bytes()))
    ours = versions(subprocess.check_output(
        ["unsquashfs", "-cat", UPGRADE / "debian.sfs", "var/lib/dpkg/status"]))
    assert "linux-image-arm64" in ours.keys() & fixed.keys()
    assert [name for name in ours.keys() & fixed.keys() if subprocess.call(
        ["dpkg", "--compare-versions", ours[name], "ge", fixed[name]])] == []


def enabled_nodes(tree):
    """The properties of each, as dtc prints them. "pins" has those that it or a child names."""
    nodes, path = [], []
    for line in subprocess.check_output(["dtc", "-q", "-I", "dtb", tree], text=True).splitlines():
        name, _, value = line.strip("\t;").partition(" = ")
        if name.endswith("{"):
            path.append({"pins": set()})
        elif name == "}":
            nodes.append(path.pop())
        elif name in ("pins", "brcm,pins"):
            for node in path[-2:]:
                node["pins"] |= {int(pin, 0) for pin in re.findall(r"(?:0x|(?<=gpio))\w+", value)}
        elif value:
            path[-1][name] = value.strip('<>"')
    return [node for node in nodes if node.get("status") != "disabled"]


@pytest.mark.parametrize("board", [
    "bcm2837-rpi-3-b", "bcm2837-rpi-3-b-plus", "bcm2837-rpi-3-a-plus", "bcm2837-rpi-zero-2-w",
    "bcm2837-rpi-zero-2", "bcm2711-rpi-4-b", "bcm2711-rpi-400"])
def test_a_board_has_its_jack_and_leaves_the_header_to_buttons(board):
    nodes = enabled_nodes(UPGRADE / f"{board}.dtb")
    groups = {node.get("phandle"): node for node in nodes}
    claimed = {pin for node in nodes for group in node.get("pinctrl-0", "").split()
               for pin in groups[group]["pins"]}
    assert {32, 33} < claimed  # Bluetooth's
    assert claimed.isdisjoint(range(2, 28))
    assert any("vchiq" in node.get("compatible", "") for node in nodes)


def test_an_upgrade_has_nothing_that_the_owner_edits():
    assert not {path.name for path in UPGRADE.iterdir()} & {
        "coinop.conf", "setup.txt", "theme", "games", "config.txt", "cmdline.txt"}


@pytest.mark.parametrize("fault, message", [
    ("cut short", "coinop.sfs is missing or damaged"),
    ("left over", "coinop.sfs and initrd.img are of different releases")])
def test_an_upgrade_that_was_half_copied_says_so(tmp_path, fault, message):
    card, layer = Card(tmp_path), tmp_path / "coinop.sfs"
    Path(tmp_path, "older/etc").mkdir(parents=True)
    Path(tmp_path, "older/etc/base-id").write_text("older\n")
    subprocess.run(["mksquashfs", tmp_path / "older", layer, "-quiet"], check=True)
    card.write("coinop.sfs",
               card.read("coinop.sfs")[:65536] if fault == "cut short" else layer.read_bytes())
    card.write("cmdline.txt", "console=ttyAMA0")
    with Virt("half-copied", card) as machine:
        machine.power_on()
        wait_for(message, lambda: message in (machine.results / "console-1.txt").read_text(),
                 timeout_s=4 * TIMEOUT_S, pause_s=1)
