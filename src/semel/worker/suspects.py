"""Which of a dead worker's runs may have killed it, and when each of them may go on.

A run that kills its worker is held at every death, so no other has seen more deaths in a row. Those
that have seen fewer go on at once. Those that have seen the most are spread out in time, by
workflow and then by chance, so that the next death spares some. The last one left is the suspect.
"""

from collections import Counter
from collections.abc import Iterator
from typing import NamedTuple

from semel.core.rows import RunRow
from semel.times import Millis

_MOST_GROUPS = 2
_MOST_LEASES = 6


class Suspicion(NamedTuple):
    delay: Millis = 0
    is_sole: bool = False


def suspicions(
    runs: list[RunRow], lease: Millis, now: Millis
) -> Iterator[tuple[RunRow, Suspicion]]:
    """The runs are as they stand before this death is counted."""
    most = max((run.crashes for run in runs), default=0)
    tied = [run for run in runs if run.crashes == most]
    routes = Counter(run.route for run in tied)
    # The crowd goes first after the second death, as it is likelier to be healthy. Long steps
    # would then die with whoever comes later, so the next time it goes last.
    ranked = sorted(routes, key=lambda route: (routes[route], route), reverse=most % 2 == 1)
    lasted = min(now - min((run.updated_at for run in tied), default=now), _MOST_LEASES * lease)
    gap = lease if most < 2 else max(lasted, lease << min(max(most - 4, 0), 6))
    for run in runs:
        if run.crashes < most or not most:
            yield run, Suspicion()
        elif len(tied) == 1:
            yield run, Suspicion(lease * min(most - 1, _MOST_LEASES), is_sole=True)
        else:
            chance = int(run.seed[most % 16 :][:6], 16) % (gap // 2 if most < 2 else gap)
            place = min(ranked.index(run.route), _MOST_GROUPS)
            yield run, Suspicion(place * gap + chance * (routes[run.route] > 1))
