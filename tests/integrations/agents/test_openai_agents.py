from dataclasses import dataclass

import agents
import pytest
from agents import Agent, RunConfig, RunContextWrapper, Runner, function_tool, handoff
from agents.testing import ScriptedModel, assistant_message, function_call

import semel
import semel.testing
from semel.integrations.openai_agents import in_workflow, run_agent
from tests.integrations.agents.shop import client_of


def calling(tool, arguments="{}"):
    return ScriptedModel(
        [[function_call(tool, arguments, call_id="1")], [assistant_message("Done")]]
    )


def told(model):
    return model.last_call.input[-1]["output"]


def workflow_of(agent, **options):
    @semel.workflow
    async def ask() -> str:
        return (await run_agent(agent, "Hello", **options)).final_output

    return ask


async def answer_of(agent, **options):
    async with semel.testing.connect(serve=(ask := workflow_of(agent, **options))) as client:
        return await client.call(ask())


@dataclass
class Parcel:
    grams: int


@pytest.mark.parametrize(
    "output",
    [
        *("text", None, {"a": [1]}, (1, 2), Parcel(3), [Parcel(3)], b"\xff"),
        [agents.ToolOutputText(text="a"), agents.ToolOutputImage(file_id="f")],
    ],
    ids=str,
)
async def test_the_model_sees_a_tools_output_as_it_would_without_semel(output):
    tool = function_tool(lambda: output, name_override="get")
    plain, durable = calling("get"), calling("get")
    await Runner.run(Agent("a", model=plain, tools=[tool]), "Hello")
    await answer_of(Agent("a", model=durable, tools=[tool]))
    assert told(durable) == told(plain)


@pytest.mark.parametrize(
    ("options", "message"), [({}, "An error occurred"), ({"failure_error_function": None}, "fine")]
)
async def test_a_tool_is_retried_only_if_the_sdk_lets_its_error_through(options, message):
    @function_tool(**options)
    def flaky() -> str:
        if semel.current_step().attempt == 1:
            raise ConnectionError
        return "fine"

    await answer_of(Agent("a", model=(model := calling("flaky")), tools=[flaky]))
    assert message in told(model)


@pytest.mark.parametrize("wrap", [lambda agent: agent, handoff], ids=["agent", "handoff"])
async def test_hand_offs_are_durable_and_the_last_agent_can_go_on(wrap):
    steps = []

    @function_tool(needs_approval=True)
    def note() -> str:
        steps.append(semel.current_step().id)
        return "noted"

    billing = Agent("billing", model=calling("note"), tools=[note])
    billing.model.enqueue([assistant_message("Bye")])
    transfer = function_call("transfer_to_billing", "{}", call_id="0")
    triage = Agent("triage", model=ScriptedModel([[transfer]]), handoffs=[wrap(billing)])
    billing.handoffs.append(triage)

    @semel.workflow
    async def chat() -> list[str]:
        first = await run_agent(triage, "Hello")
        second = await run_agent(first.last_agent, first.to_input_list(), stream="reply")
        return [first.final_output, second.final_output]

    async with semel.testing.connect(serve=chat) as client:
        run = await client.start(chat())
        await client.until_idle()
        (asked,) = await client.approvals()
        await client.decide(asked.token, version=1, approved=True, by="ada")
        assert await run.result() == ["Done", "Bye"]
        assert [chunk.value async for chunk in run.stream("reply")] == ["Bye"]
    assert len(steps) == 1


@pytest.mark.parametrize(("arguments", "asks"), [('{"n": 1}', 0), ('{"n": "900"}', 1), ("{", 1)])
async def test_an_approval_rule_is_not_dodged_by_arguments_that_validation_changes(arguments, asks):
    async def is_large(context, parameters, call_id):
        return isinstance(parameters["n"], int) and parameters["n"] > 100

    @function_tool(needs_approval=is_large)
    def order(n: int) -> int:
        return n

    ask = workflow_of(Agent("a", model=calling("order", arguments), tools=[order]))
    async with semel.testing.connect(serve=ask) as client:
        await client.start(ask())
        await client.until_idle()
        assert len(await client.approvals()) == asks


async def test_a_tool_in_the_workflow_has_the_context_and_can_wait():
    @in_workflow
    @function_tool
    async def wait(context: RunContextWrapper[str]) -> str:
        await semel.sleep("30d")
        return context.context

    await answer_of(Agent("a", model=(model := calling("wait")), tools=[wait]), context="ada")
    assert told(model) == "ada"


@pytest.mark.parametrize("stream", [None, "reply"])
async def test_a_named_model_is_recorded_with_its_usage(model, stream):
    provider = agents.OpenAIProvider(openai_client=client_of(model.url), use_responses=False)
    model.script = ["Hi"]

    @semel.workflow
    async def ask() -> int:
        config = RunConfig(model_provider=provider)
        result = await run_agent(Agent("a", model="test"), "Hi", run_config=config, stream=stream)
        return result.context_wrapper.usage.total_tokens

    async with semel.testing.connect(serve=ask) as client:
        assert await client.call(ask()) == 5
    assert model.turns == [0]


@pytest.mark.parametrize(
    ("parts", "options", "named"),
    [
        ({"tools": [agents.LocalShellTool(executor=str)]}, {}, "LocalShellTool"),
        ({"mcp_servers": [object()]}, {}, "mcp_servers"),
        ({}, {"session": object()}, "session"),
    ],
)
async def test_what_would_repeat_on_replay_is_refused(parts, options, named):
    with pytest.raises(semel.RunFailedError, match=named):
        await answer_of(Agent("a", model=ScriptedModel(), **parts), **options)


async def test_it_runs_only_in_a_workflow():
    with pytest.raises(semel.UsageError, match="only in a workflow"):
        await run_agent(Agent("a", model=ScriptedModel()), "Hello")
