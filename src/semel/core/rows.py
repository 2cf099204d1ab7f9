"""Everything that is stored, one class per table.

A row with a `version` may change, and each write is conditional on the version that was read.
A row without one is only ever added or removed. Lists and dicts are stored as JSON, and are
replaced rather than changed in place. Each column has one meaning.
"""

from enum import StrEnum
from typing import ClassVar

from msgspec import Struct

from semel.core.protocol import Input, Record, RunHeader, Stamp, StartOptions, Status
from semel.core.waits import Wait
from semel.limits import REASON_CHARACTERS
from semel.policies import EntityId, FlowControl
from semel.times import Millis
from semel.values.failure import Failure, cause_of, summary
from semel.values.value import EMPTY, Value

FORMAT = 2
"""The version of the schema, and of the journals that this release writes."""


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
    HOT: ClassVar[tuple[str, ...]] = ()
    """Columns that often change alone. None is indexed, so updating only these is cheap."""


class ControlLine(Record):
    at: Millis
    action: str
    by: str
    reason: str


class RunRow(Row):
    TABLE = "runs"
    KEY = ("id",)
    FIXED = (
        *("workflow", "token", "fingerprint", "seed", "created_at", "priority", "attributes"),
        *("parent", "flow"),
    )
    HOT = ("updated_at", "turns", "inbox_count", "inbox_read", "unread", "largest", "version")

    id: str
    workflow: str
    token: str | None
    fingerprint: str
    seed: str
    """The secret behind the run's random numbers, ids and hook tokens."""
    created_at: Millis
    updated_at: Millis
    """Never falls, and no later message is stamped earlier: timers up to here may fire."""
    route: str = ""
    """Its workflow and version together, by which workers claim it."""
    workflow_version: int = 1
    module: str | None = None
    """Where its workflow was defined, unless any workflow of that name may run it."""
    priority: int = 0
    attributes: dict[str, str] | None = None
    parent: str | None = None
    parent_ref: int | None = None
    """The parent's command that awaits this run; None when it is detached."""
    flow: FlowControl | None = None
    lineage: list[str] | None = None
    """The limits that are held by the runs which await this one, and that it therefore shares."""
    calling_entity: EntityId | None = None
    """The innermost of the entities whose operations await this run."""
    status: str = Status.PENDING
    worker: str | None = None
    due_at: Millis | None = None
    queued_until: Millis | None = None
    """Set until the run has passed its delay, its limit and its rate."""
    ended_at: Millis | None = None
    blocked_at: Millis | None = None
    refused_by: list[str] | None = None
    """The workers whose code did not match the journal."""
    turns: int = 1
    opening: int = 0
    """The turn from which replay starts."""
    inbox_count: int = 0
    inbox_read: int = 0
    carryover_cursor: int | None = None
    """When set, payloads after this message and up to `inbox_read` have yet to be fed."""
    unread: int = 0
    cancel_message: int = 0
    """The number of the latest request to cancel."""
    crashes: int = 0
    """How many workers have died holding it, since it last finished all the calls that it had."""
    quarantined: bool = False
    """It is blocked for harming its worker, so no other tries it until it is retried."""
    stuck_at: Millis | None = None
    """Since when it has been in a deadlock, waiting for itself, or suspected of killing workers."""
    largest: int = 0
    """The size of its largest turn, message or chunk, from which readers size their pages."""
    claimed: bool = False
    """A worker has taken it, and so may have run some of its code."""
    has_children: bool = False
    has_slots: bool = False
    """Some of its calls may have slots or reservations."""
    steps_unsettled: bool = False
    """A worker may have begun an attempt of one of its steps, and left no outcome."""
    inherits: bool = False
    """It was started for the payloads that another run left unread, and has taken none yet."""
    undelivered_at: Millis | None = None
    """When it ended, if that left payloads unread."""
    waits: list[Wait] | None = None
    error: Failure | None = None
    message: str | None = None
    """The summary of its error, for searching."""
    cause: str | None = None
    """Its error without the ids and numbers, by which like failures are grouped."""
    controls: list[ControlLine] | None = None
    """The latest things that people have done to it."""
    version: int = 0

    def set_error(self, error: Failure | None) -> None:
        self.error, self.message, self.cause = error, None, None
        if error is not None:
            self.message, self.cause = summary(error)[:REASON_CHARACTERS], cause_of(error)

    @property
    def entity(self) -> EntityId | None:
        """The entity of which this run is an operation."""
        return self.flow.entity if self.flow else None


