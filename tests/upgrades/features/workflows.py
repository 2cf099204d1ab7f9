"""The workflows of the stored runs. Their journals record them, so never change what they call."""

import asyncio
from contextlib import suppress
from datetime import UTC, datetime

import semel
from tests.upgrades.features.calls import *  # noqa: F403  # Workers serve this module alone.
from tests.upgrades.features.calls import FAR, NAMES, charge, go, last_step, never, pay, rated, work

# Timers and asyncio.


@semel.workflow
async def sleeps() -> str:
    await semel.sleep("1ms")
    await work("before")
    date = datetime(2025, 6, 1, tzinfo=UTC)
    await asyncio.gather(semel.sleep("1d"), asyncio.sleep(3600), semel.sleep(date))
    return await work("after")


@semel.workflow
async def under_timeout(seconds: float) -> str:
    try:
        async with asyncio.timeout(seconds):
            await work("before")
            outcome = await semel.receive("answer", str)
    except TimeoutError:
        outcome = await work("timed out")
    await go()
    return outcome


@semel.workflow
async def waits_for_events() -> list[str]:
    far = FAR.total_seconds()
    steps = await asyncio.gather(*(asyncio.wait_for(work(f"step {n}"), far) for n in range(3)))
    events = await asyncio.gather(*(asyncio.wait_for(semel.receive(n, str), far) for n in NAMES))
    return [*steps, *events]


@semel.workflow
async def waits_for_calls() -> list[str]:
    calls = [work("quick"), work("hangs 1"), pay("hangs 2"), work("hangs 3")]
    return list(await asyncio.gather(*(asyncio.wait_for(c, FAR.total_seconds()) for c in calls)))


@semel.workflow
async def waited_in_vain() -> list[str]:
    outcomes = await asyncio.gather(
        asyncio.wait_for(work("hangs"), 1),
        asyncio.wait_for(work("quick"), 3600),
        asyncio.wait_for(never(), 3600),
        return_exceptions=True,
    )
    await work("after")
    return [each if isinstance(each, str) else type(each).__name__ for each in outcomes]


@semel.workflow
async def loops_over_done(wait_fors: int, tasks: int, stop_after: int) -> list[str]:
    """The order of `done` follows from how many futures came before, which Pythons differ in."""
    for n in range(wait_fors):
        await asyncio.wait_for(work(f"first {n}"), 60)
    done, _ = await asyncio.wait([asyncio.create_task(work(str(n))) for n in range(tasks)])
    booked = []
    for task in done:
        booked.append(await work(f"book {task.result()}"))
        if len(booked) == stop_after:
            await go()
    return booked


@semel.workflow
async def takes_as_completed() -> list[str]:
    coming = asyncio.as_completed([semel.receive(name, str) for name in NAMES])
    return [await work(await each) for each in coming]


@semel.workflow
async def task_groups() -> list[str]:
    async def later() -> str:
        await go()
        return await work("later")

    try:
        async with asyncio.TaskGroup() as group:
            group.create_task(never())
            group.create_task(work("fails"))
    except* semel.StepError:
        await work("caught")
    async with asyncio.TaskGroup() as group:
        tasks = [group.create_task(each) for each in (work("quick"), work("flaky"), later())]
    return [task.result() for task in tasks]


async def guarded() -> str:
    await go()
    return await work("guarded")


@semel.workflow
async def shields() -> str:
    task = asyncio.create_task(guarded())
    with suppress(TimeoutError):
        await asyncio.wait_for(asyncio.shield(task), 0.01)
    await work("impatient")
    return await task


@semel.workflow
async def shares_a_semaphore() -> list[str]:
    semaphore, entered = asyncio.Semaphore(2), []

    async def enter(n: int) -> None:
        async with semaphore:
            entered.append(f"enter {n}")
            await work(f"enter {n}")
            await semel.receive(f"leave {n}")

    await asyncio.gather(*(enter(n) for n in range(5)))
    return entered


@semel.workflow
async def fills_a_queue() -> list[str]:
    queue, taken = asyncio.Queue(maxsize=1), []

    async def produce() -> None:
        for n in range(4):
            await queue.put(await work(f"make {n}"))

    producing = asyncio.create_task(produce())
    for n in range(4):
        taken.append(await queue.get())
        if n == 0:
            await go()
    await producing
    return taken


# Hooks, events and approvals.


