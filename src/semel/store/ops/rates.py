"""Rates. Each start books a moment, which orders a backlog, and is counted when it is made."""

from semel.core.rows import RateRow, ReservationRow
from semel.policies import FlowControl
from semel.store.transaction import Transaction
from semel.times import CLOCK_SLACK, Millis

Log = list[tuple[Millis, int]]
_MOMENTS_PER_PERIOD = 100  # Starts are rounded up to these, which keeps the row small.


def try_start(tx: Transaction, flow: FlowControl, place: ReservationRow) -> Millis | None:
    """Count a start, or give the moment at which to ask again. `place` keeps a booking."""
    now = tx.now
    tx.prefetch(RateRow, place.rate_name)
    booking = tx.get(ReservationRow, place.rate_name, place.holder)
    rate = tx.edit(
        tx.get(RateRow, place.rate_name) or tx.add(RateRow(place.rate_name, [], [], now))
    )
    if rate.made and rate.made[-1][0] > now + flow.per + CLOCK_SLACK:  # The clock had jumped.
        rate.made = rate.booked = []
    free_at, made = _add_start(rate.made, flow, now)
    booked_at = booking.due_at if booking else None
    # After downtime a whole backlog is overdue. It books again rather than crowd each period.
    if booked_at is None or (free_at > now and booked_at + flow.per < now):
        booked_at, booked = _add_start(rate.booked, flow, now)
        # Bookings that were given up leave gaps in the log, which must not hold up newcomers.
        latest = now + (rate.bookings // flow.starts + 2) * flow.per
        if booked_at <= latest:
            rate.booked = booked
        else:
            booked_at = now + rate.bookings // flow.starts * flow.per
    due_at = max(booked_at, free_at)
    rate.expires_at = max(rate.expires_at, due_at + 2 * flow.per)
    if due_at > now:
        rate.bookings += booking is None
        place.due_at = booked_at
        tx.add(place)
        return due_at
    rate.made = made
    if booking:
        give_up(tx, booking)
    return None


def start_if_free(tx: Transaction, flow: FlowControl | None) -> bool:
    """Count a start if there is room now, for one who books nothing and will ask again."""
    if flow is None or flow.rate is None:
        return True
    rate = tx.get(RateRow, flow.rate) or tx.add(RateRow(flow.rate, [], [], tx.now))
    free_at, made = _add_start(rate.made, flow, tx.now)
    if free_at <= tx.now:
        rate = tx.edit(rate)
        rate.made, rate.expires_at = made, max(rate.expires_at, tx.now + 2 * flow.per)
    return free_at <= tx.now


def give_up(tx: Transaction, booking: ReservationRow) -> None:
    tx.remove(booking)
    if (rate := tx.get(RateRow, booking.rate_name)) and rate.bookings:
        rate = tx.edit(rate)
        rate.bookings -= 1
        if not rate.bookings:
            rate.booked = rate.made


def _add_start(log: Log, flow: FlowControl, now: Millis) -> tuple[Millis, Log]:
    """The first moment with room for one more start, and the log with that start in it."""
    counts = {moment: count for moment, count in log if moment + flow.per > now}
    at = now
    for _ in range(sum(counts.values()) - flow.starts + 1):
        oldest = min(counts)
        at = oldest + flow.per
        counts[oldest] -= 1
        if not counts[oldest]:
            del counts[oldest]
    grain = max(1, flow.per // _MOMENTS_PER_PERIOD)
    rounded = -(-at // grain) * grain
    counts[rounded] = counts.get(rounded, 0) + 1
    return at, sorted(counts.items())
