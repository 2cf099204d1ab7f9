"""What a driver does next: a table of cases, and rules that hold in every state."""

from itertools import product

import pytest

from semel.worker.run_machine import Action, Hold, Progress, after_feeding, before_feeding


def state(kind, true):
    assert set(true.split()) <= set(kind.__struct_fields__)
    return kind(*(name in true.split() for name in kind.__struct_fields__))


def every(kind):
    return [kind(*flags) for flags in product([False, True], repeat=len(kind.__struct_fields__))]


@pytest.mark.parametrize(
    ("true", "action"),
    [
        ("loaded startable", Action.LEAVE),
        ("ours loaded closing stopping may_save", Action.COMMIT),
        ("ours loaded closing stopping", Action.RELEASE),
        ("ours queued stopping", Action.RELEASE),
        ("ours queued", Action.APPROACH),
        ("ours must_fetch", Action.LOAD),
        ("ours loaded must_fetch startable", Action.FETCH),
        ("ours loaded startable only_awaits_calls", Action.START_CALLS),
        ("ours loaded only_awaits_calls", Action.WAIT),
        ("ours loaded", Action.FEED),
    ],
)
def test_before_feeding(true, action):
    assert before_feeding(state(Hold, true)) is action


@pytest.mark.parametrize(
    ("true", "action"),
    [
        ("exhausted ended idle unwritten", Action.COMMIT),
        ("exhausted ended unwritten steps_linger", Action.STOP_STEPS),
        ("exhausted idle unwritten", Action.PARK),
        ("exhausted idle", Action.PARK),
        ("idle unwritten", Action.COMMIT),
        ("exhausted must_write", Action.COMMIT),
        ("exhausted", Action.WAIT),
        ("exhausted unwritten", Action.COMMIT),
        ("exhausted unwritten may_write_later", Action.START_BEFORE_COMMIT),
        ("exhausted unwritten may_write_later must_write", Action.COMMIT),
    ],
)
def test_after_feeding(true, action):
    assert after_feeding(state(Progress, true)) is action


def test_code_runs_and_calls_start_only_in_a_run_that_is_held_admitted_and_up_to_date():
    for hold in every(Hold):
        if before_feeding(hold) in (Action.FEED, Action.START_CALLS):
            assert hold.ours and hold.loaded
            assert not (hold.stopping or hold.queued or hold.must_fetch)


def test_a_driver_never_rests_on_unread_inputs_or_on_an_unwritten_turn():
    for progress in every(Progress):
        action = after_feeding(progress)
        assert action is not Action.PARK or (progress.exhausted and progress.idle)
        assert action is not Action.WAIT or (progress.exhausted and not progress.unwritten)
