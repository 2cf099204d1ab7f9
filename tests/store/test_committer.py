"""Everyone who is ready shares one commit, and one bad item fails alone."""

import asyncio
import secrets
from contextlib import AsyncExitStack

import pytest

from semel import DatabaseError, DatabaseUnavailableError
from semel.core.rows import TokenRow, TurnRow
from semel.store.store import Store
from semel.world.interface import Select
from semel.world.urls import world_at


def count(tx, name):
    token = tx.edit(tx.get(TokenRow, name) or tx.add(TokenRow(name)))
    token.holds += 1
    return token.holds


def refuse(tx):
    count(tx, "t")
    raise LookupError


def break_a_constraint(tx):
    count(tx, "t")
    tx.add(TurnRow("run", 0, None))


def write_what_is_not_json(tx):
    count(tx, "t")
    tx.add(TurnRow("run", 0, 0, object()))


@pytest.fixture
async def open_store(url):
    async with AsyncExitStack() as stack:

        async def open_store():
            store = Store(world_at(url), secrets.token_hex)
            stack.push_async_callback(store.close)
            await store.world.open()
            return store

        yield open_store


@pytest.fixture
async def store(open_store):
    return await open_store()


async def test_requests_that_are_ready_together_share_one_commit_in_order(store, monkeypatch):
    commits, commit = [], store.world.commit
    monkeypatch.setattr(store.world, "commit", lambda batch: commits.append(batch) or commit(batch))
    counts = await asyncio.gather(*(store.submit(count, "t") for _ in range(100)))
    assert counts == list(range(1, 101))
    assert len(commits) == 1


@pytest.mark.parametrize(
    ("bad", "error"),
    [
        (refuse, LookupError),
        (break_a_constraint, DatabaseError),
        (write_what_is_not_json, Exception),
    ],
)
async def test_one_bad_item_fails_alone(store, bad, error):
    requests = [store.submit(bad) if n == 6 else store.submit(count, "t") for n in range(21)]
    outcomes = await asyncio.gather(*requests, return_exceptions=True)
    assert isinstance(outcomes.pop(6), error)
    assert outcomes == list(range(1, 21))
    assert (await store.get(TokenRow, "t")).holds == 20


async def test_a_request_that_is_cancelled_before_its_commit_writes_nothing(store):
    cancelled, kept = store.submit(count, "cancelled"), store.submit(count, "kept")
    cancelled.cancel()
    await kept
    assert [token.token for token in await store.select(Select(TokenRow))] == ["kept"]


async def test_rivals_for_one_row_lose_no_update(open_store):
    async def count_up(store):
        return [await store.submit(count, "t") for _ in range(25)]

    shares = await asyncio.gather(*[count_up(await open_store()) for _ in range(4)])
    assert sorted(number for share in shares for number in share) == list(range(1, 101))


async def test_a_refusal_is_never_based_on_a_remembered_row_that_has_changed(store, open_store):
    def require_two(tx):
        if tx.get(TokenRow, "t").holds != 2:
            raise LookupError
        return True

    await store.submit(count, "t")
    await (await open_store()).submit(count, "t")
    assert await store.submit(require_two)


@pytest.mark.parametrize("landed", [False, True], ids=["request lost", "answer lost"])
async def test_a_commit_with_no_answer_is_applied_once(store, landed):
    commit = store.world.commit

    async def lose_one(changes):
        store.world.commit = commit
        if landed:
            await commit(changes)
        raise DatabaseUnavailableError("The line dropped.")

    store.world.commit = lose_one
    assert await store.submit(count, "t") == 1
    assert store.world.commit == commit
    assert (await store.get(TokenRow, "t")).holds == 1