class TurnRow(Row):
    """What one commit added to a journal: its opening, with `header` and `input`, or `entries`."""

    TABLE = "turns"
    KEY = ("run_id", "n")

    run_id: str
    n: int
    at: Millis
    entries: str | None = None
    """As text, since a turn is often read only for its result."""
    header: RunHeader | None = None
    input: Value | None = None
    result: Value | None = None
    format: int = FORMAT
    size: int = 0
    """Roughly its bytes, by which readers make up their pages."""
    worker: str | None = None
    """The label of the worker that wrote it, if it holds results of that worker's calls."""


class StepCommitRow(Row):
    """A transactional step's result, written by the transaction that holds the step's own SQL."""

    TABLE = "step_commits"
    KEY = ("run_id", "step_id", "name", "digest")

    run_id: str
    step_id: str
    name: str
    digest: str
    result: Value | None = None


class MessageRow(Row):
    """An input in a run's inbox. It is removed once the run has used it."""

    TABLE = "messages"
    KEY = ("run_id", "n")

    run_id: str
    n: int
    at: Millis
    input: Input
    is_payload: bool = False
    stamp: Stamp | None = None
    """Set on a result that a worker left for the next."""
    dedupe_key: str | None = None
    sender: StartOptions | None = None
    """Set on a payload that came with a start, and so may start another run."""
    size: int = 0


class TokenRow(Row):
    """Who last claimed a token. Whether that claim still holds follows from the run."""

    TABLE = "tokens"
    KEY = ("token",)

    token: str
    run_id: str | None = None
    opened_by: str | None = None
    """The run again, when the token is one of its hooks and not its start token."""
    retained_until: Millis = 0
    listening: bool = True
    holds: int = 0
    """How many payloads were ever held for it."""
    held: int = 0
    largest: int = 0
    """The size of the largest that is held."""
    claimed_at: Millis | None = None
    """Set while its run has yet to move the payloads that were held then. Those do not expire."""
    version: int = 0


class HeldRow(Row):
    """A payload that waits for a run to claim its token."""

    TABLE = "held"
    KEY = ("token", "n")

    token: str
    n: int
    at: Millis
    expires_at: Millis
    body: Value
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


class HistoryLine(Record):
    at: Millis
    event: str
    state: str
    by: str
    reason: str
    receipt: Value | None = None
    """The receipt that an amendment replaced."""


class CallRef(Record):
    run_id: str
    ref: int


class EffectRow(Row):
    """One entry of the ledger."""

    TABLE = "effects"
    KEY = ("key",)
    FIXED = ("payload", "created_at")

    key: str
    effect: str
    fingerprint: str
    """Empty if the entry was made by hand after a restore. Its first caller then adopts it."""
    payload: Value
    """Null if the entry was made by hand."""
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
    receipt: Value | None = None
    receipt_unverified: bool = False
    """The receipt is an operator's, and so may not fit the effect's annotation."""
    reason: str = ""
    abandoned: bool = False
    undone: bool = False
    flagged: bool = False
    callers: list[CallRef] | None = None
    """The calls to wake when the entry changes."""
    history: list[HistoryLine] | None = None
    ref: int | None = None
    """That of the call which made the latest claim."""
    rate: FlowControl | None = None
    """What look-ups keep to."""
    doubted_at: Millis = 0
    """When the present doubt began."""
    chaser: str = ""
    """Names the reconciler that may be asked even after all its callers have ended."""
    may_resend: bool = True
    keyed_from: int = 1
    """The first attempt under the present idempotency key."""
    orphaned_attempt: int = 0
    """The latest attempt that lost its worker, and so may yet arrive."""
    reviewed_at: Millis = 0
    """It needs no second look for a restore up to then."""
    version: int = 0


class ApprovalRow(Row):
    TABLE = "approvals"
    KEY = ("token",)

    token: str
    run_id: str
    ref: int
    subject_version: str
    """As JSON, so that 1 and "1" stay apart."""
    request: Value
    asked_at: Millis
    deadline: Millis | None
    open: bool = True
    decision: Value | None = None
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
    booked: list[tuple[Millis, int]]
    made: list[tuple[Millis, int]]
    expires_at: Millis
    bookings: int = 0
    version: int = 0


