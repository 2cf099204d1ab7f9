"""What a restore means for the ledger, and when semel finds one by itself."""

import asyncio
import shutil
import sqlite3
from contextlib import ExitStack, closing

import pytest

import semel
from tests.repairs.backups import METHODS, PointInTime
from tests.support.connecting import waits_on
from tests.support.postgres import find_binaries
from tests.support.programs import require
from tests.support.record import note
from tests.support.waiting import eventually
from tests.worker import app
from tests.worker.app import until

RECEIPT = "receipt for order"


@pytest.fixture
def backups_by():
    def backups_by(method):
        require(find_binaries() or method is METHODS["file"], "PostgreSQL")
        return stack.enter_context(method())

    with ExitStack() as stack:
        yield backups_by


@pytest.fixture(params=["file", pytest.param("dump", marks=pytest.mark.slow)])
def backups(request, backups_by):
    return backups_by(METHODS[request.param])


@semel.effect(key=lambda name: f"bare:{name}")
async def bare_charge(name: str) -> str:
    note(f"{name} charged")
    return f"receipt for {name}"


@semel.workflow
async def charge_later(has_reconciler: bool) -> str:
    await semel.receive("go")
    return await (app.charge if has_reconciler else bare_charge)("order")


async def lose_a_charge(client, backups, *, has_reconciler):
    """Backs up, and then charges. Gives the run's id."""
    run = await client.start(charge_later(has_reconciler))
    await waits_on(run, "go")
    backups.take()
    await run.send("go")
    await run.result(30)
    return run.id


async def restore_without_a_charge(backups, *, has_reconciler):
    async with semel.connect(backups.url, serve=[charge_later]) as client:
        id = await lose_a_charge(client, backups, has_reconciler=has_reconciler)
    return backups.restore(), id


def serving(url):
    return semel.connect(url, serve=[charge_later], lease="1s")


async def test_a_restored_run_goes_on_and_an_effect_under_way_is_reconciled(backups, record):
    async with semel.connect(backups.url, serve=[app], lease="1s") as client:
        run = await client.start(app.slow_charge("order"))
        await until("order charged")
        await asyncio.to_thread(backups.take)
        record.note("go on")
        await run.result(30)
    async with semel.connect(backups.restore(), serve=[app], lease="1s") as client:
        assert await client.run(run.id).result(30) == RECEIPT
    assert record.count("order charged") == 1


async def test_a_copy_is_found_by_itself_and_a_lost_effect_is_looked_up(backups, record):
    url, id = await restore_without_a_charge(backups, has_reconciler=True)
    async with serving(url) as client:
        assert (await client.metrics()).restored
        assert "is a copy" in (await client.troubles())[0].message
        await client.run(id).send("go")
        assert await client.run(id).result(30) == RECEIPT
    assert record.count("order charged") == 1


async def test_a_lost_effect_without_a_reconciler_waits_until_an_audit_settles_it(backups, record):
    url, id = await restore_without_a_charge(backups, has_reconciler=False)
    async with serving(url) as client:
        await client.run(id).send("go")
        await eventually(lambda: client.effects(state="needs_reconciliation"))
        report = await client.audit(bare_charge, [("bare:order", RECEIPT)], settle=True)
        assert report.settled == ["bare:order"]
        assert await client.run(id).result(30) == RECEIPT
    assert record.count("order charged") == 1


@pytest.mark.parametrize("by_audit", [False, True], ids=["resolve", "audit"])
async def test_a_receipt_is_recorded_under_a_key_that_the_ledger_has_lost(
    backups, record, by_audit
):
    url, id = await restore_without_a_charge(backups, has_reconciler=False)
    async with semel.connect(url) as client:
        await client.restored()
        assert await client.effects() == []
        if by_audit:
            await client.audit(bare_charge, [("bare:order", RECEIPT)], settle=True)
        else:
            applied = semel.Applied(RECEIPT)
            await client.resolve("bare:order", applied, revision=0, by="ops", reason="It is there.")
        await client.restored(done=True)
    async with serving(url) as client:
        await client.run(id).send("go")
        assert await client.run(id).result(30) == RECEIPT
        entry = await client.effect("bare:order")
    assert (entry.effect, entry.run_id) == ("bare_charge", id)
    assert record.count("order charged") == 1


async def test_once_it_is_dealt_with_effects_are_sent_as_usual(backups, record):
    url, _ = await restore_without_a_charge(backups, has_reconciler=True)
    async with semel.connect(url) as client:
        await client.restored(done=True)
    async with semel.connect(url, serve=[bare_charge]) as client:
        assert not (await client.metrics()).restored
        assert await client.call(bare_charge("new"), timeout=30) == "receipt for new"
    assert record.count("new charged") == 1


async def test_a_backup_written_over_the_file_looks_like_a_restart(sqlite_url, tmp_path):
    async with serving(sqlite_url):
        with closing(sqlite3.connect(sqlite_url)) as db:
            db.execute("VACUUM INTO ?", [str(tmp_path / "backup.db")])
    shutil.copyfile(tmp_path / "backup.db", sqlite_url)
    async with serving(sqlite_url) as client:
        assert not (await client.metrics()).restored


async def test_a_restart_is_not_taken_for_a_restore(url):
    for _ in range(2):
        async with serving(url) as client:
            assert not (await client.metrics()).restored


@pytest.mark.slow
async def test_a_process_that_outlives_a_recovery_finds_that_its_commits_are_gone(
    backups_by, record
):
    backups = backups_by(PointInTime)
    async with serving(backups.url) as client:
        id = await lose_a_charge(client, backups, has_reconciler=True)
        await asyncio.to_thread(backups.restore)
        await client.run(id).send("go")
        assert await client.run(id).result(60) == RECEIPT
        assert "lacked a commit" in (await client.troubles())[0].message
    assert record.count("order charged") == 1


@pytest.mark.slow
async def test_otherwise_a_point_in_time_recovery_has_to_be_announced(backups_by, record):
    url, id = await restore_without_a_charge(backups_by(PointInTime), has_reconciler=True)
    async with serving(url) as client:
        assert not (await client.metrics()).restored
        await client.restored()
        await client.run(id).send("go")
        assert await client.run(id).result(30) == RECEIPT
    assert record.count("order charged") == 1
