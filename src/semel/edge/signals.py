"""How a process that only serves is told to close."""

import signal
from collections.abc import Callable, Iterator
from contextlib import contextmanager

CLOSING = "Closing. Signal again to stop at once."
_STOPS = (signal.SIGINT, signal.SIGTERM)


@contextmanager
def on_stop_signal(stop: Callable[[], object]) -> Iterator[None]:
    """Call `stop` at SIGTERM or SIGINT. A second signal ends the process at once."""

    def on_signal(*_: object) -> None:
        for number in _STOPS:
            signal.signal(number, signal.SIG_DFL)
        stop()

    before = {number: signal.signal(number, on_signal) for number in _STOPS}
    try:
        yield
    finally:
        for number, handler in before.items():
            signal.signal(number, handler)
