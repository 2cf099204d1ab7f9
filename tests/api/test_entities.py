"""State under a key, changed by one operation at a time."""

import asyncio
from decimal import Decimal

import pytest

import semel
from tests.support.module_client import client as client
from tests.support.stage import (
    crashable,
    held_work,
    release,
    seen,
    serving,
    work,
)


class Account(semel.Entity):
    balance: Decimal = Decimal(0)
    memos: list[str] = []  # noqa: RUF012 - each entity gets a copy.

    async def deposit(self, amount: Decimal, memo: str = "") -> int:
        before = self.balance
        self.memos.append(memo)
        await work(f"deposit {memo}")
        self.balance = before + amount
        if self.balance < 0:
            raise ValueError("overdrawn")
        return self.revision

    async def slow_deposit(self, amount: Decimal) -> int:
        self.balance += amount
        await held_work("slow")
        return self.revision

    async def relay(self, keys: list[str], held: bool = False) -> None:
        if held:
            await held_work("relay")
        if keys:
            await Account.at(keys[0]).relay(keys[1:])

    async def top_up_later(self) -> str:
        return (await semel.start(Account.at(self.key).deposit(Decimal(1)))).id

    async def scribble(self) -> None:
        self.nickname = "undeclared"


ONE = Decimal(1)
ada = Account.at("ada")


async def test_an_entity_that_was_never_called_has_its_defaults(client):
    state = await client.state(Account, "nobody")
    assert (state.key, state.revision, state.balance, state.memos) == ("nobody", 0, 0, [])


async def test_operations_run_one_at_a_time_in_order_of_arrival(client):
    memos = [str(n) for n in range(20)]
    runs = [await client.start(ada.deposit(Decimal("0.10"), memo)) for memo in memos]
    assert [await run.result() for run in runs] == list(range(1, 21))
    state = await client.state(Account, "ada")
    assert (state.balance, state.memos) == (Decimal("2.00"), memos)


async def test_keys_share_neither_state_nor_a_queue(client):
    await client.start(ada.slow_deposit(ONE))
    await client.call(Account.at("ada/2 ☃").deposit(ONE, "other"))
    assert (await client.state(Account, "ada/2 ☃")).memos == ["other"]
    assert (await client.state(Account, "ada")).memos == []


async def test_state_is_a_copy_and_shows_only_what_has_been_committed(client):
    run = await client.start(ada.slow_deposit(ONE))
    await seen("slow")
    copy = await client.state(Account, "ada")
    assert copy.balance == 0
    copy.memos.append("scribbled")
    release("slow")
    await run.result()
    state = await client.state(Account, "ada")
    assert (state.balance, state.memos) == (1, [])


async def test_an_operation_that_raises_changes_nothing_and_spends_its_revision(client):
    failed = await client.start(ada.deposit(-ONE, "refused"))
    assert await client.call(ada.deposit(ONE, "kept")) == 2
    assert (await client.state(Account, "ada")).memos == ["kept"]
    with pytest.raises(semel.RunFailedError, match="overdrawn"):
        await failed.result()


@pytest.mark.parametrize("ending", ["cancel", "terminate"])
async def test_the_next_in_line_runs_when_an_operation_is_ended(client, ending):
    running = await client.start(ada.slow_deposit(Decimal(100)))
    queued = await client.start(ada.deposit(Decimal(10)))
    last = await client.start(ada.deposit(ONE))
    await seen("slow")
    await getattr(queued, ending)()
    await getattr(running, ending)()
    assert await last.result() == 2
    assert (await client.state(Account, "ada")).balance == 1


async def test_a_token_makes_a_repeated_operation_run_once(client):
    repeats = [client.call(ada.deposit(ONE), token="deposit:1") for _ in range(5)]
    assert await asyncio.gather(*repeats) == [1] * 5
    with pytest.raises(semel.InputMismatchError, match="key"):
        await client.call(Account.at("bob").deposit(ONE), token="deposit:1")


@semel.workflow
async def transfer(amount: Decimal) -> None:
    await ada.deposit(-amount)
    await Account.at("bob").deposit(amount)


async def test_workflows_call_entities(client):
    await client.call(ada.deposit(Decimal(3)))
    outcomes = await asyncio.gather(
        *(client.call(transfer(ONE)) for _ in range(4)), return_exceptions=True
    )
    assert outcomes.count(None) == 3
    assert [(await client.state(Account, key)).balance for key in ("ada", "bob")] == [0, 3]


@pytest.mark.parametrize("route", [["ada"], ["bob", "ada"], ["bob", "cy", "bob"]])
async def test_a_cycle_of_calls_raises_and_leaves_the_entities_usable(client, route):
    with pytest.raises(semel.RunFailedError, match=f"EntityCycleError.*Account/{route[-1]}"):
        await client.call(ada.relay(route), timeout=30)
    await client.call(Account.at("bob").relay(["ada", "cy"]), timeout=30)


async def test_a_cycle_between_two_unrelated_operations_fails_only_one(client):
    one = await client.start(ada.relay(["bob"], held=True))
    other = await client.start(Account.at("bob").relay(["ada"], held=True))
    await seen("relay", 2)
    release("relay")
    outcomes = await asyncio.gather(one.result(30), other.result(30), return_exceptions=True)
    assert [error.type for error in outcomes if error] == ["EntityCycleError"]


async def test_an_operation_may_start_another_of_its_own_entity(client):
    assert await client.run(await client.call(ada.top_up_later())).result() == 2


async def test_state_that_would_be_lost_is_refused_by_name(client):
    with pytest.raises(semel.SemelError, match=r"Account\.nickname would be lost"):
        await client.call(ada.scribble())


async def test_a_later_version_may_add_and_drop_fields(url, record):
    @semel.dropped("memos")
    class Later(semel.Entity, name="Account"):
        balance: Decimal = Decimal(0)
        currency: str = "EUR"

        async def show(self) -> str:
            return f"{self.balance} {self.currency}"

    async with serving(url, __name__) as client:
        await client.call(ada.deposit(ONE))
    async with semel.connect(url, serve=[Later]) as client:
        assert await client.call(Later.at("ada").show(), timeout="30s") == "1 EUR"


async def test_a_crash_neither_repeats_an_operation_nor_reorders_the_queue(url, workers):
    async with crashable(workers, url, __name__) as (client, crash):
        runs = [await client.start(call) for call in (ada.slow_deposit(ONE), ada.deposit(ONE))]
        await seen("slow")
        await crash()
        release("slow")
        assert [await run.result() for run in runs] == [1, 2]
        assert (await client.state(Account, "ada")).balance == 2


def test_mistakes_in_declaring_or_addressing_are_named():
    class Bare(semel.Entity):
        total: int

    with pytest.raises(semel.UsageError, match=r"Bare\.total a default"):
        semel.connect("unused.db", serve=[Bare])
    with pytest.raises(AttributeError, match=r"client\.state"):
        _ = ada.balance
    with pytest.raises(semel.LimitError, match="empty"):
        Account.at("")
