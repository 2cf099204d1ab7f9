import json
import logging
import subprocess
import sys

import semel
from tests.support.processes import ROOT
from tests.support.waiting import reaches

log = logging.getLogger("app")


def test_spans_join_the_callers_trace_and_replay_repeats_none(sqlite_url):
    command = [sys.executable, "-m", "tests.worker.traced", sqlite_url]
    report = json.loads(
        subprocess.run(command, cwd=ROOT, check=True, stdout=subprocess.PIPE).stdout
    )
    assert report["spans"] == [
        ["effect charge", "start order"],
        ["inside pack", "step pack"],
        ["request", None],
        ["start order", "request"],
        ["step pack", "start order"],
        ["workflow order", "start order"],
        ["workflow ship", "start order"],
        ["workflow untraced", None],
    ]
    assert report["failed"] == ["workflow order", "workflow ship"]
    assert {"semel.backlog", "semel.oldest_due_seconds", "semel.effects_in_doubt"} <= {
        *report["gauges"]
    }


@semel.step
def noisy_step() -> None:
    log.warning("in the step", extra={"run_id": "the application's own"})


@semel.workflow
async def noisy() -> None:
    log.warning("before")
    await noisy_step()
    try:
        await semel.receive("go")
    finally:
        log.warning("after")


async def test_logs_carry_the_run_id_and_neither_replay_nor_eviction_repeats_one(
    sqlite_url, caplog
):
    async with semel.connect(sqlite_url, serve=[noisy]) as client:
        run = await client.start(noisy())
        await reaches(run, "waiting")
    async with semel.connect(sqlite_url, serve=[noisy]) as client:
        await client.run(run.id).send("go")
        await client.run(run.id).result()
    log.warning("outside")
    assert [(r.message, r.semel_run_id) for r in caplog.records if r.name == "app"] == [
        ("before", run.id),
        ("in the step", run.id),
        ("after", run.id),
        ("outside", None),
    ]
