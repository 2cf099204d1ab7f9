"""Starts a schedule's runs. Every worker that serves it tries, and the store lets one through."""

import asyncio

from semel.authoring.calls import as_call
from semel.authoring.schedules import Schedule
from semel.authoring.workflows import admission_of
from semel.model.time import SECOND, to_datetime
from semel.store import schedules
from semel.store.store import Store

_LONGEST_SLEEP = 30 * SECOND  # So that a change of the clock is noticed.


async def keep_ticking(store: Store, schedule: Schedule) -> None:
    last_tick = await store.submit(schedules.begin_schedule, schedule.name)
    while True:
        upcoming, now = schedule.next_after(last_tick), store.now()
        if (tick := schedule.latest_between(last_tick, now) if upcoming <= now else None) is None:
            await asyncio.sleep(min(upcoming - now, _LONGEST_SLEEP) / SECOND)
            continue
        call = as_call(schedule.workflow(to_datetime(tick)), "A schedule")
        run = admission_of(
            schedule.workflow,
            call,
            store.ids.new(),
            store.ids.random_hex(16),
            attributes={"schedule": schedule.name},
        )
        await store.submit(schedules.admit_tick, schedule.name, tick, run)
        last_tick = tick
