"""Runs a program on the engine: once in peace, and then once for each wait, disturbed there."""

import asyncio
import gc
import logging
import math
import sys
import warnings
from contextlib import contextmanager, suppress
from itertools import pairwise
from typing import NamedTuple

import semel
from tests.programs import engine, workflows
from tests.programs.outside import Outside
from tests.programs.record import Ending, Record
from tests.programs.tree import TICK, longest, replaced
from tests.simulation.machine import seconds

_BETWEEN_CANCELS = 10 * TICK


class _Trial(NamedTuple):
    record: Record
    action: str | None = None
    at: float = 0


def try_out(case):
    """The record of each trial of a case, beginning with the undisturbed one."""
    program, action, cold = case["program"], case["disturbance"], case["cold"]
    calm = Record(program)
    _run([_Trial(calm)], cold)
    if calm.refusals or any(ending.status == "blocked" for ending in calm.endings.values()):
        return [calm]
    if action == "failure":
        trials = [_Trial(Record(failing, "a failure")) for failing in _failures(calm)]
    else:
        trials = [_Trial(Record(program, f"{action} at {at}"), action, at) for at in _waits(calm)]
    if trials:
        _run(trials, cold)
    return [calm, *(trial.record for trial in trials)]


def _waits(record):
    """A moment in each time that nothing happened. It is between ticks, so ties with nothing."""
    times = [at for at, _, _ in record.events()]
    times += [at for spans in record.calls.values() for s in spans for at in (s.began, s.ended)]
    last = longest(record.program) + 2 * TICK
    ticks = sorted({round(at / TICK) for at in (*times, record.stuck) if at <= last})
    return [round((a + (b - a) // 2 + 0.5) * TICK, 3) for a, b in pairwise(ticks)]


def _failures(record):
    """The program with each of its waits failing in turn."""
    for node, _ in record.nodes:
        waited = node["do"] in ("sleep", "receive") and node["n"] in record.spans
        if waited or str(node["n"]) in record.calls:
            yield replaced(record.program, node, node | {"fails": "call"})
        if f"undo {node['n']}" in record.calls:
            yield replaced(record.program, node, node | {"fails": "undo"})


def _run(trials, cold):
    """One worker serves them all at once, which shares its commits and its idle polling."""
    records = {str(number): trial.record for number, trial in enumerate(trials)}
    served = (
        *workflows.SERVED,
        *(workflows.hurried(t.at) for t in trials if t.action == "timeout"),
    )

    async def main(client, now):
        outside = workflows.stage.outside = Outside(records, client, now)
        conducting = [_conduct(client, now, *each) for each in zip(records, trials, strict=True)]
        if cold:
            conducting.append(_replay(client, now, outside, served, trials))
        await asyncio.gather(*conducting)
        await asyncio.sleep(TICK)  # Whatever would begin after its run's end gets the chance.
        for info in await client.runs(limit=1000):
            if info.id in outside.runs:
                record, n = outside.runs[info.id]
                at = seconds(info.ended_at.timestamp() * 1000) if info.ended_at else math.inf
                record.endings[n] = Ending(info.status, info.error, at)

    try:
        trials[0].record.refusals += engine.serve(served, main, cold=cold)
    except Exception as error:
        for record in records.values():
            record.refusals.append(f"The worker stopped with {error!r}")
    finally:
        workflows.stage.outside = None


async def _conduct(client, now, name, trial):
    record, action, at = trial
    workflow = workflows.hurried(at) if action == "timeout" else workflows.workflow
    run = await client.start(workflow(name, record.program))
    ended = asyncio.create_task(_ending(run))

    async def goes_on_until(moment):
        await asyncio.wait([ended], timeout=moment - now())
        return not ended.done()

    async def cancel():
        await run.cancel()
        record.cancels.append(now())

    with suppress(semel.RunStateError):  # It is blocked, or has just ended.
        if action == "timeout":
            record.deadline = at
            record.cancels.append(at)
        elif action in ("cancel", "cancels") and await goes_on_until(at):
            await cancel()
        elif action == "pause" and await goes_on_until(at):
            record.punctual = False
            await run.pause()  # The worker drops the run's code, even while a step is running.
            await run.resume()
        if action != "cancels" and await goes_on_until(at + longest(record.program) + TICK):
            record.stuck = now()
        # Each node may swallow one cancel, and each clean-up may take its time.
        give_up = now() + longest(record.program) + (len(record.nodes) + 2) * _BETWEEN_CANCELS
        while await goes_on_until(now() + _BETWEEN_CANCELS) and now() < give_up:
            await cancel()
    ended.cancel()


async def _ending(run):
    with suppress(semel.SemelError):
        await run.result()


async def _replay(client, now, outside, served, trials):
    """Replay every live run just after each disturbance, for some never wake from the cache."""
    for at in sorted({trial.at for trial in trials}):
        await asyncio.sleep(at + TICK / 4 - now())
        async for checked in client.check(served):
            if checked.problem:
                outside.runs[checked.run_id][0].refusals.append(str(checked.problem))


@contextmanager
def quietly():
    """Programs fail and drop coroutines on purpose. Garbage waits, so that trials repeat."""
    was_enabled, hook = gc.isenabled(), sys.unraisablehook
    gc.disable()
    logging.disable()
    sys.unraisablehook = lambda _: None
    try:
        with warnings.catch_warnings(action="ignore"):
            try:
                yield
            finally:
                gc.collect(1)
    finally:
        sys.unraisablehook = hook
        logging.disable(logging.NOTSET)
        if was_enabled:
            gc.enable()
