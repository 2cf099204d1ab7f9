"""What a client reports, made from stored rows. Values appear as plain JSON."""

from collections.abc import Collection
from dataclasses import dataclass
from datetime import datetime
from typing import Any, Generic, Self, TypeVar

from pydantic_core import from_json

from semel.core import rows
from semel.core.rows import EffectState, Status
from semel.times import Millis, to_datetime
from semel.values.failure import summary

T = TypeVar("T")


def _moment(at: Millis | None) -> datetime | None:
    return None if at is None else to_datetime(at)


@dataclass(frozen=True, slots=True)
class RunInfo:
    """Where a run stands. It holds neither the run's input nor its result."""

    id: str
    workflow: str
    status: Status
    token: str | None
    waiting_on: str | None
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

    @classmethod
    def of(cls, run: rows.RunRow, served: Collection[str]) -> Self:
        waiting_on = run.waiting_on
        if run.ended_at is None and run.workflow not in served:
            nobody = f"a worker that serves {run.workflow} (none does)"
            waiting_on = f"{waiting_on}; {nobody}" if waiting_on else nobody
        return cls(
            run.id,
            run.workflow,
            Status(run.status),
            run.token,
            waiting_on,
            summary(run.error) if run.error else None,
            (run.error["traceback"] or None) if run.error else None,
            run.unread,
            dict(run.attributes or {}),
            run.priority,
            run.parent,
            to_datetime(run.created_at),
            to_datetime(run.updated_at),
            _moment(run.ended_at),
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
        kind, _, name = message.channel.partition(":")
        return cls(kind, name, from_json(message.body), to_datetime(message.sent_at), message.n)


@dataclass(frozen=True, slots=True)
class Undelivered:
    """A payload that was sent with `hold=`, and whose token no run claimed in time."""

    token: str
    payload: Any
    dedupe_key: str | None
    sent_at: datetime
    expired_at: datetime

    @classmethod
    def of(cls, held: rows.HeldRow) -> Self:
        moments = to_datetime(held.at), to_datetime(held.expires_at)
        return cls(held.token, from_json(held.body), held.dedupe_key, *moments)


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
            from_json(asked.request),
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

    @classmethod
    def of(cls, entry: rows.EffectRow) -> Self:
        history = [
            Transition(revision, to_datetime(at), event, EffectState(state), by, reason)
            for revision, (at, event, state, by, reason) in enumerate(entry.history or (), 1)
        ]
        return cls(
            entry.key,
            entry.effect,
            EffectState(entry.state),
            entry.revision,
            from_json(entry.payload),
            from_json(entry.receipt or "null"),
            entry.attempt,
            entry.reason,
            bool(entry.undone),
            bool(entry.flagged),
            entry.run_id,
            to_datetime(entry.created_at),
            history,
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
