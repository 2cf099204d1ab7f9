"""What every World must do."""

import asyncio
import json
import time
from enum import Enum
from types import UnionType
from typing import Literal, Union, get_args, get_origin, get_type_hints

import pytest
from msgspec import Struct
from msgspec.structs import replace

from semel.core import protocol as p
from semel.core.rows import TABLES, AttributeRow, RunRow, ScheduleRow, TokenRow, TurnRow, WriterRow
from semel.values.failure import Failure
from semel.values.value import Value
from semel.world.interface import (
    BusyError,
    Changes,
    Column,
    Notification,
    QueueHead,
    Room,
    Select,
    TableChanges,
)
from tests.support.waiting import eventually
from tests.world.writing import changes, insert, run, select

AWKWARD = "🧾 é ' \" \\ \\u0000 %s ? \n [1]"


def sample(kind, text, number):
    """Something of this type, with something in every field."""
    origin, given = get_origin(kind), get_args(kind)
    if origin in (Union, UnionType):
        return sample(next(each for each in given if each is not p.Begin), text, number)
    if origin in (list, tuple):
        return origin(sample(each, text, number) for each in given)
    if origin is Literal:
        return given[0]
    if origin is dict or kind is Failure:
        return dict.fromkeys(["type", "message", "traceback"], text)
    if issubclass(kind, Struct | tuple):
        names = kind._fields if issubclass(kind, tuple) else kind.__struct_fields__
        return kind(*(sample(get_type_hints(kind)[name], text, number) for name in names))
    if issubclass(kind, Enum):
        return next(iter(kind))
    return {str: text, int: number, bool: True, Value: Value(json.dumps(text))}[kind]


def key_of(row):
    return [getattr(row, column) for column in row.KEY]


@pytest.mark.parametrize(
    ("text", "number"), [pytest.param(AWKWARD, 2**62 + 1, id="awkward"), ("007", 0), ("null", -1)]
)
async def test_a_row_of_every_table_is_read_as_it_was_written(world, text, number):
    rows = [sample(table, text, number) for table in TABLES if table is not WriterRow]
    tables = {type(row): TableChanges(inserts=[row]) for row in rows}
    assert await world.commit(Changes("writer", 1, 0, tables))
    read = await world.read([Select(type(row), keys=[key_of(row)]) for row in rows])
    assert read == [[row] for row in rows]


async def test_what_was_committed_is_there_for_a_clone_and_after_opening_again(world, open_world):
    await insert(world, run("a"))
    clone = world.clone(timeout=5)
    await clone.open()
    try:
        assert await select(clone, RunRow) == await select(await open_world(), RunRow) == [run("a")]
    finally:
        await clone.close()


async def test_selects_filter_order_limit_and_omit(world):
    await insert(
        world,
        run("a", priority=1, worker="x"),
        run("B", priority=2, claimed=True),
        run("é", priority=3, inbox_count=1),
    )
    await insert(world, AttributeRow("shop", "north", "B"))
    tagged = Select(AttributeRow, [("name", "=", "shop")], column="run_id")
    for where, ids in [
        ([], "Baé"),
        ([("priority", ">", 1), ("priority", "<=", 2)], "B"),
        ([("id", ">=", "a")], "aé"),
        ([("worker", "=", None)], "Bé"),
        ([("worker", "!=", None)], "a"),
        ([("claimed", "=", True)], "B"),
        ([("id", "in", ["a", "z"])], "a"),
        ([("id", "not in", ["a"])], "Bé"),
        ([("id", "in", [])], ""),
        ([("id", "in", tagged)], "B"),
        ([("inbox_read", "<", Column("inbox_count"))], "é"),
    ]:
        assert [row.id for row in await select(world, RunRow, *where, order="id")] == list(ids), (
            where
        )
    assert [row.id for row in await select(world, RunRow, order="id DESC", limit=2)] == ["é", "a"]
    (found,) = await select(world, RunRow, keys=[["a"], ["missing"]], omit=["seed"])
    assert (found.id, found.seed) == ("a", None)
    assert await select(world, RunRow, ("priority", ">", 1), count=True) == [2]


