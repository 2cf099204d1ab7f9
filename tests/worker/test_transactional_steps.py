import signal
import threading
from contextlib import suppress

import psycopg
import pytest

import semel
from tests.support.waiting import eventually
from tests.worker import bank

INSERT = "INSERT INTO credits (account) VALUES ('a')"
TWICE = semel.Retry(attempts=2, delay=0)


@pytest.fixture
def credits(postgres_url):
    with psycopg.connect(postgres_url, autocommit=True) as connection:
        connection.execute("CREATE TABLE credits (id serial, account text)")
        yield lambda: [id for (id,) in connection.execute("SELECT id FROM credits")]


async def outcome_of(step, url):
    @semel.workflow
    async def calling():
        return await step()

    async with semel.connect(url, serve=[calling]) as client:
        return await client.call(calling())


@pytest.mark.parametrize("point", range(1, bank.POINTS + 1))
async def test_sigkill_at_any_point_writes_the_row_once(postgres_url, credits, workers, point):
    doomed = await workers.start(
        postgres_url, bank.__name__, env={"DIE_AT": str(point)}, lease="1s"
    )
    async with semel.connect(postgres_url) as client:
        run = await client.start(bank.deposit("a"))
    assert await doomed.exited() == -signal.SIGKILL
    assert len(credits()) == (point == bank.POINTS)
    async with semel.connect(postgres_url, serve=[bank], lease="2s") as client:
        assert [await client.run(run.id).result()] == credits()


async def test_a_failed_attempt_is_rolled_back(postgres_url, credits):
    @semel.step(transactional=True, retry=TWICE)
    async def flaky() -> None:
        await semel.current_transaction().execute(INSERT)
        if semel.current_step().attempt == 1:
            raise OSError

    await outcome_of(flaky, postgres_url)
    assert credits() == [2]


async def test_a_lost_answer_to_the_commit_neither_fails_nor_repeats_it(
    postgres_url, credits, proxy, monkeypatch
):
    from semel.world.postgres.steps import StepTransaction

    commit, executions = StepTransaction.commit, []

    async def commit_and_lose_the_answer(transaction, result):
        await commit(transaction, result)
        proxy.cut()
        raise semel.DatabaseUnavailableError("lost")

    @semel.step(transactional=True, retry=semel.Retry(1))
    async def once() -> int:
        executions.append(await semel.current_transaction().execute(INSERT))
        return 7

    monkeypatch.setattr(StepTransaction, "commit", commit_and_lose_the_answer)
    assert await outcome_of(once, proxy.route(postgres_url)) == 7
    assert len(credits()) == len(executions) == 1


@pytest.mark.parametrize("mistake", ["swallows an error", "commits", "returns the unstorable"])
async def test_a_step_that_spoils_its_transaction_fails_and_writes_nothing(
    postgres_url, credits, mistake
):
    @semel.step(transactional=True, retry=TWICE)
    def spoiler():
        connection = semel.current_transaction()
        connection.execute(INSERT)
        if mistake == "commits":
            connection.commit()
        elif mistake == "swallows an error":
            with suppress(psycopg.Error):
                connection.execute("SELECT 1 / 0")
            return None
        return object()

    with pytest.raises(semel.RunFailedError):
        await outcome_of(spoiler, postgres_url)
    assert credits() == []


async def test_a_thread_that_outlives_its_timeout_commits_nothing(postgres_url, credits):
    retried, ended = threading.Event(), threading.Event()

    @semel.step(transactional=True, retry=semel.Retry(attempts=5, delay=0), timeout="1s")
    def slow_at_first() -> None:
        if semel.current_step().attempt > 1:
            semel.current_transaction().execute(INSERT)
            retried.set()
            return
        retried.wait(60)
        with suppress(psycopg.Error):
            semel.current_transaction().execute(INSERT)
        ended.set()

    await outcome_of(slow_at_first, postgres_url)
    await eventually(ended.is_set)
    assert len(credits()) == 1


async def test_on_sqlite_it_fails_at_once_and_says_why(sqlite_url):
    async with semel.connect(sqlite_url, serve=[bank]) as client:
        with pytest.raises(semel.RunFailedError, match="needs PostgreSQL"):
            await client.call(bank.deposit("a"))
