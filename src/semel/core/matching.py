"""Holds the commands that code issues against the ones that its journal recorded."""

import sys
from collections import deque
from collections.abc import Iterable
from types import FrameType
from typing import Any

from semel.core.journal import MARKERS, Command, Out
from semel.errors import ReplayError

Site = tuple[str, int]
"""A file and a line of the user's code."""

_MACHINERY = ("semel.core", "semel.api", "semel.values", "asyncio", "contextlib")


class Recording:
    """The commands that one input caused when it was first fed."""

    def __init__(self, commands: list[Command]) -> None:
        self.patches = {command.name for command in commands if command.kind == Out.PATCH}
        self.late = [command.ref for command in commands if command.kind == Out.LATE]
        self.remaining = deque(command for command in commands if command.kind not in MARKERS)

    def match(self, actual: Command, site: Site | None) -> Command:
        expected = self.remaining.popleft() if self.remaining else None
        # A timer's recorded deadline wins over the code's.
        compared = 2 if actual.kind == Out.TIMER else len(actual)
        if expected is None or expected[:compared] != actual[:compared]:
            raise mismatch(expected, actual, site or current_site())
        return expected


def mismatch(expected: Command | None, actual: Command | None, site: Site | None) -> ReplayError:
    was, now = (str(command) if command else "no further call" for command in (expected, actual))
    return ReplayError(
        f"The journal recorded {was}, but the code now gives {now}{_at(site)}. Either the "
        "workflow changed while the run was waiting, or it depends on something outside a step. "
        "Roll back, or guard the change with semel.patched().",
        expected=was,
        actual=now,
        line=show(site),
    )


def refusal(problem: str, site: Site | None) -> ReplayError:
    message = f"{problem} ({show(site)})" if site else problem
    return ReplayError(message, expected=None, actual=None, line=show(site))


def show(site: Site | None) -> str | None:
    return f"{site[0]}:{site[1]}" if site else None


def current_site() -> Site | None:
    """The innermost line of workflow code on the stack."""
    frames: list[FrameType] = []
    frame: FrameType | None = sys._getframe()
    while frame is not None and frame.f_code.co_qualname != "Loop.run":
        frames.append(frame)
        frame = frame.f_back
    return _first_of_user(frames)


def waiting_site(coroutine: Any) -> Site | None:
    """The innermost line of workflow code at which a coroutine waits."""
    frames: list[FrameType] = []
    while frame := getattr(coroutine, "cr_frame", None):
        frames.append(frame)
        coroutine = coroutine.cr_await
    return _first_of_user(reversed(frames))


def _first_of_user(frames: Iterable[FrameType]) -> Site | None:
    for frame in frames:
        if not frame.f_globals.get("__name__", "").startswith(_MACHINERY):
            return frame.f_code.co_filename, frame.f_lineno
    return None


def _at(site: Site | None) -> str:
    return f" at {show(site)}" if site else ""
