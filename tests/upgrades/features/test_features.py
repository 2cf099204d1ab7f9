"""Every run that format 1 stored goes on from where it stopped, whichever Python wrote it.

Only the public API is used, and a worker is the first to open each database. A run's start token
is the name that `make.py` gave it. All cases run at once, and the test lists each that fails.
"""

import asyncio
import json
import traceback
from collections import Counter
from contextlib import suppress
from contextvars import ContextVar
from dataclasses import dataclass
from datetime import UTC, datetime
from functools import partial
from pathlib import Path

import pytest

import semel
from tests.support.waiting import eventually
from tests.upgrades.databases import run_script, world_of
from tests.upgrades.features import workflows
from tests.upgrades.features.workflows import NAMES, Call, outside

STORED = Path(__file__).with_name("stored")
PATIENCE = 60
CASE = ContextVar("case")


@dataclass(frozen=True)
class Ended:
    """How a run ended, if not with a result."""

    status: str
    error: str | None = None


CANCELLED, TIMED_OUT = Ended("cancelled"), Ended("failed", "TimeoutError")
STEP_FAILED = Ended("failed", "StepError")
UNDOS = ["unbook", "refund", "release"]

# By name: the run's ending, and all the calls that it still makes. A set may come in any order.
END_BY_THEMSELVES = {
    "back-off": ("flaky", ["flaky", "after"]),
    "step in flight": ("hangs", ["hangs", "after"]),
    "closing worker": (["slow step", "slow effect"], []),
    "first turn": (["hangs 1", "hangs 2"], {"hangs 1", "hangs 2"}),
    "pending with a payload": ([1], []),
    "delayed": ([1], []),
    "effect to try again": ("busy", ["busy", "after"]),
    "effect unknown": ("flaky unsent", ["flaky unsent", "after"]),
    "effect in flight": ("found hangs", ["after"]),
    "effect in flight, keyed": ("found hangs", ["after"]),
    "effect awaited by another": ("found hangs", ["after"]),
    "effect in flight, unsent": ("hangs unsent", ["hangs unsent", "after"]),
    "effect in flight, deduplicated": ("hangs", ["hangs", "after"]),
    "effect alone": ("found hangs alone", []),
    "receipt unchecked": ("by hand", ["after"]),
    "timers": ("after", ["after"]),
    "wait_for calls": (["quick", "hangs 1", "found hangs 2", "hangs 3"], {"hangs 1", "hangs 3"}),
    "wait_for timed out": (["TimeoutError", "quick", "TimeoutError"], ["after"]),
    "payload before its deadline": ("in time", []),
    "payload after its deadline": ("timed out", []),
    "carried": ([1, 2, 3, 4], ["round 2", "round 3"]),
    "approval unread": ("False by ada: Too much.", []),
    "approval due": ("timed out", []),
    "operation done": (["done"], []),
    "rate 1": ("1", []),
    "rate 2": ("2", []),
    "rate 3": ("3", ["3"]),
    "rate 4": ("4", ["4"]),
    "step rate": (["1", "2", "3", "4"], {"3", "4"}),
    "step in flight, cancel unread": (CANCELLED, []),
    "effect in flight, cancel unread": (CANCELLED, []),
    "cancel held back: directly": (CANCELLED, []),
    "cancel held back: task": (CANCELLED, []),
    "cancel held back: gather": (CANCELLED, []),
    "cancel held back: timeout": (CANCELLED, []),
    "cancel held back: expired timeout": (CANCELLED, []),
    "timeout held back": ("found hangs", ["after"]),
    "saga undo in flight": (STEP_FAILED, ["release"]),
    "saga timed out in its last effect": (TIMED_OUT, ["refund", "release"]),
}
END_AFTER_GO = {
    "retried": ("fails", ["after"]),
    "retried with no worker": ("fails", ["fails", "after"]),
    "patched true": (True, ["after True True"]),
    "patched false": (False, ["after False True"]),
    "pending": (True, ["screen", "pack", "after True True"]),
    "effect succeeded": ("shared", ["after"]),
    "effect found": (Ended("failed", "ValueError"), ["release"]),
    "effect failed": ("EffectFailedError", ["after"]),
    "effect reconciled": ("found flaky", ["after"]),
    "effect abandoned": ("EffectAbandonedError", ["after"]),
    "timeout due": ("timed out", ["timed out"]),
    "timeout fired": ("timed out", []),
    "task group": (["quick", "flaky", "later"], {"flaky", "later"}),
    "shield": ("guarded", ["guarded"]),
    "queue": (["make 0", "make 1", "make 2", "make 3"], ["make 3"]),
    "late payload": (["too late", "late"], []),
    "carried and fed": ([1, 2, 3, 4], ["round 2", "round 3"]),
    "approval timed out": ("timed out", []),
    "cancel unread": (CANCELLED, ["tidy", "tidied"]),
    "cleaning up": (CANCELLED, ["tidied"]),
    "cancel caught": ("went on", ["after"]),
    "cancel and shield": (CANCELLED, ["guarded"]),
    "timed out, cleaning up": (TIMED_OUT, ["tidied"]),
    "timeout caught": ("returned", []),
    "saga failed": (STEP_FAILED, ["refund", "release"]),
    "saga cancelled": (CANCELLED, ["refund", "release"]),
    "saga cancelled in a step": (CANCELLED, ["refund", "release"]),
    "saga cancelled in its last effect": (CANCELLED, ["refund", "release"]),
    # Its journal has the saga ending well, and the cancellation landing after it.
    "saga not undone": (CANCELLED, []),
    # Format 1 never told these of their cancellation or timeout. It lands at their next wait.
    "cancel lost": (CANCELLED, []),
    "timeout lost": (TIMED_OUT, []),
    "cancel swallowed, timeout ignored": (TIMED_OUT, []),
    "cancel swallowed, timeout due": (TIMED_OUT, []),
}
END_AFTER_CANCEL_AND_GO = {
    "cleaning up, to cancel again": (CANCELLED, ["tidied"]),
    "cancel caught, to cancel again": (CANCELLED, []),
    "cancel swallowed": (CANCELLED, []),
    "saga open": (CANCELLED, UNDOS),
}


