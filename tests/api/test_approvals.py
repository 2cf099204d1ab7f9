"""A decision holds for one version of a request. Once acknowledged, it is the one that counts."""

import asyncio
import sys
from datetime import UTC, datetime

import pytest

import semel
from tests.support.waiting import eventually, reaches

TOKEN = "approval:order-1"


@semel.workflow
async def ask(version: int | str = 1, timeout: float | None = None) -> semel.Decision | None:
    try:
        return await semel.approval(TOKEN, version=version, request={"eur": 10}, timeout=timeout)
    except TimeoutError:
        return None


@semel.workflow
async def ask_then_amend(second_version: int) -> list[str]:
    first = asyncio.create_task(semel.approval(TOKEN, version=2, request={"eur": 10}))
    await semel.receive("amend")
    second = semel.approval(TOKEN, version=second_version, request={"eur": 9999})
    outcomes = await asyncio.gather(first, second, return_exceptions=True)
    return [type(outcome).__name__ for outcome in outcomes]


@semel.workflow
async def ask_twice(second_amount: int) -> list[semel.Decision]:
    return [await semel.approval(TOKEN, request={"eur": eur}) for eur in (10, second_amount)]


@semel.workflow
async def ask_briefly_then_linger() -> None:
    try:
        async with asyncio.timeout(0.05):
            await semel.approval(TOKEN)
    except TimeoutError:
        await semel.receive("never")


@semel.workflow
async def ask_then_continue() -> None:
    asking = asyncio.create_task(semel.approval(TOKEN))
    await semel.receive("continue")
    assert not asking.done()
    return await semel.continue_as_new(ask_then_continue())


@pytest.fixture
async def client(url):
    async with semel.connect(url, serve=[sys.modules[__name__]]) as client:
        yield client


async def asked(client, call):
    run = await client.start(call)
    await eventually(client.approvals)
    return run


def approve(client, version=1, by="ada", approved=True, **more):
    return client.decide(TOKEN, version=version, approved=approved, by=by, **more)


@pytest.mark.parametrize("approved", [True, False])
@pytest.mark.parametrize("version", [7, "sha-1f"])
async def test_the_workflow_sees_the_decision_that_was_acknowledged(client, approved, version):
    run = await asked(client, ask(version))

    decision = await approve(client, version, approved=approved, comment="ça va 👍")

    assert await run.result() == decision
    assert decision == semel.Decision(decision.id, approved, "ada", version, "ça va 👍")


async def test_an_open_approval_is_listed_with_its_request_until_it_is_decided(client):
    run = await asked(client, ask(3))

    [listed] = await client.approvals()
    assert (listed.token, listed.version, listed.request) == (TOKEN, 3, {"eur": 10})
    assert listed.run_id == run.id
    assert TOKEN in (await reaches(run, "waiting")).waiting_on

    await approve(client, 3)
    assert await client.approvals() == []


@pytest.mark.parametrize("other", [1, 3, "2"])
async def test_a_decision_on_another_version_is_stale(client, other):
    run = await asked(client, ask(2))

    with pytest.raises(semel.StaleApprovalError) as stale:
        await approve(client, other)

    assert stale.value.version == 2
    assert await approve(client, 2) == await run.result()


async def test_a_repeat_returns_the_recorded_decision_even_after_the_run_has_ended(client):
    run = await asked(client, ask())
    decision = await approve(client)
    await run.result()

    assert await approve(client, by="grace", comment="me too") == decision


async def test_a_contrary_decision_is_refused_and_names_the_one_that_stands(client):
    await asked(client, ask())
    await approve(client)

    with pytest.raises(semel.AlreadyDecidedError, match="ada has already approved"):
        await approve(client, by="grace", approved=False)


async def test_of_rival_decisions_one_is_recorded_and_the_workflow_sees_it(url, client):
    run = await asked(client, ask())
    async with semel.connect(url) as rival:
        answers = await asyncio.gather(
            *(
                approve(c, by=f"p{n}", approved=n % 3 == 0)
                for n in range(6)
                for c in (rival, client)
            ),
            return_exceptions=True,
        )

    standing = await run.result()
    assert standing in answers
    assert all(a == standing or isinstance(a, semel.AlreadyDecidedError) for a in answers)


async def test_a_decision_that_nobody_asked_for_is_refused(client):
    with pytest.raises(semel.HookNotFoundError):
        await approve(client)


