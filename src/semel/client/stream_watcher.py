"""Tells the readers of a run's streams when to look again."""

import asyncio
from collections.abc import Collection
from weakref import WeakValueDictionary

from semel.store.events import RunEnded, StreamGrew
from semel.store.store import Store
from semel.world.interface import Notification

_PAUSE_PER_READER, _LONGEST_PAUSE = 0.001, 0.25


class StreamWatcher:
    def __init__(self, store: Store) -> None:
        self._store = store
        self._readers: WeakValueDictionary[str, asyncio.Event] = WeakValueDictionary()
        self._pausing = False
        store.subscribe(StreamGrew, self._grew)
        store.subscribe(RunEnded, lambda event: self._tell([event.run.id]))
        store.on_notifications.append(self._heard)

    def of(self, run_id: str) -> asyncio.Event:
        """Set when the run may have ended or its streams grown. Take it before you look."""
        self._store.listen()
        return self._readers.setdefault(run_id, asyncio.Event())

    def _grew(self, event: StreamGrew) -> None:
        self._store.world.notify([Notification.NEWS])
        self._tell([event.run_id])

    def _heard(self, hints: Collection[Notification]) -> None:
        # A notification does not say which run it is about, and every reader that is told looks.
        if Notification.NEWS in hints and self._readers and not self._pausing:
            self._pausing = True
            pause = min(len(self._readers) * _PAUSE_PER_READER, _LONGEST_PAUSE)
            asyncio.get_running_loop().call_later(pause, self._tell_all)

    def _tell_all(self) -> None:
        self._pausing = False
        self._tell(list(self._readers))

    def _tell(self, run_ids: list[str]) -> None:
        for run_id in run_ids:
            if event := self._readers.pop(run_id, None):
                event.set()
