"""The database's clock jumps a day ahead, and comes back."""

import asyncio
from datetime import datetime

import semel
from semel.worker import sweeper
from tests.support.connecting import connect_later, waits_on
from tests.support.waiting import eventually


async def test_a_jump_ahead_and_back_silences_no_schedule_timer_or_retry(url, monkeypatch):
    ticks, attempts = [], []

    @semel.step(retry=semel.Retry(attempts=2, delay="300ms"))
    async def flaky() -> None:
        attempts.append(None)
        assert len(attempts) > 1

    @semel.workflow
    async def napping() -> None:
        await asyncio.gather(semel.sleep("1s"), flaky())

    @semel.workflow
    async def tick(at: datetime) -> None:
        ticks.append(at)

    monkeypatch.setattr(sweeper, "_CLOCK_LOOKED_AT_EVERY", 0.05)
    served = [napping, semel.Schedule(tick, cron="* * * * * *")]
    async with connect_later(url, "1d", served) as client:
        await eventually(lambda: ticks)
        run = await client.start(napping())
        delayed = await client.start(napping(), delay="1s")
        await waits_on(run, "timer")
    ticks.clear()
    async with semel.connect(url, serve=served) as client:
        for each in (run, delayed):
            await client.run(each.id).result("30s")
        await eventually(lambda: ticks)
