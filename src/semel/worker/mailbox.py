"""How far a worker has got through one run's inbox."""

from collections import deque

from semel.model.rows import Message, Run
from semel.store.store import Store, page_size
from semel.world.interface import Select


class Mailbox:
    __slots__ = ("_fetched", "read", "waiting")

    def __init__(self, read: int) -> None:
        self.read = self._fetched = read
        self.waiting: deque[Message] = deque()

    def offer(self, message: Message) -> None:
        """Take a message that this process has just committed, which saves reading it back."""
        if message.n == self._fetched + 1:
            self.waiting.append(message)
            self._fetched += 1

    def needs_fetch(self, run: Run) -> bool:
        return self._fetched < run.inbox_count and not self.waiting

    def exhausted(self, run: Run) -> bool:
        """Whether all mail up to this row of the run has been read."""
        if self.waiting or self._fetched < run.inbox_count:
            return False
        self.read = self._fetched
        return True

    async def fetch(self, store: Store, run: Run) -> None:
        span = [("run_id", "=", run.id), ("n", ">", self._fetched), ("n", "<=", run.inbox_count)]
        size = page_size(run)
        page = await store.select(Select(Message, span, "n", size))
        self.waiting.extend(message for message in page if message.n > self._fetched)
        # Numbers have gaps where messages were used up.
        self._fetched = max(self._fetched, page[-1].n if len(page) == size else run.inbox_count)
