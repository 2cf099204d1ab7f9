"""Making a run. Its token is claimed in the same commit, or it never comes to be."""

from collections.abc import Sequence
from hashlib import blake2b

from semel.core import protocol as p
from semel.core.answers import Started, input_mismatch, token_conflict
from semel.core.ids import make_id
from semel.core.protocol import InputDiffers, StartRequest
from semel.core.rows import AttributeRow, MessageRow, RunRow, ScheduleRow, TokenRow, TurnRow
from semel.core.waits import Wait, WaitKind
from semel.policies import FlowControl, route_of
from semel.store.ops import entities, flow, hooks
from semel.store.ops.inbox import edit_run, make_ready
from semel.store.transaction import Transaction
from semel.times import CLOCK_SLACK, Millis
from semel.values.value import EMPTY, Value


def admit(
    tx: Transaction,
    request: StartRequest,
    parent: RunRow | None = None,
    ref: int | None = None,
    inherited: Sequence[MessageRow] = (),
) -> Started | InputDiffers:
    """`ref` is the parent's command that awaits the run, unless the run is detached."""
    options, payload = request.options, request.payload
    if (token := options.token) is not None:
        tx.probably_absent(TokenRow, token)
        if owner := hooks.owner_of(tx, token):
            return _attach(tx, request, token, owner)
        # A payload that an earlier run of this token has had must not start another.
        repeat = payload and hooks.earlier_delivery(tx, hooks.scope_of(token), payload)
        if repeat and repeat.run_id:
            return Started(repeat.run_id, True)
    if parent is not None and ref is not None:
        _count_entity_call(tx, parent, options.flow)
    run = create(tx, request)
    if parent is not None:
        run.parent, edit_run(tx, parent).has_children = parent.id, True
        if ref is not None:
            _link(parent, ref, run)
    if options.delay or options.flow:
        run.queued_until = tx.now + options.delay
    if inherited:
        tx.each(inherited, lambda message: hooks.forward(tx, run, message))
        # As after `continue_as_new`, or each successor would journal the whole backlog again.
        run.inherits, run.inbox_read, run.carryover_cursor = True, run.inbox_count, 0
    if run.queued_until is not None and tx.is_callers and not run.entity:
        # A worker will approach for it. Here that would lock a row which all such runs need.
        run.due_at = run.queued_until
        run.waits = [Wait(WaitKind.START, until=run.due_at)] if options.delay else None
    elif run.queued_until is not None:
        flow.approach(tx, run)
    else:
        make_ready(tx, run)
    header = p.RunHeader(0, options.timeout, options.trace, run.worker is not None, options.in_saga)
    # A copy that the parent decoded has seen the parent's context, which a replay will not.
    input = request.input if parent is None else request.input.as_stored()
    open_journal(tx, run, 0, header, input)
    if token is not None:
        hooks.claim_token(tx, run, token, options.retention and tx.now + options.retention)
        if payload is not None:
            hooks.send_to_hook(tx, token, payload, sender=options)
    return Started(run.id, False)


def await_child(tx: Transaction, parent: RunRow, ref: int, child: RunRow) -> None:
    """Let a parent await an edited run again."""
    _count_entity_call(tx, parent, child.flow)
    _link(parent, ref, child)


def _count_entity_call(tx: Transaction, parent: RunRow, called: FlowControl | None) -> None:
    if (caller := parent.entity or parent.calling_entity) and called and called.entity:
        entities.await_entity(tx, caller, called.entity)


def _link(parent: RunRow, ref: int, child: RunRow) -> None:
    child.parent_ref, child.lineage = ref, flow.held_limits(parent) or None
    child.calling_entity = parent.entity or parent.calling_entity


def open_journal(tx: Transaction, run: RunRow, n: int, header: p.RunHeader, input: Value) -> None:
    tx.add(TurnRow(run.id, n, tx.now, header=header, input=input, size=input.size))


def create(tx: Transaction, request: StartRequest) -> RunRow:
    options = request.options
    run = RunRow(
        id=request.run_id,
        workflow=options.workflow,
        token=options.token,
        fingerprint=request.input.fingerprint(),
        seed=request.seed,
        created_at=tx.now,
        updated_at=tx.now,
        route=route_of(options.workflow, options.version),
        workflow_version=options.version,
        module=options.module,
        priority=options.priority,
        attributes=options.attributes,
        flow=options.flow,
        largest=request.input.size,
    )
    for name, value in (options.attributes or {}).items():
        tx.add(AttributeRow(name, value, run.id))
    return tx.add(run)


def _attach(
    tx: Transaction, request: StartRequest, token: str, owner: RunRow
) -> Started | InputDiffers:
    options = request.options
    if owner.workflow != options.workflow:
        other = f"another workflow ({owner.workflow})"
        raise input_mismatch(token, owner.id, other, ["workflow"])
    if options.module and owner.module and options.module != owner.module:
        other = f"another workflow ({owner.module}.{owner.workflow})"
        raise input_mismatch(token, owner.id, other, ["workflow"])
    if options.flow and options.flow.entity != owner.entity:
        raise input_mismatch(token, owner.id, "other input (key)", ["key"])
    if owner.id != request.same_as and owner.fingerprint != request.input.fingerprint():
        return InputDiffers(p.UNNUMBERED, owner.id, _input_of(tx, owner))
    if not request.attach:
        raise token_conflict(token, owner.id)
    if request.payload is not None:
        hooks.send_to_hook(tx, token, request.payload, sender=options)
    return Started(owner.id, True)


def _input_of(tx: Transaction, run: RunRow) -> Value:
    opening = tx.get(TurnRow, run.id, 0)
    return (opening and opening.input) or EMPTY


def hand_over(tx: Transaction, run: RunRow, ending: p.Ending) -> None:
    """Start a successor to an edited run that has just completed, for the payloads that it left.

    Whoever sent one with a start was promised a run to receive it. Had it come a moment later, it
    would have started one.
    """
    if run.token is None or run.inherits or hooks.owner_of(tx, run.token):
        return
    unread = tx.where(MessageRow, "run_id", run.id, "n", only=(("sender", "!=", None),))
    fitting = (m for m in unread if m.n > ending.set_aside_until and m.n not in ending.set_aside)
    if not (left := [message for message in fitting if message.sender is not None]):
        return
    options, secret = left[0].sender, blake2b(b"successor", key=run.seed.encode()).hexdigest()
    assert options is not None
    # Every sender's input means the same as the run's, or it could not have attached.
    request = StartRequest(_input_of(tx, run).as_stored(), options)
    request.run_id, request.seed = make_id(tx.began_at, secret), secret[-32:]
    for message in left:
        tx.remove(message)
    run.unread -= len(left)
    admit(tx, request, inherited=left)


def begin_schedule(tx: Transaction, name: str) -> Millis:
    """The schedule's last tick. A new schedule has none to make up for."""
    return (tx.get(ScheduleRow, name) or tx.add(ScheduleRow(name, tx.now))).last_tick


def set_schedule_back(tx: Transaction, name: str) -> Millis:
    """A last tick that is far ahead was made while the clock had jumped."""
    schedule = tx.get(ScheduleRow, name)
    if schedule is not None and schedule.last_tick > tx.now + CLOCK_SLACK:
        tx.edit(schedule).last_tick = tx.now
    return begin_schedule(tx, name)


def admit_tick(tx: Transaction, name: str, tick: Millis, request: StartRequest) -> None:
    """The last tick lets each one through once, however many workers try."""
    schedule = tx.get(ScheduleRow, name)
    if schedule is not None and schedule.last_tick < tick:
        tx.edit(schedule).last_tick = tick
        admit(tx, request)
