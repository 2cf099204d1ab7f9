"""The guarantees. Each public function of these modules yields the ways in which one was broken."""

import inspect

from tests.simulation.checks import admission, durability, effects, flow, payloads, programs, steps

CHECKS = [
    function
    for module in (durability, admission, payloads, steps, effects, flow, programs)
    for name, function in vars(module).items()
    if inspect.isgeneratorfunction(function) and not name.startswith("_")
]


def judge(evidence):
    return [f"{check.__name__}: {problem}" for check in CHECKS for problem in check(evidence)]
