"""An error arrives as its own class or as one that stands for it, and a bug undoes nothing."""

import asyncio

import pytest

import semel
from tests.support.connecting import result_of, waits_on
from tests.support.stage import charge, noted, work
from tests.support.waiting import reaches


class NoFundsError(Exception):
    def __init__(self, missing: int) -> None:
        super().__init__(f"{missing} short")
        self.missing = missing


class Wallet(semel.Entity):
    cents: int = 0

    @semel.operation(raises=NoFundsError)
    async def debit(self, cents: int) -> None:
        raise NoFundsError(cents - self.cents)

    async def mistyped(self) -> None:
        self.cent += 1


@semel.workflow(raises=NoFundsError)
async def spend(cents: int) -> None:
    await Wallet.at("ada").debit(cents)


@semel.workflow
async def try_to_spend() -> int:
    try:
        await spend(7)
    except NoFundsError as error:
        return error.missing
    return 0


async def test_listed_errors_of_operations_and_workflows_reach_parents_and_clients(url):
    assert await result_of(url, try_to_spend(), spend, Wallet) == 7
    with pytest.raises(NoFundsError, match="5 short"):
        await result_of(url, spend(5), Wallet)


async def test_causes_are_kept_as_far_as_the_client(sqlite_url):
    @semel.step
    async def fetch() -> None:
        raise semel.FatalError("No price.") from KeyError("tea")

    @semel.workflow
    async def child() -> None:
        await fetch()

    @semel.workflow
    async def parent() -> None:
        await child()

    with pytest.raises(semel.RunFailedError) as failed:
        await result_of(sqlite_url, parent(), child)
    error, chain = failed.value, []
    while error := getattr(error, "cause", None) or error.__cause__:
        chain.append(error.type if isinstance(error, semel.RecordedError) else type(error).__name__)
    assert chain == ["RunFailedError", "StepError", "FatalError", "KeyError"]


async def test_an_error_that_cannot_be_built_whole_arrives_as_a_step_error(sqlite_url):
    @semel.step(raises=NoFundsError)
    async def debit() -> None:
        error = NoFundsError(1)
        error.response = object()
        raise error

    @semel.workflow
    async def pay() -> None:
        await debit()

    with pytest.raises(semel.RunFailedError, match=r"StepError.*attribute response"):
        await result_of(sqlite_url, pay())


def checkout(then, **options):
    @semel.workflow(name="checkout", **options)
    async def checkout() -> str:
        async with semel.saga() as saga:
            await saga.run(charge("charge"), undo=lambda _: work("refund"))
            await then()
        return "sold"

    return checkout


async def mistyped():
    await wrk("ship")  # noqa: F821


async def mended():
    await work("ship")


async def test_a_bug_in_a_saga_blocks_it_and_a_fix_heals_it(url, record):
    async with semel.connect(url, serve=(broken := checkout(mistyped))) as client:
        info = await reaches(await client.start(broken()), "blocked")
    assert "wrk" in info.error and __file__ in info.error

    async with semel.connect(url, serve=checkout(mended)) as client:
        assert await client.run(info.id).result("30s") == "sold"
    assert noted() == ["charge", "ship"]


async def misspelt():
    await work(lable="ship")


async def test_a_misspelt_argument_is_a_bug_too(sqlite_url, record):
    async with semel.connect(sqlite_url, serve=(broken := checkout(misspelt))) as client:
        await reaches(await client.start(broken()), "blocked")
    assert noted() == ["charge"]


async def in_group(*tasks):
    async with asyncio.TaskGroup() as group:
        for task in tasks:
            group.create_task(task)


@pytest.mark.parametrize("together", [asyncio.gather, in_group])
async def test_a_bug_in_a_task_beside_a_saga_undoes_nothing(sqlite_url, record, together):
    async def beside():
        await semel.receive("now")
        await mistyped()

    @semel.workflow
    async def both() -> None:
        await together(checkout(lambda: semel.receive("never")).function(), beside())

    async with semel.connect(sqlite_url, serve=both) as client:
        await waits_on(run := await client.start(both()), "never")
        await run.send("now")
        assert "wrk" in (await reaches(run, "blocked")).error
    assert noted() == ["charge"]


async def test_a_cancel_runs_the_undos_that_a_bug_held_back(url, record):
    async with semel.connect(url, serve=(broken := checkout(mistyped))) as client:
        await reaches(run := await client.start(broken()), "blocked")
        await run.cancel()
        await reaches(run, "cancelled")
    assert noted() == ["charge", "refund"]


async def test_an_error_that_the_workflow_lists_is_no_bug(sqlite_url, record):
    with pytest.raises(NameError):
        await result_of(sqlite_url, checkout(mistyped, raises=NameError)())
    assert noted() == ["charge", "refund"]


async def test_a_bug_in_an_operation_that_a_saga_awaits_undoes_nothing(sqlite_url, record):
    calling = checkout(lambda: Wallet.at("ada").mistyped())
    async with semel.connect(sqlite_url, serve=[calling, Wallet]) as client:
        run = await client.start(calling())
        await reaches(run, "waiting")
        (operation,) = await client.runs(parent=run.id)
        assert "cent" in (await reaches(client.run(operation.id), "blocked")).error
    assert noted() == ["charge"]


async def test_outside_a_saga_a_bug_fails_the_run_and_a_retry_goes_on(sqlite_url, record):
    def ship(then):
        @semel.workflow(name="ship")
        async def ship() -> None:
            await work("pack")
            await semel.receive("go")
            await then()

        return ship

    async with semel.connect(sqlite_url, serve=(broken := ship(mistyped))) as client:
        await (run := await client.start(broken())).send("go")
        await reaches(run, "failed")
    async with semel.connect(sqlite_url, serve=ship(mended)) as client:
        await (run := client.run(run.id)).retry()
        await run.result("30s")
    assert noted() == ["pack", "ship"]
