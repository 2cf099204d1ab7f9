"""Stores a database of each World, for the Python that runs it.

This only ever runs on commit e670874, which released format 1, and it uses that commit's internals.
Copy this folder into a checkout of it, and run from its root, under Python 3.11 and then 3.12:

    PYTHONPATH=src python -m tests.upgrades.features.make

Each file begins with the calls that its steps and effects noted, one to a comment.
"""

import asyncio
import json
import logging
import sqlite3
import subprocess
import sys
import tempfile
from collections import defaultdict
from contextlib import closing
from datetime import UTC, datetime
from pathlib import Path
from unittest import mock

import psycopg

import semel
from semel.authoring.catalog import members_of
from semel.model import rows
from semel.model.time import DAY
from semel.store import effects
from semel.worker import driver, steps
from semel.world.schema import MIGRATIONS
from semel.world.urls import world_at
from tests.support.connecting import client_on, waits_on
from tests.support.postgres import Postgres
from tests.support.processes import ROOT
from tests.support.waiting import eventually, reaches
from tests.upgrades.features import workflows as w
from tests.upgrades.features.workflows import FAR, NAMES, outside
from tests.worker.storage import Mortal

GO = "event go"


@semel.workflow(name="patching")
async def before_the_patch(label: str) -> bool:
    await w.work(label)
    await w.go()
    return False


@semel.workflow(name="redeployed")
async def bad_deploy() -> str:
    return await w.work("something else")


def served_except(*left_out):
    return [member for member in members_of(w) if member not in left_out]


