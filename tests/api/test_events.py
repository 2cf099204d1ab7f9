"""Payloads reach their waits in order of arrival, across names too."""

import asyncio
from dataclasses import dataclass

import pytest
from hypothesis import given
from hypothesis import strategies as st

import semel
from tests.support.connecting import parked_run, resumed


@dataclass
class Item:
    sku: str


@semel.workflow
async def in_one_loop() -> list[str]:
    log = []
    async for name, item in semel.events({"add": Item, "remove": Item, "done": None}):
        if name == "done":
            break
        log.append(f"{name} {item.sku}")
    return log


@semel.workflow
async def in_a_task_each() -> list[str]:
    log = []

    async def listen(name):
        while True:
            log.append(f"{name} {(await semel.receive(name, Item)).sku}")

    tasks = [asyncio.create_task(listen(name)) for name in ("add", "remove")]
    await semel.receive("done")
    assert not any(task.done() for task in tasks)
    return log


@pytest.mark.parametrize("workflow", [in_one_loop, in_a_task_each])
@given(names=st.lists(st.sampled_from(["add", "remove"]), max_size=8))
async def test_a_backlog_is_received_as_it_was_sent(tmp_path_factory, workflow, names):
    url = tmp_path_factory.mktemp("events") / "semel.db"
    async with semel.connect(url) as client:
        run = await client.start(workflow())
        for n, name in enumerate(names):
            await run.send(name, Item(str(n)))
    assert await resumed(url, workflow, run.id, "done") == [f"{x} {n}" for n, x in enumerate(names)]


async def test_a_payload_of_the_wrong_type_is_set_aside_and_holds_up_no_other(url):
    run_id = await parked_run(url, in_one_loop(), "event add; event remove; event done")
    async with semel.connect(url) as client:
        await client.run(run_id).send("add", 7)
        await client.run(run_id).send("remove", Item("a"))
    assert await resumed(url, in_one_loop, run_id, "done") == ["remove a"]


async def test_the_timeout_counts_from_the_last_event(sqlite_url):
    @semel.workflow
    async def until_quiet() -> int:
        count = 0
        try:
            async for _ in semel.events({"a": int, "b": int}, timeout="50ms"):
                count += 1
        except TimeoutError:
            return count

    async with semel.connect(sqlite_url) as client:
        run = await client.start(until_quiet())
        await run.send("b", 1)
        await run.send("a", 2)
    async with semel.connect(sqlite_url, serve=until_quiet) as client:
        assert await client.run(run.id).result() == 2


@pytest.mark.parametrize("types", [{}, ["add"], "add"])
def test_anything_but_names_with_their_types_is_refused(types):
    with pytest.raises(semel.UsageError, match="each name with its type"):
        semel.events(types)
