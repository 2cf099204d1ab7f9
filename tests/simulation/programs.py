"""Lets a script play a program of `tests.programs`, on the simulation's own steps and effects."""

import asyncio

import semel
from tests.simulation.calls import EFFECTS, REFUND, STEPS


def label_of(run_id, node):
    return f"{run_id}/{node['n']}"


class Calls:
    """`perform` and `call_of` are those of the scripts, so that their checks apply here too."""

    saga = staticmethod(semel.saga)

    def __init__(self, perform, call_of):
        self._perform, self._call_of = perform, call_of
        self._run_id = semel.current_run().id

    def call(self, node, seen):
        kind, n, label = node["do"], node["n"], label_of(self._run_id, node)
        match kind:
            case "step" | "thread":
                return STEPS["plain" if kind == "step" else "threaded"](label, 0, str(seen))
            case "effect":
                return list(EFFECTS.values())[n % len(EFFECTS)](label, seen)
            case "sleep":
                return self._perform([node])
            case "receive" | "forever":
                return self._perform([{"do": "event", "n": n, "timeouts": [node.get("seconds")]}])
        runner = "free" if kind == "child" else "x" if node["shared"] else f"{self._run_id} {n}"
        script = [{"do": "program", "n": n, "program": node["of"][0]}]
        return self._call_of({"workflow": runner, "script": script})

    def wait_for(self, awaitable, seconds):
        return asyncio.wait_for(awaitable, seconds)

    def undo(self, node):
        return REFUND(f"{label_of(self._run_id, node)}/undo", 0)
