"""Finding runs by what they are and what they were tagged with."""

import asyncio

import pytest

import semel
from tests.support.module_client import client as client
from tests.support.stage import (
    crashable,
)
from tests.support.waiting import reaches


@semel.workflow
async def quick() -> None:
    pass


@semel.workflow
async def lasting() -> None:
    await semel.receive("never")


async def ids(client, **filters):
    return [info.id for info in await client.runs(**filters)]


async def test_filters_combine_and_the_newest_comes_first(client):
    gold = await client.start(quick(), token="t", attributes={"tenant": "a", "plan": "gold"})
    free = await client.start(lasting(), attributes={"tenant": "a", "plan": "free"})
    other = await client.start(lasting(), attributes={"tenant": "b", "plan": "gold"})
    await gold.result()
    assert await ids(client) == [other.id, free.id, gold.id]
    assert await ids(client, attributes={"tenant": "a"}) == [free.id, gold.id]
    assert await ids(client, attributes={"tenant": "a", "plan": "gold"}) == [gold.id]
    assert await ids(client, workflow=lasting, attributes={"plan": "gold"}) == [other.id]
    assert await ids(client, workflow="quick", status="completed", token="t") == [gold.id]
    assert await ids(client, status=semel.Status.FAILED) == []


@pytest.mark.parametrize("text", ["O'Brien", '"; --', "100%", "a_b", "Zoë 🎉", "{x}", "?", "%s"])
async def test_an_attribute_is_matched_as_plain_text(client, text):
    run = await client.start(quick(), attributes={text: text})
    await client.start(quick(), attributes={text: f"{text} and more"})
    assert [(i.id, i.attributes) for i in await client.runs(attributes={text: text})] == [
        (run.id, {text: text})
    ]


async def test_pages_miss_and_repeat_nothing_while_runs_are_added(client):
    tagged = {"batch": "1"}
    runs = await asyncio.gather(*(client.start(quick(), attributes=tagged) for _ in range(25)))
    listed, last = [], None
    while page := await client.runs(attributes=tagged, limit=10, after=last):
        listed += [info.id for info in page]
        last = page[-1]
        await client.start(quick(), attributes=tagged)
    assert listed == [run.id for run in reversed(runs)]


async def test_attributes_survive_a_crash(url, workers):
    async with crashable(workers, url, __name__) as (client, crash):
        run = await client.start(lasting(), attributes={"tenant": "a"})
        await reaches(run, "waiting")
        await crash()
        assert await ids(client, status="waiting", attributes={"tenant": "a"}) == [run.id]


async def test_bad_filters_and_attributes_are_refused_by_name(client):
    with pytest.raises(semel.InvalidValueError, match="one of: pending, running"):
        await client.runs(status="done")
    with pytest.raises(semel.InvalidValueError, match="limit"):
        await client.runs(limit=0)
    with pytest.raises(semel.InvalidValueError, match="'customer' must be a str"):
        await client.start(quick(), attributes={"customer": 7})
    with pytest.raises(semel.LimitError, match="at most 32"):
        await client.start(quick(), attributes={str(n): "x" for n in range(33)})
    assert await client.runs() == []
