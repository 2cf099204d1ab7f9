"""Simulations with a restore, and with forks. Both rewrite history, so they have their own checks.

No worker freezes in them. So no request outlives its `settle`, and no double charge has an excuse.
"""

from collections import Counter

from semel.core.rows import EffectRow, RunRow
from tests.simulation.evidence import grouped
from tests.simulation.faults import TROUBLED_FOR
from tests.simulation.simulation import _SERVES_NOTHING, Simulation, Verdict


class _Repairing(Simulation):
    fault_kinds = ("crash", "deploy", "commits", "hints", "provider")
    features = frozenset({"effects", "keys", "control"})

    def verdict(self, story):
        applied = [send for send in self.outside.sends if send.applied]
        twice = [sends for sends in grouped(applied, self.action_of).values() if sends[1:]]
        violations = [
            *(f"applied twice: {sends}" for sends in twice),
            *(f"never ended: {thing}" for thing in self.unfinished()),
            *(error for error in self.scheduler.errors),
        ]
        entries = self.database.commits.rows(EffectRow)
        tally = Counter(f"ledger: {line.reason}" for entry in entries for line in entry.history)
        tally.update(f"fault: {kind}" for _, kind, _ in self.faults.dealt)
        tally.update(f"{r.kind}: ok" for r in self.people.requests if r.acknowledged)
        return Verdict(self.seed, violations, tally, "")

    def action_of(self, send):
        """What must be applied at most once."""
        return send.key


class Restoring(_Repairing):
    """A backup, more traffic, the loss of everything, a restore, and the senders' repeats."""

    def __init__(self, seed, plot):
        super().__init__(seed, plot)
        self._is_down = False
        self.scheduler.after(self.random.uniform(0.1, 1), self._back_up)

    def _back_up(self):
        self.scheduler.after(self.random.uniform(0.1, 1), self._lose, self.database.back_up())

    def _lose(self, restore):
        self._is_down = True
        for process in self.processes:
            process.kill()
            process.client = None
        self.workers.clear()
        restore()
        self._say_so(None)

    def _say_so(self, request):
        if request and request.acknowledged:
            self._is_down = False
            self.launch_worker(), self.launch_worker()
            self.scheduler.after(0.3, self.people.repeat_starts)
            return
        if not any(process.alive for process in self.processes):
            self._launch(_SERVES_NOTHING)
        asked = request if request and not request.over else self.people.say_restored()
        self.scheduler.after(0.05, self._say_so, asked)

    def launch_worker(self, release=2):
        if not getattr(self, "_is_down", False):
            super().launch_worker(release)

    def unfinished(self):
        return super().unfinished() + ["the restore"] * self._is_down


class Forking(_Repairing):
    """Runs that have ended are forked at any call, while operators retry them too."""

    def __init__(self, seed, plot):
        super().__init__(seed, plot)
        for _ in range(16):
            self.scheduler.after(self.random.uniform(0.3, TROUBLED_FOR), self._fork)

    def _fork(self):
        runs = self.database.commits.rows(RunRow)
        if ended := [run.id for run in runs if run.ended_at is not None]:
            run_id = self.random.choice(ended)
            self.people.fork(run_id, self.random.randint(0, 3))

    def action_of(self, send):
        """One move of a script, whether the run, a fork of it or a child of either made it."""
        if send.key.startswith(("order:", "undo:")):
            return send.key
        run_id, _, move = send.label.partition("/")
        while source := self._source_of(run_id):
            run_id = source
        return run_id, move

    def _source_of(self, run_id):
        run = self.database.commits.last(RunRow, run_id)
        forks = [line for line in run.controls or () if line.action == "fork"]
        return forks[0].reason.removeprefix("from run ") if forks else run.parent


KINDS = {"restores": Restoring, "forks": Forking}
