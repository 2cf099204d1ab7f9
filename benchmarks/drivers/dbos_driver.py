"""DBOS Transact: on PostgreSQL or on a SQLite file."""

import asyncio
import sqlite3
from collections.abc import AsyncIterator
from concurrent.futures import ThreadPoolExecutor
from contextlib import asynccontextmanager, closing
from functools import partial
from pathlib import Path

from dbos import DBOS, SetWorkflowID

from benchmarks import harness
from benchmarks.engine import Engine, Handle, Json, Options, expect, work
from benchmarks.plan import SEQUENTIAL


@DBOS.step()
async def step(n: int) -> Json:
    return work(n)


@DBOS.workflow()
async def sequence(order: Json) -> Json:
    return [await step(n) for n in range(order["steps"])][-1]


@DBOS.workflow()
async def parallel(order: Json) -> Json:
    return {"n": len(await asyncio.gather(*(step(n) for n in range(order["steps"]))))}


@DBOS.workflow()
async def wait(order: Json) -> Json:
    await step(0)
    message: Json = await DBOS.recv_async(timeout_seconds=3600)
    return message


@DBOS.step()
def sync_step(n: int) -> Json:
    return work(n)


@DBOS.workflow()
def sync_sequence(order: Json) -> Json:
    return [sync_step(n) for n in range(order["steps"])][-1]


WORKFLOWS = {"sequence": sequence, "parallel": parallel, "wait": wait}


class Dbos(Engine):
    async def start(self, workflow: str, key: str, order: Json) -> Handle:
        with SetWorkflowID(key):
            handle = await DBOS.start_workflow_async(WORKFLOWS[workflow], order)
        result = partial(handle.get_result, polling_interval_sec=0.02)
        return Handle(result, partial(DBOS.send_async, key))

    async def run(self, workflow: str, key: str, order: Json) -> Json:
        with SetWorkflowID(key):
            return await WORKFLOWS[workflow](order)


class SyncDbos(Dbos):
    """Plain `def` workflows on a few threads: DBOS's fastest way to run steps that do not wait."""

    def __init__(self, threads: int) -> None:
        self.pool = ThreadPoolExecutor(threads)

    async def run(self, workflow: str, key: str, order: Json) -> Json:
        def call() -> Json:
            with SetWorkflowID(key):
                return sync_sequence(order)

        return await asyncio.wrap_future(self.pool.submit(call))


def sqlite_database(path: Path) -> str:
    with closing(sqlite3.connect(path)) as db:
        db.execute("pragma journal_mode=wal")  # Kept in the file; DBOS does not set it.
        expect(db.execute("pragma synchronous").fetchone(), (2,))  # FULL
    return f"sqlite:///{path}"


@asynccontextmanager
async def open_engine(options: Options) -> AsyncIterator[Dbos]:
    sync, postgres = options.variant == "sync", options.postgres_url
    if sync and options.workload not in SEQUENTIAL:
        raise SystemExit(f"The sync variant covers only {', '.join(SEQUENTIAL)}.")
    # On SQLite each waiting run polls, so a short interval suits `signal` and would swamp `parked`.
    poll = 0.001 if options.workload == "signal" and not postgres else 1.0
    DBOS(
        config={
            "name": "benchmark",
            "system_database_url": postgres or sqlite_database(options.folder / "dbos.sqlite"),
            "sys_db_pool_size": 8,
            "max_executor_threads": 6 if postgres else 2,
            "db_engine_kwargs": {"pool_pre_ping": False},
            "notification_listener_polling_interval_sec": poll,
            "enable_otlp": False,
            "log_level": "ERROR",
        }
    )
    DBOS.launch()
    try:
        yield SyncDbos(4 if postgres else 1) if sync else Dbos()
    finally:
        DBOS.destroy()


if __name__ == "__main__":
    harness.main(open_engine, variants=("async", "sync"))
