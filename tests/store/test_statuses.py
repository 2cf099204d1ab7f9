"""A run's status changes only as the table says."""

import pytest

from semel.core.rows import Status
from semel.store.statuses import TRANSITIONS, Cause, applies, move
from tests.world.writing import run


def test_only_a_retry_moves_a_run_that_has_ended():
    ended = [run("a", status=status) for status in ("completed", "failed", "cancelled")]
    moves = [(row.status, cause) for row in ended for cause in Cause if applies(cause, row)]
    assert moves == [("failed", Cause.RETRIED), ("cancelled", Cause.PARENT_RETRIED)]


def test_every_status_can_be_reached():
    assert {target for _, target in TRANSITIONS.values()} == set(Status)


def test_a_change_that_the_table_lacks_is_refused():
    with pytest.raises(RuntimeError, match="is paused, and cannot become running"):
        move(run("a", status="paused"), Cause.TAKEN)


def test_a_run_that_leaves_blocked_forgets_why():
    row = run("a", status="blocked", blocked_at=1, refused_by=["w"], error={"type": "Mismatch"})
    move(row, Cause.MATCHED)
    assert row == run("a", status="running")