class Stored:
    """One opened database, with what its runs had called and what they are expected to call."""

    def __init__(self, client, earlier, infos):
        self.client, self.earlier, self.infos = client, earlier, infos
        self.runs = {info.token: client.run(info.id) for info in infos if info.token}
        self.expected = {}

    def __getitem__(self, name):
        return self.runs[name]

    def called(self, run):
        return [call for call in self.earlier if call.run_id == run.id]

    def children(self, run):
        return [self.client.run(info.id) for info in self.infos if info.parent == run.id]

    async def ending(self, run, calls):
        """Wait for the run's end. Its calls are judged once the worker has closed."""
        self.expected[run.id] = CASE.get(), calls

        async def ended():
            with suppress(TimeoutError, semel.RunFailedError, semel.RunCancelledError):
                await run.result("1s")
            info = await run.info()
            assert info.status != "blocked", info.error
            return info.ended_at and info

        info = await eventually(ended, PATIENCE)
        if info.status == "completed":
            return await run.result()
        if info.status == "cancelled":
            return CANCELLED
        with pytest.raises(semel.RunFailedError) as raised:
            await run.result()
        return Ended("failed", raised.value.type)

    async def ends(self, run, ending, calls):
        actual = await self.ending(run, calls)
        assert actual == ending, f"It ended with {actual!r}, and not {ending!r}."

    async def resolve(self, run, outcome):
        (key,) = {call.key for call in self.called(run)} - {None}

        async def for_an_operator():
            entry = await self.client.effect(key)
            return entry.state == "needs_reconciliation" and entry

        entry = await eventually(for_an_operator, PATIENCE)
        await self.client.resolve(key, outcome, revision=entry.revision, by="ada", reason="Seen.")


async def go(run):
    with suppress(semel.HookClosedError):  # A cancellation may have ended it already.
        await run.send("go")


async def as_listed(name, stored):
    run = stored[name]
    if name in END_AFTER_CANCEL_AND_GO:
        await run.cancel()
    if name not in END_BY_THEMSELVES:
        await go(run)
    await stored.ends(run, *LISTED[name])


LISTED = END_BY_THEMSELVES | END_AFTER_GO | END_AFTER_CANCEL_AND_GO
CASES = {name: partial(as_listed, name) for name in LISTED}


def case(*names):
    """Declares what finishes the run of each name, and any others that belong with it."""

    def declare(finish):
        for name in names:
            CASES[name] = lambda stored, name=name: finish(stored, stored[name])
        return finish

    return declare


@case("paused")
async def paused(stored, run):
    await go(run)
    assert (await run.info()).status == "paused"
    await run.resume()
    await stored.ends(run, "quick", ["after"])


