"""What workflow code waits on: calls that are under way, and payloads."""

import asyncio
from collections import defaultdict
from collections.abc import Callable
from typing import Any, Protocol

from semel.core.journal import Command, Input
from semel.core.loop import Future, Loop, Task
from semel.errors import InvalidValueError
from semel.times import Millis
from semel.values.codec import Codec
from semel.values.failure import Failure


class Answers(Protocol):
    """Turns the recorded outcome of a call into what the workflow sees."""

    def value(self, body: str) -> Any: ...

    def error(self, failure: Failure) -> BaseException: ...


class Pending(Future):
    """A command that awaits its answer."""

    command: Command
    answers: Answers
    on_cancel: "Callable[[Pending], None] | None" = None
    attempt = 1
    spent = 0
    """Attempts made before the last `Run.retry()`, which no longer count."""
    not_before: Millis = 0
    withdrawn = False
    """The workflow no longer wants it, yet waits to learn whether it happened."""
    ours = True
    """False for an effect whose receipt another call earned."""

    def cancel(self, msg: Any = None) -> bool:
        if not super().cancel(msg):
            return False
        if self.on_cancel:
            self.on_cancel(self)
        return True


async def outlast(future: asyncio.Future[Any], on_cancel: Callable[[], None] | None = None) -> Any:
    """Wait for the real outcome. A cancellation lands at the next wait, if it is still wanted."""
    loop, task = future.get_loop(), asyncio.current_task()
    assert isinstance(task, Task)
    settled_requests, interrupted = task.cancelling(), False
    while not future.done():
        waiter = loop.create_future()
        future.add_done_callback(lambda _, waiter=waiter: _wake(waiter))  # type: ignore[misc]
        try:
            await waiter
        except asyncio.CancelledError:
            settled_requests = min(settled_requests, task.cancelling() - 1)
            if on_cancel and not interrupted and not future.done():
                on_cancel()
            interrupted = True
    if interrupted and not future.cancelled():
        task.delivered = settled_requests  # Or a timeout entered next would take it for its own.
        loop.call_soon(_cancel_again, task, settled_requests)
    return future.result()


def _cancel_again(task: Task, settled_requests: int) -> None:
    task.delivered = None
    if not task.done() and task.cancelling() > settled_requests:
        task.uncancel()
        task.cancel()


def _wake(waiter: asyncio.Future[Any]) -> None:
    if not waiter.done():
        waiter.set_result(None)


class Referee(Protocol):
    """Rules on the payloads that a wait does not take."""

    def set_aside(self, payload: Input, why: str) -> None: ...

    def is_late(self, payload: Input, sent_by: Millis | None) -> bool: ...


class Channel:
    """The payloads sent to one hook or event name. Only a waiter that wakes takes one."""

    def __init__(self, name: str, loop: Loop, listening: "dict[str, Channel]") -> None:
        self._name, self._loop, self._listening = name, loop, listening
        self._payloads: list[Input | None] = []
        self._untaken = 0
        self._passed: defaultdict[Codec, int] = defaultdict(int)
        self._misfits: set[int] = set()
        self._waiters: dict[Future, None] = {}

    def put(self, payload: Input) -> None:
        self._payloads.append(payload)
        self._untaken += 1
        self.wake()

    def wake(self) -> None:
        for waiter in self._waiters:
            _wake(waiter)

    async def changed(self) -> None:
        waiter = self._loop.create_future()
        self._waiters[waiter] = None
        self._listening[self._name] = self
        try:
            await waiter
        finally:
            del self._waiters[waiter]
            if not self._waiters:
                del self._listening[self._name]

    def take(
        self, codec: Codec, sent_by: Millis | None, referee: Referee
    ) -> tuple[int, Any] | None:
        """The oldest payload that fits, and its number. Others are set aside for other types."""
        for position in range(self._passed[codec], len(self._payloads)):
            self._passed[codec] = position + 1
            if (payload := self._payloads[position]) is None:
                continue
            try:
                value = codec.decode(payload.body, "It")
            except Exception as error:  # A validator may raise anything at the wrong shape.
                ours = isinstance(error, InvalidValueError)
                why = str(error) if ours else f"That raised {type(error).__name__}."
                if position not in self._misfits:  # Any number of types may pass it over.
                    self._misfits.add(position)
                    referee.set_aside(payload, f"The wait takes {codec.name:.200}. {why}")
                continue
            if referee.is_late(payload, sent_by):  # So are all that follow it.
                self._passed[codec] = position
                break
            self._payloads[position] = None
            self._untaken -= 1
            if not self._untaken:
                self._payloads.clear()
                self._passed.clear()
                self._misfits.clear()
            return payload.ref, value
        return None