class Maker:
    """Goes through a database's life: each phase has its own client, and leaves runs behind."""

    def __init__(self, url):
        self.url, self.client, self.ids = url, None, {}
        self.released = defaultdict(asyncio.Event)
        # So that every stored lease, timer and `settle` has passed, whenever the tests run.
        self.shift = round(
            (datetime(2025, 1, 1, tzinfo=UTC) - datetime.now(UTC)).total_seconds() * 1000
        )
        outside.calls.clear()
        outside.trouble = self.trouble

    async def trouble(self, call):
        if sum(earlier[:2] == call[:2] for earlier in outside.calls) > 1:
            return
        match call.label.split()[0]:
            case "hangs":
                await asyncio.Future()
            case "slow":
                await self.released[call.run_id].wait()
            case "flaky":
                raise ConnectionError("The answer was lost.")
            case "fails":
                raise semel.FatalError("The warehouse is closed.")
            case "declined":
                raise semel.NotApplied("The card was declined.")
            case "busy":
                raise semel.NotApplied("Too many requests.", retry_after="1h")

    def world(self, days=0):
        def shifted(world):
            now, twin = world.now, world.twin
            world.now = lambda: now() + self.shift + days * DAY
            world.twin = lambda *args, **kwargs: shifted(twin(*args, **kwargs))
            return world

        return shifted(world_at(self.url))

    def connect(self, serve=(), days=0):
        self.client = client_on(self.world(days), serve)
        return self.client

    def run(self, name):
        return self.client.run(self.ids[name])

    async def start(self, name, call, waits=None, **options):
        run = await self.client.start(call, token=name, **options)
        self.ids[name] = run.id
        if waits:
            await waits_on(run, waits)
        return run

    async def send(self, run, name, payload, waits, **options):
        await run.send(name, payload, **options)
        await waits_on(run, waits)

    async def called(self, run, *labels):
        def made():
            return {call.label for call in outside.calls if call.run_id == run.id} >= set(labels)

        await eventually(made)

    async def journalled(self, run, kind, action, count=1):
        async def told():
            return sum((e.kind, e.action) == (kind, action) for e in await run.history()) >= count

        await eventually(told)

    async def cancel(self, run):
        await run.cancel()
        await self.journalled(run, "run", "cancel_requested")

    async def children(self, run, count=1):
        async def started():
            return len(found := await self.client.runs(parent=run.id)) == count and found

        return [self.client.run(info.id) for info in await eventually(started)]

    def key_of(self, run):
        return next(call.key for call in outside.calls if call.run_id == run.id and call.key)

    async def resolve(self, run, outcome):
        entry = await self.client.effect(self.key_of(run))
        await self.client.resolve(
            entry.key, outcome, revision=entry.revision, by="ada", reason="I looked."
        )

    async def populate(self):
        async with self.connect([before_the_patch, w.yearly], days=-1):
            await self.start("patched false", before_the_patch("pack"), GO)
            await eventually(lambda: self.client._store.get(rows.Schedule, "yearly; é"))
        async with self.connect(w):
            await self.calls()
            await self.effects()
            await self.tasks()
            await self.payloads()
            await self.approvals()
            await self.other_runs()
            await self.flow()
            await self.cancellations()
            await self.faults()
            closed_on = await self.start("closing worker", w.closed_on())
            await self.called(closed_on, "slow step", "slow effect")
            # This runs once the worker has begun to close, which is its first act on leaving.
            asyncio.get_running_loop().call_soon(self.released[closed_on.id].set)
        async with self.connect([bad_deploy]):
            await self.run("blocked").send("go")
            await reaches(self.run("blocked"), "blocked")
        mortal = Mortal()

        async def die_at_work(client):
            self.client = client
            await self.in_flight()
            await self.unwritten()
            await mortal.die()

        served = [*served_except(w.closed_on, w.redeployed, w.patching), before_the_patch]
        assert await mortal.live(self.world(), served, die_at_work, lease="1s")
        async with self.connect():
            await self.with_no_worker()
        async with self.connect(days=1):
            await self.run("payload after its deadline").send(NAMES[0], "late")

    async def calls(self):
        start = self.start
        await start("back-off", w.one_call("work", "flaky"), "attempt 2")
        await start("stream in back-off", w.one_call("narrate", "flaky"), "attempt 2")
        await start("derived values", w.derives(), GO)
        await start("patched true", w.patching("pack"), GO)
        await start("blocked", w.redeployed(), GO)
        await (await start("paused", w.call_and_wait("work", "quick"), GO)).pause()
        for name, kind in (("paused in a step", "work"), ("paused in an effect", "pay")):
            run = await start(name, w.one_call(kind, "slow"))
            await self.called(run, "slow")
            await run.pause()
            self.released[run.id].set()
        for name in ("failed", "retried", "retried with no worker"):
            await reaches(await start(name, w.call_and_wait("work", "fails")), "failed")
        await self.run("retried").retry()
        await waits_on(self.run("retried"), GO)

    async def effects(self):
        start, operator = self.start, "an operator"
        await start("effect succeeded", w.call_and_wait("charge", "shared"), GO)
        await start("effect found", w.finds_a_receipt("shared"), GO)
        await start("effect failed", w.call_and_wait("pay", "declined"), GO)
        await start("effect to try again", w.one_call("pay", "busy"), "the next attempt")
        run = await start("effect unknown", w.one_call("pay", "flaky unsent"))
        await waits_on(run, "the reconciliation")
        await start("effect reconciled", w.call_and_wait("pay", "flaky"), GO)
        for name in ("effect for an operator", "receipt unchecked", "receipt unfit"):
            await start(name, w.one_call("wire", "flaky"), operator)
        run = await start("effect abandoned", w.call_and_wait("wire", "flaky"), operator)
        await self.resolve(run, semel.Abandoned())
        await waits_on(run, GO)
        run = await start("effect flagged", w.call_and_wait("wire", "flaky"), operator)
        await self.resolve(run, semel.Applied("by hand"))
        await waits_on(run, GO)
        # What a worker that was given up for dead reports when it wakes.
        late = (self.key_of(run), "host:1", lambda books: books.returned(1, '"late"', str.__eq__))
        assert (await self.client._store.submit(effects.record, *late)).flagged

    async def tasks(self):
        start, send = self.start, self.send
        await start("timers", w.sleeps(), "a timer at 2025-01-01T01")
        await start("timeout open", w.under_timeout(FAR.total_seconds()), "event answer")
        await start("timeout due", w.under_timeout(3600), "event answer")
        await start("timeout fired", w.under_timeout(0.5), GO)
        run = await start("wait_for events", w.waits_for_events(), NAMES[1])
        await send(run, NAMES[1], "b", NAMES[0])
        await start("wait_for timed out", w.waited_in_vain(), "event never")
        await start("done set", w.loops_over_done(1, 4, 4), GO)
        await start("done set half way", w.loops_over_done(1, 4, 2), GO)
        await start("larger done set half way", w.loops_over_done(7, 12, 6), GO)
        run = await start("as_completed", w.takes_as_completed(), NAMES[1])
        await send(run, NAMES[1], "b", NAMES[0])
        await start("task group", w.task_groups(), "attempt 2")
        await self.called(run := await start("shield", w.shields()), "impatient")
        await waits_on(run, GO)
        run = await start("semaphore", w.shares_a_semaphore(), "leave 1")
        await send(run, "leave 1", None, "leave 2")
        await start("queue", w.fills_a_queue(), GO)

    async def payloads(self):
        start, send, client = self.start, self.send, self.client
        token = "start token; order: é 日本"
        run = await start(token, w.listens(3), "hook", send=1)
        await client.resume_hook(token, 2, dedupe_key="evt: 2; é")
        await waits_on(run, "hook")
        await start("hook conflict", w.conflicts(token), GO)
        await start("made token", w.makes_a_token(), "hook hook_")
        for name, token in (("hook disposed", "once; é"), ("start token disposed",) * 2):
            run = await start(name, w.disposes(token), "hook")
            await client.resume_hook(token, 1)
            await waits_on(run, GO)
        await start("held payloads", w.claims_later("held; é: 1"), GO)
        await client.resume_hook("held; é: 1", 0, hold="1h")
        await client.resume_hook("held; é: 1", 1, hold=FAR, dedupe_key="evt: 1")
        await client.resume_hook("held; é: 1", 2, hold=FAR)
        run = await start("backlog", w.reads_a_backlog(), NAMES[0])
        for n, name in enumerate([NAMES[0], *NAMES, NAMES[1]]):
            await send(run, name, n, GO, dedupe_key=f"evt: {n}")
        run = await start("set aside", w.sets_aside(), NAMES[0])
        await send(run, NAMES[0], "no number", NAMES[0])
        run = await start("late payload", w.finds_it_late(), "begin")
        await run.send(NAMES[0], "late")
        await send(run, "begin", None, GO)
        for name in ("payload before its deadline", "payload after its deadline"):
            await start(name, w.has_a_deadline(), NAMES[0])
        for name in ("unread when completed", "unread when cancelled", "unread when terminated"):
            run = await start(name, w.child("waits"), GO)
            await client.resume_hook(name, 1)
            await send(run, NAMES[0], 2, GO)
        await self.run("unread when completed").send("go")
        await self.run("unread when cancelled").cancel()
        await self.run("unread when terminated").terminate()
        await reaches(self.run("unread when completed"), "completed")
        await reaches(self.run("unread when cancelled"), "cancelled")
        for name, waits in (("carried and fed", GO), ("carried", "a timer")):
            run = await start(name, w.meter([], waits == GO), "begin")
            await client.resume_hook(f"{name}; hook", 4)
            for reading in (1, 2, 3):
                await run.send(NAMES[0], reading)
            await send(run, "begin", None, waits)

    async def approvals(self):
        await self.start("approval open", w.asks(FAR.total_seconds(), False), "approval")
        await self.start("approval unread", w.asks(3600, False), "approval")
        await self.start("approval due", w.asks(3600, False), "approval")
        await self.start("approval timed out", w.asks(0.05, True), GO)
        run = await self.start("approval superseded", w.asks_again(), "approval")
        await self.send(run, "amend", 900, "approval")

    async def other_runs(self):
        start = self.start
        run = await start("children", w.parent(["quick", "fails", "waits"]))
        await self.journalled(run, "child", "completed")
        await self.journalled(run, "child", "failed")
        run = await start("paused parent", w.parent(["waits"]), "child")
        await run.pause()
        (child,) = await self.children(run)
        await child.send("go")
        await child.result()
        await start("detached start", w.starts_and_sends("detached; é"), GO)
        account, other = w.Account.at("eu/west/é; 1"), w.Account.at("eu/west")
        await (await start("operation done", account.enter("done"))).result()
        await start("operation running", account.enter("waits"), GO)
        await start("operation queued 1", account.enter("queued 1"), "a slot")
        await start("operation calling", other.forward("eu/west/é; 1", "forwarded"), "child")
        await start("operation queued 2", account.enter("queued 2"), "a slot")
        await start("operation behind a call", other.enter("behind"), "a slot")

    async def flow(self):
        start = self.start
        await start("limit holder", w.limited_run("holder"), GO)
        for name, priority in (("low", -5), ("first", 0), ("second", 0), ("urgent", 10)):
            await start(f"limit {name}", w.limited_run(name), "a slot", priority=priority)
        for n in "12":
            await (await start(f"rate {n}", w.rated_run(n))).result()
        for n in "34":
            await start(f"rate {n}", w.rated_run(n), "rate:")
        await start("step rate", w.rated_steps(), "rate:")
        await start("delayed", w.listens(1), "its start", delay="1d", attributes={"é; a": "b: c"})
        await self.client.resume_hook("delayed", 1)
        (tick,) = await eventually(lambda: self.client.runs(workflow=w.report))
        await waits_on(self.client.run(tick.id), GO)

    async def cancellations(self):
        start = self.start

        async def cancelled(name, call, waits):
            await self.cancel(run := await start(name, call, waits))
            await waits_on(run, GO)

        await start("cancel unread", w.cleans_up(), "never")
        await cancelled("cleaning up", w.cleans_up(), "never")
        await cancelled("cleaning up, to cancel again", w.cleans_up(), "never")
        await cancelled("cancel caught", w.catches(), "never")
        await cancelled("cancel caught, to cancel again", w.catches(), "never")
        await cancelled("cancel and shield", w.shields_from_a_cancel(), GO)
        run = await start("cancelled parent", w.awaits_a_clean_up(), "child")
        (child,) = await self.children(run)
        await waits_on(child, "never")
        await self.cancel(run)
        await waits_on(child, GO)
        await start("timed out, cleaning up", w.cleans_up_in_time(), GO)
        await start("timeout caught", w.catches_its_timeout(), GO)
        await start("saga open", w.books("waits", "refund"), "never")
        await start("saga failed", w.books("fails", "refund"), GO)
        await cancelled("saga cancelled", w.books("waits", "refund"), "never")
        run = await start("saga cancelled in a step", w.books("hangs", "refund"))
        await self.called(run, "hangs")
        await self.cancel(run)
        await waits_on(run, GO)

    async def faults(self):
        """What format 1 recorded when it mishandled a cancellation that came during an effect."""
        for name, call in {
            "cancel lost": w.loses_a_cancel,
            "timeout lost": w.loses_its_timeout,
            "cancel swallowed": w.swallows,
            "cancel swallowed, timeout ignored": w.swallows_and_times_out,
            "cancel swallowed, timeout due": w.swallows_within_a_day,
            "saga not undone": lambda: w.checks_out("slow"),
        }.items():
            await self.called(run := await self.start(name, call()), "slow")
            if name.endswith("lost"):
                await self.journalled(run, "step", "completed")
            if name == "timeout lost":
                await self.journalled(run, "run", "timed_out")
            else:
                await self.cancel(run)
            self.released[run.id].set()
            await waits_on(run, GO)
            if name.endswith("ignored"):
                assert "timed_out" not in [event.action for event in await run.history()]
                await self.journalled(run, "run", "timed_out")
                await waits_on(run, GO)
        await self.run("cancel swallowed").cancel()  # Acknowledged, and recorded nowhere.

    async def in_flight(self):
        async def hanging(name, call, *labels):
            await self.called(run := await self.start(name, call), *labels or ["hangs"])
            return run

        for name, kind, label in (
            ("step in flight", "work", "hangs"),
            ("step in flight, cancel unread", "work", "hangs"),
            ("stream in flight", "narrate", "hangs"),
            ("step limit holder", "limited", "hangs"),
            ("effect in flight", "pay", "hangs"),
            ("effect in flight, cancel unread", "pay", "hangs"),
            ("effect in flight, keyed", "charge", "hangs"),
            ("effect in flight, unsent", "charge", "hangs unsent"),
            ("effect in flight, deduplicated", "post", "hangs"),
            ("effect in flight, unprotected", "wire", "hangs"),
        ):
            await hanging(name, w.one_call(kind, label), label)
        await hanging("effect alone", w.charge("hangs alone"), "hangs alone")
        await self.start("effect awaited by another", w.one_call("charge", "hangs"), "under way")
        for n in "12":
            await self.start(f"step limit queued {n}", w.one_call("limited", n), "a slot")
        run = await hanging("wait_for calls", w.waits_for_calls(), "hangs 1", "hangs 2", "hangs 3")
        await self.journalled(run, "step", "completed")
        for how in ("directly", "task", "gather", "timeout"):
            await self.cancel(await hanging(f"cancel held back: {how}", w.holds_back(how)))
        for name in ("timeout held back", "cancel held back: expired timeout"):
            run = await hanging(name, w.holds_back("expired timeout"))
            await self.journalled(run, "timer", "fired")
        await self.cancel(run)
        await hanging("saga undo in flight", w.books("fails", "hangs refund"), "hangs refund")
        await self.cancel(await hanging("saga cancelled in its last effect", w.checks_out("hangs")))
        run = await hanging("saga timed out in its last effect", w.checks_out_in_time("hangs"))
        await self.journalled(run, "run", "timed_out")

    async def unwritten(self):
        """Holds open the moments between a call and the commit that would record it."""
        transact, committed = steps._run_in_transaction, set()

        async def commit_and_stall(attempt, *args):
            assert (await transact(attempt, *args)).kind == "value"
            committed.add(attempt.tenure.run_id)
            await asyncio.Future()

        with (
            mock.patch.object(driver, "_FIRST_TURN_WRITTEN_WITHIN", 3600),
            mock.patch.object(steps, "_run_in_transaction", commit_and_stall),
        ):
            runs = [await self.start("first turn", w.first_turn())]
            await self.called(runs[0], "hangs 1", "hangs 2")
            runs.append(await self.start("first turn, then a patch", before_the_patch("hangs")))
            await self.called(runs[1], "hangs")
            if self.url.startswith("postgresql:"):
                await self.start("transaction", w.transacts(False))
                runs.append(await self.start("transaction in a first turn", w.transacts(True)))
                await eventually(lambda: len(committed) == 2)
        for run in runs:
            assert len(await run.history()) == 1

    async def with_no_worker(self):
        run = self.run
        for name in self.ids:
            if name.endswith("cancel unread"):
                await run(name).cancel()
        await run("retried with no worker").retry()
        await self.resolve(run("receipt unchecked"), semel.Applied("by hand"))
        await self.resolve(run("receipt unfit"), semel.Applied({"not": "text"}))
        await run("backlog").send(NAMES[2], 5)
        await run("payload before its deadline").send(NAMES[0], "in time")
        decision = {"version": 1, "approved": False, "by": "ada", "comment": "Too much."}
        await self.client.decide("approval unread; é: 1", **decision)
        await self.start("pending", w.patching("pack"), priority=5)
        await self.start("pending with a payload", w.listens(1), send=1)


