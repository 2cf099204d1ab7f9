"""Waiting for a payload: events, deadlines, cancelled waiters and payloads of the wrong shape."""

import asyncio
from contextlib import suppress
from dataclasses import dataclass
from datetime import UTC, datetime, timedelta
from typing import Literal

import pytest

import semel
import semel.testing
from tests.support.connecting import connect_later, parked_run, resumed, waits_on


@dataclass
class Paid:
    cents: int


@dataclass
class Refunded:
    reason: str


@semel.workflow
async def wait_twice(timeout: str) -> list[str]:
    try:
        first = await semel.receive("news", timeout=timeout)
    except TimeoutError:
        first = "timed out"
    await semel.receive("go on")
    return [first, await semel.receive("news")]


@semel.workflow
async def paid_then_refunded() -> tuple[Paid, Refunded]:
    return await semel.receive("bank", Paid), await semel.receive("bank", Refunded)


async def test_events_go_by_name_and_a_dedupe_key_belongs_to_one_name(url):
    async with semel.connect(url, serve=[wait_twice]) as client:
        run = await client.start(wait_twice("1h"))
        sent = [("go on", None, "k"), ("news", "a", "k"), ("news", "a", "k"), ("news", "b", None)]
        deliveries = [await run.send(name, body, dedupe_key=key) for name, body, key in sent]
        assert [delivery.duplicate for delivery in deliveries] == [False, False, True, False]
        assert await run.result() == ["a", "b"]
        assert (await run.send("news", "a", dedupe_key="k")).duplicate
        with pytest.raises(semel.HookClosedError):
            await run.send("news", "too late")


async def test_after_a_timeout_the_next_wait_gets_the_payload_and_replay_times_out_again(url):
    run_id = await parked_run(url, wait_twice("10ms"), "event go on")
    async with semel.connect(url) as client:
        await client.run(run_id).send("news", "late")
    assert await resumed(url, wait_twice, run_id, "go on") == ["timed out", "late"]


@pytest.mark.parametrize(
    ("sent_after", "received"), [("50m", ["first", "second"]), ("61m", ["timed out", "first"])]
)
async def test_the_earlier_of_payload_and_deadline_wins_though_no_worker_was_up(
    url, sent_after, received
):
    run_id = await parked_run(url, wait_twice("1h"), "event news")
    async with connect_later(url, sent_after) as sender:
        await sender.run(run_id).send("news", "first")
    async with connect_later(url, "2h", [wait_twice]) as client:
        run = client.run(run_id)
        await run.send("news", "second")
        await run.send("go on")
        assert await run.result("30s") == received


async def test_a_waiter_that_is_cancelled_consumes_nothing(url):
    @semel.workflow
    async def give_up_and_ask_again() -> str:
        waiter = asyncio.create_task(semel.receive("news"))
        await semel.receive("give up")
        waiter.cancel()
        return await semel.receive("news")

    async with semel.connect(url, serve=[give_up_and_ask_again]) as client:
        run = await client.start(give_up_and_ask_again())
        await asyncio.gather(run.send("give up"), run.send("news", "kept"))
        assert await run.result() == "kept"


async def test_waiters_on_one_name_each_get_a_payload_of_their_own(url):
    @semel.workflow
    async def three_at_once() -> list[int]:
        return await asyncio.gather(*(semel.receive("n") for _ in range(3)))

    async with semel.connect(url, serve=[three_at_once]) as client:
        run = await client.start(three_at_once())
        for number in range(3):
            await run.send("n", number)
        assert await run.result() == [0, 1, 2]


async def test_a_payload_that_does_not_fit_is_set_aside_visibly_for_a_later_wait(url):
    async with semel.connect(url, serve=[paid_then_refunded]) as client:
        run = await client.start(paid_then_refunded())
        for payload in [{"cents": "many"}, Refunded("torn")]:
            await run.send("bank", payload)
        assert (await waits_on(run, "event bank")).unread == 2
    paid = await resumed(url, paid_then_refunded, run.id, "bank", {"cents": 5, "extra": True})
    assert paid == (Paid(5), Refunded("torn"))
    async with semel.connect(url) as client:
        (left,) = await client.run(run.id).unread()
    assert (left.kind, left.name, left.payload) == ("event", "bank", {"cents": "many"})


