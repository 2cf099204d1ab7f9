"""Tokens, and the payloads sent to them."""

from semel import limits
from semel.core import protocol as p
from semel.core.answers import Delivery
from semel.core.protocol import Address, Payload
from semel.core.rows import DedupeKeyRow, HeldRow, MessageRow, RunRow, TokenRow
from semel.core.sizes import PAGE_BYTES
from semel.errors import HookClosedError, HookNotFoundError, LimitError
from semel.store.ops.inbox import edit_run, get_run, held_run, post
from semel.store.transaction import Transaction
from semel.times import DAY, Millis
from semel.values.value import Value

DEDUPE_KEYS_OUTLIVE_RUN = 30 * DAY
_MOST_HELD_AT_ONCE = 1000


def holds(token: TokenRow, run: RunRow, now: Millis) -> bool:
    return run.ended_at is None or token.retained_until > now


def owner_of(tx: Transaction, token: str) -> RunRow | None:
    row = tx.get(TokenRow, token)
    run = tx.get(RunRow, row.run_id) if row and row.run_id else None
    return run if row and run and holds(row, run, tx.now) else None


def scope_of(token: str) -> str:
    """Where the dedupe keys of a token's payloads are kept."""
    return f"hook:{token}"


def not_found(token: str) -> HookNotFoundError:
    return HookNotFoundError(
        f"No run holds the token {token!r}. If one is about to, send with hold=.", token=token
    )


def claim_token(tx: Transaction, run: RunRow, token: str, retained_until: Millis = 0) -> None:
    """Give a free token to a run, with the payloads that were held for it."""
    row = tx.edit(tx.get(TokenRow, token) or tx.add(TokenRow(token)))
    row.run_id, row.retained_until, row.listening = run.id, retained_until, True
    row.opened_by = None if token == run.token else run.id

    row.claimed_at = tx.now if row.held > _page_of(row) else None
    if row.claimed_at:
        # Their places in the inbox are kept for them, so that nothing later overtakes.
        run = edit_run(tx, run)
        waiting = p.HeldPayloads(token, run.inbox_count, row.holds)
        run.inbox_count, run.largest = run.inbox_count + row.holds, max(run.largest, row.largest)
        post(tx, run, waiting)
    elif row.held:
        live = [held for held in tx.where(HeldRow, "token", token, "n") if held.expires_at > tx.now]
        tx.each(live, lambda held: _deliver(tx, run, *_unhold(tx, run, row, held)))


