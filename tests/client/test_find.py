"""One filter lists, counts and acts."""

from datetime import UTC, datetime, timedelta

import pytest

import semel
from tests.support.module_client import client as client
from tests.support.stage import broken_work, charge, noted, release
from tests.support.waiting import eventually, reaches


@semel.workflow
async def order(gate: str) -> str:
    return await broken_work(gate)


async def fail(client, gate, number):
    options = {"token": f"{gate}-100%_{number}", "attributes": {"shop": f"shop {number % 2}"}}
    run = await client.start(order(gate), **options)
    await reaches(run, "failed")
    return run


async def test_a_filter_lists_what_it_counts(client):
    ships = [await fail(client, "ship", n) for n in range(3)]
    packs = [await fail(client, "pack", 3)]
    later = datetime.now(UTC) + timedelta(hours=1)
    for wanted, expected in [
        ({"workflow": order, "status": "failed"}, ships + packs),
        ({"error": "ship is broken", "ended": "1h"}, ships),
        ({"attributes": {"shop": "shop 1"}}, [ships[1], *packs]),
        ({"text": "0%_2"}, ships[2:]),
        ({"text": "0%2"}, []),
        ({"text": packs[0].id[-10:]}, packs),
        ({"started": (later, None)}, []),
    ]:
        found = client.find(**wanted)
        assert {info.id async for info in found} == {run.id for run in expected}, wanted
        assert await found.count() == len(expected), wanted
    causes = await client.find(status="failed").causes()
    assert [cause.count for cause in causes] == [3, 1]
    assert await client.find(error=causes[0].error).count() == 3


async def test_bulk_work_goes_on_where_it_stopped_and_records_who_asked(client):
    runs = [await fail(client, "ship", n) for n in range(5)]
    release("ship")
    failed = client.find(status="failed")
    first = await failed.retry(by="support", reason="it is back", limit=2)
    rest = await failed.retry(by="support", reason="it is back", after=first.last)
    assert (first.done, first.finished, rest.done, rest.finished) == (2, False, 3, True)
    for run in runs:
        (line,) = (await reaches(run, "completed")).controls
        assert (line.action, line.by, line.reason) == ("retry", "support", "it is back")
    assert len(noted()) == 10


async def test_bulk_work_says_what_it_skipped(client):
    ended, waiting = await client.start(order("x")), await client.start(order("x"), delay="1h")
    await reaches(ended, "failed")
    bulk = await client.find().delete()
    assert (bulk.done, list(bulk.skipped)) == (1, [waiting.id])
    with pytest.raises(semel.RunNotFoundError):
        await ended.info()


@semel.workflow
async def by_card() -> str:
    await broken_work("card")
    return await charge("by card")


@semel.workflow
async def checkout() -> str:
    try:
        return await by_card()
    except semel.RunFailedError:
        return await charge("by invoice")


async def test_bulk_retry_leaves_a_child_whose_parent_made_up_for_it(client):
    await client.call(checkout())
    release("card")
    bulk = await client.find(status="failed").retry()
    assert bulk.done == 0 and "is a child" in next(iter(bulk.skipped.values()))
    assert noted() == ["card", "by invoice"]


@semel.effect(key=lambda label: label)
async def unanswered(label: str) -> str:
    raise ConnectionError("No answer.")


async def test_a_bulk_answer_skips_the_doubts_that_arose_after_the_operator_looked(client):
    doubts = client.find_effects(state="needs_reconciliation")

    async def doubt(label, count):
        async def is_counted():
            return await doubts.count() == count

        await client.start(unanswered(label))
        await eventually(is_counted)
        return (await client.effect(label)).history[-1].at

    looked_at = await doubt("early", 1)
    await doubt("late", 2)
    bulk = await doubts.resolve(semel.Abandoned(), as_of=looked_at, by="support", reason="looked")
    assert (bulk.done, list(bulk.skipped)) == (1, ["late"])
