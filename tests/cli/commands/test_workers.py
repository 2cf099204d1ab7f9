import signal
from pathlib import Path

import pytest

SLOW = """
import logging, os, time
import semel

@semel.effect
def pay() -> str:
    logging.getLogger("slow").warning("paying \\x1b[2J\\nforged")
    while not os.path.exists("go"):
        time.sleep(0.01)
    return "paid"

@semel.workflow
async def slow() -> str:
    return await pay()
"""


def read_until(process, words):
    for line in process.stderr:
        if words in line:
            return line
    raise AssertionError(f"The process ended without saying {words!r}.")


@pytest.fixture
def busy(cli, launch):
    """Starts a worker, and returns once it is in the middle of an effect."""
    Path("slow.py").write_text(SLOW)

    def busy(*options):
        cli("start", "slow:slow")
        worker = launch("worker", "slow", *options)
        assert r"paying \x1b[2J" in read_until(worker, "paying")
        return worker

    return busy


@pytest.mark.parametrize("stop", [signal.SIGTERM, signal.SIGINT])
def test_a_signal_lets_an_effect_finish_and_leaves_nothing_in_doubt(cli, busy, stop):
    worker = busy()
    worker.send_signal(stop)
    read_until(worker, "Closing")
    Path("go").touch()

    assert worker.wait() == 0
    assert [entry["state"] for entry in cli.json("effects")] == ["succeeded"]
    assert cli.json("workers") == []


def test_a_second_signal_ends_the_worker_at_once(busy):
    worker = busy()
    worker.terminate()
    read_until(worker, "Closing")
    worker.terminate()

    assert worker.wait() == -signal.SIGTERM


def test_a_thread_that_outlasts_the_grace_does_not_keep_the_worker_alive(busy):
    worker = busy("--grace", "50ms")
    worker.terminate()

    assert worker.wait(30) == 0


def test_workers_are_listed_with_what_they_serve(cli):
    cli.serve()
    (worker,) = cli.json("workers")
    assert "checkout" in worker["workflows"]
    assert worker["label"] in cli("workers").stdout
