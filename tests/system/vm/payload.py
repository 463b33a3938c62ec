"""The files that a guest's disk gets at its first boot. They travel at the end of the initrd."""

import io
import subprocess
import tarfile
from pathlib import Path
from typing import Mapping

Files = Mapping[str, str | bytes | Path]


def add_file(archive: tarfile.TarFile, name: str, content: str | bytes | Path) -> None:
    entry = tarfile.TarInfo(name.lstrip("/"))
    if isinstance(content, Path):
        entry.mode = 0o755 if content.stat().st_mode & 0o100 else 0o644
        content = content.read_bytes()
    data = content.encode() if isinstance(content, str) else content
    entry.size = len(data)
    archive.addfile(entry, io.BytesIO(data))


def add_link(archive: tarfile.TarFile, name: str, target: str) -> None:
    entry = tarfile.TarInfo(name.lstrip("/"))
    entry.type, entry.linkname = tarfile.SYMTYPE, target
    archive.addfile(entry)


def files_under(tree: Path) -> Files:
    return {f"/{path.relative_to(tree)}": path for path in tree.rglob("*") if path.is_file()}


def write_initrd(initrd: Path, plain_initrd: Path, files: Files, enabled: list[str]) -> None:
    """`enabled` names units among the files, which are to start at boot."""
    with tarfile.open(initrd.with_name("payload.tar"), "w", format=tarfile.GNU_FORMAT) as archive:
        for name, content in files.items():
            add_file(archive, name, content)
            if (unit := Path(name).name) in enabled:
                add_link(archive, f"/etc/systemd/system/multi-user.target.wants/{unit}", name)
    cpio = subprocess.run(["cpio", "--quiet", "-o", "-H", "newc"], input=b"payload.tar",
                          cwd=initrd.parent, stdout=subprocess.PIPE, check=True)
    initrd.write_bytes(plain_initrd.read_bytes() + cpio.stdout)
