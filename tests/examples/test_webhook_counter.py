"""The webhook counter, under callbacks that repeat and overtake, and a worker that lags."""

import asyncio
import random
import subprocess
import sys
import threading

import pytest

import semel
from examples.webhook_counter import scoreboard
from examples.webhook_counter.campaigns import Callback, Campaign, accept
from tests.support.processes import ROOT
from tests.support.waiting import eventually


@pytest.fixture
async def client(url, tmp_path, monkeypatch):
    monkeypatch.setenv("SCOREBOARD", str(tmp_path / "scoreboard.db"))
    async with semel.connect(url, serve=[Campaign]) as client:
        yield client


async def test_repeated_and_shuffled_callbacks_give_the_true_counts(client):
    lives = [["sent", "delivered", "opened"]] * 4 + [["sent", "bounced"]] * 2 + [["sent"]]
    callbacks = 2 * [
        Callback(f"{message}.{sequence}", "spring", str(message), sequence, status)
        for message, statuses in enumerate(lives)
        for sequence, status in enumerate(statuses)
    ]
    random.Random(4).shuffle(callbacks)
    runs = await asyncio.gather(*(accept(client, callback) for callback in callbacks))
    assert sum(run.duplicate for run in runs) == len(callbacks) / 2
    await asyncio.gather(*(run.result() for run in runs))
    await eventually(lambda: scoreboard.read("spring") == {"opened": 4, "bounced": 2, "sent": 1})


async def test_a_write_that_outlives_its_operation_is_refused(client, monkeypatch):
    write, stalled, go_on, accepted = scoreboard.write, threading.Event(), threading.Event(), []

    def stall_once(*args):
        if stalled.is_set():
            return write(*args)
        stalled.set()
        go_on.wait(60)
        accepted.append(write(*args))
        return accepted[0]

    monkeypatch.setattr(scoreboard, "write", stall_once)
    await accept(client, Callback("1", "spring", "to-ada", 1, "sent"))
    await eventually(stalled.is_set)
    (stuck,) = await client.runs(workflow="Campaign.publish")
    await client.run(stuck.id).terminate()
    await accept(client, Callback("2", "spring", "to-ada", 2, "opened"))
    await eventually(lambda: scoreboard.read("spring"))
    go_on.set()
    assert await eventually(lambda: accepted) == [False]
    assert scoreboard.read("spring") == {"opened": 1}


def test_the_example_runs_as_a_program():
    command = [sys.executable, "-m", "examples.webhook_counter"]
    lines = subprocess.check_output(command, cwd=ROOT, text=True).splitlines()
    verdicts = [line.partition(": ")[2] for line in lines]
    assert verdicts[:6] == ["counted", "late", "counted", "a repeat", "counted", "late"]
    assert verdicts[6:] == ["refused", "{'bounced': 1, 'opened': 1}"]
