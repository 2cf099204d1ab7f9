"""Compares what buyers were told, what the provider saw, and what semel shows."""

from collections import defaultdict
from collections.abc import Iterator
from dataclasses import dataclass
from typing import NamedTuple, Self

import semel
from tests.faults.buyers import Answers, payment_of
from tests.faults.provider import Provider
from tests.faults.shop import process_order, token_of


class Shown(NamedTuple):
    id: str
    token: str
    status: str
    unread: int


@dataclass
class Evidence:
    answers: Answers
    charges: list[list]
    shipments: list[list]
    runs: list[Shown]

    @classmethod
    async def gather(cls, client: semel.Client, answers: Answers, provider: Provider) -> Self:
        runs, last = [], None
        while page := await client.runs(workflow=process_order, limit=1000, after=last):
            runs += (Shown(run.id, run.token, run.status, run.unread) for run in page)
            last = page[-1]
        return cls(answers, provider.charges(), provider.shipments.entries(), runs)

    def violations(self) -> Iterator[str]:
        receipts, shipments, runs = defaultdict(list), defaultdict(set), defaultdict(list)
        for order, receipt in self.charges:
            receipts[order].append(receipt)
        for order, *shipment in self.shipments:  # A step may be repeated, but only identically.
            shipments[order].add(tuple(shipment))
        for run in self.runs:
            runs[run.token].append(run)
        for order, starts in self.answers.starts.items():
            found = runs[token_of(order)]
            if problem := self._judge(order, starts, found, receipts[order], shipments[order]):
                yield f"Order {order} {problem}."

    def _judge(
        self,
        order: int,
        starts: list[tuple[str, bool]],
        runs: list[Shown],
        receipts: list[str],
        shipments: set[tuple],
    ) -> str | None:
        if len(runs) != 1:
            return f"has {len(runs)} runs"
        (run,) = runs
        if {run_id for run_id, _ in starts} != {run.id} or sum(not dup for _, dup in starts) > 1:
            return f"has run {run.id}, but its starts were answered {starts}"
        if run.status != "completed":
            return f"is {run.status}"
        if len(receipts) != 1:
            return f"has {len(receipts)} charges"
        if shipments != {(run.id, receipts[0], payment_of(order))}:
            return f"was shipped as {sorted(shipments)}"
        if run.unread != (order in self.answers.afterthoughts):
            return f"shows {run.unread} unread payloads"
        return None
