"""A name means one function, and its versions run side by side."""

import asyncio
from types import ModuleType

import pytest

import semel
from tests.support.connecting import parked_run, resumed, waits_on
from tests.support.waiting import reaches

PROCESS = """
import asyncio, semel

@semel.step(concurrency=1)
async def call_out() -> None:
    await barrier.wait()

@semel.workflow({options})
async def process() -> str:
    await semel.receive("go")
    return __name__

class Counter(semel.Entity, {options}):
    count: int = 0

    async def add(self) -> int:
        self.count += 1
        return self.count
"""


def module(name, options="", **names):
    made = ModuleType(name)
    vars(made).update(names)
    exec(PROCESS.format(options=options), vars(made))
    return made


async def test_a_namesake_from_another_module_does_not_take_a_run(url):
    run_id = await parked_run(url, module("billing").process(), "go")
    async with semel.connect(url, serve=module("cleanup").process) as client:
        await (run := client.run(run_id)).send("go")
        error = (await reaches(run, "blocked")).error
    assert "billing.process" in error and 'name="process"' in error

    async with semel.connect(url, serve=module("moved", 'name="process"').process) as client:
        assert await client.run(run_id).result("30s") == "moved"


async def test_a_script_stands_for_any_module(sqlite_url):
    run_id = await parked_run(sqlite_url, module("__main__").process(), "go")
    assert await resumed(sqlite_url, module("shop").process, run_id, "go") == "shop"


async def test_a_namesake_from_another_module_does_not_get_an_entitys_state(sqlite_url):
    ours, theirs = module("billing").Counter, module("cleanup").Counter
    async with semel.connect(sqlite_url, serve=ours) as client:
        await client.call(ours.at("a").add())
    async with semel.connect(sqlite_url, serve=theirs) as client:
        (checked,) = [each async for each in client.check(theirs)]
        assert checked.key == "a" and "billing.Counter" in str(checked.problem)
        await reaches(await client.start(theirs.at("a").add()), "blocked")


async def test_check_names_stored_entities_that_the_code_lacks(sqlite_url):
    shop = module("shop")
    async with semel.connect(sqlite_url, serve=shop.Counter) as client:
        await client.call(shop.Counter.at("a").add())
        (checked,) = [each async for each in client.check(shop.process)]
    assert (checked.workflow, checked.served) == ("Counter", False)


async def test_namesakes_do_not_share_an_unnamed_limit(sqlite_url):
    barrier = asyncio.Barrier(2)
    steps = [module(name, barrier=barrier).call_out for name in ("billing", "cleanup")]

    @semel.workflow
    async def both() -> int:
        return len(await asyncio.gather(*(step() for step in steps)))

    async with semel.connect(sqlite_url, serve=both) as client:
        assert await client.call(both(), timeout="30s") == 2


async def test_a_workflow_that_is_defined_again_under_an_open_client_is_refused(sqlite_url):
    async with semel.connect(sqlite_url, serve=module("notebook").process) as client:
        with pytest.raises(semel.UsageError, match="defined again"):
            await client.start(module("notebook").process())


@semel.workflow(name="fulfil", concurrency=1)
async def first(move: bool = False) -> str:
    await semel.receive("go")
    return await semel.continue_as_new(second(move)) if move else "first"


@semel.workflow(name="fulfil", version=2, concurrency=1)
async def second(move: bool = False) -> str:
    return "second"


async def test_a_run_stays_on_its_version_until_it_continues_as_another(url):
    async with semel.connect(url, serve=[first, second]) as client:
        for move, result, version in [(False, "first", 1), (True, "second", 2)]:
            await (run := await client.start(first(move))).send("go")
            assert (await run.result("30s"), (await run.info()).version) == (result, version)


async def test_a_worker_without_a_runs_version_leaves_it_and_check_says_so(url):
    run_id = await parked_run(url, first(), "go")
    async with semel.connect(url, serve=second) as client:
        await (run := client.run(run_id)).send("go")
        await waits_on(run, "worker")
        assert [(each.version, each.served) async for each in client.check(second)] == [(1, False)]
    async with semel.connect(url, serve=first) as client:
        assert await client.run(run_id).result("30s") == "first"


async def test_versions_share_their_tokens_and_their_limit(sqlite_url):
    async with semel.connect(sqlite_url, serve=[first, second]) as client:
        await waits_on(run := await client.start(first(), token="t"), "go")
        assert (await client.start(second(), token="t", on_conflict="attach")).id == run.id
        await waits_on(queued := await client.start(second()), "limit")
        await run.send("go")
        assert await queued.result("30s") == "second"


def test_two_functions_of_one_name_and_version_are_refused():
    with pytest.raises(semel.UsageError, match="another name= or version="):
        semel.connect("unused.db", serve=[first, semel.workflow(name="fulfil")(second.function)])
