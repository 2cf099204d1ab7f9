"""What holds on either framework, each with its real OpenAI client and a model on loopback."""

import asyncio
import gc

import pytest

import semel
import semel.testing
from tests.integrations.agents import on_openai_agents, on_pydantic_ai, shop
from tests.support.waiting import eventually

pytestmark = pytest.mark.usefixtures("record")

LOOK_UP, REFUND = ("look_up", {"order": "7"}), ("refund", {"order": "7", "cents": 40})
ANSWER = "It is on its way back."


@pytest.fixture(params=[on_pydantic_ai, on_openai_agents], ids=["pydantic-ai", "openai-agents"])
def framework(request):
    return request.param


@pytest.fixture
async def start(framework, model):
    """Starts the agent on a script, and gives the kit and the run."""
    kits = []

    async def start(script, **options):
        model.script, support = script, framework.support_workflow(model.url, **options)
        kits.append(kit := await semel.testing.connect(serve=support).__aenter__())
        return kit, await kit.start(support("Refund order 7."))

    yield start
    for kit in kits:
        await kit.__aexit__()


async def text_of(run):
    return [None if chunk.retry else chunk.value async for chunk in run.stream("reply")]


@pytest.mark.parametrize("hang_in", ["look_up", "refund"])
async def test_a_killed_agent_repeats_no_model_call_and_refunds_once(
    framework, model, workers, record, sqlite_url, hang_in
):
    model.script = [[LOOK_UP], [REFUND], ANSWER]
    served, environment = (sqlite_url, framework.__name__), {"MODEL_URL": model.url}
    doomed = await workers.start(*served, env={**environment, "HANG_IN": hang_in}, lease="1s")
    support = framework.support_workflow(model.url, stream="reply")
    async with semel.connect(sqlite_url) as client:
        run = await client.start(support("Refund order 7."))
        await eventually(lambda: record.count([hang_in, "7"]))
        doomed.kill()
        async with semel.connect(sqlite_url, serve=support):
            assert await run.result() == ANSWER
        assert "".join(await text_of(run)) == ANSWER
    assert model.turns == [0, 1, 2]
    assert record.count(["refund", "7"]) == 1
    assert model.tool_results()[1] == "refunded 40"


async def test_a_crash_at_any_point_refunds_once(framework, model, record):
    model.script = [[LOOK_UP, REFUND], ANSWER]
    support = framework.support_workflow(model.url)

    async def scenario(client):
        record.path.unlink(missing_ok=True)
        assert await client.call(support("Refund order 7.")) == ANSWER
        assert record.count(["refund", "7"]) == 1

    points = await semel.testing.crash_at_every_point(scenario, serve=support)
    assert "after effect refund #1" in points


async def test_a_dropped_agent_leaves_nothing_to_complain_later(start, monkeypatch):
    gc.collect()
    complaints = []
    monkeypatch.setattr("sys.unraisablehook", lambda event: complaints.append(event.exc_value))
    client, run = await start([[REFUND], ANSWER], ask=True, approval_timeout="1h", stream="reply")
    await client.until_idle()
    await client.crash()
    await run.result()
    gc.collect()
    assert complaints == []


async def test_text_is_streamed_and_a_broken_attempt_is_marked(start, model):
    model.failures = ["cut"]
    _, run = await start(["Good day"], stream="reply")
    assert await run.result() == "Good day"
    assert await text_of(run) == ["Good ", None, "Good ", "day"]


async def test_a_passing_error_of_the_model_is_retried(start, model):
    model.failures = [429, 500]
    _, run = await start([ANSWER])
    assert await run.result() == ANSWER
    assert model.turns == [0, 0, 0]


async def test_a_refused_request_fails_at_once_and_the_run_can_be_retried(start, model, record):
    model.failures = [None, 401]
    _, run = await start([[REFUND], ANSWER])
    with pytest.raises(semel.RunFailedError, match="401"):
        await run.result()
    await run.retry()
    assert await run.result() == ANSWER
    assert (model.turns, record.count(["refund", "7"])) == ([0, 1, 1], 1)


async def test_the_model_is_told_why_an_effect_did_nothing(start, model, record):
    too_much, again = {"order": "8", "cents": 900}, {"order": "7", "cents": 41}
    _, run = await start([[("refund", too_much), REFUND], [("refund", again), REFUND], ANSWER])
    await run.result()
    refused, made, conflicting, repeated = model.tool_results()
    assert "more than was paid" in refused and "already used" in conflicting
    assert made == repeated == "refunded 40"
    assert record.entries() == [["refund", "7"]]


async def test_the_model_is_warned_that_an_abandoned_effect_may_have_happened(start, model):
    client, run = await start([[REFUND], ANSWER])
    client.replace(shop.refund, lambda *_: object())  # Such a receipt goes to an operator.
    await client.until_idle()
    entry = await client.effect("refund:7")
    await client.resolve(
        entry.key, semel.Abandoned(), revision=entry.revision, by="ada", reason="Nobody knows."
    )
    await run.result()
    assert "may have happened, so do not make it again" in model.tool_results()[0]


async def test_each_call_has_its_own_approval_which_outlives_a_crash(start, model, record):
    other = ("refund", {"order": "8", "cents": 5})
    client, run = await start([[REFUND, other], ANSWER], ask=True)
    await client.until_idle()
    await client.crash()
    asked = {each.request["arguments"]["order"]: each for each in await client.approvals()}
    assert asked["7"].request == {"tool": "refund", "arguments": REFUND[1]}
    assert record.entries() == []
    await client.decide(asked["7"].token, version=1, approved=True, by="ada")
    await client.decide(asked["8"].token, version=1, approved=False, by="ada", comment="Too old.")
    assert await run.result() == ANSWER
    assert record.entries() == [["refund", "7"]]
    assert sorted(model.tool_results()) == ["This call was refused. Too old.", "refunded 40"]
    assert model.turns == [0, 1]


async def test_a_call_that_nobody_approves_is_not_made(start, model, record):
    _, run = await start([[REFUND], ANSWER], ask=True, approval_timeout="1d")
    await run.result()
    assert "Nobody approved" in model.tool_results()[0]
    assert record.entries() == []


async def test_cancelling_withdraws_an_approval(start):
    client, run = await start([[REFUND], ANSWER], ask=True)
    await client.until_idle()
    await run.cancel()
    with pytest.raises(semel.RunCancelledError):
        await run.result()
    assert await client.approvals() == []


@pytest.mark.parametrize("calls", [[REFUND], [REFUND, LOOK_UP]])
async def test_cancelling_waits_for_an_effect_that_is_under_way(start, model, calls):
    began, finish = asyncio.Event(), asyncio.Event()

    async def slow_refund(*_):
        began.set()
        await finish.wait()
        return "refunded"

    async def was_told():
        return "cancel_requested" in [event.action for event in await run.history()]

    client, run = await start([calls, ANSWER])
    client.replace(shop.refund, slow_refund)
    await began.wait()
    await run.cancel()
    await eventually(was_told)
    finish.set()
    with pytest.raises(semel.RunCancelledError):
        await run.result()
    assert (await client.effect("refund:7")).state == "succeeded"
    assert model.turns == [0]


def test_a_plain_function_is_not_taken_for_an_effect(framework):
    with pytest.raises(semel.UsageError, match="as_tool takes an effect"):
        framework.as_tool(shop.look_up)
