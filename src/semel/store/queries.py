"""The reads that the engine makes outside transactions, by name. Each fits one index."""

from collections.abc import Iterable, Sequence
from typing import Any

from semel.core.ids import make_id
from semel.core.protocol import Status
from semel.core.rows import (
    ApprovalRow,
    DatabaseRow,
    DeathRow,
    DedupeKeyRow,
    EffectRow,
    EffectState,
    EntityRow,
    HeldRow,
    LimitRow,
    MessageRow,
    RunRow,
    ScheduleRow,
    SlotRow,
    TokenRow,
    WorkerRow,
    WriterRow,
)
from semel.times import Millis
from semel.world.interface import Column, Condition, QueueHead, RowT, Select

_EFFECT_VALUES = ("payload", "receipt", "history")
# Unlike IS NOT NULL, a range leads SQLite to the index of the rows that have a worker.
_HAS_WORKER: Condition = ("worker", ">", "")
AWAITED: tuple[Condition, ...] = (("ended_at", "=", None), ("parent_ref", "!=", None))


def runs_by_id(ids: Iterable[str], *, prepare: bool = False) -> Select[RunRow]:
    return Select(RunRow, keys=[[id] for id in ids], prepare=prepare)


def runs_of_worker(worker: str) -> Select[RunRow]:
    return Select(RunRow, [("worker", "=", worker)], prepare=True)


def runs_with_mail(worker: str) -> Select[RunRow]:
    unread = [("worker", "=", worker), ("inbox_count", ">", Column("inbox_read"))]
    return Select(RunRow, unread, prepare=True)


def runs_blocked_since(moment: Millis, limit: int) -> Select[RunRow]:
    # A condition on the workflow would lead SQLite through all of that workflow's runs.
    return Select(RunRow, [("blocked_at", ">=", moment)], "blocked_at", limit, omit=["error"])


def runs_with_status(status: Status, after: str = "", limit: int | None = None) -> Select[RunRow]:
    if limit is None:
        return Select(RunRow, [("status", "=", status)])
    return Select(RunRow, [("status", "=", status), ("id", ">", after)], "id", limit)


def runs_ended(status: Status, first: Millis, end: Millis) -> Select[RunRow]:
    period = [("ended_at", ">=", first), ("ended_at", "<", end)]
    return Select(RunRow, [("status", "=", status), *period])


def runs_ended_by(status: Status, moment: Millis, limit: int) -> Select[RunRow]:
    begun = [("status", "=", status), ("id", "<", make_id(moment + 1000, ""))]
    return Select(RunRow, [*begun, ("ended_at", "<=", moment)], "id", limit, omit=["error"])


def awaited_by(parent: str, *, with_children: bool = False) -> Select[RunRow]:
    only = [("has_children", "=", True)] * with_children
    return Select(RunRow, [("parent", "=", parent), *AWAITED, *only], omit=["error"])


def children_of(parent: str) -> Select[RunRow]:
    return Select(RunRow, [("parent", "=", parent)], omit=["error"])


def stuck_runs(limit: int | None = None) -> Select[RunRow]:
    return Select(RunRow, [("stuck_at", ">", 0)], "stuck_at" if limit else "", limit)


def runs_ahead(status: Status, moment: Millis, limit: int) -> Select[RunRow]:
    """It reads every run with that status, which is fine for once after a jump of the clock."""
    ahead = [("status", "=", status), ("updated_at", ">", moment)]
    return Select(RunRow, ahead, "id", limit, omit=["error"])


def writer_ahead(moment: Millis) -> Select[WriterRow]:
    return Select(WriterRow, [("at", ">", moment)], "at DESC", 1)


def limits_with_queues(after: str, limit: int) -> Select[LimitRow]:
    return Select(LimitRow, [("name", ">", after), ("queued", ">", 0)], "name", limit)


def holders(limit_name: str) -> Select[SlotRow]:
    return Select(SlotRow, [("limit_name", "=", limit_name), ("queue", "=", None)])


def slots_of_worker(worker: str) -> Select[SlotRow]:
    return Select(SlotRow, [("worker", "=", worker)])


def runs_due(head: QueueHead, now: Millis) -> Select[RunRow]:
    queue = [("priority", "=", head.priority), ("route", "=", head.route)]
    return Select(RunRow, [*queue, ("due_at", "<=", now)])


