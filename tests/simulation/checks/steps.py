"""Steps, their attempts and their streams."""

from itertools import combinations

from semel.core import protocol as p
from semel.core.rows import ChunkRow, MessageRow, RunRow
from tests.simulation.calls import ATTEMPTS, BACKOFF
from tests.simulation.evidence import grouped
from tests.simulation.machine import MOST_LAG
from tests.simulation.outside import RETRY_AFTER, TIMEOUT

_FINAL = ("returned", "FatalError", "Listed")


def _by_call(evidence):
    """The executions of each step, for runs whose attempts no retry has renewed."""
    steps = (step for step in evidence.steps if step.run_id not in evidence.retried)
    return grouped(steps, lambda step: step.step_id).values()


def a_recorded_result_is_never_computed_again(evidence):
    results = [
        (r, e.input.ref, at) for r, at, e in evidence.entries if type(e.input) is p.Completed
    ]
    for (at, _, message), *_ in evidence.commits.histories(MessageRow):
        if (
            message
            and type(message.input) is p.Completed
            and message.run_id not in evidence.retried
        ):
            results.append((message.run_id, message.input.ref, at))
    recorded = grouped(results, lambda result: evidence.id_of(*result[:2]))
    for step in evidence.steps:
        is_recorded = any(at < step.began for *_, at in recorded[step.step_id])
        if is_recorded and step.run_id not in evidence.afresh:
            yield str(step)


def a_step_begins_only_once_its_cause_is_on_disk(evidence):
    issued = evidence.commands(p.CallStep)
    for step in evidence.steps:
        at, entry = issued.get(step.step_id, (None, None))
        if at is None or at > step.began:
            run = evidence.commits.last(RunRow, step.run_id, before=step.began)
            admission_is_the_cause = run.turns == run.opening + 1
            # New code may journal the same step later than old code had begun it.
            is_later = entry and type(entry.input) is not p.Begin
            if not admission_is_the_cause or (is_later and "upgrade" not in evidence.faults.kinds):
                yield str(step)


def a_step_keeps_its_id_and_shares_it_with_none(evidence):
    pairs = sorted({(step.step_id, step.label) for step in evidence.steps})
    for side in (0, 1):
        for group in grouped(pairs, lambda pair, side=side: pair[side]).values():
            has_new_ids = side and group[0][0].partition(":")[0] in evidence.afresh
            if len(group) > 1 and not has_new_ids:
                yield str(group)


def a_workflow_sees_what_its_own_step_returned(evidence):
    returned = {(s.label, s.serial) for s in evidence.steps if s.outcome == "returned"}
    for note in evidence.noted["step"]:
        if (note.label, note["result"]) not in returned:
            yield str(note)


def a_step_fails_only_when_its_attempts_are_spent(evidence):
    for note in evidence.noted["step failed"]:
        how, steps = note["move"]["how"], [s for s in evidence.steps if s.label == note.label]
        spent = max(step.attempt for step in steps) >= ATTEMPTS
        final = any(step.outcome in _FINAL[1:] for step in steps)
        if not (spent or final) or (note["error"] == "Listed" and how != "listed"):
            yield str(note)


def attempts_and_back_off_survive_restarts(evidence):
    for steps in _by_call(evidence):
        for earlier, later in combinations(steps, 2):
            if later.attempt < earlier.attempt:
                yield f"{later} came after attempt {earlier.attempt}"
        for step in steps:
            failed = [s for s in steps if s.attempt == step.attempt - 1 and _may_be_retried(s)]
            due = min(map(_next_due, failed), default=None)
            if step.attempt > ATTEMPTS or (step.attempt > 1 and (due is None or step.began < due)):
                yield f"{step} was due at {due}"


def _may_be_retried(step):
    return step.outcome not in _FINAL or step.ended - step.began > TIMEOUT * 0.97


def _next_due(step):
    wait = BACKOFF * 2 ** (step.attempt - 1)
    if step.outcome == "RetryableError" and step.ended - step.began < TIMEOUT * 0.97:
        wait = RETRY_AFTER
    return min(step.ended, step.began + TIMEOUT * 0.97) + wait - MOST_LAG - 0.001


def no_attempt_is_repeated_while_every_worker_keeps_its_lease(evidence):
    for steps in _by_call(evidence) if evidence.orderly else ():
        for attempt in grouped(steps, lambda step: step.attempt).values():
            if len(attempt) > 1:
                yield str(attempt)


def a_reader_can_drop_what_failed_attempts_wrote(evidence):
    kept = {}
    for chunk in evidence.commits.rows(ChunkRow):
        earlier = kept.get(chunk.step_id, [])
        kept[chunk.step_id] = [] if chunk.body is None else [*earlier, chunk.body.plain()]
    chatty = {step.serial: step for step in evidence.steps if step.name == "chatty"}
    for note in evidence.noted["step"]:
        step = chatty.get(note["result"])
        if step and kept.get(step.step_id) != [[step.serial, 0], [step.serial, 1]]:
            yield f"{step} left {kept.get(step.step_id)}"


def a_reader_gets_every_chunk_in_order(evidence):
    stored = grouped(evidence.commits.rows(ChunkRow), lambda chunk: chunk.run_id)
    for request in evidence.requests["stream"]:
        run_id = request["run_id"]
        purged = evidence.commits.history(RunRow, run_id)[-1].row is None
        if request.acknowledged and run_id not in evidence.retried and not purged:
            wanted = [c.body and c.body.plain() for c in stored[run_id][request["start"] :]]
            if [chunk.value for chunk in request.answer] != wanted:
                yield str(request)
