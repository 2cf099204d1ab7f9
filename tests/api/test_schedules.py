"""Each tick of a schedule starts one run."""

from datetime import UTC, datetime, timedelta
from zoneinfo import ZoneInfo

import pytest

import semel
from semel.times import from_datetime, to_datetime
from tests.support.connecting import connect_later
from tests.support.stage import crashable, serving
from tests.support.waiting import eventually

HOUR = timedelta(hours=1)


@semel.workflow
async def report(tick: datetime) -> datetime:
    return tick


every_second = semel.Schedule(report, cron="* * * * * *", name="heartbeat")


async def ticks(client, at_least):
    async def enough():
        runs = await client.runs(attributes={"schedule": "heartbeat"})
        return len(runs) >= at_least and runs

    return sorted([await client.run(info.id, report).result() for info in await eventually(enough)])


async def test_each_tick_runs_once_however_many_workers_serve_or_crash(url, workers):
    async with crashable(workers, url, __name__) as (client, crash), serving(url, __name__):
        before = await ticks(client, 1)
        await crash()
        after = await ticks(client, len(before) + 2)
    assert len(set(after)) == len(after)
    assert {(tick.microsecond, tick.utcoffset()) for tick in after} == {(0, timedelta(0))}


async def test_after_downtime_only_the_latest_missed_tick_runs(url):
    hourly = semel.Schedule(report, cron=f"{(datetime.now(UTC).minute + 30) % 60} * * * *")
    async with semel.connect(url, serve=[hourly, every_second]) as client:
        (first, *_) = await ticks(client, 1)
    async with connect_later(url, "5h", [hourly]) as client:
        (made_up,) = await eventually(lambda: client.runs(attributes={"schedule": hourly.name}))
        assert 4 * HOUR < await client.run(made_up.id, report).result() - first < 5 * HOUR


async def test_ticks_overlap_unless_the_workflow_has_a_limit_of_one(url):
    async def linger(tick: datetime) -> None:
        await semel.receive("never")

    free = semel.workflow(name="free")(linger)
    single = semel.workflow(name="single", concurrency=1)(linger)
    schedules = [semel.Schedule(workflow, cron="* * * * * *") for workflow in (free, single)]
    async with semel.connect(url, serve=schedules) as client:

        async def has(workflow, status, count):
            return len(await client.runs(workflow=workflow, status=status)) >= count

        await eventually(lambda: has(free, "waiting", 2))
        await eventually(lambda: has(single, "pending", 1))
        assert not await has(single, "waiting", 2)


def ticks_between(schedule, start, end):
    """As a worker finds them: it wakes every ten minutes, and asks what has come due."""
    last = now = from_datetime(start, "start")
    while (now := now + 600_000) < from_datetime(end, "end"):
        if (tick := schedule.latest_between(last, now)) is not None:
            assert tick == schedule.next_after(last)
            yield to_datetime(last := tick).astimezone(schedule.tz)


@pytest.mark.parametrize("cron", ["30 2 * * *", "0 30 2 * * *"])
@pytest.mark.parametrize(
    ("zone", "change", "times"),
    [
        ("Europe/Paris", (2027, 3, 28), ["02:30", "03:00", "02:30"]),
        ("Europe/Paris", (2027, 10, 31), ["02:30", "02:30", "02:30"]),
        ("America/New_York", (2027, 3, 14), ["02:30", "03:00", "02:30"]),
        ("America/New_York", (2027, 11, 7), ["02:30", "02:30", "02:30"]),
    ],
)
def test_a_daily_schedule_fires_once_a_day_across_a_clock_change(cron, zone, change, times):
    day, a_day = datetime(*change, tzinfo=ZoneInfo(zone)), timedelta(days=1)
    schedule = semel.Schedule(report, cron=cron, tz=zone)
    fired = list(ticks_between(schedule, day - a_day, day + 2 * a_day))
    assert [tick.date() for tick in fired] == [(day + n * a_day).date() for n in (-1, 0, 1)]
    assert [f"{tick:%H:%M}" for tick in fired] == times


@pytest.mark.parametrize(("change", "hours"), [((2027, 3, 28), 23), ((2027, 10, 31), 25)])
def test_an_hourly_schedule_follows_elapsed_time(change, hours):
    day = datetime(*change, tzinfo=ZoneInfo("Europe/Paris"))
    schedule = semel.Schedule(report, cron="15 * * * *", tz="Europe/Paris")
    assert len(list(ticks_between(schedule, day, day + timedelta(days=1)))) == hours


def test_an_expression_may_be_typed_loosely():
    forms = ["0 0 * * *", " 0  0 * *\t*\n", "@daily", "@Daily"]
    assert len({semel.Schedule(report, cron=cron).name for cron in forms}) == 1


@pytest.mark.parametrize(
    ("options", "complaint"),
    [
        ({"cron": "every day"}, "not a cron expression"),
        ({"cron": "0 0 31 2 *"}, "not a cron expression"),
        ({"cron": "0 0 */20 * 1L"}, "never tick"),
        ({"cron": "@daily", "tz": "Paris"}, "not a time zone"),
    ],
)
def test_a_bad_schedule_is_refused_by_name(options, complaint):
    with pytest.raises(semel.UsageError, match=complaint):
        semel.Schedule(report, **options)


def test_a_workflow_that_cannot_take_its_tick_is_refused_before_it_is_served():
    @semel.workflow
    async def tickless() -> None: ...

    with pytest.raises(semel.SemelError, match=r"tickless.*tick"):
        semel.connect("unused.db", serve=[semel.Schedule(tickless, cron="@daily")])
