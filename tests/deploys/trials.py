"""Takes runs and an entity through a deploy, two releases side by side, and a rollback."""

import asyncio
from collections import Counter
from contextlib import AsyncExitStack, asynccontextmanager, suppress
from dataclasses import replace
from random import Random
from types import SimpleNamespace

import semel
from tests.deploys.releases import edit, first_release, load
from tests.programs import engine

_SETTLED = 3
"""Virtual seconds, in which every worker has tried every run."""


class Order:
    """What a customer asked for, by role, and the release that they asked."""

    def __init__(self, release, module, random):
        def given(fields):
            chosen = (f for f in fields if f.default is None or random.random() < 0.6)
            kinds = {"int": int, "float": float, "str": str}
            return {f: kinds[f.type](random.randint(1, 999)) for f in chosen if f.type in kinds}

        self.release, self.module = release, module
        self.fields, self.parameters = given(release.order), given(release.parameters)
        self.paid = False

    def call(self, release, module):
        """It, as one release would be given it."""

        def named(given, fields):
            by_role = {field.role: value for field, value in given.items()}
            return {field.name: by_role[field.role] for field in fields if field.role in by_role}

        order = module.Order(padding="x" * release.padding, **named(self.fields, release.order))
        return order, named(self.parameters, release.parameters)

    async def result_under(self, release, may_drop):
        """What plain Python gives. None if the release would lose some of what was asked for."""
        known = {field.role for field in (*release.order, *release.parameters)} | {may_drop}
        if not known >= {field.role for field in (*self.fields, *self.parameters)}:
            return None
        module = load(release, [], _plain_python(lambda: order))
        with suppress(TypeError, ValueError, NameError):
            order, parameters = self.call(release, module)
            return await module.workflow(order, **parameters)
        return None


def _plain_python(payload):
    def decorator(*given, **_):
        return given[0] if given and callable(given[0]) else lambda function: function

    async def receive(name, kind=None):
        return payload()

    @asynccontextmanager
    async def saga():
        yield SimpleNamespace(run=lambda call, undo: call)

    class Entity:
        def __init_subclass__(cls, **_): ...

    return SimpleNamespace(
        **dict.fromkeys(["step", "effect", "workflow", "renamed", "dropped"], decorator),
        receive=receive,
        saga=saga,
        Entity=Entity,
        patched=lambda _: True,
        current_step=lambda: SimpleNamespace(run_id=""),
    )


class Trial:
    def __init__(self, seed):
        self.seed, self._random = seed, Random(seed)
        self.old = first_release(seed, self._random)
        self.edit = edit(self.old, self._random)
        self.log, self.orders, self.additions, self.problems = [], {}, [], []
        self.releases = {"old": self.old, "new": self.edit.release}
        # The manual's recipe for a move that was deployed without `name=`.
        self.releases["mended"] = replace(
            self.edit.release, keeps_names=self.edit.release.module != "shop"
        )
        self.modules = {name: load(release, self.log) for name, release in self.releases.items()}
        self.blocks = 0

    def served(self, name):
        return [self.modules[name].workflow, self.modules[name].Till]

    async def trade(self, client, name):
        """A client of this release starts a run and an operation, and some earlier runs go on."""
        release, module = self.releases[name], self.modules[name]
        for run_id, order in self.orders.items():
            if self._random.random() < 0.4:
                await self.pay(client.run(run_id), order)
        order = Order(release, module, self._random)
        given, parameters = order.call(release, module)
        self.orders[(await client.start(module.workflow(given, **parameters))).id] = order
        self.additions.append((await client.start(module.Till.at("main").add())).id)

    async def pay(self, run, order):
        if not order.paid:
            order.paid = True
            with suppress(semel.HookClosedError):
                await run.send("paid")
                await run.send("amended", order.call(order.release, order.module)[0])

    async def judge(self, client):
        for run_id, order in self.orders.items():
            info = await client.run(run_id).info()
            if info.status != "completed":
                self.problems.append(
                    f"a run ended up {info.status}: {info.error or info.waiting_on}"
                )
                continue
            result = await client.run(run_id).result()
            alone = [
                await order.result_under(r, self.edit.drops) for r in (self.old, self.edit.release)
            ]
            if result not in alone:
                self.problems.append(f"a run gave {result}, and one release alone {alone}")
            if (calls := [what for run, what in self.log if run == run_id]) != ["charge"]:
                self.problems.append(f"a run made the calls {calls}")
        await self._judge_till(client)

    async def _judge_till(self, client):
        """Whatever an operation added is still there, unless its loss was declared."""
        added = Counter()
        for run_id in self.additions:
            if (info := await client.run(run_id).info()).status == "completed":
                added.update(await client.run(run_id).result())
            elif info.status != "failed":
                self.problems.append(f"an operation ended up {info.status}: {info.error}")
        held = {}
        for name in ("old", "mended"):
            with suppress(semel.InvalidValueError):
                till = await client.state(self.modules[name].Till, "main")
                for field in self.releases[name].state if till else ():
                    held.setdefault(field.role, []).append(getattr(till, field.name))
        for role, count in added.items():
            found = held.get(role, [])
            if role != self.edit.drops and not {count, count + 7}.intersection(found):
                self.problems.append(f"the till has {found} for {role}, after {count} additions")


async def _deploy(connect, trials, name):
    """Serve one release alone, and hold what `check` said beforehand against what then blocks."""
    served = [each for trial in trials for each in trial.served(name)]
    owners = {run_id: trial for trial in trials for run_id in (*trial.orders, *trial.additions)}
    async with connect([]) as client:
        checked = {each.run_id: each async for each in client.check(served) if each.run_id}
        lengths = {run_id: len(await client.run(run_id).history()) for run_id in checked}
    async with connect(served) as client:
        await asyncio.sleep(_SETTLED)
        for run_id, said in checked.items():
            run, trial = client.run(run_id), owners[run_id]
            info, order = await run.info(), trial.orders.get(run_id)
            went_on = len(await run.history()) > lengths[run_id]
            if info.status == "blocked" and said.served:
                trial.blocks += 1
                if not said.problem and not went_on and order:
                    trial.problems.append(f"check passed a run that then blocked: {info.error}")
            elif said.problem and went_on:
                trial.problems.append(f"check refused a run that went on: {said.problem}")
            is_first = order and order.release is trial.old
            if (
                is_first
                and name == "new"
                and trial.edit.harmless
                and (said.problem or not said.served)
            ):
                trial.problems.append(f"a harmless edit would stop a run: {said.problem}")


def try_out(seeds):
    trials = list(map(Trial, seeds))

    async def trade(connect, *names):
        async with connect([]) as client:
            for trial in trials:
                for name in names:
                    await trial.trade(client, name)

    @asynccontextmanager
    async def side_by_side(connect, *names):
        async with AsyncExitStack() as stack:
            for name in names:
                served = [each for trial in trials for each in trial.served(name)]
                await stack.enter_async_context(connect(served))
            yield
            await asyncio.sleep(4 * _SETTLED)

    async def main(connect):
        await trade(connect, "old", "old")
        await _deploy(connect, trials, "old")
        await trade(connect, "new")
        await _deploy(connect, trials, "new")
        async with side_by_side(connect, "old", "new"):
            await trade(connect, "new", "old")
        await trade(connect, "old")
        await _deploy(connect, trials, "old")
        async with side_by_side(connect, "old", "new", "mended"), connect([]) as client:
            for trial in trials:
                for run_id, order in trial.orders.items():
                    await trial.pay(client.run(run_id), order)
        async with connect([]) as client:
            for trial in trials:
                await trial.judge(client)

    engine.with_clients(main)
    return trials
