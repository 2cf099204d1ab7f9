"""Starts a schedule's runs. Every worker that serves it tries, and the store lets one through."""

import asyncio

from semel.api.calls import as_call
from semel.api.schedules import Schedule
from semel.api.workflows import start_request
from semel.store.ops import starts
from semel.store.store import Store
from semel.times import CLOCK_SLACK, SECOND, to_datetime

_LONGEST_SLEEP = 5 * SECOND  # So that a change of the clock is noticed.


async def keep_ticking(store: Store, schedule: Schedule) -> None:
    last_tick = await store.submit(starts.begin_schedule, schedule.name)
    while True:
        if last_tick > store.now() + CLOCK_SLACK:
            last_tick = await store.submit(starts.set_schedule_back, schedule.name)
        upcoming, now = schedule.next_after(last_tick), store.now()
        if (tick := schedule.latest_between(last_tick, now) if upcoming <= now else None) is None:
            await asyncio.sleep(min(upcoming - now, _LONGEST_SLEEP) / SECOND)
            continue
        call = as_call(schedule.workflow(to_datetime(tick)), "A schedule")
        run = start_request(schedule.workflow, call, attributes={"schedule": schedule.name})
        run.run_id, run.seed = store.ids.new(), store.ids.random_hex(16)
        await store.submit(starts.admit_tick, schedule.name, tick, run)
        last_tick = tick
