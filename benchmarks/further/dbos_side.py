"""DBOS's side, with the main driver's settings except where the README says otherwise."""

import asyncio
import hashlib
import hmac
import json
from collections.abc import AsyncIterator
from concurrent.futures import ThreadPoolExecutor
from contextlib import asynccontextmanager
from functools import partial
from pathlib import Path
from time import perf_counter
from typing import Any

import sqlalchemy
from dbos import DBOS, DBOSClient, EnqueueOptions, SetEnqueueOptions, SetWorkflowID
from dbos._utils import INTERNAL_QUEUE_NAME
from starlette.applications import Starlette
from starlette.requests import Request
from starlette.responses import JSONResponse
from starlette.routing import Route

from benchmarks.drivers.dbos_driver import sqlite_database, sync_sequence
from benchmarks.engine import Handle, Json, expect, new_key, new_order
from benchmarks.further import dbos_app as app
from benchmarks.further.side import SLOTS, WEBHOOK_SECRET, Role, Side, Site

NAME, DOOMED = "benchmark", "doomed"
FAR_CONNECTIONS = 64
QUEUES: dict[str, Json] = {
    "runs": {},
    "limited": {"global_concurrency": SLOTS},
    "counters": {"partition_concurrency": 1},
}


class Dbos(Side):
    """With `client`, this process only enqueues; without, it runs what it starts."""

    def __init__(self, url: str, role: Role, threads: int, client: DBOSClient | None) -> None:
        self.url, self.poll, self.client = url, role.poll, client
        self.api: Any = client or DBOS
        self.threads = ThreadPoolExecutor(threads)

    async def start(self, workflow: str, key: str, order: Json) -> Handle:
        with SetWorkflowID(key):
            handle = await DBOS.start_workflow_async(app.STARTED[workflow], order)
        return Handle(partial(self._outcome, handle), partial(DBOS.send_async, key))

    async def run(self, workflow: str, key: str, order: Json) -> Json:
        def call() -> Json:
            with SetWorkflowID(key):
                return app.CALLED[workflow](order)

        if self.client:
            return await self._outcome(await self.client.enqueue_async(_queued(key), order))
        if workflow == "limited":
            return await self._through("limited", key, None, sync_sequence, order)
        if workflow == "family":
            with SetWorkflowID(key):
                return await app.family(order)
        return await asyncio.wrap_future(self.threads.submit(call))

    async def _outcome(self, handle: Any) -> Any:
        return await handle.get_result(polling_interval_sec=self.poll)

    async def _through(self, queue: str, key: str, partition: str | None, *call: Any) -> Any:
        with SetWorkflowID(key), SetEnqueueOptions(queue_partition_key=partition):
            handle = await DBOS.enqueue_workflow_async(queue, *call)
        return await self._outcome(handle)

    async def result(self, key: str) -> Any:
        return await self._outcome(await self.api.retrieve_workflow_async(key))

    async def _count(self, statuses: list[str], most: int | None = None) -> int:
        lean = {"load_input": False, "load_output": False}
        return len(await self.api.list_workflows_async(status=statuses, limit=most, **lean))

    async def completed(self) -> int:
        return await self._count(["SUCCESS"])

    async def busy(self) -> bool:
        return bool(await self._count(["ENQUEUED", "PENDING"], 1))

    async def add_one(self, counter: str) -> int:
        return await self._through("counters", new_key(), counter, app.Counter.ref(counter).add_one)

    async def narration(self, key: str, order: Json) -> AsyncIterator[int]:
        with SetWorkflowID(key):
            handle = await DBOS.start_workflow_async(app.narrate, order)
        async for value in DBOS.read_stream_async(key, app.STREAM, polling_interval_sec=self.poll):
            yield value
        await self._outcome(handle)

    async def start_in_bulk(self, file: Path) -> float:
        """It has no such command, so this is its client, with one transaction for all."""

        def enqueue() -> float:
            database = sqlalchemy.create_engine(self.url.replace("ql://", "ql+psycopg://"))
            began = perf_counter()
            with database.begin() as connection:
                for order in map(json.loads, file.read_text().splitlines()):
                    self.api.enqueue_in_transaction(connection, _queued(order["id"]), order)
            return perf_counter() - began

        return await asyncio.to_thread(enqueue)

    async def long_run(self, key: str, order: Json) -> None:
        expect((await self.run("timed_sequence", key, order))["n"], order["steps"] - 1)

    async def cold_replay(self, key: str, order: Json) -> float:
        fork = await DBOS.fork_workflow_async(key, order["steps"] + 1)
        expect((await self._outcome(fork))["n"], order["steps"] - 1)
        _, replay = app.loop_seconds
        return replay

    async def wake(self, key: str, turn: int) -> float:
        await asyncio.sleep(0.01)  # Nothing says when it waits again.
        began = perf_counter()
        await DBOS.send_async(key, turn)
        return began

    async def take_over(self) -> None:
        def recover() -> None:
            DBOS.recover_workflows([DOOMED])
            DBOS.wake_queue(INTERNAL_QUEUE_NAME)

        self.threads.submit(recover)

    def web_app(self) -> Starlette:
        handles: dict[str, Handle] = {}

        async def start(request: Request) -> JSONResponse:
            key = request.headers["Idempotency-Key"]
            handles[key] = await self.start("sequence", key, (await request.json())["order"])
            return JSONResponse({"runId": key}, 201)

        async def result(request: Request) -> JSONResponse:
            return JSONResponse({"result": await handles.pop(request.path_params["id"]).result()})

        async def github(request: Request) -> JSONResponse:
            body = await request.body()
            digest = hmac.new(WEBHOOK_SECRET.encode(), body, hashlib.sha256).hexdigest()
            if not hmac.compare_digest(f"sha256={digest}", request.headers["X-Hub-Signature-256"]):
                return JSONResponse({}, 400)
            await self.start("sequence", digest, new_order(json.loads(body)["steps"]))
            return JSONResponse({})

        return Starlette(
            routes=[
                Route("/api/workflows/sequence/runs", start, methods=["POST"]),
                Route("/api/runs/{id}/result", result),
                Route("/webhooks/github", github, methods=["POST"]),
            ]
        )


