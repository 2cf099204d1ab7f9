"""The two sides of an execution: what it runs, and what a worker may do with it."""

from collections.abc import Callable, Coroutine, Mapping
from typing import Any, Protocol

from semel.core import protocol as p
from semel.core.protocol import Entry, Input, Stamp
from semel.core.waits import Wait
from semel.errors import ReplayError
from semel.times import Millis
from semel.values.failure import ErrorClasses
from semel.values.value import Value

Disturbed = Callable[[ReplayError], None]
"""Is told if the code comes to a problem between two inputs."""


class Program(Protocol):
    """What a run executes: a workflow, an entity's operation or a lone effect."""

    name: str
    version: int
    raises: ErrorClasses
    """Errors that reach whoever awaits the run as themselves."""

    @property
    def timeout(self) -> Millis | None: ...

    def execute(self, input: Value) -> Coroutine[Any, Any, p.Ending]: ...


class Sealed(Protocol):
    """An execution as a worker sees it. `feed` and `replay` are the only ways to change it."""

    def feed(self, given: Input, at: Millis, stamp: Stamp | None = None) -> Entry | None:
        """Run the code on a new input. Gives None if the input no longer concerns it."""

    def replay(self, entry: Entry) -> Entry | None:
        """Feed a recorded input, and raise `ReplayError` unless the recorded commands come out."""

    def next_timer(self) -> tuple[Millis, Input] | None: ...

    def waits(self, most: int) -> list[Wait]:
        """What it waits for, other than steps and effects."""

    def close(self) -> None: ...

    @property
    def ended(self) -> bool: ...

    @property
    def paused(self) -> bool:
        """It must be fed `Resume` before anything else."""

    @property
    def wanted_after(self) -> int | None:
        """If set, it must next be fed the first payload in the inbox after this number."""

    @property
    def listens(self) -> bool: ...

    @property
    def read_the_clock(self) -> bool: ...

    @property
    def patches(self) -> Mapping[str, bool]:
        """What `patched` has answered."""
