"""A payload that came with a start is received by some run, or is listed as undelivered."""

import asyncio
from contextlib import suppress
from random import Random

import pytest

import semel
from tests.support.connecting import waits_on
from tests.support.waiting import eventually, reaches

TOKEN = "cart:1"


@semel.workflow
async def take(count: int, then: str = "return") -> list[int]:
    with semel.create_hook(TOKEN, type=int) as hook:
        taken = [await hook.receive() for _ in range(count)]
    await semel.receive("end")
    if then == "fail":
        raise ValueError
    return taken


def send(client, call, payload, **options):
    return client.start(call, token=TOKEN, send=payload, **{"min_retention": 0, **options})


async def successor_of(client, run):
    (newer,) = [info for info in await client.runs() if info.id != run.id]
    return client.run(newer.id)


async def undelivered(client):
    return [(each.run_id, each.payload) for each in await client.undelivered()]


async def test_what_a_completed_run_left_goes_to_one_successor_with_its_dedupe_keys(url):
    async with semel.connect(url, serve=take) as client:
        await waits_on(first := await send(client, take(2), 1), "hook")
        await send(client, take(2), 2)
        await waits_on(first, "end")  # It has disposed of its hook.
        for n in (3, 4):
            again = await send(client, take(2), n, dedupe_key=f"k{n}", attributes={"by": f"{n}"})
            assert again.id == first.id
        await first.send("end")
        assert await first.result() == [1, 2]

        second = await successor_of(client, first)
        assert (await second.info()).attributes == {"by": "3"}
        repeat = await client.resume_hook(TOKEN, 9, dedupe_key="k4")
        assert (repeat.run_id, repeat.duplicate) == (second.id, True)
        await second.send("end")
        assert await second.result() == [3, 4]
        assert await undelivered(client) == [] and (await first.info()).unread == 0


async def test_a_successor_that_took_none_hands_on_none(url):
    async with semel.connect(url, serve=take) as client:
        await (first := await send(client, take(0), 1)).send("end")
        await first.result()
        await (second := await successor_of(client, first)).send("end")
        await second.result()
        assert len(await client.runs()) == 2 and await undelivered(client) == [(second.id, 1)]


@pytest.mark.parametrize("ending", ["fail", "cancel", "terminate", "retained"])
async def test_after_any_other_ending_it_is_listed_as_undelivered(url, ending):
    async with semel.connect(url, serve=take) as client:
        retention = "1h" if ending == "retained" else 0
        await waits_on(
            run := await send(client, take(0, ending), 1, min_retention=retention), "end"
        )
        await {"cancel": run.cancel, "terminate": run.terminate}.get(
            ending, lambda: run.send("end")
        )()
        with suppress(semel.RunFailedError, semel.RunCancelledError):
            await run.result()
        assert len(await client.runs()) == 1 and await undelivered(client) == [(run.id, 1)]


async def test_neither_one_that_was_set_aside_nor_one_that_came_with_no_start_is_handed_on(url):
    async with semel.connect(url) as client:
        run = await send(client, take(1), "no number")
        await client.resume_hook(TOKEN, 1)
        await client.resume_hook(TOKEN, 2)
        await run.send("end")
    async with semel.connect(url, serve=take) as client:
        await reaches(client.run(run.id), "completed")
        assert await undelivered(client) == [(run.id, "no number"), (run.id, 2)]
        assert len(await client.runs()) == 1


async def test_sends_that_race_with_endings_are_each_received_once_and_in_order(url):
    @semel.workflow
    async def debounce() -> list[int]:
        taken = []
        with semel.create_hook(TOKEN, type=int) as hook, suppress(TimeoutError):
            while True:
                taken.append(await hook.receive(timeout="3ms"))
        return taken

    async def all_ended():
        return all(info.ended_at for info in await client.runs(limit=1000))

    random = Random(0)
    async with semel.connect(url, serve=debounce) as client, semel.connect(url) as sender:
        for n in range(60):
            await send(sender, debounce(), n)
            await asyncio.sleep(random.uniform(0, 0.008))
        await eventually(all_ended)
        batches = [await client.run(info.id).result() for info in await client.runs(limit=1000)]
    assert [n for batch in sorted(batches) for n in batch] == list(range(60))
