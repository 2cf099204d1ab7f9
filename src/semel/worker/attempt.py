"""One attempt of a step or an effect: its thread, its slot, and what it writes to streams."""

import asyncio
import inspect
from collections.abc import Awaitable, Callable
from concurrent.futures import Future
from contextvars import Context
from typing import Any
from weakref import WeakSet

from semel.api.attempts import CURRENT, CurrentEffect, CurrentStep
from semel.api.variables import inherit
from semel.core import protocol as p
from semel.core.matching import Site, show
from semel.errors import FatalError, NotApplied
from semel.policies import FlowControl
from semel.store.ops import flow, streams
from semel.times import SECOND, Millis
from semel.values.value import Value
from semel.worker.context import RunContext, unawaited
from semel.worker.stream_buffer import StreamBuffer
from semel.world.threads import settle

# `Task.cancelling()` cannot tell: before Python 3.13 a failed TaskGroup leaves it raised.
_interrupted: "WeakSet[asyncio.Future[Any]]" = WeakSet()


class Activity:
    """A step or an effect that the workflow has called, and that has no outcome yet."""

    failed_at: Millis = 0

    def __init__(self, command: p.CallStep | p.CallEffect, fresh: bool) -> None:
        self.command, self.attempt = command, 1
        self.fresh = fresh
        """No worker can have begun this attempt."""
        self.spent = 0
        """Attempts made before the last `Run.retry()`, which no longer count."""
        self.not_before: Millis = 0
        self.withdrawn = False
        """The workflow no longer wants it, yet waits to learn whether it happened."""
        self.current: Attempt | None = None

    def try_again(self, why: p.Retrying | p.Reopened, fresh: bool, now: Millis) -> None:
        self.failed_at = now
        if isinstance(why, p.Reopened):
            self.spent = self.attempt
        self.attempt, self.fresh = self.attempt + 1, fresh
        self.not_before = why.next_at if isinstance(why, p.Retrying) else 0