def _page_of(row: TokenRow) -> int:
    return max(1, min(_MOST_HELD_AT_ONCE, PAGE_BYTES // (row.largest or 1)))


def _unhold(
    tx: Transaction, run: RunRow, row: TokenRow, held: HeldRow
) -> tuple[Address, Value, Millis]:
    tx.remove(held)
    row.held -= 1
    if held.dedupe_key is not None:
        _remember(tx, scope_of(held.token), held.dedupe_key, run.id, None)
    return Address("hook", held.token), held.body, held.at


def move_held(
    tx: Transaction, run_id: str, worker: str, waiting: p.HeldPayloads, claimed_at: Millis
) -> list[MessageRow] | None:
    """Move a page of them into the inbox. None if the worker no longer holds the run."""
    tx.prefetch(TokenRow, waiting.token)
    if (run := held_run(tx, run_id, worker)) is None:
        return None
    if (row := tx.get(TokenRow, waiting.token)) is None or row.run_id != run_id:
        return []
    theirs = (("n", "<=", waiting.last), ("expires_at", ">", claimed_at))
    page = tx.where(HeldRow, "token", row.token, "n", _page_of(row), theirs, are_large=True)
    run, row, moved = edit_run(tx, run), tx.edit(row), []

    def move(held: HeldRow) -> None:
        payload = p.PayloadArrived(waiting.base + held.n, *_unhold(tx, run, row, held))
        message = MessageRow(run_id, payload.number, claimed_at, payload, True, size=held.body.size)
        moved.append(tx.add(message))
        run.unread += 1

    tx.each([held for held in page if held.n <= waiting.last], move)
    if not moved:
        row.claimed_at = None
    return moved


def open_hook(tx: Transaction, run: RunRow, token: str) -> str | None:
    """Let a run hear a token. Gives the id of the other run that holds it, if one does."""
    tx.probably_absent(TokenRow, token)
    if (owner := owner_of(tx, token)) is None:
        claim_token(tx, run, token)
    elif owner.id != run.id:
        return owner.id
    elif (row := tx.get(TokenRow, token)) and not row.listening:
        tx.edit(row).listening = True
    return None


def dispose_hook(tx: Transaction, run: RunRow, token: str) -> None:
    row = tx.get(TokenRow, token)
    if row is not None and row.run_id == run.id:
        if token == run.token:
            tx.edit(row).listening = False
        else:
            free_token(tx, row)


def free_token(tx: Transaction, row: TokenRow) -> None:
    if row.held:
        row = tx.edit(row)
        row.run_id = row.opened_by = None
    else:
        tx.remove(row)


def send_to_hook(
    tx: Transaction, token: str, payload: Payload, sender: p.StartOptions | None = None
) -> Delivery:
    """A payload that comes with a start is kept even if the run has stopped listening."""
    tx.prefetch(TokenRow, token)
    if payload.dedupe_key is not None:
        tx.probably_absent(DedupeKeyRow, scope_of(token), payload.dedupe_key)
        tx.prefetch(DedupeKeyRow, scope_of(token), payload.dedupe_key)
    owner, row = owner_of(tx, token), tx.get(TokenRow, token)
    claimed_at = row.claimed_at if row and owner else None
    if repeat := earlier_delivery(tx, scope_of(token), payload, claimed_at):
        return repeat
    if owner is None or row is None:
        if payload.hold is None:
            raise not_found(token)
        return _hold(tx, token, payload, tx.now + payload.hold)
    if owner.ended_at is not None or not (row.listening or sender):
        raise _closed(owner, token)
    return _accept(tx, owner, Address("hook", token), scope_of(token), payload, sender)


def send_event(tx: Transaction, run_id: str, name: str, payload: Payload) -> Delivery:
    scope = f"{run_id}:{name}"
    tx.prefetch(RunRow, run_id)
    if repeat := earlier_delivery(tx, scope, payload):
        return repeat
    run = get_run(tx, run_id)
    if run.ended_at is not None:
        raise _closed(run, None)
    return _accept(tx, run, Address("event", name), scope, payload)


def earlier_delivery(
    tx: Transaction, scope: str, payload: Payload, claimed_at: Millis | None = None
) -> Delivery | None:
    if payload.dedupe_key is None:
        return None
    tx.probably_absent(DedupeKeyRow, scope, payload.dedupe_key)
    if (key := tx.get(DedupeKeyRow, scope, payload.dedupe_key)) is None:
        return None
    expires_at = key.expires_at
    if expires_at is None and (run := tx.get(RunRow, key.run_id)) and run.ended_at is not None:
        expires_at = run.ended_at + DEDUPE_KEYS_OUTLIVE_RUN
    holds = expires_at is None or expires_at > (claimed_at or tx.now)
    return Delivery(key.run_id, True) if holds else None


def _accept(
    tx: Transaction,
    run: RunRow,
    address: Address,
    scope: str,
    payload: Payload,
    sender: p.StartOptions | None = None,
) -> Delivery:
    if run.unread >= limits.INBOX_PAYLOADS:
        raise _full(f"Run {run.id}")
    message = _deliver(tx, run, address, payload.value, None)
    message.dedupe_key, message.sender = payload.dedupe_key, sender
    if payload.dedupe_key is not None:
        _remember(tx, scope, payload.dedupe_key, run.id, None)
    return Delivery(run.id, False)


def forward(tx: Transaction, run: RunRow, unread: MessageRow) -> None:
    """Give a run a payload that was sent to the last holder of its token."""
    payload = unread.input
    assert isinstance(payload, p.PayloadArrived)
    message = _deliver(tx, run, payload.address, payload.value, payload.sent_at)
    message.dedupe_key, message.sender = unread.dedupe_key, unread.sender
    if unread.dedupe_key is not None:
        _remember(tx, scope_of(payload.address.name), unread.dedupe_key, run.id, None)


def _deliver(
    tx: Transaction, run: RunRow, address: Address, value: Value, sent_at: Millis | None
) -> MessageRow:
    run = edit_run(tx, run)
    run.unread += 1
    # The sender's decoded copy has not been through the receiver's validators in its own turn.
    number, stored = run.inbox_count + 1, value.as_stored()
    message = post(tx, run, p.PayloadArrived(number, address, stored, sent_at or run.updated_at))
    message.is_payload = True
    return message


def _hold(tx: Transaction, token: str, payload: Payload, until: Millis) -> Delivery:
    row = tx.get(TokenRow, token)
    if row and row.held >= limits.INBOX_PAYLOADS:
        raise _full(f"The token {token!r}")
    row = tx.edit(row or tx.add(TokenRow(token)))
    row.holds += 1
    row.largest = max(row.largest if row.held else 0, payload.value.size)
    row.held += 1
    tx.add(HeldRow(token, row.holds, tx.now, until, payload.value, payload.dedupe_key))
    if payload.dedupe_key is not None:
        _remember(tx, scope_of(token), payload.dedupe_key, None, until)
    return Delivery(None, False)


def _remember(
    tx: Transaction, scope: str, key: str, run_id: str | None, until: Millis | None
) -> None:
    tx.get(DedupeKeyRow, scope, key)  # An expired one is replaced.
    tx.add(DedupeKeyRow(scope, key, run_id, until))


def _closed(run: RunRow, token: str | None) -> HookClosedError:
    why = f"has ended ({run.status})" if run.ended_at else f"has disposed of its hook {token!r}"
    return HookClosedError(
        f"Run {run.id} {why}, so the payload was not delivered.", token=token, run_id=run.id
    )


def _full(receiver: str) -> LimitError:
    return LimitError(
        f"{receiver} already has {limits.INBOX_PAYLOADS:,} unread payloads. "
        "Send this one again once some have been received."
    )
