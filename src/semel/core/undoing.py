"""What lets a failed undo run again without repeating what it has already done."""

from collections import defaultdict, deque
from collections.abc import Hashable
from contextvars import ContextVar

from semel.core import protocol as p
from semel.core.journal import effect_key


class UndoCalls:
    """The calls of one undo. When it runs again, like calls get the ids that they had."""

    def __init__(self) -> None:
        self.made: list[p.Numbered] = []
        self._earlier: dict[Hashable, deque[p.Invocation]] = defaultdict(deque)

    def begin(self) -> None:
        self._earlier.clear()
        for call in self.made:
            if isinstance(call, p.Invocation):
                self._earlier[type(call), call.name].append(call)
        self.made = []

    def note(self, run_id: str, call: p.Numbered) -> None:
        self.made.append(call)
        if isinstance(call, p.Invocation) and (alike := self._earlier[type(call), call.name]):
            # An undo may leave out what it has done. Else the next in order stands for this one.
            same = (place for place, each in enumerate(alike) if each.digest == call.digest)
            for _ in range(next(same, 0) + 1):
                earlier = alike.popleft()
            if isinstance(call, p.CallStep) and isinstance(earlier, p.CallStep):
                call.label = earlier.label or str(earlier.ref)
            elif isinstance(call, p.CallEffect) and isinstance(earlier, p.CallEffect):
                call.key = call.key or effect_key(run_id, earlier)


UNDO: ContextVar[UndoCalls | None] = ContextVar("semel_undo", default=None)
