"""Goes past one of semel's limits, in a process with capped memory and processor time."""

import asyncio
import resource
import sys
from typing import Any

import semel
from semel.core.execution import Execution
from semel.core.protocol import Begin, Resume, RunHeader
from semel.core.rows import RunRow
from semel.values.value import EMPTY

MEMORY_BYTES, PROCESSOR_SECONDS = 2**30, 30


@semel.workflow
async def keep(value: Any) -> None: ...


@semel.workflow
async def endless() -> str:
    loop, calls = asyncio.get_running_loop(), 0
    try:
        while True:
            loop.call_later(1, print).cancel()
            calls += 1
    except semel.LimitError as error:
        return f"After {calls} calls: {error}"


def nested(levels: int, width: int) -> Any:
    value: Any = "x"
    for _ in range(levels):
        value = [value] * width
    return value


def circular() -> Any:
    value: list[Any] = []
    value.append(value)
    return value


VALUES = {
    "long text": lambda: "x" * 100 * 2**20,
    "one text many times": lambda: ["x" * 2**20] * 4000,
    "one list many times": lambda: nested(40, width=2),
    "deep": lambda: nested(200_000, width=1),
    "circular": circular,
}


async def fill_inbox(client: semel.Client) -> None:
    await client.start(keep(None), token="t")
    for _ in range(100):
        await asyncio.gather(*(client.resume_hook("t", 0) for _ in range(1000)))
    print("Full.")
    await client.resume_hook("t", 0)


def fill_journal() -> None:
    run = RunRow("r", "endless", None, "", "5eed", 0, 0)
    execution = Execution(endless, run, RunHeader(), EMPTY)
    entry = execution.feed(Begin(), 0)
    while execution.paused:
        entry = execution.feed(Resume(), 0)
    print(entry.commands[-1].ending.content.result.plain())


async def exceed(url: str, case: str) -> None:
    async with semel.connect(url) as client:
        try:
            if case == "inbox":
                await fill_inbox(client)
            elif case == "token":
                await client.start(keep(None), token="x" * 100 * 2**20)
            else:
                await client.start(keep(VALUES[case]()))
        except semel.LimitError as error:
            print(error)


if __name__ == "__main__":
    resource.setrlimit(resource.RLIMIT_DATA, (MEMORY_BYTES, MEMORY_BYTES))
    resource.setrlimit(resource.RLIMIT_CPU, (PROCESSOR_SECONDS, PROCESSOR_SECONDS))
    resource.setrlimit(resource.RLIMIT_CORE, (0, 0))
    if sys.argv[2] == "journal":
        fill_journal()
    else:
        asyncio.run(exceed(sys.argv[1], sys.argv[2]))
