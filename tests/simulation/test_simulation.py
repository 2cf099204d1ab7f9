import os
import subprocess
import sys
from collections import Counter
from functools import cache

import pytest

from semel.store.ops import restoring
from tests.simulation.mutants import MUTANTS, applied
from tests.simulation.repairs import KINDS
from tests.simulation.simulation import simulate

_SEEDS, _BATCH = 200, 50
verdict_of = cache(simulate)

_TELL = """
from tests.simulation.simulation import simulate
for seed in {}:
    print(simulate(seed, story=True).story)
"""


@pytest.mark.parametrize("first", range(0, _SEEDS, _BATCH))
def test_no_guarantee_is_broken(first):
    verdicts = map(verdict_of, range(first, first + _BATCH))
    assert {v.seed: v.violations for v in verdicts if v.violations} == {}


def test_the_seeds_reach_every_fault_and_the_hard_paths():
    tally = sum((verdict_of(seed).tally for seed in range(_SEEDS)), Counter())
    wanted = [
        *(f"fault: {kind}" for kind in ("crash", "freeze", "stall", "cut", "outage", "deploy")),
        *(f"ledger: {event}" for event in ("doubted", "resent", "escalated", "undone")),
        *(f"run: {state}" for state in ("failed", "cancelled", "was retried", "was purged")),
        *(f"saw: {what}" for what in ("payload", "no payload", "decision", "entered", "ticked")),
        *("leases taken", "resolve: ok", "start: InputMismatchError", "stream: ok"),
        "saw: program",
    ]
    assert [name for name in wanted if not tally[name]] == []


@pytest.mark.parametrize(
    ("kind", "reached"),
    [
        ("forks", "fork: ok"),
        ("restores", "ledger: the database was restored, and may have lost an attempt"),
    ],
)
def test_no_repair_applies_an_effect_twice(kind, reached):
    verdicts = [simulate(seed, kind=KINDS[kind]) for seed in range(40)]
    assert {v.seed: v.violations for v in verdicts if v.violations} == {}
    assert sum(verdict.tally[reached] for verdict in verdicts) > 10


def test_a_restore_that_goes_unsaid_is_caught(monkeypatch):
    monkeypatch.setattr(restoring, "begin", lambda tx, *_: restoring.end(tx))
    verdicts = (simulate(seed, kind=KINDS["restores"]) for seed in range(40))
    assert any("applied twice" in broken for v in verdicts for broken in v.violations)


def test_a_seed_tells_the_same_story_in_any_process_and_order(pytestconfig):
    seeds = range(1000, 1020)
    here = {seed: simulate(seed, story=True).story for seed in reversed(seeds)}
    elsewhere = subprocess.run(
        [sys.executable, "-c", _TELL.format(seeds)],
        cwd=pytestconfig.rootpath,
        env=os.environ | {"PYTHONHASHSEED": "1"},
        capture_output=True,
        text=True,
        check=True,
    )
    assert elsewhere.stdout.splitlines() == "\n".join(here[seed] for seed in seeds).splitlines()
    assert elsewhere.stderr == ""


@pytest.mark.parametrize("name", MUTANTS)
def test_each_mutant_still_fits_the_engine(name):
    with applied(MUTANTS[name]):
        assert simulate(0).tally
