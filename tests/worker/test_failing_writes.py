"""A write that the database refuses is reported, and costs no run its place."""

import asyncio
import logging

import pytest

import semel
from semel.core.rows import LimitRow, RunRow, SlotRow, Status, TurnRow
from semel.store import store
from tests.support.connecting import parked_run
from tests.support.waiting import eventually, reaches
from tests.worker.storage import intercepted
from tests.world.writing import changes


@semel.step(concurrency=1)
async def scarce() -> int:
    return 1


@semel.workflow
async def use_a_slot() -> int:
    return await scarce()


@semel.workflow
async def await_word() -> str:
    return await semel.receive("word")


def refusing(caplog, matches):
    """Fails the commits that match, until an error has been logged."""

    async def around(name, call):
        if name == "commit" and not errors(caplog) and matches(call.args[0].tables):
            raise semel.DatabaseError("Refused.")
        return await call()

    return around


def errors(caplog):
    return [record.getMessage() for record in caplog.records if record.levelno == logging.ERROR]


async def test_a_call_whose_slot_cannot_be_written_waits_and_says_why(sqlite_url, caplog):
    around = refusing(caplog, lambda tables: SlotRow in tables and tables[SlotRow].inserts)
    async with intercepted(sqlite_url, around, [use_a_slot]) as client:
        info = await reaches(await client.start(use_a_slot()), "waiting")
    assert info.waiting_on == "the database"
    assert errors(caplog)[0].startswith("Could not carry out step scarce")


async def test_a_slot_that_cannot_be_given_back_is_reported(sqlite_url, caplog):
    around = refusing(caplog, lambda tables: LimitRow in tables and tables[LimitRow].deletes)
    async with intercepted(sqlite_url, around, [use_a_slot]) as client:
        assert await client.call(use_a_slot()) == 1
        await eventually(lambda: "A write failed." in errors(caplog))


async def test_a_run_whose_journal_has_a_gap_is_blocked_even_if_that_fails_at_first(
    url, world, caplog
):
    def blocks(tables):
        return RunRow in tables and any(r.status == Status.BLOCKED for r in tables[RunRow].updates)

    run_id = await parked_run(url, await_word(), "word")
    assert await world.commit(changes(TurnRow, deletes=[(run_id, 1)]))
    async with intercepted(url, refusing(caplog, blocks), [await_word]) as client:
        await client.run(run_id).send("word", "hello")
        assert "lacks part of its journal" in (await reaches(client.run(run_id), "blocked")).error
    assert errors(caplog) == [f"Could not release run {run_id}."]


async def test_a_run_that_cannot_be_read_for_a_while_is_put_back_not_blocked(url, monkeypatch):
    failed = []

    async def around(name, call):
        if name == "read" and not failed and call.args[0][0].table is TurnRow:
            failed.append(True)
            raise semel.DatabaseUnavailableError("Away.")
        return await call()

    run_id = await parked_run(url, await_word(), "word")
    async with intercepted(url, around, [await_word]) as worker, semel.connect(url) as client:
        monkeypatch.setattr(store, "PATIENCE", -1)
        await client.run(run_id).send("word", "hello")
        assert await client.run(run_id).result() == "hello"
        assert (await worker.run(run_id).info()).error is None
    assert failed


async def test_a_request_gives_up_on_a_database_that_stays_away(sqlite_url, monkeypatch):
    away = asyncio.Event()

    async def around(name, call):
        if name == "commit" and away.is_set():
            raise semel.DatabaseUnavailableError("Away.")
        return await call()

    monkeypatch.setattr(store, "PATIENCE", 0.05)
    async with intercepted(sqlite_url, around) as client:
        away.set()
        with pytest.raises(semel.DatabaseUnavailableError, match="repeating it with its token"):
            await client.start(await_word(), token="t")
        away.clear()
