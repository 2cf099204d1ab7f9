"""What the runs of one worker share."""

import asyncio
import contextvars
import logging
from collections.abc import Callable, Coroutine
from dataclasses import dataclass, field
from typing import TYPE_CHECKING, Any, TypeVar

from semel.api.effects import Effect
from semel.errors import ClientClosedError
from semel.store.store import Store
from semel.worker.executors import Executors
from semel.worker.host import Host
from semel.worker.lease import Lease
from semel.worker.thread_limit import ThreadLimit

if TYPE_CHECKING:
    from semel.worker.attempt import Attempt

T = TypeVar("T")
_log = logging.getLogger("semel")


@dataclass
class WorkerContext:
    store: Store
    host: Host
    lease: Lease
    threads: ThreadLimit
    executors: Executors
    effects: "dict[str, Effect[..., Any]]"
    """Those that it serves or has met, by `Effect.chaser`."""
    closing: bool = False
    handed_back: bool = False
    """The event loop has stalled, and its runs are others' now. None of them may be fed."""
    calls: "dict[Attempt, tuple[float, bool]]" = field(default_factory=dict)
    """The attempts whose functions are running: since when, and whether they have a timeout."""
    unfinished: "dict[asyncio.Future[Any], Callable[[], None] | None]" = field(default_factory=dict)
    """Attempts, and their threads, that a graceful close waits for, and whom each must tell."""
    loop: asyncio.AbstractEventLoop = field(default_factory=asyncio.get_running_loop)
    variables: contextvars.Context = field(default_factory=contextvars.copy_context)
    """Steps see the context of `connect`, never that of a request which happened to wake them."""

    def spawn(
        self, coroutine: Coroutine[Any, Any, T], then: Callable[[], None] | None = None
    ) -> "asyncio.Task[T]":
        # Not through the loop's task factory, as an eager one would begin the work at once.
        task = asyncio.Task(coroutine, loop=self.loop, context=self.variables.copy())
        self.track(task, then)
        return task

    def track(self, future: "asyncio.Future[Any]", then: Callable[[], None] | None = None) -> None:
        self.unfinished[future] = then
        future.add_done_callback(self._finished)

    def _finished(self, future: "asyncio.Future[Any]") -> None:
        if then := self.unfinished.pop(future):
            then()


def unawaited(write: "asyncio.Future[Any]") -> None:
    """Let a write land in its own time, and say so if it fails."""

    def report(write: "asyncio.Future[Any]") -> None:
        error = None if write.cancelled() else write.exception()
        if error is not None and not isinstance(error, ClientClosedError):
            _log.error("A write failed.", exc_info=error)

    write.add_done_callback(report)


@dataclass(slots=True)
class RunContext:
    """One worker's hold on one run, as that run's attempts see it."""

    shared: WorkerContext
    run_id: str
    worker: str
    turns: int = 0
    """How many turns the run has, counting one that is being committed."""
    priority: int = 0
    trace: dict[str, str] | None = None
    stopping: bool = False
    lost: bool = False
    out_of_memory: bool = False

    def may_start(self) -> bool:
        return not (self.stopping or self.shared.closing)

    @property
    def is_ready(self) -> bool:
        return not (self.stopping or self.shared.closing) and self.shared.lease.holds(self.worker)

    async def lease_is_good(self) -> bool:
        """Wait until the lease is known to hold. Gives False if calls should not start anyway."""
        while self.may_start():
            if self.shared.lease.holds(self.worker):
                return True
            await asyncio.sleep(0.05)
        return False
