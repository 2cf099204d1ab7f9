"""Everything that is stored, one class per table.

A row with a `version` may change, and each write is conditional on the version that was read.
A row without one is only ever added or removed. Lists and dicts are stored as JSON, and are
replaced rather than changed in place.
"""

from enum import StrEnum
from typing import Any, ClassVar

from msgspec import Struct

from semel.policies import FlowControl
from semel.times import Millis
from semel.values.failure import Failure


class Status(StrEnum):
    """Where a run stands."""

    PENDING = "pending"
    RUNNING = "running"
    WAITING = "waiting"
    PAUSED = "paused"
    BLOCKED = "blocked"
    COMPLETED = "completed"
    FAILED = "failed"
    CANCELLED = "cancelled"


class EffectState(StrEnum):
    """What the ledger knows of an effect."""

    IN_PROGRESS = "in_progress"
    SUCCEEDED = "succeeded"
    FAILED = "failed"
    UNKNOWN = "unknown"
    NEEDS_RECONCILIATION = "needs_reconciliation"


class Row(Struct, gc=False):
    TABLE: ClassVar[str]
    KEY: ClassVar[tuple[str, ...]]
    FIXED: ClassVar[tuple[str, ...]] = ()
    """Columns that never change, which updates leave out."""
    BUSY: ClassVar[tuple[str, ...]] = ()
    """Columns that often change alone. None is indexed, so updating only these is cheap."""


class RunRow(Row):
    TABLE = "runs"
    KEY = ("id",)
    FIXED = (
        *("workflow", "token", "fingerprint", "seed", "created_at", "priority", "attributes"),
        *("parent", "gates"),
    )
    BUSY = ("updated_at", "turns", "inbox_count", "inbox_read", "unread", "largest", "version")

    id: str
    workflow: str
    token: str | None
    fingerprint: str
    seed: str
    """The secret behind the run's random numbers, ids and hook tokens."""
    created_at: Millis
    updated_at: Millis
    """Never falls, and no later message is stamped earlier: timers up to here may fire."""
    priority: int = 0
    attributes: dict[str, str] | None = None
    parent: str | None = None
    parent_ref: int | None = None
    """The parent's command that awaits this run; None when it is detached."""
    gates: list[Any] | None = None
    lineage: list[str] | None = None
    """The limits and entities held by the runs that await this one, outermost first."""
    status: str = Status.PENDING
    worker: str | None = None
    due_at: Millis | None = None
    queued_until: Millis | None = None
    """Set until the run has passed its delay and its gates."""
    ended_at: Millis | None = None
    blocked_at: Millis | None = None
    refused_by: list[str] | None = None
    turns: int = 1
    opening: int = 0
    """The turn from which replay starts."""
    inbox_count: int = 0
    inbox_read: int = 0
    carried: int | None = None
    """When set, payloads after this message and up to `inbox_read` have yet to be fed."""
    unread: int = 0
    cancel_message: int = 0
    crashes: int = 0
    largest: int = 0
    """The size of its largest turn, message or chunk, from which readers size their pages."""
    claimed: bool = False
    has_children: bool = False
    has_tickets: bool = False
    waiting_on: str | None = None
    error: Failure | None = None
    version: int = 0

    @property
    def own_gates(self) -> FlowControl:
        return FlowControl(*self.gates or ())


class TurnRow(Row):
    TABLE = "turns"
    KEY = ("run_id", "n")

    run_id: str
    n: int
    at: Millis
    body: str
    input: str | None = None
    """Set on an opening turn, whose body is an `Opening`; any other body is a list of entries."""
    result: str | None = None


class StepResultRow(Row):
    """A transactional step's result, written by the transaction that holds the step's own SQL."""

    TABLE = "step_results"
    KEY = ("run_id", "call")

    run_id: str
    call: str
    body: str | None


class MessageRow(Row):
    """An input in a run's inbox. It is removed once the run has used it."""

    TABLE = "messages"
    KEY = ("run_id", "n")

    run_id: str
    n: int
    at: Millis
    kind: str
    ref: int
    """The command that it answers; for a payload that was held, when that was sent."""
    body: str
    channel: str

    @property
    def sent_at(self) -> Millis:
        """Of a payload."""
        return self.ref or self.at


class TokenRow(Row):
    """Who last claimed a token. Whether that claim still holds follows from the run."""

    TABLE = "tokens"
    KEY = ("token",)

    token: str
    run_id: str | None = None
    opened_by: str | None = None
    """The run again, when the token is one of its hooks and not its start token."""
    retained_until: Millis = 0
    heard: bool = True
    holds: int = 0
    """How many payloads were ever held for it."""
    held: int = 0
    version: int = 0


class HeldRow(Row):
    """A payload that waits for a run to claim its token."""

    TABLE = "held"
    KEY = ("token", "n")

    token: str
    n: int
    at: Millis
    expires_at: Millis
    body: str
    dedupe_key: str | None


