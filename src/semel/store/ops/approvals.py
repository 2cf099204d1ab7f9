"""Approvals. The store alone says whether a decision came in time, and for which version."""

from semel.core import protocol as p
from semel.core.answers import Decision, token_conflict
from semel.core.rows import ApprovalRow, RunRow
from semel.errors import (
    AlreadyDecidedError,
    HookClosedError,
    HookNotFoundError,
    StaleApprovalError,
    UsageError,
)
from semel.store.ops.inbox import answer, live_run, post
from semel.store.transaction import Transaction
from semel.values.wire import as_value, dumps, loads


def ask(tx: Transaction, run: RunRow, command: p.AskApproval) -> p.Completed | None:
    """Gives the decision, if this run has had one on this version before."""
    token, version, request = command.token, dumps(command.version), command.request.content
    if (asked := tx.get(ApprovalRow, token)) is not None:
        ours = asked.run_id == run.id
        if not ours and asked.open and (owner := live_run(tx, asked.run_id)):
            raise token_conflict(token, owner.id)
        # Whichever run asked, a late or repeated decision on this version is about that request.
        if asked.subject_version == version and asked.request != request.shown:
            raise UsageError(
                f"Version {command.version!r} of the approval {token!r} was already asked for "
                "another request. A changed request needs a new version."
            )
        if ours and asked.decision is not None and asked.subject_version == version:
            return p.Completed(command.ref, asked.decision)
        if ours and _is_older(command.version, loads(asked.subject_version)):
            raise _stale(token, loads(asked.subject_version), command.version)
        if ours and asked.open:
            superseded = _stale(token, command.version, loads(asked.subject_version))
            post(tx, run, answer(asked.ref, superseded))
    tx.add(
        ApprovalRow(token, run.id, command.ref, version, request.shown, tx.now, request.deadline)
    )
    return None


def withdraw(tx: Transaction, run: RunRow, command: p.AskApproval) -> None:
    asked = tx.get(ApprovalRow, command.token)
    if asked and asked.open and (asked.run_id, asked.ref) == (run.id, command.ref):
        tx.edit(asked).open = False
        post(tx, run, p.Withdrawn(command.ref))


def decide(tx: Transaction, token: str, decision: Decision) -> Decision:
    if (asked := tx.get(ApprovalRow, token)) is None:
        raise HookNotFoundError(f"No run has asked for the approval {token!r}.", token=token)
    if asked.subject_version != dumps(decision.version):
        raise _stale(token, loads(asked.subject_version), decision.version)
    if asked.decision is not None:
        made = Decision(**asked.decision.plain())
        if made.approved != decision.approved:
            raise AlreadyDecidedError(
                f"{made.by} has already {'approved' if made.approved else 'rejected'} version "
                f"{made.version!r} of {token!r}, and that stands.",
                token=token,
                approved=made.approved,
                by=made.by,
            )
        return made
    run = live_run(tx, asked.run_id)
    if run is None or not asked.open or (asked.deadline is not None and asked.deadline <= tx.now):
        raise HookClosedError(
            f"Run {asked.run_id} no longer waits for the approval {token!r}: its deadline has "
            "passed, or the run has moved on. The decision was not recorded.",
            token=token,
            run_id=asked.run_id,
        )
    asked = tx.edit(asked)
    asked.open, asked.decision = False, as_value(decision)
    post(tx, run, p.Completed(asked.ref, asked.decision))
    return decision


def _is_older(version: int | str, other: int | str) -> bool:
    return isinstance(version, int) and isinstance(other, int) and version < other


def _stale(token: str, current: int | str, version: int | str) -> StaleApprovalError:
    return StaleApprovalError(
        f"The approval {token!r} is now asked for version {current!r}, not {version!r}. "
        "Look at the request again.",
        token=token,
        version=current,
    )