class Attempt:
    flow: FlowControl | None = None
    """Set while the attempt may hold a slot."""
    thread: asyncio.Future[Any] | None = None
    connection: Any = None
    idempotency_key = ""
    sender: "asyncio.Task[Any] | None" = None
    """Set while an `async` effect is being sent."""
    on_overdue: Callable[[], None] | None = None
    unawaited: list[tuple[str, Site]] | None = None
    _limit: asyncio.Timeout | None = None
    _buffer: StreamBuffer | None = None
    _jobs: "set[Future[Any]] | None" = None
    _has_thread = _over = False

    def __init__(
        self, context: RunContext, call: p.Invocation, id: str, number: int, key: str | None = None
    ) -> None:
        self.context, self.ref, self.name = context, call.ref, call.name
        self.id, self.number, self.key = id, number, key

    def step(self) -> CurrentStep:
        return CurrentStep(self.id, self.number, self.context.run_id)

    def effect(self) -> CurrentEffect | None:
        if self.key is None:
            return None
        return CurrentEffect(self.key, self.number, self.idempotency_key or self.key)

    def write(self, stream: str, chunk: Value) -> Awaitable[None]:
        if self._buffer is None:
            context, shared = self.context, self.context.shared
            mark = shared.host.random_hex(6)
            author = streams.Author(context.run_id, context.worker, self.id, self.number, mark)
            self._buffer = StreamBuffer(shared, author, lambda: self._over)
        return self._buffer.write(stream, chunk)

    def track(self, job: "Future[Any]") -> None:
        if self._jobs is None:
            self._jobs = set()
        self._jobs.add(job)
        job.add_done_callback(self._jobs.discard)

    @property
    def has_streams(self) -> bool:
        return self._buffer is not None

    async def close_streams(self, *, void: bool) -> None:
        if self._buffer is not None and void:
            self._buffer.void()
        self._over = True
        if self._buffer is not None:
            await self._buffer

    async def reserve_thread(self) -> bool:
        """Gives False if the run must go to a worker that has threads left."""
        self._has_thread = True
        return await self.context.shared.threads.acquire(self, self.context.priority)

    async def call(
        self, body: Callable[[], Any], is_async: bool, timeout: Millis | None, variables: Context
    ) -> Any:
        """Run the user's function. At the timeout a coroutine is cancelled; a thread goes on."""
        if variables:
            inherit(variables)
        CURRENT.set(self)
        shared = self.context.shared
        shared.calls[self] = shared.loop.time(), timeout is not None
        try:
            if is_async and timeout is None:
                return await body()
            return await self._call_within(body, is_async, timeout)
        except BaseException as error:
            if self._jobs and (self.thread is None or self.thread.done()):
                self._outlive(list(self._jobs), error)
            raise

    def _outlive(self, jobs: "list[Future[Any]]", error: BaseException) -> None:
        """From here on, the threads that the function has left running count as its own."""

        def end(_: object) -> None:
            settle(thread, None, RuntimeError(f"Its threads outlived {error!r}, and have ended."))

        shared = self.context.shared
        self.thread, self._has_thread = (thread := shared.loop.create_future()), True
        ending = (asyncio.wrap_future(job) for job in jobs)
        asyncio.gather(*ending, return_exceptions=True).add_done_callback(end)
        shared.track(thread)
        shared.executors.make_up_for_a_thread()

    async def _call_within(
        self, body: Callable[[], Any], is_async: bool, timeout: Millis | None
    ) -> Any:
        self._limit = limit = asyncio.timeout(None if timeout is None else timeout / SECOND)
        try:
            async with limit:
                result = await (body() if is_async else self._call_in_thread(body))
        except Exception as error:
            if timeout is None or not limit.expired() or isinstance(error, NotApplied):
                raise
            raise _timed_out(timeout) from (None if type(error) is TimeoutError else error)
        # A step that swallowed its timeout may be half done. An effect's receipt is still true.
        if timeout is not None and limit.expired() and self.key is None:
            raise _timed_out(timeout)
        return result

    async def _call_in_thread(self, body: Callable[[], Any]) -> Any:
        self.unawaited = []
        self.thread = self.context.shared.host.in_thread(lambda: _contained(body))
        self.context.shared.track(self.thread)
        result = await asyncio.shield(self.thread)
        if inspect.isawaitable(result):  # An `async def` behind a plain wrapper shows itself now.
            result = await result
        for name, site in self.unawaited:
            raise FatalError(
                f"A call of {name} was dropped at {show(site)}, and so did not run. Await it in "
                f"the workflow, or call {name}.function(...) to run it as part of this step."
            )
        return result

    async def stopped(self, task: "asyncio.Task[None]") -> None:
        """Wait until the code of an interrupted attempt has stopped, or its timeout has passed."""
        deadline = self._limit and self._limit.when()
        left = None if deadline is None else deadline - self.context.shared.loop.time()
        await asyncio.wait([task] if self.thread is None else [task, self.thread], timeout=left)

    def release(self) -> None:
        """Give back the thread and the slot, as soon as the function has really ended."""
        self._over, context = True, self.context
        if self.thread is not None and not self.thread.done():
            context.shared.threads.give_up(self)
            self.thread.add_done_callback(lambda _: self.release())
            return
        context.shared.calls.pop(self, None)
        if self.thread is not None and not self.thread.cancelled():
            self.thread.exception()  # Whoever wanted it has seen it.
        if self._has_thread:
            context.shared.threads.release(self)
        if self.flow is not None:
            leave = (context.run_id, self.flow, self.ref, context.worker)
            unawaited(context.shared.store.submit(flow.leave, *leave))


def attempt_in(variables: Context) -> Attempt | None:
    found = variables.get(CURRENT)
    return found if isinstance(found, Attempt) else None


def interrupt(work: "asyncio.Future[Any]") -> None:
    _interrupted.add(work)
    work.cancel()


def is_interruption(error: BaseException) -> bool:
    """Whether the worker is stopping the attempt, as opposed to the function having raised."""
    if isinstance(error, asyncio.CancelledError):
        return asyncio.current_task() in _interrupted
    return isinstance(error, KeyboardInterrupt | GeneratorExit)


def _timed_out(timeout: Millis) -> TimeoutError:
    return TimeoutError(f"The attempt took more than {timeout / SECOND:g} s.")


def _contained(body: Callable[[], Any]) -> Any:
    try:
        return body()
    except StopIteration as error:  # A future cannot carry it, and its waiter would hang.
        raise RuntimeError("The function raised StopIteration.") from error
