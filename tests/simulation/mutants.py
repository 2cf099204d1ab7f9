"""Remove each safeguard of the engine in turn, and find the first seed that notices."""

import argparse
import inspect
import pkgutil
import sys
import textwrap
from contextlib import contextmanager
from typing import NamedTuple

from tests.simulation.simulation import simulate


class Mutant(NamedTuple):
    function: str
    """Within `semel`."""
    safeguard: str
    """A piece of the function's source."""
    replacement: str


MUTANTS = {
    "the fence": Mutant("store.ops.inbox:held_run", "run.worker == worker", "run.ended_at is None"),
    "the claim before I/O": Mutant(
        "worker.effects:EffectRunner._consult",
        "return await self._store.submit(effects.consult, *asking, size=caller.payload.size)",
        "claim = self._store.submit(effects.consult, *asking)\n"
        "    if ready and self._activity.fresh:\n"
        "        self._activity.fresh = False\n"
        "        return Permit(Move.CLAIM, 1, 1, self._store.now())\n"
        "    return await claim",
    ),
    "the settle time": Mutant(
        "core.ledger.entries:LedgerEntry.not_found", "begun_at >= settled_at", "True"
    ),
    "the inbox check before parking": Mutant(
        "store.ops.turns:commit_turn", "run.inbox_count == run.inbox_read", "True"
    ),
    "write ids": Mutant(
        "store.committer:Committer._send_again", "await self._world.commit(changes)", "False"
    ),
    "version guards": Mutant("world.sqlite.world:_apply", "if found and", "if False and"),
    "the lease check before a send": Mutant(
        "worker.effects:EffectRunner._send",
        "not context.shared.lease.holds(context.worker)",
        "False",
    ),
    "a full lease of connection before a takeover": Mutant(
        "worker.lease:Lease._beat",
        "worker.lease <= (answered_at - unbroken_since) * SECOND",
        "True",
    ),
    "dedupe keys": Mutant("store.ops.hooks:earlier_delivery", "payload.dedupe_key is None", "True"),
    "the timer watermark": Mutant(
        "worker.turn_builder:TurnBuilder._timer_that_is_next",
        "deadline <= run.updated_at",
        "deadline <= self._calls._context.shared.store.now()",
    ),
    "commit before launch": Mutant("worker.driver:Driver._commit", "only_effects=True", ""),
    "reading the inbox before a step runs again": Mutant(
        "worker.turn_builder:TurnBuilder.__init__",
        "self.caught_up = False",
        "self.caught_up = True",
    ),
    "an attempt stays open while its thread runs": Mutant(
        "worker.effects:EffectRunner._outcome", "not attempt.thread.done()", "False"
    ),
    "doubt outlasts a refused resend": Mutant(
        "core.ledger.entries:LedgerEntry.refused", "elif entry.doubted", "elif False"
    ),
    "the end of the dedupes window": Mutant(
        "core.ledger.rules:last_resend_at", "USABLE_SHARE_OF_WINDOW", "1000"
    ),
    "the payload check on a key": Mutant(
        "store.ops.effects:_conflict", "elif caller.differences", "elif False"
    ),
    "a token's retention": Mutant("store.ops.hooks:holds", "token.retained_until > now", "False"),
    "the marker of a dead attempt's chunks": Mutant(
        "store.ops.streams:append", "last.author not in (None, author.mark)", "False"
    ),
    "a limit's count": Mutant("store.ops.flow:_join", "limit.taken < limit.slots", "True"),
    "a saga's wait for calls under way": Mutant(
        "api.sagas:Saga._undo_all", "if self._running:", "if False:"
    ),
    "a held cancellation at the end of a saga": Mutant(
        "core.execution:Execution.checkpoint", "await asyncio.sleep(0)", "pass"
    ),
    "a held cancellation passes to the awaiting task": Mutant(
        "core.tasks:Task.ended", "request.via.absorbed = True", "pass"
    ),
    "a cancel comes before results that are not on disk": Mutant(
        "store.ops.turns:commit_turn", "turn.has_results and", "False and"
    ),
    "the hand-over of unread payloads": Mutant(
        "store.ops.endings:finish", "starts.hand_over(tx, run, ending)", "pass"
    ),
}


@contextmanager
def applied(mutant):
    """Swap the function's code in place, which reaches every name that it was imported under."""
    function = pkgutil.resolve_name(f"semel.{mutant.function}")
    source = textwrap.dedent(inspect.getsource(function))
    if source.count(mutant.safeguard) != 1:
        raise LookupError(f"{mutant.function} must hold {mutant.safeguard!r} once.")
    scope = dict(function.__globals__)
    exec(source.replace(mutant.safeguard, mutant.replacement), scope)
    original, function.__code__ = function.__code__, scope[function.__name__].__code__
    try:
        yield
    finally:
        function.__code__ = original


def first_catch(mutant, seeds):
    """The verdict of the first seed that fails with the mutant and passes without, if any does."""
    for seed in range(seeds):
        with applied(mutant):
            verdict = simulate(seed)
        if verdict.violations and not simulate(seed).violations:
            return verdict
    return None


def main():
    parser = argparse.ArgumentParser(prog="python -m tests.simulation.mutants", description=__doc__)
    parser.add_argument("--seeds", type=int, default=20000, help="how many to try on each mutant")
    parser.add_argument("only", nargs="*", default=[""], help="parts of safeguards' names")
    options = parser.parse_args()
    survivors = 0
    for name, mutant in MUTANTS.items():
        if not any(part in name for part in options.only):
            continue
        if verdict := first_catch(mutant, options.seeds):
            checks = dict.fromkeys(violation.partition(":")[0] for violation in verdict.violations)
            print(f"{name}: seed {verdict.seed} ({', '.join(checks)})", flush=True)
        else:
            print(f"{name}: NOT CAUGHT in {options.seeds} seeds", flush=True)
            survivors += 1
    return bool(survivors)


if __name__ == "__main__":
    sys.exit(main())
