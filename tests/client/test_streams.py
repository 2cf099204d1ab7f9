"""Chunks written by steps, read live or later."""

import asyncio
import threading
from decimal import Decimal

import pytest

import semel
from tests.support.module_client import client as client
from tests.support.stage import (
    crashable,
    hold,
    release,
    seen,
)


async def read(run, *args, **options):
    return [chunk async for chunk in run.stream(*args, **options)]


@semel.step
async def count(up_to: int) -> None:
    for number in range(up_to):
        semel.stream().write(number)
    semel.stream("totals").write(Decimal("1.50"))


@semel.step
def count_in_a_thread(up_to: int) -> None:
    for number in range(up_to):
        semel.stream().write(number)


@semel.workflow
async def counting(up_to: int, laps: int = 1) -> None:
    await count(up_to)
    await count_in_a_thread(up_to)
    if laps > 1:
        await semel.continue_as_new(counting(up_to, laps - 1))


async def test_a_stream_is_ordered_and_readable_from_any_position(client):
    run = await client.start(counting(600, laps=2))
    chunks = await read(run)
    assert [chunk.value for chunk in chunks] == list(range(600)) * 4
    assert [chunk.position for chunk in chunks] == list(range(2400))
    assert len({(chunk.step_id, chunk.attempt) for chunk in chunks}) == 4
    for start in (1, 2399, 2400, 5000):
        assert await read(run, start=start) == chunks[start:]


async def test_streams_are_apart_by_name_and_decoded_by_the_readers_type(client):
    run = await client.start(counting(1))
    assert [chunk.value for chunk in await read(run, "totals", type=Decimal)] == [Decimal("1.50")]
    assert await read(run, "never written") == []
    with pytest.raises(semel.RunNotFoundError):
        await read(client.run("no such run"))


@semel.step(retry=semel.Retry(delay=0))
async def answer(fail_once: bool) -> None:
    await semel.stream().write("Hello")
    if fail_once and semel.current_step().attempt == 1:
        raise OSError("the model hung up")
    await hold("mid-sentence")
    semel.stream().write("world")


@semel.workflow
async def chat(fail_once: bool = False) -> None:
    await answer(fail_once)


async def test_another_client_reads_chunks_while_the_step_runs(client, url):
    run = await client.start(chat())
    async with semel.connect(url) as reader:
        chunks = reader.run(run.id).stream()
        assert (await anext(chunks)).value == "Hello"
        release("mid-sentence")
        assert [chunk.value async for chunk in chunks] == ["world"]


async def test_a_retry_marks_what_the_failed_attempt_wrote(client):
    release("mid-sentence")
    chunks = await read(await client.start(chat(fail_once=True)))
    assert [(chunk.value, chunk.attempt, chunk.retry) for chunk in chunks] == [
        ("Hello", 1, False),
        (None, 1, True),
        ("Hello", 2, False),
        ("world", 2, False),
    ]


async def test_chunks_survive_a_crash_and_the_next_attempt_marks_them(url, workers):
    async with crashable(workers, url, __name__) as (client, crash):
        reading = asyncio.create_task(read(await client.start(chat())))
        await seen("mid-sentence")
        await crash()
        release("mid-sentence")
        chunks = await reading
    assert [chunk.retry or chunk.value for chunk in chunks] == ["Hello", True, "Hello", "world"]


@pytest.mark.parametrize("ending", ["cancel", "terminate"])
async def test_a_reader_stops_when_the_run_is_ended(client, ending):
    run = await client.start(chat())
    reading = asyncio.create_task(read(run))
    await seen("mid-sentence")
    await getattr(run, ending)()
    assert [chunk.value for chunk in await reading] == ["Hello"]


@semel.workflow
async def writes_directly() -> None:
    semel.stream().write("from the body")


async def test_a_workflows_own_code_cannot_write(client):
    with pytest.raises(semel.RunFailedError, match="only in a step"):
        await client.call(writes_directly())


@pytest.mark.parametrize("early", [[], ["early"]])
async def test_a_thread_that_outlives_its_attempt_writes_nothing_more(url, early):
    go_on, written = threading.Event(), threading.Event()

    @semel.step(timeout="1s", retry=semel.Retry(delay=0))
    def outstay() -> None:
        if semel.current_step().attempt > 1:
            semel.stream().write("answer")
            return
        for word in early:
            semel.stream().write(word)
        go_on.wait()
        semel.stream().write("too late" * 1_000_000)  # So large that it would wait to be stored.
        written.set()

    @semel.step
    async def let_it_write() -> None:
        go_on.set()
        await asyncio.to_thread(written.wait)
        await semel.stream().write("end")

    @semel.workflow
    async def impatient() -> None:
        await outstay()
        await let_it_write()

    async with semel.connect(url, serve=[impatient]) as client:
        chunks = await read(await client.start(impatient()))

    voided = [*early, True] if early else []
    assert [chunk.retry or chunk.value for chunk in chunks] == [*voided, "answer", "end"]
