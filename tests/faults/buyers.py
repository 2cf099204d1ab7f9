"""Impatient buyers: every request is made twice at once, and again until it is answered."""

import asyncio
from collections.abc import Awaitable, Callable, Sequence
from contextlib import suppress
from dataclasses import dataclass, field
from typing import TypeVar

import semel
from tests.faults.shop import process_order, token_of

T = TypeVar("T")
_AT_ONCE = 200


def payment_of(order: int) -> str:
    return f"payment for {order}"


@dataclass
class Answers:
    """What semel acknowledged."""

    starts: dict[int, list[tuple[str, bool]]] = field(default_factory=dict)
    """For each order, the run id and `duplicate` of each start."""
    afterthoughts: set[int] = field(default_factory=set)
    """The orders that took a second payload, which their workflow never reads."""


class Buyers:
    def __init__(self, clients: Sequence[semel.Client]) -> None:
        self._clients, self.answers = clients, Answers()

    async def place_all(self, orders: range) -> None:
        waiting = iter(orders)

        async def buyer() -> None:
            for order in waiting:
                await self.place(order)

        async with asyncio.TaskGroup() as group:
            for _ in range(_AT_ONCE):
                group.create_task(buyer())

    async def place(self, order: int) -> None:
        token, payment = token_of(order), payment_of(order)
        runs = await self._from_each(
            lambda client: client.start(process_order(order), token=token, on_conflict="attach")
        )
        self.answers.starts[order] = [(run.id, run.duplicate) for run in runs]
        await self._from_each(lambda client: client.resume_hook(token, payment, dedupe_key="pay"))
        if order % 10 == 0:
            with suppress(semel.HookClosedError):  # It races the run's end.
                await insist(lambda: self._clients[0].resume_hook(token, "ps", dedupe_key="ps"))
                self.answers.afterthoughts.add(order)

    async def _from_each(self, request: Callable[[semel.Client], Awaitable[T]]) -> list[T]:
        return await asyncio.gather(*(insist(lambda c=c: request(c)) for c in self._clients))


async def insist(request: Callable[[], Awaitable[T]]) -> T:
    while True:
        with suppress(semel.DatabaseUnavailableError):
            return await request()
