"""What an operation sees of the database, and the conditions that its reads become."""

import pytest

from semel.core.rows import HeldRow, RunRow, TokenRow
from semel.store.transaction import LocalCapacity, NeedsRead, Snapshot, Transaction
from semel.world.interface import Room, row_id


def draft_of(*rows, absent=()):
    snapshot = Snapshot()
    snapshot.rows = {row_id(row): row for row in rows} | dict.fromkeys(absent)
    return Transaction(snapshot, 0, LocalCapacity())


def count(tx, token):
    tx.edit(tx.get(TokenRow, token)).holds += 1


def test_a_row_that_has_not_been_read_is_asked_for():
    snapshot = Snapshot()
    with pytest.raises(NeedsRead):
        Transaction(snapshot, 0, LocalCapacity()).run(count, ("t",))
    assert [(select.table, select.keys) for select in snapshot.selects()] == [(TokenRow, [("t",)])]


def test_operations_see_each_others_edits_and_the_row_that_was_read_is_unchanged():
    tx = draft_of(stored := TokenRow("t", version=7))
    tx.run(count, ("t",))
    tx.run(count, ("t",))
    change = tx.changes(100)[TokenRow]
    assert (change.guards, change.updates) == ([("t", 7)], [TokenRow("t", holds=2, version=8)])
    assert stored == TokenRow("t", version=7)


def test_what_was_only_read_must_still_hold():
    tx = draft_of(TokenRow("t", version=7), absent=[(TokenRow, "u")])
    tx.run(lambda tx: [tx.get(TokenRow, name) for name in "tu"], ())
    change = tx.changes(100)[TokenRow]
    assert (change.guards, change.absent, change.updates) == ([("t", 7)], [("u",)], [])


def test_a_new_row_begins_at_the_given_version():
    tx = draft_of()
    tx.run(Transaction.add, (TokenRow("t"),))
    assert tx.changes(100)[TokenRow].inserts == [TokenRow("t", version=100)]


def test_an_operation_that_raises_takes_back_its_own_edits_and_no_others():
    def fail(tx):
        count(tx, "t")
        tx.remove(tx.get(TokenRow, "u"))
        tx.add(TokenRow("v"))
        tx.clear(HeldRow, "t")
        tx.afterwards("key", lambda: count(tx, "t"))
        raise LookupError

    tx = draft_of(TokenRow("t"), TokenRow("u"))
    tx.run(count, ("t",))
    with pytest.raises(LookupError):
        tx.run(fail, ())
    tx.run(count, ("t",))
    ((table, change),) = tx.changes(100).items()
    assert (table, change.updates) == (TokenRow, [TokenRow("t", holds=2, version=1)])
    assert change.inserts == change.deletes == []


def test_a_group_shows_stored_and_added_rows_in_order_without_removed_ones():
    def held(n, token="t"):
        return HeldRow(token, n, 0, 0, "", None)

    def change_and_list(tx):
        tx.add(held(2))
        tx.add(held(4, "another"))
        tx.remove(held(1))
        return tx.where(HeldRow, "token", "t", "n")

    snapshot = Snapshot()
    with pytest.raises(NeedsRead):
        Transaction(snapshot, 0, LocalCapacity()).run(change_and_list, ())
    assert len(snapshot.selects()) == 1
    snapshot.learn([[held(1), held(3)]])
    assert Transaction(snapshot, 0, LocalCapacity()).run(change_and_list, ()) == [held(2), held(3)]


def test_a_worker_takes_only_what_it_serves_and_has_room_for():
    tx = Transaction(Snapshot(), 0, LocalCapacity("me", {"w"}, Room(1)))
    runs = [RunRow("id", name, None, "", "", 0, 0, route=name) for name in ("other", "w", "w")]
    assert list(map(tx.take, runs)) == [None, "me", None]


def test_a_heavy_run_is_taken_only_while_memory_is_left_and_a_light_one_anyway():
    tx = Transaction(Snapshot(), 0, LocalCapacity("me", {"w"}, Room(9, light=10, bytes=150)))
    runs = [RunRow("id", "w", None, "", "", 0, 0, "w", largest=n) for n in (100, 100, 100, 10)]
    assert list(map(tx.take, runs)) == ["me", "me", None, "me"]


def test_the_time_for_making_keys_stands_still_while_a_batch_is_decided_again():
    snapshot = Snapshot()
    times = [Transaction(snapshot, now, LocalCapacity()).began_at for now in (5, 9)]
    assert times == [5, 5]
