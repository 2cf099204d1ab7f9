"""What an operation sees of the database, and the conditions that its reads become."""

import pytest

from semel.model.rows import Held, Token
from semel.store.draft import Draft, Missing, Taker
from semel.store.snapshot import Snapshot
from semel.world.interface import row_id


def draft_of(*rows, absent=()):
    snapshot = Snapshot()
    snapshot.rows = {row_id(row): row for row in rows} | dict.fromkeys(absent)
    return Draft(snapshot, 0, Taker())


def count(draft, token):
    draft.edit(draft.get(Token, token)).holds += 1


def test_a_row_that_has_not_been_read_is_asked_for():
    snapshot = Snapshot()
    with pytest.raises(Missing):
        Draft(snapshot, 0, Taker()).run(count, ("t",))
    assert [(select.table, select.keys) for select in snapshot.selects()] == [(Token, [("t",)])]


def test_operations_see_each_others_edits_and_the_row_that_was_read_is_unchanged():
    draft = draft_of(stored := Token("t", version=7))
    draft.run(count, ("t",))
    draft.run(count, ("t",))
    change = draft.changes(100)[Token]
    assert (change.guards, change.updates) == ([("t", 7)], [Token("t", holds=2, version=8)])
    assert stored == Token("t", version=7)


def test_what_was_only_read_must_still_hold():
    draft = draft_of(Token("t", version=7), absent=[(Token, "u")])
    draft.run(lambda draft: [draft.get(Token, name) for name in "tu"], ())
    change = draft.changes(100)[Token]
    assert (change.guards, change.absent, change.updates) == ([("t", 7)], [("u",)], [])


def test_a_new_row_begins_at_the_given_version():
    draft = draft_of()
    draft.run(Draft.add, (Token("t"),))
    assert draft.changes(100)[Token].inserts == [Token("t", version=100)]


def test_an_operation_that_raises_takes_back_its_own_edits_and_no_others():
    def fail(draft):
        count(draft, "t")
        draft.remove(draft.get(Token, "u"))
        draft.add(Token("v"))
        draft.clear(Held, "t")
        draft.afterwards("key", lambda: count(draft, "t"))
        raise LookupError

    draft = draft_of(Token("t"), Token("u"))
    draft.run(count, ("t",))
    with pytest.raises(LookupError):
        draft.run(fail, ())
    draft.run(count, ("t",))
    ((table, change),) = draft.changes(100).items()
    assert (table, change.updates) == (Token, [Token("t", holds=2, version=1)])
    assert change.inserts == change.deletes == []


def test_a_group_shows_stored_and_added_rows_in_order_without_removed_ones():
    def held(n, token="t"):
        return Held(token, n, 0, 0, "", None)

    def change_and_list(draft):
        draft.add(held(2))
        draft.add(held(4, "another"))
        draft.remove(held(1))
        return draft.where(Held, "token", "t", "n")

    snapshot = Snapshot()
    with pytest.raises(Missing):
        Draft(snapshot, 0, Taker()).run(change_and_list, ())
    assert len(snapshot.selects()) == 1
    snapshot.learn([[held(1), held(3)]])
    assert Draft(snapshot, 0, Taker()).run(change_and_list, ()) == [held(2), held(3)]


def test_a_worker_takes_only_what_it_serves_and_has_room_for():
    draft = Draft(Snapshot(), 0, Taker("me", {"w"}, 1))
    assert [draft.take(workflow) for workflow in ("other", "w", "w")] == [None, "me", None]