async def test_a_decision_after_the_deadline_is_refused(client):
    run = await client.start(ask(timeout=0.05))
    assert await run.result() is None

    with pytest.raises(semel.HookClosedError) as closed:
        await approve(client)
    assert closed.value.run_id == run.id


@pytest.mark.parametrize("in_time", [True, False])
async def test_the_deadline_is_judged_the_same_with_no_worker_up(url, in_time):
    async with semel.connect(url) as client:
        async with semel.connect(url, serve=[ask]):
            run = await asked(client, ask(timeout=2))
            [listed] = await client.approvals()
        decision = await approve(client) if in_time else None
        await asyncio.sleep((listed.deadline - datetime.now(UTC)).total_seconds() + 0.05)
        if not in_time:
            with pytest.raises(semel.HookClosedError):
                await approve(client)

        async with semel.connect(url, serve=[ask]):
            assert await run.result() == decision


async def test_a_decision_that_races_the_deadline_is_either_seen_or_refused(url):
    @semel.workflow
    async def ask_briefly(token: str) -> semel.Decision | None:
        try:
            return await semel.approval(token, timeout="60ms")
        except TimeoutError:
            return None

    async def race(client, n):
        run = await client.start(ask_briefly(f"race:{n}"))
        await asyncio.sleep(n * 0.003)
        try:
            decision = await client.decide(f"race:{n}", version=1, approved=True, by="ada")
        except semel.HookNotFoundError:
            decision = None
        assert await run.result() == decision

    async with semel.connect(url, serve=[ask_briefly]), semel.connect(url) as client:
        await asyncio.gather(*(race(client, n) for n in range(40)))


async def test_a_wait_that_the_workflow_gave_up_takes_no_decision(client):
    run = await client.start(ask_briefly_then_linger())

    async def moved_on():
        return "never" in ((await run.info()).waiting_on or "")

    await eventually(moved_on)
    with pytest.raises(semel.HookClosedError):
        await approve(client)


@pytest.mark.parametrize("end", ["cancel", "terminate"])
async def test_a_run_that_was_ended_takes_no_decision(client, end):
    run = await asked(client, ask())
    await getattr(run, end)()
    await reaches(run, "cancelled")

    with pytest.raises(semel.HookClosedError):
        await approve(client)
    assert await client.approvals() == []


async def test_asking_again_with_a_newer_version_makes_the_older_one_stale(client):
    run = await asked(client, ask_then_amend(3))
    await run.send("amend")

    async def amended():
        return [listed.request for listed in await client.approvals()] == [{"eur": 9999}]

    await eventually(amended)
    with pytest.raises(semel.StaleApprovalError):
        await approve(client, 2)
    await approve(client, 3)
    assert await run.result() == ["StaleApprovalError", "Decision"]


async def test_asking_with_an_older_version_is_itself_stale(client):
    run = await asked(client, ask_then_amend(1))
    await run.send("amend")
    await approve(client, 2)
    assert await run.result() == ["Decision", "StaleApprovalError"]


async def test_asking_the_same_again_gives_the_recorded_decision(client):
    run = await asked(client, ask_twice(10))
    assert [await approve(client)] * 2 == await run.result()


async def test_an_approval_never_covers_another_request_of_the_same_version(client):
    run = await asked(client, ask_twice(9999))
    await approve(client)
    with pytest.raises(semel.RunFailedError, match="version"):
        await run.result()


async def test_a_token_on_which_another_run_waits_is_a_conflict(client):
    first = await asked(client, ask())

    with pytest.raises(semel.RunFailedError, match="HookConflictError"):
        await client.call(ask())

    assert await approve(client) == await first.result()


async def test_a_later_run_does_not_inherit_an_earlier_runs_decision(client):
    first = await asked(client, ask())
    await approve(client)
    await first.result()

    second = await asked(client, ask())

    assert await approve(client, approved=False) == await second.result()


async def test_continue_as_new_cannot_drop_an_approval_that_is_awaited(client):
    run = await asked(client, ask_then_continue())
    await run.send("continue")

    with pytest.raises(semel.RunFailedError, match="would forget"):
        await run.result()
    with pytest.raises(semel.HookClosedError):
        await approve(client)


@pytest.mark.parametrize(
    "mistake", [{"approved": "no"}, {"by": ""}, {"version": True}, {"version": 1.0}], ids=str
)
async def test_a_malformed_decision_is_refused_and_not_recorded(client, mistake):
    await asked(client, ask())
    with pytest.raises(semel.SemelError, match=next(iter(mistake)).replace("by", "name")):
        await approve(client, **mistake)
    assert len(await client.approvals()) == 1
