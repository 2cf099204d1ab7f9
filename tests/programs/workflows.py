"""Programs as workflows, on semel's public API. `name` tells one trial's runs from another's."""

import asyncio
import functools
from types import SimpleNamespace
from typing import Any

import semel
from tests.programs.interpreter import Deliberate, Interpreter
from tests.programs.tree import UNDO_SECONDS

stage = SimpleNamespace(outside=None)
"""How workflow code, which has no context of its own, reaches whoever is watching it."""

_ONCE = semel.Retry(attempts=1)


@semel.step(raises=Deliberate)
async def step(name: str, label: str, seconds: float, fails: bool, seen: int) -> None:
    await stage.outside.work(name, label, seconds, Deliberate() if fails else None)


@semel.step(raises=Deliberate)
def thread(name: str, label: str, seconds: float, fails: bool, seen: int) -> None:
    return stage.outside.block(name, label, seconds, Deliberate() if fails else None)


@semel.effect(retry=_ONCE)
async def effect(name: str, label: str, seconds: float, fails: bool, seen: int) -> None:
    await stage.outside.work(name, label, seconds, semel.NotApplied("No.") if fails else None)


async def perform(name: str, program: dict[str, Any]) -> None:
    note = stage.outside.watch(name, program, semel.current_run().id)
    await Interpreter(_Calls(name), note).perform(program)


workflow = semel.workflow(perform)


@functools.cache
def hurried(seconds):
    return semel.workflow(name=f"perform within {seconds}", timeout=seconds)(perform)


class Desk(semel.Entity):
    async def operate(self, name: str, program: dict[str, Any]) -> None:
        await perform(name, program)


SERVED = (workflow, Desk)
_WORK = {"step": step, "thread": thread, "effect": effect}


class _Calls:
    saga = staticmethod(semel.saga)

    def __init__(self, name):
        self._name = name

    def call(self, node, seen):
        name, kind, fails = self._name, node["do"], node.get("fails") == "call"
        match kind:
            case "sleep" | "receive":
                return _wait(node, fails)
            case "forever":
                return semel.receive("never")
            case "child":
                return workflow(name, *node["of"])
            case "operation":
                key = name if node["shared"] else f"{name} {node['n']}"
                return Desk.at(key).operate(name, *node["of"])
        return _WORK[kind](name, str(node["n"]), node["seconds"], fails, seen)

    def wait_for(self, awaitable, seconds):
        return asyncio.wait_for(awaitable, seconds)

    def undo(self, node):
        fails = node.get("fails") == "undo"
        return _WORK[node["undo"]](self._name, f"undo {node['n']}", UNDO_SECONDS, fails, 0)


async def _wait(node, fails):
    await (semel.sleep(node["seconds"]) if node["do"] == "sleep" else semel.receive(f"{node['n']}"))
    if fails:
        raise Deliberate
