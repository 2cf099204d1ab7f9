"""Approvals. The store alone says whether a decision came in time, and for which version."""

from semel.model.errors import (
    AlreadyDecidedError,
    HookClosedError,
    HookNotFoundError,
    StaleApprovalError,
    UsageError,
)
from semel.model.journal import In, Input
from semel.model.orders import Ask, Decision, Withdraw
from semel.model.rows import Approval, Run
from semel.model.wire import dumps, loads
from semel.store import hooks
from semel.store.draft import Draft
from semel.store.inbox import answer, live_run, post


def ask(draft: Draft, run: Run, order: Ask) -> None:
    token, version = order.token, dumps(order.version)
    if (asked := draft.get(Approval, token)) is not None:
        ours = asked.run_id == run.id
        if not ours and asked.open and (owner := live_run(draft, asked.run_id)):
            raise hooks.conflict(token, owner)
        # Whichever run asked, a late or repeated decision on this version is about that request.
        if asked.subject_version == version and asked.request != order.request:
            raise UsageError(
                f"Version {order.version!r} of the approval {token!r} was already asked for "
                "another request. A changed request needs a new version."
            )
        if ours and asked.decision is not None and asked.subject_version == version:
            post(draft, run, Input(In.VALUE, order.ref, asked.decision))
            return
        if ours and _is_older(order.version, loads(asked.subject_version)):
            raise _stale(token, loads(asked.subject_version), order.version)
        if ours and asked.open:
            superseded = _stale(token, order.version, loads(asked.subject_version))
            post(draft, run, answer(asked.ref, superseded))
    draft.add(Approval(token, run.id, order.ref, version, order.request, draft.now, order.deadline))


def withdraw(draft: Draft, run: Run, order: Withdraw) -> None:
    asked = draft.get(Approval, order.token)
    if asked and asked.open and (asked.run_id, asked.ref) == (run.id, order.ref):
        draft.edit(asked).open = False
        post(draft, run, Input(In.WITHDRAWN, order.ref))


def decide(draft: Draft, token: str, decision: Decision) -> Decision:
    if (asked := draft.get(Approval, token)) is None:
        raise HookNotFoundError(f"No run has asked for the approval {token!r}.", token=token)
    if asked.subject_version != dumps(decision.version):
        raise _stale(token, loads(asked.subject_version), decision.version)
    if asked.decision is not None:
        made = Decision(**loads(asked.decision))
        if made.approved != decision.approved:
            raise AlreadyDecidedError(
                f"{made.by} has already {'approved' if made.approved else 'rejected'} version "
                f"{made.version!r} of {token!r}, and that stands.",
                token=token,
                approved=made.approved,
                by=made.by,
            )
        return made
    run = live_run(draft, asked.run_id)
    if (
        run is None
        or not asked.open
        or (asked.deadline is not None and asked.deadline <= draft.now)
    ):
        raise HookClosedError(
            f"Run {asked.run_id} no longer waits for the approval {token!r}: its deadline has "
            "passed, or the run has moved on. The decision was not recorded.",
            token=token,
            run_id=asked.run_id,
        )
    asked = draft.edit(asked)
    asked.open, asked.decision = False, dumps(decision)
    post(draft, run, Input(In.VALUE, asked.ref, asked.decision))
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