async def test_a_payload_of_the_wrong_shape_does_not_put_off_the_deadline(url):
    @semel.workflow
    async def impatient() -> Paid:
        return await semel.receive("bank", Paid, timeout="1h")

    async with semel.connect(url, serve=[impatient]) as client:
        run = await client.start(impatient())
        await waits_on(run, "event bank")
        await run.send("bank", "nonsense")
        await waits_on(run, "event bank")
        actions = [(event.kind, event.action) for event in await run.history()]
        assert actions.count(("timer", "set")) == actions.count(("payload", "arrived")) == 1


async def test_a_union_receives_each_payload_as_the_member_that_it_fits(sqlite_url):
    @semel.workflow
    async def listen() -> list[str]:
        hook = semel.create_hook("t", type=Paid | Refunded)
        return [type(await hook.receive()).__name__ for _ in range(2)]

    async with semel.connect(sqlite_url, serve=[listen]) as client:
        run = await client.start(listen(), token="t", send={"reason": "torn"})
        await client.resume_hook("t", Paid(1))
        assert await run.result() == ["Refunded", "Paid"]


@pytest.mark.parametrize("late", [timedelta(0), timedelta(days=1)])
async def test_a_wait_until_a_moment_times_out_then_or_at_once_if_it_has_passed(late):
    @semel.workflow
    async def bill() -> list[bool]:
        due, on_time = semel.now() + timedelta(hours=1), []
        await semel.sleep(late)
        waits = (
            lambda: semel.receive("change", timeout=due),
            lambda: semel.create_hook().receive(timeout=due - semel.now()),
            lambda: semel.approval("waive", timeout=due),
        )
        for wait in waits:
            with pytest.raises(TimeoutError):
                await wait()
            on_time.append(due <= semel.now() < due + late + timedelta(minutes=5))
        await semel.sleep((due - semel.now()).total_seconds())
        return on_time

    async with semel.testing.connect(serve=[bill]) as kit:
        assert await kit.call(bill()) == [True] * 3


async def test_a_payload_that_is_set_aside_is_logged_without_its_content(sqlite_url, caplog):
    @semel.workflow
    async def collect() -> int:
        return (await semel.receive("paid", Paid)).cents

    async with semel.connect(sqlite_url, serve=[collect]) as client:
        run = await client.start(collect())
        await run.send("paid", {"cents": "a secret"})
        await run.send("paid", Paid(5))
        assert await run.result() == 5
    (message,) = caplog.messages
    assert "event:paid" in message and "cents" in message and "secret" not in message


async def test_a_payload_that_one_type_took_is_not_offered_to_another(sqlite_url):
    @semel.workflow
    async def settle() -> list[str]:
        await semel.receive("all sent")
        await semel.receive("paid", Paid)
        return [(await semel.receive("paid", Refunded)).reason for _ in range(2)]

    async with semel.connect(sqlite_url, serve=[settle]) as client:
        run = await client.start(settle())
        for payload in (Refunded("a"), {"cents": 1, "reason": "taken"}, Refunded("b")):
            await run.send("paid", payload)
        await run.send("all sent")
        assert await run.result() == ["a", "b"]


async def test_a_payload_that_many_types_pass_over_is_set_aside_once(sqlite_url):
    @semel.workflow
    async def in_order() -> list[int]:
        return [await semel.receive("part", Literal[number]) for number in range(20)]

    async with semel.connect(sqlite_url, serve=[in_order]) as client:
        run = await client.start(in_order())
        for number in reversed(range(20)):
            await run.send("part", number)
        assert await run.result() == list(range(20))
        set_aside = [event for event in await run.history() if event.action == "set_aside"]

    assert len(set_aside) == 19 and "Input should be 0" in set_aside[0].value


