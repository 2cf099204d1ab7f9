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
    def rounds(*pairs):
        return {n: {("steps", "runs/s"): a, ("steps", "ms"): b} for n, (a, b) in enumerate(pairs)}

    table = markdown(
        {
            Case("calls", "semel", "sqlite"): rounds((30, 4), (40, 4), (20, 4)),
            Case("calls", "dbos", "sqlite"): rounds((10, 2), (10, 2), (10, 2)),
        }
    )
    assert "| `calls` | steps | runs/s | 30 / 10: **3x** (2 to 4) |  |" in table
    assert "| `calls` | steps | ms | 4 / 2: **0.5x** (0.5 to 0.5) |  |" in table


def test_a_case_that_failed_gives_no_lead():
    table = markdown(
        {
            Case("http", "semel", "postgres"): {1: {("API", "runs/s"): 30}},
            Case("http", "dbos", "postgres"): {},
        }
    )
    assert "| `http` | API | runs/s |  | 30 |" in table
