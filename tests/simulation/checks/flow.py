"""Timers, limits, rates, entities, children, control and purging."""

import math
from itertools import combinations, pairwise

from semel.core import protocol as p
from semel.core.rows import EffectRow, EntityRow, MessageRow, RunRow, TokenRow
from tests.simulation.calls import PER, SLOTS, STARTS
from tests.simulation.evidence import grouped
from tests.simulation.machine import MOST_LAG, seconds
from tests.simulation.workflows import RUN_SLOTS


def _crowds(spans, slots):
    """The names of spans, each `(from, until, name)`, of which too many overlap."""
    for began, _, _ in spans:
        if len(crowd := [name for start, end, name in spans if start <= began < end]) > slots:
            yield crowd


def _was_delayed(evidence, run_id):
    run = evidence.commits.history(RunRow, run_id)[0].row
    return (run.queued_until or 0) > run.created_at


def no_sleep_ends_early(evidence):
    for note in evidence.noted["slept"]:
        if note.at < seconds(note["until"]) - 0.001:
            yield str(note)


def a_limit_on_calls_holds_across_workers(evidence):
    calls = [call for call in evidence.steps + evidence.sends if call.name.startswith("limited")]
    spans = [(c.began, min(evidence.end_of(c), c.process.died_at), c) for c in calls]
    yield from map(str, _crowds(spans, SLOTS))


def a_limit_on_runs_holds_while_they_wait(evidence):
    def shares_a_slot(run):
        parent = run.parent_ref is not None and evidence.runs[run.parent]
        return parent and (parent.workflow == "limited" or shares_a_slot(parent))

    spans = [
        (turns[1].at, evidence.ended(run.id), run.id)
        for run in evidence.runs.values()
        if run.workflow == "limited" and not shares_a_slot(run) and run.id not in evidence.retried
        if (turns := evidence.turns[run.id])[1:]
    ]
    yield from map(str, _crowds(spans, RUN_SLOTS))


def a_rate_holds_across_workers(evidence):
    """A start is counted when it is granted, so a fault that delays its use may bunch starts."""
    if evidence.blows <= {"crash", "deploy"}:
        starts = [step.began for step in evidence.steps if step.name == "paced"]
        slack = MOST_LAG + 20 * evidence.simulation.latency
        yield from map(str, _crowds([(at, at + PER - slack, at) for at in starts], STARTS))


def an_entity_runs_its_operations_one_at_a_time_in_order(evidence):
    for key, notes in grouped(evidence.noted["entered"], lambda note: note["key"]).items():
        arrivals = [note for note in notes if not _was_delayed(evidence, note.run_id)]
        arrivals = [note for note in arrivals if note.run_id not in evidence.retried]
        notes, authors = sorted(notes, key=lambda note: note["revision"]), []
        if arrivals != [note for note in notes if note in arrivals]:
            yield f"{key} did not keep the order of {arrivals}"
        for earlier, later in pairwise(notes):
            entered = max(
                at
                for run_id, at, entry in evidence.entries
                if run_id == later.run_id and type(entry.input) is p.EntityEntered
            )
            if later["revision"] == earlier["revision"] or entered < evidence.ended(earlier.run_id):
                yield f"{later} did not follow {earlier}"
        for note in notes:
            if note["authors"] != authors:
                yield f"{note} should have found {authors}"
            if evidence.runs[note.run_id].status == "completed":
                authors = [*authors, note.run_id]
        state = evidence.commits.last(EntityRow, "Book", key).state.plain()
        if state.get("authors", []) != authors:
            yield f"{key} holds {state}, and should hold {authors}"


def a_parent_gets_its_childs_result(evidence):
    children = grouped(evidence.runs.values(), lambda run: run.parent)
    for note in evidence.noted["child"]:
        if note["result"] not in [evidence.result_of(run.id) for run in children[note.run_id]]:
            yield str(note)


def no_awaited_child_outlives_its_parent(evidence):
    for run in evidence.runs.values():
        if run.parent_ref is not None and evidence.ended(run.id) > evidence.ended(run.parent):
            yield run.id


def a_cancellation_lands_and_its_clean_up_finishes(evidence):
    for run_id, notes in evidence.notes.items():
        story = [note.what for note in notes]
        if "told to stop" in story:
            for began, finished in combinations(notes[story.index("told to stop") :], 2):
                waits = began.what == "began" and began["do"] in ("step", "sleep")
                if waits and finished.what == "finished" and finished.label == began.label:
                    yield f"{began.label} ran to its end after the run was told to stop"
        cleaned = "cleaned" in story or evidence.runs[run_id].error or evidence.terminated(run_id)
        if "cleaning" in story and evidence.runs[run_id].ended_at and not cleaned:
            yield f"the clean-up of {run_id} was cut short"
        if "cleaning" in story and "told to stop" not in story:
            yield f"{run_id} was cancelled by nobody"


def an_acknowledged_command_takes_effect(evidence):
    for request in evidence.requests["command"]:
        run_id, action = request["run_id"], request["action"]
        if not request.acknowledged:
            continue
        if action == "terminate" and evidence.ended(run_id) > request.answered:
            yield str(request)
        told = any(note.what == "told to stop" for note in evidence.notes[run_id])
        if action == "cancel" and not told and evidence.runs[run_id].status != "cancelled":
            # A worker that has not heard yet may end the run, but must not park it.
            history = evidence.commits.history(RunRow, run_id)
            if any(
                v.at > request.answered and v.row and v.row.status == "waiting" for v in history
            ):
                yield str(request)


def an_ended_or_paused_run_takes_no_turn(evidence):
    for history in evidence.commits.histories(RunRow):
        for (_, _, before), (at, _, after) in pairwise(history):
            if before and after and after.turns != before.turns:
                paused = before.status == after.status == "paused"
                if paused or before.status in ("completed", "cancelled"):
                    yield f"{after.id} at {at:.4f}"


def only_purge_deletes_and_it_spares_what_is_needed(evidence):
    first_purge = min((request.made for request in evidence.requests["purge"]), default=math.inf)
    for history in evidence.commits.histories(RunRow):
        if history[-1].row is None:
            at, run = history[-1].at, history[-2].row
            token = evidence.commits.last(TokenRow, run.token, before=at)
            retained = token and token.run_id == run.id and seconds(token.retained_until) > at
            awaited = run.parent_ref is not None and run.parent not in evidence.retried
            if (
                at < first_purge
                or run.ended_at is None
                or retained
                or (awaited and evidence.ended(run.parent) > at)
            ):
                yield f"{run.id} at {at:.4f}"
    for history in evidence.commits.histories(EffectRow):
        if history[-1].row is None:
            yield history[0].row.key


def no_result_overtakes_a_cancel_that_was_on_disk_before_it(evidence):
    for run_id, at, entry in evidence.entries:
        if type(entry.input) is p.Completed and run_id not in evidence.retried:
            before = evidence.commits.last(RunRow, run_id, before=at)
            after = next(v.row for v in evidence.commits.history(RunRow, run_id) if v.at >= at)
            if before.cancel_message > after.inbox_read and not _came_by_mail(
                evidence, run_id, entry
            ):
                yield f"{run_id} took {entry.input} at {at:.4f}"


def _came_by_mail(evidence, run_id, entry):
    messages = (history[0].row for history in evidence.commits.histories(MessageRow))
    return any(m and (m.run_id, m.input) == (run_id, entry.input) for m in messages)