@case("paused in a step", "paused in an effect")
async def paused_with_a_result(stored, run):
    await run.resume()
    await stored.ends(run, "slow", ["after"])


@case("blocked")
async def blocked(stored, run):
    async def matched():
        return (await run.info()).status != "blocked"

    await eventually(matched, PATIENCE)
    await stored.ends(run, "after", ["after"])


@case("failed")
async def failed(stored, run):
    assert "The warehouse is closed." in (await run.info()).error
    await run.retry()
    await go(run)
    await stored.ends(run, "fails", ["fails", "after"])


@case("first turn, then a patch")
async def unwritten_and_patched(stored, run):
    """Either side of the patch will do, so long as the step that was in flight keeps its id."""
    await go(run)
    patched = await stored.ending(run, calls := [])
    assert patched in (True, False)
    calls += ["screen"] * patched + ["hangs", f"after {patched} True"]


@case("transaction", "transaction in a first turn")
async def credited_once(stored, run):
    await stored.ends(run, 1, [])


@case("derived values")
async def derived_values(stored, run):
    await go(run)
    before, after = await stored.ending(run, [])
    assert [before] == [call.label for call in stored.called(run)]
    assert set(before.split()).isdisjoint(after.split())


@case("stream in back-off", "stream in flight")
async def streams(stored, run):
    label = stored.called(run)[-1].label
    await stored.ends(run, label, [label, "after"])
    chunks = [chunk async for chunk in run.stream("answer; é")]
    told = ["retry" if chunk.retry else chunk.value for chunk in chunks]
    assert told == ["begun", "retry", "begun", "ended"]
    assert {chunk.step_id for chunk in chunks} == {stored.called(run)[-1].step_id}


@case("effect for an operator", "receipt unfit", "effect in flight, unprotected")
async def operator(stored, run):
    await stored.resolve(run, semel.Applied("on the statement"))
    await stored.ends(run, "on the statement", ["after"])


@case("effect flagged")
async def flagged(stored, run):
    (entry,) = await stored.client.effects(flagged=True)
    assert (entry.key, entry.receipt) == (stored.called(run)[0].key, "by hand")
    await go(run)
    await stored.ends(run, "by hand", ["after"])


@case("timeout open")
async def timeout_open(stored, run):
    await run.send("answer", "in time")
    await go(run)
    await stored.ends(run, "in time", [])


@case("wait_for events")
async def wait_for_events(stored, run):
    await run.send(NAMES[2], "c")
    await run.send(NAMES[0], "a")
    await stored.ends(run, ["step 0", "step 1", "step 2", "a", "b", "c"], [])


@case("done set", "done set half way", "larger done set half way")
async def done_set(stored, run):
    labels = [call.label for call in stored.called(run)]
    every = {f"book {label}" for label in labels if label.isdigit()}
    booked = [label for label in labels if label in every]
    await go(run)
    result = await stored.ending(run, every - set(booked))
    assert result[: len(booked)] == booked and sorted(result) == sorted(every)


@case("as_completed")
async def as_completed(stored, run):
    await run.send(NAMES[2], "c")
    await run.send(NAMES[0], "a")
    await stored.ends(run, ["b", "c", "a"], ["c", "a"])


@case("semaphore")
async def semaphore(stored, run):
    for n in (4, 3, 2, 0):
        await run.send(f"leave {n}")
    await stored.ends(run, [f"enter {n}" for n in range(5)], {"enter 3", "enter 4"})


@case("start token; order: é 日本")
async def start_token(stored, run):
    client, token = stored.client, (await run.info()).token
    with pytest.raises(semel.InputMismatchError):
        await client.start(workflows.listens(4), token=token, on_conflict="attach")
    assert (await client.resume_hook(token, 9, dedupe_key="evt: 2; é")).duplicate
    again = await client.start(workflows.listens(3), token=token, send=3)
    assert (again.id, again.duplicate) == (run.id, True)
    await stored.ends(run, [1, 2, 3], [])


@case("hook conflict")
async def hook_conflict(stored, run):
    await go(run)
    await stored.ends(run, stored["start token; order: é 日本"].id, [])


@case("made token")
async def made_token(stored, run):
    token = stored.called(run)[0].label
    assert (await stored.client.resume_hook(token, "clicked")).run_id == run.id
    await stored.ends(run, [token, "clicked"], [])


@case("hook disposed")
async def hook_disposed(stored, run):
    with pytest.raises(semel.HookNotFoundError):
        await stored.client.get_hook("once; é")
    await go(run)
    await stored.ends(run, 1, [])


