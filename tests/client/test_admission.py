"""One run for each token, and what everyone else who asks is told."""

import asyncio
from dataclasses import dataclass
from decimal import Decimal

import pytest

import semel
from tests.support.connecting import connect_later, waits_on
from tests.support.record import note
from tests.support.waiting import reaches


@dataclass
class Order:
    id: int
    amount: Decimal


ORDER = Order(1, Decimal("9.90"))


@semel.workflow
async def process(order: Order, express: bool = False) -> int:
    note(order.id)
    return order.id


@semel.workflow
async def refund(order: Order) -> None: ...


@semel.workflow
async def wait_for_verdict() -> None:
    if await semel.receive("verdict") == "fail":
        raise ValueError("Told to fail.")


@semel.workflow
async def collect(count: int) -> list[str]:
    hook = semel.create_hook(semel.current_run().token, type=str)
    return [await hook.receive() for _ in range(count)]


@pytest.fixture
async def client(url, record):
    async with semel.connect(url, serve=[process, refund, wait_for_verdict, collect]) as client:
        yield client


async def test_fifty_clients_start_one_token_and_forty_nine_are_told_who_won(url, client, record):
    everyone_is_connected = asyncio.Barrier(50)

    async def start():
        async with semel.connect(url) as rival:
            await everyone_is_connected.wait()
            try:
                return "started", (await rival.start(process(ORDER), token="t")).id
            except semel.HookConflictError as conflict:
                assert (type(conflict), conflict.token) == (semel.HookConflictError, "t")
                return "refused", conflict.conflicting_run_id

    outcomes = await asyncio.gather(*(start() for _ in range(50)))
    (only,) = await client.runs()
    assert sorted(outcomes) == [("refused", only.id)] * 49 + [("started", only.id)]
    assert await client.run(only.id).result() == 1
    assert record.entries() == [1]


async def test_starts_that_share_a_commit_attach_to_one_run(client, record):
    starts = (client.start(process(ORDER), token="t", on_conflict="attach") for _ in range(20))
    runs = await asyncio.gather(*starts)
    assert len({run.id for run in runs}) == 1
    assert [run.duplicate for run in runs].count(False) == 1
    assert [await run.result() for run in runs] == [1] * 20
    assert record.entries() == [1]


async def test_starts_with_no_token_or_another_token_are_other_runs(client):
    tokens = [None, None, "order", "Order", "order "]
    runs = [await client.start(process(ORDER), token=token) for token in tokens]
    assert len({run.id for run in runs}) == len(tokens)


@pytest.mark.parametrize("options", [{}, {"on_conflict": "attach"}, {"send": "x"}], ids=str)
async def test_other_input_or_another_workflow_is_named_and_changes_nothing(client, options):
    owner = await client.start(process(ORDER), token="t", attributes={"who": "first"})
    await owner.result()
    before = await owner.info(), await owner.history()
    for call, fields in [
        (process(Order(1, Decimal(5)), True), {"order.amount", "express"}),
        (refund(ORDER), {"workflow"}),
    ]:
        with pytest.raises(semel.InputMismatchError) as refused:
            await client.start(call, token="t", attributes={"who": "second"}, **options)
        assert isinstance(refused.value, semel.HookConflictError)
        assert refused.value.conflicting_run_id == owner.id
        assert set(refused.value.fields) == fields
        assert all(field in str(refused.value) for field in fields)
    assert (await owner.info(), await owner.history()) == before
    assert len(await client.runs()) == 1


async def test_equal_input_attaches_however_it_is_written(client):
    owner = await client.start(process(ORDER), token="t")
    same = process(express=False, order=Order(1, Decimal("9.9")))
    assert (await client.start(same, token="t", on_conflict="attach")).id == owner.id


async def test_a_repeat_attaches_after_a_deploy_adds_a_parameter_with_a_default(client):
    @semel.workflow(name="process")
    async def newer(order: Order, express: bool = False, gift: str = "") -> int: ...

    await client.call(process(ORDER), token="t")
    assert await client.call(newer(ORDER, gift=""), token="t") == 1


async def test_send_starts_or_attaches_and_delivers(client):
    first = await client.start(collect(2), token="t", send="a", dedupe_key="1")
    repeat = await client.start(collect(2), token="t", send="a", dedupe_key="1")
    second = await client.start(collect(2), token="t", send="b")
    assert [run.duplicate for run in (first, repeat, second)] == [False, True, True]
    assert await first.result() == ["a", "b"]