def runs_with_undelivered(limit: int) -> Select[RunRow]:
    newest = "undelivered_at DESC"
    return Select(RunRow, [("undelivered_at", ">", 0)], newest, limit, omit=["error"])


def live_runs(limit: int) -> Select[RunRow]:
    """It reads every run, and so suits only a test's database."""
    return Select(RunRow, [("ended_at", "=", None)], "id", limit)


def next_due_run(routes: Sequence[str]) -> Select[RunRow]:
    return Select(RunRow, [("route", "in", list(routes)), ("due_at", "!=", None)], "due_at", 1)


def any_held(table: type[RowT]) -> Select[RowT]:
    return Select(table, [_HAS_WORKER], limit=1)


def orphans(table: type[RowT], limit: int | None) -> Select[RowT]:
    """The rows that are held by workers whose leases are gone."""
    gone = ("worker", "not in", Select(WorkerRow, column="id"))
    omit = _EFFECT_VALUES if table is EffectRow else ("error",) * (table is RunRow)
    return Select(table, [_HAS_WORKER, gone], limit=limit, omit=omit)


def belongings(run_ids: list[str]) -> list[Select[Any]]:
    return [
        Select(TokenRow, [("opened_by", "in", run_ids)]),
        Select(DedupeKeyRow, [("run_id", "in", run_ids)]),
        Select(ApprovalRow, [("run_id", "in", run_ids)], omit=["request"]),
    ]


def claimed_tokens() -> Select[TokenRow]:
    return Select(TokenRow, [("claimed_at", ">", 0)])


def expired(table: type[RowT], moment: Millis, limit: int) -> Select[RowT]:
    omit = ["body"] if table is HeldRow else []
    return Select(table, [("expires_at", "<", moment)], limit=limit, omit=omit)


def payloads(run_id: str, limit: int, between: tuple[int, int] | None = None) -> Select[MessageRow]:
    """A run's unread payloads: all, or those after one number and up to another."""
    span = [("n", ">", between[0]), ("n", "<=", between[1])] if between else []
    return Select(
        MessageRow, [("run_id", "=", run_id), *span, ("is_payload", "=", True)], "n", limit
    )


def effects_in_state(state: EffectState, limit: int | None = None) -> Select[EffectRow]:
    order = "key" if limit else ""
    return Select(EffectRow, [("state", "=", state)], order, limit, omit=_EFFECT_VALUES)


def successes(
    effect: str, since: Millis | None, until: Millis | None, limit: int
) -> Select[EffectRow]:
    period = [("created_at", op, at) for op, at in ((">=", since), ("<", until)) if at is not None]
    where = [("effect", "=", effect), ("state", "=", EffectState.SUCCEEDED), *period]
    return Select(EffectRow, where, "key", limit, omit=(*_EFFECT_VALUES, "callers"))


def receipts(keys: Iterable[str]) -> Select[EffectRow]:
    return Select(EffectRow, keys=[[key] for key in keys], omit=("payload", "history", "callers"))


def first_entity_after(kind: str) -> Select[EntityRow]:
    return Select(EntityRow, [("kind", ">", kind)], "kind, key", 1, omit=["state"])


def database() -> Select[DatabaseRow]:
    return Select(DatabaseRow, keys=[[""]], prepare=True)


def deaths(now: Millis, limit: int) -> Select[DeathRow]:
    return Select(DeathRow, [("expires_at", ">", now)], "last_seen_at DESC", limit)


def schedules() -> Select[ScheduleRow]:
    return Select(ScheduleRow)


def workers() -> Select[WorkerRow]:
    return Select(WorkerRow, order="id")


def live_workers(now: Millis) -> Select[WorkerRow]:
    return Select(WorkerRow, [("expires_at", ">=", now)])


def other_workers_expiring(worker: str, by: Millis) -> Select[WorkerRow]:
    return Select(WorkerRow, [("expires_at", "<", by), ("id", "!=", worker)], "id", prepare=True)


def writers_silent_since(moment: Millis, limit: int) -> Select[WriterRow]:
    return Select(WriterRow, [("at", "<", moment)], "id", limit)
