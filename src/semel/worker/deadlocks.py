"""Finds waits that will not end by themselves: in a deadlock, or behind an open transaction."""

import asyncio
import logging

from semel.core.protocol import Status
from semel.core.rows import RunRow
from semel.core.waits import WaitKind
from semel.store import queries
from semel.store.ops import flow
from semel.store.store import Store
from semel.times import SECOND, Millis
from semel.world.interface import OpenTransaction

_LOOK_EVERY = 5
_LIMITS_AT_A_TIME = 100
_MOST_RUNS = 10_000
_FAR_OFF = 300 * SECOND
_ON_OTHERS = {WaitKind.CHILD, WaitKind.SLOT, WaitKind.MORE, WaitKind.DEADLOCK}
_log = logging.getLogger("semel")


async def report_open_transactions(store: Store) -> None:
    known: list[OpenTransaction] = []
    while True:
        await asyncio.sleep(_LOOK_EVERY)
        before, known = known, await store.retrying(store.world.open_transactions)
        for transaction in set(known).difference(before):
            _log.warning("%s", transaction)


async def keep_looking(store: Store) -> None:
    after = ""
    served: dict[str, int] = {}
    while True:
        await asyncio.sleep(_LOOK_EVERY)
        limits, marked = await store.read(
            queries.limits_with_queues(after, _LIMITS_AT_A_TIME), queries.stuck_runs(_MOST_RUNS)
        )
        is_all = not after and len(limits) < _LIMITS_AT_A_TIME
        after = limits[-1].name if len(limits) == _LIMITS_AT_A_TIME else ""
        # A queue that has moved since the last look is not deadlocked.
        before, served = served, {limit.name: limit.arrivals - limit.queued for limit in limits}
        cleared = {run.id: run for run in marked if flow.is_marked_deadlocked(run)}
        known: set[str] = set()
        for name in served:
            if name not in known and before.get(name, served[name]) == served[name]:
                names, holders = await _deadlock_from(store, name)
                known.update(names)
                await _mark(store, names, [run for run in holders if not cleared.pop(run.id, None)])
        if is_all:
            await _mark(store, [], list(cleared.values()))


async def _mark(store: Store, names: list[str], runs: list[RunRow]) -> None:
    among = ", ".join(names)[:300]
    marking = (store.submit(flow.mark_deadlocked, run.id, run.version, among) for run in runs)
    if any(await asyncio.gather(*marking)) and names:
        _log.warning(
            "The holders of %s are deadlocked, such as run %s. Cancel one, or raise the limit.",
            among,
            runs[0].id,
        )


async def _deadlock_from(store: Store, first: str) -> tuple[list[str], list[RunRow]]:
    """The limits and their holders, if nothing that this queue waits for can move."""
    names, seen = [first], set()
    holders: dict[str, RunRow] = {}
    for name in names:
        slots = await store.select(queries.holders(name))
        runs = await store.select(queries.runs_by_id({slot.run_id for slot in slots}))
        if not runs or any(slot.worker for slot in slots):
            return [], []
        holders |= {run.id: run for run in runs}
        for run in runs:
            if run.id in seen:
                continue
            seen.add(run.id)
            if not _waits_only_on_others(run, store.now()) or len(seen) > _MOST_RUNS:
                return [], []
            waits = run.waits or ()
            names += {w.name for w in waits if w.kind is WaitKind.SLOT}.difference(names)
            runs += await store.select(queries.awaited_by(run.id)) if run.has_children else ()
    # The reads were made one after another, and tell nothing unless all has stood still.
    again = await store.select(queries.runs_by_id(holders))
    is_still = all(run.version == holders[run.id].version for run in again)
    return (sorted(names), again) if is_still else ([], [])


def _waits_only_on_others(run: RunRow, now: Millis) -> bool:
    """A timer that is far off, such as the workflow's timeout, is no way out."""
    kinds = {wait.kind for wait in run.waits or ()} - {WaitKind.TIMER}
    is_due_soon = run.due_at is not None and run.due_at < now + _FAR_OFF
    is_idle = run.status in (Status.PENDING, Status.WAITING) and not is_due_soon
    may_hide_a_payload = {WaitKind.MORE, WaitKind.SLOT} <= kinds  # Slots are listed first.
    return is_idle and bool(kinds) and kinds <= _ON_OTHERS and not may_hide_a_payload
