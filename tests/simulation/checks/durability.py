"""Progress, ownership and replay."""

from itertools import pairwise

import semel
from semel.core import protocol as p
from semel.core.journal import read_entries
from semel.core.rows import EffectRow, RunRow, WorkerRow
from tests.simulation.machine import seconds

_SCRIPTED_FAILURES = {"Deliberate", "StepError", "Listed", "UndoError", "ExceptionGroup"}
_EFFECT_FAILURES = {
    "EffectFailedError",
    "EffectAbandonedError",
    "EffectConflictError",
    "EffectUndoneError",
}


def nothing_raises_inside_the_engine(evidence):
    yield from evidence.simulation.scheduler.errors
    for request in evidence.simulation.people.requests:
        error = request.error
        if error and (
            not isinstance(error, semel.SemelError) or type(error) is semel.DatabaseError
        ):
            yield str(request)


def everything_ends_once_the_faults_stop(evidence):
    yield from (f"{thing!s:.900}" for thing in evidence.simulation.unfinished())


def a_run_with_mail_is_due_or_held(evidence):
    for history in evidence.commits.histories(RunRow):
        for at, _, run in history:
            if run and run.status == "waiting" and run.inbox_read < run.inbox_count:
                yield f"{run.id} was parked at {at:.4f} with unread mail"


def only_the_holder_of_a_run_writes_its_turns(evidence):
    owners = {h[0].row.id: h[0].process for h in evidence.commits.histories(WorkerRow)}
    for run_id, versions in evidence.turns.items():
        for at, process, turn in versions:
            if turn.input is None and type(read_entries(turn.entries)[0].input) is not p.Rewound:
                run = evidence.commits.last(RunRow, run_id, before=at)
                if owners.get(run.worker) is not process:
                    yield f"{process} wrote turn {turn.n} of {run_id}, which was {run.status}"


def no_call_begins_after_its_workers_lease_ended(evidence):
    for call in evidence.steps + evidence.sends:
        if evidence.commits.lease_end(call.process, call.began) < call.began:
            yield str(call)


def a_lease_is_taken_only_after_it_ran_out(evidence):
    for *_, renewed, taken in evidence.leases_taken:
        if taken.at < seconds(renewed.row.expires_at):
            yield f"{renewed.process} lost its lease at {taken.at:.4f}"


def outages_stalls_and_deploys_cost_nobody_a_lease(evidence):
    if evidence.blows <= {"outage", "stall"} or evidence.blows == {"deploy"}:
        for history in evidence.leases_taken:
            yield f"{history[0].process} lost its lease at {history[-1].at:.4f}"


def a_deploy_puts_no_effect_in_doubt(evidence):
    for entry in evidence.commits.rows(EffectRow) if evidence.orderly else ():
        if any("lease ended" in line.reason for line in entry.history):
            yield entry.key


def every_journal_replays_to_its_recorded_result(evidence):
    yield from evidence.mismatches
    for note in evidence.noted["returned"]:
        if evidence.runs[note.run_id].status == "completed":
            recorded = evidence.result_of(note.run_id)
            if recorded != note["value"]:
                yield f"{note.run_id} recorded {recorded}, and replays to {note['value']}"


def only_old_code_blocks_a_run(evidence):
    for history in evidence.commits.histories(RunRow):
        for before, (at, process, run) in pairwise(history):
            blocked = run and run.blocked_at and run.refused_by != before.row.refused_by
            if blocked and (process.release == 2 or run.error["type"] != "ReplayError"):
                yield f"{process} blocked {run.id} at {at:.4f}: {run.error}"


def a_run_fails_only_as_its_script_does(evidence):
    for run in evidence.runs.values():
        if run.status == "failed":
            kind, message = run.error["type"], run.error["message"]
            timed_out = kind == "TimeoutError" and run.workflow == "hurried"
            refused = kind == "UsageError" and message.startswith("continue_as_new would forget")
            if not (timed_out or refused or kind in _SCRIPTED_FAILURES | _EFFECT_FAILURES):
                yield f"{run.id}: {run.error}"


def result_tells_how_the_run_ended(evidence):
    errors = {"failed": semel.RunFailedError, "cancelled": semel.RunCancelledError}
    for request in evidence.requests["result"]:
        run = evidence.runs[request["run_id"]]
        if isinstance(request.error, semel.RunNotFoundError):
            right = evidence.commits.history(RunRow, run.id)[-1].row is None
        elif request.error:
            right = run.id in evidence.retried or type(request.error) is errors.get(run.status)
        else:
            right = not request.acknowledged or request.answer == evidence.result_of(run.id)
        if not right:
            yield str(request)
