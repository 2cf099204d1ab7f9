"""Programs that a long survey found, which the quick sample does not reach."""

import pytest

from tests.programs.survey import verdicts


def node(do, n, *of, **details):
    return {"do": do, "n": n, **({"of": list(of)} if of else {}), **details}


SCOPE_TAKES_BACK_A_GROUPS_CANCEL = node(
    *("group", 1, node("effect", 5, seconds=0.26)),
    node(
        *("sequence", 7, node("effect", 8, seconds=0.1)),
        node("scope", 9, node("effect", 10, seconds=0.22), seconds=0.14),
        node("step", 11, seconds=0.38),
    ),
    inline=False,
)
STRAY_TASKS_BUG_BLOCKS_ANOTHER_SAGA = node(
    *("queue", 1),
    node("saga", 2, node("shield", 3, node("thread", 5, seconds=0.1, saga=2, undo="effect"))),
    node(
        *("saga", 8),
        node("reap", 9, node("effect", 10, seconds=0.06, saga=8, undo="step"), node("raise", 11)),
    ),
)
LATE_CALL_IN_A_FAILED_SAGA = node(
    *("nursery", 7),
    node("saga", 8, node("thread", 10, seconds=0.1, saga=8, undo="effect")),
    node(
        *("saga", 12),
        node("reap", 14, node("effect", 15, seconds=0.8, saga=12, undo="step"), node("raise", 16)),
    ),
    inline=False,
)


@pytest.mark.parametrize(
    "program",
    [
        SCOPE_TAKES_BACK_A_GROUPS_CANCEL,
        STRAY_TASKS_BUG_BLOCKS_ANOTHER_SAGA,
        LATE_CALL_IN_A_FAILED_SAGA,
    ],
)
def test_no_rule_is_broken(program):
    judged = verdicts({"disturbance": "cancel", "cold": False, "program": program})
    assert judged and [problems for _, problems in judged if problems] == []
