import json
from collections import Counter

from tests.programs import oracle
from tests.programs.grammar import DISTURBANCES, KINDS
from tests.programs.survey import Survey, distinct_cases
from tests.programs.tree import DURABLE, has, walk
from tests.programs.trials import quietly

_PROGRAMS, _SEED = 300, 0


def test_no_rule_is_broken():
    """`python -m tests.programs --story JSON` tells how one was."""
    found = Survey()
    for case in distinct_cases(_PROGRAMS, _SEED):
        found.add(case)
    assert {rule: json.dumps(found.smallest(rule)) for rule in found.broken} == {}


def test_the_sample_has_every_kind_and_asyncio_can_judge_most_plain_programs():
    cases = list(distinct_cases(_PROGRAMS, _SEED))
    assert {case["disturbance"] for case in cases} == set(DISTURBANCES)
    assert {node["do"] for case in cases for node, _ in walk(case["program"])} == set(KINDS)
    plain = [case["program"] for case in cases if not has(case["program"], *DURABLE)]
    with quietly():
        judged = Counter(oracle.consult(program) is not None for program in plain)
    assert judged[True] > max(5 * judged[False], _PROGRAMS / 5)
