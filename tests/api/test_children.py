"""Workflows that await, start and send to other runs."""

import asyncio
from contextlib import suppress
from dataclasses import dataclass
from decimal import Decimal

import pytest

import semel
import semel.testing
from tests.support.connecting import waits_on
from tests.support.module_client import client as client
from tests.support.stage import (
    children_of,
    crashable,
    held_work,
    noted,
    release,
    seen,
    work,
)
from tests.support.waiting import reaches


@semel.workflow
async def price(net: Decimal) -> Decimal:
    await work(f"price {net}")
    return net * 2


@semel.workflow
async def basket(nets: list[Decimal]) -> Decimal:
    return sum(await asyncio.gather(*map(price, nets)), Decimal(0))


async def test_children_are_runs_whose_typed_results_reach_the_parent(client):
    run = await client.start(basket([Decimal("1.10"), Decimal("2.20")]))
    assert await run.result() == Decimal("6.60")
    children = await client.runs(parent=run.id)
    assert [(child.workflow, child.status) for child in children] == [("price", "completed")] * 2


@semel.workflow
async def fragile() -> None:
    raise KeyError("no such plan")


@semel.workflow
async def patient(label: str) -> str:
    try:
        return await semel.receive("go", str)
    except asyncio.CancelledError:
        await work(f"clean up {label}")
        raise


@semel.workflow
async def guardian(of_fragile: bool) -> str:
    try:
        await (fragile() if of_fragile else patient("ward"))
    except semel.RunFailedError as error:
        return error.type
    except semel.RunCancelledError as error:
        return error.run_id
    return "nothing"


async def test_a_childs_failure_can_be_caught(client):
    assert await client.call(guardian(True)) == "KeyError"


@pytest.mark.parametrize("ending", ["cancel", "terminate"])
async def test_a_child_ended_from_outside_is_an_error_in_its_parent(client, ending):
    run = await client.start(guardian(False))
    (child,) = await children_of(client, run, 1)
    await getattr(child, ending)()
    assert await run.result() == child.id


@semel.workflow
async def family(depth: int) -> None:
    try:
        await (family(depth - 1) if depth else patient("youngest"))
    finally:
        await work(f"clean up {depth}")


async def start_family(client):
    run = await client.start(family(1))
    (child,) = await children_of(client, run, 1)
    (grandchild,) = await children_of(client, child, 1)
    await reaches(grandchild, "waiting")
    return run


async def test_cancelling_reaches_descendants_which_clean_up_first(client):
    run = await start_family(client)
    await run.cancel()
    await reaches(run, "cancelled")
    assert noted() == ["clean up youngest", "clean up 0", "clean up 1"]
    assert {info.status for info in await client.runs()} == {"cancelled"}


async def test_terminating_ends_descendants_without_their_code(client):
    run = await start_family(client)
    await run.terminate()
    assert [info.status for info in await client.runs()] == ["cancelled"] * 3
    assert noted() == []


@semel.workflow
async def leaves_early() -> str:
    straggler = asyncio.create_task(patient("straggler"))
    await semel.receive("leave")
    return "late" if straggler.done() else "left"


async def test_a_return_cancels_the_children_that_remain(client):
    run = await client.start(leaves_early())
    (child,) = await children_of(client, run, 1)
    await reaches(child, "waiting")
    await run.send("leave")
    assert await run.result() == "left"
    assert (await child.info()).status == "cancelled"
    assert noted() == ["clean up straggler"]


@semel.workflow
async def impatient() -> str:
    try:
        async with asyncio.timeout(0.05):
            return await patient("slow")
    except TimeoutError:
        return "gave up"


async def test_a_timeout_around_a_child_cancels_it(client):
    assert await client.call(impatient()) == "gave up"
    assert [info.status for info in await client.runs(workflow=patient)] == ["cancelled"]


@semel.workflow
async def launcher(label: str, attach: bool = False) -> list[str | bool]:
    try:
        started = await semel.start(
            patient(label),
            token="detached",
            on_conflict="attach" if attach else "raise",
            attributes={"origin": "launcher"},
        )
    except semel.HookConflictError as conflict:
        return [conflict.conflicting_run_id, type(conflict).__name__]
    await semel.receive("end")
    return [started.id, started.duplicate]