@case("start token disposed")
async def start_token_disposed(stored, run):
    with pytest.raises(semel.HookClosedError):
        await stored.client.resume_hook("start token disposed", 2)
    await go(run)
    await stored.ends(run, 1, [])


@case("held payloads")
async def held_payloads(stored, run):
    client, token = stored.client, "held; é: 1"
    assert (await client.resume_hook(token, 9, hold="1h", dedupe_key="evt: 1")).duplicate
    await go(run)
    await stored.ends(run, [1, 2], [])
    assert [each.payload for each in await client.undelivered() if each.token == token] == [0]


@case("backlog")
async def backlog(stored, run):
    assert (await run.send(NAMES[0], 9, dedupe_key="evt: 0")).duplicate
    assert (await run.send(NAMES[1], 9, dedupe_key="evt: 2")).duplicate
    assert [unread.payload for unread in await run.unread()] == [1, 2, 3, 4, 5]
    await run.send(NAMES[0], 6)
    await go(run)
    await stored.ends(run, [0, 3, 5, 2, 4, 1, 6], [])


@case("set aside")
async def set_aside(stored, run):
    await run.send(NAMES[0], 1)
    await stored.ends(run, ["1", "no number"], [])


@case("unread when completed", "unread when cancelled", "unread when terminated")
async def unread_at_the_end(stored, run):
    info = await run.info()
    await stored.ends(run, "waits" if info.token.endswith("completed") else CANCELLED, [])
    unread = [(each.kind, each.name, each.payload) for each in await run.unread()]
    assert unread == [("hook", info.token, 1), ("event", NAMES[0], 2)] and info.unread == 2


@case("approval open")
async def approval_open(stored, run):
    client, token = stored.client, "approval open; é: 1"
    (asked,) = [each for each in await client.approvals() if each.token == token]
    assert (asked.run_id, asked.version, asked.request) == (run.id, 1, {"cents": 500})
    await client.decide(token, version=1, approved=True, by="grace", comment="Fine.")
    await stored.ends(run, "True by grace: Fine.", [])


@case("approval superseded")
async def approval_superseded(stored, run):
    with pytest.raises(semel.StaleApprovalError):
        await stored.client.decide("payout; é", version=1, approved=True, by="ada")
    await stored.client.decide("payout; é", version=2, approved=False, by="ada")
    await stored.ends(run, "False for version 2", [])


@case("children")
async def children(stored, run):
    by_label = {
        calls[0].label if (calls := stored.called(child)) else "waits": child
        for child in stored.children(run)
    }
    await go(by_label["waits"])
    await stored.ends(by_label["waits"], "waits", ["waits"])
    await stored.ends(by_label["quick"], "quick", [])
    await stored.ends(by_label["fails"], STEP_FAILED, [])
    await stored.ends(run, ["quick", "RunFailedError", "waits"], [])


@case("paused parent")
async def paused_parent(stored, run):
    await stored.ends(*stored.children(run), "waits", [])
    await run.resume()
    await stored.ends(run, ["waits"], [])


@case("cancelled parent")
async def cancelled_parent(stored, run):
    (child,) = stored.children(run)
    assert (await run.info()).ended_at is None
    await go(child)
    await stored.ends(child, CANCELLED, ["tidied"])
    await stored.ends(run, CANCELLED, ["parent tidied"])


@case("detached start")
async def detached_start(stored, run):
    detached = stored["detached; é"]
    await go(run)
    await stored.ends(run, [detached.id, detached.id], [])
    await stored.ends(detached, [1, 2], [])


@case("operation running")
async def entities(stored, run):
    client, calling = stored.client, stored["operation calling"]
    entries = ["done", "waits", "queued 1", "forwarded", "queued 2"]
    assert (await client.state(workflows.Account, "eu/west/é; 1")).entries == ("done",)
    await go(run)
    await stored.ends(run, entries[:2], [])
    await stored.ends(stored["operation queued 1"], entries[:3], ["queued 1"])
    await stored.ends(*stored.children(calling), entries[:4], ["forwarded"])
    await stored.ends(calling, entries[:4], [])
    await stored.ends(stored["operation queued 2"], entries, ["queued 2"])
    await stored.ends(stored["operation behind a call"], ["to eu/west/é; 1", "behind"], ["behind"])
    account = await client.state(workflows.Account, "eu/west/é; 1")
    assert (list(account.entries), account.revision) == (entries, 5)