class DedupeKeyRow(Row):
    TABLE = "dedupe_keys"
    KEY = ("address", "key")

    address: str
    key: str
    run_id: str | None
    expires_at: Millis | None
    """Set while there is no run whose end could tell."""
    version: int = 0


class AttributeRow(Row):
    TABLE = "attributes"
    KEY = ("name", "value", "run_id")

    name: str
    value: str
    run_id: str


class EffectRow(Row):
    """One entry of the ledger."""

    TABLE = "effects"
    KEY = ("key",)
    FIXED = ("effect", "fingerprint", "payload", "created_at")

    key: str
    effect: str
    fingerprint: str
    payload: str
    created_at: Millis
    run_id: str
    step_id: str
    """The call that made the latest claim."""
    state: str = EffectState.FAILED
    revision: int = 0
    attempt: int = 0
    worker: str | None = None
    """Set while an attempt is open."""
    ended_at: Millis = 0
    next_at: Millis | None = 0
    """When the next move is due; None when none is."""
    doubted: bool = False
    """Whether an attempt before the latest may have been applied."""
    claimed_attempt: int = 0
    """The attempt that made the latest fresh claim; later ones are resends."""
    claims: int = 0
    resends: int = 0
    lookups: int = 0
    receipt: str | None = None
    vouched: bool = False
    """The receipt is an operator's, and so may not fit the effect's annotation."""
    reason: str = ""
    abandoned: bool = False
    undone: bool = False
    flagged: bool = False
    callers: list[Any] | None = None
    """The run id and ref of each call to nudge when the entry changes."""
    history: list[Any] | None = None
    version: int = 0


class ApprovalRow(Row):
    TABLE = "approvals"
    KEY = ("token",)

    token: str
    run_id: str
    ref: int
    subject_version: str
    """As JSON, so that 1 and "1" stay apart."""
    request: str
    asked_at: Millis
    deadline: Millis | None
    open: bool = True
    decision: str | None = None
    version: int = 0


class LimitRow(Row):
    """The slots of one key of a limit. It exists while any are taken or wanted."""

    TABLE = "limits"
    KEY = ("name",)

    name: str
    slots: int
    taken: int = 0
    queued: int = 0
    arrivals: int = 0
    version: int = 0


class RateRow(Row):
    """The latest starts under one key of a rate, as moments with their counts."""

    TABLE = "rates"
    KEY = ("name",)

    name: str
    booked: list[Any]
    made: list[Any]
    expires_at: Millis
    bookings: int = 0
    version: int = 0


class TicketRow(Row):
    """A place at a gate, which is a limit or a rate, for a run or for one of its calls."""

    TABLE = "tickets"
    KEY = ("gate", "holder")

    gate: str
    holder: str
    run_id: str
    ref: int | None
    queue: str | None = None
    """The gate again, while the ticket waits for a slot."""
    rank: int = 0
    due_at: Millis | None = None
    """Set on a start that is booked under a rate."""
    worker: str | None = None
    """Set while a call runs in the slot."""
    awaited: bool = False
    version: int = 0


class EntityRow(Row):
    TABLE = "entities"
    KEY = ("address",)

    address: str
    revision: int = 0
    state: str = "{}"
    calls: dict[str, int] | None = None
    """The entities that the running operation awaits, with how many calls to each."""
    version: int = 0


class ScheduleRow(Row):
    TABLE = "schedules"
    KEY = ("name",)

    name: str
    last_tick: Millis
    version: int = 0


class StreamRow(Row):
    """A stream's length (where `step_id` is empty), or which attempt of a step last wrote to it."""

    TABLE = "streams"
    KEY = ("run_id", "name", "step_id")

    run_id: str
    name: str
    step_id: str
    length: int = 0
    author: str | None = None
    version: int = 0


class ChunkRow(Row):
    TABLE = "chunks"
    KEY = ("run_id", "name", "n")

    run_id: str
    name: str
    n: int
    step_id: str
    attempt: int
    body: str | None
    """None in the marker that voids the step's earlier chunks."""


class WorkerRow(Row):
    """A lease. A worker whose row is gone is dead for good, and comes back under a new id."""

    TABLE = "workers"
    KEY = ("id",)

    id: str
    label: str
    workflows: list[str]
    started_at: Millis
    lease: Millis
    expires_at: Millis
    version: int = 0


class WriterRow(Row):
    """The last batch that each connected client landed. Only `World.commit` writes it."""

    TABLE = "writers"
    KEY = ("id",)

    id: str
    serial: int
    at: Millis


TABLES: tuple[type[Row], ...] = (
    *(
        RunRow,
        TurnRow,
        StepResultRow,
        MessageRow,
        TokenRow,
        HeldRow,
        DedupeKeyRow,
        AttributeRow,
        EffectRow,
        ApprovalRow,
    ),
    *(
        LimitRow,
        RateRow,
        TicketRow,
        EntityRow,
        ScheduleRow,
        StreamRow,
        ChunkRow,
        WorkerRow,
        WriterRow,
    ),
)
"""In the order in which rows are locked."""
