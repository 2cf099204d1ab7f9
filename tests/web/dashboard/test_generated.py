"""A run's page, judged against its raw journal at many moments of generated programs.

The page retells the journal as events, in order. The judge knows nothing of events: it asks which
entries are in force, as a replay does, and looks each call up in those.
"""

import asyncio
from collections import Counter
from contextlib import suppress
from random import Random

import httpx

import semel
from semel.core import protocol as p
from semel.core.journal import effect_key, in_force
from semel.times import to_datetime
from semel.web import create_app
from semel.web.dashboard.wording import duration
from semel.worker.loading import entries_of
from tests.programs import engine, workflows
from tests.programs.outside import Outside
from tests.programs.record import Record
from tests.programs.survey import distinct_cases
from tests.programs.tree import TICK, longest, outline, replaced, walk
from tests.programs.trials import quietly
from tests.web.dashboard.reading import timeline
from tests.web.hosting import KEY, WITH_KEY

_PROGRAMS, _SEED, _LOOKS = 80, 0, 6
_DRAWN = {p.CallStep: "step", p.CallEffect: "effect", p.StartChild: "child", p.StartTimer: "timer"}
_OPEN = {"step": "running", "effect": "running", "child": "waiting", "timer": "waiting"}
_ENDS = {
    p.Completed: "completed",
    p.Failed: "failed",
    p.Withdrawn: "cancelled",
    p.TimerFired: "fired",
    p.TimerDropped: "not_needed",
}


def items(entries):
    return [(entry.at, item) for entry in entries for item in (entry.input, *entry.commands)]


def news(journal):
    """Without the inputs that a retry fed again, for those did not happen again."""
    found, again = [], []
    for at, item in items(journal):
        if type(item) is p.Rewound:
            again = list(item.again)
        elif item in again:
            again.remove(item)
        else:
            found.append((at, item))
    return found


def about(call, happenings):
    return [(at, item) for at, item in happenings if getattr(item, "ref", None) == call.ref]


def calls_in(journal, ledger, ended_at):
    """The kind, state, beginning, length and attempts of each call, by its ref."""
    counting, happened, calls = items(in_force(journal)), news(journal), {}
    for began, call in counting:
        if (kind := _DRAWN.get(type(call))) is None:
            continue
        state, end = _OPEN[kind], None
        for _, item in about(call, counting):
            is_dropped = type(item) is p.CancelCall and item.abandoned
            if type(item) in _ENDS or is_dropped:
                state = _ENDS.get(type(item), "not_needed" if kind == "timer" else "cancelled")
                end = max(at for at, same in happened if same == item)
                break
            if type(item) is p.CancelCall:
                state = "cancelling"
        if end is None and call.ref in ledger:  # A paused run has yet to hear of the outcome.
            state = ledger[call.ref]
        if end is None and ended_at is not None:
            state, end = "cancelled", ended_at
        length = end and (duration(to_datetime(end) - to_datetime(began)) if end > began else "")
        failures = sum(type(item) is p.Failed for _, item in about(call, happened))
        attempts = failures + (state != "failed") if kind == "step" else None
        calls[call.ref] = kind, state, to_datetime(began), length, attempts
    return calls


def open_waits_in(journal):
    waits = Counter()
    for _, item in items(in_force(journal)):
        if type(item) in (p.WaitBegan, p.WaitEnded):
            waits[f"event {item.addresses[0].name}"] += 1 if type(item) is p.WaitBegan else -1
    return +waits


async def judge(client, http, run_id, seen):
    row = await client._store.run(run_id)
    journal = entries_of(await client._store.turns(row, range(row.turns)))
    lines = timeline(await http.get(f"/runs/{run_id}"))
    effects = [call for _, call in items(journal) if type(call) is p.CallEffect]
    states = {entry.key: entry.state for entry in await client.effects()}
    ledger = {call.ref: states.get(effect_key(run_id, call), "running") for call in effects}
    try:
        compare(lines, journal, ledger, row.ended_at)
    except AssertionError as error:
        error.add_note("\n".join(f"{entry!r:.600}" for entry in journal))
        raise
    seen.update((line.kind, line.state) for line in lines)


def compare(lines, journal, ledger, ended_at):
    calls, shown = calls_in(journal, ledger, ended_at), {}
    for line in lines:
        if line.kind in ("step", "effect", "child") and line.ref in calls:
            _, _, _, length, attempts = calls[line.ref]
            facts = line.length if length is not None else None, attempts and line.attempts
            shown[line.ref] = line.kind, line.state, line.began, *facts
    assert shown == {ref: call for ref, call in calls.items() if call[0] != "timer"}
    timers = [(line.state, line.began) for line in lines if line.kind == "timer"]
    counting = {id(item) for _, item in items(in_force(journal))}  # A retry took the others back.
    assert timers == [
        calls[item.ref][1:3] if id(item) in counting else ("not_needed", to_datetime(at))
        for at, item in items(journal)
        if type(item) is p.StartTimer
    ]
    waiting = Counter(line.name for line in lines if (line.kind, line.state) == ("wait", "waiting"))
    assert waiting == ({} if ended_at else open_waits_in(journal))
    taken = {item.number for _, item in items(in_force(journal)) if type(item) is p.TakePayload}
    assert sum(line.state == "received" for line in lines) == len(taken)
    assert all(line.began for line in lines)


def watch(program, random, seen):
    """Look at every run between ticks, when nothing moves, and then perhaps disturb the first."""

    async def main(client, now):
        workflows.stage.outside = Outside({"": Record(program)}, client, now)
        app = httpx.ASGITransport(create_app(client, key=KEY))
        http = httpx.AsyncClient(transport=app, base_url="http://test", headers=WITH_KEY)
        run, tick = await client.start(workflows.workflow("", program)), 0
        for _ in range(_LOOKS):
            tick += random.randint(1, max(2, round(longest(program) / TICK / 2)))
            await asyncio.sleep((tick + 0.5) * TICK - now())
            for info in await client.runs():
                await judge(client, http, info.id, seen)
            status = (await run.info()).status
            if status in ("completed", "cancelled"):
                return
            wanted = {"failed": run.retry, "paused": run.resume}.get(status)
            if action := wanted or random.choice([None, None, None, run.cancel, run.pause]):
                with suppress(semel.RunStateError):
                    await action()

    try:
        engine.serve(workflows.SERVED, main, cold=random.random() < 0.5)
    except AssertionError as error:
        error.add_note(outline(program))
        raise
    finally:
        workflows.stage.outside = None


def test_a_timeline_says_what_the_journal_does():
    random, seen = Random(_SEED), Counter()
    with quietly():
        for case in distinct_cases(_PROGRAMS, _SEED):
            program = case["program"]
            calls = [node for node, _ in walk(program) if node["do"] in ("step", "effect")]
            if calls and random.random() < 0.6:
                doomed = random.choice(calls)
                program = replaced(program, doomed, doomed | {"fails": "call"})
            watch(program, random, seen)

    assert set(seen) >= {
        *(("step", state) for state in ("running", "completed", "failed", "cancelled")),
        *(("timer", state) for state in ("waiting", "fired", "not_needed")),
        *(("child", state) for state in ("waiting", "completed", "failed")),
        *(("effect", "completed"), ("effect", "failed")),
        *(("wait", "waiting"), ("event", "received"), ("run", "retried")),
    }