@semel.workflow
async def listens(count: int) -> list[int]:
    hook = semel.create_hook(semel.current_run().token, type=int)
    return [await hook.receive() for _ in range(count)]


@semel.workflow
async def makes_a_token() -> list[str]:
    hook = semel.create_hook(type=str)
    await work(hook.token)
    return [hook.token, await hook.receive(timeout=FAR)]


@semel.workflow
async def conflicts(token: str) -> str | None:
    hook = semel.create_hook(token)
    owner = await hook.get_conflict()
    await go()
    with suppress(semel.HookConflictError):
        await hook.receive()
    return owner


@semel.workflow
async def disposes(token: str) -> int:
    with semel.create_hook(token, type=int) as hook:
        payload = await hook.receive()
    await go()
    return payload


@semel.workflow
async def claims_later(token: str) -> list[int]:
    await go()
    with semel.create_hook(token, type=int) as hook:
        return [await hook.receive(), await hook.receive()]


@semel.workflow
async def reads_a_backlog() -> list[int]:
    first = await semel.receive(NAMES[0], int)
    await go()
    return [first] + [await semel.receive(name, int) for name in reversed(NAMES) for _ in range(2)]


@semel.workflow
async def sets_aside() -> list[str]:
    number = await semel.receive(NAMES[0], int)
    return [str(number), await semel.receive(NAMES[0], str)]


@semel.workflow
async def finds_it_late() -> list[str]:
    await semel.receive("begin")
    try:
        first = await semel.receive(NAMES[0], str, timeout=datetime(2020, 1, 1, tzinfo=UTC))
    except TimeoutError:
        first = await work("too late")
    await go()
    return [first, await semel.receive(NAMES[0], str)]


@semel.workflow
async def has_a_deadline() -> str:
    try:
        return await semel.receive(NAMES[0], str, timeout="1h")
    except TimeoutError:
        return "timed out"


@semel.workflow
async def meter(readings: list[int], listening: bool) -> list[int]:
    """In its second journal it waits, having been fed its carried payloads or not."""
    hook = semel.create_hook(f"{semel.current_run().token}; hook", type=int)
    await work(f"round {len(readings)}")
    if not readings:
        await semel.receive("begin")
    elif len(readings) == 1:
        await (go() if listening else semel.sleep("1d"))
    elif len(readings) == 3:
        return [*readings, await hook.receive()]
    reading = await semel.receive(NAMES[0], int)
    return await semel.continue_as_new(meter([*readings, reading], listening))


@semel.workflow
async def asks(seconds: float, wait: bool) -> str:
    token = f"{semel.current_run().token}; é: 1"
    try:
        decision = await semel.approval(token, request={"cents": 500}, timeout=seconds)
        outcome = f"{decision.approved} by {decision.by}: {decision.comment}"
    except TimeoutError:
        outcome = "timed out"
    if wait:
        await go()
    return outcome


@semel.workflow
async def asks_again() -> str:
    asking = asyncio.create_task(semel.approval("payout; é", request={"cents": 500}))
    cents = await semel.receive("amend", int)
    asking.cancel()
    decision = await semel.approval("payout; é", version=2, request={"cents": cents})
    return f"{decision.approved} for version {decision.version}"


# Other runs, entities, limits and schedules.


@semel.workflow
async def child(label: str) -> str:
    if label == "waits":
        await go()
    return await work(label)


@semel.workflow
async def parent(labels: list[str]) -> list[str]:
    outcomes = await asyncio.gather(*(child(label) for label in labels), return_exceptions=True)
    return [each if isinstance(each, str) else type(each).__name__ for each in outcomes]


@semel.workflow
async def starts_and_sends(token: str) -> list[str | None]:
    started = await semel.start(listens(2), token=token)
    first = await semel.resume_hook(token, 1, dedupe_key="once")
    await go()
    await semel.resume_hook(token, 9, dedupe_key="once")
    await semel.resume_hook(token, 2)
    return [started.id, first.run_id]


class Account(semel.Entity):
    entries: tuple[str, ...] = ()

    async def enter(self, label: str) -> list[str]:
        self.entries += (await work(label),)
        if label == "waits":
            await go()
        return list(self.entries)

    async def forward(self, to: str, label: str) -> list[str]:
        self.entries += (f"to {to}",)
        return await Account.at(to).enter(label)


@semel.workflow(concurrency=semel.Limit(1, key=lambda label: "tenant/é; 1"))
async def limited_run(label: str) -> str:
    if label == "holder":
        await go()
    return await work(label)


