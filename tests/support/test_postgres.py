import subprocess
import sys

import psycopg
import pytest

from tests.support.processes import ROOT
from tests.support.waiting import eventually

KILLED_OWNER = """
import os, signal
from tests.support.postgres import Postgres
with Postgres() as server:
    print(server.url, flush=True)
    os.kill(os.getpid(), signal.SIGKILL)
"""


def answers(url):
    try:
        psycopg.connect(url).close()
    except psycopg.OperationalError:
        return False
    return True


def test_a_commit_survives_a_crash(own_postgres):
    url = own_postgres.create_database()
    with psycopg.connect(url) as db:
        db.execute("create table kept as select current_setting('synchronous_commit')")
    own_postgres.crash()
    assert not answers(url)
    own_postgres.start()
    assert "automatic recovery" in own_postgres.log
    with psycopg.connect(url) as db:
        assert db.execute("table kept").fetchall() == [("on",)]


@pytest.mark.usefixtures("postgres")
async def test_a_server_stops_when_its_owner_is_killed():
    owner = subprocess.run([sys.executable, "-c", KILLED_OWNER], cwd=ROOT, capture_output=True)
    url = owner.stdout.decode().strip()
    assert url.startswith("postgresql://"), owner.stderr
    await eventually(lambda: not answers(url))
