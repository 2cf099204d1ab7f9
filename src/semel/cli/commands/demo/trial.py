"""One checkout put through the orders, the provider's faults and a SIGKILL."""

import asyncio
from asyncio.subprocess import Process
from collections.abc import Callable, Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass

import semel
from semel.cli.commands.demo.provider import Fault, Provider
from semel.cli.commands.demo.shop import CHECKOUTS
from semel.cli.commands.demo.workers import workers

WORKERS = 2
_SECONDS_BETWEEN_ORDERS = 0.005
_PATIENCE = "90s"
_FAULT_BY_LAST_DIGIT = {1: Fault.DROPPED_RESPONSE, 4: Fault.LOST_REQUEST, 7: Fault.LATE_RECORD}


@dataclass(frozen=True)
class Tally:
    orders: int
    requests: int
    runs: int
    killed: int
    lost_requests: int
    dropped_responses: int
    late_records: int
    charges: int
    reconciled: int
    lost: int
    """Orders that did not finish with the receipt of a charge that the provider made."""
    charged_twice: int

    @property
    def sound(self) -> bool:
        return self.runs == self.orders and not self.lost and not self.charged_twice


class Trial:
    """Each client sends every order, all at the same moment."""

    def __init__(
        self,
        checkout: str,
        orders: Sequence[str],
        clients: Sequence[semel.Client],
        on_finished: Callable[[], object],
        on_killed: Callable[[int], object],
    ) -> None:
        self._checkout, self._orders, self._clients = CHECKOUTS[checkout], orders, clients
        self._on_finished, self._on_killed = on_finished, on_killed
        self._provider = Provider(_plan_faults(orders))
        self._answers: list[str] = []
        self._receipts: dict[str, str] = {}
        self._killed = 0

    async def run(self, database: str) -> Tally:
        async with (
            self._provider.listening() as port,
            workers(WORKERS, self._checkout.name, database, port) as processes,
            asyncio.TaskGroup() as tasks,
        ):
            killing = tasks.create_task(self._kill_mid_charge(processes))
            async with asyncio.TaskGroup() as buyers:
                for order in self._orders:
                    buyers.create_task(self._buy(order))
                    await asyncio.sleep(_SECONDS_BETWEEN_ORDERS)
            killing.cancel()
        return self._tally()

    async def _buy(self, order: str) -> None:
        checkout, token = self._checkout, f"{self._checkout.name}:{order}"
        runs = await asyncio.gather(
            *(c.start(checkout(order), token=token, on_conflict="attach") for c in self._clients)
        )
        self._answers += [run.id for run in runs]
        with suppress(TimeoutError, semel.RunFailedError, semel.RunCancelledError):
            self._receipts[order] = await runs[0].result(timeout=_PATIENCE)
        self._on_finished()

    async def _kill_mid_charge(self, processes: Mapping[int, Process]) -> None:
        """Strike at the worst moment: the provider has charged, and has not yet said so."""
        victim = processes[await asyncio.shield(self._provider.hanging)]
        victim.kill()
        self._killed += 1
        self._on_killed(victim.pid)

    def _tally(self) -> Tally:
        provider, faults = self._provider, self._provider.faults
        charges = {order: [c.id for c in provider.charges[order]] for order in self._orders}
        return Tally(
            orders=len(self._orders),
            requests=len(self._answers),
            runs=len(set(self._answers)),
            killed=self._killed,
            lost_requests=faults[Fault.LOST_REQUEST],
            dropped_responses=faults[Fault.DROPPED_RESPONSE] + faults[Fault.LATE_RECORD],
            late_records=faults[Fault.LATE_RECORD],
            charges=sum(map(len, charges.values())),
            reconciled=len(provider.found & charges.keys()),
            lost=sum(self._receipts.get(order) not in ids for order, ids in charges.items()),
            charged_twice=sum(len(ids) > 1 for ids in charges.values()),
        )


def _plan_faults(orders: Sequence[str]) -> dict[str, Fault]:
    planned = {
        order: fault
        for position, order in enumerate(orders)
        if (fault := _FAULT_BY_LAST_DIGIT.get(position % 10))
    }
    return planned | {orders[len(orders) // 2]: Fault.HANG}
