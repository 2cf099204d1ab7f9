"""What a run's page says of things that generated programs do not do, and what it reads."""

import asyncio
import re
from contextlib import asynccontextmanager

import pytest

import semel
from semel.store.store import Store
from semel.web import create_app
from semel.web.dashboard import runs
from tests.support.waiting import eventually, reaches
from tests.web import shop
from tests.web.dashboard.histories import done_to
from tests.web.dashboard.reading import hidden_fields, listed, timeline, words
from tests.web.hosting import KEY, WITH_KEY, calling


@asynccontextmanager
async def serving(url, *workflows):
    async with (
        semel.connect(url, serve=workflows, grace=0) as client,
        calling(create_app(client, key=KEY), WITH_KEY) as http,
    ):
        yield client, http


async def states(http, run):
    return [(row.kind, row.name, row.state) for row in timeline(await http.get(f"/runs/{run.id}"))]


@semel.step
async def count(n: int) -> int:
    return n


async def test_a_long_journal_is_read_only_as_far_as_it_is_drawn(sqlite_url, monkeypatch):
    @semel.workflow
    async def helper() -> None:
        await semel.receive("never")

    @semel.workflow
    async def long(calls: int) -> None:
        child = asyncio.ensure_future(helper())
        for n in range(calls):
            await count(n)
            await semel.sleep("1ms")  # Steps alone might share a turn.
        await asyncio.gather(child, semel.receive("done"))

    look_up, turns_read = Store.look_up, []

    async def counting(store, ids, *rest):
        turns_read.extend(id[2] for id in ids if id[0].TABLE == "turns" and id[1] == run.id)
        return await look_up(store, ids, *rest)

    async def waits_for_its_event():
        return "event done" in ((await run.info()).waiting_on or "")

    async with serving(sqlite_url, long, helper) as (client, _):
        run = await client.start(long(60))
        await eventually(waits_for_its_event)
    monkeypatch.setattr(runs, "_SHOWN_SPANS", 10)
    monkeypatch.setattr(Store, "look_up", counting)
    async with serving(sqlite_url) as (client, http):
        page, turns = await http.get(f"/runs/{run.id}"), (await client._store.run(run.id)).turns

    assert turns > 60 and sorted(turns_read) == [0, *range(turns - 20, turns)]
    first, *rest = timeline(page)
    assert (first.kind, first.state, first.began, len(rest)) == ("child", "waiting", None, 9)
    assert re.search('Earlier calls are left out.* "n": 59 .* Input { "calls": 60 }', words(page))


async def test_attempts_add_up_over_a_retry_and_what_had_ended_stays_as_it_was(sqlite_url):
    tries = []

    @semel.step(retry=semel.Retry(attempts=2, delay="1ms"))
    async def flaky() -> None:
        tries.append(None)
        if len(tries) < 4:
            raise ConnectionError(f"Try {len(tries)}")

    @semel.workflow
    async def job() -> None:
        await count(7)
        await flaky()

    async with serving(sqlite_url, job) as (client, http):
        run = await client.start(job())
        await reaches(run, "failed")
        before = timeline(await http.get(f"/runs/{run.id}"))
        await run.retry()
        await run.result()
        page, [worker] = await http.get(f"/runs/{run.id}"), await client.workers()

    first, second, *rest = timeline(page)
    assert (first, before[1].attempts) == (before[0], 2)
    assert (second.state, second.attempts) == ("completed", 4)
    assert [row.state for row in rest] == ["failed", "retried"]
    assert re.findall(r"Attempt (\d) failed .*? Try (\d)", words(page)) == [(n, n) for n in "123"]
    assert f'Recorded by {worker.label}. Called with {{ "n": 7 }}' in words(page)


@pytest.mark.parametrize("kind", ["step", "effect"])
async def test_a_call_in_back_off_is_neither_running_nor_failed(sqlite_url, kind):
    @getattr(semel, kind)(retry=semel.Retry(attempts=2, delay="1h"))
    async def later() -> None:
        raise semel.NotApplied("Busy", retry_after="1h") if kind == "effect" else ConnectionError

    @semel.workflow
    async def job() -> None:
        await later()

    async with serving(sqlite_url, job) as (client, http):
        await reaches(run := await client.start(job()), "waiting")

        assert await states(http, run) == [(kind, "later", "retrying")]


