"""The client for code without an event loop. Each method is its async namesake, waited for."""

import functools
from collections.abc import Callable, Coroutine, Iterable, Iterator
from typing import Any, Concatenate, Generic, ParamSpec, Self, TypeVar, overload

from semel.api.catalog import Servable
from semel.api.workflows import Startable, Workflow
from semel.client.check import Checked
from semel.client.client import Client
from semel.client.connect import connect
from semel.client.loop_thread import LoopThread
from semel.client.records import Chunk, EffectInfo, RunInfo
from semel.client.run import Run
from semel.client.selections import Effects, Runs, Selection
from semel.limits import check_name
from semel.times import Duration
from semel.worker.watchdog import Health

P = ParamSpec("P")
R = TypeVar("R")
T = TypeVar("T")


class _Blocking:
    _thread: LoopThread

    def _target(self, client: Client) -> Any:
        return client


def blocking_twin(
    method: Callable[Concatenate[Any, P], Coroutine[Any, Any, T]],
) -> Callable[Concatenate[Any, P], T]:
    """The method that waits for an async one."""

    @functools.wraps(method)
    def blocking(self: _Blocking, /, *args: P.args, **kwargs: P.kwargs) -> T:
        if (transaction := kwargs.get("transaction")) is not None:
            kwargs["transaction"] = self._thread.open()[1]._borrow(transaction)
        return self._thread.call(lambda client: method(self._target(client), *args, **kwargs))

    return blocking


class SyncRun(_Blocking, Generic[R]):
    """A `Run` whose methods block."""

    def __init__(
        self, thread: LoopThread, id: str, duplicate: bool, program: Startable | None
    ) -> None:
        self._thread, self._program = thread, program
        self.id, self.duplicate = id, duplicate

    def __repr__(self) -> str:
        return f"<semel.SyncRun {self.id}>"

    def _target(self, client: Client) -> Run[R]:
        run = client.run(self.id)  # Made anew, as the client is another after a fork.
        run.program = self._program
        return run

    def result(self, timeout: Duration | None = None) -> R:
        """See `Run.result`."""
        return self._thread.call(lambda client: self._target(client).result(timeout))

    @overload
    def stream(self, name: str = ..., start: int = 0, *, type: type[T]) -> Iterator[Chunk[T]]: ...
    @overload
    def stream(
        self, name: str = ..., start: int = 0, *, type: Any = Any
    ) -> Iterator[Chunk[Any]]: ...
    def stream(
        self, name: str = "default", start: int = 0, *, type: Any = Any
    ) -> Iterator[Chunk[Any]]:
        """See `Run.stream`."""
        return self._thread.iterate(
            lambda client: self._target(client).stream(name, start, type=type)
        )

    info = blocking_twin(Run.info)
    history = blocking_twin(Run.history)
    unread = blocking_twin(Run.unread)
    send = blocking_twin(Run.send)
    cancel = blocking_twin(Run.cancel)
    terminate = blocking_twin(Run.terminate)
    pause = blocking_twin(Run.pause)
    resume = blocking_twin(Run.resume)
    retry = blocking_twin(Run.retry)
    dismiss = blocking_twin(Run.dismiss)
    delete = blocking_twin(Run.delete)

    def fork(
        self, *, at: int, token: str | None = None, by: str | None = None, reason: str = ""
    ) -> "SyncRun[R]":
        """See `Run.fork`."""
        run = blocking_twin(Run.fork)(self, at=at, token=token, by=by, reason=reason)
        return SyncRun(self._thread, run.id, run.duplicate, run.program)


class _SyncSelection(_Blocking, Generic[T]):
    def __init__(self, thread: LoopThread, find: Callable[[Client], Selection[T]]) -> None:
        self._thread, self._find = thread, find

    def _target(self, client: Client) -> Selection[T]:
        return self._find(client)

    def __iter__(self) -> Iterator[T]:
        return self._thread.iterate(lambda client: aiter(self._find(client)))


class SyncRuns(_SyncSelection[RunInfo]):
    """`Runs`, whose methods block."""

    page = blocking_twin(Runs.page)
    count = blocking_twin(Runs.count)
    causes = blocking_twin(Runs.causes)
    retry = blocking_twin(Runs.retry)
    cancel = blocking_twin(Runs.cancel)
    terminate = blocking_twin(Runs.terminate)
    pause = blocking_twin(Runs.pause)
    resume = blocking_twin(Runs.resume)
    dismiss = blocking_twin(Runs.dismiss)
    delete = blocking_twin(Runs.delete)


