"""Making a run. Its token is claimed in the same commit, or it never comes to be."""

from semel.model.compare import fingerprint
from semel.model.errors import InputMismatchError
from semel.model.journal import Opening, hook_channel
from semel.model.orders import Admission, Started
from semel.model.rows import Attribute, Run, Token, Turn
from semel.model.wire import dumps
from semel.store import entities, gates, hooks
from semel.store.draft import Draft
from semel.store.inbox import edit_run, make_ready


def admit(
    draft: Draft, admission: Admission, parent: Run | None = None, ref: int | None = None
) -> Started:
    """`ref` is the parent's command that awaits the run, unless the run is detached."""
    token, payload = admission.token, admission.payload
    if token is not None:
        draft.probably_absent(Token, token)
        if owner := hooks.owner_of(draft, token):
            return _attach(draft, admission, token, owner)
        # A payload that an earlier run of this token has had must not start another.
        repeat = payload and hooks.earlier_delivery(draft, hook_channel(token), payload)
        if repeat and repeat.run_id:
            return Started(repeat.run_id, True)
    lineage = gates.held_gates(parent) if parent and ref is not None else None
    if admission.gates and admission.gates.entity:
        entities.await_entity(draft, lineage, admission.gates.entity)
    run = _create(draft, admission)
    if parent is not None:
        run.parent, run.parent_ref, run.lineage = parent.id, ref, lineage or None
        edit_run(draft, parent).has_children = True
    if admission.delay or admission.gates:
        run.queued_until = draft.now + admission.delay
        gates.approach(draft, run)
    else:
        make_ready(draft, run)
    opening = Opening(0, admission.timeout, admission.trace, eager=run.worker is not None)
    # A child decodes its own input, as it will on replay.
    text = admission.input if parent is None else str(admission.input)
    draft.add(Turn(run.id, 0, draft.now, dumps(opening), text))
    if token is not None:
        hooks.claim_token(
            draft, run, token, admission.retention and draft.now + admission.retention
        )
        if payload is not None:
            hooks.send_to_hook(draft, token, payload)
    return Started(run.id, False)


def _create(draft: Draft, admission: Admission) -> Run:
    run_id, text, now = admission.run_id, admission.input, draft.now
    run = Run(
        id=run_id,
        workflow=admission.workflow,
        token=admission.token,
        fingerprint=fingerprint(text),
        seed=admission.seed,
        created_at=now,
        updated_at=now,
        priority=admission.priority,
        attributes=admission.attributes,
        gates=list(admission.gates) if admission.gates else None,
        largest=len(text),
    )
    for name, value in (admission.attributes or {}).items():
        draft.add(Attribute(name, value, run_id))
    return draft.add(run)


def _attach(draft: Draft, admission: Admission, token: str, owner: Run) -> Started:
    if fields := _differences(draft, admission, owner):
        other = f"other input ({', '.join(fields)})"
        if owner.workflow != admission.workflow:
            other = f"another workflow ({owner.workflow})"
        raise InputMismatchError(
            f"The token {token!r} belongs to run {owner.id}, which was started with {other}. "
            "Repeat that request unchanged, or use another token.",
            token=token,
            conflicting_run_id=owner.id,
            fields=fields,
        )
    if not admission.attach:
        raise hooks.conflict(token, owner)
    if admission.payload is not None:
        hooks.send_to_hook(draft, token, admission.payload)
    return Started(owner.id, True)


def _differences(draft: Draft, admission: Admission, owner: Run) -> list[str]:
    if owner.workflow != admission.workflow:
        return ["workflow"]
    if admission.gates and admission.gates.entity not in (None, *gates.held_gates(owner)):
        return ["key"]
    if owner.fingerprint == fingerprint(admission.input):
        return []
    opening = draft.get(Turn, owner.id, 0)
    return admission.differences((opening and opening.input) or "{}", admission.input)
