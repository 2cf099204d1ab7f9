"""Decides which plain `def` call gets the next thread, so that hung ones starve nobody."""

import asyncio
import heapq
from collections import Counter
from itertools import count
from typing import Protocol

SLOW_AFTER = 20.0
MOST_EXTRA = 500
_LOOK_EVERY = 1.0


class Call(Protocol):
    name: str


_Waiter = tuple[int, int, Call, "asyncio.Future[bool]"]


class ThreadLimit:
    """A call counts against all others at first, then only against calls of its own function,
    and once it has been given up, against none. A thread cannot be stopped, so those add up.
    """

    def __init__(self, size: int) -> None:
        self._size, self._loop = size, asyncio.get_running_loop()
        self._recent: dict[Call, float] = {}
        self.slow: dict[Call, None] = {}
        self.given_up: dict[Call, None] = {}
        self._slow_counts: Counter[str] = Counter()
        self._waiting: dict[str, list[_Waiter]] = {}
        self._arrivals = count()
        self._next_look: asyncio.TimerHandle | None = None

    @property
    def is_exhausted(self) -> bool:
        return len(self.given_up) >= MOST_EXTRA

    def is_wanted(self, name: str) -> bool:
        return name in self._waiting

    def has_room(self, name: str) -> bool:
        in_all = len(self._recent) + len(self.slow) + len(self.given_up)
        own = len(self._recent) + self._slow_counts[name]
        return own < self._size and in_all < self._size + MOST_EXTRA

    async def acquire(self, call: Call, priority: int) -> bool:
        """Gives False if this worker can start no more threads. Call `release` in any case."""
        if self.is_exhausted:
            return False
        if self.has_room(call.name):
            self._recent[call] = self._loop.time()
            return True
        granted: asyncio.Future[bool] = self._loop.create_future()
        waiter = (-priority, next(self._arrivals), call, granted)
        heapq.heappush(self._waiting.setdefault(call.name, []), waiter)
        self._next_look = self._next_look or self._loop.call_later(_LOOK_EVERY, self._look)
        return await granted

    def give_up(self, call: Call) -> None:
        self._forget(call)
        self.given_up[call] = None
        self._grant()

    def release(self, call: Call) -> None:
        self._forget(call)
        if self._waiting:
            self._grant()

    def _forget(self, call: Call) -> None:
        self._recent.pop(call, None)
        self.given_up.pop(call, None)
        if call in self.slow:
            del self.slow[call]
            self._slow_counts[call.name] -= 1

    def _look(self) -> None:
        long_ago = self._loop.time() - SLOW_AFTER
        for call in [call for call, since in self._recent.items() if since < long_ago]:
            del self._recent[call]
            self.slow[call] = None
            self._slow_counts[call.name] += 1
        self._grant()
        self._next_look = self._loop.call_later(_LOOK_EVERY, self._look) if self._waiting else None

    def _grant(self) -> None:
        waiting = self._waiting
        while names := [name for name in waiting if self.is_exhausted or self.has_room(name)]:
            name = min(names, key=lambda name: waiting[name][0][:2])
            _, _, call, granted = heapq.heappop(waiting[name])
            if not waiting[name]:
                del waiting[name]
            if not granted.done():
                granted.set_result(not self.is_exhausted)
                if not self.is_exhausted:
                    self._recent[call] = self._loop.time()
