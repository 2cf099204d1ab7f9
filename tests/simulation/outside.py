"""What steps and effects reach. It keeps its own records, from which the engine is judged."""

import asyncio
import math
from dataclasses import dataclass
from typing import Any

import semel
from tests.simulation.machine import settle

TIMEOUT = 0.4
SETTLE = 0.5
DEDUPES = 4.0
RETRY_AFTER = 0.3
_SLOWEST_REQUEST = 0.3  # Within SETTLE, also by a clock that lags.
_MISDEEDS = ("declined", "busy", "dropped", "lost", "slow", "hung", "tardy")


class Listed(Exception):
    """The error that steps name in `raises=`."""


@dataclass(eq=False)
class Execution:
    """One call of a step's or an effect's function."""

    name: str
    label: str
    """Which call in which run's script it is."""
    step_id: str
    attempt: int
    process: Any
    began: float
    serial: str
    """Tells it from every other execution. It is a step's result and an effect's receipt."""
    ended: float = math.inf
    outcome: str | None = None

    @property
    def run_id(self):
        return self.label.partition("/")[0]


@dataclass(eq=False)
class Send(Execution):
    key: str = ""
    idempotency_key: str = ""
    amount: int = 0
    dedupes: bool = False
    arrived: float | None = None
    applied: bool = False


class Outside:
    def __init__(self, simulation):
        self._scheduler, self._random = simulation.scheduler, simulation.random
        self._faults = simulation.faults
        self._habits = self._random.sample(_MISDEEDS, self._random.choice([2, 3, 7]))
        self.fates: list[str] = []
        """What a plot wants done with the next requests."""
        self.steps: list[Execution] = []
        self.sends: list[Send] = []

    def applied(self, key):
        return [send for send in self.sends if send.key == key and send.applied]

    def step(self, name, label, failures, how):
        """Record that a step's function was entered, and give the rest of it as a coroutine."""
        self.steps.append(execution := self._begin(Execution, name, label))
        return self._watch(execution, self._work(execution, failures, how))

    def effect(self, name, label, amount, *, dedupes):
        key = semel.current_effect().key
        send = self._begin(Send, name, label, key=key, amount=amount, dedupes=dedupes)
        send.idempotency_key = semel.current_effect().idempotency_key
        self.sends.append(send)
        return self._watch(send, self._request(send))

    async def look_up(self):
        key = semel.current_effect().key
        await self._pause(0.02)
        if self._misbehaves(0.25):
            raise ConnectionError("The look-up failed.")
        applied = self.applied(key)
        await self._pause(0.02)
        return semel.Applied(applied[0].serial) if applied else semel.Absent()

    def _begin(self, kind, name, label, **more):
        step, scheduler = semel.current_step(), self._scheduler
        serial = f"#{len(self.steps) + len(self.sends)}"
        return kind(
            name, label, step.id, step.attempt, scheduler.process, scheduler.now, serial, **more
        )

    async def _watch(self, execution, work):
        try:
            result = await work
            execution.outcome = "returned"
            return result
        except (Exception, asyncio.CancelledError) as error:
            execution.outcome = type(error).__name__
            raise
        finally:
            execution.ended = self._scheduler.now

    async def _work(self, execution, failures, how):
        if execution.name == "chatty":
            self._faults.tempt(execution.process, within=0.1, chance=0.2)
        for part in range(2):
            if execution.name == "chatty":
                semel.stream().write([execution.serial, part])
            await self._pause(self._random.choice([0.005, 0.15]))
        if execution.attempt > failures:
            return execution.serial
        match how:
            case "fatal":
                raise semel.FatalError("It never will work.")
            case "listed":
                raise Listed(execution.serial)
            case "later":
                raise semel.RetryableError(after=RETRY_AFTER)
            case "hang":
                await asyncio.sleep(2 * TIMEOUT)
        raise OSError("It did not work.")

    async def _request(self, send):
        random = self._random
        self._faults.tempt(send.process, within=0.05, chance=0.15)
        fate = self.fates.pop(0) if self.fates else "accepted"
        if self._misbehaves(0.6):
            fate = random.choice(self._habits)
        await (asyncio.sleep(TIMEOUT + 2 * SETTLE) if fate == "tardy" else self._pause(0.02))
        answer = asyncio.get_running_loop().create_future()
        if fate in ("dropped", "slow"):
            settle(answer, error=ConnectionError("The connection was reset."))
        if fate != "dropped":
            travel = random.uniform(0, _SLOWEST_REQUEST if fate == "slow" else 0.02)
            self._scheduler.after(travel, self._receive, send, fate, answer)
        return await answer

    def _receive(self, send, fate, answer):
        send.arrived = now = self._scheduler.now
        receipt, error = send.serial, None
        alike = [s for s in self.applied(send.key) if s.idempotency_key == send.idempotency_key]
        earlier = [s for s in alike if send.dedupes and now - s.arrived < DEDUPES]
        if fate in ("declined", "busy"):
            error = semel.NotApplied(fate, RETRY_AFTER if fate == "busy" else None)
        elif earlier:
            receipt = earlier[0].serial
        else:
            send.applied = True
        if fate == "lost":
            error = ConnectionError("The answer was lost.")
        travel = self._random.uniform(0, 3 * TIMEOUT if fate == "hung" else 0.02)
        self._scheduler.after(travel, settle, answer, receipt, error)

    def _misbehaves(self, chance):
        faults = self._faults
        return "provider" in faults.kinds and not faults.calm and self._random.random() < chance

    def _pause(self, longest):
        return asyncio.sleep(self._random.uniform(0, longest))
