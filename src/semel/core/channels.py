"""The payloads that have reached a run, and the waits that take them.

A payload is handed over only when all of the workflow's tasks wait, and one at a time, oldest
first. So a backlog is received in the same order as if the run had been idle when each one came.

Of a backlog, only the first bytes are in memory. The rest is *noted*, and when a wait comes to such
a payload, nothing goes on until the worker has fetched it from the inbox.
"""

import heapq
from collections import defaultdict
from collections.abc import Iterable, Iterator, Mapping
from itertools import islice, takewhile
from typing import TYPE_CHECKING, Any, NamedTuple

from semel.core.loop import Timer
from semel.core.protocol import (
    Address,
    PayloadArrived,
    PayloadNoted,
    SetAside,
    Source,
    TakePayload,
    WaitBegan,
    WaitEnded,
)
from semel.core.tasks import Future
from semel.errors import HookClosedError, InvalidValueError, LimitError
from semel.times import Millis
from semel.values.codec import Codec

if TYPE_CHECKING:
    from semel.core.execution import Execution

Unread = PayloadArrived | PayloadNoted
# A replay works out again which payloads were let go, so these are part of the stored format.
_SMALL = 256  # A note of it would save nothing.
_BYTES_KEPT = 64 * 1024


class Received(NamedTuple):
    payload: PayloadArrived
    value: Any


class Receiver:
    """One wait for a payload at any of some addresses. Its future gets None at the deadline."""

    __slots__ = ("codecs", "deadline", "future", "has_waited", "sent_by", "timer")
    future: Future

    def __init__(
        self, codecs: Mapping[Address, Codec], deadline: Millis | None, sent_by: Millis | None
    ) -> None:
        self.codecs, self.deadline = codecs, deadline
        self.sent_by = sent_by
        """A moment may have passed before the wait begins. What was sent after it is too late."""
        self.timer: Timer | None = None
        self.has_waited = False

    def wake(self) -> None:
        if not self.future.done():
            self.future.set_result(None)


class Channel:
    """The payloads that have come to one address, and that no wait has taken."""

    def __init__(self) -> None:
        self.receivers: dict[Receiver, None] = {}
        self.set_aside: set[int] = set()
        self.reported: set[int] = set()
        """Those that an earlier journal has set aside, and has said so."""
        self.disposed = False
        self.bytes = 0
        self._payloads: list[Unread | None] = []
        self._noted: dict[int, int] = {}
        """The position of each that is only noted, by its number."""
        self._untaken = 0
        self._passed: defaultdict[Codec, int] = defaultdict(int)
        """For each type, how many payloads at the front are taken or do not fit it."""
        self._decoded: tuple[Codec, Received] | None = None

    def __bool__(self) -> bool:
        return self._untaken > 0

    def __iter__(self) -> Iterator[Unread]:
        return filter(None, self._payloads)

    def has_noted(self, number: int) -> bool:
        return number in self._noted

    def put(self, payload: Unread) -> None:
        if (position := self._noted.pop(payload.number, None)) is None:
            position = len(self._payloads)
            self._payloads.append(None)
            self._untaken += 1
        self._payloads[position] = payload
        if type(payload) is PayloadArrived:
            self.bytes += payload.value.size
        else:
            self._noted[payload.number] = position

    def put_first(self, payloads: list[Unread]) -> None:
        later = list(self)
        self._clear()
        for payload in payloads + later:
            self.put(payload)

    def oldest(self, codec: Codec, execution: "Execution") -> Received | PayloadNoted | None:
        """The oldest payload that fits. Those before it are set aside, for waits of other types."""
        for position in range(self._passed[codec], len(self._payloads)):
            if isinstance(payload := self._payloads[position], PayloadNoted):
                return payload
            if payload is not None:
                if self._decoded and self._decoded[0] is codec and self._decoded[1][0] is payload:
                    return self._decoded[1]
                try:
                    source: Source = ("payload", payload.number)
                    value = execution.fillings.read(codec, payload.value, source, "It")
                    self._decoded = codec, Received(payload, value)
                    return self._decoded[1]
                except InvalidValueError as error:
                    self._pass_over(position, payload, codec, str(error), execution)
            self._passed[codec] = position + 1
        return None

    def _pass_over(
        self, position: int, payload: PayloadArrived, codec: Codec, why: str, execution: "Execution"
    ) -> None:
        if codec.is_meant_for(payload.value):  # The sender has another version of the class.
            execution.refuse(f"A payload on {payload.address} cannot be read. {why}")
        if payload.number not in self.set_aside and payload.number not in self.reported:
            execution.set_aside(payload, f"The wait takes {codec.name:.200}. {why}")
        self.set_aside.add(payload.number)  # Any number of types may pass it over.
        is_costly = self.bytes > _BYTES_KEPT and payload.value.size > _SMALL
        if is_costly and not execution.is_format_1:
            self.bytes -= payload.value.size
            self._noted[payload.number] = position
            self.put(PayloadNoted(payload.number, payload.address))

    def types_past(self, number: int) -> set[str]:
        """The types that have passed over all its payloads up to this number."""
        ahead = (at for at, each in enumerate(self._payloads, 1) if each and each.number <= number)
        needed = max(ahead, default=0)
        return {codec.id for codec, passed in self._passed.items() if passed >= needed}

    def take(self, codec: Codec) -> None:
        """Take what `oldest` has just given."""
        position, self._decoded = self._passed[codec], None
        payload, self._payloads[position] = self._payloads[position], None
        assert isinstance(payload, PayloadArrived)
        self.set_aside.discard(payload.number)
        self.bytes -= payload.value.size
        self._untaken -= 1
        if not self._untaken:
            self._clear()

    def _clear(self) -> None:
        self._payloads, self._noted, self._decoded = [], {}, None
        self.bytes = self._untaken = 0
        self._passed.clear()


