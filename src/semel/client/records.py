"""What a client reports, made from stored rows. Values appear as plain JSON."""

from collections.abc import Collection
from dataclasses import dataclass
from datetime import datetime
from typing import Any, Generic, Self, TypeVar

from pydantic_core import from_json

from semel.core import rows
from semel.core import waits as stored
from semel.core.protocol import PayloadArrived, Status
from semel.core.rows import EffectState, TroubleKind
from semel.core.waits import WaitKind
from semel.store import restores
from semel.times import Millis, to_datetime
from semel.values.failure import summary
from semel.world.interface import OpenTransaction

T = TypeVar("T")


def _moment(at: Millis | None) -> datetime | None:
    return None if at is None else to_datetime(at)


_WORDS = {
    WaitKind.TIMER: "a timer at {until}",
    WaitKind.HOOK: "hook {name}",
    WaitKind.EVENT: "event {name}",
    WaitKind.CHILD: "child {name}",
    WaitKind.APPROVAL: "approval {name}",
    WaitKind.STEP_RETRY: "attempt {attempt} of step {name} at {until}",
    WaitKind.EFFECT_ATTEMPT: "the attempt of effect {name!r} that is under way",
    WaitKind.EFFECT_RETRY: "the next attempt of effect {name!r}",
    WaitKind.RECONCILER: "the reconciliation of effect {name!r}",
    WaitKind.OPERATOR: "an operator to resolve effect {name!r}",
    WaitKind.START: "its start at {until}",
    WaitKind.SLOT: "a slot of {name}",
    WaitKind.RATE: "{name}, until {until}",
    WaitKind.DATABASE: "the database",
    WaitKind.WORKER: "a worker that serves {name} (none does)",
    WaitKind.ITSELF: "nothing outside itself: its tasks wait for each other",
    WaitKind.DEADLOCK: "a deadlock among the holders of {name}",
    WaitKind.SUSPECT: "another try at {until}, after {attempt} workers died running it",
    WaitKind.MORE: "and more",
}


@dataclass(frozen=True, slots=True)
class Wait:
    """One thing that a run waits for. As text, it is its part of `RunInfo.waiting_on`."""

    kind: WaitKind
    name: str = ""
    """An event's name, a token, an effect's key, or the name of a step, workflow or limit."""
    until: datetime | None = None
    attempt: int | None = None

    def __str__(self) -> str:
        until = self.until and self.until.isoformat(timespec="seconds")
        return _WORDS[self.kind].format(name=self.name, until=until, attempt=self.attempt)

    @classmethod
    def of(cls, wait: stored.Wait) -> Self:
        return cls(wait.kind, wait.name, _moment(wait.until), wait.attempt)


@dataclass(frozen=True, slots=True)
class Control:
    """Something that was done to a run from outside, such as `pause`."""

    at: datetime
    action: str
    by: str
    reason: str


@dataclass(frozen=True, slots=True)
class RunInfo:
    """Where a run stands. It holds neither the run's input nor its result."""

    id: str
    workflow: str
    status: Status
    token: str | None
    waiting_on: str | None
    """Its `waits`, in words."""
    error: str | None
    """Why the run failed or is blocked."""
    traceback: str | None
    unread: int
    """How many payloads it has not received, counting those set aside. See `Run.unread`."""
    attributes: dict[str, str]
    priority: int
    parent: str | None
    created_at: datetime
    updated_at: datetime
    ended_at: datetime | None
    waits: list[Wait]
    version: int
    """That of its workflow."""
    controls: list[Control]
    """The latest 50, oldest first."""
    cancelling: bool
    """It has been asked to cancel, and has yet to hear of that."""
    terminated: bool
    can_retry: bool
    """Only `Run.info` reads the journal to be sure of that; a listing goes by the status."""
    retry_refusal: str | None = None

    @classmethod
    def of(cls, run: rows.RunRow, served: Collection[str]) -> Self:
        waits = list(map(Wait.of, run.waits or ()))
        if run.ended_at is None and run.route not in served:
            waits.append(Wait(WaitKind.WORKER, run.route))
        return cls(
            run.id,
            run.workflow,
            Status(run.status),
            run.token,
            "; ".join(map(str, waits)) or None,
            summary(run.error) if run.error else None,
            (run.error["traceback"] or None) if run.error else None,
            run.unread,
            dict(run.attributes or {}),
            run.priority,
            run.parent,
            to_datetime(run.created_at),
            to_datetime(run.updated_at),
            _moment(run.ended_at),
            waits,
            run.workflow_version,
            [Control(to_datetime(c.at), c.action, c.by, c.reason) for c in run.controls or ()],
            run.ended_at is None and run.cancel_message > run.inbox_read,
            run.status == Status.CANCELLED and run.error is not None,
            run.status in (Status.FAILED, Status.BLOCKED),
        )


@dataclass(frozen=True, slots=True)
class HookInfo:
    """A token, and the run that holds it."""

    token: str
    run_id: str


@dataclass(frozen=True, slots=True)
class UnreadPayload:
    """A payload that has reached a run, and that no wait has taken."""

    kind: str
    """`"hook"` or `"event"`."""
    name: str
    """The hook's token or the event's name."""
    payload: Any
    sent_at: datetime
    ref: int
    """As on its events in the run's history."""

    @classmethod
    def of(cls, message: rows.MessageRow) -> Self:
        payload = message.input
        assert isinstance(payload, PayloadArrived)
        address, sent_at = payload.address, to_datetime(payload.sent_at)
        return cls(address.kind, address.name, payload.value.plain(), sent_at, message.n)