async def test_a_payload_that_is_refused_takes_its_start_with_it(client):
    with pytest.raises(semel.InvalidValueError):
        await client.start(collect(1), token="t", send=object())
    assert await client.runs() == []


async def test_a_repeated_payload_starts_no_second_run_on_a_freed_token(client):
    options = {"token": "t", "min_retention": 0, "send": "a", "dedupe_key": "1"}
    first = await client.start(collect(1), **options)
    await first.result()
    repeat = await client.start(collect(1), **options)
    assert (repeat.id, repeat.duplicate) == (first.id, True)


async def test_however_a_run_ends_its_token_is_then_free_of_it(client):
    for status, end in [
        ("completed", lambda run: run.send("verdict", "pass")),
        ("failed", lambda run: run.send("verdict", "fail")),
        ("cancelled", semel.Run.cancel),
        ("cancelled", semel.Run.terminate),
    ]:
        run = await client.start(wait_for_verdict(), token="t", min_retention=0)
        with pytest.raises(semel.HookConflictError):
            await client.start(wait_for_verdict(), token="t")
        await end(run)
        await reaches(run, status)
    assert not (await client.start(process(ORDER), token="t")).duplicate


async def test_an_ended_run_keeps_its_token_for_thirty_days(url, client):
    await client.call(process(ORDER), token="t")
    async with connect_later(url, "29d 23h") as later:
        with pytest.raises(semel.HookConflictError):
            await later.start(process(ORDER), token="t")
    async with connect_later(url, "30d 1s") as later:
        assert not (await later.start(refund(ORDER), token="t")).duplicate


async def test_retention_counts_from_the_start_and_a_live_run_outlasts_it(url):
    async with semel.connect(url) as client:
        owner = await client.start(wait_for_verdict(), token="t", min_retention="1h")
    async with connect_later(url, "2h") as later:
        assert (await later.get_hook("t")).run_id == owner.id
        await later.run(owner.id).terminate()
        assert (await later.start(wait_for_verdict(), token="t")).id != owner.id


async def test_disposing_of_its_hook_does_not_free_a_start_token(url):
    @semel.workflow
    async def deaf() -> None:
        semel.create_hook("t").dispose()
        await semel.receive("end")

    async with semel.connect(url, serve=[deaf]) as client:
        owner = await client.start(deaf(), token="t", min_retention=0)
        await waits_on(owner, "event end")
        with pytest.raises(semel.HookConflictError):
            await client.start(deaf(), token="t")
        with pytest.raises(semel.HookClosedError) as closed:
            await client.resume_hook("t", 1)
        assert closed.value.run_id == owner.id


async def test_any_text_is_a_token(client):
    for token in ["'; DROP TABLE runs; --", '%s ? "\\u0000" {p}', "🧾\n", "null", "1", "01", "[1]"]:
        run = await client.start(process(ORDER), token=token)
        assert (await client.get_hook(token)).run_id == run.id
        assert [info.token for info in await client.runs(token=token)] == [token]


async def test_a_bad_start_names_its_cause_and_writes_nothing(client):
    for cause, options in {
        "token.*empty": {"token": ""},
        "token.*too long": {"token": "é" * 513},
        "token.*str, not int": {"token": 7},
        "token.*NUL": {"token": "a\0"},
        "token.*surrogate": {"token": "\ud800"},
        "min_retention": {"token": "t", "min_retention": "forever"},
        "on_conflict": {"token": "t", "on_conflict": "ignore"},
        "needs token": {"send": 1},
        "dedupe_key": {"token": "t", "dedupe_key": "k"},
        "delay": {"delay": -1},
        "priority": {"priority": "high"},
        "Attribute 'n'": {"attributes": {"n": 1}},
    }.items():
        with pytest.raises(semel.SemelError, match=cause):
            await client.start(process(ORDER), **options)
    for cause, call in {
        r"order\.id": process(Order("one", Decimal(1))),
        "call of a decorated function": process,
        "is a step": semel.step(lambda: None)(),
    }.items():
        with pytest.raises(semel.SemelError, match=cause):
            await client.start(call)
    assert await client.runs() == []


async def test_a_caller_that_leaves_during_start_leaves_a_whole_run_or_none(client, record):
    for number in range(12):
        order = Order(number, Decimal(1))
        leaving = asyncio.create_task(client.start(process(order), token=f"t{number}"))
        for _ in range(number):
            await asyncio.sleep(0)
        leaving.cancel()
        await asyncio.wait([leaving])
        assert await client.call(process(order), token=f"t{number}") == number
    assert record.entries() == list(range(12))
    assert len(await client.runs()) == 12
