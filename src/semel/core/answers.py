"""What the store answers to a start, a send or a decision, whether a client or a workflow asked."""

from dataclasses import dataclass

from semel.errors import HookConflictError, InputMismatchError


@dataclass(frozen=True, slots=True)
class Started:
    """The run that a start made, or with `duplicate` the one that it attached to."""

    id: str
    duplicate: bool


@dataclass(frozen=True, slots=True)
class Delivery:
    """Where a payload went. `run_id` is None while it is held for a run yet to come."""

    run_id: str | None
    duplicate: bool


@dataclass(frozen=True, slots=True)
class Decision:
    """The answer to one version of an approval."""

    id: str
    approved: bool
    by: str
    version: int | str
    comment: str = ""


def token_conflict(token: str, owner: str) -> HookConflictError:
    return HookConflictError(
        f"The token {token!r} belongs to run {owner}. Use another token, or "
        'on_conflict="attach" to share that run.',
        token=token,
        conflicting_run_id=owner,
    )


def input_mismatch(token: str, owner: str, other: str, fields: list[str]) -> InputMismatchError:
    return InputMismatchError(
        f"The token {token!r} belongs to run {owner}, which was started with {other}. "
        "Repeat that request unchanged, or use another token.",
        token=token,
        conflicting_run_id=owner,
        fields=fields,
    )
