"""Time every page, list route and `semel runs` query. Exits with 1 if a median is over 200 ms.

python -m benchmarks.browsing --world sqlite [--runs 1000000]

A request goes over loopback. A command is run in this process, so its time covers connecting,
the query and printing, but not Python's start.
"""

import argparse
import os
import sys
from statistics import median

from benchmarks.browsing.filling import fill
from benchmarks.browsing.timing import measure
from benchmarks.worlds import WORLDS, database

TARGET_MS = 200

parser = argparse.ArgumentParser(description=__doc__)
parser.add_argument("--world", choices=WORLDS, required=True)
parser.add_argument("--runs", type=int, default=1_000_000)
parser.add_argument("--rounds", type=int, default=5)
options = parser.parse_args()

with database(options.world) as url:
    fill(url, options.runs)
    times = measure(url, options.rounds)

medians = {asked: [*map(median, zip(*taken, strict=True))] for asked, taken in times.items()}
print(f"{options.runs:,} runs on {options.world}, at a load of {os.getloadavg()[0]:.1f}")
print("  wall    CPU  (median ms)")
for asked, (wall, cpu) in medians.items():
    print(f"{wall:6.0f} {cpu:6.0f}  {asked}")
sys.exit(any(wall > TARGET_MS for wall, _ in medians.values()))
