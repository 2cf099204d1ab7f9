"""A write whose answer was lost is sent again, and nobody conflicts with themselves."""

import asyncio
from collections import Counter

import pytest

import semel
from tests.support.waiting import eventually
from tests.worker import app
from tests.worker.app import Order
from tests.worker.storage import intercepted

LOST = "The connection was lost."


class Unlucky:
    """The first sending of every commit fails, and meets this fate."""

    def __init__(self, fate):
        self.fate, self.sent, self.stragglers = fate, set(), []

    async def __call__(self, name, call):
        if name != "commit":
            return await call()
        changes = call.args[0]
        if changes.serial in self.sent:
            answer = await call()
            if self.fate == "lands after the repeat":
                await self.stragglers[-1]()
            elif self.fate == "lands after later commits":
                for straggler in self.stragglers[-3:-1]:
                    await straggler()
            return answer
        self.sent.add(changes.serial)
        self.stragglers.append(call)
        if self.fate == "lands":
            await call()
        raise semel.DatabaseUnavailableError(LOST)


def assert_done_once(order, record):
    assert Counter(record.entries()) == dict.fromkeys([*order.steps, f"{order.name} charged"], 1)


@pytest.mark.parametrize(
    "fate", ["lands", "never lands", "lands after the repeat", "lands after later commits"]
)
async def test_losing_the_answer_to_every_commit_changes_nothing(url, record, fate):
    order, network = Order("order"), Unlucky(fate)
    async with intercepted(url, network, order.serve) as client:
        run = await client.start(order.workflow(), token="order")
        sent = [await client.resume_hook("order", "paid", dedupe_key="first")]
        assert await run.result(30) == order.result
        assert not run.duplicate
        assert not sent[0].duplicate
        assert (await run.info()).unread == 0
        ledger = await client.effect("charge:order")
        assert [t.state for t in ledger.history] == ["in_progress", "succeeded"]
    assert len(network.sent) >= 8
    assert_done_once(order, record)


async def test_losing_the_answer_to_a_commit_made_under_locks_changes_nothing(url, record):
    order, lost = Order("order"), []

    async def around(name, call):
        if name == "commit_locked":
            await call()
            lost.append(call)
            raise semel.DatabaseUnavailableError(LOST)
        if name == "commit" and not (lost and lost.pop()):
            return False  # As if a rival had got in first.
        return await call()

    async with intercepted(url, around, order.serve) as client:
        assert not (await order.see_through(client)).duplicate
    assert_done_once(order, record)


async def test_runs_whose_claim_lost_its_answer_are_found_by_their_worker(url, record):
    lost = []

    async def around(name, call):
        answer = await call()
        if name == "claim" and answer:
            lost.extend(answer)
            raise semel.DatabaseUnavailableError(LOST)
        return answer

    async with semel.connect(url) as client:
        run = await client.start(app.echo(1))
        async with intercepted(url, around, [app.echo], lease="1h"):
            assert await run.result(30) == 1
    assert [row.id for row in lost] == [run.id]


async def test_a_start_whose_reply_the_network_drops_makes_one_run(postgres_url, proxy):
    async with (
        semel.connect(postgres_url) as direct,
        semel.connect(proxy.route(postgres_url)) as client,
    ):
        proxy.stall("replies")
        starting = asyncio.create_task(client.start(app.echo(1), token="t", send="hello"))
        (landed,) = await eventually(direct.runs)
        proxy.cut()
        proxy.restore()
        run = await starting
        assert (run.id, run.duplicate) == (landed.id, False)
        assert [info.unread for info in await direct.runs()] == [1]
