"""Hooks: who holds a token, and what becomes of a payload that is sent to it."""

import asyncio
import sys

import pytest

import semel
from tests.support.connecting import connect_later, parked_run, result_of, resumed, waits_on
from tests.support.waiting import eventually


@semel.workflow
async def collect(token: str, count: int) -> list[int]:
    with semel.create_hook(token, type=int) as hook:
        return [await hook.receive() for _ in range(count)]


@semel.workflow
async def collect_when_told(token: str) -> list[int]:
    await semel.receive("listen")
    hook = semel.create_hook(token, type=int)
    return [await hook.receive(), await hook.receive()]


@semel.workflow
async def try_token(token: str) -> tuple[str | None, str | None]:
    with semel.create_hook(token) as hook:
        try:
            await hook.receive(timeout=0)
        except semel.HookConflictError as error:
            return await hook.get_conflict(), error.conflicting_run_id
        except TimeoutError:
            return await hook.get_conflict(), None


@semel.workflow
async def drain_after_disposing(token: str) -> list[int]:
    with semel.create_hook(token, type=int) as hook:
        await semel.receive("dispose")
    kept = [payload async for payload in hook]
    await semel.receive("end")
    return kept


@semel.workflow
async def add_up(left: int, seen: list[int]) -> list[int]:
    if not left:
        return seen
    payload = await semel.create_hook("t", type=int).receive()
    return await semel.continue_as_new(add_up(left - 1, [*seen, payload]))


@pytest.fixture
async def client(url):
    async with semel.connect(url, serve=[sys.modules[__name__]]) as client:
        yield client


async def test_payloads_sent_before_any_worker_runs_are_delivered_in_order(url):
    async with semel.connect(url) as client:
        run = await client.start(collect("t", 30), token="t")
        deliveries = await asyncio.gather(*(client.resume_hook("t", n) for n in range(30)))
        assert set(deliveries) == {semel.Delivery(run.id, False)}
        async with semel.connect(url, serve=[collect]):
            assert await run.result() == list(range(30))


async def test_payloads_sent_before_the_workflow_listens_are_kept(client):
    run = await client.start(collect_when_told("t"), token="t")
    await waits_on(run, "event listen")
    await client.resume_hook("t", 1)
    await client.resume_hook("t", 2)
    assert (await run.info()).unread == 2
    await run.send("listen")
    assert await run.result() == [1, 2]
    assert (await run.info()).unread == 0


async def test_no_payload_from_elsewhere_is_lost_while_the_run_is_being_parked(url, client):
    run = await client.start(collect("t", 60), token="t")
    async with semel.connect(url) as sender:
        for number in range(60):
            await sender.resume_hook("t", number)
            await asyncio.sleep(number % 6 / 1000)
    assert await run.result("30s") == list(range(60))


async def test_a_hook_on_the_start_token_has_no_conflict_and_claims_nothing(client):
    run = await client.start(try_token("t"), token="t")
    assert await run.result() == (None, None)
    assert ("hook", "called") not in [(event.kind, event.action) for event in await run.history()]


@pytest.mark.parametrize("start_token", ["t", None])
async def test_a_hook_on_another_runs_token_names_that_run_and_leaves_it_be(client, start_token):
    owner = await client.start(collect("t", 1), token=start_token)
    await waits_on(owner, "hook t")
    assert await client.call(try_token("t")) == (owner.id, owner.id)
    await client.resume_hook("t", 1)
    assert await owner.result() == [1]


async def test_of_runs_that_open_one_token_together_one_gets_it(url):
    @semel.workflow
    async def contend() -> str | None:
        return await semel.create_hook("t").get_conflict() or await semel.receive("end")

    async with semel.connect(url, serve=[contend]) as client:
        runs = await asyncio.gather(*(client.start(contend()) for _ in range(5)))
        results = [asyncio.create_task(run.result()) for run in runs]
        await eventually(lambda: sum(result.done() for result in results) == 4)
        owner = (await client.get_hook("t")).run_id
        await client.run(owner).send("end", "mine")
        assert await asyncio.gather(*results) == ["mine" if r.id == owner else owner for r in runs]


async def test_a_start_cannot_take_the_token_of_an_open_hook(client):
    owner = await client.start(collect("t", 1))
    await waits_on(owner, "hook t")
    with pytest.raises(semel.HookConflictError) as refused:
        await client.start(try_token("t"), token="t")
    assert refused.value.conflicting_run_id == owner.id


async def test_a_token_that_is_made_for_a_hook_is_its_own_and_survives_replay(url):
    @semel.workflow
    async def two_hooks() -> list[str]:
        tokens = [semel.create_hook().token, semel.create_hook().token]
        await semel.receive("end")
        return tokens

    ids = [await parked_run(url, two_hooks(), "event end") for _ in range(2)]
    async with semel.connect(url) as client:
        events = [event for run_id in ids for event in await client.run(run_id).history()]
    claimed = [event.name for event in events if (event.kind, event.action) == ("hook", "called")]
    assert [token for id in ids for token in await resumed(url, two_hooks, id, "end")] == claimed
    assert len(set(claimed)) == 4
    assert all(len(token) > 20 for token in claimed)