def dump_sqlite():
    with tempfile.TemporaryDirectory() as folder:
        asyncio.run(Maker(path := f"{folder}/semel.db").populate())
        with closing(sqlite3.connect(path)) as db:
            return list(db.iterdump())


def dump_postgres():
    with Postgres() as server:
        with psycopg.connect(url := server.create_database()) as db:
            db.execute("CREATE TABLE public.credits (run_id text)")
        asyncio.run(Maker(url).populate())
        command = [server.binaries / "pg_dump", "--no-owner", "--rows-per-insert=1000", url]
        dump = subprocess.run(command, stdout=subprocess.PIPE, encoding="utf-8", check=True).stdout
    # Comments, psql's own commands and session settings all vary with PostgreSQL's version.
    varying = ("--", "\\", "SET ", "SELECT pg_catalog.set_config")
    return [line for line in dump.splitlines() if line and not line.startswith(varying)]


def main():
    assert len(MIGRATIONS) == 1 and Path(semel.__file__).is_relative_to(ROOT), __doc__
    logging.getLogger("semel").setLevel(logging.ERROR)
    python = "{}.{}".format(*sys.version_info)
    for world, dump in (("sqlite", dump_sqlite), ("postgres", dump_postgres)):
        with mock.patch("socket.gethostname", return_value="host"):
            statements = dump()
        calls = [f"-- call {json.dumps(call, ensure_ascii=False)}" for call in outside.calls]
        heading = f"-- Made by tests/upgrades/features/make.py on e670874, with Python {python}."
        text = "\n".join([heading, *calls, *statements, ""])
        for folder in (sys.prefix, sys.base_prefix, ROOT):  # They appear in tracebacks.
            text = text.replace(f"{folder}/", "")
        path = Path(__file__).with_name("stored") / f"{world}-python{python}.sql"
        path.write_text(text, encoding="utf-8")
        print(f"Wrote {path.relative_to(ROOT)}")


if __name__ == "__main__":
    main()
