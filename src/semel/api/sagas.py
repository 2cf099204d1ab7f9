"""Sagas: when a block fails or is cancelled, undo what it did, in reverse."""

import asyncio
import functools
import inspect
from collections.abc import Awaitable, Callable, Coroutine
from types import TracebackType
from typing import Any, Self, TypeVar

from msgspec import Struct, field

from semel.api.calls import Call, Definition, as_call, require_workflow
from semel.core import protocol as p
from semel.core.journal import effect_key
from semel.core.undoing import UNDO, UndoCalls
from semel.errors import RunStateError, UndoError, UsageError
from semel.values.failure import is_bug

R = TypeVar("R")
_UNDO_FORMS = "undo= takes a step, an effect, an `async def` or a lambda that gives a call of one"


class _Done(Struct):
    undo: Callable[[Any], Awaitable[object]]
    result: object
    effect_key: str | None
    calls: UndoCalls = field(default_factory=UndoCalls)


class Saga:
    """Remembers how to undo the calls made through it. Get one from `saga`."""

    def __init__(self) -> None:
        self._execution = require_workflow("saga")
        self._done: list[_Done] = []
        self._running: dict[int, asyncio.Future[None]] = {}
        self._open = self._has_failed = False

    async def __aenter__(self) -> Self:
        self._open, self._has_failed = True, False
        self._execution.open_sagas += 1
        return self

    async def run(
        self, call: Coroutine[Any, Any, R], *, undo: Callable[[R], Awaitable[object]]
    ) -> R:
        """Await a call, and remember that `undo(result)` takes it back."""
        call = as_call(call, "saga.run")
        if self._has_failed:  # A task that was slow to start has lost a race, which is no bug.
            message = "The saga has failed, so this call was not made."
            raise RunStateError(message, run_id=self._execution.run_id)
        if not self._open:
            raise UsageError("saga.run works only inside `async with semel.saga() as saga:`.")
        if not _is_journalled(undo):
            raise UsageError(f"{_UNDO_FORMS}; got {undo!r:.80}.")
        run_id = self._execution.run_id  # In a fork, that changes while the last call is open.
        finished = self._execution.loop.create_future()
        self._running[id(finished)], call.outlasts = finished, True
        try:
            result: R = await call
        finally:
            self._running.pop(id(finished)).set_result(None)
        if call.pending is None:
            self._done.append(_Done(undo, result, None))
        elif not call.pending.shared:  # A receipt that another call earned is not ours to undo.
            assert isinstance(call.pending.command, p.CallEffect)
            key = effect_key(run_id, call.pending.command)
            self._done.append(_Done(undo, result, key))
        return result

    async def __aexit__(
        self, kind: type | None, error: BaseException | None, traceback: TracebackType | None
    ) -> None:
        self._open = False
        try:
            if error is not None:
                await self._roll_back(error)
                if is_bug(error, self._execution.program.raises):  # It was cancelled to undo this.
                    await self._execution.checkpoint()
            else:
                try:  # The block's last call may have held a cancellation, which came in time.
                    await self._execution.checkpoint()
                except asyncio.CancelledError as cancellation:
                    await self._roll_back(cancellation)
                    raise
        finally:
            self._execution.open_sagas -= 1

    async def _roll_back(self, error: BaseException) -> None:
        self._has_failed = True
        if self._done or self._running:
            task, is_cancel = (
                self._execution.loop.current,
                isinstance(error, asyncio.CancelledError),
            )
            self._execution.block_if_bug((is_cancel and task and task.cancelled_for) or error)
        if not self._execution.ended and (errors := await self._execution.undo(self._undo_all())):
            assert self._execution.loop.current is not None
            self._execution.loop.current.displaced = True
            raise UndoError(
                f"The saga failed with {error!r}, and {len(errors)} of its undos failed "
                f"too: {'; '.join(map(str, errors))}. Mend the cause, and retry the run.",
                errors=errors,
            ) from error

    async def _undo_all(self) -> list[Exception]:
        # A call beside the one that failed may yet succeed, and must then be undone as well.
        if self._running:
            await asyncio.wait(list(self._running.values()))
        execution, left = self._execution, self._done[::-1]
        while left:
            errors: dict[int, Exception] = {}
            for place, done in enumerate(left):
                try:
                    await self._undo(done)
                except Exception as error:
                    execution.block_if_bug(error, even_if_stopped=True)
                    errors[place] = error
            left = [left[place] for place in errors]
            if not (left and execution.undoes_again):
                calls = [call.ref for done in left for call in done.calls.made]
                execution.mark(p.Undid(len(left), calls))
                return list(errors.values())
            execution.undoes_again = False
        return []

    async def _undo(self, done: _Done) -> None:
        done.calls.begin()
        UNDO.set(done.calls)
        undoing = done.undo(done.result)
        if isinstance(undoing, Call) and done.effect_key and undoing.definition.kind == "effect":
            undoing.key = f"undo:{done.effect_key}"
        if not inspect.isawaitable(undoing):
            raise UsageError(f"{_UNDO_FORMS}; this one gave {type(undoing).__name__}.")
        await undoing
        if done.effect_key:
            self._execution.issue(p.MarkUndone(p.UNNUMBERED, done.effect_key))


def _is_journalled(undo: object) -> bool:
    """A plain function would do its I/O in the workflow's body, and again on every replay."""
    if isinstance(undo, functools.partial):
        return _is_journalled(undo.func)
    if isinstance(undo, Definition) or (
        callable(undo) and inspect.iscoroutinefunction(inspect.unwrap(undo))
    ):
        return True
    return getattr(undo, "__name__", None) == "<lambda>"


def saga() -> Saga:
    """A block whose calls are undone, in reverse, if it fails or is cancelled.

    Only the calls that are made through `Saga.run` are undone.

        async with semel.saga() as saga:
            await saga.run(charge(order), undo=refund)
            await ship(order)
    """
    return Saga()
