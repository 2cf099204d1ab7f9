"""What a run or a call passes before it begins: its delay, its limit and its rate.

Whoever waits for a slot holds a ticket in that key's own queue and is due nowhere, so one key's
backlog costs the others nothing.
"""

from semel.core.journal import step_id
from semel.core.protocol import Wait
from semel.core.rows import LimitRow, RunRow, Status, TicketRow
from semel.limits import PRIORITY
from semel.policies import FlowControl
from semel.store.ops import entities, rates
from semel.store.ops.inbox import edit_run, get_run, held_run, make_ready, nudge
from semel.store.statuses import Cause, move
from semel.store.transaction import Transaction
from semel.times import show_moment

_RANKS_PER_PRIORITY = 2**44


def held_gates(run: RunRow) -> list[str]:
    """The slots that the run holds or shares, and that the runs which it awaits share too."""
    own = run.own_gates.limit
    lineage = run.lineage or []
    return [*lineage, own] if own and own not in lineage else lineage


def approach(tx: Transaction, run: RunRow) -> None:
    """Take a queued run as far towards its next turn as it may go."""
    run = edit_run(tx, run)
    if run.status == Status.PAUSED:
        run.worker = None
        return
    gates = run.own_gates
    if run.queued_until and run.queued_until > tx.now:
        wait: Wait | None = Wait(run.queued_until, f"its start at {show_moment(run.queued_until)}")
    else:
        wait = pass_gates(tx, run, gates, None)
    if wait is not None:
        move(run, Cause.RELEASED)
        run.worker, run.claimed = None, False
        run.due_at, run.waiting_on = wait.until, wait.on or None
        return
    if gates.entity:
        entities.enter(tx, run, gates.entity)
    run.queued_until = None
    make_ready(tx, run)


def approach_claimed(tx: Transaction, run_id: str, worker: str) -> None:
    if (run := held_run(tx, run_id, worker)) and run.queued_until is not None:
        if run.status == Status.BLOCKED:  # None of its code has run, so any matches.
            move(edit_run(tx, run), Cause.MATCHED)
        approach(tx, run)


def pass_call(
    tx: Transaction, run_id: str, worker: str, gates: FlowControl, ref: int
) -> Wait | None:
    run = held_run(tx, run_id, worker)
    if run is None or run.status != Status.RUNNING:
        return Wait.again(tx.now)
    return pass_gates(tx, run, gates, ref)


def pass_gates(tx: Transaction, run: RunRow, gates: FlowControl, ref: int | None) -> Wait | None:
    """Take a slot and a start for a run, or for its call `ref`; or else say what to wait for."""
    holder = _holder(run.id, ref)
    if ref is not None:
        edit_run(tx, run).has_tickets = True
    slot = None
    if gates.limit and gates.limit not in (run.lineage or () if ref is None else held_gates(run)):
        tx.prefetch(LimitRow, gates.limit)
        slot = tx.get(TicketRow, gates.limit, holder) or _join(tx, run, gates, gates.limit, ref)
        if slot.worker is not None:  # An earlier attempt has not let go yet.
            tx.edit(slot).awaited = True
        if slot.queue is not None or slot.worker is not None:
            return Wait(None, f"a slot of {gates.limit}")
    if gates.rate:
        if run.worker is None and not tx.can_take(run.workflow):
            return Wait.again(tx.now)  # A start counts only once a worker is there to make it.
        if until := rates.try_start(tx, gates, TicketRow(gates.rate, holder, run.id, ref)):
            return Wait(until, f"{gates.rate}, until {show_moment(until)}")
    if slot is not None and ref is not None:
        tx.edit(slot).worker = run.worker
    return None


def leave_gates(
    tx: Transaction, run_id: str, gates: FlowControl, ref: int | None, worker: str | None = None
) -> None:
    """Give up a run's or a call's tickets: idle ones, and those that `worker` is using."""
    names = [name for name in (gates.limit, gates.rate) if name]
    if gates.limit:
        tx.prefetch(LimitRow, gates.limit)

    def leave(name: str) -> None:
        ticket = tx.get(TicketRow, name, _holder(run_id, ref))
        if ticket is not None and ticket.worker in (None, worker):
            give_up(tx, ticket)
            if worker is not None and ticket.worker is None and ref is not None:
                nudge(tx, run_id, ref)  # The run's next worker may have been waiting on it.

    tx.each(names, leave)


def drop_idle_tickets(tx: Transaction, run: RunRow) -> None:
    """A run that makes no calls for now must not keep slots for them."""
    if run.has_tickets:
        tickets = tx.where(TicketRow, "run_id", run.id, "holder")
        idle = [ticket for ticket in tickets if ticket.ref is not None and ticket.worker is None]
        tx.each(idle, lambda ticket: give_up(tx, ticket))


def give_up(tx: Transaction, ticket: TicketRow) -> None:
    if ticket.due_at is not None:
        rates.give_up(tx, ticket)
        return
    tx.remove(ticket)
    if limit := tx.get(LimitRow, ticket.gate):
        limit = tx.edit(limit)
        if ticket.queue is None:
            limit.taken -= 1
        else:
            limit.queued -= 1
        _fill_afterwards(tx, limit)
    if ticket.awaited and ticket.ref is not None:
        nudge(tx, ticket.run_id, ticket.ref)


def _holder(run_id: str, ref: int | None) -> str:
    return run_id if ref is None else step_id(run_id, ref)


def _join(
    tx: Transaction, run: RunRow, gates: FlowControl, name: str, ref: int | None
) -> TicketRow:
    limit = tx.edit(tx.get(LimitRow, name) or tx.add(LimitRow(name, gates.slots)))
    limit.slots = gates.slots  # The latest code to arrive says how many there are.
    ticket = tx.add(TicketRow(name, _holder(run.id, ref), run.id, ref))
    if not limit.queued and limit.taken < limit.slots:
        limit.taken += 1
        return ticket
    limit.queued += 1
    limit.arrivals += 1
    ticket.queue = name
    ticket.rank = (PRIORITY - run.priority) * _RANKS_PER_PRIORITY + limit.arrivals
    _fill_afterwards(tx, limit)
    return ticket


def _fill_afterwards(tx: Transaction, limit: LimitRow) -> None:
    def grant(ticket: TicketRow) -> None:
        tx.edit(ticket).queue = None
        limit.queued -= 1
        limit.taken += 1
        if ticket.ref is None:
            approach(tx, get_run(tx, ticket.run_id))
        else:
            nudge(tx, ticket.run_id, ticket.ref)

    def fill() -> None:
        if (free := min(limit.slots - limit.taken, limit.queued)) > 0:
            tx.each(tx.where(TicketRow, "queue", limit.name, "rank", free), grant)
        elif not limit.taken and not limit.queued:
            tx.remove(limit)

    tx.afterwards(limit.name, fill)
