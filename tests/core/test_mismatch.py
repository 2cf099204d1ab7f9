"""Code that changed under a waiting run: harmless changes pass, and the rest block it."""

import logging

import pytest

import semel
from tests.support.connecting import parked_run, resumed
from tests.support.record import note
from tests.support.waiting import reaches


@semel.step
async def reserve(sku: str) -> str:
    note(f"reserve {sku}")
    return "reserved"


@semel.step
async def pack() -> str:
    note("pack")
    return "packed"


def checkout(body):
    @semel.workflow(name="checkout")
    async def version() -> list[str]:
        done = await body()
        await semel.receive("end")
        return done

    return version


@checkout
async def original():
    return [await reserve("a"), await pack()]


@checkout
async def reordered():
    return [await pack(), await reserve("a")]


@checkout
async def other_argument():
    return [await reserve("b"), await pack()]


@checkout
async def removed():
    return [await reserve("a")]


@checkout
async def added():
    return [await reserve("a"), await pack(), await pack()]


@checkout
async def swallows_errors():
    try:
        return [await pack()]
    except Exception:
        return [await reserve("a"), await pack()]


@semel.step(name="pack")
async def count_parcels() -> int: ...


@checkout
async def other_result_type():
    return [await reserve("a"), await count_parcels()]


@pytest.mark.parametrize(
    ("changed", "told"),
    [
        (reordered, ["recorded step reserve", "gives step pack", __file__]),
        (other_argument, ["The call of reserve", "differs from the recorded one in "]),
        (removed, ["recorded step pack", "gives no further call"]),
        (added, ["recorded no further call", "gives step pack"]),
        (swallows_errors, ["recorded step reserve", "gives step pack"]),
        (other_result_type, ["result of pack"]),
    ],
    ids=["reordered", "other argument", "removed", "added", "swallows errors", "other type"],
)
async def test_a_mismatch_blocks_the_run_until_matching_code_serves_it(
    sqlite_url, record, changed, told
):
    run_id = await parked_run(sqlite_url, original(), "event end")
    async with semel.connect(sqlite_url, serve=[changed]) as client:
        run = client.run(run_id)
        await run.send("end")
        info = await reaches(run, "blocked")
        assert [words for words in told if words not in info.error] == []
        async with semel.connect(sqlite_url, serve=[original]):
            assert await run.result("30s") == ["reserved", "packed"]
        assert (await run.info()).error is None
    assert record.entries() == ["reserve a", "pack"]


async def test_comments_logging_renames_and_step_bodies_may_change(url, record):
    @semel.step(name="reserve", retry=semel.Retry(2))
    def set_aside(sku: str, warehouse: str = "main") -> str:
        raise AssertionError("A recorded step ran again.")

    @checkout
    async def tidied():
        # A comment that moves every line.
        logging.getLogger(__name__).info("Reserving.")
        return [await set_aside(warehouse="main", sku="a"), await pack()]

    run_id = await parked_run(url, original(), "event end")
    assert await resumed(url, tidied, run_id, "end") == ["reserved", "packed"]


async def test_a_recorded_deadline_wins_over_the_codes(sqlite_url):
    def waiting(timeout):
        @semel.workflow
        async def wait() -> str:
            return await semel.receive("end", timeout=timeout)

        return wait

    run_id = await parked_run(sqlite_url, waiting("1h")(), "event end")
    assert await resumed(sqlite_url, waiting("1ms"), run_id, "end", "in time") == "in time"
