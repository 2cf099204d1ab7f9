"""Time, chance and identity inside a workflow."""

from datetime import UTC, datetime, timedelta
from uuid import UUID

import pytest

import semel
from tests.support.connecting import parked_run, result_of, resumed
from tests.support.record import note


@semel.workflow
async def draw() -> None:
    await semel.sleep("1ms")
    chance = [str(semel.uuid()), str(semel.uuid()), semel.random(), semel.random()]
    note([semel.now().isoformat(), semel.current_run().id, semel.current_run().token, *chance])
    await semel.receive("end")


async def test_time_chance_and_identity_are_the_same_on_replay(url, record):
    run_id = await parked_run(url, draw(), "event end", token="t")
    await resumed(url, draw, run_id, "end")
    live, replayed = record.entries()
    assert live == replayed
    assert datetime.fromisoformat(live[0]).utcoffset() == timedelta(0)
    assert live[1:3] == [run_id, "t"]


async def test_ids_and_random_numbers_differ_within_and_between_runs(sqlite_url, record):
    for _ in range(2):
        await parked_run(sqlite_url, draw(), "event end")
    ids = {UUID(text) for entry in record.entries() for text in entry[3:5]}
    numbers = {number for entry in record.entries() for number in entry[5:]}
    assert [each.version for each in ids] == [4] * 4
    assert [0 <= number < 1 for number in numbers] == [True] * 4


async def test_a_sleep_never_ends_early(url):
    @semel.workflow
    async def nap() -> list[timedelta]:
        began = semel.now()
        await semel.sleep("30ms")
        after_duration = semel.now() - began
        await semel.sleep(began + timedelta(milliseconds=80))
        return [after_duration, semel.now() - began]

    after_duration, after_moment = await result_of(url, nap())
    assert after_duration >= timedelta(milliseconds=30)
    assert after_moment >= timedelta(milliseconds=80)


async def test_a_sleep_until_a_past_moment_ends_at_once(sqlite_url):
    @semel.workflow
    async def late() -> str:
        await semel.sleep(datetime(2000, 1, 1, tzinfo=UTC))
        return "awake"

    assert await result_of(sqlite_url, late()) == "awake"


@pytest.mark.parametrize(
    "name", ["now", "uuid", "random", "current_run", "create_hook", "current_step"]
)
def test_a_primitive_used_elsewhere_says_where_it_works(name):
    with pytest.raises(semel.UsageError, match=f"semel.{name} works only in"):
        getattr(semel, name)()
