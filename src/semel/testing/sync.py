"""The kit for tests without an event loop."""

from collections.abc import Callable
from contextlib import suppress
from typing import Any, Concatenate, ParamSpec, TypeVar

from semel.client.loop_thread import LoopThread
from semel.client.sync import SyncClient, blocking_twin
from semel.errors import ReplayError
from semel.testing.kit import Kit, connect

P = ParamSpec("P")
T = TypeVar("T")


def _direct(method: Callable[Concatenate[Any, P], T]) -> Callable[Concatenate[Any, P], T]:
    def direct(self: SyncClient, /, *args: P.args, **kwargs: P.kwargs) -> T:
        return method(self._thread.open()[1], *args, **kwargs)

    direct.__doc__ = method.__doc__
    return direct


class SyncKit(SyncClient):
    """A `Kit` whose methods block."""

    def __exit__(self, *raised: object) -> None:
        # The test's own failure matters more than what it left undone.
        with suppress(*(AssertionError, ReplayError) if any(raised) else ()):
            self.close()

    now = _direct(Kit.now)
    replace = _direct(Kit.replace)
    lose_response = _direct(Kit.lose_response)
    crash_before = _direct(Kit.crash_before)
    crash_after = _direct(Kit.crash_after)
    crash = blocking_twin(Kit.crash)
    skip = blocking_twin(Kit.skip)
    until_idle = blocking_twin(Kit.until_idle)


def _with_sync_kit(connect: Callable[P, Kit]) -> Callable[P, SyncKit]:
    def connect_sync(*args: P.args, **kwargs: P.kwargs) -> SyncKit:
        """`semel.testing.connect`, for a plain `with` block."""
        kit = connect(*args, **kwargs)
        return SyncKit(LoopThread(lambda: kit))

    return connect_sync


connect_sync = _with_sync_kit(connect)
"""Takes the arguments of `semel.testing.connect`, and gives a `SyncKit`."""
