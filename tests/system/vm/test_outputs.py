"""The mode, the rotation and the sound card that the cabinet picks from what the kernel offers."""

import pytest

from qemu import Hardware
from screen import Canvas
from sound import Recording
from waiting import wait_for

ONBOARD = "CARD=Intel"
USB = "CARD=Audio"


@pytest.fixture(scope="module")
def usb_wav(tmp_path_factory):
    return tmp_path_factory.mktemp("usb") / "sound.wav"


@pytest.fixture(scope="module")
def cabinet(boot_shared, usb_wav):
    """Its onboard card has a mixer, which the kernel leaves muted."""
    cabinet = boot_shared(settings={"coins.free_play": "no"}, hardware=Hardware(
        kernel_options="video=Virtual-1:480x640@60,panel_orientation=right_side_up",
        modules=("xhci-pci", "snd-usb-audio"),
        extra_arguments=("-audiodev", "none,id=onboard", "-device", "intel-hda",
                         "-device", "hda-output,audiodev=onboard", "-device", "qemu-xhci",
                         "-audiodev", f"wav,id=usb,path={usb_wav},out.frequency=48000")))
    cabinet.wait_for_screen("attract")
    return cabinet


def wait_for_card(cabinet, name):
    def last_card():
        lines = [line for line in cabinet.journal().splitlines() if "playing through" in line]
        return lines[-1] if lines else ""
    wait_for(f"sound through {name}", last_card, lambda line: line.endswith(name))


def test_the_mode_of_the_video_option_is_set_and_the_doctor_shows_it(cabinet):
    cabinet.wait_for_status("Virtual-1 480x640 60 Hz")
    assert "640x480; now showing 480x640 60 Hz" in cabinet.run("coinop doctor", None)


def test_the_picture_is_upright_on_a_turned_panel_until_the_setting_is_given(cabinet):
    cabinet.wait_for_text("CREDITS", "as-mounted", rotate=90)
    cabinet.run("coinop config set display.rotate=0")
    wait_for("the credits, in portrait",
             lambda: Canvas(cabinet.screenshot("unturned"), portrait=True).find_text("CREDITS"))


def test_a_muted_mixer_is_named(cabinet):
    cabinet.wait_for_journal(f"{ONBOARD}: its mixer's Master is muted")
    assert "amixer -c 0 set 'Master' 80% unmute" in cabinet.run("coinop doctor", None)


def test_a_usb_card_takes_over_unless_the_jack_is_chosen(cabinet, usb_wav):
    wait_for_card(cabinet, ONBOARD)
    cabinet.qemu.qmp("device_add", driver="usb-audio", id="speaker", audiodev="usb")
    wait_for_card(cabinet, USB)
    recording = Recording(usb_wav)
    wait_for("a coin to be heard", lambda: cabinet.press_keys("5") or recording.samples().any())

    for output, card in (("jack", ONBOARD), ("auto", USB)):
        cabinet.run(f"coinop config set audio.output={output}")
        wait_for_card(cabinet, card)
    cabinet.qemu.qmp("device_del", id="speaker")
    wait_for_card(cabinet, ONBOARD)
    assert cabinet.service_property("NRestarts") == 0
