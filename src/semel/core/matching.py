"""Holds the commands that code issues against the ones that its journal recorded."""

from collections import deque
from collections.abc import Callable, Hashable, Iterable, Iterator
from operator import attrgetter
from traceback import walk_tb
from types import FrameType
from typing import Any, TypeVar, get_args

from msgspec.structs import replace

from semel.core import _asyncio_compat as compat
from semel.core.protocol import (
    Command,
    Filled,
    Invocation,
    Marker,
    Matched,
    Patched,
    Paused,
    PayloadLate,
    Reread,
)
from semel.errors import ReplayError

C = TypeVar("C", bound=Matched)
Site = tuple[str, int]
"""A file and a line of the user's code."""
Changes = Callable[[Invocation], str]
"""Names what differs between the arguments of a call and those of a recorded one."""

_MACHINERY = ("semel.core", "semel.api", "semel.values", "semel.format1", "asyncio", "contextlib")
_IDENTITIES = {
    kind: attrgetter("__class__", *kind.MATCHED)
    for kind in get_args(Command)
    if issubclass(kind, Matched)
}


def identity(command: Matched) -> Hashable:
    return _IDENTITIES[type(command)](command)


class Recording:
    """The commands that one input caused when it was first fed.

    They may come again in any order. Which of two tasks gets there first depends on how many
    rounds of the loop asyncio or a library takes, and that is no part of a journal.
    """

    def __init__(
        self, commands: list[Command], identity: Callable[[Matched], Hashable] = identity
    ) -> None:
        self._commands, self._identity = commands, identity
        self._unmatched: dict[Hashable, deque[Any]] = {}
        self.patches: set[str] = set()
        self.late: list[int] = []
        self.filled: list[Filled] = []
        self.pauses = False
        self.reread_by = 0
        for command in commands:
            if not isinstance(command, Marker):
                self._unmatched.setdefault(identity(command), deque()).append(command)
            elif isinstance(command, Patched):
                self.patches.add(command.name)
            elif isinstance(command, PayloadLate):
                self.late.append(command.number)
            elif isinstance(command, Filled):
                self.filled.append(command)
            elif isinstance(command, Paused):
                self.pauses = True
            elif isinstance(command, Reread):
                self.reread_by = command.wait

    def match(self, actual: C, site: Site | None, changes: Changes | None = None) -> C:
        """The recorded command for which this one stands."""
        key = self._identity(actual)
        if (alike := self._unmatched.get(key)) is None:
            key = self._key_by_content(actual, site or current_site(), changes)
            alike = self._unmatched[key]
        recorded: C = alike.popleft()
        if not alike:
            del self._unmatched[key]
        return recorded

    def _key_by_content(self, actual: Any, site: Site | None, changes: Changes | None) -> Hashable:
        """The digest differs, which a harmless change to a type or a parameter can cause."""
        differing = None
        for key, alike in self._unmatched.items():
            if changes and type(recorded := alike[0]) is type(actual):
                if self._identity(replace(actual, digest=recorded.digest)) != key:
                    continue
                if not (fields := changes(recorded)):
                    return key
                differing = differing or (recorded, fields)
        if differing:
            raise mismatch(differing[0], actual, site, differing[1])
        raise mismatch(self.first_unmatched(), actual, site)

    @property
    def is_used_up(self) -> bool:
        return not self._unmatched

    def first_unmatched(self) -> Command | None:
        if not self._unmatched:
            return None
        left = {id(alike[0]) for alike in self._unmatched.values()}
        return next(command for command in self._commands if id(command) in left)


def mismatch(
    expected: Command | None, actual: Matched | None, site: Site | None, fields: str = ""
) -> ReplayError:
    was, now = (str(command) if command else "no further call" for command in (expected, actual))
    found = f"The journal recorded {was}, but the code now gives {now}{_at(site)}."
    if fields and isinstance(actual, Invocation):
        found = f"The call of {actual.name}{_at(site)} differs from the recorded one in {fields}."
    elif isinstance(expected, Invocation) and isinstance(actual, Invocation):
        seems_renamed = expected.digest == actual.digest and expected.name != actual.name
        found += f' If it has been renamed, give it name="{expected.name}".' * seems_renamed
    return ReplayError(
        f"{found} Either the workflow changed while the run was waiting, or it depends on "
        "something outside a step. Roll back, or guard the change with semel.patched().",
        fields=fields or None,
        expected=was,
        actual=now,
        line=show(site),
    )


def refusal(problem: str, site: Site | None) -> ReplayError:
    message = f"{problem} ({show(site)})" if site else problem
    return ReplayError(message, expected=None, actual=None, line=show(site))


def show(site: Site | None) -> str | None:
    return f"{site[0]}:{site[1]}" if site else None


def users_frames(frame: FrameType | None) -> Iterator[FrameType]:
    """The workflow's own frames on the stack, from this one outwards."""
    while frame is not None and frame.f_code.co_qualname != "Loop.run":
        if _is_users(frame):
            yield frame
        frame = frame.f_back


def current_site() -> Site | None:
    """The innermost line of workflow code on the stack."""
    return _first_site(users_frames(compat.frame_at()))


def waiting_site(coroutine: Any) -> Site | None:
    """The innermost line of workflow code at which a coroutine waits."""
    return _first_site(filter(_is_users, compat.suspended_frames(coroutine)))


def raising_site(error: BaseException) -> Site | None:
    """The innermost line of workflow code that an exception has passed."""
    passed = [
        (f.f_code.co_filename, line) for f, line in walk_tb(error.__traceback__) if _is_users(f)
    ]
    return passed[-1] if passed else None


def _is_users(frame: FrameType) -> bool:
    return not frame.f_globals.get("__name__", "").startswith(_MACHINERY)


def _first_site(frames: Iterable[FrameType]) -> Site | None:
    return next(((frame.f_code.co_filename, frame.f_lineno) for frame in frames), None)


def _at(site: Site | None) -> str:
    return f" at {show(site)}" if site else ""
