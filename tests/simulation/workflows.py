"""The workflows. Each plays a script, and notes what it sees for the checks to judge.

Live code runs ahead of its journal and may be discarded, so notes count only when a finished
simulation's journals are replayed.
"""

import asyncio
from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass
from datetime import datetime
from typing import Any

import semel
from semel.api.catalog import Catalog
from tests.programs.interpreter import Interpreter
from tests.simulation import programs
from tests.simulation.calls import EFFECTS, KEYED_EFFECTS, REFUND, STARTS, STEPS
from tests.simulation.outside import Listed

RUN_SLOTS = 1
RUN_TIMEOUT = 1.0


class Deliberate(Exception):
    """The failure that a script asks for."""


@dataclass
class Stage:
    """How workflow code, which has no context of its own, reaches the simulation."""

    scheduler: Any = None
    note: Callable[..., None] | None = None


stage = Stage()


def note(what, label="", **facts):
    if stage.note is not None:
        stage.note(what, label, facts)


async def perform(script):
    return [await _MOVES[move["do"]](_label(move), move) for move in script]


def _label(move):
    return f"{semel.current_run().id}/{move['n']}"


async def _play(script):
    seen = []
    try:
        for move in script:
            note("began", _label(move), do=move["do"])
            seen += await perform([move])
            note("finished", _label(move))
    except asyncio.CancelledError:
        note("cleaning")
        await STEPS["plain"](f"{semel.current_run().id}/cleanup", 0, "")
        note("cleaned")
        raise
    note("returned", value=seen)
    return seen


@semel.workflow
async def free(script: list[Any]) -> list[Any]:
    return await _play(script)


@semel.workflow(concurrency=semel.Limit(RUN_SLOTS))
async def limited(script: list[Any]) -> list[Any]:
    return await _play(script)


@semel.workflow(rate=semel.Rate(STARTS, per=1))
async def paced(script: list[Any]) -> list[Any]:
    return await _play(script)


@semel.workflow(timeout=RUN_TIMEOUT)
async def hurried(script: list[Any]) -> list[Any]:
    return await _play(script)


@semel.workflow
async def tick(at: datetime) -> None:
    note("ticked", tick=at.timestamp() * 1000)


class Book(semel.Entity):
    authors: list[str] = []  # noqa: RUF012 - each entity gets a copy.

    async def write(self, script: list[Any]) -> list[Any]:
        note("entered", key=self.key, revision=self.revision, authors=list(self.authors))
        self.authors.append(semel.current_run().id)
        return await _play(script)


WORKFLOWS = {workflow.name: workflow for workflow in (free, limited, paced, hurried)}
_SERVED = [*WORKFLOWS.values(), Book, *KEYED_EFFECTS.values()]
CATALOG = Catalog(_SERVED)
SCHEDULED_CATALOG = Catalog([*_SERVED, semel.Schedule(tick, cron="*/2 * * * * *")])


async def _step(label, move):
    try:
        result = await STEPS[move["name"]](label, move["failures"], move["how"])
    except (semel.StepError, Listed) as error:
        note("step failed", label, error=type(error).__name__, move=move)
        if not move["caught"]:
            raise
        return None
    note("step", label, result=result)
    return result


async def _effect(label, move, through=lambda call: call):
    key = move.get("key")
    call = (KEYED_EFFECTS if key else EFFECTS)[move["name"]](key or label, move["amount"])
    note("effect called", label)
    try:
        receipt = await through(call)
    except (semel.EffectError, asyncio.CancelledError) as error:
        note("effect", label, move=move, error=type(error), receipt=None)
        if isinstance(error, asyncio.CancelledError) or not move["caught"]:
            raise
        return None
    note("effect", label, move=move, error=None, receipt=receipt)
    return receipt


async def _saga(label, move):
    def undoable(call):
        return saga.run(call, undo=lambda receipt: REFUND(f"{label}/{receipt}", 0))

    effects = [_label(each) for each in move["effects"]]
    try:
        async with semel.saga() as saga:
            if move["together"]:
                await asyncio.gather(*(_effect(_label(e), e, undoable) for e in move["effects"]))
            else:
                for each in move["effects"]:
                    await _effect(_label(each), each, undoable)
            await perform(move["then"])
    except (Exception, asyncio.CancelledError) as error:
        note("saga", label, effects=effects, error=type(error))
        if not isinstance(error, Deliberate):
            raise
    else:
        note("saga", label, effects=effects, error=None)


