"""The short form of `python -m tests.faults`, and proof that its verdict can be against semel."""

import math

import pytest

from tests.faults.buyers import Answers, payment_of
from tests.faults.loads import LOADS, peak_under_cap
from tests.faults.namespaces import may_make_namespaces
from tests.faults.neighbours import beside
from tests.faults.orders import through_faults
from tests.faults.sites import (
    BehindPgBouncer,
    InNamespaces,
    OnSmallDisk,
    OnSqlite,
    Scale,
    WithStandby,
)
from tests.faults.soak import soak
from tests.faults.takeover import time_takeovers
from tests.faults.verdict import Evidence, Shown
from tests.support.pgbouncer import find_pgbouncer
from tests.support.postgres import find_binaries
from tests.support.programs import require

SHORT = Scale(orders=400, lease=0.8, settle=2.5, short=True)
pytestmark = pytest.mark.timeout(300)


async def test_orders_survive_the_faults_of_workers_networks_and_postgresql():
    require(find_binaries(), "PostgreSQL")
    async with WithStandby(SHORT) as site:
        assert await through_faults(site) == []


async def test_orders_survive_faults_behind_pgbouncer():
    require(find_binaries() and find_pgbouncer(), "PgBouncer, with PostgreSQL,")
    async with BehindPgBouncer(SHORT) as site:
        assert await through_faults(site) == []


async def test_orders_survive_the_faults_of_workers_and_a_full_disk_on_sqlite():
    async with OnSmallDisk(SHORT) as site:
        assert await through_faults(site) == []
        require(site.full_disk in site.faults(), "A tmpfs that this user may mount")


async def test_orders_survive_workers_that_are_cut_off_one_at_a_time():
    require(find_binaries() and may_make_namespaces(), "PostgreSQL, with network namespaces,")
    async with InNamespaces(SHORT) as site:
        assert await through_faults(site) == []


async def test_healthy_runs_finish_beside_a_deadlock_that_the_log_and_attention_name(sqlite_url):
    assert max(await beside("a deadlock", sqlite_url, workers=1)) < math.inf


@pytest.mark.parametrize("load", LOADS)
def test_large_values_pass_through_a_capped_process(url, load):
    assert peak_under_cap(load, url, 20) is not None


async def test_a_takeover_is_timed(sqlite_url):
    (delay,) = await time_takeovers(sqlite_url, lease=0.5, kills=1)
    assert delay > 0


async def test_a_soak_ships_every_order():
    async with OnSqlite(Scale(orders=20, lease=10, settle=0.1)) as site:
        assert await soak(site, seconds=0.5) == []
        assert site.provider.shipped() == 20


RUN = Shown("run", "order:7", "completed", 0)


@pytest.mark.parametrize(
    ("change", "violation"),
    [
        ({}, None),
        ({"runs": []}, "has 0 runs"),
        ({"runs": [RUN, RUN._replace(id="another")]}, "has 2 runs"),
        ({"runs": [RUN._replace(status="waiting")]}, "is waiting"),
        ({"runs": [RUN._replace(unread=1)]}, "shows 1 unread"),
        ({"answers": Answers({7: [("run", False), ("lost", True)]})}, "were answered"),
        ({"answers": Answers({7: [("run", False), ("run", False)]})}, "were answered"),
        ({"answers": Answers({7: [("run", False)]}, afterthoughts={7})}, "shows 0 unread"),
        ({"charges": []}, "has 0 charges"),
        ({"charges": [[7, "receipt"], [7, "again"]]}, "has 2 charges"),
        ({"shipments": []}, "was shipped as"),
        ({"shipments": [[7, "run", "receipt", payment_of(8)]]}, "was shipped as"),
    ],
)
def test_the_verdict_names_each_kind_of_violation(change, violation):
    sound = {
        "answers": Answers({7: [("run", False), ("run", True)]}),
        "charges": [[7, "receipt"]],
        "shipments": [[7, "run", "receipt", payment_of(7)]] * 2,
        "runs": [RUN],
    }
    found = list(Evidence(**sound | change).violations())
    assert [violation in each for each in found] == ([True] if violation else [])
