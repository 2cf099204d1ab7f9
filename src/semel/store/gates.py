"""What a run or a call passes before it begins: its delay, its limit and its rate.

Whoever waits for a slot holds a ticket in that key's own queue and is due nowhere, so one key's
backlog costs the others nothing.
"""

from semel.model.journal import step_id
from semel.model.limits import PRIORITY
from semel.model.orders import Wait
from semel.model.policies import Gates
from semel.model.rows import Limit, Run, Status, Ticket
from semel.model.time import show_moment
from semel.store import entities, rates
from semel.store.draft import Draft
from semel.store.inbox import edit_run, get_run, held_run, make_ready, nudge
from semel.store.statuses import Cause, move

_RANKS_PER_PRIORITY = 2**44


def held_gates(run: Run) -> list[str]:
    """The slots that the run holds or shares, and that the runs which it awaits share too."""
    own = run.own_gates.limit
    lineage = run.lineage or []
    return [*lineage, own] if own and own not in lineage else lineage


def approach(draft: Draft, run: Run) -> None:
    """Take a queued run as far towards its next turn as it may go."""
    run = edit_run(draft, run)
    if run.status == Status.PAUSED:
        run.worker = None
        return
    gates = run.own_gates
    if run.queued_until and run.queued_until > draft.now:
        wait: Wait | None = Wait(run.queued_until, f"its start at {show_moment(run.queued_until)}")
    else:
        wait = pass_gates(draft, run, gates, None)
    if wait is not None:
        move(run, Cause.RELEASED)
        run.worker, run.claimed = None, False
        run.due_at, run.waiting_on = wait.until, wait.on or None
        return
    if gates.entity:
        entities.enter(draft, run, gates.entity)
    run.queued_until = None
    make_ready(draft, run)


def approach_claimed(draft: Draft, run_id: str, worker: str) -> None:
    if (run := held_run(draft, run_id, worker)) and run.queued_until is not None:
        if run.status == Status.BLOCKED:  # None of its code has run, so any matches.
            move(edit_run(draft, run), Cause.MATCHED)
        approach(draft, run)


def pass_call(draft: Draft, run_id: str, worker: str, gates: Gates, ref: int) -> Wait | None:
    run = held_run(draft, run_id, worker)
    if run is None or run.status != Status.RUNNING:
        return Wait.again(draft.now)
    return pass_gates(draft, run, gates, ref)


def pass_gates(draft: Draft, run: Run, gates: Gates, ref: int | None) -> Wait | None:
    """Take a slot and a start for a run, or for its call `ref`; or else say what to wait for."""
    holder = _holder(run.id, ref)
    if ref is not None:
        edit_run(draft, run).has_tickets = True
    slot = None
    if gates.limit and gates.limit not in (run.lineage or () if ref is None else held_gates(run)):
        draft.prefetch(Limit, gates.limit)
        slot = draft.get(Ticket, gates.limit, holder) or _join(draft, run, gates, gates.limit, ref)
        if slot.worker is not None:  # An earlier attempt has not let go yet.
            draft.edit(slot).awaited = True
        if slot.queue is not None or slot.worker is not None:
            return Wait(None, f"a slot of {gates.limit}")
    if gates.rate:
        if run.worker is None and not draft.can_take(run.workflow):
            return Wait.again(draft.now)  # A start counts only once a worker is there to make it.
        if until := rates.try_start(draft, gates, Ticket(gates.rate, holder, run.id, ref)):
            return Wait(until, f"{gates.rate}, until {show_moment(until)}")
    if slot is not None and ref is not None:
        draft.edit(slot).worker = run.worker
    return None


def leave_gates(
    draft: Draft, run_id: str, gates: Gates, ref: int | None, worker: str | None = None
) -> None:
    """Give up a run's or a call's tickets: idle ones, and those that `worker` is using."""
    names = [name for name in (gates.limit, gates.rate) if name]
    if gates.limit:
        draft.prefetch(Limit, gates.limit)

    def leave(name: str) -> None:
        ticket = draft.get(Ticket, name, _holder(run_id, ref))
        if ticket is not None and ticket.worker in (None, worker):
            give_up(draft, ticket)
            if worker is not None and ticket.worker is None and ref is not None:
                nudge(draft, run_id, ref)  # The run's next worker may have been waiting on it.

    draft.each(names, leave)


def drop_idle_tickets(draft: Draft, run: Run) -> None:
    """A run that makes no calls for now must not keep slots for them."""
    if run.has_tickets:
        tickets = draft.where(Ticket, "run_id", run.id, "holder")
        idle = [ticket for ticket in tickets if ticket.ref is not None and ticket.worker is None]
        draft.each(idle, lambda ticket: give_up(draft, ticket))


def give_up(draft: Draft, ticket: Ticket) -> None:
    if ticket.due_at is not None:
        rates.give_up(draft, ticket)
        return
    draft.remove(ticket)
    if limit := draft.get(Limit, ticket.gate):
        limit = draft.edit(limit)
        if ticket.queue is None:
            limit.taken -= 1
        else:
            limit.queued -= 1
        _fill_afterwards(draft, limit)
    if ticket.awaited and ticket.ref is not None:
        nudge(draft, ticket.run_id, ticket.ref)


def _holder(run_id: str, ref: int | None) -> str:
    return run_id if ref is None else step_id(run_id, ref)


def _join(draft: Draft, run: Run, gates: Gates, name: str, ref: int | None) -> Ticket:
    limit = draft.edit(draft.get(Limit, name) or draft.add(Limit(name, gates.slots)))
    limit.slots = gates.slots  # The latest code to arrive says how many there are.
    ticket = draft.add(Ticket(name, _holder(run.id, ref), run.id, ref))
    if not limit.queued and limit.taken < limit.slots:
        limit.taken += 1
        return ticket
    limit.queued += 1
    limit.arrivals += 1
    ticket.queue = name
    ticket.rank = (PRIORITY - run.priority) * _RANKS_PER_PRIORITY + limit.arrivals
    _fill_afterwards(draft, limit)
    return ticket


def _fill_afterwards(draft: Draft, limit: Limit) -> None:
    def grant(ticket: Ticket) -> None:
        draft.edit(ticket).queue = None
        limit.queued -= 1
        limit.taken += 1
        if ticket.ref is None:
            approach(draft, get_run(draft, ticket.run_id))
        else:
            nudge(draft, ticket.run_id, ticket.ref)

    def fill() -> None:
        if (free := min(limit.slots - limit.taken, limit.queued)) > 0:
            draft.each(draft.where(Ticket, "queue", limit.name, "rank", free), grant)
        elif not limit.taken and not limit.queued:
            draft.remove(limit)

    draft.afterwards(limit.name, fill)
