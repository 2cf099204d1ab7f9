"""The payloads that have reached a run, and the waits that take them.

A payload is handed over only when all of the workflow's tasks wait, and one at a time, oldest
first. So a backlog is received in the same order as if the run had been idle when each one came.
"""

import heapq
from collections import defaultdict
from collections.abc import Iterable, Mapping
from itertools import islice
from typing import TYPE_CHECKING, Any, NamedTuple

from semel.core.loop import Timer
from semel.core.protocol import Address, PayloadArrived, Source, TakePayload
from semel.core.tasks import Future
from semel.errors import HookClosedError, InvalidValueError, LimitError
from semel.times import Millis
from semel.values.codec import Codec

if TYPE_CHECKING:
    from semel.core.execution import Execution


class Received(NamedTuple):
    payload: PayloadArrived
    value: Any


class Receiver:
    """One wait for a payload at any of some addresses. Its future gets None at the deadline."""

    __slots__ = ("codecs", "deadline", "future", "sent_by", "timer")
    future: Future

    def __init__(
        self, codecs: Mapping[Address, Codec], deadline: Millis | None, sent_by: Millis | None
    ) -> None:
        self.codecs, self.deadline = codecs, deadline
        self.sent_by = sent_by
        """A moment may have passed before the wait begins. What was sent after it is too late."""
        self.timer: Timer | None = None

    def wake(self) -> None:
        if not self.future.done():
            self.future.set_result(None)


class Channel:
    """The payloads that have come to one address, and that no wait has taken."""

    def __init__(self) -> None:
        self.receivers: dict[Receiver, None] = {}
        self.set_aside: set[int] = set()
        self.disposed = False
        self._payloads: list[PayloadArrived | None] = []
        self._untaken = 0
        self._passed: defaultdict[Codec, int] = defaultdict(int)
        """For each type, how many payloads at the front are taken or do not fit it."""
        self._decoded: tuple[Codec, Received] | None = None

    def __bool__(self) -> bool:
        return self._untaken > 0

    def put(self, payload: PayloadArrived) -> None:
        self._payloads.append(payload)
        self._untaken += 1

    def oldest(self, codec: Codec, execution: "Execution") -> Received | None:
        """The oldest payload that fits. Those before it are set aside, for waits of other types."""
        for position in range(self._passed[codec], len(self._payloads)):
            if (payload := self._payloads[position]) is not None:
                if self._decoded and self._decoded[0] is codec and self._decoded[1][0] is payload:
                    return self._decoded[1]
                try:
                    source: Source = ("payload", payload.number)
                    value = execution.fillings.read(codec, payload.value, source, "It")
                    self._decoded = codec, Received(payload, value)
                    return self._decoded[1]
                except InvalidValueError as error:
                    why = str(error)
                if codec.is_meant_for(
                    payload.value
                ):  # The sender has another version of the class.
                    execution.refuse(f"A payload on {payload.address} cannot be read. {why}")
                if payload.number not in self.set_aside:  # Any number of types may pass it over.
                    self.set_aside.add(payload.number)
                    execution.set_aside(payload, f"The wait takes {codec.name:.200}. {why}")
            self._passed[codec] = position + 1
        return None

    def take(self, codec: Codec) -> None:
        """Take what `oldest` has just given."""
        position, self._decoded = self._passed[codec], None
        payload, self._payloads[position] = self._payloads[position], None
        assert payload is not None
        self.set_aside.discard(payload.number)
        self._untaken -= 1
        if not self._untaken:
            self._payloads.clear()
            self._passed.clear()


class Channels:
    def __init__(self, execution: "Execution") -> None:
        self._execution = execution
        self._channels: defaultdict[Address, Channel] = defaultdict(Channel)
        self.listening: dict[Address, None] = {}
        self._offers: list[tuple[int, Address]] = []
        """A heap of the addresses that may have a payload for a wait, by its least number."""
        self._offered: dict[Address, int] = {}
        self._new: list[Receiver] = []

    def __getitem__(self, address: Address) -> Channel:
        return self._channels[address]

    @property
    def busy(self) -> bool:
        return bool(self._offers or self._new)

    def set_aside(self) -> frozenset[int]:
        return frozenset().union(*(channel.set_aside for channel in self._channels.values()))

    def put(self, payload: PayloadArrived) -> None:
        self[payload.address].put(payload)
        self.offer(payload.address)

    def dispose(self, address: Address) -> None:
        self[address].disposed = True
        self._new += self[address].receivers

    async def receive(self, receiver: Receiver) -> Received | None:
        receiver.future = self._execution.loop.create_future()
        self._new.append(receiver)
        try:
            return await self.listen(receiver)
        finally:
            if receiver.timer is not None:
                receiver.timer.cancel()

    async def listen(self, receiver: Receiver) -> Received | None:
        for address in receiver.codecs:
            self[address].receivers[receiver] = self.listening[address] = None
            self.offer(address)
        try:
            received: Received | None = await receiver.future
            return received
        finally:
            for address in receiver.codecs:
                del self[address].receivers[receiver]
                if not self[address].receivers:
                    del self.listening[address]

    def offer(self, address: Address, least: int = 0) -> None:
        if self[address] and address in self.listening and self._offered.get(address) != least:
            self._offered[address] = least
            heapq.heappush(self._offers, (least, address))

    def advance(self) -> None:
        """All tasks wait. Hand over one payload, or else set the timeouts of the new waits."""
        while self._offers:
            least, address = heapq.heappop(self._offers)
            if self._offered.get(address) == least:
                del self._offered[address]
                if self._hand_over(address, self[address].receivers):
                    return
        new, self._new = self._new, []
        for receiver in new:
            if not receiver.future.done():
                try:
                    self.check_open(receiver)
                    self.start_timer(receiver, receiver.wake)
                except (HookClosedError, LimitError) as error:
                    receiver.future.set_exception(error)

    def _hand_over(self, address: Address, receivers: Iterable[Receiver]) -> bool:
        channel, execution = self[address], self._execution
        for receiver in receivers:
            codec = receiver.codecs[address]
            if receiver.future.done() or not (found := channel.oldest(codec, execution)):
                continue
            number = found.payload.number
            if self._offers and self._offers[0][0] < number:  # Another may have an older one.
                self.offer(address, number)
                return False
            if not execution.is_late(found.payload, receiver.sent_by):
                self.take(address, codec, found)
                self.offer(address)
                receiver.future.set_result(found)
                return True
        return False

    def take(self, address: Address, codec: Codec, found: Received) -> None:
        self[address].take(codec)
        self._execution.issue(TakePayload(found.payload.number, address))

    def check_open(self, receiver: Receiver) -> None:
        for address in receiver.codecs:
            if self[address].disposed:
                raise HookClosedError(
                    f"The {address} was disposed of, and has no payload for this wait.",
                    token=address.name,
                    run_id=self._execution.run_id,
                )

    def start_timer(self, receiver: Receiver, expire: Any) -> None:
        loop = self._execution.loop
        if receiver.deadline is not None and receiver.timer is None:
            (first,) = islice(receiver.codecs, 1)
            receiver.timer = loop.start_timer(receiver.deadline, first, expire)
            if receiver.timer.deadline > loop.now:  # The timer, perhaps a recorded one, decides.
                receiver.sent_by = None
