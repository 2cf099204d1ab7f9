"""How far a worker has got through one run's inbox."""

from collections import deque

from semel.core.journal import In
from semel.core.rows import MessageRow, RunRow
from semel.store.lookups import page_size
from semel.store.store import Store
from semel.world.interface import Select

_FIRST_PAGE = 16


class InboxCursor:
    """Messages are read in order. `continue_as_new` carries unread payloads over.

    Those, and any that come after them, are fed only when the workflow listens. Otherwise each
    new journal would begin with a copy of them all.
    """

    __slots__ = ("_fetched", "_page", "_page_size", "carried", "read", "waiting")

    def __init__(self, run: RunRow) -> None:
        self.read = self._fetched = run.inbox_read
        self.carried = run.carried
        self.waiting: deque[MessageRow] = deque()
        self._page: list[MessageRow] = []
        self._page_size = _FIRST_PAGE

    def agrees_with(self, run: RunRow) -> bool:
        return (self.read, self.carried) == (run.inbox_read, run.carried)

    def offer(self, message: MessageRow) -> None:
        """Take a message that this process has just committed, which saves reading it back."""
        if message.n == self._fetched + 1:
            self.waiting.append(message)
            self._fetched += 1

    def next_carried(self) -> MessageRow | None:
        """None if more must be fetched first."""
        if not self._page:
            return None
        self.carried = self._page[-1].n
        return self._page.pop()

    def needs_fetch(self, run: RunRow) -> bool:
        if self.carried is not None and not self._page:
            return True
        return self._fetched < run.inbox_count and not self.waiting

    def exhausted(self, run: RunRow) -> bool:
        """Whether all mail up to this row of the run has been read."""
        if self.waiting or self._fetched < run.inbox_count:
            return False
        self.read = self._fetched
        return True

    async def fetch(self, store: Store, run: RunRow) -> None:
        if self.carried is not None and not self._page:
            await self._fetch_carried(store, run)
            return
        last = min(run.inbox_count, self._fetched + page_size(run))
        numbers = range(self._fetched + 1, last + 1)  # With gaps where messages were used up.
        page = [message async for message in store.numbered(run, (MessageRow, run.id), numbers)]
        self.waiting.extend(message for message in page if message.n > self._fetched)
        self._fetched = max(self._fetched, last)

    async def _fetch_carried(self, store: Store, run: RunRow) -> None:
        span = [("run_id", "=", run.id), ("n", ">", self.carried), ("n", "<=", self.read)]
        size = min(self._page_size, page_size(run))
        page = await store.select(Select(MessageRow, [*span, ("kind", "=", In.PAYLOAD)], "n", size))
        self._page, self._page_size = page[::-1], 2 * size
        if not page:
            self.carried = None