@semel.workflow(rate=semel.Rate(2, per="1h"))
async def rated_run(label: str) -> str:
    return await work(label)


@semel.workflow
async def rated_steps() -> list[str]:
    made = [await rated("1"), await rated("2")]
    return made + list(await asyncio.gather(rated("3"), rated("4")))


@semel.workflow
async def report(tick: datetime) -> int:
    await work("report")
    if tick.year == 2025:
        await go()
    return tick.year


yearly = semel.Schedule(report, cron="@yearly", name="yearly; é")


# Cancellations.


async def clean_up_at_the_end() -> None:
    try:
        await never()
    finally:
        await work("tidy")
        await go()
        await work("tidied")


@semel.workflow
async def cleans_up() -> None:
    await clean_up_at_the_end()


@semel.workflow(timeout="1s")
async def cleans_up_in_time() -> None:
    await clean_up_at_the_end()


@semel.workflow
async def awaits_a_clean_up() -> None:
    try:
        await cleans_up()
    finally:
        await work("parent tidied")


@semel.workflow
async def catches() -> str:
    try:
        await never()
    except asyncio.CancelledError:
        await work("caught")
    await go()
    await last_step()
    return "went on"


@semel.workflow(timeout="1s")
async def catches_its_timeout() -> str:
    try:
        await never()
    except asyncio.CancelledError:
        await work("caught")
        await go()
    return "returned"


@semel.workflow
async def shields_from_a_cancel() -> None:
    task = asyncio.create_task(guarded())
    try:
        await asyncio.shield(task)
    finally:
        await task


@semel.workflow
async def holds_back(how: str) -> str:
    if how == "directly":
        receipt = await pay("hangs")
    elif how == "task":
        receipt = await asyncio.create_task(pay("hangs"))
    elif how == "gather":
        receipt, _ = await asyncio.gather(pay("hangs"), never())
    else:
        async with asyncio.timeout(1 if how == "expired timeout" else FAR.total_seconds()):
            receipt = await pay("hangs")
    await last_step()
    return receipt


async def pay_in_a_task() -> None:
    paying = asyncio.create_task(pay("slow"))
    await work("invoice")
    await paying
    await go()
    await last_step()


@semel.workflow
async def loses_a_cancel() -> None:
    await pay_in_a_task()


@semel.workflow(timeout="1s")
async def loses_its_timeout() -> None:
    await pay_in_a_task()


async def swallow_a_cancel() -> None:
    reminder = asyncio.create_task(semel.sleep(FAR))
    await pay("slow")
    reminder.cancel()
    with suppress(asyncio.CancelledError):  # A cancel that the effect held back lands here.
        await reminder
    await go()
    await last_step()


@semel.workflow
async def swallows() -> None:
    await swallow_a_cancel()


@semel.workflow(timeout="2s")
async def swallows_and_times_out() -> None:
    await swallow_a_cancel()


@semel.workflow(timeout="1d")
async def swallows_within_a_day() -> None:
    await swallow_a_cancel()


# Sagas.


@semel.workflow
async def books(end: str, refund: str) -> None:
    async def unbook(_: str) -> None:
        await work("unbook")
        if refund == "refund":
            await go()

    async with semel.saga() as saga:
        await saga.run(work("reserve"), undo=lambda _: work("release"))
        await saga.run(pay("debit"), undo=lambda _: pay(refund))
        await saga.run(work("book"), undo=unbook)
        if end == "waits":
            await never()
        await saga.run(work(end), undo=lambda _: work("undo the last"))


@semel.workflow
async def finds_a_receipt(label: str) -> None:
    async with semel.saga() as saga:
        await saga.run(work("reserve"), undo=lambda _: work("release"))
        await saga.run(charge(label), undo=lambda _: pay("refund"))
        await go()
        raise ValueError("Sold out.")


async def end_with_an_effect(label: str) -> None:
    async with semel.saga() as saga:
        await saga.run(work("reserve"), undo=lambda _: work("release"))
        await saga.run(pay(label), undo=lambda _: pay("refund"))


@semel.workflow
async def checks_out(label: str) -> None:
    try:
        await end_with_an_effect(label)
        await last_step()
    finally:
        await go()


@semel.workflow(timeout="1s")
async def checks_out_in_time(label: str) -> str:
    await end_with_an_effect(label)
    return "paid"
