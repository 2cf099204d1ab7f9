import asyncio
from datetime import UTC, datetime, timedelta

import pytest

import semel
import semel.testing
from tests.support.waiting import eventually

NEW_YEAR = datetime(2031, 1, 1, tzinfo=UTC)


@semel.workflow
async def nap(seconds: float) -> datetime:
    await semel.sleep(seconds)
    return semel.now()


@semel.workflow
async def ask() -> str:
    try:
        return (await semel.approval("ask", timeout="24h")).by
    except TimeoutError:
        return "nobody"


def hours_passed(client):
    return (client.now() - NEW_YEAR) // timedelta(hours=1)


def connect(*served, **options):
    return semel.testing.connect(serve=served, start_at=NEW_YEAR, **options)


async def test_awaiting_a_result_skips_to_the_timer_and_no_further():
    async with connect(nap) as client:
        later = await client.start(nap(100 * 3600))
        assert await client.call(nap(24 * 3600)) - NEW_YEAR >= timedelta(hours=24)
        await client.until_idle()
        assert hours_passed(client) == 24
        assert (await later.info()).status == "waiting"


async def test_several_results_can_be_awaited_at_once():
    async with connect(nap) as client:
        woke = await asyncio.gather(*(client.call(nap(hours * 3600)) for hours in (3, 1, 2)))
        assert woke[1] < woke[2] < woke[0]


async def test_time_does_not_skip_unless_a_result_is_awaited():
    async with connect(ask) as client:
        run = await client.start(ask())
        await client.until_idle()
        await client.decide("ask", version=1, approved=True, by="ada")
        assert await run.result() == "ada"
        assert hours_passed(client) == 0


async def test_skip_fires_only_what_falls_due():
    async with connect(ask) as client:
        run = await client.start(ask())
        await client.skip("23h")
        info = await run.info()
        assert (info.status, "none does" in info.waiting_on) == ("waiting", False)
        await client.skip(NEW_YEAR + timedelta(hours=25))
        assert (await run.info()).status == "completed"
        assert hours_passed(client) == 25


async def test_the_clock_does_not_go_back():
    async with connect() as client:
        with pytest.raises(semel.UsageError, match="cannot go back"):
            await client.skip(NEW_YEAR - timedelta(days=1))


async def test_back_off_is_skipped():
    @semel.step(retry=semel.Retry(attempts=4, delay="1h", max_delay="1d"))
    def flaky() -> int:
        if (attempt := semel.current_step().attempt) < 4:
            raise ConnectionError
        return attempt

    @semel.workflow
    async def persist() -> int:
        return await flaky()

    async with connect(persist) as client:
        assert await client.call(persist()) == 4
        assert hours_passed(client) >= 3


async def test_time_stands_while_a_step_runs_unless_the_test_insists():
    began = asyncio.Event()

    @semel.step
    async def hang() -> None:
        began.set()
        await asyncio.Future()

    @semel.workflow
    async def impatient() -> str:
        try:
            async with asyncio.timeout(3600):
                await hang()
        except TimeoutError:
            return "gave up"
        return "done"

    async with connect(impatient) as client:
        run = await client.start(impatient())
        await began.wait()
        with pytest.raises(TimeoutError):
            await run.result(timeout="50ms")
        assert hours_passed(client) == 0
        await client.skip("1h", wait=False)
        assert await run.result() == "gave up"


async def test_a_schedule_ticks_each_time_on_the_way():
    @semel.workflow
    async def report(tick: datetime) -> int:
        return tick.day

    async with connect(semel.Schedule(report, cron="0 9 * * *", tz="UTC")) as client:
        await client.skip("3d")
        days = [await client.run(info.id).result() for info in await client.runs()]
        assert days == [3, 2, 1]


async def test_a_result_that_cannot_come_fails_with_what_each_run_waits_on():
    @semel.workflow
    async def listen() -> None:
        await asyncio.gather(semel.receive("go"), nap(1))

    async with connect(listen, patience="10ms") as client:
        with pytest.raises(AssertionError, match=r"(?s)listen .* event go.*serves nap \(none does"):
            await client.call(listen())


async def test_another_task_may_answer_while_the_test_awaits():
    @semel.workflow
    async def listen() -> int:
        return await semel.receive("go", int)

    async with connect(listen, patience="1m") as client:
        run = await client.start(listen())
        result = asyncio.create_task(run.result())
        await client.until_idle()
        await run.send("go", 7)
        assert await result == 7


async def test_nothing_is_left_behind(tmp_path, monkeypatch):
    monkeypatch.setattr("tempfile.tempdir", str(tmp_path))
    before = asyncio.all_tasks()
    async with connect(nap) as client:
        await client.call(nap(60))
        assert list(tmp_path.iterdir())
    assert not list(tmp_path.iterdir())
    await eventually(lambda: asyncio.all_tasks() == before)
    with pytest.raises(semel.ClientClosedError):
        await client.skip("1h")