async def test_one_read_answers_any_number_of_selects_in_order(world):
    rows = [ScheduleRow(f"s{number}", number) for number in range(450)]
    await insert(world, *rows)
    read = await world.read([Select(ScheduleRow, keys=[[row.name]]) for row in rows])
    assert read == [[row] for row in rows]


async def test_rows_are_updated_deleted_and_cleared(world):
    await insert(world, TokenRow("t"), TokenRow("u"))
    await insert(world, *(TurnRow(run_id, n, 0, "") for run_id in "ab" for n in range(2)))
    updated = TokenRow("t", "run", listening=False, version=1)
    tables = {
        TurnRow: TableChanges(clears=[("a",)], deletes=[("b", 0), ("b", 9)]),
        TokenRow: TableChanges(guards=[("t", 0)], absent=[("v",)], updates=[updated]),
    }
    assert await world.commit(Changes("writer", 1, 0, tables))
    assert await select(world, TokenRow, order="token") == [updated, TokenRow("u")]
    assert await select(world, TurnRow) == [TurnRow("b", 1, 0, "")]


async def test_a_touch_writes_every_hot_column(world):
    await insert(world, run("a"))
    touched = replace(run("a"), **{column: n for n, column in enumerate(RunRow.HOT, 2)})
    assert await world.commit(changes(RunRow, guards=[("a", 0)], touches=[touched]))
    assert await select(world, RunRow) == [touched]


async def test_a_condition_that_does_not_hold_writes_nothing_in_any_table(world):
    await insert(world, TokenRow("t", version=5))
    for unmet in [
        TableChanges(guards=[("t", 4)], updates=[TokenRow("t", "thief", version=6)]),
        TableChanges(guards=[("t", 5), ("gone", 0)]),
        TableChanges(absent=[("t",)]),
        TableChanges(inserts=[TokenRow("new"), TokenRow("t", "thief")]),
    ]:
        tables = {RunRow: TableChanges(inserts=[run("a")]), TokenRow: unmet}
        assert not await world.commit(Changes("writer", 1, 0, tables))
        assert await world.read([Select(RunRow), Select(TokenRow)]) == [
            [],
            [TokenRow("t", version=5)],
        ]


async def test_changes_that_are_sent_again_succeed_and_are_not_applied_again(world, open_world):
    first = changes(TokenRow, inserts=[TokenRow("t")])
    assert await world.commit(first)
    assert await world.commit(changes(TokenRow, deletes=[("t",)]))
    assert await (await open_world()).commit(first)
    assert await select(world, TokenRow) == []


async def until_not_busy(commit):
    while True:
        try:
            return await commit()
        except BusyError:
            pass


async def test_of_rivals_who_insert_the_same_keys_in_any_order_one_wins(open_world):
    async def claim_all(name, world):
        tokens = [TokenRow(f"t{n}", name) for n in range(200)][:: 1 if name in "ac" else -1]
        return await until_not_busy(lambda: world.commit(changes(TokenRow, inserts=tokens)))

    worlds = {name: await open_world() for name in "abcd"}
    won = await asyncio.gather(*(claim_all(*rival) for rival in worlds.items()))
    (winner,) = [name for name, landed in zip(worlds, won, strict=True) if landed]
    assert {token.run_id for token in await select(worlds["a"], TokenRow)} == {winner}


async def test_no_rival_gets_between_a_locked_read_and_its_write(world, open_world):
    async def increment(read):
        ((row,),) = await read([Select(ScheduleRow, keys=[["s"]])])
        later = replace(row, last_tick=row.last_tick + 1, version=row.version + 1)
        return changes(ScheduleRow, guards=[("s", row.version)], updates=[later])

    async def count(rival):
        for _ in range(10):
            assert await until_not_busy(
                lambda: rival.commit_locked([(ScheduleRow, "s")], increment)
            )

    await insert(world, ScheduleRow("s", 0))
    await asyncio.gather(*[count(await open_world()) for _ in range(4)])
    assert await select(world, ScheduleRow) == [ScheduleRow("s", 40, 40)]


