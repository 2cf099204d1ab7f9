"""What a run or a call passes before it begins: its delay, its limit and its rate.

Whoever waits for a slot stands in that key's own queue and is due nowhere, so one key's backlog
costs the others nothing. In these functions `ref` names a call, or is None for the run itself.
"""

from collections.abc import Mapping
from typing import Any

from semel.core.journal import call_id
from semel.core.protocol import Status
from semel.core.rows import LimitRow, ReservationRow, RunRow, SlotRow
from semel.core.waits import Wait, WaitKind
from semel.limits import PRIORITY
from semel.policies import FlowControl
from semel.store.ops import entities, rates
from semel.store.ops.inbox import edit_run, get_run, held_run, make_ready, wake
from semel.store.statuses import Cause, move
from semel.store.transaction import Transaction

_RANKS_PER_PRIORITY = 2**44


def held_limits(run: RunRow) -> list[str]:
    """The slots that the run holds or shares, and that the runs which it awaits share too."""
    own, lineage = run.flow and run.flow.limit, run.lineage or []
    return [*lineage, own] if own and own not in lineage else lineage


def approach(tx: Transaction, run: RunRow) -> None:
    """Take a queued run as far towards its next turn as it may go."""
    run = edit_run(tx, run)
    if run.status == Status.PAUSED:
        run.worker = None
        return
    if run.queued_until and run.queued_until > tx.now:
        wait: Wait | None = Wait(WaitKind.START, until=run.queued_until)
    else:
        wait = pass_through(tx, run, run.flow, None) if run.flow else None
    if wait is not None:
        move(run, Cause.RELEASED)
        run.worker, run.claimed, run.due_at = None, False, wait.until
        run.waits = None if wait.kind is WaitKind.WORKER else [wait]
        return
    if run.entity:
        entities.enter(tx, run, run.entity)
    run.queued_until = None
    make_ready(tx, run)


def approach_claimed(tx: Transaction, run_id: str, worker: str) -> None:
    if (run := held_run(tx, run_id, worker)) and run.queued_until is not None:
        if run.status == Status.BLOCKED:  # None of its code has run, so any matches.
            move(edit_run(tx, run), Cause.MATCHED)
        approach(tx, run)


def pass_call(
    tx: Transaction, run_id: str, worker: str, flow: FlowControl, ref: int
) -> Wait | None:
    run = held_run(tx, run_id, worker)
    if run is None or run.status != Status.RUNNING:
        return Wait.again(tx.now)
    return pass_through(tx, run, flow, ref)


def pass_through(tx: Transaction, run: RunRow, flow: FlowControl, ref: int | None) -> Wait | None:
    """Take a slot and a start, or else say what to wait for."""
    holder = _holder(run.id, ref)
    if ref is not None:
        edit_run(tx, run).has_slots = True
    slot = None
    if flow.limit and flow.limit not in (run.lineage or () if ref is None else held_limits(run)):
        tx.prefetch(LimitRow, flow.limit)
        slot = tx.get(SlotRow, flow.limit, holder) or _join(tx, run, flow, flow.limit, ref)
        if slot.worker is not None:  # An earlier attempt has not let go yet.
            tx.edit(slot).awaited = True
        if slot.queue is not None or slot.worker is not None:
            return Wait(WaitKind.SLOT, flow.limit)
    if flow.rate:
        if run.worker is None and not tx.can_take(run):
            return Wait.again(tx.now)  # A start counts only once a worker is there to make it.
        if until := rates.try_start(tx, flow, ReservationRow(flow.rate, holder, run.id, ref)):
            return Wait(WaitKind.RATE, flow.rate, until)
    if slot is not None and ref is not None:
        tx.edit(slot).worker = run.worker
    return None


def leave(
    tx: Transaction, run_id: str, flow: FlowControl, ref: int | None, worker: str | None = None
) -> None:
    """Give up a reservation, and a slot that is idle or that `worker` is using."""
    holder = _holder(run_id, ref)
    if flow.rate:
        tx.prefetch(ReservationRow, flow.rate, holder)
    if flow.limit:
        tx.prefetch(LimitRow, flow.limit)
    slot = tx.get(SlotRow, flow.limit, holder) if flow.limit else None
    reservation = tx.get(ReservationRow, flow.rate, holder) if flow.rate else None
    if slot is not None and slot.worker in (None, worker):
        give_up(tx, slot)
    if reservation is not None:
        rates.give_up(tx, reservation)
    # If it was not this worker's, the run's next worker may have been waiting with it.
    if worker is not None and ref is not None and (reservation or (slot and not slot.worker)):
        wake(tx, run_id, ref)


