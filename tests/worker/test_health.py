"""One bad run hurts only itself, and whatever is stuck says so."""

import asyncio
import subprocess
import sys
import threading
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager

import httpx
import psycopg
import pytest

import semel
from semel.core.rows import RunRow
from semel.worker import deadlocks, thread_limit, watchdog
from semel.worker.suspects import suspicions
from semel.world.postgres import world as postgres_world
from tests.faults import bad_runs
from tests.support.connecting import waits_on
from tests.support.ports import HOST, free_port
from tests.support.processes import ROOT
from tests.support.waiting import eventually, reaches

IMPATIENT = "tests.worker.impatient"


@contextmanager
def cli_worker(url, *options):
    command = [sys.executable, "-m", "semel", "worker", IMPATIENT, "-d", url, "--lease", "600ms"]
    with subprocess.Popen([*command, *options], cwd=ROOT) as process:
        try:
            yield process
        finally:
            process.kill()


async def trouble_with(client, run):
    async def found():
        return next((t for t in await client.troubles() if t.run_id == run.id), None)

    return await eventually(found)


@pytest.fixture
def gate():
    """What hung threads wait for, so that they end with the test."""
    yield (event := threading.Event())
    event.set()


@pytest.fixture
def quick_looks(monkeypatch):
    monkeypatch.setattr(watchdog, "_TICK", 0.05)
    monkeypatch.setattr(deadlocks, "_LOOK_EVERY", 0.05)
    monkeypatch.setattr(thread_limit, "_LOOK_EVERY", 0.05)


async def test_a_spinning_workflow_is_blocked_and_its_worker_goes_on(url, workers, capfd):
    await workers.start(url, IMPATIENT, lease="600ms")
    async with semel.connect(url) as client:
        neighbour = await client.start(bad_runs.healthy(1))
        await reaches(neighbour, "running")
        culprit = await client.start(bad_runs.spinning())
        assert (await trouble_with(client, culprit)).kind == "stalled"
        info = await reaches(culprit, "blocked")
        assert "blocking the event loop" in info.error and "bad_runs.py" in info.traceback
        assert await neighbour.result("30s") == 1
        assert (await culprit.info()).status == "blocked"
    assert f"spinning in run {culprit.id}" in capfd.readouterr().err


async def test_many_runs_that_spin_are_each_blocked(sqlite_url, workers):
    async with semel.connect(sqlite_url) as client:
        culprits = [await client.start(bad_runs.spinning()) for _ in range(3)]
        neighbour = await client.start(bad_runs.healthy(1))
        await workers.start(sqlite_url, IMPATIENT, lease="600ms")
        for culprit in culprits:
            await reaches(culprit, "blocked")
        assert await neighbour.result("30s") == 1


@pytest.mark.slow
async def test_a_worker_whose_loop_stays_blocked_starts_its_process_again(url):
    async with semel.connect(url) as client:
        neighbour = await client.start(bad_runs.healthy(1))
        culprit = await client.start(bad_runs.blocking())
        with cli_worker(url) as worker:
            assert await neighbour.result("60s") == 1
            assert "sleep_without_await" in (await culprit.info()).error
            worker.terminate()
            assert await asyncio.to_thread(worker.wait) == 0


@pytest.mark.slow
async def test_probes_and_sigterm_work_while_the_loop_is_blocked(sqlite_url):
    port = free_port()

    async def answers(probe, status):
        try:
            return (await http.get(f"http://{HOST}:{port}/{probe}")).status_code == status
        except httpx.TransportError:
            return False

    options = ("--health-port", str(port), "--grace", "100ms", "--lease", "60s")
    async with semel.connect(sqlite_url) as client, httpx.AsyncClient(trust_env=False) as http:
        with cli_worker(sqlite_url, *options) as worker:
            await eventually(lambda: answers("ready", 200))
            await client.start(bad_runs.blocking())
            await eventually(lambda: answers("ready", 503))
            assert await answers("live", 200) and await answers("", 404)
            worker.terminate()
            assert await asyncio.to_thread(worker.wait) == 1


@pytest.mark.slow
async def test_until_idle_does_what_is_due_and_leaves_what_is_not(url):
    async with semel.connect(url) as client:
        due = await client.start(bad_runs.healthy(1))
        later = await client.start(bad_runs.healthy(2), delay="1h")
        with cli_worker(url, "--until-idle") as worker:
            assert await asyncio.to_thread(worker.wait) == 0
        assert [(await run.info()).status for run in (due, later)] == ["completed", "pending"]


