"""Django's settings are global, so each test makes a project and runs it in another process."""

import signal
import subprocess
import sys

import pytest
from psycopg.conninfo import conninfo_to_dict

import semel

DEFERRED = {"ENGINE": "django.db.backends.sqlite3", "NAME": "shop.db"}
SQLITE = DEFERRED | {"OPTIONS": {"transaction_mode": "IMMEDIATE"}}
TESTS = """
from django.test import TestCase

from semel.integrations.django import close_client, get_client


class Tests(TestCase):
    def test_one(self):
        self.addCleanup(close_client)
        assert get_client().runs() == []

    test_another = test_one
"""
WORKFLOWS = """
import threading

import semel


@semel.step
def hang() -> None:
    print("Hanging.", flush=True)
    threading.Event().wait()


@semel.workflow
async def stuck() -> None:
    await hang()
"""


@pytest.fixture
def manage(tmp_path):
    def manage(command, database, **semel_setting):
        (tmp_path / "test_shop.py").write_text(TESTS)
        (tmp_path / "workflows.py").write_text(WORKFLOWS)
        (tmp_path / "settings.py").write_text(
            "INSTALLED_APPS = ['semel.integrations.django']\n"
            f"DATABASES = {{'default': {database}}}\n"
            f"SEMEL = {semel_setting}\n"
        )
        return subprocess.Popen(
            [sys.executable, "-m", "django", command, "--settings=settings"],
            cwd=tmp_path,
            stdout=subprocess.PIPE,
            stderr=subprocess.STDOUT,
            text=True,
        )

    return manage


def database_at(postgres_url):
    address = conninfo_to_dict(postgres_url)
    database = {"ENGINE": "django.db.backends.postgresql", "NAME": address.pop("dbname")}
    return database | {name.upper(): value for name, value in address.items()}


def test_django_can_drop_its_test_database_once_the_client_is_closed(manage, postgres_url):
    tests = manage("test", database_at(postgres_url))
    output = tests.communicate()[0]
    assert tests.returncode == 0 and "Ran 2 tests" in output, output


def test_semel_reaches_the_database_that_django_does(manage, postgres_url):
    tests = manage("test", database_at(postgres_url) | {"OPTIONS": {"user": "overruled"}})
    output = tests.communicate()[0]
    assert tests.returncode == 0, output


@pytest.mark.parametrize(
    ("command", "setting", "remedy"),
    [
        ("test", {}, '"TEST": {"NAME": "test.db"}'),
        ("semel_worker", {}, "List the modules to serve"),
        ("semel_worker", {"SERVES": []}, "no key 'SERVES'"),
    ],
)
def test_settings_that_cannot_work_are_refused_with_the_remedy(manage, command, setting, remedy):
    process = manage(command, SQLITE, **setting)
    assert remedy in process.communicate()[0]
    assert process.returncode == 1


def test_a_sqlite_file_on_which_djangos_transactions_would_fail_is_refused(manage):
    process = manage("semel_worker", DEFERRED, SERVE="workflows")
    assert '"transaction_mode": "IMMEDIATE"' in process.communicate()[0]


def test_django_s_assumed_role_and_options_that_are_none_carry_over(manage, postgres_url):
    options = {"assume_role": "postgres", "sslmode": None}
    tests = manage("test", database_at(postgres_url) | {"OPTIONS": options})
    output = tests.communicate()[0]
    assert tests.returncode == 0, output


def test_a_second_signal_of_either_kind_ends_a_closing_worker(manage, tmp_path):
    @semel.workflow(name="stuck")
    async def stuck() -> None: ...

    with manage("semel_worker", SQLITE, SERVE="workflows") as worker:
        try:
            assert "running" in worker.stdout.readline()
            with semel.connect_sync(tmp_path / "shop.db") as client:
                client.start(stuck())
            assert "Hanging" in worker.stdout.readline()
            worker.terminate()
            assert "Closing" in worker.stdout.readline()
            worker.send_signal(signal.SIGINT)
            assert worker.wait() == -signal.SIGINT
        finally:
            worker.kill()