class SyncEffects(_SyncSelection[EffectInfo]):
    """`Effects`, whose methods block."""

    page = blocking_twin(Effects.page)
    count = blocking_twin(Effects.count)
    resolve = blocking_twin(Effects.resolve)


def _finding(
    method: Callable[Concatenate[Any, P], Any], kind: Callable[[LoopThread, Any], T]
) -> Callable[Concatenate[Any, P], T]:
    @functools.wraps(method)
    def finding(self: _Blocking, /, *args: P.args, **kwargs: P.kwargs) -> T:
        return kind(self._thread, lambda client: method(client, *args, **kwargs))

    return finding


def _starting(
    method: Callable[Concatenate[Any, Coroutine[Any, Any, R], P], Coroutine[Any, Any, Run[R]]],
) -> Callable[Concatenate[Any, Coroutine[Any, Any, R], P], SyncRun[R]]:
    blocking = blocking_twin(method)

    @functools.wraps(method)
    def starting(
        self: _Blocking, call: Coroutine[Any, Any, R], /, *args: P.args, **kwargs: P.kwargs
    ) -> SyncRun[R]:
        run = blocking(self, call, *args, **kwargs)
        return SyncRun(self._thread, run.id, run.duplicate, run.program)

    return starting


class SyncClient(_Blocking):
    """A `Client` whose methods block. Any number of threads may share it, also after a fork."""

    def __init__(self, thread: LoopThread) -> None:
        self._thread = thread

    def __enter__(self) -> Self:
        self._thread.open()
        return self

    def __exit__(self, *_: object) -> None:
        self.close()

    def close(self) -> None:
        """Close gracefully. That also happens when the process exits."""
        self._thread.close()

    @overload
    def run(self, id: str) -> SyncRun[Any]: ...
    @overload
    def run(self, id: str, workflow: Workflow[..., R]) -> SyncRun[R]: ...
    def run(self, id: str, workflow: Workflow[..., Any] | None = None) -> SyncRun[Any]:
        """See `Client.run`."""
        return SyncRun(self._thread, check_name(id, "A run's id"), False, workflow)

    def check(self, code: Iterable[Servable] | Servable) -> Iterator[Checked]:
        """See `Client.check`."""
        return self._thread.iterate(lambda client: client.check(code))

    def health(self) -> Health:
        """See `Client.health`."""
        return self._thread.health()

    start = _starting(Client.start)
    call = blocking_twin(Client.call)
    runs = blocking_twin(Client.runs)
    find = _finding(Client.find, SyncRuns)
    find_effects = _finding(Client.find_effects, SyncEffects)
    clear_flag = blocking_twin(Client.clear_flag)
    restored = blocking_twin(Client.restored)
    dead_workers = blocking_twin(Client.dead_workers)
    resume_hook = blocking_twin(Client.resume_hook)
    get_hook = blocking_twin(Client.get_hook)
    undelivered = blocking_twin(Client.undelivered)
    decide = blocking_twin(Client.decide)
    approvals = blocking_twin(Client.approvals)
    state = blocking_twin(Client.state)
    effect = blocking_twin(Client.effect)
    effects = blocking_twin(Client.effects)
    resolve = blocking_twin(Client.resolve)
    audit = blocking_twin(Client.audit)
    workers = blocking_twin(Client.workers)
    troubles = blocking_twin(Client.troubles)
    until_idle = blocking_twin(Client.until_idle)
    metrics = blocking_twin(Client.metrics)
    activity = blocking_twin(Client.activity)
    purge = blocking_twin(Client.purge)


def _with_sync_client(connect: Callable[P, Client]) -> Callable[P, SyncClient]:
    def connect_sync(*args: P.args, **kwargs: P.kwargs) -> SyncClient:
        """`connect`, for code without an event loop. `with` is optional.

        Without `serve` it opens at first use, so it can be made at import, before a server forks.

            client = semel.connect_sync("postgresql://...")
            run = client.start(process_order(order), token=f"order:{order.id}")
        """
        if isinstance(serve := kwargs.get("serve"), Iterator):
            kwargs["serve"] = list(serve)  # It is read again after a fork.
        thread = LoopThread(lambda: connect(*args, **kwargs))
        if connect(*args, **kwargs).catalog.programs:  # This also checks the arguments now.
            thread.open()
        return SyncClient(thread)

    connect_sync.__wrapped__ = connect  # type: ignore[attr-defined]
    return connect_sync


connect_sync = _with_sync_client(connect)
"""Takes the arguments of `connect`, and gives a `SyncClient`."""
