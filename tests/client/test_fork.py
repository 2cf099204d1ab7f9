"""`Run.fork` begins a new run in the middle of an ended one."""

from functools import partial

import pytest

import semel
from tests.support.module_client import client as client
from tests.support.record import note
from tests.support.stage import broken_work, noted, release, work
from tests.support.waiting import reaches

PAY, THINK, SHIP = range(3)


@semel.effect
async def pay(label: str) -> str:
    note(label)
    return semel.current_effect().key


@semel.workflow
async def order(tips: bool = False) -> str:
    receipt = await pay("pay")
    await work("think")
    await broken_work("ship")
    if tips:
        await pay("tip")
    return receipt


async def ended(client, call, status):
    run = await client.start(call)
    await reaches(run, status)
    return run


async def test_a_fork_keeps_what_came_before_and_does_the_rest_again(client):
    release("ship")
    source = await ended(client, order(), "completed")
    fork = await source.fork(at=THINK)
    assert fork.id != source.id
    assert await fork.result() == await source.result()
    assert noted() == ["pay", "think", "ship", "think", "ship"]


async def test_a_fork_that_would_repeat_an_effect_is_refused_by_its_name(client):
    release("ship")
    source = await ended(client, order(tips=True), "completed")
    for at in (PAY, SHIP):
        with pytest.raises(semel.RunStateError, match="would make effect pay"):
            await source.fork(at=at)
    assert await client.find().count() == 1


async def test_what_a_failed_run_had_left_to_do_is_done_once(client):
    source = await ended(client, order(tips=True), "failed")
    release("ship")
    fork, repeat = await source.fork(at=SHIP), await source.fork(at=SHIP)
    assert (repeat.id, repeat.duplicate) == (fork.id, True)
    await fork.result()
    with pytest.raises(semel.RunStateError, match="has been forked"):
        await source.retry()
    assert noted() == ["pay", "think", "ship", "ship", "tip"]


async def test_a_token_stands_for_one_fork(client):
    source = await ended(client, order(), "failed")
    await source.fork(at=SHIP, token="again")
    with pytest.raises(semel.HookConflictError):
        await source.fork(at=THINK, token="again")


@semel.effect
async def refund(receipt: str) -> None:
    note(semel.current_effect().key)


@semel.step(retry=semel.Retry(attempts=1))
async def works_once() -> None:
    note("try")
    if noted().count("try") > 1:
        raise OSError("It worked only once.")


@semel.workflow
async def in_a_saga() -> None:
    async with semel.saga() as saga:
        await saga.run(pay("pay"), undo=refund)
        await works_once()


async def test_a_forks_saga_undoes_under_the_key_of_the_source(client):
    source = await ended(client, in_a_saga(), "completed")
    await reaches(await source.fork(at=1), "failed")
    assert noted() == ["pay", "try", "try", f"undo:{source.id}:0"]


async def test_a_live_run_or_a_call_that_was_not_made_is_refused(client):
    with pytest.raises(semel.RunStateError, match="has not ended"):
        await (await client.start(order(), delay="1h")).fork(at=0)
    with pytest.raises(semel.InvalidValueError, match="ref of a call"):
        await (await ended(client, order(), "failed")).fork(at=7)


@semel.workflow
async def tipping_child() -> None:
    await broken_work("ship")
    await pay("tip")


@semel.workflow
async def parent() -> None:
    await tipping_child()


@pytest.mark.parametrize("forked", ["parent", "child"])
async def test_a_fork_takes_over_from_the_whole_family(client, forked):
    source = await ended(client, parent(), "failed")
    child = client.run((await client.runs(parent=source.id))[0].id)
    release("ship")
    await (await {"parent": source, "child": child}[forked].fork(at=0)).result()
    for run in (source, child):
        for repair in (run.retry, partial(run.fork, at=0, token="again")):
            with pytest.raises(semel.RunStateError, match="been forked"):
                await repair()
    assert noted().count("tip") == 1


async def test_a_fork_may_be_forked_in_turn(client):
    fork = await (await ended(client, order(), "failed")).fork(at=SHIP)
    await reaches(fork, "failed")
    release("ship")
    await (await fork.fork(at=THINK)).result()
    assert noted() == ["pay", "think", "ship", "ship", "think", "ship"]
