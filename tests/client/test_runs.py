"""Looking at runs: their results, info, history and lists."""

import asyncio
import sys
from decimal import Decimal

import pytest

import semel
from semel.client import watcher
from semel.store.events import RunEnded
from tests.support.connecting import waits_on
from tests.support.waiting import eventually, reaches


@semel.step(retry=semel.Retry(delay=0))
async def quote(cents: int) -> Decimal:
    if semel.current_step().attempt == 1:
        raise ConnectionError("No answer.")
    return Decimal(cents) / 100


@semel.workflow
async def price() -> Decimal:
    return await quote(await semel.receive("cents", int))


@semel.workflow
async def fail() -> None:
    raise LookupError("No such product.")


@pytest.fixture
async def client(url):
    async with semel.connect(url, serve=[sys.modules[__name__]]) as client:
        yield client


async def test_another_client_gets_the_result_as_json_unless_it_knows_the_workflow(url, client):
    run = await client.start(price())
    async with semel.connect(url) as other:
        waiting = asyncio.create_task(other.run(run.id).result())
        await run.send("cents", 150)
        assert await waiting == "1.5"
        assert await other.run(run.id, price).result(timeout=0) == Decimal("1.5")
    assert await client.run(run.id).result() == Decimal("1.5")


async def test_a_failed_run_says_what_was_raised_and_where(client):
    run = await client.start(fail())
    with pytest.raises(semel.RunFailedError) as failed:
        await run.result()
    error, info = failed.value, await run.info()
    assert (error.run_id, error.type, error.message) == (run.id, "LookupError", "No such product.")
    assert (info.status, info.error) == ("failed", "LookupError: No such product.")
    assert "in fail" in error.traceback
    assert info.traceback == error.traceback


async def test_a_cancelled_run_has_no_result(client):
    run = await client.start(price())
    await run.cancel()
    with pytest.raises(semel.RunCancelledError) as cancelled:
        await run.result()
    assert cancelled.value.run_id == run.id


async def test_giving_up_on_a_result_does_not_touch_the_run(client):
    run = await client.start(price())
    before = await waits_on(run, "event cents")
    patient, leaving = asyncio.create_task(run.result()), asyncio.create_task(run.result())
    with pytest.raises(TimeoutError, match=run.id):
        await run.result(timeout="10ms")
    leaving.cancel()
    assert await run.info() == before
    await run.send("cents", 100)
    assert await patient == 1


async def test_an_unknown_run_is_not_found_by_any_method(client):
    run = client.run("no such run")
    for method in (
        run.result,
        run.info,
        run.history,
        run.unread,
        run.cancel,
        lambda: run.send("e"),
    ):
        with pytest.raises(semel.RunNotFoundError, match="no such run"):
            await method()


async def test_info_follows_a_run_from_start_to_end(client):
    run = await client.start(price(), token="t", attributes={"shop": "north"}, priority=3)
    info = await reaches(run, semel.Status.WAITING)
    assert (info.id, info.workflow, info.token) == (run.id, "price", "t")
    assert (info.attributes, info.priority) == ({"shop": "north"}, 3)
    assert (info.waiting_on, info.ended_at) == ("event cents", None)
    await run.send("cents", 1)
    info = await reaches(run, "completed")
    assert (info.waiting_on, info.error, info.unread) == (None, None, 0)
    assert info.created_at <= info.ended_at


async def test_a_run_that_no_worker_serves_says_so(sqlite_url, caplog):
    async with semel.connect(sqlite_url, serve=[fail]) as client:
        run = await client.start(price())
        info = await run.info()
        assert (info.status, info.waiting_on) == (
            "pending",
            "a worker that serves price (none does)",
        )
        waiting = asyncio.create_task(run.result())
        await eventually(lambda: "no worker serves price" in caplog.text)
        waiting.cancel()


async def test_history_tells_what_happened_in_order(client):
    run = await client.start(price())
    await waits_on(run, "cents")
    await run.send("cents", 150)
    await run.result()
    history = await run.history()
    assert [(event.kind, event.action, event.name, event.value) for event in history] == [
        ("run", "started", "price", {}),
        ("wait", "began", "event:cents", None),
        ("payload", "arrived", "event:cents", 150),
        ("payload", "received", "event:cents", None),
        ("wait", "ended", "event:cents", None),
        ("step", "called", "quote", f"{run.id}:0"),
        ("step", "retrying", "quote", "ConnectionError: No answer."),
        ("step", "completed", "quote", "1.5"),
        ("run", "completed", "price", "1.5"),
    ]
    assert sorted(history, key=lambda event: event.at) == history


async def test_a_client_works_only_inside_its_block(url):
    client = semel.connect(url)
    with pytest.raises(semel.ClientClosedError, match="async with"):
        await client.runs()
    async with client:
        run = await client.start(price())
        waiting = asyncio.create_task(run.result())
        await asyncio.sleep(0)
    for late in (waiting, run.info(), client.start(price())):
        with pytest.raises(semel.ClientClosedError):
            await late


async def test_a_result_that_is_asked_for_as_the_run_ends_waits_for_no_poll(client, monkeypatch):
    monkeypatch.setattr(watcher, "_SLOWEST_POLL", 3600)
    run, asked = await client.start(price()), asyncio.Future()

    client._store.subscribe(RunEnded, lambda _: asked.set_result(asyncio.create_task(run.result())))
    await run.send("cents", 250)
    assert await (await asked) == Decimal("2.5")


async def test_runs_end_on_a_loop_that_starts_tasks_eagerly_where_python_can(url):
    asyncio.get_running_loop().set_task_factory(getattr(asyncio, "eager_task_factory", None))
    async with semel.connect(url, serve=[price]) as client:
        run = await client.start(price())
        await reaches(run, "waiting")
        await run.send("cents", 250)
        assert await run.result() == Decimal("2.5")