def drop_idle_slots(tx: Transaction, run: RunRow) -> None:
    """A run that makes no calls for now must not keep slots or reservations for them."""

    def drop(table: Any) -> None:
        tx.each(tx.where(table, "run_id", run.id, "holder"), drop_if_idle)

    def drop_if_idle(place: SlotRow | ReservationRow) -> None:
        if place.ref is not None and isinstance(place, ReservationRow):
            rates.give_up(tx, place)
        elif place.ref is not None and isinstance(place, SlotRow) and place.worker is None:
            give_up(tx, place)

    if run.has_slots:
        tx.each((SlotRow, ReservationRow), drop)


def drop_slots_but(tx: Transaction, run_id: str, wanted: Mapping[int, str | None]) -> None:
    """A deploy may put a waiting call under another limit. `wanted` has each call's by its ref."""

    def drop_if_unwanted(slot: SlotRow) -> None:
        if slot.ref is None or slot.worker is not None:
            return
        if wanted.get(slot.ref, slot.limit_name) != slot.limit_name:
            give_up(tx, slot)

    tx.each(tx.where(SlotRow, "run_id", run_id, "holder"), drop_if_unwanted)


def give_up(tx: Transaction, slot: SlotRow) -> None:
    tx.remove(slot)
    if limit := tx.get(LimitRow, slot.limit_name):
        limit = tx.edit(limit)
        if slot.queue is None:
            limit.taken -= 1
        else:
            limit.queued -= 1
        _fill_afterwards(tx, limit)
    if slot.awaited and slot.ref is not None:
        wake(tx, slot.run_id, slot.ref)


def mark_deadlocked(tx: Transaction, run_id: str, version: int, among: str) -> bool:
    """Say so on a run that has not moved since it was read. An empty `among` takes that back."""
    if (run := tx.get(RunRow, run_id)) is None or run.version != version:
        return False
    run, own = tx.edit(run), [w for w in run.waits or () if w.kind is not WaitKind.DEADLOCK]
    run.stuck_at = tx.now if among else None
    run.waits = [*own, Wait(WaitKind.DEADLOCK, among)] if among else own
    return True


def is_marked_deadlocked(run: RunRow) -> bool:
    return any(wait.kind is WaitKind.DEADLOCK for wait in run.waits or ())


def _holder(run_id: str, ref: int | None) -> str:
    return run_id if ref is None else call_id(run_id, ref)


def _join(tx: Transaction, run: RunRow, flow: FlowControl, name: str, ref: int | None) -> SlotRow:
    limit = tx.edit(tx.get(LimitRow, name) or tx.add(LimitRow(name, flow.slots)))
    limit.slots = flow.slots  # The latest code to arrive says how many there are.
    slot = tx.add(SlotRow(name, _holder(run.id, ref), run.id, ref))
    if not limit.queued and limit.taken < limit.slots:
        limit.taken += 1
        return slot
    limit.queued += 1
    limit.arrivals += 1
    slot.queue = name
    slot.rank = (PRIORITY - run.priority) * _RANKS_PER_PRIORITY + limit.arrivals
    _fill_afterwards(tx, limit)
    return slot


def _fill_afterwards(tx: Transaction, limit: LimitRow) -> None:
    def grant(slot: SlotRow) -> None:
        tx.edit(slot).queue = None
        limit.queued -= 1
        limit.taken += 1
        if slot.ref is None:
            approach(tx, get_run(tx, slot.run_id))
        else:
            wake(tx, slot.run_id, slot.ref)

    def fill() -> None:
        if (free := min(limit.slots - limit.taken, limit.queued)) > 0:
            tx.each(tx.where(SlotRow, "queue", limit.name, "rank", free), grant)
        elif not limit.taken and not limit.queued:
            tx.remove(limit)

    tx.afterwards(limit.name, fill)
