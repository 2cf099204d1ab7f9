"""Payloads from outside: hooks have a global token, and events are sent to a run by name."""

import asyncio
from base64 import urlsafe_b64encode
from collections.abc import AsyncIterator, Mapping
from datetime import datetime
from typing import Any, Generic, Self, TypeVar, overload

from semel.api.calls import Reply, require_workflow
from semel.api.lazy import must_await
from semel.core import protocol as p
from semel.core.answers import Delivery
from semel.core.calls import Pending
from semel.core.channels import Received, Receiver
from semel.core.execution import Execution
from semel.core.protocol import Address, Payload
from semel.errors import HookClosedError, HookConflictError, UsageError
from semel.limits import check_name
from semel.times import Duration, Until, from_datetime, optional_millis, wait_millis
from semel.values.codec import Codec, codec_for
from semel.values.payloads import encode_payload
from semel.values.wire import Unrecorded

T = TypeVar("T")


class Hook(Generic[T]):
    """An address at which this run receives payloads. Make one with `create_hook`."""

    def __init__(self, execution: Execution, token: str, codec: Codec) -> None:
        self.token = token
        self._execution, self._codec = execution, codec
        self._address = Address("hook", token)
        self._claim: Pending | None = None
        self._disposed = False
        channel = execution.channels[self._address]
        # The start has claimed its own token, unless the workflow has since disposed of it.
        if token != execution.token or channel.disposed or execution.header.first_ref:
            opening = p.OpenHook(p.UNNUMBERED, token)
            self._claim = execution.call(opening, Reply(codec_for(str | None)), outlasts=False)
            channel.disposed = False

    @must_await
    async def get_conflict(self) -> str | None:
        """The id of the other run that holds this token, or None if the token is this run's."""
        if self._claim is None:
            return None
        conflict: str | None = await asyncio.shield(self._claim)
        return conflict

    @must_await
    async def receive(self, timeout: Until | None = None) -> T:
        """The next payload that fits the hook's type. Raises `TimeoutError` after `timeout`."""
        if owner := await self.get_conflict():
            raise HookConflictError(
                f"Run {owner} holds the token {self.token!r}, so this hook can receive nothing. "
                "Check `await hook.get_conflict()` first.",
                token=self.token,
                conflicting_run_id=owner,
            )
        payload: T = (await _receive(self._execution, {self._address: self._codec}, timeout)).value
        return payload

    def dispose(self) -> None:
        """Stop listening. A start token stays held; any other becomes free."""
        execution = self._execution
        if not self._disposed and not execution.ended:
            self._disposed = True
            execution.issue(p.DisposeHook(self.token))
            execution.channels.dispose(self._address)

    def __aiter__(self) -> Self:
        return self

    async def __anext__(self) -> T:
        try:
            return await self.receive()
        except HookClosedError:
            raise StopAsyncIteration from None

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.dispose()


@overload
def create_hook(token: str | None = None, *, type: type[T]) -> Hook[T]: ...
@overload
def create_hook(token: str | None = None, type: Any = Any) -> Hook[Any]: ...
def create_hook(token: str | None = None, type: Any = Any) -> Hook[Any]:
    """Listen on a token, or on an unguessable one that is made for you.

    Payloads come from `Client.resume_hook`, and are decoded as `type`.

        with semel.create_hook(f"payment:{payment.id}", type=Payment) as hook:
            paid = await hook.receive(timeout="1h")
    """
    execution = require_workflow("create_hook")
    if token is None:
        token = "hook_" + urlsafe_b64encode(execution.secret()).decode().rstrip("=")
    return Hook(execution, check_name(token, "The token"), codec_for(type))


@overload
async def receive(name: str, type: type[T], *, timeout: Until | None = None) -> T: ...
@overload
async def receive(name: str, type: Any = Any, *, timeout: Until | None = None) -> Any: ...
@must_await
async def receive(name: str, type: Any = Any, *, timeout: Until | None = None) -> Any:
    """The next event that `Run.send(name, ...)` sent to this run and that fits `type`.

    Raises `TimeoutError` after `timeout`, which is a duration or a moment.

        stars = await semel.receive("review", int, timeout="7d")
    """
    codecs = {_event(name): codec_for(type)}
    return (await _receive(require_workflow("receive"), codecs, timeout)).value


class _Events(AsyncIterator[tuple[str, Any]]):
    def __init__(self, codecs: dict[Address, Codec], timeout: Until | None) -> None:
        self._execution, self._codecs, self._timeout = require_workflow("events"), codecs, timeout

    @must_await
    async def __anext__(self) -> tuple[str, Any]:
        payload, value = await _receive(self._execution, self._codecs, self._timeout)
        return payload.address.name, value

    async def aclose(self) -> None:
        """For `contextlib.aclosing`. Between two events it holds nothing."""


def events(
    types: Mapping[str, Any], *, timeout: Until | None = None
) -> AsyncIterator[tuple[str, Any]]:
    """The events of several names, in order of arrival, each with its name and as its type.

    It never ends by itself. Raises `TimeoutError` when none has come for as long as `timeout`, or
    by then if that is a moment.

        async for name, item in semel.events({"add": Item, "remove": Item, "done": None}): ...
    """
    if not isinstance(types, Mapping) or not types:
        raise UsageError(
            'semel.events takes each name with its type, as in {"add": Item, "remove": Item}; '
            f"got {types!r:.80}."
        )
    return _Events({_event(name): codec_for(kind) for name, kind in types.items()}, timeout)


def _event(name: str) -> Address:
    return Address("event", check_name(name, "An event's name"))


async def _receive(
    execution: Execution, codecs: Mapping[Address, Codec], timeout: Until | None
) -> Received:
    now = execution.loop.now
    deadline = None if timeout is None else now + wait_millis(timeout, now, "timeout")
    sent_by = from_datetime(timeout, "timeout") if isinstance(timeout, datetime) else None
    if received := await execution.channels.receive(Receiver(codecs, deadline, sent_by)):
        return received
    addresses = ", ".join(map(str, codecs))
    raise TimeoutError(f"Nothing came on {addresses} before its timeout, {timeout}.")


def payload_of(payload: object, dedupe_key: str | None, hold: Duration | None = None) -> Payload:
    """Check a send's options, for clients and workflows alike."""
    key = None if dedupe_key is None else check_name(dedupe_key, "The dedupe_key")
    return Payload(encode_payload(payload), key, optional_millis(hold, "hold"))


@must_await
async def resume_hook(
    token: str, payload: object, *, dedupe_key: str | None = None, hold: Duration | None = None
) -> Delivery:
    """Send a payload from a workflow. It is delivered in the commit that records the call."""
    execution, token = require_workflow("resume_hook"), check_name(token, "The token")
    sending = payload_of(payload, dedupe_key, hold)
    digest = execution.digest_of(payload, sending.value)
    command = p.SendPayload(p.UNNUMBERED, token, digest, Unrecorded(sending))
    pending = execution.call(command, Reply(codec_for(Delivery)))
    delivery: Delivery = await execution.outcome_of(pending)
    return delivery