@dataclass(frozen=True, slots=True)
class Undelivered:
    """A payload that was acknowledged, and that no run will receive."""

    token: str | None
    """None for an event."""
    payload: Any
    dedupe_key: str | None
    sent_at: datetime
    expired_at: datetime
    """When its `hold=` ran out, or its run ended."""
    run_id: str | None = None
    """The run that left it unread. None if no run claimed its token in time."""
    event: str | None = None

    @classmethod
    def of_held(cls, held: rows.HeldRow) -> Self:
        moments = to_datetime(held.at), to_datetime(held.expires_at)
        return cls(held.token, held.body.plain(), held.dedupe_key, *moments)

    @classmethod
    def of_unread(cls, run: rows.RunRow, message: rows.MessageRow) -> Self:
        unread = UnreadPayload.of(message)
        token, event = (unread.name, None) if unread.kind == "hook" else (None, unread.name)
        moments = unread.sent_at, to_datetime(run.undelivered_at or 0)
        return cls(token, unread.payload, message.dedupe_key, *moments, run.id, event)


@dataclass(frozen=True, slots=True)
class ApprovalInfo:
    """An approval that waits for a decision."""

    token: str
    version: int | str
    request: Any
    run_id: str
    asked_at: datetime
    deadline: datetime | None

    @classmethod
    def of(cls, asked: rows.ApprovalRow) -> Self:
        return cls(
            asked.token,
            from_json(asked.subject_version),
            asked.request.plain(),
            asked.run_id,
            to_datetime(asked.asked_at),
            _moment(asked.deadline),
        )


@dataclass(frozen=True, slots=True)
class Transition:
    """One change to an entry of the ledger."""

    revision: int
    at: datetime
    event: str
    state: EffectState
    by: str
    """An operator's name, a worker's label, or a run."""
    reason: str

    @classmethod
    def of(cls, revision: int, line: rows.HistoryLine) -> Self:
        reason = line.receipt.show() if line.receipt else line.reason
        return cls(
            revision, to_datetime(line.at), line.event, EffectState(line.state), line.by, reason
        )


@dataclass(frozen=True, slots=True)
class EffectInfo:
    """One entry of the ledger. Pass its `revision` to `Client.resolve`."""

    key: str
    effect: str
    state: EffectState
    revision: int
    payload: Any
    receipt: Any
    attempts: int
    reason: str
    undone: bool
    flagged: bool
    """Something that came late contradicts the ledger: the effect may have happened twice."""
    run_id: str
    created_at: datetime
    history: list[Transition]
    abandoned: bool
    """An operator gave it up. It counts as failed, and yet may have happened."""
    is_open: bool
    """An attempt is still running."""

    @classmethod
    def of(cls, entry: rows.EffectRow) -> Self:
        history = [Transition.of(*numbered) for numbered in enumerate(entry.history or (), 1)]
        return cls(
            entry.key,
            entry.effect,
            EffectState(entry.state),
            entry.revision,
            entry.payload.plain(),
            entry.receipt and entry.receipt.plain(),
            entry.attempt,
            entry.reason,
            entry.undone,
            entry.flagged,
            entry.run_id,
            to_datetime(entry.created_at),
            history,
            entry.abandoned,
            entry.worker is not None,
        )


@dataclass(frozen=True, slots=True)
class Chunk(Generic[T]):
    """One item of a stream. To resume reading after it, start at `position + 1`."""

    position: int
    value: T
    step_id: str
    attempt: int
    retry: bool
    """A marker with no value: drop the earlier chunks of this step, whose attempt failed."""


@dataclass(frozen=True, slots=True)
class WorkerInfo:
    """A process that serves workflows."""

    id: str
    label: str
    """Its host and process id."""
    workflows: list[str]
    started_at: datetime
    expires_at: datetime
    live: bool
    """Whether its lease holds, by the database's clock."""

    @classmethod
    def of(cls, worker: rows.WorkerRow, now: Millis) -> Self:
        moments = to_datetime(worker.started_at), to_datetime(worker.expires_at)
        return cls(worker.id, worker.label, worker.workflows, *moments, worker.expires_at >= now)


@dataclass(frozen=True, slots=True)
class DeadWorker:
    """One whose lease ran out, so that others took over its runs."""

    label: str
    last_seen_at: datetime


@dataclass(frozen=True, slots=True)
class Trouble:
    """Something that keeps work from getting done, though nothing has failed."""

    kind: TroubleKind
    message: str
    since: datetime
    run_id: str | None
    worker: str | None
    """The host and process id of the worker that reports it."""
    count: int
    """How many calls it stands for."""

    @classmethod
    def of(cls, symptom: rows.Symptom, worker: rows.WorkerRow) -> Self:
        since = to_datetime(symptom.since)
        return cls(
            symptom.kind, symptom.message, since, symptom.run_id, worker.label, symptom.count
        )

    @classmethod
    def of_restore(cls, row: rows.DatabaseRow) -> Self:
        since = to_datetime(row.restored_at)
        return cls(TroubleKind.RESTORED, restores.explanation(row), since, None, None, 1)

    @classmethod
    def of_transaction(cls, found: OpenTransaction) -> Self:
        since = to_datetime(found.since)
        return cls(TroubleKind.OPEN_TRANSACTION, str(found), since, None, None, 1)

    @classmethod
    def of_run(cls, run: rows.RunRow) -> Self:
        message = f"Run {run.id} of {run.workflow} "
        if run.crashes:
            message += f"may be killing its workers: {run.crashes} in a row have died running it."
        else:
            message += f"waits for {Wait.of(run.waits[-1]) if run.waits else 'nothing'}."
        return cls(TroubleKind.STUCK_RUN, message, to_datetime(run.stuck_at or 0), run.id, None, 1)
