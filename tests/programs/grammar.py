"""Draws programs. All chance comes from `choose`, which Hypothesis or `Random.choice` can be."""

import itertools
from typing import NamedTuple

from tests.programs.tree import CALLS, DURABLE, RUNS, STEPS, TICK, TIMERS

DISTURBANCES = ("cancel", "cancels", "timeout", "failure", "pause")

_LEAVES = ("step", "step", "step", "thread", "sleep", "sleep", "receive", "forever", "raise")
_SHAPES = {
    # The fewest and the most parts of each kind that has any. `Interpreter` says what they mean.
    **dict.fromkeys(["sequence", "gather", "group", "nursery", "wait", "queue"], (2, 3)),
    **dict.fromkeys(["ahead", "bounded"], (2, 3)),
    **dict.fromkeys(["task", "except"], (1, 2)),
    **dict.fromkeys(["finally", "reap"], (2, 2)),
    **dict.fromkeys([*TIMERS, "shield", "guard", "leave", "saga", *RUNS], (1, 1)),
}
KINDS = (*dict.fromkeys(_LEAVES), "effect", *_SHAPES)
_OPTIONS = {
    "gather": {"return_exceptions": (False, False, True)},
    "group": {"inline": (False, False, True)},
    "nursery": {"inline": (False, False, True)},
    "wait": {"until": ("ALL_COMPLETED", "FIRST_COMPLETED", "FIRST_EXCEPTION")},
    "bounded": {"slots": (1, 2)},
    "except": {"catches": ("cancel", "error"), "reraises": (False, False, True)},
    "operation": {"shared": (True, True, False)},
}
_ASYNCIO = [kind for kind in _SHAPES if kind not in DURABLE] + ["except", "finally", "task"]
_TAKES_A_CALL = ("gather", "wait", "queue", "wait_for", "shield", "leave")
_DEEPEST = 4

# Sums of distinct primes are seldom equal, so two timers are seldom due together.
_PRIMES = [n for n in range(3, 300) if all(n % factor for factor in range(2, n))]


class _Place(NamedTuple):
    """What the nodes above allow."""

    depth: int = 0
    saga: int | None = None
    finite: bool = False
    """It is a clean-up, or one may have to wait for it, so it must end by itself."""
    in_entity: bool = False
    """It may await no other run, which could be waiting for the same entity."""


def draw_case(choose):
    """A program, what to do to it at each wait, and whether every wake is a cold replay."""
    return {
        "disturbance": choose(("cancel", *DISTURBANCES)),
        "cold": choose((False, False, True)),
        "program": draw_program(choose),
    }


def draw_program(choose):
    return _Grammar(choose).node(choose((3, 3, 3, 4, 4, 4, 5, 5, 6, 8)), _Place())


class _Grammar:
    """Each program dwells on a few kinds, so that they meet."""

    def __init__(self, choose):
        self._choose, self._numbers, self._ticks = choose, itertools.count(), list(_PRIMES)
        self._leaves = _LEAVES
        self._kinds = ["sequence", *(choose(_ASYNCIO) for _ in range(3))]
        if choose((False, True, True, False, True)):
            self._leaves += ("effect",) * 5
            self._kinds += [choose(("sequence", "saga", "saga", *RUNS)) for _ in range(2)]

    def node(self, leaves, place):
        kinds = [kind for kind in self._kinds if _fits(kind, leaves, place)]
        if leaves == 1 and not (kinds and self._choose((False, False, True))):
            allowed = [kind for kind in self._leaves if kind != "forever" or not place.finite]
            return self._new(self._choose(allowed), place)
        node = self._new(self._choose(kinds), place)
        if node["do"] in ("ahead", "bounded"):
            calls = [kind for kind in self._leaves if kind in CALLS]
            return node | {"of": [self._new(self._choose(calls), place) for _ in range(leaves)]}
        shares = self._share(leaves, *_SHAPES[node["do"]])
        return node | {"of": [self._part(node, *each, place) for each in enumerate(shares)]}

    def _new(self, kind, place):
        choose, node = self._choose, {"do": kind, "n": next(self._numbers)}
        if kind in (*STEPS, *TIMERS, "effect", "sleep", "receive"):
            node["seconds"] = round(self._ticks.pop(choose(range(8))) * TICK, 3)
        if kind in CALLS and place.saga is not None and choose((True, True, True, False)):
            node |= {"saga": place.saga, "undo": choose(("effect", "step"))}
        return node | {name: choose(values) for name, values in _OPTIONS.get(kind, {}).items()}

    def _share(self, leaves, fewest, most):
        """How many of the leaves each part gets."""
        count = self._choose(range(fewest, min(most, leaves) + 1))
        shares = [1] * count
        for _ in range(leaves - count):
            shares[self._choose(range(count)) if count > 1 else 0] += 1
        return shares

    def _part(self, node, position, leaves, place):
        kind = node["do"]
        cleans_up = kind in ("except", "finally") and position == 1
        awaited_by_a_clean_up = kind == "guard" or "undo" in node or node.get("shared", False)
        part = self.node(
            leaves,
            _Place(
                depth=place.depth + 1,
                saga=node["n"] if kind == "saga" else None if kind in RUNS else place.saga,
                finite=place.finite or cleans_up or awaited_by_a_clean_up,
                in_entity=place.in_entity or kind == "operation",
            ),
        )
        # asyncio is sometimes handed a call itself, with none of the interpreter's code around it.
        takes_a_call = kind in _TAKES_A_CALL or (kind in ("task", "group") and position == 0)
        if takes_a_call and part["do"] in CALLS and self._choose((False, False, True)):
            part["bare"] = True
        return part


def _fits(kind, leaves, place):
    fewest, most = _SHAPES[kind]
    if leaves < fewest or (kind in RUNS and place.in_entity):
        return False
    if kind in ("ahead", "bounded"):
        return leaves <= most
    return fewest > 1 or place.depth < _DEEPEST