class Channels:
    wanted_after: int | None = None

    def __init__(self, execution: "Execution", earlier: SetAside | None) -> None:
        self._execution = execution
        self.earlier = earlier
        """What earlier journals set aside. It is not fed again unless another type asks."""
        self._rereading: tuple[int, list[Unread]] | None = None
        """The last number of that, and what has come of it so far."""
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
        return bool(self._offers or self._new) and self.wanted_after is None

    def set_aside(self) -> frozenset[int]:
        return frozenset().union(*(channel.set_aside for channel in self._channels.values()))

    def passed_over(self) -> SetAside | None:
        """What the next journal need not be fed: those that are set aside, up to any other."""
        unread = sorted((each.number, at) for at, held in self._channels.items() for each in held)
        aside = list(takewhile(lambda each: each[0] in self[each[1]].set_aside, unread))
        if not aside:
            return self.earlier
        types = dict(self.earlier.types if self.earlier else ())
        for address in {address for _, address in aside}:
            past = self[address].types_past(aside[-1][0])
            types[address] = sorted(past.intersection(types.get(address, past)))
        first = self.earlier.first if self.earlier else aside[0][0]
        return SetAside(first, aside[-1][0], sorted(types.items()))

    def in_brief(self, payload: PayloadArrived) -> Unread:
        """A note in its place, if it would only take up memory for now."""
        channel, size = self[payload.address], payload.value.size
        is_next = payload.address in self.listening and not channel and not self._rereading
        fits = size <= _SMALL or (channel.bytes + size <= _BYTES_KEPT and not self._rereading)
        if is_next or fits or channel.has_noted(payload.number):
            return payload
        return PayloadNoted(payload.number, payload.address)

    def put(self, payload: Unread) -> None:
        if self._rereading is not None:
            self._put_earlier(payload, *self._rereading)
            return
        if self.wanted_after == payload.number - 1:
            self.wanted_after = None
        self[payload.address].put(payload)
        self.offer(payload.address)

    def _put_earlier(self, payload: Unread, last: int, so_far: list[Unread]) -> None:
        so_far.append(payload)
        self.wanted_after = payload.number
        if payload.number >= last:
            self.wanted_after = self._rereading = None
            for address in dict.fromkeys(each.address for each in so_far):
                self[address].put_first(theirs := [e for e in so_far if e.address == address])
                self[address].reported.update(each.number for each in theirs)
                self.offer(address)

    def _reread_for(self, receiver: Receiver, earlier: SetAside) -> None:
        types, codecs = dict(earlier.types), receiver.codecs.items()
        is_new = any(at in types and codec.id not in types[at] for at, codec in codecs)
        if not types.keys().isdisjoint(receiver.codecs) and self._execution.rereads(is_new):
            self.earlier, self._rereading = None, (earlier.last, [])
            self.wanted_after = earlier.first - 1

    def dispose(self, address: Address) -> None:
        self[address].disposed = True
        self._new += self[address].receivers

    async def receive(self, receiver: Receiver) -> Received | None:
        receiver.future = self._execution.loop.create_future()
        self._new.append(receiver)
        received = None
        try:
            return (received := await self.listen(receiver))
        finally:
            if receiver.has_waited:
                number = received and received.payload.number
                self._execution.mark(WaitEnded(list(receiver.codecs), number))
            if receiver.timer is not None:
                receiver.timer.cancel()

    async def listen(self, receiver: Receiver) -> Received | None:
        if self.earlier is not None:
            self._reread_for(receiver, self.earlier)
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
                    if not receiver.has_waited:
                        receiver.has_waited = True
                        self._execution.mark(WaitBegan(list(receiver.codecs)))
                except (HookClosedError, LimitError) as error:
                    receiver.future.set_exception(error)

    def _hand_over(self, address: Address, receivers: Iterable[Receiver]) -> bool:
        channel, execution = self[address], self._execution
        for receiver in receivers:
            codec = receiver.codecs[address]
            if receiver.future.done() or not (found := channel.oldest(codec, execution)):
                continue
            if isinstance(found, PayloadNoted):
                self.wanted_after = found.number - 1
                return True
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
            loop.is_for_a_moment = receiver.sent_by is not None
            receiver.timer = loop.start_timer(receiver.deadline, first, expire)
            if receiver.timer.deadline > loop.now:  # The timer, perhaps a recorded one, decides.
                receiver.sent_by = None
