"""Coroutines that do nothing until they are awaited, and block the run if they never are."""

import functools
import sys
from abc import abstractmethod
from collections.abc import Awaitable, Callable, Coroutine, Generator
from types import FrameType
from typing import Any, TypeVar, cast

from semel.core.execution import running

F = TypeVar("F", bound=Callable[..., Coroutine[Any, Any, Any]])


class Lazy(Coroutine[Any, Any, Any]):
    __slots__ = ("_execution", "_name", "_order", "_steps", "site", "used")

    def __init__(self, name: str, caller: FrameType) -> None:
        self._name, self.site = name, (caller.f_code.co_filename, caller.f_lineno)
        self._steps: Generator[Any, Any, Any] | None = None
        self._execution = execution = running()
        self._order = execution.loop.next_order() if execution else id(self)
        self.used = False

    @abstractmethod
    def begin(self) -> Awaitable[Any]: ...

    def __await__(self) -> Generator[Any, Any, Any]:
        self.used = True
        return self.begin().__await__()

    def send(self, value: Any) -> Any:
        if self._steps is None:
            self._steps = self.__await__()
        return self._steps.send(value)

    def throw(self, error: Any, *_: Any) -> Any:
        self.used = True
        if self._steps is None:
            raise error
        return self._steps.throw(error)

    def close(self) -> None:
        self.used = True
        if self._steps is not None:
            self._steps.close()

    def __hash__(self) -> int:
        return self._order  # asyncio puts coroutines in sets, whose order must repeat on replay.

    def __repr__(self) -> str:
        return f"<call of {self._name}>"

    def __del__(self) -> None:
        if not self.used and self._execution is not None:
            self._execution.note_problem(
                f"A call of {self._name} was dropped without being awaited, so it would never "
                "run. Await it, or pass it to asyncio.create_task.",
                self.site,
            )


class _Deferred(Lazy):
    __slots__ = ("_begin",)

    def __init__(self, name: str, begin: Callable[[], Awaitable[Any]]) -> None:
        self._begin = begin
        super().__init__(name, sys._getframe(2))

    def begin(self) -> Awaitable[Any]:
        return self._begin()


def must_await(function: F) -> F:
    """For semel's own waits and sends, which could otherwise be skipped with a mere warning."""

    @functools.wraps(function)
    def lazily(*args: Any, **kwargs: Any) -> _Deferred:
        return _Deferred(function.__qualname__, functools.partial(function, *args, **kwargs))

    return cast(F, lazily)
