"""Coroutines that do nothing until they are awaited, and block the run if that is forgotten."""

import asyncio
import functools
import warnings
from abc import abstractmethod
from collections.abc import Awaitable, Callable, Coroutine, Generator
from contextlib import suppress
from types import FrameType
from typing import Any, TypeVar, cast

from semel.api.attempts import CURRENT
from semel.core import _asyncio_compat as compat
from semel.core.execution import Execution, running
from semel.core.mistakes import Unawaited

F = TypeVar("F", bound=Callable[..., Coroutine[Any, Any, Any]])


class Lazy(Coroutine[Any, Any, Any]):
    __slots__ = (
        "_attempt",
        "_execution",
        "_name",
        "_order",
        "_steps",
        "_unawaited",
        "site",
        "unused",
    )

    def __init__(self, name: str, caller: FrameType) -> None:
        self._name, self.site = name, (caller.f_code.co_filename, caller.f_lineno)
        self._steps: Generator[Any, Any, Any] | None = None
        self._execution = execution = running()
        self._unawaited: Unawaited
        self._order: int | None
        self.unused = True
        if execution is not None:
            self._unawaited, self._order = execution.made_call(name, caller)
            return
        self._order, self._attempt = id(self), CURRENT.get(None)
        if self._attempt is not None and self._attempt.unawaited is not None:
            self._attempt.unawaited.append((name, self.site))

    @abstractmethod
    def begin(self, execution: Execution | None) -> Awaitable[Any]: ...

    def use(self) -> None:
        """It has not been forgotten."""
        if not self.unused:
            return
        self.unused = False
        if self._execution is not None:
            self._execution.loop.unawaited.used(self._unawaited)
        elif self._attempt is not None and self._attempt.unawaited:
            with suppress(ValueError):  # It was made before the step's thread began.
                self._attempt.unawaited.remove((self._name, self.site))

    def __await__(self) -> Generator[Any, Any, Any]:
        self.use()
        if (execution := running()) and execution.cancellation_is_due():
            return self._begin_unless_cancelled(execution).__await__()
        return self.begin(execution).__await__()

    async def _begin_unless_cancelled(self, execution: Execution) -> Any:
        await asyncio.sleep(0)  # A held cancellation lands here, before anything is issued.
        return await self.begin(execution)

    def send(self, value: Any) -> Any:
        if self._steps is None:
            self._steps = self.__await__()
        return self._steps.send(value)

    def throw(self, error: Any, *_: Any) -> Any:
        self.use()
        if self._steps is None:
            raise error
        return self._steps.throw(error)

    def close(self) -> None:
        self.use()
        if self._steps is not None:
            self._steps.close()

    def __hash__(self) -> int:
        """asyncio puts coroutines in sets, whose order must repeat on replay."""
        if self._order is None:
            assert self._execution is not None
            self._order = self._execution.loop.next_hash()
        return self._order

    def __bool__(self) -> bool:
        if self.unused and self._execution:
            self._execution.loop.unawaited.tested = self._unawaited
        return True

    def __repr__(self) -> str:
        return f"<call of {self._name}>"

    def __del__(self) -> None:
        if not self.unused:
            return
        if self._execution is None:
            if self._attempt is None or self._attempt.unawaited is None:  # Else its step fails.
                never = f"a call of {self._name} was never awaited, and so did not run"
                warnings.warn_explicit(never, RuntimeWarning, *self.site)
        # When the cycle collector runs is left to chance, so what it frees is judged at the end.
        elif not compat.is_being_collected(self):
            calls = self._unawaited
            unawaited = self._execution.loop.unawaited
            if unawaited.is_suspect(calls) and self._execution is running():
                unawaited.dropped = calls
                if compat.is_discarding(compat.frame_at(1)):  # No exception can excuse that.
                    self._execution.refuse_unawaited()


class _Deferred(Lazy):
    __slots__ = ("_begin",)

    def __init__(self, name: str, begin: Callable[[], Awaitable[Any]]) -> None:
        self._begin = begin
        super().__init__(name, compat.frame_at(2))

    def begin(self, execution: Execution | None) -> Awaitable[Any]:
        return self._begin()


def must_await(function: F) -> F:
    """For semel's own waits and sends, which could otherwise be skipped with a mere warning."""

    @functools.wraps(function)
    def lazily(*args: Any, **kwargs: Any) -> _Deferred:
        return _Deferred(function.__qualname__, functools.partial(function, *args, **kwargs))

    return cast(F, lazily)