@pytest.mark.parametrize("worker_is_up", [True, False], ids=["fed early", "still in the inbox"])
async def test_a_wait_whose_moment_has_passed_takes_only_what_was_sent_by_then(url, worker_is_up):
    @semel.workflow
    async def offer() -> list[str]:
        closes_at, replies = await semel.receive("closes at", datetime), []
        with suppress(TimeoutError):
            while True:
                replies.append(await semel.receive("reply", str, timeout=closes_at))
        return [*replies, "closed", await semel.receive("reply", str)]

    async with semel.connect(url, serve=[offer] if worker_is_up else []) as client:
        run = await client.start(offer())
        await run.send("reply", "in time")
        [first] = await run.unread()
        if not worker_is_up:
            await run.send("closes at", first.sent_at)
        await asyncio.sleep(0.01)  # Moments are whole milliseconds.
        await run.send("reply", "late")
        if worker_is_up:
            await run.send("closes at", first.sent_at)
    async with semel.connect(url, serve=[offer]) as client:
        assert await client.run(run.id).result(30) == ["in time", "closed", "late"]


async def test_the_history_names_the_wait_of_a_timeout_that_was_not_needed(sqlite_url):
    async with semel.connect(sqlite_url, serve=[wait_twice]) as client:
        run = await client.start(wait_twice("1h"))
        await run.send("news", "early")
        await waits_on(run, "go on")
        timer = [
            (event.action, event.name) for event in await run.history() if event.kind == "timer"
        ]
    assert timer == [("set", "event:news"), ("cancelled", "event:news")]


@pytest.mark.parametrize(("days", "outcome"), [(1, "yes"), (-1, "too late: yes")])
async def test_a_payload_stays_in_time_or_late_when_a_deploy_moves_the_moment(
    sqlite_url, days, outcome
):
    def offer(days):
        closes_at = datetime.now(UTC) + timedelta(days=days)

        @semel.workflow(name="offer")
        async def workflow() -> str:
            await semel.receive("go")
            try:
                reply = await semel.receive("reply", str, timeout=closes_at)
            except TimeoutError:
                reply = f"too late: {await semel.receive('reply', str)}"
            await semel.receive("end")
            return reply

        return workflow

    older = offer(days)
    async with semel.connect(sqlite_url, serve=[older]) as client:
        run = await client.start(older())
        await run.send("reply", "yes")
        await run.send("go")
        await waits_on(run, "event end")

    assert await resumed(sqlite_url, offer(-days), run.id, "end") == outcome


async def test_a_held_payload_is_in_time_if_it_was_sent_in_time():
    @semel.workflow
    async def slow_to_listen(closes_at: datetime) -> str:
        await semel.sleep("2m")
        return await semel.create_hook("pay", str).receive(timeout=closes_at)

    async with semel.testing.connect(serve=[slow_to_listen]) as client:
        run = await client.start(slow_to_listen(client.now() + timedelta(minutes=1)))
        await client.resume_hook("pay", "in time", hold="1h")
        assert await run.result() == "in time"


async def test_waiting_again_and_again_for_a_past_moment_holds_up_nothing_else(sqlite_url):
    @semel.workflow
    async def polling() -> None:
        nap = asyncio.create_task(asyncio.sleep(0.05))
        while not nap.done():
            with suppress(TimeoutError):
                await semel.receive("news", timeout=datetime(2020, 1, 1, tzinfo=UTC))

    async with semel.connect(sqlite_url, serve=[polling]) as client:
        assert await client.call(polling(), timeout=20) is None


async def test_the_first_and_the_last_moment_can_be_waited_for(sqlite_url):
    @semel.workflow
    async def extremes() -> str:
        with suppress(TimeoutError):
            await semel.receive("news", timeout=datetime.min.replace(tzinfo=UTC))
        return await semel.receive("news", str, timeout=datetime.max.replace(tzinfo=UTC))

    run_id = await parked_run(sqlite_url, extremes(), "a timer at 30")
    assert await resumed(sqlite_url, extremes, run_id, "news", "at last") == "at last"


async def test_a_deploy_may_bring_a_moment_forward_past_a_payload_that_was_received(sqlite_url):
    def offer(closes_at):
        @semel.workflow(name="offer")
        async def workflow() -> str:
            reply = await semel.receive("reply", str, timeout=closes_at)
            await semel.receive("end")
            return reply

        return workflow

    now = datetime.now(UTC)
    older, newer = offer(now + timedelta(days=1)), offer(now)
    async with semel.connect(sqlite_url, serve=[older]) as client:
        run = await client.start(older())
        await waits_on(run, "reply")
        await run.send("reply", "yes")
        await waits_on(run, "event end")

    assert await resumed(sqlite_url, newer, run.id, "end") == "yes"