@pytest.mark.parametrize("ending", ["cancel", "terminate"])
async def test_a_detached_run_outlives_its_starter(client, ending):
    run = await client.start(launcher("free"))
    (detached,) = await children_of(client, run, 1)
    await getattr(run, ending)()
    await reaches(run, "cancelled")
    await detached.send("go", "alive")
    assert await detached.result() == "alive"
    assert (await detached.info()).attributes == {"origin": "launcher"}


async def test_a_detached_start_keeps_the_rules_of_its_token(client):
    owner = await client.start(patient("first"), token="detached")
    assert await client.call(launcher("first")) == [owner.id, "HookConflictError"]
    assert await client.call(launcher("other", True)) == [owner.id, "InputMismatchError"]
    attached = await client.start(launcher("first", True))
    await attached.send("end")
    assert await attached.result() == [owner.id, True]
    assert len(await client.runs(workflow=patient)) == 1


@semel.workflow
async def collector() -> list[str]:
    heard = []
    async for payload in semel.create_hook("inbox", type=str):
        if payload == "end":
            break
        heard.append(payload)
    return heard


@semel.workflow
async def sender(payloads: list[str], hold: str | None = None) -> list[bool] | str:
    try:
        sent = [await semel.resume_hook("inbox", p, dedupe_key=p, hold=hold) for p in payloads]
    except semel.HookNotFoundError as error:
        return type(error).__name__
    return [delivery.duplicate for delivery in sent]


async def test_a_workflows_sends_arrive_in_order_and_are_deduplicated(client):
    run = await client.start(collector(), token="inbox")
    assert await client.call(sender(["a", "b", "a", "end"])) == [False, False, True, False]
    assert await run.result() == ["a", "b"]
    assert await client.call(sender(["late"])) == "HookClosedError"


async def test_a_workflows_send_to_a_free_token_raises_unless_it_is_held(client):
    assert await client.call(sender(["lost"])) == "HookNotFoundError"
    await client.call(sender(["early", "end"], hold="1h"))
    assert await client.call(collector(), token="inbox") == ["early"]


@semel.workflow
async def slow_child() -> str:
    return await work("child began") + await held_work("child held")


@semel.workflow
async def busy_parent() -> None:
    await semel.start(price(Decimal(1)))
    await semel.resume_hook("inbox", "once")
    await slow_child()
    await semel.resume_hook("inbox", "end")


async def test_a_crash_repeats_no_child_start_or_send(url, workers):
    async with crashable(workers, url, __name__) as (client, crash):
        heard = await client.start(collector(), token="inbox")
        run = await client.start(busy_parent())
        await seen("child held")
        await crash()
        release("child held")
        assert await heard.result() == ["once"]
        children = await client.runs(parent=run.id)
        assert sorted(child.workflow for child in children) == ["price", "slow_child"]
    assert noted().count("child began") == 1


async def test_a_child_waits_for_a_worker_that_serves_it(url, record):
    async with semel.connect(url, serve=[basket]) as client:
        run = await client.start(basket([Decimal(4)]))
        (child,) = await children_of(client, run, 1)
        await waits_on(child, "a worker that serves price")
        async with semel.connect(url, serve=[price]):
            assert await run.result() == 8


@dataclass
class Stamped:
    n: int

    def __post_init__(self):
        with suppress(semel.UsageError):
            semel.uuid()


@semel.workflow
async def stamping_child(stamped: Stamped) -> Stamped:
    await semel.resume_hook("nobody", str(semel.uuid()), hold="1s")
    return stamped


@semel.workflow
async def stamping_parent() -> None:
    await stamping_child(Stamped(1))
    await semel.resume_hook("nobody", str(semel.uuid()), hold="1s")


async def test_parent_and_child_decode_each_others_values_as_they_will_on_replay():
    async with semel.testing.connect(serve=[stamping_parent, stamping_child]) as kit:
        assert await kit.call(stamping_parent()) is None
