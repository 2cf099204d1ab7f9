"""Applications and operators: they use the client of any process, and remember each answer."""

import asyncio
import math
from dataclasses import dataclass
from typing import Any

import semel
from semel.core.rows import ApprovalRow, EffectRow, RunRow
from semel.core.waits import Wait, WaitKind
from tests.simulation.calls import KEYED_EFFECTS
from tests.simulation.faults import TROUBLED_FOR
from tests.simulation.outside import SETTLE
from tests.simulation.scripts import TOKENS
from tests.simulation.workflows import call_of

_NO_ANSWER = (semel.DatabaseUnavailableError, semel.ClientClosedError)


@dataclass(eq=False)
class Request:
    kind: str
    details: dict[str, Any]
    process: Any
    made: float
    answered: float = math.inf
    """Stays infinite if whoever asked never learnt what became of it."""
    answer: Any = None
    over: bool = False
    error: Exception | None = None

    def __getitem__(self, name):
        return self.details[name]

    def __str__(self):
        outcome = repr(self.error) if self.error else self.answer
        return f"{self.kind} {self.details} via {self.process}: {outcome} at {self.answered:.4f}"

    @property
    def acknowledged(self):
        return self.answered < math.inf and self.error is None


class People:
    def __init__(self, simulation):
        self._simulation, self._scheduler = simulation, simulation.scheduler
        self._random, self._author = simulation.random, simulation.author
        self._commits = simulation.database.commits
        self.requests: list[Request] = []
        self._chores: dict[object, Request] = {}
        self._payloads = 0

    def make_plans(self):
        for _ in range(self._random.randint(2, 5)):
            self._scheduler.after(self._random.triangular(0.05, 2, 0.05), self._submit)
        for feature, act, most in (
            ("hooks", self._send_to_hook, 10),
            ("events", self._send_event, 10),
            ("approvals", self._decide_something, 8),
            ("keys", self._call_effect, 2),
            ("control", self._control, 6),
            ("purge", self.purge, 3),
        ):
            for _ in range(self._random.randint(1, most) * (feature in self._author.features)):
                self._scheduler.after(self._random.triangular(0.1, TROUBLED_FOR, 0.5), act)

    def start(self, move):
        plainly = {"token": None, "retention": 0, "on_conflict": "raise", "delay": None}
        return self._ask(self._start, move=move, payload=None, **plainly)

    def command(self, run_id, action):
        return self._ask(self._command, run_id=run_id, action=action)

    def fork(self, run_id, at):
        self._ask_twice(self._fork, *[{"run_id": run_id, "at": at}] * 2)

    def say_restored(self):
        return self._ask(self._restored)

    def repeat_starts(self):
        for request in [r for r in self.requests if r.kind in ("start", "lone_effect")]:
            self._ask(getattr(self, f"_{request.kind}"), **request.details)

    def purge(self):
        return self._ask(self._purge)

    def do_chores(self):
        """What nothing moves without: an operator's word, and in the end whatever is awaited."""
        for entry in self._commits.rows(EffectRow):
            if entry.state == "needs_reconciliation":
                self._chore(entry.key, self._resolve, key=entry.key)
        if not self._simulation.faults.calm:
            if "control" in self._author.features and self._random.random() < 0.3:
                self._retry_something()
            return
        live = {run.id: run for run in self._live_runs()}
        for run in live.values():
            if run.status == "paused":
                self._chore(run.id, self._command, run_id=run.id, action="resume")
            elif Wait(WaitKind.EVENT, "news") in (run.waits or ()) and run.due_at is None:
                self._chore(run.id, self._event, run_id=run.id, payload=self._payload(), key=None)
        for asked in self._commits.rows(ApprovalRow):
            if asked.open and asked.deadline is None and asked.run_id in live:
                deciding = {"token": asked.token, "version": int(asked.subject_version)}
                self._chore(asked.token, self._decide, approved=True, **deciding)

    @property
    def waiting(self):
        return [r for r in self.requests if not r.over and r.process.client]

    def _chore(self, subject, action, /, **details):
        if self._chores.get(subject) not in self.waiting:
            self._chores[subject] = self._ask(action, **details)

    def _ask(self, action, /, **details):
        if not (processes := [p for p in self._simulation.processes if p.client]):
            return None
        process = self._random.choice(processes)
        request = Request(action.__name__[1:], details, process, self._scheduler.now)
        self.requests.append(request)
        self._simulation.faults.tempt(process, within=0.05)

        async def ask(client):
            try:
                request.answer = await action(client, **details)
            except _NO_ANSWER:
                return
            except Exception as error:
                request.error = error
            finally:
                request.over = True
            request.answered = self._scheduler.now

        process.loop.create_task(ask(process.client), context=self._simulation.context.copy())
        return request

    def _ask_twice(self, action, first, second):
        self._ask(action, **first)
        delay = self._random.choice([0, 0.005, 0.5, 1.5]) * self._random.random()
        self._scheduler.after(delay, lambda: self._ask(action, **second))

    def _live_runs(self):
        return [run for run in self._commits.rows(RunRow) if run.ended_at is None]

    def _payload(self):
        self._payloads += 1
        return f"payload {self._payloads}"

    # What they think of doing.

    def _submit(self):
        choose, move = self._random.choice, self._author.run()
        details = {
            "move": move,
            "token": choose([None, *TOKENS, f"token-{move['n']}", f"token-{move['n']}"]),
            "retention": choose([0, 1, 3600]),
            "on_conflict": choose(["raise", "attach"]),
            "delay": choose([None] * 5 + [0.4]),
            "payload": None,
        }
        if details["token"] is None:
            self._ask(self._start, **details)
            return
        again = dict(details)
        if "hooks" in self._author.features and choose([True, False]):
            details["payload"], again["payload"] = self._payload(), self._payload()
        self._ask_twice(self._start, details, again)

    def _send(self, action, **details):
        payload, key = self._payload(), None
        if self._random.random() < 0.1:
            payload = [payload]  # Of a shape that no receiver takes.
        elif self._random.random() < 0.3:
            key = f"key of {payload}"
            details |= {"payload": payload, "key": key}
            self._ask_twice(action, details, details | {"payload": self._payload()})
            return
        self._ask(action, **details, payload=payload, key=key)

    def _send_to_hook(self):
        tokens = [*TOKENS, *(run.token for run in self._live_runs() if run.token)]
        hold = self._random.choice([None, None, 0.5])
        self._send(self._hook, token=self._random.choice(tokens), hold=hold)

    def _send_event(self):
        if runs := self._live_runs():
            self._send(self._event, run_id=self._random.choice(runs).id)

    def _decide_something(self):
        if approvals := self._commits.rows(ApprovalRow):
            choose = self._random.choice
            asked = choose([each for each in approvals if each.open] or approvals[-1:])
            version = choose([int(asked.subject_version)] * 3 + [1])
            details = {"token": asked.token, "version": version, "approved": True}
            self._ask_twice(self._decide, details, details | {"approved": choose([True, False])})

    def _call_effect(self):
        self._ask(self._lone_effect, move=self._author.keyed_effect())

    def _retry_something(self):
        failed = [r for r in self._commits.rows(RunRow) if r.status == "failed" and not r.parent]
        if failed:
            self.command(self._random.choice(failed).id, "retry")

    def _control(self):
        if runs := self._live_runs():
            action = self._random.choice(["cancel", "cancel", "terminate", "pause", "pause"])
            details = {"run_id": self._random.choice(runs).id, "action": action}
            then = "resume" if action == "pause" else action
            self._ask_twice(self._command, details, details | {"action": then})

    # The requests themselves.

    async def _start(self, client, move, token, retention, on_conflict, delay, payload):
        run = await client.start(
            call_of(move),
            token=token,
            min_retention=retention,
            on_conflict=on_conflict,
            delay=delay,
            **({"send": payload} if payload else {}),
        )
        if self._random.random() < 0.2:
            self._ask(self._result, run_id=run.id)
        if "streams" in self._author.features and self._random.random() < 0.3:
            self._ask(self._stream, run_id=run.id, start=self._random.randint(0, 2))
        return run

    async def _result(self, client, run_id):
        return await client.run(run_id).result()

    async def _stream(self, client, run_id, start):
        return [chunk async for chunk in client.run(run_id).stream(start=start)]

    async def _lone_effect(self, client, move):
        return await client.call(KEYED_EFFECTS[move["name"]](move["key"], move["amount"]))

    async def _hook(self, client, token, payload, key, hold):
        return await client.resume_hook(token, payload, dedupe_key=key, hold=hold)

    async def _event(self, client, run_id, payload, key):
        return await client.run(run_id).send("news", payload, dedupe_key=key)

    async def _decide(self, client, token, version, approved):
        return await client.decide(token, version=version, approved=approved, by="an operator")

    async def _command(self, client, run_id, action):
        await getattr(client.run(run_id), action)()

    async def _fork(self, client, run_id, at):
        return (await client.run(run_id).fork(at=at)).id

    async def _restored(self, client):
        await client.restored()

    async def _purge(self, client):
        return await client.purge(older_than=0)

    async def _resolve(self, client, key):
        """The operator is careful: reads the entry, lets the provider settle, and then looks."""
        entry = await client.effect(key)
        if entry.state != "needs_reconciliation":
            return None
        await asyncio.sleep(SETTLE)
        if self._random.random() < 0.2:
            outcome = semel.Unknown()
        elif applied := self._simulation.outside.applied(key):
            outcome = semel.Applied(applied[0].serial)
        else:
            outcome = self._random.choice([semel.Absent(), semel.Absent(), semel.Abandoned()])
        resolving = {"revision": entry.revision, "by": "an operator", "reason": "looked it up"}
        return (await client.resolve(key, outcome, **resolving)).state
