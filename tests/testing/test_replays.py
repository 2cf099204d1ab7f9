import logging
import time
import uuid
from datetime import date, datetime
from itertools import count

import pytest

import semel
import semel.testing
from tests.support.waiting import reaches


@semel.step
async def echo(text: str) -> str:
    return text


def stamp():
    return str(time.time())


def today():
    return str(date.today())


def greeting():
    return "Good morning" if datetime.now().hour < 12 else "Hello"


def fresh_id():
    return uuid.uuid4().hex


async def run_alone(call, **options):
    async with semel.testing.connect(serve=call.definition, **options) as client:
        return await client.call(call)


@pytest.mark.parametrize("helper", [stamp, today, greeting])
async def test_a_helper_that_reads_the_clock_is_named(helper):
    @semel.workflow
    async def greet() -> str:
        return await echo(helper())

    where = rf"{helper.__name__} \(.*test_replays.py:{helper.__code__.co_firstlineno + 1}\)"
    with pytest.raises(semel.ReplayError, match=f"greet is not deterministic: {where} reads the"):
        await run_alone(greet())


async def test_a_library_may_read_the_clock(caplog):
    @semel.workflow
    async def chatty() -> str:
        logging.getLogger("chatty").warning("Beginning.")
        return await echo(str(semel.now().year))

    assert await run_alone(chatty())
    assert "Beginning." in caplog.text


async def test_an_argument_that_differs_on_replay_is_shown_with_its_line():
    @semel.workflow
    async def label() -> str:
        return await echo(fresh_id())

    with pytest.raises(semel.ReplayError, match=r"first gave step echo .*test_replays.py:\d+"):
        await run_alone(label())
    assert await run_alone(label(), check_replay=False)


async def test_a_result_that_differs_on_replay_is_caught():
    numbers = count()

    @semel.workflow
    async def number() -> int:
        return next(numbers)

    with pytest.raises(semel.ReplayError, match="first gave the result 0, and on replay 1"):
        await run_alone(number())


async def test_the_journal_before_continue_as_new_is_checked():
    @semel.workflow
    async def again(first: bool) -> None:
        if first:
            await echo(fresh_id())
            await semel.continue_as_new(again(False))

    with pytest.raises(semel.ReplayError, match="not deterministic"):
        await run_alone(again(True))


async def test_a_run_whose_result_is_never_awaited_is_checked_too():
    @semel.workflow
    async def wait() -> None:
        await echo(fresh_id())
        await semel.receive("go")

    with pytest.raises(semel.ReplayError, match="not deterministic"):
        async with semel.testing.connect(serve=wait) as client:
            await reaches(await client.start(wait()), "waiting")


async def test_a_blocked_run_fails_the_test():
    @semel.workflow
    async def forgetful() -> None:
        echo("dropped")

    with pytest.raises(semel.ReplayError, match=r"forgetful is blocked.* echo was dropped"):
        await run_alone(forgetful())


async def test_entities_children_and_retries_replay_cleanly():
    class Tally(semel.Entity):
        total: int = 0

        async def add(self, n: int) -> int:
            self.total += n
            return self.total

    @semel.workflow
    async def add_up() -> set[str]:
        return {str(await Tally.at("a").add(2)), await echo("b")}

    def refuse(_):
        raise semel.FatalError

    async with semel.testing.connect(serve=[add_up, Tally]) as client:
        client.replace(echo, refuse)
        run = await client.start(add_up())
        with pytest.raises(semel.RunFailedError):
            await run.result()
        client.replace(echo, str.upper)
        await run.retry()
        assert await run.result() == {"2", "B"}
