"""Making a run. Its token is claimed in the same commit, or it never comes to be."""

from semel.core.journal import RunHeader, hook_channel
from semel.core.protocol import Started, StartRequest
from semel.core.rows import AttributeRow, RunRow, ScheduleRow, TokenRow, TurnRow
from semel.errors import InputMismatchError
from semel.store.ops import entities, flow, hooks
from semel.store.ops.inbox import edit_run, make_ready
from semel.store.transaction import Transaction
from semel.times import Millis
from semel.values.compare import fingerprint
from semel.values.wire import dumps


def admit(
    tx: Transaction, request: StartRequest, parent: RunRow | None = None, ref: int | None = None
) -> Started:
    """`ref` is the parent's command that awaits the run, unless the run is detached."""
    token, payload = request.token, request.payload
    if token is not None:
        tx.probably_absent(TokenRow, token)
        if owner := hooks.owner_of(tx, token):
            return _attach(tx, request, token, owner)
        # A payload that an earlier run of this token has had must not start another.
        repeat = payload and hooks.earlier_delivery(tx, hook_channel(token), payload)
        if repeat and repeat.run_id:
            return Started(repeat.run_id, True)
    lineage = flow.held_gates(parent) if parent and ref is not None else None
    if request.gates and request.gates.entity:
        entities.await_entity(tx, lineage, request.gates.entity)
    run = _create(tx, request)
    if parent is not None:
        run.parent, run.parent_ref, run.lineage = parent.id, ref, lineage or None
        edit_run(tx, parent).has_children = True
    if request.delay or request.gates:
        run.queued_until = tx.now + request.delay
        flow.approach(tx, run)
    else:
        make_ready(tx, run)
    opening = RunHeader(0, request.timeout, request.trace, eager=run.worker is not None)
    # A child decodes its own input, as it will on replay.
    text = request.input if parent is None else str(request.input)
    tx.add(TurnRow(run.id, 0, tx.now, dumps(opening), text))
    if token is not None:
        hooks.claim_token(tx, run, token, request.retention and tx.now + request.retention)
        if payload is not None:
            hooks.send_to_hook(tx, token, payload)
    return Started(run.id, False)


def _create(tx: Transaction, request: StartRequest) -> RunRow:
    run_id, text, now = request.run_id, request.input, tx.now
    run = RunRow(
        id=run_id,
        workflow=request.workflow,
        token=request.token,
        fingerprint=fingerprint(text),
        seed=request.seed,
        created_at=now,
        updated_at=now,
        priority=request.priority,
        attributes=request.attributes,
        gates=list(request.gates) if request.gates else None,
        largest=len(text),
    )
    for name, value in (request.attributes or {}).items():
        tx.add(AttributeRow(name, value, run_id))
    return tx.add(run)


def _attach(tx: Transaction, request: StartRequest, token: str, owner: RunRow) -> Started:
    if fields := _differences(tx, request, owner):
        other = f"other input ({', '.join(fields)})"
        if owner.workflow != request.workflow:
            other = f"another workflow ({owner.workflow})"
        raise InputMismatchError(
            f"The token {token!r} belongs to run {owner.id}, which was started with {other}. "
            "Repeat that request unchanged, or use another token.",
            token=token,
            conflicting_run_id=owner.id,
            fields=fields,
        )
    if not request.attach:
        raise hooks.conflict(token, owner)
    if request.payload is not None:
        hooks.send_to_hook(tx, token, request.payload)
    return Started(owner.id, True)


def _differences(tx: Transaction, request: StartRequest, owner: RunRow) -> list[str]:
    if owner.workflow != request.workflow:
        return ["workflow"]
    if request.gates and request.gates.entity not in (None, *flow.held_gates(owner)):
        return ["key"]
    if owner.fingerprint == fingerprint(request.input):
        return []
    opening = tx.get(TurnRow, owner.id, 0)
    return request.differences((opening and opening.input) or "{}", request.input)


def begin_schedule(tx: Transaction, name: str) -> Millis:
    """The schedule's last tick. A new schedule has none to make up for."""
    return (tx.get(ScheduleRow, name) or tx.add(ScheduleRow(name, tx.now))).last_tick


def admit_tick(tx: Transaction, name: str, tick: Millis, request: StartRequest) -> None:
    schedule = tx.get(ScheduleRow, name)
    if schedule is not None and schedule.last_tick < tick:
        tx.edit(schedule).last_tick = tick
        admit(tx, request)
