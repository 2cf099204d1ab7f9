"""One attempt of a step or an effect: its thread, its slot, and what it writes to streams."""

import asyncio
import inspect
from collections.abc import Awaitable, Callable
from typing import Any
from weakref import WeakSet

from semel.api.attempts import CURRENT, CurrentEffect, CurrentStep
from semel.core.journal import step_id
from semel.policies import FlowControl
from semel.store.ops import flow, streams
from semel.times import SECOND, Millis
from semel.worker.context import RunContext, unawaited
from semel.worker.stream_buffer import StreamBuffer

# `Task.cancelling()` cannot tell: before Python 3.13 a failed TaskGroup leaves it raised.
_interrupted: "WeakSet[asyncio.Future[Any]]" = WeakSet()


class Attempt:
    def __init__(self, context: RunContext, ref: int, number: int, key: str | None = None) -> None:
        self.context, self.ref, self.number, self.key = context, ref, number, key
        self.gates: FlowControl | None = None
        """Set while the attempt may hold a slot."""
        self.thread: asyncio.Future[Any] | None = None
        self.connection: Any = None
        self._has_thread = False
        self._buffer: StreamBuffer | None = None
        self._over = False

    def step(self) -> CurrentStep:
        run_id = self.context.run_id
        return CurrentStep(step_id(run_id, self.ref), self.number, run_id)

    def effect(self) -> CurrentEffect | None:
        return None if self.key is None else CurrentEffect(self.key, self.number)

    def write(self, stream: str, chunk: str) -> Awaitable[None]:
        if self._buffer is None:
            context, shared = self.context, self.context.shared
            mark = shared.host.random_hex(6)
            author = streams.Author(
                context.run_id, context.worker, self.step().id, self.number, mark
            )
            self._buffer = StreamBuffer(shared, author, lambda: self._over)
        return self._buffer.write(stream, chunk)

    @property
    def has_streams(self) -> bool:
        return self._buffer is not None

    async def close_streams(self, *, void: bool) -> None:
        if self._buffer is not None and void:
            self._buffer.void()
        self._over = True
        if self._buffer is not None:
            await self._buffer

    async def reserve_thread(self) -> None:
        await self.context.shared.threads.acquire()
        self._has_thread = True

    async def call(self, body: Callable[[], Any], is_async: bool, timeout: Millis | None) -> Any:
        """Run the user's function. At the timeout a coroutine is cancelled; a thread goes on."""
        CURRENT.set(self)
        if is_async and timeout is None:
            return await body()
        limit = asyncio.timeout(None if timeout is None else timeout / SECOND)
        try:
            async with limit:
                if is_async:
                    return await body()
                self.thread = self.context.shared.host.in_thread(lambda: _contained(body))
                self.context.shared.track(self.thread)
                result = await asyncio.shield(self.thread)
                # An `async def` behind a plain wrapper shows itself only now.
                return await result if inspect.isawaitable(result) else result
        except TimeoutError:
            if limit.expired() and timeout is not None:
                raise TimeoutError(f"The attempt took more than {timeout / SECOND:g} s.") from None
            raise

    def release(self) -> None:
        """Give back the thread and the slot, as soon as the function has really ended."""
        self._over = True
        if self.thread is not None and not self.thread.done():
            self.thread.add_done_callback(lambda _: self.release())
            return
        context = self.context
        if self.thread is not None and not self.thread.cancelled():
            self.thread.exception()  # Whoever wanted it has seen it.
        if self._has_thread:
            context.shared.threads.release()
        if self.gates is not None:
            leave = (context.run_id, self.gates, self.ref, context.worker)
            unawaited(context.shared.store.submit(flow.leave_gates, *leave))


def interrupt(work: "asyncio.Future[Any]") -> None:
    _interrupted.add(work)
    work.cancel()


def is_interruption(error: BaseException) -> bool:
    """Whether the worker is stopping the attempt, as opposed to the function having raised."""
    if isinstance(error, asyncio.CancelledError):
        return asyncio.current_task() in _interrupted
    return isinstance(error, KeyboardInterrupt | GeneratorExit)


def _contained(body: Callable[[], Any]) -> Any:
    try:
        return body()
    except StopIteration as error:  # A future cannot carry it, and its waiter would hang.
        raise RuntimeError("The function raised StopIteration.") from error
