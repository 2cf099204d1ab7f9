"""Time every page, count, list route and `semel runs` query.

python -m benchmarks.browsing --world sqlite [--runs 1000000]

It exits with 1 if the best reading of any is over 200 ms, or that of a search over 2 s.
A request goes over loopback. A command is run in this process, so its time covers connecting,
the query and printing, but not Python's start.
"""

import argparse
import os
import sys

from benchmarks.browsing.filling import fill
from benchmarks.browsing.timing import is_search, measure
from benchmarks.worlds import WORLDS, database

TARGET_MS, SEARCH_TARGET_MS = 200, 2000

parser = argparse.ArgumentParser(description=__doc__)
parser.add_argument("--world", choices=WORLDS, required=True)
parser.add_argument("--runs", type=int, default=1_000_000)
parser.add_argument("--rounds", type=int, default=5)
options = parser.parse_args()

with database(options.world) as url:
    fill(url, options.runs)
    times = measure(url, options.rounds)

print(f"{options.runs:,} runs on {options.world}, at a load of {os.getloadavg()[0]:.1f}")
print(f"  wall    CPU  (ms, best of {options.rounds})")
misses = 0
for asked, taken in times.items():
    wall, cpu = map(min, zip(*taken, strict=True))
    misses += (is_slow := wall > (SEARCH_TARGET_MS if is_search(asked) else TARGET_MS))
    print(f"{'!' if is_slow else ' '}{wall:5.0f} {cpu:6.0f}  {asked}")
print(f"{misses} of {len(times)} are too slow, and are marked with !.")
sys.exit(misses > 0)
