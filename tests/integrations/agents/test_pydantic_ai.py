import threading
from datetime import timedelta

import pytest
from pydantic_ai import Agent, BinaryContent, ModelMessage, ModelResponse, TextPart, Tool
from pydantic_ai.capabilities import HandleDeferredToolCalls, ModelFallback
from pydantic_ai.exceptions import ModelHTTPError
from pydantic_ai.models.function import FunctionModel
from pydantic_ai.models.test import TestModel as StandIn

import semel
import semel.testing
from semel.integrations.pydantic_ai import SemelDurability
from tests.support.connecting import result_of


def workflow_of(agent):
    @semel.workflow
    async def ask() -> str:
        return (await agent.run("Hello")).output

    return ask


async def answer_of(agent):
    async with semel.testing.connect(serve=(ask := workflow_of(agent))) as client:
        return await client.call(ask())


async def test_outside_a_workflow_the_agent_runs_as_usual():
    model = StandIn(custom_output_text="Hi")
    agent = Agent(model, name="a", capabilities=[SemelDurability(stream="reply")])
    assert (await agent.run("Hello")).output == "Hi"


async def test_plain_callbacks_stay_off_threads():
    agent = Agent(StandIn(custom_output_text="hi"), name="a", capabilities=[SemelDurability()])
    threads = set()

    @agent.instructions
    def today() -> str:
        threads.add(threading.current_thread())
        return f"It is {semel.now()}."

    @agent.output_validator
    def shout(output: str) -> str:
        threads.add(threading.current_thread())
        return output.upper()

    assert await answer_of(agent) == "HI"
    assert threads == {threading.current_thread()}


async def test_messages_are_the_same_on_replay_and_can_be_carried_on():
    agent = Agent(StandIn(), name="a", capabilities=[SemelDurability()])

    @semel.step
    async def count(messages: list[ModelMessage]) -> int:
        return len(messages)

    @semel.workflow
    async def chat(history: list[ModelMessage]) -> int:
        history = (await agent.run("Hello", message_history=history)).all_messages()
        total = await count(history)
        return total if total >= 4 else await semel.continue_as_new(chat(history))

    async with semel.testing.connect(serve=chat) as client:
        assert await client.call(chat([])) == 4


async def test_a_fallback_takes_over_after_the_waits_that_the_provider_asked_for():
    attempts = []

    def overloaded(*_):
        attempts.append(semel.current_step().attempt)
        raise ModelHTTPError(503, "first", headers={"retry-after": "120"})

    second = FunctionModel(lambda *_: ModelResponse([TextPart("second")]))
    durability = SemelDurability(retry=semel.Retry(attempts=3), models={"second": second})
    agent = Agent(
        FunctionModel(overloaded), name="a", capabilities=[ModelFallback("second"), durability]
    )
    async with semel.testing.connect(serve=(ask := workflow_of(agent))) as client:
        began_at = client.now()
        assert await client.call(ask()) == "second"
        assert client.now() - began_at >= timedelta(seconds=240)
    assert attempts == [1, 2, 3]


async def test_an_event_handler_gets_every_event_once_beside_the_stream():
    kinds = []

    async def handle(_, events):
        kinds.extend([event.event_kind async for event in events])

    durability = SemelDurability(stream="reply", event_stream_handler=handle)
    tool = Tool(lambda: 1, name="one")
    agent = Agent(
        StandIn(custom_output_text="Hi"), name="a", tools=[tool], capabilities=[durability]
    )
    async with semel.testing.connect(serve=(ask := workflow_of(agent))) as client:
        run = await client.start(ask())
        await run.result()
        assert "".join([chunk.value async for chunk in run.stream("reply")]) == "Hi"
    assert (kinds.count("function_tool_call"), kinds.count("final_result")) == (1, 1)


@pytest.mark.parametrize(("answered", "told"), [(True, "sent"), (False, "No answer came")])
async def test_a_resume_token_is_a_hook(answered, told):
    tokens = []

    def hand_on(context, requests, token):
        tokens.append((token, requests.approvals[0].tool_call_id))

    handler = HandleDeferredToolCalls(hand_on, timeout=timedelta(days=1))
    tool = Tool(lambda: "sent", name="send", requires_approval=True)
    agent = Agent(StandIn(), name="a", tools=[tool], capabilities=[handler, SemelDurability()])
    async with semel.testing.connect(serve=(ask := workflow_of(agent))) as client:
        run = await client.start(ask())
        await client.until_idle()
        await client.crash()
        if answered:
            await client.resume_hook(tokens[0][0], {"approvals": {tokens[0][1]: True}})
        assert told in await run.result()
    assert len(tokens) == 1


async def test_a_tools_result_that_is_not_json_fails_without_a_retry():
    made = []
    tool = Tool(lambda: made.append(1) or object(), name="odd")
    agent = Agent(StandIn(), name="a", tools=[tool], capabilities=[SemelDurability()])
    with pytest.raises(semel.RunFailedError, match="not JSON"):
        await answer_of(agent)
    assert made == [1]


@pytest.mark.parametrize("option", [{"timeout": "soon"}, {"retry": 3}, {"stream": True}])
def test_a_bad_option_is_refused_at_once(option):
    with pytest.raises(semel.SemelError, match=next(iter(option))):
        SemelDurability(**option)


async def test_a_history_with_an_image_is_carried_over_whole(sqlite_url):
    agent = Agent(StandIn(), name="viewer", capabilities=[SemelDurability()])
    image = BinaryContent(b"\x89PNG", media_type="image/png")

    @semel.workflow
    async def chat(history: list[ModelMessage]) -> bytes:
        if history:
            return history[0].parts[0].content[1].data
        answer = await agent.run(["What is this?", image])
        return await semel.continue_as_new(chat(answer.all_messages()))

    assert await result_of(sqlite_url, chat([])) == image.data
