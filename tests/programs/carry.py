"""`start` leaves programs waiting in a database, for `finish` to end on another Python."""

import argparse
import asyncio
import logging
import sys
import time
from collections import Counter
from contextlib import suppress
from pathlib import Path
from random import Random

import semel
from tests.programs import workflows
from tests.programs.grammar import draw_program
from tests.programs.tree import walk

_PROGRAMS = 300
_STARTING_FOR, _FINISHING_WITHIN = 3, 60
_GATE = 250  # Above the number of any node that is drawn.


class _Outside:
    """It lists calls in a file beside the database, which outlives the process."""

    def __init__(self, database):
        self.calls = Path(f"{database}.calls")
        self._awaited, self._sent = {}, set()

    def watch(self, name, program, run_id):
        nodes = {node["n"]: node for node, _ in walk(program)}

        def note(n, what):
            if nodes[n]["do"] in ("receive", "forever"):
                self._awaited[run_id, n] = str(n) if nodes[n]["do"] == "receive" else "never"

        return note

    async def answer(self, client, wanted):
        """Send an event to each wait that has begun, if its number is `wanted`."""
        for (run_id, n), event in list(self._awaited.items()):
            if (run_id, n) not in self._sent and wanted(n):
                self._sent.add((run_id, n))
                with suppress(semel.SemelError):  # The run has ended.
                    await client.run(run_id).send(event)

    async def work(self, name, label, seconds, error):
        self._list(name, label)
        await asyncio.sleep(seconds)

    def block(self, name, label, seconds, error):
        self._list(name, label)
        time.sleep(seconds)

    def _list(self, name, label):
        with self.calls.open("a") as file:
            file.write(f"{label} of program {name}\n")


def _gated(program):
    """Whatever becomes of the program, it then waits, and tells a last step all that it saw."""
    for n, catches in enumerate(("error", "cancel"), _GATE + 1):
        program = {"do": "except", "n": n, "catches": catches, "reraises": False, "of": [program]}
    gate, last = {"do": "receive", "n": _GATE}, {"do": "step", "n": _GATE + 3, "seconds": 0}
    return {"do": "sequence", "n": _GATE + 4, "of": [program, gate, last]}


async def start(client, outside):
    """The first programs have time to do their work, and the last are caught in the middle."""
    random, runs = Random(0), []
    for name in range(_PROGRAMS):
        program = _gated(draw_program(random.choice))
        runs.append(await client.start(workflows.workflow(str(name), program)))
        if name % 4 == 3:
            with suppress(semel.RunStateError):
                await runs[-4].cancel()
        await outside.answer(client, lambda n: n != _GATE and n % 2)
        await asyncio.sleep(_STARTING_FOR / _PROGRAMS)
    runs = await _runs(client)
    print(f"{sum(not run.ended_at for run in runs)} runs of {_PROGRAMS} programs are left.")
    return [f"{run.id} is blocked: {run.error}" for run in runs if run.status == "blocked"]


async def finish(client, outside):
    carried = [checked async for checked in client.check(workflows.SERVED)]  # Shows their waits.
    refused = {checked.run_id: checked.problem for checked in carried if checked.problem}
    give_up = time.monotonic() + _FINISHING_WITHIN
    while _any_can_go_on(runs := await _runs(client), refused) and time.monotonic() < give_up:
        await outside.answer(client, lambda n: True)
        await asyncio.sleep(0.2)
    print(f"{len(carried)} runs were carried over: {dict(Counter(str(r.status) for r in runs))}")
    problems = [f"{run_id} does not replay: {problem}" for run_id, problem in refused.items()]
    problems += [] if carried else ["No run was waiting."]
    for run in runs:
        if not run.ended_at or (run.status == "failed" and not run.parent):
            problems.append(f"{run.id} is {run.status}: {run.error or run.waiting_on}")
    calls = Counter(outside.calls.read_text().splitlines())
    return problems + [f"Call {call} ran {n} times." for call, n in calls.items() if n > 1]


def _any_can_go_on(runs, refused):
    """Whoever awaits a run that does not replay waits in vain."""
    parents = {run.id: run.parent for run in runs}
    stuck = set()
    for run_id in (run.id for run in runs if run.status == "blocked" or run.id in refused):
        while run_id:
            stuck.add(run_id)
            run_id = parents[run_id]
    return any(not run.ended_at and run.id not in stuck for run in runs)


def _runs(client):
    return client.runs(limit=1000)


async def _carry(half, database):
    outside = workflows.stage.outside = _Outside(database)
    async with semel.connect(database, serve=workflows.SERVED) as client:
        return await half(client, outside)


def main():
    parser = argparse.ArgumentParser(prog="python -m tests.programs.carry", description=__doc__)
    parser.add_argument("half", choices=["start", "finish"])
    parser.add_argument("database", help="a SQLite file, which `start` creates")
    options = parser.parse_args()
    if Path(options.database).exists() != (options.half == "finish"):
        parser.error("`start` needs a new database, and `finish` the one that it left.")
    logging.disable()  # Programs fail on purpose.
    problems = asyncio.run(_carry(start if options.half == "start" else finish, options.database))
    print(*problems, f"{len(problems)} problems on Python {sys.version.split()[0]}", sep="\n")
    return bool(problems)


if __name__ == "__main__":
    sys.exit(main())
