"""Traces an arm64 benchmark in qemu-user, and runs the path that it took through llvm-mca.

A pass is all that runs between two calls of bench_clock_ns(). Each long one gets a line, in the
order in which they ran. Tracing is slow, so this suits a benchmark of up to a few hundred million
instructions.

usage: model_passes.py QEMU [FLAG...] PROGRAM
"""

import os
import re
import subprocess
import sys
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field
from itertools import islice

from model_neon import CPUS, output_of

SHORTEST = 20_000  # instructions; less is the harness's own work
MODELLED = 300_000  # from the start of a pass; the rest is taken to go at the same rate


@dataclass
class Pass:
    instructions: int = 0
    words: list[str] = field(default_factory=list)


def passes(log: Iterable[str]) -> Iterator[Pass]:
    """QEMU lists a block's words before its first run, and then traces each run in one line."""
    blocks: dict[str, list[str]] = {}
    listed: list[str] = []
    current = Pass()
    for line in log:
        if line.startswith("Trace"):
            if listed:
                blocks[line], listed = listed, []
            if current.instructions < MODELLED:
                current.words += blocks[line]
            current.instructions += len(blocks[line])
        elif line.startswith("0x"):
            listed.append(line.split()[1])
        elif "clock_gettime(CLOCK_THREAD_CPUTIME_ID" in line:
            yield current
            current = Pass()


def assembly(words: list[str]) -> str:
    """With each call and return as a jump, since llvm-mca guesses 100 cycles for a callee."""
    distinct = sorted(set(words))
    octets = " ".join(hex(octet) for word in distinct for octet in bytes.fromhex(word)[::-1])
    listing = output_of("llvm-mc", "-triple=aarch64", "-disassemble", text=octets)
    jumps = re.sub(r"\bbl(r?)\t", r"b\1\t", listing).replace("\tret\n", "\tbr\tx30\n")
    lines = jumps.replace("\t.text\n", "").splitlines()
    line_of = dict(zip(distinct, lines, strict=True))
    return "\n".join(line_of[word] for word in words) + "\n"


def cycles(timed: Pass, cpu: str) -> int:
    report = output_of("llvm-mca", "-mtriple=aarch64", f"-mcpu={cpu}", "-iterations=1",
                       "-all-views=false", "-summary-view", text=assembly(timed.words))
    modelled = int(report.split("Total Cycles:")[1].split()[0])
    return modelled * timed.instructions // len(timed.words)


def main() -> int:
    if len(sys.argv) < 3:
        sys.exit(__doc__)
    reader, writer = os.pipe()
    tracing = {"BENCH_COUNTED": "1", "QEMU_LOG": "in_asm,exec,nochain,strace",
               "QEMU_LOG_FILENAME": f"/dev/fd/{writer}"}
    print(f"pass{'instructions':>14}" + "".join(f"{cpu:>14}" for cpu in CPUS))
    with subprocess.Popen(sys.argv[1:], env=os.environ | tracing, pass_fds=[writer],
                          stdout=subprocess.DEVNULL) as qemu, open(reader) as log:
        os.close(writer)
        after_setup = islice(passes(log), 1, None)
        long_ones = (timed for timed in after_setup if timed.instructions >= SHORTEST)
        for number, timed in enumerate(long_ones, 1):
            print(f"{number:4}{timed.instructions:14}"
                  + "".join(f"{cycles(timed, cpu):14}" for cpu in CPUS), flush=True)
    return qemu.returncode


if __name__ == "__main__":
    sys.exit(main())