class SlotRow(Row):
    """A slot of a limit that a run, or one of its calls, has or is queuing for."""

    TABLE = "slots"
    KEY = ("limit_name", "holder")

    limit_name: str
    holder: str
    run_id: str
    ref: int | None
    queue: str | None = None
    """The queue in which it stands, until it is granted. Each limit has one, of its own name."""
    rank: int = 0
    worker: str | None = None
    """Set while a call runs in the slot."""
    awaited: bool = False
    """The call's next attempt waits for the one that is running in the slot."""
    version: int = 0


class ReservationRow(Row):
    """A start that is booked under a rate, for a run or for one of its calls."""

    TABLE = "reservations"
    KEY = ("rate_name", "holder")

    rate_name: str
    holder: str
    run_id: str
    ref: int | None
    due_at: Millis = 0
    version: int = 0


class EntityRow(Row):
    TABLE = "entities"
    KEY = ("kind", "key")
    HOT = ("revision", "calls", "version")

    kind: str
    key: str
    revision: int = 0
    state: Value = EMPTY
    calls: list[tuple[EntityId, int]] | None = None
    """The entities that the running operation awaits, with how many calls to each."""
    version: int = 0
    module: str | None = None
    """Where the class that wrote its state was defined, unless any of that name may read it."""


class ScheduleRow(Row):
    TABLE = "schedules"
    KEY = ("name",)

    name: str
    last_tick: Millis
    version: int = 0


class StreamRow(Row):
    TABLE = "streams"
    KEY = ("run_id", "name")

    run_id: str
    name: str
    length: int = 0
    version: int = 0


class StreamAuthorRow(Row):
    """Which attempt of a step last wrote to a stream."""

    TABLE = "stream_authors"
    KEY = ("run_id", "name", "step_id")

    run_id: str
    name: str
    step_id: str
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
    body: Value | None
    """None in the marker that voids the step's earlier chunks."""


class TroubleKind(StrEnum):
    """What may keep work from getting done, though nothing has failed."""

    STALLED = "stalled"
    """Code is holding up a worker's event loop."""
    FROZEN = "frozen"
    """None of a worker's threads ran for a while, as when native code keeps the GIL."""
    LONG_CALL = "long_call"
    OUT_OF_THREADS = "out_of_threads"
    STUCK_RUN = "stuck_run"
    OPEN_TRANSACTION = "open_transaction"
    RESTORED = "restored"


class Symptom(Record):
    kind: TroubleKind
    message: str
    since: Millis
    run_id: str | None = None
    count: int = 1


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
    accepting: bool = True
    """False while it is too unwell to take runs."""
    symptoms: list[Symptom] | None = None
    version: int = 0


class DeathRow(Row):
    """A worker whose lease ran out."""

    TABLE = "deaths"
    KEY = ("id",)

    id: str
    label: str
    last_seen_at: Millis
    expires_at: Millis
    """When it is no longer worth telling."""
    version: int = 0


class DatabaseRow(Row):
    """The one row about the database itself."""

    TABLE = "databases"
    KEY = ("id",)

    id: str = ""
    identity: list[str] | None = None
    """What its World called it when it was last opened. A copy has another."""
    restored_at: Millis = 0
    done_at: Millis = 0
    """When someone last said that a restore was dealt with."""
    reason: str = ""
    version: int = 0

    @property
    def restoring_since(self) -> Millis:
        """0 unless effects may have been sent that the ledger has lost."""
        return self.restored_at if self.restored_at > self.done_at else 0


class WriterRow(Row):
    """The last batch that each connected client landed. Only `World.commit` writes it."""

    TABLE = "committers"
    KEY = ("id",)

    id: str
    serial: int
    at: Millis
    """The latest time that it has seen, which shows afterwards that the clock had jumped ahead."""


TABLES: tuple[type[Row], ...] = (
    *(RunRow, TurnRow, StepCommitRow, MessageRow, TokenRow, HeldRow, DedupeKeyRow, AttributeRow),
    *(EffectRow, ApprovalRow, LimitRow, RateRow, SlotRow, ReservationRow, EntityRow, ScheduleRow),
    *(StreamRow, StreamAuthorRow, ChunkRow, WorkerRow, DeathRow, DatabaseRow, WriterRow),
)
"""In the order in which rows are locked."""
