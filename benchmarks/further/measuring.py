"""Timed loops."""

import asyncio
from collections.abc import Awaitable, Callable
from statistics import median
from time import perf_counter
from typing import NamedTuple

from benchmarks.engine import expect, new_key, new_order
from benchmarks.further.side import Side, Site
from benchmarks.workloads import repeat

Action = Callable[[], Awaitable[object]]
CALLERS = 64
_NO_CAP = 10**9
_WARM_UP_SHARE = 0.15


class Loop(NamedTuple):
    took: list[float]
    seconds: float

    @property
    def count(self) -> int:
        return len(self.took)

    @property
    def rate(self) -> float:
        return self.count / self.seconds

    @property
    def median_ms(self) -> float:
        return median(self.took) * 1e3


async def loop(site: Site, action: Action, callers: int = CALLERS, share: float = 1) -> Loop:
    """Callers repeat `action` for a share of the site's seconds."""
    took: list[float] = []

    async def timed() -> None:
        began = perf_counter()
        await action()
        took.append(perf_counter() - began)

    return Loop(took, await repeat(timed, site.callers(callers), _NO_CAP, site.seconds * share))


async def warm_up(site: Site, action: Action, callers: int = 8) -> None:
    await action()  # The first may wait for a queue's thread to start.
    await loop(site, action, callers, _WARM_UP_SHARE)


async def rate(site: Site, action: Action, callers: int = CALLERS) -> float:
    """Actions a second, after a warm-up."""
    await warm_up(site, action, min(callers, 8))
    return (await loop(site, action, callers)).rate


def three_steps(side: Side, workflow: str = "sequence") -> Action:
    async def call() -> None:
        expect((await side.run(workflow, new_key(), new_order(3)))["n"], 2)

    return call


async def for_each(keys: list[str], action: Callable[[str], Awaitable[object]]) -> None:
    todo = iter(keys)
    await repeat(lambda: action(next(todo)), CALLERS, len(keys))


async def all_ended(side: Side) -> None:
    while await side.busy():
        await asyncio.sleep(0.01)
