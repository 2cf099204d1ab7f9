"""The operator's route: list what needs attention, look at it, and say what became of it."""

import asyncio

import pytest

import semel
from tests.support import provider
from tests.support.payments import (
    EFFECTS,
    declare,
    deduplicated,
    events,
    in_state,
    pay,
    reconciled,
    resolve,
    unprotected,
)
from tests.support.provider import Order, Receipt, scripted
from tests.support.waiting import eventually, reaches

pytestmark = pytest.mark.usefixtures("record")
KEY = Order().key
OPERATOR = "needs_reconciliation"
SIGNED = {"by": "ada", "reason": "looked at the provider"}


@pytest.fixture
async def client(url):
    async with semel.connect(url, serve=[pay, *EFFECTS], grace=0) as client:
        yield client


@pytest.fixture
async def operator(url, client):
    """A client that serves nothing, as on an operator's own machine."""
    async with semel.connect(url) as operator:
        yield operator


async def test_applied_gives_the_run_its_receipt_without_a_send(client, operator):
    run = await client.start(pay(scripted("accept drop")))
    [receipt] = await eventually(lambda: provider.charges(KEY))

    entry = await resolve(operator, KEY, semel.Applied(receipt))

    assert entry.state == "succeeded"
    assert (await run.result(), provider.requests(KEY)) == (receipt, 1)


async def test_absent_permits_one_new_attempt(client, operator):
    run = await client.start(pay(scripted("drop", "drop")))

    await resolve(operator, KEY, semel.Absent())
    assert (await in_state(operator, KEY, OPERATOR)).attempts == provider.requests(KEY) == 2
    await resolve(operator, KEY, semel.Absent())

    assert [await run.result()] == provider.charges(KEY)


async def test_abandoned_fails_it_for_good_even_if_the_run_is_retried(client, operator):
    run = await client.start(pay(scripted("accept drop")))

    await resolve(operator, KEY, semel.Abandoned())

    with pytest.raises(semel.RunFailedError, match="may have happened: looked at the provider"):
        await run.result()
    await run.retry()
    with pytest.raises(semel.RunFailedError, match="EffectAbandonedError"):
        await run.result()
    assert provider.requests(KEY) == 1


async def test_unknown_has_the_reconciler_asked_again(client, operator):
    run = await client.start(reconciled(scripted("accept drop", lookups=("drop",) * 4)))
    await in_state(operator, KEY, OPERATOR)
    assert provider.lookups(KEY) == 3

    await resolve(operator, KEY, semel.Unknown())

    assert [await run.result()] == provider.charges(KEY)
    assert (provider.requests(KEY), provider.lookups(KEY)) == (1, 5)


async def test_unknown_has_the_request_repeated_while_the_provider_dedupes(client, operator):
    run = await client.start(deduplicated(scripted("dedupe drop", "drop", "drop", "dedupe")))

    await resolve(operator, KEY, semel.Unknown())

    assert [await run.result()] == provider.charges(KEY)


async def test_unknown_never_sends_an_effect_that_nothing_protects(client, operator):
    await client.start(pay(scripted("accept drop")))

    await resolve(operator, KEY, semel.Unknown())

    assert events(await in_state(operator, KEY, OPERATOR))[-2:] == ["handed_back", "escalated"]
    assert provider.requests(KEY) == 1


async def test_unknown_does_not_revive_an_abandoned_effect(client, operator):
    await client.start(deduplicated(scripted("drop", "drop", "drop")))
    entry = await resolve(operator, KEY, semel.Abandoned())

    with pytest.raises(semel.EffectStateError, match="not in doubt"):
        await operator.resolve(KEY, semel.Unknown(), revision=entry.revision, **SIGNED)


async def test_an_amended_receipt_goes_to_later_callers_and_the_old_one_is_kept(client, operator):
    order, mistyped = scripted("accept drop"), Receipt("x" * 5000, 100)
    run = await client.start(pay(order))
    await resolve(operator, KEY, semel.Applied(mistyped))
    assert await run.result() == mistyped
    [real], seen = provider.charges(KEY), await operator.effect(KEY)

    entry = await operator.resolve(KEY, semel.Applied(real), revision=seen.revision, **SIGNED)

    assert (await client.call(pay(order)), await run.result()) == (real, mistyped)
    assert (await client.audit(unprotected, [(KEY, real)])).clean
    assert mistyped.id in entry.history[-2].reason and entry.history[-1].event == "amended"
    with pytest.raises(semel.EffectStateError, match="nothing to resolve"):
        await operator.resolve(KEY, semel.Applied(real), revision=entry.revision, **SIGNED)
    assert provider.requests(KEY) == 1


async def test_amendments_that_do_not_fit_leave_a_success_as_it_was(client, operator):
    receipt = await client.call(pay(Order()))
    for misfit in ("ch_1", {"id": "ch_1"}):
        seen = await operator.effect(KEY)
        await operator.resolve(KEY, semel.Applied(misfit), revision=seen.revision, **SIGNED)

    assert await client.call(pay(Order()), timeout=30) == receipt

    entry = await operator.effect(KEY)
    assert entry.state == "succeeded" and "cannot be used" in entry.reason
    assert OPERATOR not in [change.state for change in entry.history]


async def test_one_resolution_wakes_every_caller(client, operator):
    order = scripted("drop")
    runs = [await client.start(pay(order)) for _ in range(5)]
    for run in runs:
        await reaches(run, "waiting")

    await resolve(operator, KEY, semel.Absent())

    assert [await run.result() for run in runs] == provider.charges(KEY) * 5


