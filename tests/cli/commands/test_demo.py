import asyncio
import json
import re
import signal

import httpx
import psutil
import pytest

import semel
from semel.cli.commands.demo import provider, shop
from tests.support.waiting import eventually


async def children_of(demo):
    """Its four workers, once they have all been started."""
    parent = psutil.Process(demo.pid)
    await eventually(lambda: len(parent.children()) == 4)
    return parent.children()


def living(processes):
    def lives(process):
        try:
            return process.status() != psutil.STATUS_ZOMBIE
        except psutil.NoSuchProcess:
            return False

    return list(filter(lives, processes))


def test_the_effect_charges_once_where_the_step_charges_twice_again_and_again(launch, url):
    for _ in range(2):
        demo = launch("demo", "--orders", 20, "--database", url, "--json")
        printed, remarks = demo.communicate()

        assert demo.returncode == 0, remarks
        effect, step = (json.loads(printed)[kind] for kind in ("effect", "step"))
        assert (effect["requests"], effect["runs"], effect["charges"]) == (60, 20, 20)
        assert (effect["killed"], effect["lost"], effect["charged_twice"]) == (1, 0, 0)
        # Four dropped responses and the charge of the killed worker; more may have been under way.
        assert effect["reconciled"] >= 5
        assert step["charged_twice"] >= 5


async def test_the_dashboard_stays_open_on_its_data_and_nothing_is_left_behind(
    launch, tmp_path, monkeypatch
):
    monkeypatch.delenv("SEMEL_API_KEY", raising=False)
    monkeypatch.setenv("SEMEL_DATABASE_URL", str(tmp_path / "production.db"))
    demo = launch("demo", "--orders", 3, "--dashboard")
    workers = await children_of(demo)
    link = next(line for line in demo.stderr if line.startswith("Dashboard:"))
    address, key = re.search(r"(http://127\.0\.0\.1:\d+)/#key=(\S+)", link).groups()

    headers = {"Authorization": f"Bearer {key}"}
    runs = httpx.get(f"{address}/api/runs", headers=headers, trust_env=False, timeout=30)
    assert runs.text.count('"completed"') == 6
    demo.send_signal(signal.SIGINT)
    assert re.search(r"Orders charged twice +0 +[1-3]\n", demo.communicate()[0])
    assert demo.returncode == 0
    assert living(workers) == []
    assert list(tmp_path.rglob("*")) == [tmp_path / "tmp"]


@pytest.mark.parametrize("stop", [signal.SIGINT, signal.SIGTERM])
async def test_an_interrupted_demo_leaves_nothing_behind(launch, tmp_path, stop):
    demo = launch("demo")
    workers = await children_of(demo)
    demo.send_signal(stop)

    assert "Traceback" not in demo.communicate()[1]
    assert demo.returncode == 130
    assert living(workers) == []
    assert list(tmp_path.rglob("*")) == [tmp_path / "tmp"]


async def test_the_workers_of_a_killed_demo_end_by_themselves(launch):
    demo = launch("demo")
    workers = await children_of(demo)
    demo.kill()

    await eventually(lambda: not living(workers))


def test_the_demo_fails_if_the_provider_records_a_double_charge(cli, monkeypatch):
    monkeypatch.setattr(provider, "LATENESS", 3600)  # Far beyond the workers' `settle`.
    ran = cli("demo", "--orders", 10, code=1)

    assert re.search(r"Orders charged twice +1 ", ran.stdout)


async def test_two_demos_do_not_share_a_database(launch, sqlite_url):
    async with semel.connect(sqlite_url, serve=shop.demo_with_step):
        demo = launch("demo", "--database", sqlite_url)
        _, remarks = await asyncio.to_thread(demo.communicate)

    assert demo.returncode == 4
    assert "Another demo" in remarks
