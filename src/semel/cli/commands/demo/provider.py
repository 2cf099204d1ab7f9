"""A stand-in payment provider on loopback. It ignores no repeat, and its network is poor."""

import asyncio
import json
import os
import time
from collections import Counter, defaultdict
from collections.abc import AsyncIterator, Mapping
from contextlib import asynccontextmanager, closing, suppress
from dataclasses import dataclass
from enum import Enum, auto

PORT_VARIABLE = "SEMEL_DEMO_PROVIDER_PORT"
LATENESS = 0.5
"""The longest that a charge takes to show in a look-up, in seconds."""

_HOST = "127.0.0.1"
_RESPONSE_TIME = 0.05


class Fault(Enum):
    """What befalls the first request to charge an order."""

    LOST_REQUEST = auto()
    DROPPED_RESPONSE = auto()
    LATE_RECORD = auto()
    """The response is dropped, and for a while look-ups do not show the charge."""
    HANG = auto()
    """The charge is made, and the caller is kept waiting for as long as it lives."""


@dataclass(frozen=True)
class Charge:
    id: str
    shows_at: float


class Provider:
    """Its records are the demo's evidence: nothing in them comes from semel."""

    def __init__(self, faults: Mapping[str, Fault]) -> None:
        self.charges: defaultdict[str, list[Charge]] = defaultdict(list)
        self.faults: Counter[Fault] = Counter()
        self.found: set[str] = set()
        """The orders whose charge a look-up has found."""
        self.hanging: asyncio.Future[int] = asyncio.get_running_loop().create_future()
        """The id of the process that is kept waiting."""
        self._planned = dict(faults)

    @asynccontextmanager
    async def listening(self) -> AsyncIterator[int]:
        """Serve on a free port, and give its number."""
        async with await asyncio.start_server(self._serve, _HOST, 0, backlog=1024) as server:
            yield server.sockets[0].getsockname()[1]

    async def _serve(self, reader: asyncio.StreamReader, writer: asyncio.StreamWriter) -> None:
        # A worker that is killed may leave half a request, or none.
        with closing(writer), suppress(ConnectionError, ValueError):
            action, order, caller = json.loads(await reader.readline())
            if action == "find":
                writer.write(json.dumps(self._find(order)).encode())
                return
            if fault := self._planned.pop(order, None):
                self.faults[fault] += 1
            if fault is Fault.LOST_REQUEST:
                return
            charge = self._charge(order, LATENESS if fault is Fault.LATE_RECORD else 0)
            if fault is Fault.HANG:
                self.hanging.set_result(caller)
                await reader.read()
            elif fault is None:
                await asyncio.sleep(_RESPONSE_TIME)
                writer.write(json.dumps(charge.id).encode())

    def _charge(self, order: str, lateness: float) -> Charge:
        charges = self.charges[order]
        charges.append(Charge(f"ch_{order}_{len(charges) + 1}", time.monotonic() + lateness))
        return charges[-1]

    def _find(self, order: str) -> str | None:
        for charge in self.charges[order]:
            if charge.shows_at <= time.monotonic():
                self.found.add(order)
                return charge.id
        return None


async def charge(order: str) -> str:
    """Charge an order from a worker, and give the charge's id."""
    return str(await _ask("charge", order))


async def find(order: str) -> str | None:
    """The id of the order's charge, if the provider shows one."""
    return await _ask("find", order)


async def _ask(action: str, order: str) -> str | None:
    reader, writer = await asyncio.open_connection(_HOST, int(os.environ[PORT_VARIABLE]))
    with closing(writer):
        writer.write(json.dumps([action, order, os.getpid()]).encode() + b"\n")
        if not (response := await reader.read()):
            raise ConnectionError("The provider closed the connection without an answer.")
    answer: str | None = json.loads(response)
    return answer
