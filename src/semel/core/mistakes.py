"""Finds two mistakes in workflow code: a forgotten `await`, and a lock that runs share."""

from collections.abc import Iterator
from inspect import getattr_static
from types import FrameType
from typing import Any

from semel.core.matching import Site, users_frames

_DEEPEST = 3
_LARGEST_CONTAINER = 10_000


class Unawaited:
    """Calls that were made in one place, none of which has been awaited."""

    __slots__ = ("name", "place", "site")

    def __init__(self, name: str, caller: FrameType) -> None:
        self.name, self.site = name, (caller.f_code.co_filename, caller.f_lineno)
        self.place = self.site, caller.f_lasti

    def __str__(self) -> str:
        return (
            f"A call of {self.name} was dropped without being awaited, so it would never run. "
            "Await it, or pass it to asyncio.create_task."
        )


class UnawaitedCalls:
    """Tells a forgotten `await` from a call that the code meant to await, and did not get to.

    A call is no mistake if another from its place has been awaited since, or if an exception or a
    cancellation has passed through the workflow since. Otherwise it is one as soon as nothing
    refers to it or the code acts on its truth, and at the latest when the workflow returns.
    """

    __slots__ = ("dropped", "kept", "tested")

    def __init__(self) -> None:
        self.kept: dict[tuple[Site, int], Unawaited] = {}
        self.dropped: Unawaited | None = None
        """It may have been dropped by an exception that is on its way. The next wait will tell."""
        self.tested: Unawaited | None = None
        """It was taken for true, as in `if approved:`. It must be what is awaited next."""

    def made(self, name: str, caller: FrameType) -> Unawaited:
        calls = Unawaited(name, caller)
        return self.kept.setdefault(calls.place, calls)

    def used(self, calls: Unawaited) -> None:
        self.kept.pop(calls.place, None)
        if self.tested is calls:
            self.tested = None

    def is_suspect(self, calls: Unawaited) -> bool:
        return self.kept.get(calls.place) is calls

    def excuse(self) -> None:
        self.kept.clear()
        self.dropped = self.tested = None

    def forgotten(self) -> Unawaited | None:
        return self.dropped or self.tested or next(iter(self.kept.values()), None)


def shared_between_runs(what: str) -> str:
    return (
        f"{what} is shared with other runs or with a step, so a replay could not repeat this wait. "
        "Make it inside the workflow, or limit runs and steps with concurrency=semel.Limit(n)."
    )


def global_name_of(wanted: object, frame: FrameType) -> str | None:
    """How the workflow's code on the stack reaches an object from its module, if it does."""
    for user in users_frames(frame):
        names = user.f_code.co_names
        level = [(name, user.f_globals[name]) for name in names if name in user.f_globals]
        for _ in range(_DEEPEST):
            for path, found in level:
                if found is wanted:
                    return path
            level = [part for path, found in level for part in _parts(path, found, names)]
    return None


def _parts(path: str, whole: Any, names: tuple[str, ...]) -> Iterator[tuple[str, Any]]:
    kind = type(whole)  # `isinstance` and `getattr` would set a lazy proxy off.
    if issubclass(kind, dict | list | tuple):
        items = list(dict.values(whole) if issubclass(kind, dict) else whole)
        yield from ((f"{path}[…]", item) for item in items[:_LARGEST_CONTAINER])
        return
    for name in names:
        if (part := getattr_static(whole, name, None)) is not None:
            yield f"{path}.{name}", part
