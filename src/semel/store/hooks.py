"""Tokens, and the payloads sent to them."""

from semel.model import limits
from semel.model.errors import HookClosedError, HookConflictError, HookNotFoundError, LimitError
from semel.model.journal import In, Input, event_channel, hook_channel
from semel.model.orders import Delivery, Payload
from semel.model.rows import DedupeKey, Held, Run, Token
from semel.model.time import DAY, Millis
from semel.store.draft import Draft
from semel.store.inbox import edit_run, get_run, post

DEDUPE_KEYS_OUTLIVE_RUN = 30 * DAY


def holds(token: Token, run: Run, now: Millis) -> bool:
    return run.ended_at is None or token.retained_until > now


def owner_of(draft: Draft, token: str) -> Run | None:
    row = draft.get(Token, token)
    run = draft.get(Run, row.run_id) if row and row.run_id else None
    return run if row and run and holds(row, run, draft.now) else None


def conflict(token: str, owner: Run) -> HookConflictError:
    return HookConflictError(
        f"The token {token!r} belongs to run {owner.id}. Use another token, or "
        'on_conflict="attach" to share that run.',
        token=token,
        conflicting_run_id=owner.id,
    )


def not_found(token: str) -> HookNotFoundError:
    return HookNotFoundError(
        f"No run holds the token {token!r}. If one is about to, send with hold=.", token=token
    )


def claim_token(draft: Draft, run: Run, token: str, retained_until: Millis = 0) -> None:
    """Give a free token to a run, with the payloads that were held for it."""
    row = draft.edit(draft.get(Token, token) or draft.add(Token(token)))
    row.run_id, row.retained_until, row.heard = run.id, retained_until, True
    row.opened_by = None if token == run.token else run.id

    def hand_over(held: Held) -> None:
        if held.expires_at > draft.now:
            draft.remove(held)
            row.held -= 1
            _deliver(draft, run, hook_channel(token), held.body, held.at)
            if held.dedupe_key is not None:
                _remember(draft, hook_channel(token), held.dedupe_key, run.id, None)

    if row.held:
        draft.each(draft.where(Held, "token", token, "n"), hand_over)


def open_hook(draft: Draft, run: Run, token: str) -> str | None:
    """Let a run hear a token. Gives the id of the other run that holds it, if one does."""
    draft.probably_absent(Token, token)
    if (owner := owner_of(draft, token)) is None:
        claim_token(draft, run, token)
    elif owner.id != run.id:
        return owner.id
    elif (row := draft.get(Token, token)) and not row.heard:
        draft.edit(row).heard = True
    return None


def dispose_hook(draft: Draft, run: Run, token: str) -> None:
    row = draft.get(Token, token)
    if row is not None and row.run_id == run.id:
        if token == run.token:
            draft.edit(row).heard = False
        else:
            free_token(draft, row)


def free_token(draft: Draft, row: Token) -> None:
    if row.held:
        row = draft.edit(row)
        row.run_id = row.opened_by = None
    else:
        draft.remove(row)


def send_to_hook(draft: Draft, token: str, payload: Payload) -> Delivery:
    channel = hook_channel(token)
    draft.prefetch(Token, token)
    if repeat := earlier_delivery(draft, channel, payload):
        return repeat
    owner, row = owner_of(draft, token), draft.get(Token, token)
    if owner is None or row is None:
        if payload.hold is None:
            raise not_found(token)
        return _hold(draft, token, payload, draft.now + payload.hold)
    if owner.ended_at is not None or not row.heard:
        raise _closed(owner, token)
    return _accept(draft, owner, channel, channel, payload)


def send_event(draft: Draft, run_id: str, name: str, payload: Payload) -> Delivery:
    address = f"{run_id}:{name}"
    draft.prefetch(Run, run_id)
    if repeat := earlier_delivery(draft, address, payload):
        return repeat
    run = get_run(draft, run_id)
    if run.ended_at is not None:
        raise _closed(run, None)
    return _accept(draft, run, event_channel(name), address, payload)


def earlier_delivery(draft: Draft, address: str, payload: Payload) -> Delivery | None:
    if payload.dedupe_key is None:
        return None
    draft.probably_absent(DedupeKey, address, payload.dedupe_key)
    if (key := draft.get(DedupeKey, address, payload.dedupe_key)) is None:
        return None
    expires_at = key.expires_at
    if expires_at is None and (run := draft.get(Run, key.run_id)) and run.ended_at is not None:
        expires_at = run.ended_at + DEDUPE_KEYS_OUTLIVE_RUN
    return Delivery(key.run_id, True) if expires_at is None or expires_at > draft.now else None


def _accept(draft: Draft, run: Run, channel: str, address: str, payload: Payload) -> Delivery:
    if run.unread >= limits.INBOX_PAYLOADS:
        raise _full(f"Run {run.id}")
    _deliver(draft, run, channel, payload.body)
    if payload.dedupe_key is not None:
        _remember(draft, address, payload.dedupe_key, run.id, None)
    return Delivery(run.id, False)


def _deliver(draft: Draft, run: Run, channel: str, body: str, held_since: Millis = 0) -> None:
    edit_run(draft, run).unread += 1
    post(draft, run, Input(In.PAYLOAD, 0, body, channel, held_since))


def _hold(draft: Draft, token: str, payload: Payload, until: Millis) -> Delivery:
    row = draft.get(Token, token)
    if row and row.held >= limits.INBOX_PAYLOADS:
        raise _full(f"The token {token!r}")
    row = draft.edit(row or draft.add(Token(token)))
    row.holds += 1
    row.held += 1
    draft.add(Held(token, row.holds, draft.now, until, payload.body, payload.dedupe_key))
    if payload.dedupe_key is not None:
        _remember(draft, hook_channel(token), payload.dedupe_key, None, until)
    return Delivery(None, False)


def _remember(
    draft: Draft, address: str, key: str, run_id: str | None, until: Millis | None
) -> None:
    draft.get(DedupeKey, address, key)  # An expired one is replaced.
    draft.add(DedupeKey(address, key, run_id, until))


def _closed(run: Run, token: str | None) -> HookClosedError:
    why = f"has ended ({run.status})" if run.ended_at else f"has disposed of its hook {token!r}"
    return HookClosedError(
        f"Run {run.id} {why}, so the payload was not delivered.", token=token, run_id=run.id
    )


def _full(receiver: str) -> LimitError:
    return LimitError(
        f"{receiver} already has {limits.INBOX_PAYLOADS:,} unread payloads. "
        "Send this one again once some have been received."
    )