async def test_native_code_that_held_the_gil_is_reported(sqlite_url, workers):
    await workers.start(sqlite_url, IMPATIENT)
    async with semel.connect(sqlite_url) as client:
        await client.call(bad_runs.native(2))
        (trouble,) = await eventually(client.troubles)
        assert trouble.kind == "frozen" and "hold_the_gil" in trouble.message
        assert (await client.metrics()).stalled_workers == 1


async def test_threads_that_outlive_their_timeout_cost_others_nothing_up_to_a_bound(
    sqlite_url, gate, quick_looks, monkeypatch
):
    @semel.step(timeout="10ms", retry=semel.Retry(attempts=1))
    def hang() -> None:
        gate.wait()

    @semel.workflow(raises=semel.StepError)
    async def hanging() -> None:
        await hang()

    @semel.workflow
    async def quick() -> int:
        return await bad_runs.store(1)

    async def hang_more(count):
        for _ in range(count):
            await reaches(await client.start(hanging()), "failed")

    monkeypatch.setattr(thread_limit, "MOST_EXTRA", 5)
    async with semel.connect(sqlite_url, serve=[hanging, quick], threads=2, grace=0) as client:
        await hang_more(4)
        assert await client.call(quick(), timeout="30s") == 1
        await eventually(lambda: long_calls(client, 4))
        await hang_more(1)
        assert not client.health().live
        run = await client.start(quick())
        await waits_on(run, "a worker that serves quick")
        gate.set()
        assert await run.result("30s") == 1 and client.health().live


async def test_hung_calls_of_to_thread_are_named_and_leave_others_their_threads(
    sqlite_url, gate, quick_looks
):
    @semel.step(timeout="50ms", retry=semel.Retry(attempts=1))
    async def hang() -> None:
        await asyncio.to_thread(gate.wait)

    @semel.step
    async def convert() -> int:
        return await asyncio.to_thread(int, "7")

    @semel.workflow
    async def either(hangs: bool) -> int | None:
        return await (hang() if hangs else convert())

    asyncio.get_running_loop().set_default_executor(ThreadPoolExecutor(1))
    async with semel.connect(sqlite_url, serve=[either]) as client:
        await reaches(run := await client.start(either(True)), "failed")
        assert await client.call(either(False), timeout="30s") == 7
        assert "past its timeout" in (await trouble_with(client, run)).message
        gate.set()


async def test_a_thread_that_an_async_effect_left_running_keeps_its_attempt_open(sqlite_url, gate):
    charges = []

    @semel.effect(key=lambda: "charge", timeout="50ms")
    async def charge() -> int:
        await asyncio.to_thread(lambda: (gate.wait(), charges.append(7)))
        return 7

    @charge.reconciler(settle="1ms")
    async def find() -> semel.Applied[int] | semel.Absent:
        return semel.Applied(charges[0]) if charges else semel.Absent()

    async def has_looked():
        return any("too early" in t.reason for e in await client.effects() for t in e.history)

    async with semel.connect(sqlite_url, serve=[charge]) as client:
        run = await client.start(charge())
        await eventually(has_looked)
        gate.set()
        assert await run.result("30s") == 7 and charges == [7]


async def long_calls(client, count):
    return (await client.metrics()).long_calls == count


async def test_calls_that_hang_without_a_timeout_starve_only_their_own_function(
    sqlite_url, gate, quick_looks, monkeypatch
):
    @semel.step
    def hang() -> None:
        gate.wait()

    @semel.workflow
    async def hanging() -> None:
        await hang()

    monkeypatch.setattr(thread_limit, "SLOW_AFTER", 0.1)
    async with semel.connect(sqlite_url, serve=[hanging, bad_runs.healthy], threads=2) as client:
        first, *_ = [await client.start(hanging()) for _ in range(5)]
        assert await client.call(bad_runs.healthy(1), timeout="30s") == 1
        assert (await trouble_with(client, first)).count == 2
        gate.set()


async def test_priority_decides_who_gets_the_next_thread():
    class Call:
        name = "same"

    limit, granted = thread_limit.ThreadLimit(1), []

    async def call(priority):
        await limit.acquire(own := Call(), priority)
        granted.append(priority)
        await asyncio.sleep(0)
        limit.release(own)

    await asyncio.gather(*map(call, [0, 1, 5, 3]))
    assert granted == [0, 5, 3, 1]


