"""Try many deploys. Each seed is one edit, with six runs and six operations under it."""

import argparse
import logging
import sys
import time

from tests.deploys.trials import try_out

_BATCH = 10


def main():
    parser = argparse.ArgumentParser(prog="python -m tests.deploys", description=__doc__)
    parser.add_argument("--deploys", type=int, default=50, help="how many to try")
    parser.add_argument("--first", type=int, default=0, help="the first seed")
    options = parser.parse_args()
    logging.disable()
    seeds, blocked, wrong = range(options.first, options.first + options.deploys), 0, 0
    for first in range(0, len(seeds), _BATCH):
        for trial in try_out(seeds[first : first + _BATCH]):
            for problem in trial.problems[:1]:
                print(f"seed {trial.seed}: {trial.edit.name}: {problem}", flush=True)
            wrong += bool(trial.problems)
            blocked += bool(trial.blocks)
    cpu = time.process_time()
    print(f"{len(seeds):,} deploys, {blocked:,} with blocks, {wrong:,} wrong, {cpu:.0f} s of CPU")
    return bool(wrong)


if __name__ == "__main__":
    sys.exit(main())
