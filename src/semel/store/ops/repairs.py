"""Retrying a run from where it failed, and forking one. The plans for these come from `core`."""

from msgspec import Struct

from semel.core import protocol as p
from semel.core.answers import Started, token_conflict
from semel.core.fork import Fork, cannot_fork
from semel.core.ledger import reports
from semel.core.protocol import StartRequest, Status
from semel.core.rewind import Rewind, cannot_retry
from semel.core.rows import (
    ApprovalRow,
    EffectRow,
    EntityRow,
    LimitRow,
    MessageRow,
    RunRow,
    TokenRow,
    TurnRow,
)
from semel.store.ops import control, effects, flow, hooks, inbox, starts
from semel.store.ops.control import Signed
from semel.store.ops.inbox import edit_run, get_run
from semel.store.statuses import Cause, move
from semel.store.transaction import Transaction
from semel.values.digests import short_hash
from semel.values.value import NULL
from semel.values.wire import dumps

_ENTRIES_PER_TURN = 20


class Retry(Struct):
    """A plan for one run, made from its first `turns` turns."""

    run_id: str
    turns: int
    rewind: Rewind | None
    """None if it has no journal to take back, or is not to be retried but only awaited."""
    children: "dict[int, Retry]" = {}


def unblock(tx: Transaction, run_id: str, signed: Signed) -> None:
    run = get_run(tx, run_id)
    if run.status == Status.BLOCKED:
        edit_run(tx, run).crashes = 0
        control.note(tx, run, "retry", signed)
        control.go_on(tx, run, Cause.RETRIED)
    elif run.status == Status.FAILED or not control.is_repeat(run, "retry"):
        raise control.cannot("retried", run, "Only a failed or blocked run can.")


def retry(tx: Transaction, plan: Retry, signed: Signed) -> None:
    run = get_run(tx, plan.run_id)
    if run.status == Status.FAILED and run.turns == plan.turns:
        _retry(tx, plan, signed, None)
    elif not control.is_repeat(run, "retry"):
        raise control.cannot("retried", run, "Someone else has just retried it.")


def _retry(
    tx: Transaction, plan: Retry, signed: Signed, awaiting: tuple[RunRow, int] | None
) -> None:
    run = edit_run(tx, get_run(tx, plan.run_id))
    refuse_if_put_aside(run)
    rewind, resumes = choose(tx, run, plan.rewind)
    control.note(tx, run, "retry", signed)
    run.ended_at = run.undelivered_at = None
    run.set_error(None)
    run.queued_until = tx.now  # So that no mail hands it to a worker before it is whole.
    # Unless its parent is retried too, that has had the failure and awaits it no more.
    run.parent_ref = run.lineage = run.calling_entity = None
    if awaiting:
        starts.await_child(tx, *awaiting, run)
    if run.inbox_count > run.inbox_read and (run.entity or run.status == Status.CANCELLED):
        _drop_outdated(tx, run)
    if rewind is not None:
        _rewind(tx, run, rewind)
    move(run, Cause.PARENT_RETRIED if run.status == Status.CANCELLED else Cause.RETRIED)
    tx.each(plan.children.items(), lambda each: _await_again(tx, run, *each, signed))
    if resumes and run.flow:  # Its entity is free, and must not be entered again.
        flow.pass_through(tx, run, run.flow, None)
    run.queued_until = tx.now if run.flow and not resumes else None
    control.go_on(tx, run, Cause.RETRIED)


def refuse_if_put_aside(run: RunRow) -> None:
    if any(line.action == "dismiss" for line in run.controls or ()):
        raise cannot_retry(run, "its unread payloads were dismissed")
    if is_forked(run):
        raise cannot_retry(run, "it has been forked, and the fork does what it had left to do")


def is_forked(run: RunRow) -> bool:
    return any(line.action == "forked" for line in run.controls or ())


def choose(tx: Transaction, run: RunRow, rewind: Rewind | None) -> tuple[Rewind | None, bool]:
    """Which way an entity's operation goes, and whether that is on from where it failed."""
    if rewind is None or rewind.entered is None or not (run.flow and run.flow.limit and run.entity):
        return rewind, False
    if can_resume(rewind, tx.get(EntityRow, *run.entity), tx.get(LimitRow, run.flow.limit)):
        return rewind, True
    return afresh(run, rewind), False


def can_resume(rewind: Rewind, entity: EntityRow | None, queue: LimitRow | None) -> bool:
    """No other operation has begun since, and none holds the entity or waits for it."""
    return entity is not None and entity.revision == rewind.entered and queue is None


def afresh(run: RunRow, rewind: Rewind) -> Rewind:
    if rewind.afresh is None:
        raise cannot_retry(run, "its entity has moved on, and it has acted on the earlier state")
    return rewind.afresh


def _drop_outdated(tx: Transaction, run: RunRow) -> None:
    """It ended before it had read its parent's cancel, or its entity's state of that time."""
    for message in tx.where(MessageRow, "run_id", run.id, "n", only=(("is_payload", "=", False),)):
        if isinstance(message.input, p.CancelRequested | p.EntityEntered):
            tx.remove(message)
    run.cancel_message = 0