def order_of_calls(runs):
    ids = [run.id for run in runs]
    return [call.label for call in outside.calls if call.run_id in ids]


@case("limit holder")
async def limit_on_runs(stored, run):
    """A run that is started now joins the stored queue, and has no allowance of its own."""
    labels = ["holder", "urgent", "first", "second", "new", "low"]
    stored.runs["limit new"] = await stored.client.start(workflows.limited_run("new"))
    runs = [stored[f"limit {label}"] for label in labels]
    await go(run)
    for each, label in zip(runs, labels, strict=True):
        await stored.ends(each, label, [label])
    assert order_of_calls(runs) == labels


@case("step limit holder")
async def limit_on_steps(stored, run):
    await stored.ends(run, "hangs", ["hangs", "after"])
    queued = [stored[f"step limit queued {n}"] for n in "12"]
    for each, label in zip(queued, "12", strict=True):
        await stored.ends(each, label, [label, "after"])
    assert [label for label in order_of_calls(queued) if label != "after"] == ["1", "2"]


async def schedule(stored):
    """The stored tick goes on, and of those that were missed since, the latest runs."""

    async def ticks():
        infos = await stored.client.runs(attributes={"schedule": "yearly; é"})
        return len(infos) > 1 and [stored.client.run(info.id) for info in infos]

    latest, first = await eventually(ticks, PATIENCE)
    await go(first)
    await stored.ends(first, 2025, [])
    await stored.ends(latest, datetime.now(UTC).year, ["report"])


CASES["schedule"] = schedule


async def problems_of(name, stored):
    CASE.set(name)
    try:
        await CASES[name](stored)
    except (Exception, pytest.fail.Exception) as error:
        frames = traceback.extract_tb(error.__traceback__)
        lines = [frame.lineno for frame in frames if frame.filename == __file__]
        return [f"{name}: {type(error).__name__}, by lines {lines[1:]}: {error}".splitlines()[0]]
    return []


def problems_with_calls(stored, run_id):
    """Holds the calls that a run has made against those expected, and those made before."""
    name, expected = stored.expected[run_id]
    made = [call for call in outside.calls if call.run_id == run_id]
    labels = [call.label for call in made]
    if Counter(labels) != Counter(expected) or (isinstance(expected, list) and labels != expected):
        yield f"{name}: it called {labels}, and not {expected}."
    earlier = [call for call in stored.earlier if call.run_id == run_id]
    for call in made:
        for old in earlier:
            related = call.label == old.label or call.step_id == old.step_id
            if related and call._replace(attempt=0) != old._replace(attempt=0):
                yield f"{name}: {old} has become {call}."
            if call.label == old.label and "flaky" in old.label and call.attempt != old.attempt + 1:
                yield f"{name}: {call} has lost count of its attempts."
            if call.label == "refund" and old.label == "debit" and call.key != f"undo:{old.key}":
                yield f"{name}: {call} does not have the key of an undo of {old}."
    sent = {(old.label, old.key) for old in stored.earlier}
    for call in outside.look_ups:
        if call.run_id == run_id and (call.label, call.key) not in sent:
            yield f"{name}: it looked up {call}, which was never sent."


def restore(url, python):
    """Load a dump, and give the calls that had been made when it was taken."""
    script = (STORED / f"{world_of(url)}-python{python}.sql").read_text(encoding="utf-8")
    run_script(url, script)
    noted = [line for line in script.splitlines() if line.startswith("-- call ")]
    return [Call(*json.loads(line.removeprefix("-- call "))) for line in noted]


@pytest.mark.parametrize("python", ["3.11", "3.12"], ids="made on {}".format)
async def test_every_run_goes_on_from_where_it_stopped_and_repeats_nothing_recorded(url, python):
    world, earlier = world_of(url), restore(url, python)
    names = [name for name in CASES if world == "postgres" or not name.startswith("transaction")]
    outside.calls.clear()
    outside.look_ups.clear()
    async with semel.connect(url, serve=workflows) as client:
        stored = Stored(client, earlier, await client.runs(limit=1000))
        found = await asyncio.gather(*(problems_of(name, stored) for name in names))
        problems = [problem for each in found for problem in each]
        problems += [
            f"No case finished run {info.id} of {info.workflow}, with the token {info.token!r}."
            for info in await client.runs(limit=1000)
            if info.id not in stored.expected
        ]
    for run_id in stored.expected:
        problems += problems_with_calls(stored, run_id)
    if problems:
        pytest.fail("\n".join(sorted(problems)), pytrace=False)
