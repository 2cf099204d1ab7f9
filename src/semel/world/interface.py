"""What the engine needs of a database: reads, conditional writes, claims and notifications."""

from collections import defaultdict
from collections.abc import Awaitable, Callable, Collection, Coroutine, Iterable, Sequence
from contextlib import AbstractAsyncContextManager, AbstractContextManager
from dataclasses import dataclass
from enum import StrEnum
from operator import attrgetter
from typing import TYPE_CHECKING, Any, Generic, NamedTuple, Protocol, TypeVar

from msgspec import Struct, field

from semel.core.rows import TABLES, Row, RunRow, StepCommitRow
from semel.errors import DatabaseError
from semel.times import Millis
from semel.values.value import Value

if TYPE_CHECKING:
    from semel.world.sql import Dialect

T = TypeVar("T")
RowT = TypeVar("RowT", bound=Row)
RowId = tuple[Any, ...]
"""A row's class, then its key."""
_IDS = {table: attrgetter("__class__", *table.KEY) for table in TABLES}


def row_id(row: Row) -> RowId:
    return _IDS[type(row)](row)


class Column(NamedTuple):
    """Another column of the same row, as the right side of a condition."""

    name: str


Condition = tuple[str, str, Any]
"""A column, one of `= != < <= > >= in`, `not in`, and a value, None, `Column`, list or `Select`.

`contains` takes text, and ignores case. `values contain` does the same for a column that maps text
to text. `any` takes a list of conditions, and ignores its column.
"""


@dataclass(slots=True)
class Select(Generic[RowT]):
    table: type[RowT]
    where: Sequence[Condition] = ()
    order: str = ""
    """Columns, as in SQL: `"n"` or `"id DESC"`."""
    limit: int | None = None
    keys: Sequence[Sequence[Any]] | None = None
    """Look these keys up instead of searching."""
    omit: Sequence[str] = ()
    """Large columns to read as None."""
    column: str | None = None
    """Inside `in`: the one column to give."""
    count: bool = False
    """Give only how many rows there are, as the one row."""
    group: Sequence[str] = ()
    """With `count`: a row for each value of these columns, with the count after them."""
    prepare: bool = False
    """It is made all the time and only one index fits it, so its plan is worth keeping."""


def selects_by_key(ids: Iterable[RowId]) -> list[Select[Any]]:
    """A look-up for each table among these rows, in the order of `TABLES`."""
    keys = defaultdict(list)
    for id in ids:
        keys[id[0]].append(id[1:])
    return [Select(table, keys=keys[table], prepare=True) for table in TABLES if table in keys]


class TableChanges(Struct):
    guards: list[Sequence[Any]] = field(default_factory=list)
    """Each a key and then the version that its row must still have."""
    absent: list[Sequence[Any]] = field(default_factory=list)
    """Keys that must have no row. So must the key of each insert."""
    deletes: list[Sequence[Any]] = field(default_factory=list)
    clears: list[Sequence[Any]] = field(default_factory=list)
    """Each the first part of a key, all of whose rows are deleted."""
    updates: list[Any] = field(default_factory=list)
    touches: list[Any] = field(default_factory=list)
    """Updates in which only the table's `HOT` columns differ."""
    inserts: list[Any] = field(default_factory=list)


class Changes(Struct):
    """Writes that land together or not at all.

    A World remembers the last `serial` of each `writer`, so sending them again is harmless.
    """

    writer: str
    serial: int
    at: Millis
    tables: dict[type[Row], TableChanges]
    hurried: bool = False
    """Raise `BusyError` at once for a row that is locked, without the usual short wait."""
    acknowledged: int = 0
    """A serial of this writer's that has landed. If it has not, raise `LostCommitsError`."""


Read = Callable[[Sequence[Select[Any]]], Awaitable[list[list[Any]]]]
Plan = Callable[[Read], Coroutine[Any, Any, Changes]]
"""Decides what to write. It awaits nothing but the reads that it makes."""


class QueueHead(NamedTuple):
    """The queue of one version of a workflow at one priority, and when its first run is due."""

    priority: int
    route: str
    due_at: Millis


class Room(NamedTuple):
    """What a worker can take on, by the `largest` of each run."""

    runs: int
    light: int = 2**62
    """Runs up to this size count only against `runs`."""
    bytes: int = 0
    """Heavier ones are taken for as long as any of this is left."""


