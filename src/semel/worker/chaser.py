"""Goes on looking up effects in doubt whose callers have all ended."""

import asyncio
from contextlib import suppress
from contextvars import Context

from semel.api.effects import EffectJob
from semel.core import protocol as p
from semel.core.rows import EffectRow, EffectState
from semel.errors import ClientClosedError, DatabaseError
from semel.store import queries
from semel.store.ops import effects
from semel.times import SECOND
from semel.values.wire import Unrecorded
from semel.worker.attempt import Activity
from semel.worker.context import RunContext, WorkerContext
from semel.worker.effects import EffectRunner

_PAGE, _AT_ONCE = 500, 20
_LEFT_TO_OTHERS = 60 * SECOND  # Another worker may know an effect that this one does not.


async def keep_chasing(shared: WorkerContext) -> None:
    store = shared.store
    while True:
        async for entries in store.pages(queries.effects_in_state(EffectState.UNKNOWN, _PAGE)):
            due = [e for e in entries if not e.chaser or (e.next_at or 0) <= store.now()]
            runs = await store.select(queries.runs_by_id(entry.run_id for entry in due))
            live = {run.id for run in runs if run.ended_at is None}
            deserted = [entry for entry in due if entry.run_id not in live]
            for first in range(0, len(deserted), _AT_ONCE):
                chases = (shared.spawn(_chase(shared, e)) for e in deserted[first:][:_AT_ONCE])
                await asyncio.wait(list(chases), timeout=_LEFT_TO_OTHERS / SECOND)
        await asyncio.sleep(min(shared.lease.seconds / 2, 2))


async def _chase(shared: WorkerContext, entry: EffectRow) -> None:
    store = shared.store
    with suppress(DatabaseError, ClientClosedError):  # It is tried again in the next round.
        if entry.chaser and (runner := await _runner(shared, entry)):
            await runner.chase()
        elif not entry.chaser or (entry.next_at or 0) + _LEFT_TO_OTHERS < store.now():
            await store.submit(effects.chase, entry.key, shared.lease.label, None)


async def _runner(shared: WorkerContext, entry: EffectRow) -> EffectRunner | None:
    if (effect := shared.effects.get(entry.chaser)) is None:
        return None
    whole = await shared.store.get(EffectRow, entry.key)
    job = EffectJob(effect, (whole or entry).payload, None, (), 0, Context())
    call = p.CallEffect(entry.ref or 0, effect.name, "", None, None, entry.key, Unrecorded(job))
    context = RunContext(shared, entry.run_id, shared.lease.worker_id)
    return EffectRunner(context, Activity(call, False), call)
