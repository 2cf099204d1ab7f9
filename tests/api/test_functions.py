"""A step is an ordinary function: a method, a closure, or one among other decorators."""

import asyncio
import functools
import multiprocessing
import signal
import time
from contextvars import ContextVar

import pytest
import tenacity

import semel
from semel.edge.signals import on_stop_signal
from tests.support.connecting import result_of
from tests.support.waiting import reaches

ONCE = semel.Retry(attempts=1)
tenant = ContextVar("tenant", default="nobody")


class Gateway:
    def __init__(self, name):
        self.name, self.charged = name, []

    @semel.step
    async def quote(self, cents: int, fee: int = 1) -> str:
        return f"{self.name} {cents} {fee}"

    @semel.effect(key=lambda order: f"charge:{order}")
    def charge(self, order: str) -> str:
        self.charged.append(order)
        if order == "lost":
            raise ConnectionError
        return self.name

    @charge.reconciler(settle=0)
    def look_up(self, order):
        return semel.Applied(f"{self.name} found {order}")


async def test_steps_and_effects_may_be_methods_and_self_is_no_part_of_a_key(sqlite_url):
    east, west = Gateway("east"), Gateway("west")

    @semel.workflow
    async def pay() -> list[str]:
        quotes = [await east.quote(5), await west.quote(cents=6, fee=2)]
        return [*quotes, await east.charge("a"), await west.charge("a"), await west.charge("lost")]

    expected = ["east 5 1", "west 6 2", "east", "east", "west found lost"]
    assert await result_of(sqlite_url, pay()) == expected
    assert (east.charged, west.charged) == (["a"], ["lost"])
    assert await east.quote(7) == "east 7 1"


def test_a_workflow_may_not_be_a_method():
    with pytest.raises(semel.UsageError, match="cannot be a method"):

        class Shop:
            @semel.workflow
            async def sell(self) -> None: ...


async def test_decorators_above_and_below_see_the_arguments_as_they_were_passed(sqlite_url):
    seen = []

    def watched(function):
        @functools.wraps(function)
        async def wrapper(*args, **kwargs):
            seen.append((args, kwargs))
            return await function(*args, **kwargs)

        return wrapper

    @watched
    @semel.step
    @watched
    async def add(one: int, other: int, third: int = 0) -> int:
        return one + other + third

    @semel.workflow
    async def total() -> int:
        return await add(1, other=2)

    assert await result_of(sqlite_url, total()) == 3
    assert seen == [((1,), {"other": 2})] * 2


async def test_a_retrying_decorator_above_a_step_calls_it_again(sqlite_url):
    ids = []

    @tenacity.retry(stop=tenacity.stop_after_attempt(3))
    @semel.step(retry=ONCE)
    async def flaky() -> int:
        ids.append(semel.current_step().id)
        if len(ids) < 3:
            raise ConnectionError
        return len(ids)

    @semel.workflow
    async def persist() -> int:
        return await flaky()

    assert await result_of(sqlite_url, persist()) == len(set(ids)) == 3


@semel.step
def whose() -> str:
    seen = tenant.get()
    tenant.set("a step")
    return seen


@semel.workflow
async def serve_tenant(name: str | None) -> list[str]:
    before = await whose()
    if name:
        tenant.set(name)
    return [before, await whose()]


async def test_a_step_sees_its_workers_variables_under_its_workflows_and_no_others(sqlite_url):
    tenant.set("the worker")
    async with semel.connect(sqlite_url, serve=serve_tenant) as client:
        tenant.set("a request")
        results = await asyncio.gather(*(client.call(serve_tenant(n)) for n in ("ada", None)))
    assert results == [["the worker", "ada"], ["the worker", "the worker"]]


@semel.workflow
async def assigns() -> int:
    count = 0

    @semel.step
    async def bump() -> None:
        nonlocal count
        count += 1

    await bump()
    return count


@semel.workflow
async def appends() -> int:
    count = []

    @semel.step
    async def bump() -> None:
        count.append(1)

    await bump()
    return len(count)


@pytest.mark.parametrize("workflow", [assigns, appends], ids=lambda each: each.name)
async def test_a_closure_that_changes_its_workflows_variable_is_refused(sqlite_url, workflow):
    async with semel.connect(sqlite_url, serve=workflow) as client:
        info = await reaches(await client.start(workflow()), "blocked")
    assert "bump changes count" in info.error


class Tally:
    count = 0

    @semel.step
    async def bump(self) -> None:
        self.count += 1


async def test_a_method_may_not_change_an_object_that_its_workflow_made(sqlite_url):
    @semel.workflow
    async def count() -> int:
        await (tally := Tally()).bump()
        return tally.count

    async with semel.connect(sqlite_url, serve=count) as client:
        assert "bump changes self" in (await reaches(await client.start(count()), "blocked")).error


async def test_a_call_that_a_step_drops_fails_it_with_the_line_and_the_remedy(sqlite_url):
    @semel.step
    def outer() -> None:
        whose()

    @semel.workflow
    async def careless() -> None:
        await outer()

    with pytest.raises(semel.RunFailedError, match=r"test_functions\.py:\d+.*whose\.function"):
        await result_of(sqlite_url, careless())


def test_a_call_that_other_code_drops_warns():
    with pytest.warns(RuntimeWarning, match="whose was never awaited"):
        whose()


def _sleep(started):
    started.set()
    time.sleep(60)


@pytest.mark.filterwarnings("ignore:.*fork:DeprecationWarning")
async def test_a_forked_child_ends_on_sigterm_though_its_worker_handles_that():
    forking = multiprocessing.get_context("fork")
    child = forking.Process(target=_sleep, args=[started := forking.Event()], daemon=True)
    with on_stop_signal(lambda: None):
        child.start()
        started.wait()
        child.terminate()
        child.join(30)
    assert child.exitcode == -signal.SIGTERM
