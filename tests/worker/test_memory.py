"""Values go through a worker a page at a time, and running out of memory decides nothing."""

import asyncio

import pytest

import semel
from semel.core import execution
from semel.store.ops import hooks, ownership
from tests.support.connecting import connect_later, parked_run, resumed, waits_on
from tests.support.waiting import reaches

LARGE = 40_000


def text(n):
    return f"{n:8}" * (LARGE // 8)


async def test_heavy_runs_take_turns_and_light_ones_pass_them(url):
    running, peak, go_on = set(), [], asyncio.Event()

    @semel.step
    async def hold(value: str) -> None:
        running.add(value)
        peak.append(len(running))
        await go_on.wait()
        running.remove(value)

    @semel.workflow
    async def heavy(value: str) -> None:
        await hold(value)

    @semel.workflow
    async def light() -> str:
        return "passed"

    async with semel.connect(url) as client:
        runs = [await client.start(heavy(text(n))) for n in range(20)]
        async with semel.connect(url, serve=[heavy, light], memory="1MiB"):
            await reaches(runs[0], "running")
            assert await client.call(light(), timeout="30s") == "passed"
            go_on.set()
            await asyncio.gather(*(run.result("30s") for run in runs))
    assert len(peak) == 20 and max(peak) <= 2**20 // 4 // LARGE + 1


@pytest.mark.parametrize("size", ["1GB", "512Mi", "256 MiB", 2**28])
def test_memory_is_spelt_as_people_spell_it(sqlite_url, size):
    assert semel.connect(sqlite_url, memory=size)._settings.memory >= 2**28


@pytest.mark.parametrize("size", ["lots", "512", 256, -1, True])
def test_a_size_that_cannot_be_meant_is_refused(sqlite_url, size):
    with pytest.raises(semel.InvalidValueError, match="memory must be a size"):
        semel.connect(sqlite_url, memory=size)


@pytest.mark.parametrize("where", ["step", "workflow", "saga"])
async def test_running_out_of_memory_fails_and_undoes_nothing(url, where):
    calls, short = [], [True]

    def allocate(here):
        if here == where and short:
            raise MemoryError(short.pop())

    @semel.step(retry=semel.Retry(attempts=1))
    async def work(label: str) -> str:
        allocate("step")
        calls.append(label)
        return label

    @semel.workflow
    async def hungry() -> str:
        async with semel.saga() as saga:
            await saga.run(work("do"), undo=lambda _: work("undo"))
            allocate("saga")
        allocate("workflow")
        return "done"

    async with semel.connect(url, serve=[hungry]) as client:
        assert await client.call(hungry(), timeout="30s") == "done"
    assert calls == ["do"] and not short


async def test_a_run_that_never_has_memory_enough_is_blocked(sqlite_url, monkeypatch):
    @semel.workflow
    async def greedy() -> None:
        raise MemoryError

    monkeypatch.setattr(ownership, "QUARANTINED_AFTER", 2)
    async with semel.connect(sqlite_url, serve=[greedy]) as client:
        assert "out of memory" in (await reaches(await client.start(greedy()), "blocked")).error


async def test_a_backlog_that_stays_in_the_inbox_is_received_in_order_and_told_once(url):
    @semel.workflow
    async def late() -> list[int]:
        await semel.receive("go")
        first = [int((await semel.receive("text"))[:8]) for _ in range(5)]
        await semel.receive("more")
        return first + [int((await semel.receive("text"))[:8]) for _ in range(5)]

    run_id = await parked_run(url, late(), "go")
    async with semel.connect(url, serve=[late]) as client:
        run = client.run(run_id)
        for n in range(10):
            await run.send("text", text(n))
        await run.send("go")
        await waits_on(run, "more")
    assert await resumed(url, late, run_id, "more") == list(range(10))
    async with semel.connect(url) as client:
        history = await client.run(run_id).history()
    arrivals = [e.value for e in history if (e.action, e.name) == ("arrived", "event:text")]
    assert arrivals == list(map(text, range(10)))


async def test_held_payloads_move_by_the_page_and_nothing_overtakes_them(url, monkeypatch):
    @semel.workflow
    async def reader() -> list[int]:
        hook = semel.create_hook("inbox", type=int)
        return [await hook.receive() for _ in range(8)]

    monkeypatch.setattr(hooks, "_MOST_HELD_AT_ONCE", 2)
    async with semel.connect(url) as client:
        for n in range(7):
            await client.resume_hook("inbox", n, hold="1h", dedupe_key=str(n))
        run = await client.start(reader(), token="inbox")
        assert (await client.resume_hook("inbox", 3, dedupe_key="3")).duplicate
        await client.resume_hook("inbox", 7)
        async with semel.connect(url, serve=[reader]):
            assert await run.result("30s") == list(range(8))


async def test_what_was_set_aside_is_not_journalled_again_until_another_type_asks(url, caplog):
    @semel.workflow
    async def meter(left: int) -> list[str]:
        if not left:
            return [await semel.receive("reading", type=str) for _ in range(3)]
        await semel.receive("reading", type=int)
        return await semel.continue_as_new(meter(left - 1))

    async with semel.connect(url, serve=[meter]) as client:
        run = await client.start(meter(5))
        for reading in ["a", "b", "c", 1, 2, 3, 4, 5]:
            await run.send("reading", reading)
        assert await run.result("30s") == ["a", "b", "c"]
    assert caplog.text.count("set aside") == 3


async def test_a_fan_out_is_committed_in_parts_and_replays(url, monkeypatch):
    @semel.workflow
    async def child(n: int) -> int:
        return n

    @semel.workflow
    async def parent() -> list[int]:
        results = await asyncio.gather(*map(child, range(10)))
        await semel.receive("go")
        return results

    monkeypatch.setattr(execution, "_COMMANDS_PER_ENTRY", 3)
    async with semel.connect(url, serve=[parent, child]) as client:
        await waits_on(run := await client.start(parent()), "go")
    monkeypatch.undo()  # The journal says where the code paused.
    assert await resumed(url, parent, run.id, "go") == list(range(10))


async def test_an_operation_on_a_large_entity_replays_without_a_copy_of_its_state(url):
    class Notes(semel.Entity):
        body: str = ""

        async def add(self, more: str, wait: bool = False) -> int:
            if wait:
                await semel.receive("go")
            self.body += more
            return len(self.body)

    async with semel.connect(url, serve=[Notes]) as client:
        await client.call(Notes.at("a").add(text(0)))
        await waits_on(run := await client.start(Notes.at("a").add("!", wait=True)), "go")
        assert (await client._store.run(run.id)).largest >= LARGE
        turns = await client._store.turns(await client._store.run(run.id), range(2))
        assert sum(turn.size for turn in turns) < 1000
    assert await resumed(url, Notes, run.id, "go") == LARGE + 1


async def test_held_payloads_that_a_run_has_claimed_no_longer_expire(url, monkeypatch):
    @semel.workflow
    async def reader() -> list[int]:
        hook = semel.create_hook("inbox", type=int)
        return [await hook.receive() for _ in range(4)]

    monkeypatch.setattr(hooks, "_MOST_HELD_AT_ONCE", 2)
    async with semel.connect(url) as client:
        for n in range(3):
            await client.resume_hook("inbox", n, hold="1h", dedupe_key=str(n))
        run = await client.start(reader(), token="inbox")
    async with connect_later(url, "2h") as client:
        await client.purge(older_than=0)
        assert await client.undelivered() == []
        assert (await client.resume_hook("inbox", 0, dedupe_key="0")).duplicate
        await client.resume_hook("inbox", 3)
    async with connect_later(url, "2h", [reader]) as client:
        assert await client.run(run.id).result("30s") == [0, 1, 2, 3]


async def test_the_wait_that_reread_is_the_one_that_does_so_in_a_replay(url):
    @semel.workflow
    async def meter(is_first: bool) -> list[int | str]:
        if is_first:
            await semel.receive("reading", type=int)
            await semel.continue_as_new(meter(False))
        seen = [await semel.receive("reading", type=kind) for kind in (int, int, str)]
        await semel.receive("go")
        return seen

    async with semel.connect(url) as client:
        run = await client.start(meter(True))
        for reading in ["a", 1, 2, 3]:
            await run.send("reading", reading)
        async with semel.connect(url, serve=[meter]):
            await waits_on(run, "go")
    assert await resumed(url, meter, run.id, "go") == [2, 3, "a"]
