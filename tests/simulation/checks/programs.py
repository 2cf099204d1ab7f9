"""Generated programs, by those of their rules that hold whatever is late or happens again."""

from tests.programs import rules
from tests.programs.record import Record
from tests.simulation.checks.effects import in_the_gap
from tests.simulation.programs import label_of

_RULES = (
    rules.no_cancellation_is_lost,
    rules.no_cancellation_comes_from_nowhere,
    rules.a_clean_up_is_not_interrupted,
    rules.a_cancelled_saga_does_not_complete,
)


def _records(evidence):
    """The record of each run that played a program, and was left to end as its code did."""
    for opening in evidence.noted["program"]:
        run = evidence.runs[opening.run_id]
        if run.ended_at and run.id not in evidence.retried and not evidence.terminated(run.id):
            record = Record(opening["program"])
            record.punctual = False
            for note in evidence.notes[run.id]:
                if note.what == "node":
                    record.note(note["n"], note["word"], note.at)
                elif note.what == "told to stop":
                    record.cancels.append(note.at)
            yield run, record


def a_program_obeys_the_rules_of_cancellation(evidence):
    for run, record in _records(evidence):
        for rule in _RULES:
            yield from (f"{rule.__name__}: in {run.id}, {problem}" for problem in rule(record))


def a_program_that_returns_has_completed(evidence):
    for run, record in _records(evidence):
        # A failed undo fails the run even in a task that nobody awaits.
        undo_failed = any(span.outcome == "UndoError" for span in record.spans.values())
        returned = record.span(record.program).outcome == "ok" and not undo_failed
        if returned and run.status != "completed":
            yield f"{run.id} is {run.status}"


def a_programs_saga_completes_or_undoes_what_it_did(evidence):
    applied = {send.label: send for send in evidence.sends if send.applied}
    for run, record in _records(evidence):
        for node, _ in record.nodes:
            saga, label = record.spans.get(node.get("saga")), label_of(run.id, node)
            if saga is None or saga.outcome == "UndoError":
                continue
            sent = label in applied and not in_the_gap(evidence, applied[label].key)
            done, undone = sent or record.span(node).outcome == "ok", f"{label}/undo" in applied
            if undone if saga.outcome == "ok" else done and not undone:
                yield f"the saga of {label} gave {saga.outcome}"
