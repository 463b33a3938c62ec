"""Cuts the power of an emulated cabinet as it writes, then shows that without syncing it fails."""

import argparse
import shutil
import sys
import tempfile
import time
from collections import Counter
from dataclasses import dataclass, field, replace
from pathlib import Path
from random import Random

from books import Books, judge, read_books, read_folder, Verdict
from disk import make_ext4
from machine import resume_machine, save_fresh_machine
from moments import choose_moments, Moment, play_until, Player, stall_and_kill
from starting_files import make_backed_up_files, make_release_1_files, spoil
from witness import ACTIVITIES, CREATION, MIGRATION, RECOVERY, SAVE, Witness

# From this many cuts on, every activity must have been hit.
CUTS_TO_HIT_ALL = 50


@dataclass
class Cabinet:
    saved_machine: Path
    binary: Path  # for this machine
    results: Path
    seed: int
    image: bytes
    syncing: bool = True
    folder: str = ""
    books: Books = field(default_factory=Books)
    hits: Counter[str] = field(default_factory=Counter)
    witnesses: list[Witness] = field(default_factory=list)

    def prepare(self, activity: str, random: Random) -> None:
        """Gives it a new disk, with a migration or a recovery to do."""
        with tempfile.TemporaryDirectory() as tree, tempfile.TemporaryDirectory() as scratch:
            files = Path(tree) / activity
            if activity == MIGRATION:
                make_release_1_files(files, Path(scratch))
            else:
                make_backed_up_files(files, Path(scratch), self.binary)
            self.folder, self.books = activity, read_folder(files)
            assert len(self.books.scores) >= 100 and not self.books.damage
            if activity == RECOVERY:
                spoil(files / "scores.db", random)
            self.image = make_ext4(Path(tree))

    def cut(self, name: str, moment: Moment) -> Verdict:
        """One boot, from power on to the check of what the cut has left."""
        random = Random(f"{self.seed} {name}")
        if moment.activity == CREATION:
            self.folder, self.books = name, Books()
        elif moment.activity in (MIGRATION, RECOVERY) and not self.books.was_unfinished:
            self.prepare(moment.activity, random)
        witness = Witness(self.books.credits, is_damaged=moment.activity == RECOVERY)
        with resume_machine(self.saved_machine, self.image, self.results / f"{name}.txt",
                            self.folder, self.syncing) as machine:
            player = Player(machine, witness, moment, Random(random.random()))
            request = play_until(moment, machine, player)
            activity = witness.activity
            stall_and_kill(machine, player, random)
            self.image = machine.disk.lose_power(random)

        before, self.books = self.books, read_books(self.image, self.folder, self.binary)
        verdict = judge(before, self.books, witness)
        self.hits[activity] += 1
        self.witnesses.append(witness)
        print(f"{name:14} {activity:10} {request:8}"
              f"  coins {witness.confirmed_coins:2} confirmed,"
              f" {len(self.books.coins - before.coins):2} kept"
              f"  scores {witness.confirmed_scores} confirmed,"
              f" {len(self.books.scores - before.scores)} kept"
              f"  {'; '.join(verdict.faults) or 'ok'}")
        return verdict


def cut_repeatedly(cabinet: Cabinet, cuts: int) -> None:
    started = time.monotonic()

    # These two have disks of their own, and add to the same counts.
    others = {activity: replace(cabinet) for activity in (MIGRATION, RECOVERY)}
    for number, moment in enumerate(choose_moments(cuts, Random(cabinet.seed)), 1):
        name, victim = f"cut-{number}", others.get(moment.activity, cabinet)
        if victim.cut(name, moment).faults:
            (cabinet.results / "disk.img").write_bytes(victim.image)
            sys.exit(f"FAILED: see {name}.txt and disk.img in {cabinet.results}")

    witnesses = cabinet.witnesses
    print(f"{cuts} cuts in {time.monotonic() - started:.0f} s:",
          ", ".join(f"{cabinet.hits[activity]} {activity}" for activity in ACTIVITIES))
    print(f"All {sum(each.confirmed_coins for each in witnesses)} confirmed coins and "
          f"{sum(each.confirmed_scores for each in witnesses)} confirmed scores were kept. "
          f"{sum(each.has_shown_stored_credits and each.stored_credits > 0 for each in witnesses)} "
          "boots showed the stored credits.")
    missed = [activity for activity in ACTIVITIES if not cabinet.hits[activity]]
    if cuts >= CUTS_TO_HIT_ALL and missed:
        sys.exit(f"FAILED: no cut fell in: {', '.join(missed)}")


def cut_without_syncing(cabinet: Cabinet) -> None:
    """On a copy of the disk as the last cut left it."""
    verdict = replace(cabinet, syncing=False).cut("without-sync", Moment(SAVE, 1, 3, 1))
    if not (verdict.lost_coins and verdict.lost_scores):
        sys.exit("FAILED: with syncing off, a cut must be seen to lose both coins and a score")
    print("With syncing off the same check fails, as it should.")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--cuts", type=int, required=True)
    parser.add_argument("--seed", type=int, required=True)
    parser.add_argument("--image", type=Path, required=True, help="from tests/system/vm/make-image")
    parser.add_argument("--programs", type=Path, required=True, help="from pack-programs")
    parser.add_argument("--binary", type=Path, required=True, help="coinop, for this machine")
    parser.add_argument("--results", type=Path, required=True, help="a folder to replace")
    options = parser.parse_args()
    if options.cuts < 1:
        parser.error("--cuts must be at least 1")

    shutil.rmtree(options.results, ignore_errors=True)
    options.results.mkdir(parents=True)
    print(f"Seed {options.seed}. Each boot's console is in {options.results}.")
    with tempfile.TemporaryDirectory() as folder:
        scratch = Path(folder)
        blank = make_ext4(scratch)
        initrd = scratch / "initrd"
        initrd.write_bytes((options.image / "initrd").read_bytes() + options.programs.read_bytes())
        cabinet = Cabinet(scratch / "machine", options.binary.resolve(), options.results,
                          options.seed, blank)
        save_fresh_machine(cabinet.saved_machine, options.image / "vmlinuz", initrd, cabinet.image,
                           options.results / "boot.txt")
        cut_repeatedly(cabinet, options.cuts)
        cut_without_syncing(cabinet)


if __name__ == "__main__":
    main()
