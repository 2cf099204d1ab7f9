"""What a driver supplies: an `Engine` with three workflows, whose steps all call `work`.

- `sequence`: `order["steps"]` steps, one after another; returns the last step's result.
- `parallel`: `order["steps"]` steps at once; returns `{"n": how many finished}`.
- `wait`: one step, then waits for a message and returns it.
"""

import uuid
from abc import ABC, abstractmethod
from collections.abc import Awaitable, Callable
from dataclasses import dataclass
from pathlib import Path
from time import perf_counter
from typing import Any, NamedTuple

import psutil

Json = dict[str, Any]

step_times: list[float] = []


@dataclass(frozen=True)
class Options:
    workload: str
    variant: str
    callers: int
    runs: int
    seconds: float
    postgres_url: str | None
    """An empty database, or None if the engine is to keep its own files."""
    folder: Path
    """Empty, and removed afterwards."""


class Handle(NamedTuple):
    result: Callable[[], Awaitable[Json]]
    send: Callable[[Json], Awaitable[object]]


class Engine(ABC):
    server: psutil.Process | None = None

    @abstractmethod
    async def start(self, workflow: str, key: str, order: Json) -> Handle:
        """Start the run named `key`, or join it if it exists."""

    async def run(self, workflow: str, key: str, order: Json) -> Json:
        """Start a new run and await it. Override where the engine has a faster way."""
        return await (await self.start(workflow, key, order)).result()


def work(n: int) -> Json:
    """The body of every step: note that it really ran, and when."""
    step_times.append(perf_counter())
    return {"ok": True, "n": n}


def new_key() -> str:
    return uuid.uuid4().hex


def new_order(steps: int) -> Json:
    return {"id": "x" * 30, "note": "y" * 140, "steps": steps}


def expect(actual: object, expected: object) -> None:
    if actual != expected:
        raise RuntimeError(f"expected {expected!r}, got {actual!r}")
