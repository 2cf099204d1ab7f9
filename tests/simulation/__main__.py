"""Run many seeds, or tell the story of one."""

import argparse
import sys
import time
from collections import Counter

from tests.simulation.repairs import KINDS
from tests.simulation.simulation import simulate


def main():
    parser = argparse.ArgumentParser(prog="python -m tests.simulation", description=__doc__)
    parser.add_argument("--seeds", type=int, default=200, help="how many seeds to run")
    parser.add_argument("--first", type=int, default=0, help="the seed to begin with")
    parser.add_argument("--story", type=int, metavar="SEED", help="print all that one seed does")
    parser.add_argument("--tally", action="store_true", help="count what happened")
    parser.add_argument("--with", dest="kind", choices=KINDS, help="simulate these instead")
    options = parser.parse_args()
    telling = options.story is not None
    seeds = [options.story] if telling else range(options.first, options.first + options.seeds)
    failed, tally = 0, Counter()
    for seed in seeds:
        verdict = simulate(seed, story=telling, kind=KINDS.get(options.kind))
        if telling:
            print(verdict.story)
        for violation in verdict.violations:
            print(f"seed {seed}: {violation}", flush=True)
        failed += bool(verdict.violations)
        tally += verdict.tally
    if options.tally:
        for name, count in sorted(tally.items()):
            print(f"{count:9,} {name}")
    if not telling:
        print(
            f"{len(seeds):,} seeds, {failed:,} with violations, {time.process_time():.0f} s of CPU"
        )
    return bool(failed)


if __name__ == "__main__":
    sys.exit(main())
