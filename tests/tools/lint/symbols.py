"""Checks that the games' external symbols are prefixed, since all games share one binary."""

import subprocess
import sys
from pathlib import Path


def main(objects: list[str]) -> int:
    faults = []
    for path in objects:
        folder = Path(path.split("src/games/")[-1]).parts[0]
        word = folder.replace("-", "_").split("_")[0]
        listing = subprocess.check_output(["nm", "-gP", "--defined-only", path], text=True)
        names = (line.split()[0] for line in listing.splitlines())
        faults += [
            f"src/games/{folder}: make {name} static, or call it {word}_{name}"
            for name in names
            if not name.startswith((f"{word}_", f"game_{word}", "__"))
        ]
    for fault in faults:
        print(fault, file=sys.stderr)
    return 1 if faults else 0


if __name__ == "__main__":
    sys.exit(main(sys.argv[1:]))
