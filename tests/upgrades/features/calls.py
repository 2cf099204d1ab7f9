"""The steps and effects of the stored runs. Their journals record them, so change none.

Each step and effect takes a label, notes the call in `outside`, and gives the label back. While
the databases were made, a label's first word could make its first call in a run go wrong:

    hangs     it never returned            slow      it returned when the maker let it
    flaky     it raised ConnectionError    fails     it raised FatalError
    declined  it raised NotApplied         busy      the same, asking for a later attempt
"""

import asyncio
from collections.abc import Awaitable, Callable
from dataclasses import dataclass, field
from datetime import timedelta
from typing import NamedTuple

import semel

FAR = timedelta(days=50 * 365)
"""Has not passed when the tests run. An hour or a day has, but had not when the runs stopped."""
NAMES = ("add; remove", "event: é", "hook 日本; a timer at 9")


class Call(NamedTuple):
    run_id: str
    label: str
    step_id: str
    attempt: int
    key: str | None


@dataclass
class Outside:
    calls: list[Call] = field(default_factory=list)
    look_ups: list[Call] = field(default_factory=list)
    trouble: Callable[[Call], Awaitable[None]] | None = None

    async def reach(self, label: str, key: str | None = None) -> str:
        self.calls.append(call := this_call(label, key))
        if self.trouble:
            await self.trouble(call)
        return label


outside = Outside()


def this_call(label: str, key: str | None) -> Call:
    step = semel.current_step()
    return Call(step.run_id, label, step.id, step.attempt, key)


HOURLY = semel.Retry(attempts=3, delay="1h", max_delay="1h")


@semel.step(retry=HOURLY)
async def work(label: str) -> str:
    return await outside.reach(label)


@semel.step(concurrency=semel.Limit(1, key=lambda label: "tenant/é; 1"))
async def limited(label: str) -> str:
    return await outside.reach(label)


@semel.step(rate=semel.Rate(2, per="1h"))
async def rated(label: str) -> str:
    return await outside.reach(label)


@semel.step(retry=HOURLY)
async def narrate(label: str) -> str:
    await semel.stream("answer; é").write("begun")
    await outside.reach(label)
    await semel.stream("answer; é").write("ended")
    return label


@semel.step(transactional=True)
async def credit(label: str) -> str:
    row = [semel.current_step().run_id]
    await semel.current_transaction().execute("INSERT INTO public.credits VALUES (%s)", row)
    return await outside.reach(label)


@semel.step(transactional=True)
async def count_credits() -> int:
    query, row = "SELECT 1 FROM public.credits WHERE run_id = %s", [semel.current_step().run_id]
    return (await semel.current_transaction().execute(query, row)).rowcount


@semel.effect(retry=HOURLY)
async def pay(label: str) -> str:
    return await outside.reach(label, semel.current_effect().key)


@semel.effect(key=lambda label: f"charge: {label}; é", retry=HOURLY)
async def charge(label: str) -> str:
    return await outside.reach(label, semel.current_effect().key)


@semel.effect(dedupes=FAR, retry=HOURLY)
async def post(label: str) -> str:
    return await outside.reach(label, semel.current_effect().key)


@semel.effect
async def wire(label: str) -> str:
    """Has no protection, so a doubt goes to an operator."""
    return await outside.reach(label, semel.current_effect().key)


@pay.reconciler(settle="1h")
@charge.reconciler(settle="50ms")
async def look_up(label: str) -> semel.Applied[str] | semel.Absent:
    outside.look_ups.append(this_call(label, semel.current_effect().key))
    return semel.Absent() if label.endswith("unsent") else semel.Applied(f"found {label}")


CALLS = {
    "work": work,
    "limited": limited,
    "narrate": narrate,
    "pay": pay,
    "charge": charge,
    "post": post,
    "wire": wire,
}


async def go() -> None:
    await semel.receive("go")


async def never() -> None:
    await semel.receive("never")


async def last_step() -> None:
    """Waits first, so that a cancellation which is owed lands before the step is called."""
    await semel.sleep("1ms")
    await work("after")


@semel.workflow
async def one_call(kind: str, label: str) -> str:
    await work("before")
    result = await CALLS[kind](label)
    await last_step()
    return result


@semel.workflow
async def call_and_wait(kind: str, label: str) -> str:
    try:
        result = await CALLS[kind](label)
    except semel.EffectFailedError as error:
        result = type(error).__name__
    await go()
    await work("after")
    return result


@semel.workflow
async def closed_on() -> list[str]:
    await work("before")
    return list(await asyncio.gather(work("slow step"), pay("slow effect")))


@semel.workflow
async def first_turn() -> list[str]:
    return list(await asyncio.gather(work("hangs 1"), work("hangs 2")))


@semel.workflow
async def transacts(first: bool) -> int:
    if not first:
        await work("before")
    await credit("credit")
    return await count_credits()


@semel.workflow
async def derives() -> list[str]:
    before = await work(f"{semel.uuid()} {semel.random()} {semel.now().isoformat()}")
    await go()
    return [before, f"{semel.uuid()} {semel.random()} {semel.now().isoformat()}"]


@semel.workflow
async def patching(label: str) -> bool:
    """The maker has the version from before the patch."""
    if patched := semel.patched("screening; é"):
        await work("screen")
    await work(label)
    await go()
    await work(f"after {semel.patched('screening; é')} {semel.patched('later')}")
    return patched


@semel.workflow
async def redeployed() -> str:
    """The maker has a version that does not match."""
    await work("before")
    await go()
    return await work("after")
