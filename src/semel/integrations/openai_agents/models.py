"""A model whose every response is a step."""

from collections.abc import AsyncIterator
from typing import Any

import openai
from agents import Model, ModelBehaviorError, ModelProvider, ModelResponse, ModelSettings, UserError
from agents.items import TResponseStreamEvent
from agents.usage import deserialize_usage, serialize_usage
from openai.types.responses import Response

from semel.api.attempts import stream
from semel.errors import FatalError
from semel.integrations.agent_calls import Policy, is_final_status

STEP = "model"
_DECISIONS = ("end_turn", "checkpoint_reason")


class StepModel(Model):
    def __init__(self, model: Model, policy: Policy) -> None:
        self._model, self._policy = model, policy

    def get_default_model_settings(self) -> ModelSettings | None:
        return self._model.get_default_model_settings()

    def _get_request_settings(self, settings: ModelSettings, **facts: Any) -> ModelSettings:
        return self._model._get_request_settings(settings, **facts)

    async def get_response(self, *args: Any, **kwargs: Any) -> ModelResponse:
        recorded = await self._policy.record(STEP, lambda: self._ask(args, kwargs), UserError)
        # As the client itself does, take the provider's items without validating them.
        output = Response.model_construct(output=recorded.pop("output")).output
        return ModelResponse(output, deserialize_usage(recorded.pop("usage")), **recorded)

    def stream_response(self, *args: Any, **kwargs: Any) -> AsyncIterator[TResponseStreamEvent]:
        raise UserError("A workflow cannot read a live response. Use run_agent(stream=...).")

    async def _ask(self, args: tuple[Any, ...], kwargs: dict[str, Any]) -> dict[str, Any]:
        try:
            if self._policy.stream is not None:
                events = self._model.stream_response(*args, **kwargs)
                return await _write_text(events, self._policy.stream)
            response = await self._model.get_response(*args, **kwargs)
        except openai.APIStatusError as error:
            if is_final_status(error.status_code):
                raise FatalError(str(error)) from error
            raise
        facts = ("response_id", "request_id", "raw_usage", *_DECISIONS)
        return {
            "output": list(map(_as_json, response.output)),
            "usage": serialize_usage(response.usage),
            **{fact: getattr(response, fact) for fact in facts},
        }


class StepModels(ModelProvider):
    """For agents that name their model."""

    def __init__(self, provider: ModelProvider, policy: Policy) -> None:
        self._provider, self._policy = provider, policy

    def get_model(self, model_name: str | None) -> Model:
        return StepModel(self._provider.get_model(model_name), self._policy)


async def _write_text(events: AsyncIterator[TResponseStreamEvent], name: str) -> dict[str, Any]:
    items, ending = [], None
    async for event in events:
        if event.type == "response.output_text.delta":
            stream(name).write(event.delta)
        elif event.type == "response.output_item.done":
            items.append(event.item)
        elif event.type == "response.completed":
            ending = event
    # What `Model.with_turn_decision` adds to the last event.
    control = getattr(ending, "_agents_control", None)
    if ending is None or getattr(control, "rejected", False):
        raise ModelBehaviorError("The model's stream ended without a complete response.")
    response = ending.response
    return {
        "output": list(map(_as_json, response.output or items)),
        "usage": {"requests": 1, **(_as_json(response.usage) if response.usage else {})},
        "response_id": response.id,
        **{decision: getattr(control, decision, None) for decision in _DECISIONS},
    }


def _as_json(item: openai.BaseModel) -> dict[str, object]:
    return item.to_dict(mode="json", warnings=False)
