"""Reads the journals from which a retry or a fork is planned, also those of children."""

from semel.core import protocol as p
from semel.core.answers import Started
from semel.core.fork import cannot_fork, first_with_consequences, plan_fork
from semel.core.journal import in_force
from semel.core.protocol import StartRequest, Status
from semel.core.rewind import Journal, cannot_retry, plan_rewind
from semel.core.rows import FORMAT, EntityRow, LimitRow, RunRow, TurnRow
from semel.core.sizes import size_of
from semel.errors import LimitError
from semel.store import queries
from semel.store.ops import control, repairs
from semel.store.ops.control import Signed
from semel.store.ops.repairs import Retry
from semel.store.store import Store
from semel.times import DAY
from semel.values.value import EMPTY
from semel.worker.loading import entries_of

_LARGEST_FORK = 64 * 2**20


async def plan_retry(store: Store, run: RunRow) -> Retry:
    """Raises `RunStateError` if the run cannot be retried, as things stand."""
    if run.turns - run.opening == 1:  # It was cancelled before it began.
        return Retry(run.id, run.turns, None)
    rewind = plan_rewind((await _journal(store, run))[0])
    if run.entity and rewind.entered is not None:
        entity = await store.get(EntityRow, *run.entity)
        queue = await store.get(LimitRow, run.flow.limit) if run.flow and run.flow.limit else None
        if not repairs.can_resume(rewind, entity, queue):
            rewind = repairs.afresh(run, rewind)
    repairs.refuse_if_put_aside(run)
    for id in rewind.stopped_children:
        child = await store.get(RunRow, id)
        if (
            child
            and child.status == Status.COMPLETED
            and 0 < child.cancel_message <= child.inbox_read
        ):
            raise cannot_retry(run, f"its child {id} was cancelled, and returned early")
    plan = Retry(run.id, run.turns, rewind)
    for ref, id in rewind.children.items():
        if (child := await store.get(RunRow, id)) is None:
            raise cannot_retry(run, f"its child {id} has been deleted")
        if child.status == Status.CANCELLED and (child.error or control.is_repeat(child, "cancel")):
            raise cannot_retry(run, f"someone has cancelled its child {id}")
        if child.status in (Status.FAILED, Status.CANCELLED):
            plan.children[ref] = await plan_retry(store, child)
        else:
            plan.children[ref] = Retry(id, child.turns, None)
    return plan


async def fork(store: Store, run: RunRow, at: int, token: str | None, signed: Signed) -> Started:
    if run.entity:
        raise cannot_fork(run.id, "it is an entity's operation")
    if run.ended_at is None:
        raise cannot_fork(run.id, f"it is {run.status}, and has not ended")
    journal, opening = await _journal(store, run)
    if opening.format != FORMAT:
        raise cannot_fork(run.id, "an earlier release began it")
    plan = plan_fork(journal, at)
    replaced = [run]
    for id, call in plan.children.items():
        replaced += await _unfinished_among(store, run, id, call)
    if (size := sum(size_of(entry.input) for entry in plan.entries)) > _LARGEST_FORK:
        raise LimitError(
            f"A fork copies at most {_LARGEST_FORK >> 20} MiB. Fork at an earlier call."
        )
    token = token or f"fork:{run.id}:{at}"  # So that a double click makes one fork.
    options = p.StartOptions(run.workflow, flow=run.flow, token=token, retention=30 * DAY)
    options.priority, options.attributes = run.priority, run.attributes
    options.version, options.module = run.workflow_version, run.module
    request = StartRequest(opening.input or EMPTY, options)
    request.run_id, request.seed = store.ids.new(), store.ids.random_hex(16)
    return await store.request(repairs.fork, replaced, request, plan, signed, size=size)


async def _unfinished_among(
    store: Store, source: RunRow, id: str, call: p.StartChild
) -> list[RunRow]:
    """A child and its descendants, which the fork would start again. None may have acted."""
    if (run := await store.get(RunRow, id)) is None or run.ended_at is None:
        raise cannot_fork(source.id, f"the run of {call} has been deleted, or is being retried")
    turns = await store.turns(run, range(run.turns))
    calls = [c for entry in entries_of(turns) for c in entry.commands if isinstance(c, p.Numbered)]
    if found := first_with_consequences(calls):
        raise cannot_fork(source.id, f"its descendant {id} would make {found} again")
    children = await store.select(queries.children_of(id)) if run.has_children else []
    if len(children) < len({c.ref for c in calls if isinstance(c, p.StartChild)}):
        raise cannot_fork(source.id, f"a child of its descendant {id} has been deleted")
    unfinished = [run] if run.status != Status.COMPLETED or repairs.is_forked(run) else []
    for child in children:
        unfinished += await _unfinished_among(store, source, child.id, call)
    return unfinished


async def _journal(store: Store, run: RunRow) -> tuple[Journal, TurnRow]:
    turns = await store.turns(run, range(run.opening, run.turns))
    return Journal(run, turns[0].header or p.RunHeader(), in_force(entries_of(turns))), turns[0]