async def test_an_awaited_hook_waits_in_a_paused_run_too(sqlite_url):
    @semel.workflow
    async def job() -> None:
        await semel.create_hook("door").receive()

    async def waits():
        return {("hook", "door", "opened"), ("wait", "hook door", "waiting")} == set(
            await states(http, run)
        )

    async with serving(sqlite_url, job) as (client, http):
        run = await client.start(job())
        await eventually(waits)
        await run.pause(by="Ana", reason="Stocktaking")

        assert await waits()
        assert "Pause Ana Stocktaking" in words(await http.get(f"/runs/{run.id}"))
        assert listed(await http.get("/runs?q=oor")) == [run.id]


async def test_a_cancel_that_no_worker_has_taken_shows_and_so_does_a_termination(sqlite_url):
    async with shop.opened(sqlite_url) as client:
        started = [await client.start(shop.await_event()) for _ in range(2)]
        for run in started:
            await reaches(run, "waiting")
    async with serving(sqlite_url) as (_, http):
        for run, action in zip(started, ["cancel", "terminate"], strict=True):
            await http.post(f"/runs/{run.id}", data={"do": action})

        page = words(await http.get("/runs"))

    assert re.search("await_event Terminated .* await_event .*Cancelling", page)


async def test_a_retry_or_fork_that_would_be_refused_is_not_offered(sqlite_url):
    @semel.workflow
    async def went_on() -> None:
        await count(1)
        try:
            await shop.explode("no")
        finally:
            await shop.charge(shop.an_order())
            await count(2)

    async with serving(sqlite_url, went_on) as (client, http):
        await reaches(run := await client.start(went_on()), "failed")
        page = await http.get(f"/runs/{run.id}")

    assert re.search('<button id="retry"[^>]* disabled', page.text)
    assert "cannot be retried: its workflow went on" in words(page)
    assert re.findall(r'form="fork" name="at" value="(\d+)"', page.text) == ["3"]


async def test_an_event_is_sent_once_for_each_form_and_unread_ones_are_dismissed(http, client):
    run = await client.start(shop.await_event())
    await reaches(run, "waiting")
    path = f"/runs/{run.id}"
    stray = {"do": "send", "name": "other", "nonce": hidden_fields(await http.get(path))["nonce"]}

    refused = await http.post(path, data=stray | {"payload": "{"})
    for _ in range(2):
        await http.post(path, data=stray | {"payload": "1"})
    await http.post(path, data={"do": "send", "name": "go", "payload": '"now"'})

    assert "The payload is not valid JSON" in words(refused, 400)
    assert (await run.result(), len(await run.unread())) == ("now", 1)
    assert "Undelivered payloads" in words(await http.get("/"))
    await http.post(path, data={"do": "dismiss", "by": "Ana"})
    assert "All clear" in words(await http.get("/"))
    assert await done_to(run) == [("dismiss", "Ana")]


async def test_a_childs_row_has_its_link_and_its_arguments(http, client):
    run = await client.start(shop.fulfil(shop.an_order("417")))
    [child] = await eventually(lambda: client.runs(parent=run.id))

    page = await http.get(f"/runs/{run.id}")

    assert re.search(f'Its run is …{child.id[-8:]} .*? Called with .*? "417"', words(page))
    assert listed(page) == [child.id]


async def test_a_run_whose_code_now_gives_another_argument_names_it(sqlite_url):
    def job_with(n):
        @semel.workflow(name="job")
        async def job() -> None:
            await count(n)
            await semel.receive("go")

        return job

    async with serving(sqlite_url, old := job_with(417)) as (client, _):
        await reaches(started := await client.start(old()), "waiting")
    async with serving(sqlite_url, job_with(418)) as (client, http):
        run = client.run(started.id)
        await run.send("go")
        await reaches(run, "blocked")

        page = words(await http.get(f"/runs/{run.id}"))

    assert re.search("Blocked. .* of count .* differs from the recorded one in n[.]", page)