def _queued(key: str) -> EnqueueOptions:
    return {"queue_name": "runs", "workflow_name": "sync_sequence", "workflow_id": key}


@asynccontextmanager
async def open_side(site: Site, role: Role) -> AsyncIterator[Dbos]:
    url = site.url if site.on_postgres else sqlite_database(Path(site.url))
    pool, executors, callers = (8, 6, 4) if site.on_postgres else (8, 2, 1)
    if role.far:
        pool = executors = callers = FAR_CONNECTIONS
    if not role.serves:
        asyncio.get_running_loop().set_default_executor(ThreadPoolExecutor(executors))
        client = DBOSClient(
            system_database_url=url, system_database_pool_size=pool, application_name=NAME
        )
        try:
            yield Dbos(url, role, callers, client)
        finally:
            client.destroy()
        return
    DBOS(
        config={
            "name": NAME,
            "system_database_url": url,
            "executor_id": DOOMED if role.holds else new_key(),
            "sys_db_pool_size": pool,
            "max_executor_threads": executors,
            "db_engine_kwargs": {"pool_pre_ping": False},
            "notification_listener_polling_interval_sec": 1.0 if site.on_postgres else role.poll,
            "enable_otlp": False,
            "log_level": "ERROR",
        }
    )
    DBOS.launch()
    try:
        for name in role.queues:
            await DBOS.register_queue_async(name, polling_interval_sec=role.poll, **QUEUES[name])
        yield Dbos(url, role, callers, None)
    finally:
        DBOS.destroy()
