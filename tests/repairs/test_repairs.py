"""The short form of `python -m tests.repairs`, and proof that its verdict can be against semel."""

import re
import subprocess
import sys

import pytest

from tests.repairs.backups import METHODS, PointInTime
from tests.repairs.outage import most_within, through_an_outage
from tests.repairs.restore import through_a_restore
from tests.repairs.retrying import retry_beside_traffic
from tests.support.postgres import find_binaries
from tests.support.processes import ROOT
from tests.support.programs import require

pytestmark = [pytest.mark.slow, pytest.mark.timeout(300)]


async def test_an_outage_needs_no_operator_and_doubles_nothing(url):
    outage = await through_an_outage(url, effects=40, seconds=1, settle=0.5)
    assert outage.passes, outage
    assert outage.look_ups >= 40


def test_the_busiest_window_may_begin_at_any_moment():
    assert most_within(1, [0, 1.9, 1.5, 2.4, 2.5]) == 3


@pytest.mark.parametrize("method", METHODS)
async def test_a_restore_charges_nobody_twice(method):
    require(method == "file" or find_binaries(), "PostgreSQL")
    with METHODS[method]() as backups:
        restore = await through_a_restore(backups, orders=20, settle=0.5)
    assert restore.passes, restore
    assert 0 < restore.settled_by_audit < restore.waited_for_an_operator


async def test_a_point_in_time_recovery_that_nobody_is_told_of_charges_twice():
    require(find_binaries(), "PostgreSQL")
    with PointInTime() as backups:
        restore = await through_a_restore(backups, orders=20, settle=0.5, told=False)
    assert not restore.noticed
    assert not restore.passes
    assert restore.doubled >= 20


async def test_one_command_retries_every_failed_run_and_repeats_no_charge(url):
    retrying = await retry_beside_traffic(url, runs=60, seconds_alone=0.1)
    assert retrying.passes, retrying
    assert retrying.failed == 60


def test_the_command_prints_its_figures():
    words = ["outage", "--database=sqlite", "--effects=1", "--seconds=0.1"]
    command = [sys.executable, "-m", "tests.repairs", *words]
    printed = subprocess.check_output(command, cwd=ROOT, text=True)
    assert re.search(r"^doubled +0$.*^passed$", printed, re.MULTILINE | re.DOTALL)
