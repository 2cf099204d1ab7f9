"""Scenarios that come in over HTTP or from the command line."""

import hashlib
import hmac
import json
from contextlib import AsyncExitStack
from time import perf_counter

import aiohttp

from benchmarks.engine import expect, new_key, new_order
from benchmarks.further.measuring import all_ended, loop, rate
from benchmarks.further.processes import worker
from benchmarks.further.side import API_KEY, WEBHOOK_SECRET, Figures, Role, Side, Site
from semel.web.server import listen, running
from tests.support.ports import HOST

_until_killed = AsyncExitStack()


async def _serve_http(side: Side) -> str:
    return await _until_killed.enter_async_context(running(side.web_app(), listen(HOST, 0)))


async def http(site: Site) -> Figures:
    async with (
        worker(site, Role(), _serve_http) as server,
        site.open(Role(serves=False)) as side,
        aiohttp.ClientSession(server.prepared, raise_for_status=True) as session,
    ):

        async def deliver() -> None:
            body = json.dumps(new_order(3) | {"id": new_key()}).encode()
            digest = hmac.new(WEBHOOK_SECRET.encode(), body, hashlib.sha256).hexdigest()
            signed = {"X-GitHub-Event": "push", "X-Hub-Signature-256": f"sha256={digest}"}
            async with session.post("/webhooks/github", data=body, headers=signed) as answer:
                await answer.read()

        async def call() -> None:
            admitted = {"Authorization": f"Bearer {API_KEY}"}
            async with session.post(
                "/api/workflows/sequence/runs",
                json={"order": new_order(3)},
                headers=admitted | {"Idempotency-Key": new_key()},
            ) as answer:
                path = f"/api/runs/{(await answer.json())['runId']}/result?wait=60"
            async with session.get(path, headers=admitted) as answer:
                expect((await answer.json())["result"]["n"], 2)

        calls = await rate(site, call)
        earlier, began = await side.completed(), perf_counter()
        delivered = (await loop(site, deliver)).count
        await all_ended(side)
        seconds = perf_counter() - began
        expect(await side.completed() - earlier, delivered)
    return {
        ("start and result through the API", "runs/s"): calls,
        ("signed webhooks, until their runs end", "runs/s"): delivered / seconds,
    }


async def bulk(site: Site) -> Figures:
    count, file = site.count(10_000, dbos=1000), site.folder / "orders.jsonl"
    keys = [new_key() for _ in range(count)]
    file.write_text("".join(json.dumps(new_order(1) | {"id": key}) + "\n" for key in keys))
    role = Role(queues=("runs",))
    async with worker(site, role):
        pass  # It has made the tables.
    async with site.open(Role(serves=False)) as side:
        seconds = await side.start_in_bulk(file)
        async with worker(site, role):
            await all_ended(side)
        expect(await side.completed(), count)
    return {("starts from a file", "starts/s"): count / seconds}
