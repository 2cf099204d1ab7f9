"""Steps: recorded once, retried by policy, and failing in ways that a workflow can handle."""

import asyncio
import threading
from datetime import timedelta
from decimal import Decimal

import pytest

import semel
from tests.support.connecting import connect_later, parked_run, result_of, resumed, waits_on
from tests.support.record import note
from tests.support.waiting import eventually

QUICKLY = semel.Retry(attempts=3, delay="1ms")


class Declined(Exception):
    def __init__(self, code: str, *, amount: Decimal):
        super().__init__(f"Declined with {code}")
        self.code, self.amount = code, amount


def calling(step):
    @semel.workflow
    async def caller():
        return await step()

    return caller


def raising(error, **options):
    """A workflow whose one step notes each attempt, and raises."""

    @semel.step(**options)
    async def fail():
        note(semel.current_step().attempt)
        raise error

    return calling(fail)


@semel.step
async def identify() -> str:
    note(step_id := semel.current_step().id)
    return step_id


async def test_a_recorded_result_is_never_computed_again(url, record):
    @semel.workflow
    async def twice() -> list[str]:
        first = await identify()
        await semel.receive("go on")
        return [first, await identify()]

    run_id = await parked_run(url, twice(), "event go on")
    assert await resumed(url, twice, run_id, "go on") == record.entries()


async def test_step_ids_are_unique_within_and_across_runs(sqlite_url, record):
    @semel.workflow
    async def three() -> list[str]:
        return await asyncio.gather(identify(), identify(), identify())

    ids = await result_of(sqlite_url, three()) + await result_of(sqlite_url, three())
    assert len(set(ids)) == 6


async def test_a_step_whose_result_was_not_recorded_runs_again_with_the_same_id(url, record):
    @semel.step
    async def hang_the_first_time() -> None:
        note(semel.current_step().id)
        if len(record.entries()) == 1:
            await asyncio.Event().wait()

    caller = calling(hang_the_first_time)
    async with semel.connect(url, serve=[caller], grace=0) as client:
        await client.start(caller(), token="t")
        await eventually(record.entries)
    async with semel.connect(url, serve=[caller]) as client:
        await client.call(caller(), token="t")
    first, second = record.entries()
    assert first == second


async def test_a_failing_step_is_tried_again_under_one_id(url):
    seen = []

    @semel.step(retry=QUICKLY)
    def third_time_lucky() -> str:
        seen.append(semel.current_step())
        if len(seen) < 3:
            raise ConnectionError
        return "done"

    caller = calling(third_time_lucky)
    async with semel.connect(url, serve=[caller]) as client:
        run = await client.start(caller())
        assert await run.result() == "done"
    assert [(s.attempt, s.id, s.run_id) for s in seen] == [
        (n, seen[0].id, run.id) for n in (1, 2, 3)
    ]


async def test_attempts_and_back_off_survive_a_restart(url, record):
    caller = raising(ConnectionError(), retry=semel.Retry(attempts=2, delay="1h", max_delay="1h"))
    run_id = await parked_run(url, caller(), "fail")
    async with semel.connect(url, serve=[caller]) as client:
        await client.run(run_id).send("wake up")
        await waits_on(client.run(run_id), "fail")
    assert record.entries() == [1]

    async with connect_later(url, "61m", [caller]) as client:
        with pytest.raises(semel.RunFailedError):
            await client.run(run_id).result("30s")
    assert record.entries() == [1, 2]


@pytest.mark.parametrize(
    ("error", "options", "attempts"),
    [
        (ValueError("no"), {"retry": QUICKLY}, [1, 2, 3]),
        (semel.FatalError("no"), {}, [1]),
        (KeyError("no"), {"raises": [OSError, LookupError]}, [1]),
        (semel.RetryableError("no", after="1ms"), {"retry": semel.Retry(2, delay="1h")}, [1, 2]),
        (semel.RetryableError("no", after="unreadable"), {"retry": QUICKLY}, [1, 2, 3]),
        (asyncio.CancelledError("no"), {"retry": QUICKLY}, [1, 2, 3]),
        (SystemExit("no"), {"retry": QUICKLY}, [1, 2, 3]),
    ],
    ids=lambda each: type(each).__name__,
)
async def test_the_exception_decides_the_attempts(sqlite_url, record, error, options, attempts):
    with pytest.raises(semel.RunFailedError, match="no"):
        await result_of(sqlite_url, raising(error, **options)())
    assert record.entries() == attempts


async def test_retryable_error_can_put_off_the_next_attempt(sqlite_url, record):
    caller = raising(semel.RetryableError(after=timedelta(days=1)), retry=QUICKLY)
    await parked_run(sqlite_url, caller(), "fail")
    assert record.entries() == [1]


async def test_errors_reach_the_workflow_alike_live_and_replayed(url, record):
    @semel.step(retry=semel.Retry(1))
    async def break_down() -> None:
        raise ValueError("nul \0 and 🧾")

    @semel.step(raises=Declined)
    def decline() -> None:
        raise Declined("stolen", amount=Decimal("1.50"))

    @semel.workflow
    async def handle() -> None:
        try:
            await break_down()
        except semel.StepError as error:
            note([error.step, error.type, error.message, "in break_down" in error.traceback])
        try:
            await decline()
        except Declined as error:
            note([str(error), error.code, repr(error.amount)])
        await semel.receive("end")

    await resumed(url, handle, await parked_run(url, handle(), "event end"), "end")
    seen = [
        ["break_down", "ValueError", "nul \\x00 and 🧾", True],
        ["Declined with stolen", "stolen", "Decimal('1.50')"],
    ]
    assert record.entries() == seen + seen


async def test_a_timeout_ends_each_attempt(sqlite_url, record):
    @semel.step(timeout="10ms", retry=QUICKLY)
    async def hang() -> None:
        try:
            await asyncio.Event().wait()
        finally:
            note("stopped")

    with pytest.raises(semel.RunFailedError, match="TimeoutError"):
        await result_of(sqlite_url, calling(hang)())
    assert record.entries() == ["stopped"] * 3


async def test_plain_functions_run_side_by_side_in_threads(sqlite_url):
    meeting = threading.Barrier(3, timeout=30)

    @semel.step
    def meet() -> int:
        return meeting.wait()

    @semel.workflow
    async def gather() -> list[int]:
        return sorted(await asyncio.gather(meet(), meet(), meet()))

    assert await result_of(sqlite_url, gather()) == [0, 1, 2]


async def test_a_closure_made_in_a_workflow_is_a_step(sqlite_url):
    @semel.workflow
    async def multiples(base: int) -> list[int]:
        @semel.step
        async def times(factor: int) -> int:
            return base * factor

        return [await times(factor) for factor in (1, 2)]

    assert await result_of(sqlite_url, multiples(7)) == [7, 14]


async def test_outside_a_workflow_a_step_just_runs():
    @semel.step
    def double(n: int) -> int:
        return 2 * n

    @semel.step
    async def quadruple(n: int) -> int:
        return await double(await double(n))

    assert await asyncio.gather(double(1), quadruple(1)) == [2, 4]
