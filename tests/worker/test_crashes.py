"""A worker dies at the worst moments, and nothing is lost or done again that was recorded."""

import asyncio
import itertools
from collections import Counter
from dataclasses import dataclass, field

import pytest

import semel
from semel.world.urls import world_at
from tests.support.record import note
from tests.worker import app
from tests.worker.app import Order, until
from tests.worker.storage import Mortal, intercepted, landed_a_turn


@dataclass
class Death:
    """What an order's first worker had acknowledged and recorded when it died."""

    order: Order
    run_id: str | None = None
    paid: bool = False
    recorded: list[str] = field(default_factory=list)

    async def place(self, client):
        run = await self.order.start(client)
        self.run_id = run.id
        await self.order.pay(client)
        self.paid = True
        await run.result()

    async def take_stock(self, client):
        done = 0
        for workflow in self.order.serve:
            for info in await client.runs(workflow=workflow):
                history = await client.run(info.id).history()
                done += sum((e.kind, e.action) == ("step", "completed") for e in history)
        # With two recorded, either branch may be the one.
        self.recorded = self.order.steps[: 1 if done == 2 else done]


def nth(kind, n):
    calls = itertools.count(1)
    return lambda name, *_: name == kind and next(calls) == n


async def kinds_of_storage_call(url):
    kinds, order = set(), Order("undisturbed")

    async def around(name, call):
        kinds.add(name)
        return await call()

    async with intercepted(url, around, order.serve) as client:
        await order.see_through(client)
    return sorted(kinds)


@pytest.mark.parametrize("moment", ["before", "after"])
async def test_a_worker_may_die_at_any_storage_call(url, record, moment):
    deaths, kinds = [], await kinds_of_storage_call(url)
    async with semel.connect(url) as client:
        for kind in kinds:
            for n in itertools.count(1):
                death = Death(Order(f"{kind} {n}"))
                mortal = Mortal(**{moment: nth(kind, n)})
                if not await mortal.live(world_at(url), death.order.serve, death.place, lease="2s"):
                    break
                await death.take_stock(client)
                deaths.append(death)
    assert {"commit 8", "read 1", "claim 1"} <= {death.order.name for death in deaths}

    async def finish(client, death):
        order = death.order
        # The buyer repeats only what was not acknowledged.
        run = client.run(death.run_id) if death.run_id else await order.start(client)
        if not death.paid:
            await order.pay(client)
        assert await run.result(60) == order.result
        assert [(r.id, r.unread) for r in await client.runs(token=order.name)] == [(run.id, 0)]

    serve = [workflow for death in deaths for workflow in death.order.serve]
    async with semel.connect(url, serve=serve) as client:
        await asyncio.gather(*(finish(client, death) for death in deaths))
    ran = Counter(record.entries())
    for death in deaths:
        assert ran[f"{death.order.name} charged"] == 1, death.order.name
        for step in death.order.steps:
            assert ran[step] in ({1} if step in death.recorded else {1, 2}), step


@semel.step(retry=semel.Retry(delay="10ms"))
async def fails_once() -> int:
    if semel.current_step().attempt == 1:
        raise ConnectionError
    return semel.current_step().attempt


@semel.step
async def witness(seen: str) -> None:
    note(["saw", seen])


@semel.workflow
async def child() -> str:
    return "from the child"


@semel.workflow
async def everything() -> list[str | int]:
    seen = f"{semel.now()} {semel.uuid()} {semel.random()}"
    await witness(seen)
    attempt, receipt = await asyncio.gather(fails_once(), app.charge("cold"))
    try:
        await semel.receive("never", timeout="20ms")
    except TimeoutError:
        payload = await semel.create_hook("cold").receive()
    return [seen, attempt, receipt, payload, await child()]


async def test_a_run_replayed_from_cold_after_every_turn_ends_as_if_undisturbed(url, record):
    async with semel.connect(url) as client:
        run = await client.start(everything(), token="cold", send="hello")
        lives = 0
        while (await run.info()).ended_at is None:
            mortal, lives = Mortal(after=landed_a_turn), lives + 1
            assert await mortal.live(
                world_at(url), [everything, child], lambda _: asyncio.sleep(60), lease="200ms"
            )
        seen, *rest = await run.result()
    assert lives >= 7
    assert rest == [2, "receipt for cold", "hello", "from the child"]
    assert record.entries() == [["saw", seen], "cold charged"]


async def test_after_sigkill_a_running_worker_finishes_the_dead_one_s_runs(url, record, workers):
    names = [f"run {n}" for n in range(5)]
    doomed = await workers.start(url, app.__name__, lease="1s")
    async with semel.connect(url) as client:
        runs = [await client.start(app.three_steps(name)) for name in names]
        charging = await client.start(app.slow_charge("order"))
        for entry in ["order charged", *(f"{name} began" for name in names)]:
            await until(entry)
        heir = await workers.start(url, app.__name__)
        doomed.kill()
        record.note("go on")
        for run in runs:
            assert await run.result(60) == [doomed.pid, heir.pid, heir.pid]
        assert await charging.result(60) == "receipt for order"
    assert record.count("order charged") == 1
    for name in names:
        assert record.count(f"{name} first") == 1
        first_id, second_id = (entry[1] for entry in record.entries() if entry[0] == name)
        assert first_id == second_id