def test_after_deaths_in_a_row_only_the_runs_that_saw_them_all_are_held_back():
    def judge(*runs):
        rows = [
            RunRow(str(n), route, None, "", f"{n:x}" * 32, 0, 0, route, crashes=crashes)
            for n, (route, crashes) in enumerate(runs)
        ]
        return [verdict for _, verdict in suspicions(rows, 1000, now=5000)]

    assert judge(("a", 0), ("b", 0)) == [(0, False)] * 2
    assert judge(("a", 2), ("b", 1), ("b", 0)) == [(1000, True), (0, False), (0, False)]
    lone, *crowd = judge(("a", 1), ("b", 1), ("b", 1))
    assert lone.delay > max(each.delay for each in crowd) and not lone.is_sole
    # Each of two that stay tied gets to go first, and for as long as the worker had lasted.
    assert judge(("a", 2), ("b", 2)) == judge(("b", 3), ("a", 3)) == [(0, False), (5000, False)]


async def test_a_deadlock_of_a_limit_and_an_entity_is_named_until_it_is_broken(
    url, quick_looks, caplog
):
    async with semel.connect(url, serve=[bad_runs]) as client:
        operation, importing = await bad_runs.deadlock(client, "books")
        message = (await trouble_with(client, importing)).message
        assert "deadlock" in message and "one at a time" in message and "books" in message
        assert (await client.metrics()).stuck_runs == 2 and "deadlocked" in caplog.text
        await importing.cancel()
        await operation.result("30s")
        assert await client.troubles() == []


async def test_a_long_queue_behind_a_run_that_waits_for_a_person_is_no_deadlock(
    sqlite_url, quick_looks
):
    @semel.workflow(concurrency=semel.Limit(1))
    async def waiting() -> None:
        await semel.receive("go")

    async with semel.connect(sqlite_url, serve=[waiting]) as client:
        await waits_on(await client.start(waiting()), "go")
        await waits_on(await client.start(waiting()), "slot")
        (limit,) = await client._store.select(deadlocks.queries.limits_with_queues("", 9))
        assert await deadlocks._deadlock_from(client._store, limit.name) == ([], [])


async def test_tasks_that_wait_for_each_other_are_named(url, caplog):
    @semel.workflow
    async def knotted() -> None:
        await asyncio.Event().wait()

    async with semel.connect(url, serve=[knotted]) as client:
        run = await client.start(knotted())
        assert "wait for each other" in (await trouble_with(client, run)).message
        assert run.id in caplog.text
        await run.cancel()
        await reaches(run, "cancelled")
        assert await client.troubles() == []


async def test_an_open_transaction_holds_up_only_its_own_runs_and_is_named(
    postgres_url, quick_looks, monkeypatch, caplog
):
    monkeypatch.setattr(postgres_world, "LONG_TRANSACTION", 100)
    connecting = psycopg.AsyncConnection.connect(postgres_url, application_name="import")
    async with semel.connect(postgres_url, serve=[bad_runs]) as client, await connecting as db:
        await waits_on(receiver := await client.start(bad_runs.listening()), "go")
        started = await client.start(bad_runs.healthy(0), transaction=db)
        await receiver.send("go", transaction=db)
        others = (client.call(bad_runs.healthy(n), timeout="30s") for n in range(20))
        assert await asyncio.gather(*others) == list(range(20))
        (trouble,) = await client.troubles()
        assert "'import'" in trouble.message and caplog.text.count(trouble.message) == 1
        await db.commit()
        assert [await run.result("30s") for run in (started, receiver)] == [0, None]
        assert (await client.metrics()).open_transactions == 0


async def test_runs_that_wait_for_an_open_transaction_leave_room_for_others(postgres_url):
    @semel.workflow
    async def caller() -> None:
        await bad_runs.Catalogue.at("books").add()

    served = [caller, bad_runs.Catalogue, bad_runs.healthy]
    connecting = psycopg.AsyncConnection.connect(postgres_url)
    async with (
        semel.connect(postgres_url, serve=served, max_runs=2) as client,
        await connecting as db,
    ):
        await client.start(bad_runs.Catalogue.at("books").add(), transaction=db)
        callers = [await client.start(caller()) for _ in range(3)]
        assert await client.call(bad_runs.healthy(1), timeout="30s") == 1
        await db.commit()
        await asyncio.gather(*(run.result("30s") for run in callers))
