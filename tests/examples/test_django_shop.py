"""The Django example as it is deployed: gunicorn with four preloaded processes, and a worker."""

import asyncio
import os
import subprocess
import sys
from contextlib import contextmanager, suppress

import httpx
import psycopg
from psycopg.conninfo import conninfo_to_dict

import semel
from tests.support.ports import HOST, free_port
from tests.support.processes import ROOT
from tests.support.waiting import eventually

_VARIABLES = {
    "host": "PGHOST",
    "port": "PGPORT",
    "user": "PGUSER",
    "password": "PGPASSWORD",
    "dbname": "PGDATABASE",
}


@contextmanager
def running(url, *arguments):
    environment = {_VARIABLES[name]: value for name, value in conninfo_to_dict(url).items()}
    environment["DJANGO_SETTINGS_MODULE"] = "examples.django_shop.settings"
    command = [sys.executable, "-m", *arguments]
    with subprocess.Popen(command, cwd=ROOT, env=os.environ | environment) as process:
        try:
            yield process
        finally:
            process.terminate()


def query(url, sql):
    with psycopg.connect(url) as connection:
        return connection.execute(sql).fetchall()


async def test_a_run_exists_if_and_only_if_its_request_committed(postgres_url):
    url, address = postgres_url, f"{HOST}:{free_port()}"
    with running(url, "django", "migrate") as migration:
        assert migration.wait() == 0
    server = ("gunicorn", "--preload", "-w4", "-b", address, "examples.django_shop.wsgi")
    with running(url, *server), running(url, "django", "semel_worker") as worker:
        async with (
            httpx.AsyncClient(base_url=f"http://{address}", timeout=60) as http,
            semel.connect(url) as client,
        ):

            async def is_up():
                with suppress(httpx.ConnectError):
                    return await http.get("/orders")

            def order(id, quantity):
                return http.post("/orders", data={"id": id, "quantity": quantity})

            await eventually(is_up, timeout=90)
            assert (await order("too-many", 11)).status_code == 409
            assert await client.runs() == []

            ids = [f"order-{n}" for n in range(10)]
            replies = await asyncio.gather(*(order(id, 1) for id in ids for _ in range(6)))
            answers = [reply.json() for reply in replies]
            assert len({answer["runId"] for answer in answers}) == len(ids)
            assert sum(not answer["duplicate"] for answer in answers) == len(ids)
            assert (await order(ids[0], 2)).status_code == 422
            runs = await client.runs()
            await asyncio.gather(*(client.run(run.id).result("90s") for run in runs))

        assert len(runs) == len(ids)
        shipped = query(url, "SELECT id FROM django_shop_order WHERE shipped ORDER BY id")
        assert [id for (id,) in shipped] == ids
        # The step's threads live on, and have left none of the ORM's connections open.
        orm = """SELECT pid FROM pg_stat_activity WHERE datname = current_database()
                 AND application_name = '' AND pid <> pg_backend_pid()"""
        await eventually(lambda: not query(url, orm))
    assert worker.returncode == 0
