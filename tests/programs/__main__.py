"""Try many programs, or tell the story of one."""

import argparse
import json
import sys
import time

from tests.programs.survey import Survey, distinct_cases, verdicts
from tests.programs.tree import outline


def main():
    parser = argparse.ArgumentParser(prog="python -m tests.programs", description=__doc__)
    parser.add_argument("--programs", type=int, default=300, help="how many distinct ones to try")
    parser.add_argument("--seed", type=int, default=0, help="what decides which")
    parser.add_argument("--story", type=json.loads, metavar="JSON", help="a case, as printed")
    options = parser.parse_args()
    return tell(options.story) if options.story else report(options.programs, options.seed)


def report(programs, seed):
    found = Survey()
    for case in distinct_cases(programs, seed):
        found.add(case)
        if found.programs % 2000 == 0 or found.programs == programs:
            cpu = time.process_time()
            print(
                f"{found.programs:,} programs, {found.runs:,} runs, {found.failed:,} programs "
                f"failed, {cpu:.0f} s of CPU, {1000 * cpu / found.programs:.0f} ms a program",
                flush=True,
            )
    for rule, cases in sorted(found.broken.items()):
        case = found.smallest(rule)
        print(f"\n{rule}: broken by {len(cases):,}, such as\n{outline(case['program'])}")
        for record, problems in verdicts(case):
            if rule in problems:
                print(f"Under {record.disturbance}: {problems[rule]}")
                break
        print(f"--story '{json.dumps(case)}'", flush=True)
    return bool(found.failed)


def tell(case):
    """Tell the trials that broke a rule, or all if none did."""
    judged = verdicts(case)
    failed = [(record, problems) for record, problems in judged if problems]
    for record, problems in failed or judged:
        print(record.story(), *(f"BROKEN {r}: {how}" for r, how in problems.items()), "", sep="\n")
    return bool(failed)


if __name__ == "__main__":
    sys.exit(main())
