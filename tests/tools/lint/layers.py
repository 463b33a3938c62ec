"""Checks that each module includes only the modules and libraries that it may use."""

import re
import sys
from collections.abc import Iterator
from pathlib import Path

EVERYWHERE = {"base", "model"}
# The core, which any front end can link: see tests/system/core.
CORE = {
    "base": set(),
    "model": set(),
    "mask": set(),
    "art": {"mask"},
    "gfx": {"mask", "art"},
    "game": {"mask", "art", "gfx"},
    "games": {"game", "mask"},
    "replay": {"game"},
    "mixer": set(),
    "ledger": set(),
    "venue": {"game"},
    "cabinet": {"game", "ledger", "replay", "mask", "art", "gfx", "venue"},
}
# Each of these may use `os` too.
PLATFORM = {
    "os": set(),
    "png": {"art", "libpng"},
    "display": {"gfx", "libdrm", "libudev", "sdl2"},
    "input": {"libevdev", "libudev"},
    "audio": {"mixer", "alsa", "libsndfile"},
    "theme": {"art", "png", "gfx", "game", "cabinet", "audio"},
    "script": {"game", "mask", "art", "gfx", "png", "mixer", "audio", "theme", "lua"},
    "store": {"ledger", "sqlite"},
    "sdcard": set(),
    "config": {"game", "venue"},
    "result": {"game"},
    "web": {"config", "venue", "gfx", "audio", "theme", "zlib"},
    "browser": {*CORE, "result", "web"},
    "board": {"config", "game", "venue", "store", "theme", "web", "libmicrohttpd", "libqrencode"},
    "app": {*CORE, "png", "display", "input", "audio", "theme", "store", "sdcard", "config",
            "result", "web", "board", "script", "libsystemd"},
}
# A game's rules and autopilot never draw; only files named like this do.
DRAWING_FILE = re.compile(r"draw|view|help")
LIBRARIES = {
    r"png\.h": "libpng",
    r"xf86drm|drm_|libdrm/": "libdrm",
    r"libudev": "libudev",
    r"SDL": "sdl2",
    r"libevdev": "libevdev",
    r"alsa/": "alsa",
    r"sndfile": "libsndfile",
    r"microhttpd": "libmicrohttpd",
    r"qrencode": "libqrencode",
    r"lua|lauxlib": "lua",
    r"zlib": "zlib",
    r"sqlite3": "sqlite",
    r"systemd/": "libsystemd",
}


def used_by(path: Path) -> Iterator[tuple[int, str]]:
    """Modules and libraries; or the header itself, where a private one is out of bounds."""
    is_public = path.parts[0] == "include"
    is_game = path.parts[1] == "games" and len(path.parts) > 3
    for number, line in enumerate(path.read_text().splitlines(), 1):
        include = re.match(r'#\s*include\s*([<"])(.*)[>"]', line)
        if not include:
            continue
        header = include[2]
        if include[1] == "<":
            yield from ((number, name) for key, name in LIBRARIES.items() if re.match(key, header))
        elif header.startswith("coinop/"):
            yield number, header.split("/")[1]
        elif is_public:
            yield number, header
        elif "/" in header:
            module = (path.parent / header).resolve().parts[len(Path.cwd().parts) + 1] \
                if header.startswith("../") else header.split("/")[0]
            yield number, header if is_game and module != "games" else module


def allowed(module: str, path: Path) -> set[str]:
    names = EVERYWHERE | {module} | (CORE[module] if module in CORE else PLATFORM[module] | {"os"})
    if module == "games" and DRAWING_FILE.search(path.stem):
        names |= {"art", "gfx"}
    return names


def main() -> int:
    faults = []
    for root in (Path("src"), Path("include/coinop")):
        for path in sorted(root.rglob("*.[ch]")):
            module = path.relative_to(root).parts[0]
            faults += [
                f"{path}:{number}: {module} may not use {name}"
                for number, name in used_by(path)
                if name not in allowed(module, path)
            ]
    for fault in faults:
        print(fault, file=sys.stderr)
    return 1 if faults else 0


if __name__ == "__main__":
    sys.exit(main())
