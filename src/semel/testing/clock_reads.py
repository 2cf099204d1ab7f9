"""Finds the application's code reading the system clock, which a replay alone would often miss.

A replay comes milliseconds after the turn, so `date.today()` gives the same answer to both.
"""

import sys
import time
from collections.abc import Iterator
from contextlib import contextmanager
from datetime import date
from pathlib import PurePath
from types import FrameType
from typing import Any

_CLOCKS = (
    *(time.time, time.time_ns, time.monotonic, time.monotonic_ns),
    *(time.perf_counter, time.perf_counter_ns),
)
_DATE_CLOCKS = ("now", "utcnow", "today")
_CLOCK_WRAPPERS = ("django.utils.timezone", "pendulum", "arrow")


@contextmanager
def watching(package: str) -> Iterator[list[str]]:
    """Gives a list of the reads in the block. Libraries may read the clock, as logging does."""
    reads: list[str] = []

    def watch(frame: FrameType, event: str, called: Any) -> None:
        if event == "c_call" and _is_clock(called):
            while frame.f_back and _module(frame).startswith(_CLOCK_WRAPPERS):
                frame = frame.f_back
            if _is_application(frame, package):
                code = frame.f_code
                reads.append(f"{code.co_qualname} ({code.co_filename}:{frame.f_lineno})")

    if sys.getprofile() is not None:  # A profiler has the hook, and could not be given it back.
        yield reads
        return
    sys.setprofile(watch)
    try:
        yield reads
    finally:
        sys.setprofile(None)


def _is_clock(called: Any) -> bool:
    if called.__name__ in _DATE_CLOCKS:
        return isinstance(called.__self__, type) and issubclass(called.__self__, date)
    return called in _CLOCKS


def _module(frame: FrameType) -> str:
    return str(frame.f_globals.get("__name__"))


def _is_application(frame: FrameType, package: str) -> bool:
    top = _module(frame).partition(".")[0]
    if top == package:
        return True
    folders = PurePath(frame.f_globals.get("__file__") or "").parts
    installed = "site-packages" in folders or "dist-packages" in folders
    return not (installed or top in sys.stdlib_module_names)