async def _sleep(label, move):
    began = semel.now()
    await semel.sleep(move["seconds"])
    note("slept", label, until=began.timestamp() * 1000 + move["seconds"] * 1000)
    return semel.now().isoformat()


async def _chance(label, move):
    return [semel.random(), str(semel.uuid())]


async def _gather(label, move):
    return await asyncio.gather(*map(perform, move["branches"]))


async def _group(label, move):
    async with asyncio.TaskGroup() as group:
        tasks = [group.create_task(perform(branch)) for branch in move["branches"]]
    return [task.result() for task in tasks]


async def _race(label, move):
    tasks = [asyncio.create_task(perform(branch)) for branch in move["branches"]]
    try:
        done, _ = await asyncio.wait(tasks, return_when=asyncio.FIRST_COMPLETED)
    finally:
        for task in tasks:
            task.cancel()
    return [task.result() for task in done]


async def _as_completed(label, move):
    return [await next_ for next_ in asyncio.as_completed([*map(perform, move["branches"])])]


async def _timeout(label, move):
    with suppress(TimeoutError):
        async with asyncio.timeout(move["seconds"]):
            return await perform(move["then"])


async def _wait(channel, receive, timeout):
    deadline = None if timeout is None else (semel.now().timestamp() + timeout) * 1000
    try:
        payload = await receive(timeout=timeout)
    except TimeoutError:
        note("no payload", channel=channel, deadline=deadline)
        return None
    note("payload", channel=channel, deadline=deadline, payload=payload)
    return payload


async def _hook(label, move):
    token = move["token"] or semel.current_run().token or label
    hook = semel.create_hook(token, type=str)
    try:
        await hook.get_conflict()  # A wait's timeout counts from here.
        return [await _wait(f"hook:{token}", hook.receive, wait) for wait in move["timeouts"]]
    except semel.HookConflictError as error:
        note("conflict", token=token, owner=error.conflicting_run_id)
    except semel.HookClosedError:  # Another branch has disposed of it.
        pass
    finally:
        if move["dispose"]:
            hook.dispose()


async def _event(label, move):
    def receive(timeout):
        return semel.receive("news", str, timeout=timeout)

    return [await _wait("event:news", receive, wait) for wait in move["timeouts"]]


async def _send(label, move):
    with suppress(semel.HookNotFoundError):
        delivery = await semel.resume_hook(move["token"], label, hold=move["hold"])
        note("sent", label, run_id=delivery.run_id)


async def _approval(label, move):
    for version, timeout in enumerate(move["timeouts"], 1):
        try:
            decision = await semel.approval(label, version=version, timeout=timeout)
        except (TimeoutError, asyncio.CancelledError) as error:
            note("decision", label, version=version, id=None)
            if isinstance(error, asyncio.CancelledError):
                raise
        else:
            note("decision", label, version=version, id=decision.id)


def call_of(move):
    """The call of a workflow or an entity's operation that a move describes."""
    if move["workflow"] in WORKFLOWS:
        return WORKFLOWS[move["workflow"]](move["script"])
    return Book.at(move["workflow"]).write(move["script"])


async def _child(label, move):
    with suppress(semel.RunFailedError, semel.RunCancelledError, semel.EntityCycleError):
        result = await call_of(move)
        note("child", label, result=result)
        return result


async def _detach(label, move):
    with suppress(semel.HookConflictError):
        started = await semel.start(call_of(move), token=move["token"], min_retention=0)
        note("detached", label, run_id=started.id)


async def _patch(label, move):
    release = stage.scheduler.process.release if stage.scheduler else 2
    if release == 2 and semel.patched("audit"):
        await STEPS["plain"](label, 0, "")


async def _program(label, move):
    note("program", program=move["program"])
    calls = programs.Calls(perform, call_of)
    interpreter = Interpreter(calls, lambda n, word: note("node", n=n, word=word))
    with suppress(semel.RunFailedError, semel.RunCancelledError):
        await interpreter.perform(move["program"])


async def _fail(label, move):
    raise Deliberate(label)


async def _continue(label, move):
    workflow = WORKFLOWS[semel.current_run().workflow]
    try:
        return await semel.continue_as_new(workflow(move["script"]))
    except semel.UsageError:  # The loser of a race is still at work.
        raise Deliberate(label) from None


_MOVES = {
    function.__name__.removeprefix("_"): function
    for function in (
        *(_step, _effect, _saga, _sleep, _chance, _gather, _group, _race, _as_completed, _timeout),
        *(_hook, _event, _send, _approval, _child, _detach, _patch, _fail, _continue),
        _program,
    )
}
