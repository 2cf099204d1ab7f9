"""Payloads from outside: hooks have a global token, and events are sent to a run by name."""

import asyncio
from base64 import urlsafe_b64encode
from datetime import datetime
from typing import Any, Generic, Self, TypeVar, overload

from semel.api.calls import Reply, require_workflow
from semel.api.lazy import must_await
from semel.core.calls import Pending, outlast
from semel.core.execution import Execution
from semel.core.journal import Out, event_channel, hook_channel
from semel.core.protocol import Delivery, DisposeHook, OpenHook, Payload, Send, Take
from semel.errors import HookClosedError, HookConflictError
from semel.limits import check_name
from semel.times import Duration, Until, from_datetime, optional_millis, wait_millis
from semel.values.codec import Codec, codec_for, encode_payload
from semel.values.compare import digest

T = TypeVar("T")


class Hook(Generic[T]):
    """An address at which this run receives payloads. Make one with `create_hook`."""

    def __init__(self, execution: Execution, token: str, codec: Codec) -> None:
        self.token = token
        self._execution, self._codec = execution, codec
        self._channel = hook_channel(token)
        self._claim: Pending | None = None
        self._disposed = False
        # Admission has claimed the start token, unless the workflow has since disposed of it.
        if token != execution.token or self._channel in execution.disposed or execution.first_ref:
            command = execution.issue(Out.HOOK, token, order=OpenHook(execution.next_ref, token))
            self._claim = execution.expect(command, Reply(codec_for(str | None)))
            execution.disposed.discard(self._channel)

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
        payload: T = await _receive(self._execution, self._channel, self._codec, timeout)
        return payload

    def dispose(self) -> None:
        """Stop listening. A start token stays held; any other becomes free."""
        execution = self._execution
        if not self._disposed and not execution.ended:
            self._disposed = True
            execution.issue(Out.DISPOSE, self.token, order=DisposeHook(self.token), ref=0)
            execution.disposed.add(self._channel)
            execution.channel(self._channel).wake()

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
    channel = event_channel(check_name(name, "An event's name"))
    return await _receive(require_workflow("receive"), channel, codec_for(type), timeout)


async def _receive(execution: Execution, name: str, codec: Codec, timeout: Until | None) -> Any:
    channel, loop = execution.channel(name), execution.loop
    wait = None if timeout is None else wait_millis(timeout, loop.now, "timeout")
    # A moment may have passed before the wait begins, and what was sent after it is too late.
    sent_by = from_datetime(timeout, "timeout") if isinstance(timeout, datetime) else None
    timer, expired = None, False

    def expire() -> None:
        nonlocal expired
        expired = True
        channel.wake()

    try:
        while (taken := channel.take(codec, sent_by, execution)) is None:
            if name in execution.disposed:
                raise HookClosedError(
                    f"The {name} was disposed of, and has no payload for this wait.",
                    token=name.partition(":")[2],
                    run_id=execution.run_id,
                )
            if expired:
                raise TimeoutError(f"Nothing came on {name} before its timeout, {timeout}.")
            if wait is not None and timer is None:
                timer = loop.start_timer(loop.now + wait, name, expire)
                if timer.deadline > loop.now:  # The timer, which may be a recorded one, decides.
                    sent_by = None
            await channel.changed()
    finally:
        if timer is not None:
            timer.cancel()
    message, payload = taken
    execution.issue(Out.TAKE, name, order=Take(message), ref=message)
    return payload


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
    order = Send(execution.next_ref, token, payload_of(payload, dedupe_key, hold))
    command = execution.issue(Out.SEND, token, digest(payload), order)
    delivery: Delivery = await outlast(execution.expect(command, Reply(codec_for(Delivery))))
    return delivery
