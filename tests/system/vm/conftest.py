"""Gives the guest tests their machines. `make check-vm` builds what these need and says where."""

import os
import shutil
from contextlib import contextmanager, ExitStack
from pathlib import Path
from typing import Any, Callable, Iterator

import pytest

from cabinet import Cabinet, SETTINGS, settings_text
from modules import module_files
from payload import Files, files_under
from qemu import Hardware


@contextmanager
def switched_on(name: str, scratch: Path, hardware: Hardware = Hardware(),
                settings: dict[str, object] | None = None, files: Files | None = None,
                installed: bool = True, enabled: bool = True) -> Iterator[Cabinet]:
    build = Path(os.environ["COINOP_VM_BUILD"])
    image = Path(os.environ["COINOP_VM_IMAGE"])
    results = build / "vm" / name
    shutil.rmtree(results, ignore_errors=True)
    results.mkdir(parents=True)
    all_files = {
        **files_under(build / "arm64/harness"),
        **module_files(image, hardware.all_modules),
        **(files_under(build / "arm64/installed") if installed else {}),
        **({SETTINGS: settings_text(settings)} if settings else {}), **(files or {})}
    units = ["agent.service", "fake-devices.service", "modules.service",
             *(["coinop.service"] if enabled else [])]
    cabinet = Cabinet(image, scratch, results, hardware, all_files, units)
    with ExitStack() as stack:
        stack.callback(shutil.rmtree, scratch)
        stack.callback(lambda: cabinet.running and cabinet.cut_power())
        cabinet.boot()
        yield cabinet
        if cabinet.running:
            if not hardware.vkms:
                cabinet.screenshot("last")
            cabinet.save_journal()


def machine_maker(request: pytest.FixtureRequest,
                  folders: pytest.TempPathFactory) -> Iterator[Callable[..., Cabinet]]:
    name = Path(request.node.name).stem.removeprefix("test_")
    with ExitStack() as stack:
        yield lambda **options: stack.enter_context(
            switched_on(options.pop("name", name), folders.mktemp("guest"), **options))


@pytest.fixture
def boot(request: pytest.FixtureRequest, tmp_path_factory: pytest.TempPathFactory) -> Any:
    """Boots a machine that lasts for one test. Takes the options of `switched_on`."""
    yield from machine_maker(request, tmp_path_factory)


@pytest.fixture(scope="module")
def boot_shared(request: pytest.FixtureRequest, tmp_path_factory: pytest.TempPathFactory) -> Any:
    """The same for a machine that all the tests of a file share."""
    yield from machine_maker(request, tmp_path_factory)
