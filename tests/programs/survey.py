"""Draws many cases, tries each, and keeps the smallest that breaks each rule."""

import itertools
import json
from dataclasses import dataclass, field
from random import Random

import hypothesis
from hypothesis import strategies as st

from tests.programs.grammar import draw_case
from tests.programs.rules import judge
from tests.programs.tree import parts, replaced, walk
from tests.programs.trials import quietly, try_out

_BATCH = 500  # Hypothesis remembers all that it has drawn for one test, and slows down.
_CANDIDATES = 5


@st.composite
def cases(draw):
    return draw_case(lambda options: options[draw(st.integers(0, len(options) - 1))])


@dataclass
class Survey:
    programs: int = 0
    runs: int = 0
    failed: int = 0
    broken: dict[str, list] = field(default_factory=dict)
    """For each rule, the cases that broke it."""

    def add(self, case):
        judged = verdicts(case)
        broken = {rule for _, problems in judged for rule in problems}
        self.programs += 1
        self.runs += len(judged)
        self.failed += bool(broken)
        for rule in broken:
            self.broken.setdefault(rule, []).append(case)

    def smallest(self, rule):
        candidates = sorted(self.broken[rule], key=_size)[:_CANDIDATES]
        return min((_shrink(case, rule) for case in candidates), key=_size)


def verdicts(case):
    """The record of each trial of a case, with the rules that it broke."""
    with quietly():
        return [(record, judge(record)) for record in try_out(case)]


def distinct_cases(count, seed):
    """No two have the same program, even if durations are left out of account."""
    shapes = set()
    for batch in itertools.count():
        for case in _draw(f"{seed} {batch}"):
            shape = repr(
                [{**n, "seconds": 0, "of": len(parts(n))} for n, _ in walk(case["program"])]
            )
            if shape not in shapes:
                shapes.add(shape)
                yield case
                if len(shapes) >= count:
                    return


def _draw(seed):
    """Hypothesis makes near copies of each case. Plain chance ranges wider, so they take turns."""
    drawn = []

    @hypothesis.seed(seed)
    @hypothesis.settings(
        max_examples=_BATCH,
        database=None,
        deadline=None,
        phases=[hypothesis.Phase.generate],
        suppress_health_check=list(hypothesis.HealthCheck),
    )
    @hypothesis.given(cases())
    def keep(case):
        drawn.append(case)

    keep()
    random = Random(seed)
    return [each for case in drawn for each in (case, draw_case(random.choice))]


def _size(case):
    return len(list(walk(case["program"]))), len(json.dumps(case))


def _shrink(case, rule):
    """Hypothesis shrinks toward one failure and stops there, and a survey wants each rule's."""
    for program in _simpler(case["program"]):
        smaller = case | {"program": program}
        if _is_whole(program) and any(rule in problems for _, problems in verdicts(smaller)):
            return _shrink(smaller, rule)
    return case


def _simpler(program):
    for node, _ in walk(program):
        for part in parts(node):
            clothed = {name: value for name, value in part.items() if name != "bare"}
            yield replaced(program, node, clothed)
            if len(parts(node)) > 2:
                others = [other for other in parts(node) if other is not part]
                yield replaced(program, node, node | {"of": others})


def _is_whole(program):
    """Whether each call of a saga is still inside it."""
    return all(
        any(above["n"] == node["saga"] for above in path)
        for node, path in walk(program)
        if "saga" in node
    )
