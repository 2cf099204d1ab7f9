"""What a scenario is given, and what each engine's side supplies.

Beside the main benchmark's workflows, a side serves these. `n` is `order["steps"]`.

- `sync_steps`, `effects`, `limited`: `sequence`, with plain `def` steps, with effects, and with at
  most `SLOTS` runs at once.
- `family`: `n` children at once, of one step each; returns `{"n": how many finished}`.
- `carry`: passes a `Document` through a step, and returns it.
- `narrate`: a step writes the numbers below `n` to a stream, and awaits each write.
- `alarm`: sleeps until the Unix time `order["at"]`, then takes a step.
- `stuck`: one step, which never ends in a process that has set `doomed`.
- `listen`: `n` times, receives a message and takes a step that calls `hear`; returns
  `{"n": n, "moves": how often that step ran on another worker than the one before}`.
"""

import asyncio
import importlib
from abc import abstractmethod
from collections.abc import AsyncIterator
from contextlib import AbstractAsyncContextManager
from dataclasses import dataclass
from pathlib import Path
from time import perf_counter
from typing import Any

from pydantic import BaseModel

from benchmarks.engine import Engine, Json, work

SLOTS = 8
LOOP_SECONDS = 1.5
API_KEY = WEBHOOK_SECRET = "known only on this machine's loopback"

Figures = dict[tuple[str, str], float]
"""By what was measured, and its unit."""

doomed = asyncio.Event()
heard: asyncio.Queue[float] = asyncio.Queue()


def hear() -> None:
    heard.put_nowait(perf_counter())


async def work_unless_doomed() -> Json:
    result = work(0)
    if doomed.is_set():
        await asyncio.Future()
    return result


class Line(BaseModel):
    number: int
    price: float
    text: str


class Document(BaseModel):
    lines: list[Line]


@dataclass(frozen=True)
class Role:
    """How a process takes part. semel has no use for the last three."""

    serves: bool = True
    blocking: bool = False
    """Callers are threads."""
    holds: int | None = None
    """It is to hold this many runs at once, and then be killed."""
    far: bool = False
    """The database is far away, so more connections pay."""
    queues: tuple[str, ...] = ()
    poll: float = 0.02
    """Seconds between looks at those queues, and for results, streams and messages."""


class Side(Engine):
    @abstractmethod
    async def result(self, key: str) -> Any:
        """The result of a run that any process started."""

    @abstractmethod
    async def completed(self) -> int:
        """How many runs have completed."""

    @abstractmethod
    async def busy(self) -> bool:
        """Whether any run has yet to end."""

    @abstractmethod
    async def add_one(self, counter: str) -> int:
        """Raise a stored counter, one operation at a time for each, and give its new value."""

    @abstractmethod
    def narration(self, key: str, order: Json) -> AsyncIterator[int]:
        """Start `narrate`, and read its stream live."""

    @abstractmethod
    async def start_in_bulk(self, file: Path) -> float:
        """Start `sequence` for each line, by its `id`, and give the seconds that it took."""

    @abstractmethod
    async def long_run(self, key: str, order: Json) -> None:
        """Take sequential steps in a run that can be replayed afterwards."""

    @abstractmethod
    async def cold_replay(self, key: str, order: Json) -> float:
        """Replay that run from the database alone, and give the seconds that it took."""

    @abstractmethod
    async def wake(self, key: str, turn: int) -> float:
        """Once `listen` waits, send it a message, and give the time just before the send."""

    @abstractmethod
    async def take_over(self) -> None:
        """Return at the moment from which the killed worker's runs may be taken."""

    @abstractmethod
    def web_app(self) -> Any:
        """An ASGI app with semel's routes to start `sequence`, await it, and take a webhook."""


@dataclass(frozen=True)
class Site:
    """One engine and one empty database."""

    engine: str
    url: str
    """A PostgreSQL URL, or a SQLite file's path."""
    folder: Path
    scale: float

    @property
    def on_postgres(self) -> bool:
        return self.url.startswith("postgresql://")

    @property
    def seconds(self) -> float:
        return LOOP_SECONDS * self.scale

    def count(self, full: int, *, dbos: int | None = None) -> int:
        """A scaled count. DBOS may be given a smaller one where the figure is a rate."""
        return max(2, round(self.scale * (dbos if dbos and self.engine == "dbos" else full)))

    def callers(self, full: int) -> int:
        """They are fewer only at scales too small to measure anything."""
        return min(full, self.count(10 * full))

    def open(self, role: Role | None = None) -> AbstractAsyncContextManager[Side]:
        module = importlib.import_module(f"benchmarks.further.{self.engine}_side")
        return module.open_side(self, role or Role())
