"""What a workflow and its steps are handed is the same the first time and on every replay."""

import math
import sqlite3
from contextlib import closing
from dataclasses import dataclass
from datetime import datetime, timedelta, timezone
from decimal import Decimal
from enum import Enum

import pytest
from pydantic import SecretStr

import semel
from semel.world.urls import world_at
from tests.support.connecting import client_on, parked_run, result_of, resumed
from tests.support.record import note


class Size(Enum):
    LARGE = "L"


@dataclass
class Everything:
    pair: tuple[int, str] = (1, "a")
    price: Decimal = Decimal("1.10")
    at: datetime = datetime(2030, 1, 1, 0, 0, 0, 1, timezone(timedelta(hours=-5)))
    size: Size = Size.LARGE
    raw: bytes = b"\xff\0"
    by_number: dict[int, str] | None = None
    text: str = "nul \0 \\u0000 emoji 🧾 quotes \"' %s"
    ratio: float = math.nan
    huge: int = 10**29 + 1


@dataclass
class Login:
    password: SecretStr


async def test_awkward_values_are_the_same_as_input_result_and_payload_live_and_replayed(
    url, record
):
    @semel.step
    async def echo(value: Everything) -> Everything:
        return value

    @semel.workflow
    async def carry(value: Everything) -> Everything:
        note([repr(value), repr(await echo(value))])
        return await semel.receive("end", Everything)

    value = Everything(by_number={2: "b"})
    run_id = await parked_run(url, carry(value), "event end")
    result = await resumed(url, carry, run_id, "end", value)
    assert record.entries() == [[repr(result)] * 2] * 2
    assert math.isnan(result.ratio)
    assert vars(result) | {"ratio": None} == vars(value) | {"ratio": None}


async def test_steps_and_workflows_get_decoded_copies(sqlite_url):
    @semel.step(retry=semel.Retry(delay=0))
    async def spoil(items: list[int]):
        items.append(semel.current_step().attempt)
        if semel.current_step().attempt == 1:
            raise ConnectionError
        return tuple(items)

    @semel.workflow
    async def keep() -> str:
        items = [0]
        return repr([await spoil(items), items])

    assert await result_of(sqlite_url, keep()) == "[(0, 2), [0]]"


@pytest.mark.parametrize(
    ("make", "cause"),
    [
        (lambda: {"login": Login(SecretStr("hunter2"))}, "InvalidValueError.*login"),
        (lambda: {"name": "\ud800"}, "InvalidValueError.*name"),
        (lambda: "x" * 2**24, "LimitError.*16 MiB"),
    ],
    ids=["secret", "surrogate", "too large"],
)
async def test_a_result_that_cannot_be_stored_fails_its_step_with_no_retry(
    sqlite_url, record, make, cause
):
    @semel.step
    async def produce():
        note("ran")
        return make()

    @semel.workflow
    async def consume() -> None:
        await produce()

    with pytest.raises(semel.RunFailedError, match=cause):
        await result_of(sqlite_url, consume())
    assert record.entries() == ["ran"]


async def test_an_argument_that_does_not_fit_is_refused_before_the_step_runs(sqlite_url, record):
    @semel.step
    async def count(quantity: int) -> None:
        note("ran")

    @semel.workflow
    async def miscount() -> None:
        await count("many")

    with pytest.raises(semel.RunFailedError, match=r"input of count.*quantity"):
        await result_of(sqlite_url, miscount())
    assert record.entries() == []


async def test_a_workflow_that_returns_the_wrong_type_fails_and_says_so(sqlite_url):
    @semel.workflow
    async def forgetful() -> int: ...

    with pytest.raises(semel.RunFailedError, match="result of forgetful"):
        await result_of(sqlite_url, forgetful())


async def test_a_result_of_10_mib_works_and_listing_does_not_load_it(url):
    @semel.step
    async def export() -> str:
        return "x" * 10 * 2**20

    @semel.workflow
    async def report() -> str:
        return await export()

    assert len(await result_of(url, report())) == 10 * 2**20

    world, loaded = world_at(url), []
    read = world.read

    async def measuring(selects):
        loaded.append(len(repr(rows := await read(selects))))
        return rows

    world.read = measuring
    async with client_on(world) as client:
        (listed,) = await client.runs()
        assert await client.run(listed.id).info() == listed
    assert 0 < sum(loaded) < 10_000


async def test_a_journal_stays_linear_when_a_growing_value_goes_to_every_step(sqlite_url):
    @semel.step
    async def reply(conversation: list[str]) -> str:
        return "x" * 1000

    @semel.workflow
    async def converse(turns: int) -> None:
        conversation = []
        for _ in range(turns):
            conversation.append(await reply(conversation))

    await result_of(sqlite_url, converse(200))
    with closing(sqlite3.connect(sqlite_url)) as db:
        (journal,) = db.execute("SELECT sum(length(entries)) FROM semel_turns").fetchone()
    assert journal < 200 * 1500
