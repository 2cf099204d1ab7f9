"""All that is known of a finished simulation, arranged for the checks."""

import math
from collections import Counter, defaultdict
from dataclasses import dataclass
from functools import cached_property
from typing import Any

from semel.core import protocol as p
from semel.core.execution import Execution
from semel.core.journal import call_id, in_force, read_entries, step_id
from semel.core.rows import EffectRow, RunRow, TurnRow, WorkerRow
from semel.errors import ReplayError
from semel.worker.watchdog import GIVEN_UP_AFTER
from tests.simulation import workflows
from tests.simulation.machine import seconds


@dataclass(frozen=True)
class Note:
    """Something that a workflow saw, in the execution that its journal recorded."""

    run_id: str
    at: float
    what: str
    label: str
    facts: dict[str, Any]

    def __getitem__(self, name):
        return self.facts[name]


def grouped(items, key):
    groups = defaultdict(list)
    for item in items:
        groups[key(item)].append(item)
    return groups


class Evidence:
    def __init__(self, simulation):
        self.simulation, self.commits = simulation, simulation.database.commits
        self.outside, self.faults = simulation.outside, simulation.faults
        self.steps, self.sends = self.outside.steps, self.outside.sends
        self.requests = grouped(simulation.people.requests, lambda request: request.kind)
        ids = [history[0].row.id for history in self.commits.histories(RunRow)]
        self.runs = {run_id: self.commits.last(RunRow, run_id) for run_id in ids}
        """Every run that there ever was, purged or not, in order of admission."""
        self.turns = grouped(
            (h[0] for h in self.commits.histories(TurnRow)), lambda v: v.row.run_id
        )
        self.entries = [
            (run_id, version.at, entry)
            for run_id, versions in self.turns.items()
            for version in versions
            if version.row.input is None
            for entry in read_entries(version.row.entries)
        ]
        """Each journal entry with its run and the time when it landed."""
        self.retried = {run_id for run_id, _, e in self.entries if type(e.input) is p.Rewound}
        self.afresh = {r for r, _, e in self.entries if type(e.input) is p.Begin and e.input.round}
        """The operations that a retry began anew."""
        self.notes: dict[str, list[Note]] = {}
        self.mismatches = []
        for run in self.runs.values():
            self._replay(run)
        self.noted = grouped((n for ns in self.notes.values() for n in ns), lambda n: n.what)

    def _replay(self, run):
        notes = self.notes[run.id] = []
        turns = [version.row for version in self.turns[run.id]]
        openings = [n for n, turn in enumerate(turns) if turn.input is not None]
        program = workflows.SCHEDULED_CATALOG.programs[run.workflow]

        def note(what, label, facts):
            notes.append(Note(run.id, seconds(entry.at), what, label, facts))

        for first, end in zip(openings, [*openings[1:], None], strict=True):
            execution = Execution(program, run, turns[first].header, turns[first].input)
            workflows.stage.note = note
            try:
                recorded = [e for t in turns[first + 1 : end] for e in read_entries(t.entries)]
                for entry in in_force(recorded):
                    if isinstance(entry.input, p.CancelRequested | p.TimedOut):
                        note("told to stop", "", {"why": type(entry.input).__name__})
                    execution.replay(entry)
            except ReplayError as error:
                self.mismatches.append(f"{run.id}: {error}")
            finally:
                workflows.stage.note = None
                execution.close()

    def commands(self, kind):
        """For each call's id, when its command of this kind first landed, and in what."""
        found = {}
        for run_id, at, entry in self.entries:
            for command in entry.commands:
                if type(command) is kind:
                    is_step = kind is p.CallStep
                    id = step_id(run_id, command) if is_step else self.id_of(run_id, command.ref)
                    found.setdefault(id, (at, entry))
        return found

    def id_of(self, run_id, ref):
        return self._step_ids.get((run_id, ref)) or call_id(run_id, ref)

    @cached_property
    def _step_ids(self):
        calls = ((run_id, c) for run_id, _, entry in self.entries for c in entry.commands)
        return {(r, call.ref): step_id(r, call) for r, call in calls if type(call) is p.CallStep}

    def admitted(self, run_id):
        return self.commits.history(RunRow, run_id)[0].at

    def ended(self, run_id):
        """When the run's last ending landed."""
        ended = math.inf
        for version in self.commits.history(RunRow, run_id):
            if version.row is not None:
                ended = math.inf if version.row.ended_at is None else min(ended, version.at)
        return ended

    def successors(self, token):
        """The runs that were started for payloads which another run of the token left unread."""
        runs = (run for run in self.runs.values() if run.token == token)
        return [run for run in runs if self.commits.history(RunRow, run.id)[0].row.inherits]

    def terminated(self, run_id):
        error = self.runs[run_id].error
        return error is not None and error["type"] == "Terminated"

    def input_of(self, run_id):
        return self.turns[run_id][0].row.input.plain()

    def result_of(self, run_id):
        result = self.turns[run_id][-1].row.result
        return result and result.plain()

    def end_of(self, execution):
        """An attempt ends when its function does, or its worker's lease."""
        return min(execution.ended, self.commits.lease_end(execution.process, execution.began))

    @cached_property
    def leases_taken(self):
        """The leases that another worker declared ended."""
        leases = self.commits.histories(WorkerRow)
        return [h for h in leases if h[-1].row is None and h[-1].process is not h[0].process]

    @cached_property
    def blows(self):
        return {kind for _, kind, _ in self.faults.dealt} | (self.faults.kinds & {"commits"})

    @cached_property
    def orderly(self):
        """Whether no worker died, lost its lease, gave up its runs, or could not close in time."""
        hindered = "deploy" in self.blows and len(self.blows) > 1
        hindered |= "stall" in self.blows and self.simulation.scheduler.now > GIVEN_UP_AFTER
        return not (self.leases_taken or hindered or "crash" in self.blows)

    def tally(self):
        tally = Counter(f"fault: {kind}" for _, kind, _ in self.faults.dealt)
        tally.update(f"run: {run.status}" for run in self.runs.values())
        tally.update(f"saw: {note.what}" for notes in self.notes.values() for note in notes)
        for entry in self.commits.rows(EffectRow):
            tally.update(f"ledger: {line.event}" for line in entry.history)
        for kind, requests in self.requests.items():
            tally.update(f"{kind}: {type(r.error).__name__}" for r in requests if r.error)
            tally.update(f"{kind}: ok" for r in requests if r.acknowledged)
        histories = self.commits.histories(RunRow)
        tally["run: was blocked"] = sum(
            any(v.row and v.row.blocked_at for v in h) for h in histories
        )
        tally["run: was purged"] = sum(h[-1].row is None for h in histories)
        tally["run: was retried"] = len(self.retried)
        tally["leases taken"] = len(self.leases_taken)
        return +tally
