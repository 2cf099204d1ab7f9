import asyncio

import semel
from benchmarks.further.copying import copy_run, token_of_copy
from benchmarks.further.table import markdown
from benchmarks.plan import Case
from tests.support.waiting import reaches


@semel.workflow
async def await_word() -> str:
    return await semel.receive("word")


async def test_each_copy_of_a_waiting_run_is_a_run_of_its_own(url):
    async with semel.connect(url, serve=[await_word]) as client:
        original = await client.start(await_word(), token="original")
        await reaches(original, "waiting")

    await asyncio.to_thread(copy_run, url, original.id, 20)

    async with semel.connect(url, serve=[await_word]) as client:
        copy = client.run((await client.get_hook(token_of_copy(20))).run_id)
        await copy.send("word", "hello")
        assert await copy.result() == "hello"
        assert len(await client.runs(status="waiting")) == 20


def test_a_lead_is_more_of_a_rate_and_less_of_anything_else():
    table = markdown(
        {
            Case("calls", "semel", "sqlite"): {("steps", "runs/s"): 30, ("steps", "median ms"): 4},
            Case("calls", "dbos", "sqlite"): {("steps", "runs/s"): 10, ("steps", "median ms"): 2},
        }
    )
    assert "| `calls` | steps | runs/s | SQLite | 30 | 10 | **3x** |" in table
    assert "| `calls` | steps | median ms | SQLite | 4 | 2 | **0.5x** |" in table


def test_a_failed_case_is_listed_and_gives_no_lead():
    table = markdown(
        {
            Case("http", "semel", "postgres"): {("API", "runs/s"): 30},
            Case("http", "dbos", "postgres"): None,
        }
    )
    assert "| `http` | API | runs/s | PostgreSQL | 30 |  |  |" in table
    assert "- Failed: http dbos postgres" in table