def _rewind(tx: Transaction, run: RunRow, rewind: Rewind) -> None:
    tokens = dict.fromkeys([run.token, *rewind.hooks] if run.token else rewind.hooks)
    tx.each(tokens, lambda token: _take_back(tx, run, token, token not in rewind.disposed))
    by = f"run {run.id}"
    tx.each(rewind.effect_keys, lambda key: _reopen(tx, key, by))
    for ref, token in rewind.approvals.items():
        asked = tx.get(ApprovalRow, token)
        if asked is None or (asked.run_id, asked.ref) != (run.id, ref):
            raise cannot_retry(run, f"another run has since asked for the approval {token!r}")
        tx.edit(asked).open = True
    _put_back(tx, run, rewind.taken)
    _append(tx, run, [p.Entry(tx.now, rewind.marker, [])])


def _reopen(tx: Transaction, key: str, by: str) -> None:
    if tx.get(EffectRow, key):
        effects.record(tx, key, by, reports.RunRetried())


def _await_again(tx: Transaction, parent: RunRow, ref: int, plan: Retry, signed: Signed) -> None:
    child = get_run(tx, plan.run_id)
    if child.ended_at is None:  # Someone has retried it alone.
        starts.await_child(tx, parent, ref, edit_run(tx, child))
    elif child.status == Status.COMPLETED:
        last = tx.get(TurnRow, child.id, child.turns - 1)
        inbox.post(tx, parent, p.Completed(ref, ((last and last.result) or NULL).as_stored()))
    elif child.turns == plan.turns:
        _retry(tx, plan, signed, (parent, ref))
    else:
        raise control.cannot("retried", parent, f"Its child {child.id} has just been retried.")


def fork(
    tx: Transaction, replaced: list[RunRow], request: StartRequest, plan: Fork, signed: Signed
) -> Started:
    """The fork takes over from its source, which comes first, and from the descendants given.

    Nothing else may then do their work, or undo it. A repeat under the token gives the same fork.
    """
    source = replaced[0]
    token, fingerprint = request.options.token or "", short_hash(f"{source.id} {plan.at}")
    if owner := hooks.owner_of(tx, token):
        if owner.fingerprint != fingerprint:
            raise token_conflict(token, owner.id)
        return Started(owner.id, True)
    run = starts.create(tx, request)
    run.fingerprint, why = fingerprint, f": {signed.reason}" * bool(signed.reason)
    control.note(tx, run, "fork", signed._replace(reason=f"from run {source.id}{why}"))
    succeeded = signed._replace(reason=f"as run {run.id}{why}")
    tx.each(replaced, lambda each: _take_over(tx, source, each, succeeded))
    run = edit_run(tx, run)
    run.queued_until = tx.now
    starts.open_journal(tx, run, 0, plan.header, request.input)
    for first_entry in range(0, len(plan.entries), _ENTRIES_PER_TURN):
        _append(tx, run, plan.entries[first_entry:][:_ENTRIES_PER_TURN])
    forked = p.Rewound(len(plan.entries), [p.Forked(run.id, run.seed), *plan.again])
    _append(tx, run, [p.Entry(tx.now, forked, [])])
    run.inbox_count = run.inbox_read = source.inbox_count
    _put_back(tx, run, plan.unread)
    hooks.claim_token(tx, run, token, tx.now + request.options.retention)
    tx.each(plan.hooks, lambda token: _take_back(tx, run, token, True))
    run.queued_until = tx.now if run.flow else None
    control.go_on(tx, run, Cause.RETRIED)
    return Started(run.id, False)


def _take_over(tx: Transaction, source: RunRow, seen: RunRow, signed: Signed) -> None:
    run = get_run(tx, seen.id)
    who = "it" if run.id == source.id else f"its descendant {run.id}"
    if run.ended_at is None or run.turns != seen.turns:
        raise cannot_fork(source.id, f"{who} has just been retried")
    if is_forked(run):
        raise cannot_fork(source.id, f"{who} has been forked already. Fork or retry that fork")
    control.note(tx, run, "forked", signed)


def _put_back(tx: Transaction, run: RunRow, payloads: list[p.PayloadArrived]) -> None:
    for payload in payloads:
        size = payload.value.size
        tx.add(MessageRow(run.id, payload.number, payload.sent_at, payload, True, size=size))
    run.unread += len(payloads)


def _append(tx: Transaction, run: RunRow, entries: list[p.Entry]) -> None:
    tx.add(TurnRow(run.id, run.turns, tx.now, text := dumps(entries), size=len(text)))
    run.turns, run.largest = run.turns + 1, max(run.largest, len(text))


def _take_back(tx: Transaction, run: RunRow, token: str, listening: bool) -> None:
    owner, row = hooks.owner_of(tx, token), tx.get(TokenRow, token)
    if owner is not None and owner.id != run.id:
        raise token_conflict(token, owner.id)
    retained_until = row.retained_until if row and row.run_id == run.id else 0
    hooks.claim_token(tx, run, token, retained_until)
    if not listening:
        hooks.dispose_hook(tx, run, token)
