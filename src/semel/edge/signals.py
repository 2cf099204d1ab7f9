"""How a process that only serves is told to close."""

import os
import signal
from collections.abc import Callable, Iterator
from contextlib import contextmanager

CLOSING = "Closing. Signal again to stop at once."
_STOPS = (signal.SIGINT, signal.SIGTERM)
_handling: list[object] = []


def _restore_in_child() -> None:
    """A step's forked child must die of `terminate()`, and not tell its parent to close."""
    if _handling:
        signal.set_wakeup_fd(-1)
        signal.signal(signal.SIGTERM, signal.SIG_DFL)
        signal.signal(signal.SIGINT, signal.default_int_handler)


os.register_at_fork(after_in_child=_restore_in_child)


@contextmanager
def on_stop_signal(stop: Callable[[], object]) -> Iterator[None]:
    """Call `stop` at SIGTERM or SIGINT. A second signal ends the process at once."""

    def on_signal(*_: object) -> None:
        for number in _STOPS:
            signal.signal(number, signal.SIG_DFL)
        stop()

    before = {number: signal.signal(number, on_signal) for number in _STOPS}
    _handling.append(on_signal)
    try:
        yield
    finally:
        _handling.remove(on_signal)
        for number, handler in before.items():
            signal.signal(number, handler)