async def test_resolving_reopens_a_refused_effect(client, operator):
    order = scripted("decline")
    await reaches(await client.start(pay(order)), "failed")

    entry = await operator.effect(KEY)
    await operator.resolve(KEY, semel.Absent(), revision=entry.revision, **SIGNED)

    assert [await client.call(pay(order))] == provider.charges(KEY)


async def test_every_transition_is_kept_with_who_and_why(client, operator):
    run = await client.start(pay(scripted("drop")))
    await resolve(operator, KEY, semel.Absent())
    await run.result()

    entry = await operator.effect(KEY)

    states = ["in_progress", "unknown", OPERATOR, "failed", "in_progress", "succeeded"]
    assert [change.state for change in entry.history] == states
    assert [change.revision for change in entry.history] == list(range(1, entry.revision + 1))
    [worker] = await operator.workers()
    assert [change.by for change in entry.history] == [
        *[worker.label] * 3,
        "ada",
        *[worker.label] * 2,
    ]
    assert "ConnectionError" in entry.history[1].reason
    assert entry.history[3].reason == SIGNED["reason"]


async def test_a_stale_revision_is_refused_and_changes_nothing(client, operator):
    await client.start(pay(scripted("accept drop")))
    entry = await in_state(operator, KEY, OPERATOR)

    with pytest.raises(semel.StaleRevisionError) as stale:
        await operator.resolve(KEY, semel.Absent(), revision=entry.revision - 1, **SIGNED)

    assert stale.value.revision == entry.revision
    assert await operator.effect(KEY) == entry


async def test_of_two_operators_who_saw_the_same_revision_one_is_heard(client, operator):
    await client.start(pay(scripted("drop", "drop")))
    entry = await in_state(operator, KEY, OPERATOR)

    answers = await asyncio.gather(
        *(
            c.resolve(KEY, semel.Absent(), revision=entry.revision, by=by, reason="looked")
            for c, by in ((client, "one"), (operator, "another"))
        ),
        return_exceptions=True,
    )

    assert {type(answer) for answer in answers} == {semel.EffectInfo, semel.StaleRevisionError}
    await in_state(operator, KEY, OPERATOR)
    assert provider.requests(KEY) == 2


@pytest.mark.parametrize("outcome", [semel.Absent(), semel.Abandoned(), semel.Unknown()], ids=repr)
async def test_an_attempt_that_is_still_running_cannot_be_called_absent(url, outcome):
    charge = declare(timeout="50ms")
    async with semel.connect(url, serve=[charge]) as client:
        run = await client.start(charge(scripted("wait accept")))

        with pytest.raises(semel.EffectStateError, match="still running"):
            await resolve(client, KEY, outcome)

        provider.release(KEY)
        assert [await run.result()] == provider.charges(KEY)


async def test_a_success_cannot_be_resolved_away(client):
    await client.call(pay(Order()))
    entry = await client.effect(KEY)
    with pytest.raises(semel.EffectStateError, match="has succeeded"):
        await client.resolve(KEY, semel.Absent(), revision=entry.revision, **SIGNED)


async def test_an_unknown_key_is_named(client):
    with pytest.raises(semel.EffectNotFoundError, match="charge:typo"):
        await client.effect("charge:typo")
    with pytest.raises(semel.EffectNotFoundError, match="charge:typo"):
        await client.resolve("charge:typo", semel.Absent(), revision=1, **SIGNED)


@pytest.mark.parametrize(
    ("outcome", "signed", "complaint"),
    [
        (semel.Absent, SIGNED, r"Absent\(\)"),
        (semel.Absent(), {**SIGNED, "by": ""}, "name"),
        (semel.Absent(), {**SIGNED, "reason": ""}, "reason"),
        (semel.Absent(), {**SIGNED, "by": " "}, "name .* blank"),
        (semel.Absent(), {**SIGNED, "reason": "\n"}, "reason .* blank"),
        (semel.Absent(), {**SIGNED, "reason": "x" * 1001}, "reason .* Shorten"),
        (semel.Applied({"id": "ch_1"}), SIGNED, "amount"),
    ],
    ids=["outcome", "by", "reason", "blank by", "blank reason", "long reason", "receipt"],
)
async def test_a_malformed_resolution_is_refused(client, outcome, signed, complaint):
    await client.start(unprotected(scripted("drop")))
    entry = await in_state(client, KEY, OPERATOR)

    with pytest.raises(semel.SemelError, match=complaint):
        await client.resolve(KEY, outcome, revision=entry.revision, **signed)

    assert await client.effect(KEY) == entry


async def test_a_receipt_of_the_wrong_shape_can_be_corrected(client, operator):
    run = await client.start(pay(scripted("accept drop")))
    await resolve(operator, KEY, semel.Applied({"id": "ch_1", "amuont": 100}))

    assert "amount" in (await in_state(operator, KEY, OPERATOR)).reason
    await resolve(operator, KEY, semel.Applied(receipt := Receipt("ch_1", 100)))

    assert (await run.result(30), provider.requests(KEY)) == (receipt, 1)


async def test_effects_are_listed_by_state_a_page_at_a_time(client):
    for name, script in zip("abcd", ["drop", "accept", "drop", "drop"], strict=True):
        await client.start(pay(Order(name, script=(script,))))
        await in_state(client, f"charge:{name}", OPERATOR if script == "drop" else "succeeded")

    first = await client.effects(state=OPERATOR, limit=2)
    rest = await client.effects(state=OPERATOR, after=first[-1].key)

    assert [[entry.key for entry in page] for page in (first, rest)] == [
        ["charge:a", "charge:c"],
        ["charge:d"],
    ]
    with pytest.raises(semel.SemelError, match=OPERATOR):
        await client.effects(state="doubtful")
