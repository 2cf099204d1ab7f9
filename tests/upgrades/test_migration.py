"""The move from format 1: its result, its interruptions, and the processes that it shuts out."""

import asyncio
import io
import os
import signal
import subprocess
import sys
import tarfile
from contextlib import contextmanager

import pytest

import semel
from semel.format1 import migration
from tests.support.freezing import between_commits
from tests.support.processes import ROOT
from tests.support.waiting import eventually
from tests.upgrades import large
from tests.upgrades.databases import contents, definitions, restore, upgrade, world_of

RELEASE = "e670874"
OLD_PROCESS = """
import sys, semel

@semel.workflow
async def wait() -> None:
    await semel.receive("word")

serve = [wait] * (sys.argv[2] == "worker")
with semel.connect_sync(sys.argv[1], serve=serve, lease="1s", grace=0) as client:
    run = client.start(wait(), token="first")
    print(run.id, flush=True)
    input()
    for write in (
        lambda: client.start(wait()),
        lambda: client.resume_hook("unclaimed", 1, hold="1h"),
        lambda: run.send("word"),
        run.cancel,
    ):
        try:
            print("wrote", write())
        except semel.DatabaseError:
            print("refused")
"""


@semel.workflow
async def wait() -> None:
    await semel.receive("word")


@pytest.fixture
def other_url(request, url, tmp_path):
    """A second empty database of the same kind."""
    if world_of(url) == "sqlite":
        yield str(tmp_path / "other.db")
    else:
        with request.getfixturevalue("postgres").database() as other:
            yield other


@pytest.fixture(scope="module")
def released(tmp_path_factory):
    """`with released(url, role)` runs `OLD_PROCESS` on the code of the first release."""
    archive = subprocess.run(["git", "archive", RELEASE, "src"], cwd=ROOT, capture_output=True)
    if archive.returncode:
        pytest.skip(f"This copy of the project has no commit {RELEASE}.")
    folder = tmp_path_factory.mktemp("released")
    with tarfile.open(fileobj=io.BytesIO(archive.stdout)) as files:
        files.extractall(folder, filter="data")

    @contextmanager
    def released(url, role):
        with subprocess.Popen(
            [sys.executable, "-c", OLD_PROCESS, url, role],
            env={**os.environ, "PYTHONPATH": str(folder / "src")},
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            text=True,
        ) as process:
            try:
                yield process, process.stdout.readline().strip()
            finally:
                process.kill()

    return released


def attempts_to_write(process):
    print(file=process.stdin, flush=True)
    return [process.stdout.readline().strip() for _ in range(4)]


async def test_an_upgraded_database_is_defined_as_a_new_one_is(url, other_url):
    restore(url, 1)
    assert await upgrade(url) and not await upgrade(url)
    async with semel.connect(url), semel.connect(other_url):
        assert definitions(url) == definitions(other_url)


async def test_a_client_names_the_remedy_and_changes_nothing(url):
    restore(url, 1)
    before = contents(url)
    with pytest.raises(semel.DatabaseError, match=r"earlier release.*semel upgrade"):
        await semel.connect(url).__aenter__()
    assert contents(url) == before


async def test_an_upgrade_that_fails_at_every_page_in_turn_ends_as_one_that_never_did(
    url, other_url, monkeypatch
):
    restore(other_url, 1)
    await upgrade(other_url)
    insert, pages = migration._insert, []

    def failing(db, rows):
        insert(db, rows)
        pages.append(rows)
        if len(pages) % 2:
            raise OSError("Stopped.")

    monkeypatch.setattr(migration, "_PAGE_BYTES", 2000)
    monkeypatch.setattr(migration, "_insert", failing)
    restore(url, 1)
    while True:
        try:
            await upgrade(url)
            break
        except OSError:
            with pytest.raises(semel.DatabaseError, match="has not finished"):
                await semel.connect(url).__aenter__()
    assert len(pages) > 20 and contents(url) == contents(other_url)


async def test_upgrades_that_race_end_as_one_alone(url, other_url, monkeypatch):
    monkeypatch.setattr(migration, "_PAGE_ROWS", 3)
    restore(url, 1)
    restore(other_url, 1)
    await asyncio.gather(upgrade(url), upgrade(url), upgrade(url), upgrade(other_url))
    assert contents(url) == contents(other_url)


@pytest.mark.slow
def test_an_upgrade_survives_sigkill(url):
    rows, _ = large.trial(url, 5000)
    assert rows > 5 * 5000


@pytest.mark.slow
async def test_an_old_client_that_is_still_connected_writes_nothing(url, released):
    with released(url, "client") as (process, _):
        await upgrade(url)
        before = contents(url)
        assert attempts_to_write(process) == ["refused"] * 4
    assert contents(url) == before


@pytest.mark.slow
async def test_a_worker_upgrades_once_the_old_one_has_no_lease_and_that_writes_nothing_more(
    url, released, caplog
):
    with released(url, "worker") as (process, run_id):
        with pytest.raises(semel.DatabaseError, match="Stop those workers first"):
            await upgrade(url)
        client = semel.connect(url, serve=wait)
        opening = asyncio.create_task(client.__aenter__())
        await eventually(lambda: "This worker waits" in caplog.text)
        with between_commits(url):
            process.send_signal(signal.SIGSTOP)
            os.waitpid(process.pid, os.WUNTRACED)
        await opening
        await client.run(run_id).send("word")
        await client.run(run_id).result("30s")
        await client.__aexit__()

        before = contents(url)
        process.send_signal(signal.SIGCONT)
        assert attempts_to_write(process) == ["refused"] * 4
    assert contents(url) == before
