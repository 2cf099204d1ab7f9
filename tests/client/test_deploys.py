"""Changing a workflow under runs that wait: blocking, `patched`, and `check`."""

import asyncio
import inspect

import pytest

import semel
from tests.support.stage import (
    charge,
    noted,
    work,
)
from tests.support.waiting import reaches


@semel.workflow(name="order")
async def original() -> str:
    await work("reserve")
    await charge("pay")
    await semel.receive("go")
    return await work("ship")


@semel.workflow(name="order")
async def added() -> str:
    await work("reserve")
    await work("screen")
    await charge("pay")
    await semel.receive("go")
    return await work("ship")


@semel.workflow(name="order")
async def removed() -> str:
    await work("reserve")
    await semel.receive("go")
    return await work("ship")


@semel.workflow(name="order")
async def reordered() -> str:
    await charge("pay")
    await work("reserve")
    await semel.receive("go")
    return await work("ship")


@semel.workflow(name="order")
async def patched() -> str:
    await work("reserve")
    if semel.patched("screening"):
        await work("screen")
    await charge("pay")
    await semel.receive("go")
    return await work("ship screened" if semel.patched("screening") else "ship")


@semel.step(name="work")
async def rewritten_work(label: str) -> str:
    return label.upper()


@semel.workflow(name="order")
async def refactored() -> str:
    await rewritten_work(label="reserve")
    await charge("pay")
    await semel.receive("go")
    return await rewritten_work("ship" if semel.patched("later") else "never") + await work("!")


@pytest.fixture
async def client(url, record):
    async with semel.connect(url) as client:
        yield client


async def left_waiting(client, url, version):
    run = await client.start(version())
    async with semel.connect(url, serve=[version]):
        await reaches(run, "waiting")
    return run


async def finished_by(url, version, run):
    async with semel.connect(url, serve=[version]):
        return await run.result(30)


async def problems(client, version):
    return {each.run_id: each.problem async for each in client.check([version]) if each.problem}


async def test_changes_that_keep_the_recorded_calls_let_runs_go_on(client, url):
    run = await left_waiting(client, url, original)
    assert await problems(client, refactored) == {}
    await run.send("go")
    assert await finished_by(url, refactored, run) == "SHIP!"


@pytest.mark.parametrize("bad", [added, removed, reordered], ids=lambda bad: bad.__name__)
@pytest.mark.parametrize("fix", [original, patched], ids=["rollback", "patched"])
async def test_a_mismatch_blocks_as_predicted_until_a_fix_is_deployed(client, url, bad, fix):
    run = await left_waiting(client, url, original)
    predicted = (await problems(client, bad))[run.id]
    await run.send("go")
    async with semel.connect(url, serve=[bad]):
        assert str(predicted) in (await reaches(run, "blocked")).error
        assert await finished_by(url, fix, run) == "ship"
    assert noted() == ["reserve", "pay", "ship"]


async def test_check_names_both_calls_and_the_line_and_changes_nothing(client, url):
    run = await left_waiting(client, url, original)
    before = await run.info(), await run.history(), noted()
    problem = (await problems(client, added))[run.id]
    lines, first = inspect.getsourcelines(added.function)
    line = first + next(n for n, text in enumerate(lines) if "screen" in text)
    assert "effect charge" in problem.expected
    assert "step work" in problem.actual
    assert problem.line == f"{__file__}:{line}"
    assert (await run.info(), await run.history(), noted()) == before


async def test_check_covers_every_live_run_and_says_which_are_not_served(client, url):
    @semel.workflow
    async def other(size: int) -> None: ...

    @semel.workflow(name="other")
    async def needs_more(size: int, colour: str) -> None: ...

    paused, ended = [await left_waiting(client, url, original) for _ in range(2)]
    await paused.pause()
    await ended.terminate()
    pending = await asyncio.gather(*(client.start(other(n)) for n in range(250)))
    checked = [each async for each in client.check([added])]
    assert [each.run_id for each in checked if each.served and each.problem] == [paused.id]
    assert sorted(each.run_id for each in checked if not each.served) == sorted(
        run.id for run in pending
    )
    assert await problems(client, other) == {}
    assert ["colour" in str(p) for p in (await problems(client, needs_more)).values()] == [
        True
    ] * 250


async def test_patched_has_one_answer_for_each_run(client, url):
    old, new = [await left_waiting(client, url, version) for version in (original, patched)]
    for run, label in ((old, "ship"), (new, "ship screened")):
        await run.send("go")
        assert await finished_by(url, patched, run) == label


async def test_a_patch_can_be_removed_once_check_finds_no_run_from_before_it(client, url):
    old, new = [await left_waiting(client, url, version) for version in (original, patched)]
    assert list(await problems(client, added)) == [old.id]
    await old.terminate()
    await new.send("go")
    assert await finished_by(url, added, new) == "ship"


async def test_a_blocked_run_can_be_terminated_but_not_cancelled_or_paused(client, url):
    run = await left_waiting(client, url, original)
    await run.send("go")
    async with semel.connect(url, serve=[added]):
        await reaches(run, "blocked")
        await run.retry()
        await reaches(run, "blocked")
        for action in (run.cancel, run.pause):
            with pytest.raises(semel.RunStateError, match="is blocked"):
                await action()
        await run.terminate()
    assert (await run.info()).status == "cancelled"


async def test_a_recorded_result_that_no_longer_fits_its_annotation_blocks(client, url):
    @semel.step(name="work")
    async def counted(label: str) -> int:
        return len(label)

    @semel.workflow(name="order")
    async def retyped() -> None:
        await counted("reserve")

    run = await left_waiting(client, url, original)
    assert "can no longer be read" in str((await problems(client, retyped))[run.id])
