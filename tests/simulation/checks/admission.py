"""Starts and their tokens."""

import math
from itertools import pairwise

import semel
from tests.simulation.evidence import grouped
from tests.simulation.machine import MOST_LAG, seconds


def _asked_for(evidence, request, run_id):
    return evidence.input_of(run_id).get("script") == request["move"]["script"]


def _is_successor(evidence, run_id):
    run = evidence.runs[run_id]
    return run in evidence.successors(run.token)


def _retained_until(evidence, run):
    starts = [r for r in evidence.requests["start"] if _asked_for(evidence, r, run.id)]
    return seconds(run.created_at) + (starts[0]["retention"] if starts else 0)


def an_acknowledged_start_is_on_disk(evidence):
    acknowledged = [(r.answer.id, r.answered) for r in evidence.requests["start"] if r.acknowledged]
    acknowledged += [(note["run_id"], math.inf) for note in evidence.noted["detached"]]
    for run_id, at in acknowledged:
        if run_id not in evidence.runs or evidence.admitted(run_id) > at:
            yield run_id


def each_run_comes_from_one_start_that_won(evidence):
    for requests in grouped(evidence.requests["start"], lambda r: r["move"]["n"]).values():
        runs = [run_id for run_id in evidence.runs if _asked_for(evidence, requests[0], run_id)]
        runs = [run_id for run_id in runs if not _is_successor(evidence, run_id)]
        won = [r for r in requests if r.acknowledged and not r.answer.duplicate]
        unanswered = [r for r in requests if r.answered == math.inf]
        if not len(won) <= len(runs) <= len(won) + len(unanswered):
            yield f"{runs} came from {[str(request) for request in requests]}"


def a_token_starts_one_run_at_a_time(evidence):
    tokens = grouped((run for run in evidence.runs.values() if run.token), lambda run: run.token)
    for token, runs in tokens.items():
        for first, second in pairwise(runs):
            ended = evidence.ended(first.id)
            if first.id in evidence.retried:  # It took the token back, after the second had ended.
                overlap = evidence.admitted(second.id) < ended < evidence.ended(second.id)
                overlap = overlap and second.id not in evidence.retried
            else:
                overlap = evidence.admitted(second.id) < max(
                    ended, _retained_until(evidence, first)
                )
            if overlap:
                yield f"{token} was held by {first.id} and {second.id}"


def a_loser_is_told_the_owner_and_whether_its_input_differs(evidence):
    for request in evidence.requests["start"]:
        if isinstance(request.error, semel.HookConflictError):
            owner = evidence.runs[request.error.conflicting_run_id]
        elif request.acknowledged and request.answer.duplicate:
            owner = evidence.runs[request.answer.id]
        else:
            continue
        mismatch = isinstance(request.error, semel.InputMismatchError)
        free_at = max(evidence.ended(owner.id), _retained_until(evidence, owner))
        if mismatch == _asked_for(evidence, request, owner.id) or free_at + MOST_LAG < request.made:
            yield str(request)


def a_delayed_run_does_not_begin_early(evidence):
    for request in evidence.requests["start"]:
        if request.acknowledged and not request.answer.duplicate and request["delay"]:
            due = request.made + request["delay"] - MOST_LAG - 0.001
            if any(turn.at < due for turn in evidence.turns[request.answer.id][1:]):
                yield str(request)


def a_tick_starts_one_run_and_not_early(evidence):
    for tick, notes in grouped(evidence.noted["ticked"], lambda note: note["tick"]).items():
        if len(notes) > 1 or evidence.admitted(notes[0].run_id) < seconds(tick):
            yield f"{[note.run_id for note in notes]} at {seconds(tick)}"
