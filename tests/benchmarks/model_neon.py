"""Runs the inner loops of a module's arm64 kernels through llvm-mca, scalar beside NEON.

usage: model_neon.py mask|gfx|scaling SCALAR.o NEON.o
"""

import re
import subprocess
import sys
from typing import NamedTuple

CPUS = ("cortex-a53", "cortex-a72")
ITERATIONS = 1000
REGISTER_BYTES = {"q": 16, "x": 8, "d": 8, "w": 4, "s": 4}
JUMP = r"0x([0-9a-f]+) <.*"
MULTIPLIES = r"\b(u?mull?|madd)\b"
SELECTS = r"\b(cmlt|asr)\b"


class Kernel(NamedTuple):
    label: str
    function: str
    unit_bytes: int  # that it loads or stores for one row of a mask, or one pixel
    access: str = "ld"
    has: str = ""  # these two tell apart the loops of one function
    lacks: str = "$^"


TABLES = {
    "mask": ("row", (
        Kernel("overlap, up to 16 rows", "scan_16_rows_any", 8),
        Kernel("overlap, up to 32 px", "scan_values_any", 8),
        Kernel("overlap, larger", "scan_strip_any", 16),
        Kernel("area, up to 32 px", "scan_values_how_many", 8),
        Kernel("area, larger", "scan_strip_how_many", 16),
        Kernel("first contact", "first_contact", 24),
        Kernel("erase", "erase", 24),
        Kernel("draw, fit map", "draw", 24),
    )),
    "gfx": ("pixel", (
        Kernel("fill", "fill", 4, "st"),
        Kernel("blend a colour", "blend", 4, "st"),
        Kernel("opaque run", "runs", 4, "st", lacks=f"{MULTIPLIES}|{SELECTS}"),
        Kernel("cut-out run", "runs", 4, "st", has=SELECTS, lacks=MULTIPLIES),
        Kernel("translucent run", "runs", 4, "st", has=MULTIPLIES),
    )),
    "scaling": ("pixel", (
        Kernel("find changes", "compare", 8),
        Kernel("turn by 90 or 270", "transpose", 4),
        Kernel("turn by 180", "mirror", 4),
        Kernel("widen by 4", "widen", 4),
    )),
}


def output_of(*command: str, text: str = "") -> str:
    return subprocess.run(command, input=text, check=True, text=True,
                          stdout=subprocess.PIPE).stdout


def disassemble(path: str, function: str) -> dict[int, str]:
    listing = output_of("llvm-objdump", f"--disassemble-symbols={function}", "--no-show-raw-insn",
                        path)
    lines = re.findall(r"^ *([0-9a-f]+):\s+(.*)$", listing, re.MULTILINE)
    return {int(address, 16): instruction for address, instruction in lines}


def bytes_moved(loop: list[str], access: str) -> int:
    moves = (re.match(access + r"(p|u?r)\s+([a-z])", instruction) for instruction in loop)
    return sum(REGISTER_BYTES[move[2]] * (2 if move[1] == "p" else 1) for move in moves if move)


def inner_loops(code: dict[int, str]) -> list[list[str]]:
    """Those closed by a conditional jump, with no other loop and no way out for good inside.

    A function that has no loop stands for one, as far as its return.
    """
    back = {at: int(jump[1], 16) for at, instruction in code.items()
            if (jump := re.search(JUMP, instruction)) and int(jump[1], 16) < at}
    bodies = [[code[at] for at in code if start <= at <= end] for end, start in back.items()
              if not any(start <= at < end for at in back)]
    loops = [body for body in bodies if not any(re.match(r"(b|ret)(\s|$)", line) for line in body)]
    lines = list(code.values())
    return loops or [lines[:lines.index("ret")]]


def widest_loop(path: str, kernel: Kernel) -> list[str]:
    """Of the kernel's loops, the one that moves most, and then the shortest."""
    loops = [[re.sub(JUMP, "loop", line) for line in loop]
             for loop in inner_loops(disassemble(path, kernel.function))
             if re.search(kernel.has, " ".join(loop))
             and not re.search(kernel.lacks, " ".join(loop))]
    if not loops:
        sys.exit(f"{path}: found no loop for '{kernel.label}' in {kernel.function}")
    return max(loops, key=lambda loop: (bytes_moved(loop, kernel.access), -len(loop)))


def cycles_a_unit(loop: list[str], kernel: Kernel, cpu: str) -> float:
    report = output_of("llvm-mca", "-mtriple=aarch64", f"-mcpu={cpu}", f"-iterations={ITERATIONS}",
                       text="\n".join(["loop:", *loop, ""]))
    cycles = int(report.split("Total Cycles:")[1].split()[0])
    return cycles / ITERATIONS * kernel.unit_bytes / bytes_moved(loop, kernel.access)


def main() -> None:
    if len(sys.argv) != 4 or sys.argv[1] not in TABLES:
        sys.exit(__doc__)
    unit, kernels = TABLES[sys.argv[1]]
    print(f"{'modelled cycles a ' + unit:24}" + "".join(f"{cpu:>22}" for cpu in CPUS))
    print(" " * 24 + f"{'scalar':>10}{'NEON':>6}{'gain':>6}" * len(CPUS))
    for kernel in kernels:
        loops = [widest_loop(path, kernel) for path in sys.argv[2:]]
        line = f"{kernel.label:24}"
        for cpu in CPUS:
            scalar, neon = (cycles_a_unit(loop, kernel, cpu) for loop in loops)
            line += f"{scalar:10.2f}{neon:6.2f}{scalar / neon:6.1f}"
        print(line)


if __name__ == "__main__":
    main()