async def test_a_free_token_is_not_found(client):
    for asking in (client.resume_hook("t", 1), client.get_hook("t")):
        with pytest.raises(semel.HookNotFoundError) as missing:
            await asking
        assert (type(missing.value), missing.value.token) == (semel.HookNotFoundError, "t")


async def test_the_retained_token_of_an_ended_run_is_closed(client):
    run = await client.start(collect("t", 0), token="t")
    await run.result()
    for hold in (None, "1h"):
        with pytest.raises(semel.HookClosedError) as closed:
            await client.resume_hook("t", 1, hold=hold)
        assert isinstance(closed.value, semel.HookNotFoundError)
        assert closed.value.run_id == run.id


async def test_disposing_frees_a_token_and_keeps_what_had_been_sent(client):
    run = await client.start(drain_after_disposing("t"))
    await waits_on(run, "event dispose")
    await client.resume_hook("t", 1)
    await run.send("dispose")
    await waits_on(run, "event end")
    assert await client.call(try_token("t")) == (None, None)
    await run.send("end")
    assert await run.result() == [1]


@pytest.mark.parametrize("start_token", ["t", None])
async def test_held_payloads_go_in_order_to_the_run_that_claims_the_token(client, start_token):
    assert await client.resume_hook("t", 1, hold="1h", dedupe_key="a") == semel.Delivery(
        None, False
    )
    assert (await client.resume_hook("t", 1, hold="1h", dedupe_key="a")).duplicate
    await client.resume_hook("t", 2, hold="1h")
    run = await client.start(collect("t", 2), token=start_token)
    assert await run.result() == [1, 2]
    assert await client.resume_hook("t", 1, dedupe_key="a") == semel.Delivery(run.id, True)


async def test_a_held_payload_that_no_run_claims_in_time_is_listed_as_undelivered(url):
    async with semel.connect(url) as client:
        await client.resume_hook("t", {"n": 1}, hold="1h")
        assert await client.undelivered() == []
    async with connect_later(url, "61m") as later:
        run = await later.start(collect("t", 1), token="t")
        assert (await run.info()).unread == 0
        assert [(lost.token, lost.payload) for lost in await later.undelivered()] == [
            ("t", {"n": 1})
        ]


async def test_a_webhook_that_comes_many_times_at_once_is_delivered_once(url, client):
    run = await client.start(collect("t", 2), token="t")
    async with semel.connect(url) as other:
        sends = (each.resume_hook("t", 1, dedupe_key="evt") for each in [client, other] * 5)
        deliveries = await asyncio.gather(*sends)
    assert sorted(delivery.duplicate for delivery in deliveries) == [False] + [True] * 9
    await client.resume_hook("t", 2, dedupe_key="another")
    assert await run.result() == [1, 2]


async def test_dedupe_keys_belong_to_the_token_and_outlive_its_run_by_thirty_days(url):
    async with semel.connect(url, serve=[collect]) as client:
        first = await client.start(collect("t", 1), token="t", min_retention=0)
        await client.resume_hook("t", 1, dedupe_key="evt")
        await first.result()
    async with connect_later(url, "29d") as later:
        second = await later.start(collect("t", 1), token="t")
        await later.start(collect("u", 1), token="u")
        assert await later.resume_hook("t", 1, dedupe_key="evt") == semel.Delivery(first.id, True)
        assert not (await later.resume_hook("u", 1, dedupe_key="evt")).duplicate
    async with connect_later(url, "31d") as later:
        assert await later.resume_hook("t", 1, dedupe_key="evt") == semel.Delivery(second.id, False)


async def test_a_payload_that_races_continue_as_new_is_delivered_afterwards(url, client):
    run = await client.start(add_up(30, []), token="t")
    async with semel.connect(url) as sender:
        for number in range(30):
            await sender.resume_hook("t", number)
    assert await run.result("30s") == list(range(30))


async def test_a_payload_that_races_the_end_is_refused_or_shown_as_unread(url, client):
    async def send_until_refused(sender, token):
        run = await client.start(collect(token, 1), token=token)
        accepted = []
        with pytest.raises(semel.HookClosedError):
            while True:
                await sender.resume_hook(token, len(accepted))
                accepted.append(len(accepted))
        received = await run.result()
        assert received + [each.payload for each in await run.unread(10_000)] == accepted
        assert (await run.info()).unread == len(accepted) - 1

    async with semel.connect(url) as sender:
        await asyncio.gather(*(send_until_refused(sender, f"t{n}") for n in range(10)))


async def test_a_workflow_sends_to_a_hook_and_learns_of_a_free_token(url):
    @semel.workflow
    async def forward() -> str | None:
        receiver = await semel.start(collect("t", 1), token="t")
        assert await semel.resume_hook("t", 7) == semel.Delivery(receiver.id, False)
        try:
            await semel.resume_hook("nobody", 7)
        except semel.HookNotFoundError as missing:
            return missing.token

    assert await result_of(url, forward()) == "nobody"
    async with semel.connect(url, serve=[collect]) as client:
        assert await client.call(collect("t", 1), token="t") == [7]