async def test_a_plan_that_raises_leaves_no_lock_behind(world, open_world):
    async def broken(read):
        await read([Select(TokenRow)])
        raise LookupError

    await insert(world, TokenRow("t"))
    with pytest.raises(LookupError):
        await world.commit_locked([(TokenRow, "t")], broken)
    rival, delete = await open_world(), changes(TokenRow, guards=[("t", 0)], deletes=[("t",)])
    assert await until_not_busy(lambda: rival.commit(delete))
    assert await select(world, TokenRow) == []


async def test_lanes_give_the_first_due_run_of_each_workflow_and_priority(world):
    await insert(
        world,
        *(run("a", due_at=20), run("b", due_at=10), run("c", due_at=30, priority=-5)),
        *(run("d", "x", due_at=2**50, priority=9), run("e", "y", due_at=1), run("f", "z")),
    )
    assert sorted(await world.queue_heads()) == [
        QueueHead(-5, "w", 30),
        QueueHead(0, "w", 10),
        QueueHead(0, "y", 1),
        QueueHead(9, "x", 2**50),
    ]
    assert await world.queue_heads([QueueHead(0, "w", 11), QueueHead(0, "y", 2)]) == [
        QueueHead(0, "w", 20)
    ]


async def test_a_claim_takes_only_the_longest_due_runs_of_its_lane(world):
    await insert(
        world,
        *(run("a", due_at=30), run("b", due_at=10), run("c", due_at=20), run("waiting")),
        *(run("later", due_at=2**50), run("x", "x", due_at=1), run("p", due_at=1, priority=1)),
    )
    claimed = sorted(
        await world.claim("me", QueueHead(0, "w", 10), Room(2)), key=lambda row: row.id
    )
    assert [(r.id, r.worker, r.status, r.due_at, r.version) for r in claimed] == [
        (id, "me", "running", None, 1) for id in "bc"
    ]
    assert claimed == await select(world, RunRow, ("worker", "=", "me"), order="id")
    assert [row.id for row in await world.claim("me", QueueHead(0, "w", 30), Room(9))] == ["a"]


async def test_a_claim_takes_heavy_runs_until_its_bytes_are_used_and_light_ones_anyway(world):
    sizes = {"a": 600, "b": 600, "c": 600, "d": 10}
    await insert(world, *(run(id, due_at=ord(id), largest=size) for id, size in sizes.items()))

    async def claim(spare):
        claimed = await world.claim("me", QueueHead(0, "w", 0), Room(9, light=100, bytes=spare))
        return sorted(row.id for row in claimed)

    assert [await claim(0), await claim(1000), await claim(1)] == [["d"], ["a", "b"], ["c"]]


async def test_no_two_workers_claim_the_same_run(world, open_world):
    async def claim_all(name, rival):
        mine = []
        while claimed := await rival.claim(name, QueueHead(0, "w", 0), Room(7)):
            mine += [row.id for row in claimed]
        return mine

    ids = [f"{number:03}" for number in range(200)]
    await insert(world, *(run(id, due_at=1) for id in ids))
    shares = await asyncio.gather(*[claim_all(name, await open_world()) for name in "abcd"])
    assert sorted(id for share in shares for id in share) == ids


async def test_the_clock_is_never_ahead_of_the_databases(world):
    await select(world, RunRow)
    assert time.time() - 60 < world.now() / 1000 <= time.time()


async def test_a_listener_hears_of_work_from_another_world(world, open_world):
    heard = []
    listening = asyncio.create_task((await open_world()).listen(heard.extend))
    try:
        await eventually(lambda: heard)  # It begins with every hint, for all that it has missed.
        heard.clear()
        await insert(world, run("a", due_at=1))
        world.notify([Notification.WORK])
        await eventually(lambda: Notification.WORK in heard)
    finally:
        listening.cancel()
        await asyncio.wait([listening])
