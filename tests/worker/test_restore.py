"""Backups taken as the manual says, and what restoring one means for the ledger."""

import sqlite3
import subprocess
from contextlib import closing

import pytest

import semel
from tests.support.connecting import waits_on
from tests.worker import app
from tests.worker.app import until


@pytest.fixture
def back_up(request, url, tmp_path):
    """Copies the live database, and gives the URL of a restore of that copy."""

    def on_sqlite():
        with closing(sqlite3.connect(url)) as db:
            db.execute("VACUUM INTO ?", [backup])
        return backup

    def on_postgres():
        restored = request.getfixturevalue("restored_url")
        tools = request.getfixturevalue("postgres").binaries
        subprocess.run([tools / "pg_dump", "--format=custom", f"--file={backup}", url], check=True)
        subprocess.run([tools / "pg_restore", f"--dbname={restored}", backup], check=True)
        return restored

    backup = str(tmp_path / "backup")
    return on_postgres if url.startswith("postgresql:") else on_sqlite


@pytest.fixture
def restored_url(postgres):
    with postgres.database() as url:
        yield url


@semel.workflow
async def charge_later(name: str) -> str:
    await semel.receive("go")
    return await app.charge(name)


async def test_a_restored_run_goes_on_and_an_effect_under_way_is_reconciled(url, record, back_up):
    async with semel.connect(url, serve=[app], lease="500ms") as client:
        run = await client.start(app.slow_charge("order"))
        await until("order charged")
        restored = back_up()
        record.note("go on")
        await run.result(30)
    async with semel.connect(restored, serve=[app], lease="1s") as client:
        assert await client.run(run.id).result(30) == "receipt for order"
    assert record.count("order charged") == 1


async def test_an_effect_sent_after_the_backup_is_found_by_audit_and_would_be_sent_again(
    url, record, back_up
):
    async with semel.connect(url, serve=[charge_later]) as client:
        run = await client.start(charge_later("order"))
        await waits_on(run, "go")
        restored = back_up()
        await run.send("go")
        receipt = await run.result(30)
    async with semel.connect(restored) as client:
        report = await client.audit(app.charge, [("charge:order", receipt)])
        assert report.missing_in_ledger == ["charge:order"]
    async with semel.connect(restored, serve=[charge_later]) as client:
        await client.run(run.id).send("go")
        await client.run(run.id).result(30)
    assert record.count("order charged") == 2
