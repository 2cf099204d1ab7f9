import inspect
import os
import warnings
from concurrent.futures import ThreadPoolExecutor
from contextvars import ContextVar
from decimal import Decimal

import pytest

import semel


@semel.step
def price(cents: int) -> Decimal:
    semel.stream().write(cents)
    return Decimal(cents) / 100


@semel.workflow
async def quote(cents: int) -> Decimal:
    return await price(cents)


@semel.workflow
async def greeting() -> str:
    return await semel.receive("name", str)


@pytest.mark.parametrize(
    ("ours", "theirs"), [(semel.SyncClient, semel.Client), (semel.SyncRun, semel.Run)]
)
def test_every_async_method_has_a_blocking_twin_with_the_same_parameters(ours, theirs):
    def methods(cls):
        members = inspect.getmembers(cls, inspect.isfunction)
        return {n: list(inspect.signature(f).parameters) for n, f in members if n[0] != "_"}

    assert methods(theirs).items() <= methods(ours).items()


def test_it_starts_sends_streams_and_gives_typed_results(url):
    with semel.connect_sync(url, serve=[quote, greeting]) as client:
        run = client.start(quote(150))
        assert run.result() == Decimal("1.5")
        assert [chunk.value for chunk in run.stream()] == [150]
        waiting = client.start(greeting())
        with pytest.raises(TimeoutError):
            waiting.result(timeout="10ms")
        client.run(waiting.id).send("name", "Ada")
        assert waiting.result() == "Ada"
        assert [info.status for info in client.runs()] == ["completed"] * 2
    with pytest.raises(semel.ClientClosedError):
        client.runs()


def test_threads_that_share_it_start_one_run_for_a_token(url):
    client = semel.connect_sync(url)
    with client, ThreadPoolExecutor(16) as threads:
        tokens = [f"quote-{n % 8}" for n in range(64)]
        runs = list(
            threads.map(lambda t: client.start(quote(1), token=t, on_conflict="attach"), tokens)
        )
    assert len({run.id for run in runs}) == sum(not run.duplicate for run in runs) == 8


def test_it_touches_no_database_until_it_is_used_but_checks_its_arguments(tmp_path):
    semel.connect_sync(tmp_path / "later.db").close()
    assert list(tmp_path.iterdir()) == []
    with pytest.raises(semel.DatabaseError, match="mysql"):
        semel.connect_sync("mysql://host/db")


def test_parent_and_child_both_go_on_after_a_fork(url):
    with semel.connect_sync(url, serve=[quote]) as client:
        before = client.start(quote(100))
        with warnings.catch_warnings(action="ignore", category=DeprecationWarning):
            child = os.fork()
        if not child:
            status = 1
            try:
                status = (before.result("60s"), client.call(quote(200), token="child")) != (1, 2)
                client.close()
            finally:
                os._exit(status)
        assert client.call(quote(300)) == 3
        assert os.waitpid(child, 0)[1] == 0
        assert client.start(quote(200), token="child", on_conflict="attach").duplicate


def test_a_worker_that_reopens_in_a_request_keeps_none_of_its_variables(sqlite_url):
    tenant = ContextVar("tenant")

    @semel.step
    def whose() -> str:
        return tenant.get()

    @semel.workflow
    async def report() -> str:
        return await whose()

    tenant.set("set at start-up")
    client = semel.connect_sync(sqlite_url, serve=[report])
    reading, writing = os.pipe()
    with client, warnings.catch_warnings(action="ignore", category=DeprecationWarning):
        if not (child := os.fork()):
            try:
                tenant.set("acme")
                os.write(writing, client.call(report()).encode())
                client.close()
            finally:
                os._exit(0)
        os.close(writing)
        os.waitpid(child, 0)
    with open(reading) as pipe:
        assert pipe.read() == "set at start-up"


def test_a_step_may_use_it_from_a_thread_but_not_from_the_event_loop(sqlite_url):
    @semel.step
    def in_thread() -> int:
        return len(client.runs())

    @semel.step(retry=semel.Retry(1))
    async def on_loop() -> int:
        return len(client.runs())

    @semel.workflow
    async def both() -> int:
        return await in_thread() + await on_loop()

    with (
        semel.connect_sync(sqlite_url, serve=[both]) as client,
        pytest.raises(semel.RunFailedError, match=r"on_loop.*plain `def` step"),
    ):
        client.call(both())
