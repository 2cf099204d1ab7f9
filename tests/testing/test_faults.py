import asyncio
import threading
from unittest.mock import AsyncMock

import pytest

import semel
import semel.testing
from tests.testing import shop
from tests.testing.shop import buy, calls, charge, charges, reserve, ship


@pytest.fixture
async def client(caplog):
    shop.reset()
    async with semel.testing.connect(serve=shop) as client:
        yield client
    assert not [record for record in caplog.get_records("call") if record.levelname == "ERROR"]


@pytest.mark.parametrize("target", [ship, "ship"])
@pytest.mark.parametrize(
    "stand_in",
    [lambda _: "by hand", AsyncMock(return_value="by hand"), lambda _: asyncio.sleep(0, "by hand")],
)
async def test_a_stand_in_runs_in_place_of_a_step(client, target, stand_in):
    client.replace(target, stand_in)
    assert await client.call(buy("a")) == "by hand"
    assert calls["ship"] == 0


async def test_an_async_step_behind_a_plain_wrapper_is_cancelled_at_its_timeout():
    @semel.step(timeout="10ms", retry=semel.Retry(attempts=2, delay="1h"))
    def hang() -> None:
        return asyncio.Event().wait()

    @semel.workflow
    async def impatient() -> None:
        await hang()

    async with semel.testing.connect(serve=impatient) as client:
        with pytest.raises(semel.RunFailedError, match="took more than"):
            await client.call(impatient())


async def test_a_fault_strikes_after_the_work_of_an_async_step_behind_a_plain_wrapper(client):
    shipping = AsyncMock(return_value="by hand")
    client.replace(ship, lambda order: shipping(order))
    client.crash_after(ship)
    assert await client.call(buy("a")) == "by hand"
    assert shipping.await_count == 2


async def test_a_misspelt_name_of_a_stand_in_fails_the_test():
    with pytest.raises(AssertionError, match=r"replaced 'shipp'.* charge, reserve, ship\."):
        async with semel.testing.connect(serve=shop) as client:
            client.replace("shipp", lambda _: "by hand")
            await client.call(buy("a"))


async def test_a_wait_for_an_operator_fails_with_the_cause_of_the_doubt():
    @semel.effect(key=lambda: "wire")
    def wire() -> int:
        raise KeyError("iban")

    async with semel.testing.connect(serve=wire, patience="10ms") as client:
        with pytest.raises(AssertionError, match=r"client.resolve`:\n  wire: .*KeyError: 'iban'"):
            await client.call(wire())


async def test_a_stand_in_is_held_to_the_steps_annotations(client):
    client.replace(ship, lambda _: 7)
    with pytest.raises(semel.RunFailedError, match="The result of ship"):
        await client.call(buy("a"))


async def test_a_transactional_step_needs_a_stand_in():
    @semel.step(transactional=True)
    def save() -> int:
        return semel.current_transaction().execute("SELECT 1").fetchone()[0]

    @semel.workflow
    async def store() -> int:
        return await save()

    async with semel.testing.connect(serve=store) as client:
        with pytest.raises(semel.RunFailedError, match=r"client\.replace"):
            await client.call(store())
        client.replace(save, lambda: 2)
        assert await client.call(store()) == 2


async def test_a_lost_response_is_reconciled(client):
    client.lose_response(charge)
    assert await client.call(buy("a")) == "shipped a"
    assert (charges, calls["find_charge"]) == (["a"], 1)


@pytest.mark.parametrize("step", [reserve, ship])
async def test_a_step_runs_again_after_each_crash_that_loses_its_result(client, step):
    client.crash_after(step, times=2)
    assert await client.call(buy("a")) == "shipped a"
    assert calls == {"reserve": 1, "ship": 1, step.name: 3}


@pytest.mark.parametrize(("crash", "attempts"), [("crash_before", 2), ("crash_after", 1)])
async def test_a_crash_puts_an_effect_in_doubt(client, crash, attempts):
    getattr(client, crash)(charge)
    assert await client.call(buy("a")) == "shipped a"
    entry = await client.effect("charge:a")
    assert "unknown" in [change.state for change in entry.history]
    assert (charges, entry.attempts, calls["reserve"]) == (["a"], attempts, 1)


async def test_a_crash_on_request_replaces_the_worker(client):
    run = await client.start(buy("a"))
    await client.until_idle()
    (first,) = await client.workers()
    await client.crash()
    (second,) = await client.workers()
    assert first.id != second.id
    assert await run.result() == "shipped a"


async def test_time_stands_while_a_crashed_workers_thread_may_still_send(client):
    began, finish = threading.Event(), threading.Event()

    def slow_charge(order):
        began.set()
        finish.wait()
        return charge.function(order)

    client.replace(charge, slow_charge)
    run = await client.start(buy("a"))
    await asyncio.to_thread(began.wait)
    await client.crash()
    try:
        with pytest.raises(TimeoutError):
            await run.result(timeout="100ms")
    finally:
        finish.set()
    await run.result()
    assert charges == ["a"]


async def test_a_fault_that_never_struck_fails_the_test():
    with pytest.raises(AssertionError, match=r"crash_after\(shipp\)"):
        async with semel.testing.connect(serve=shop) as client:
            client.crash_after("shipp")
            await client.call(buy("a"))


async def test_only_steps_and_effects_can_be_targets(client):
    with pytest.raises(semel.UsageError, match="takes a step, an effect or its name"):
        client.crash_after(buy)
    with pytest.raises(semel.UsageError, match="takes a plain function"):
        client.replace(ship, "shipped")


async def test_a_sound_workflow_survives_a_crash_at_every_point(caplog):
    async def scenario(client):
        shop.reset()
        assert await client.call(buy("a")) == "shipped a"
        assert charges == ["a"]

    points = await semel.testing.crash_at_every_point(scenario, serve=shop)
    assert {"after effect charge #1", "after step ship #1", "after commit #2"} <= set(points)
    assert not [record for record in caplog.records if record.levelname == "ERROR"]


async def test_a_crash_at_every_point_finds_a_step_that_should_be_an_effect():
    async def scenario(client):
        shop.reset()
        await client.call(buy("a"))
        assert calls["ship"] == 1

    with pytest.raises(AssertionError, match="The worker crashed after step ship #1"):
        await semel.testing.crash_at_every_point(scenario, serve=shop)


async def test_a_modules_name_is_refused_as_it_was_given():
    with pytest.raises(semel.UsageError, match="got 'shop'"):
        await semel.testing.crash_at_every_point(AsyncMock(), serve="shop")


async def test_a_scenario_that_runs_nothing_is_refused():
    with pytest.raises(semel.UsageError, match="ran no workflow"):
        await semel.testing.crash_at_every_point(AsyncMock(), serve=shop)