class OpenTransaction(NamedTuple):
    """A caller's, which has started or sent to a run and has been open for `LONG_TRANSACTION`."""

    process: int
    application: str
    since: Millis

    def __str__(self) -> str:
        return (
            f"A transaction in the database's process {self.process} ({self.application!r}) is "
            "still open, and holds up the runs that it has started or sent to. End it."
        )


LONG_TRANSACTION: Millis = 10_000


class Notification(StrEnum):
    WORK = "work"
    MAIL = "mail"
    NEWS = "news"


class BusyError(DatabaseError):
    """Another transaction holds a row that is needed. Nothing was written."""


class TooSlowError(DatabaseError):
    """The server gave up on a statement at its own time limit, and wrote nothing of it."""


class LostCommitsError(DatabaseError):
    """The database has gone back to before a commit that it acknowledged. Nothing was written."""


class OldFormatError(DatabaseError):
    """The database was made by an earlier release, and has to be upgraded."""


class Maintenance(Protocol):
    """Plain, blocking SQL, for changing the schema. Use it on the thread that it is given on."""

    @property
    def dialect(self) -> "Dialect": ...

    def transaction(self, *, writes: bool = True) -> AbstractContextManager[object]:
        """One that writes keeps all other maintenance out. It commits unless its block raises."""

    def execute(self, sql: str, params: Sequence[Any] = ()) -> list[tuple[Any, ...]]: ...

    def tables(self) -> set[str]:
        """The names of semel's tables, without their prefix."""

    def rename_table(self, old: str, new: str) -> None:
        """Rename a table, and free the names of its indexes."""

    def drop_functions(self) -> None: ...


class Access(Protocol):
    """Reads and writes, on semel's own connections or on a caller's."""

    async def read(self, selects: Sequence[Select[Any]]) -> list[list[Any]]:
        """The rows of each select."""

    async def commit(self, changes: Changes) -> bool:
        """Write durably. Gives False, having written nothing, if a condition does not hold."""


class StepTransaction(Protocol):
    """Rolled back unless it is committed."""

    connection: Any
    recorded: Value | None
    """The result of an earlier execution of the step, if one has committed."""

    async def commit(self, result: Value) -> None: ...


class World(Access, Protocol):
    """Any method may raise `DatabaseUnavailableError`, after which a write may yet land."""

    overlaps: bool
    """Whether a commit makes headway while this process is busy running Python."""

    async def open(self) -> None:
        """Connect, and create the schema if there is none. May raise `OldFormatError`."""

    async def maintain(self, work: Callable[[Maintenance], T]) -> T:
        """Do the work on a thread. The World need not be open."""

    async def close(self) -> None: ...

    def clone(self, timeout: float) -> "World":
        """An unopened World on the same database, for another thread, that waits less long."""

    def now(self) -> Millis:
        """The database's clock. It may lag a little, but is never ahead."""

    async def commit_locked(self, rows: Collection[RowId], plan: Plan) -> bool:
        """Lock these rows, then make the plan and commit it, so that no rival gets between."""

    async def queue_heads(self, known: Sequence[QueueHead] | None = None) -> list[QueueHead]:
        """Each queue with a run that is or will be due; or only `known`, from their `due_at` on."""

    async def claim(self, worker: str, head: QueueHead, room: Room) -> list[RunRow]:
        """Give the worker the queue's first due runs from `due_at` on, and no other the same."""

    async def identity(self) -> list[str]:
        """What tells this database from a copy of it, as far as the World can."""

    async def open_transactions(self) -> list[OpenTransaction]: ...

    def notify(self, notifications: Collection[Notification]) -> None:
        """Tell other processes to look. A notification may be lost."""

    async def listen(self, heard: Callable[[Collection[Notification]], None]) -> None:
        """Pass on other processes' notifications until cancelled."""

    def join_transaction(self, transaction: object) -> Access:
        """Access inside a caller's open transaction, or `UsageError`. Safe to call twice over."""

    def step_transaction(
        self, step: StepCommitRow, is_async: bool, idle_limit: Millis
    ) -> AbstractAsyncContextManager[StepTransaction]:
        """Begin the transaction that will commit this row, or raise `UsageError`."""
