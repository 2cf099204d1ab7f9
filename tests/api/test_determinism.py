"""What could not be replayed is refused, with its line and the remedy."""

import asyncio
import runpy

import pytest

import semel
from tests.support.module_client import client as client
from tests.support.record import note
from tests.support.stage import (
    charge,
    crashable,
    held_work,
    noted,
    release,
    seen,
    work,
)
from tests.support.waiting import reaches

MODULE = """\
import asyncio, datetime, os, random, secrets, subprocess, time, uuid
import semel
from datetime import datetime as moment
from pathlib import Path
from uuid import uuid4

@semel.workflow
async def subject(clock: int) -> None:
    {line}
"""


def serve_a_body(tmp_path, line):
    path = tmp_path / "flows.py"
    path.write_text(MODULE.format(line=line))
    return semel.connect(tmp_path / "semel.db", serve=[runpy.run_path(str(path))["subject"]])


@pytest.mark.parametrize(
    ("line", "remedy"),
    [
        ("time.time()", "semel.now()"),
        ("datetime.datetime.now(datetime.UTC)", "semel.now()"),
        ("moment.utcnow()", "semel.now()"),
        ("print(f'{datetime.date.today()}')", "semel.now()"),
        ("from time import monotonic as tick; tick()", "semel.now()"),
        ("time.sleep(1)", "semel.sleep"),
        ("uuid.uuid4()", "semel.uuid()"),
        ("[str(uuid4()) for _ in range(2)]", "semel.uuid()"),
        ("secrets.token_hex()", "semel.uuid()"),
        ("os.urandom(4)", "semel.uuid()"),
        ("random.choice([1, 2])", "semel.random()"),
        ("random.random()", "semel.random()"),
        ("open('notes.txt')", "a step"),
        ("Path('notes.txt').read_text()", "a step"),
        ("subprocess.run(['true'])", "a step"),
        ("await asyncio.to_thread(print)", "a step"),
    ],
)
def test_clocks_chance_and_io_in_a_body_are_refused_when_it_is_served(tmp_path, line, remedy):
    with pytest.raises(semel.UsageError, match=r"flows\.py:9: ") as refusal:
        serve_a_body(tmp_path, line)
    assert remedy in str(refusal.value)


@pytest.mark.parametrize(
    "line",
    [
        "random.Random(semel.random()).choice([1, 2])",
        "datetime.timedelta(days=1) + semel.now() - moment.fromisoformat('2027-01-01')",
        "uuid.uuid5(uuid.NAMESPACE_URL, 'name')",
        "await semel.step(lambda: time.time())()",
        "time = semel.now(); time.time()",
        "await asyncio.sleep(1)",
    ],
)
def test_their_repeatable_look_alikes_are_served(tmp_path, line):
    assert list(serve_a_body(tmp_path, line).catalog.workflows) == ["subject"]


def test_an_entitys_operations_are_held_to_the_same_rule(tmp_path):
    class Diary(semel.Entity):
        async def write(self) -> None:
            open("diary.txt").close()

    with pytest.raises(semel.UsageError, match=r"Diary\.write"):
        semel.connect(tmp_path / "semel.db", serve=[Diary])


async def hidden_io():
    await asyncio.to_thread(note, "ran")


@semel.workflow
async def indirect() -> None:
    await hidden_io()


async def test_async_io_in_a_helper_blocks_the_run_before_it_happens(client):
    info = await reaches(await client.start(indirect()), "blocked")
    assert "step" in info.error
    assert __file__ in info.error
    assert noted() == []


@semel.workflow
async def forgetful(kept: bool) -> str:
    await work("before")
    if kept:
        _call = charge("forgotten")
    else:
        charge("forgotten")
    return await work("after")


@pytest.mark.parametrize("kept", [False, True], ids=["dropped", "kept in a variable"])
async def test_a_call_that_is_never_awaited_blocks_the_run(client, kept):
    info = await reaches(await client.start(forgetful(kept)), "blocked")
    assert "charge was dropped without being awaited" in info.error
    assert __file__ in info.error
    assert "forgotten" not in noted()


async def test_the_block_outlasts_a_crash_and_the_missing_await_mends_it(url, workers):
    @semel.workflow(name="forgetful")
    async def mended(kept: bool) -> str:
        await work("before")
        await charge("remembered")
        return await work("after")

    async with crashable(workers, url, __name__) as (client, crash):
        run = await client.start(forgetful(False))
        await reaches(run, "blocked")
        await crash()
        async with semel.connect(url, serve=[mended]):
            assert await run.result(30) == "after"
    assert noted() == ["before", "remembered", "after"]


@semel.workflow
async def forgets_a_primitive(which: str) -> None:
    if which == "continue_as_new":
        semel.continue_as_new(forgets_a_primitive("nothing"))
    elif which == "start":
        semel.start(indirect())
    elif which == "resume_hook":
        semel.resume_hook("token", "payload")
    elif which == "sleep":
        semel.sleep("1d")


@pytest.mark.filterwarnings("ignore:coroutine .* was never awaited")
@pytest.mark.parametrize("which", ["continue_as_new", "start", "resume_hook", "sleep"])
async def test_so_does_one_of_semels_own(client, which):
    info = await reaches(await client.start(forgets_a_primitive(which)), "blocked")
    assert "without being awaited" in info.error


@semel.workflow
async def patched_work() -> list[bool]:
    before = semel.patched("new")
    await work("recorded")
    await held_work("between")
    return [before, semel.patched("new")]


async def test_a_patchs_answer_survives_a_crash(url, workers):
    async with crashable(workers, url, __name__) as (client, crash):
        run = await client.start(patched_work())
        await seen("between")
        await crash()
        release("between")
        assert await run.result() == [True, True]
