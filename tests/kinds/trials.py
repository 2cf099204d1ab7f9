"""Passes a value as input, argument, result, receipt, state and payload, and replays that."""

import asyncio
from contextlib import suppress
from functools import partial
from random import Random

import semel
from tests.kinds.grammar import Grammar
from tests.kinds.picture import picture
from tests.programs import engine

_ONCE = semel.Retry(attempts=1)
_sorted = partial(sorted, key=repr)


class Trial:
    def __init__(self, seed):
        self.seed, self.kind = seed, Grammar(Random(seed)).kind()
        self.value = self.kind.make()
        self.expected = {order: picture(self.value, order) for order in (list, _sorted)}
        self.places, self.problems = set(), []
        self.refusal = None

    def see(self, place, value):
        self.places.add(place)
        # A payload's dict is put in order by the TypedDict that its receiver names.
        order = _sorted if place == "payload" else list
        if picture(value, order) != self.expected[order]:
            self.problems.append(f"as {place}, {self.value!r} became {value!r}")

    def declare(self):
        see, annotation, name = self.see, self.kind.annotation, f"kind {self.seed}"

        def typed(function):
            function.__annotations__ = {"value": annotation, "return": annotation}
            return function

        @semel.step(retry=_ONCE)
        @typed
        async def step(value):
            see("argument", value)
            return value

        @semel.effect(retry=_ONCE)
        @typed
        async def effect(value):
            return value

        @typed
        async def put(self, value):
            self.held = [value]
            return value

        async def look(self):
            see("state", *self.held)

        members = {
            "__annotations__": {"held": list[annotation]},
            "held": [],
            "put": put,
            "look": look,
        }
        entity = type(name, (semel.Entity,), members)

        @semel.workflow(name=name)
        @typed
        async def workflow(value):
            see("input", value)
            see("result", await step(value))
            see("receipt", await effect(value))
            await entity.at("key").put(value)
            if not self.kind.needs_annotation:
                see("payload", await semel.receive("value", annotation))
            await semel.receive("replayed")
            await entity.at("key").look()
            return value

        self.workflow, self.entity = workflow, entity

    async def start(self, client):
        try:
            self.run = await client.start(self.workflow(self.value))
            if not self.kind.needs_annotation:
                await self.run.send("value", self.value)
        except semel.InvalidValueError as error:
            self.refusal = str(error)

    async def finish(self, client):
        run = client.run(self.run.id, self.workflow)
        with suppress(semel.HookClosedError):
            await run.send("replayed")
        try:
            self.see("final result", await run.result("1m"))
        except (semel.SemelError, TimeoutError) as error:
            self.problems.append(f"{self.value!r} came to: {error}")

    def verdict(self):
        """What is wrong, if anything."""
        if self.refusal is None:
            return self.problems[0] if self.problems else None
        if self.remedy() is None or " at " not in self.refusal:
            return f"{self.value!r} is refused: {self.refusal}"
        return None

    def remedy(self):
        return next((words for words in sorted(self.kind.odd) if words in self.refusal), None)


def try_out(seeds):
    """A second worker finishes each run, and so reads everything back from the database."""
    trials = list(map(Trial, seeds))
    for trial in trials:
        try:
            trial.declare()
            engine.check_servable([trial.workflow, trial.entity])
        except semel.UsageError as error:
            trial.refusal = f"at its declaration: {error}"
    served = [each for t in trials if not t.refusal for each in (t.workflow, t.entity)]

    async def main(connect):
        async with connect(served) as client:
            await asyncio.gather(*(t.start(client) for t in trials if not t.refusal))
            await asyncio.sleep(1)
        async with connect(served) as client:
            await asyncio.gather(*(t.finish(client) for t in trials if not t.refusal))

    engine.with_clients(main)
    return trials
