"""Try many types. Each seed is one type, with one value."""

import argparse
import logging
import sys
import time
from collections import Counter

from tests.kinds.trials import try_out

_BATCH = 20


def main():
    parser = argparse.ArgumentParser(prog="python -m tests.kinds", description=__doc__)
    parser.add_argument("--types", type=int, default=200, help="how many to try")
    parser.add_argument("--first", type=int, default=0, help="the first seed")
    options = parser.parse_args()
    logging.disable()
    seeds, refused, wrong = range(options.first, options.first + options.types), Counter(), 0
    for first in range(0, len(seeds), _BATCH):
        for trial in try_out(seeds[first : first + _BATCH]):
            if problem := trial.verdict():
                print(f"seed {trial.seed}: {trial.kind.annotation}: {problem}", flush=True)
            wrong += bool(problem)
            if trial.refusal and not problem:
                refused[trial.remedy()] += 1
    cpu = time.process_time()
    print(f"{len(seeds):,} types, {wrong:,} wrong, {cpu:.0f} s of CPU. Refused: {dict(refused)}")
    return bool(wrong)


if __name__ == "__main__":
    sys.exit(main())
