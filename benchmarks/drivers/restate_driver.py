"""Restate: a single-node server, calling back over HTTP/2 into a service in this process."""

import asyncio
import os
import subprocess
import sys
from collections.abc import AsyncIterator, Awaitable, Callable
from contextlib import asynccontextmanager
from functools import partial
from pathlib import Path
from time import perf_counter
from typing import TypeVar

import aiohttp
import psutil
import restate
from granian.constants import HTTPModes, Interfaces
from granian.server.embed.asyncio import Server

from benchmarks import harness
from benchmarks.engine import Engine, Handle, Json, Options, new_key, new_order, work
from tests.support.ports import HOST, free_port

T = TypeVar("T")

CONFIG = """
base-dir = "{folder}/data"
disable-telemetry = true
listen-mode = "tcp"
bind-ip = "{host}"
advertised-host = "{host}"
bind-port = {node}
default-num-partitions = 1
log-filter = "error,octocrab=off"
[admin]
bind-address = "{host}:{admin}"
disable-web-ui = true
[ingress]
bind-address = "{host}:{ingress}"
[worker.invoker]
inactivity-timeout = "{inactivity}"
"""

sequence, parallel, wait = (restate.Workflow(name) for name in ("sequence", "parallel", "wait"))


async def do_work(n: int) -> Json:
    return work(n)


@sequence.main(name="run")
async def run_sequence(ctx: restate.WorkflowContext, order: Json) -> Json:
    return [await ctx.run_typed("step", do_work, n=n) for n in range(order["steps"])][-1]


@parallel.main(name="run")
async def run_parallel(ctx: restate.WorkflowContext, order: Json) -> Json:
    steps = await restate.gather(
        *(ctx.run_typed("step", do_work, n=n) for n in range(order["steps"]))
    )
    return {"n": len([await step for step in steps])}


@wait.main(name="run")
async def run_wait(ctx: restate.WorkflowContext, order: Json) -> Json:
    await ctx.run_typed("step", do_work, n=0)
    return await ctx.promise("message", type_hint=dict).value()


@wait.handler()
async def deliver(ctx: restate.WorkflowSharedContext, message: Json) -> None:
    await ctx.promise("message", type_hint=dict).resolve(message)


class Restate(Engine):
    def __init__(self, http: aiohttp.ClientSession, ingress: str) -> None:
        self.http, self.ingress = http, ingress

    async def call(self, method: str, path: str, body: Json | None = None) -> Json:
        async with self.http.request(method, self.ingress + path, json=body) as response:
            reply: Json = await response.json()
            return reply

    async def start(self, workflow: str, key: str, order: Json) -> Handle:
        await self.call("POST", f"/{workflow}/{key}/run/send", order)
        return Handle(
            result=partial(self.call, "GET", f"/restate/workflow/{workflow}/{key}/attach"),
            send=partial(self.call, "POST", f"/wait/{key}/deliver/send"),
        )

    async def run(self, workflow: str, key: str, order: Json) -> Json:
        return await self.call("POST", f"/{workflow}/{key}/run", order)


@asynccontextmanager
async def serve(port: int) -> AsyncIterator[None]:
    app = restate.app([sequence, parallel, wait], protocol="bidi")
    service = Server(
        app, HOST, port, interface=Interfaces.ASGINL, http=HTTPModes.http2, log_enabled=False
    )
    serving = asyncio.create_task(service.serve())
    try:
        yield
    finally:
        service.stop()
        await asyncio.wait([serving], timeout=2)


@asynccontextmanager
async def run_server(config: Path) -> AsyncIterator[psutil.Process]:
    command = [os.environ.get("RESTATE_BIN", "restate-server"), "--no-logo", "-c", str(config)]
    process = subprocess.Popen(command, env={**os.environ, "DO_NOT_TRACK": "1"}, stdout=sys.stderr)
    try:
        yield psutil.Process(process.pid)
    finally:
        process.kill()  # Its data is thrown away, so it needs no graceful stop.
        process.wait()


async def until_ready(attempt: Callable[[], Awaitable[T]], seconds: float = 30) -> T:
    deadline = perf_counter() + seconds
    while True:
        try:
            return await attempt()
        except aiohttp.ClientError:
            if perf_counter() > deadline:
                raise
            await asyncio.sleep(0.1)


@asynccontextmanager
async def open_engine(options: Options) -> AsyncIterator[Restate]:
    node, admin, ingress, service = (free_port() for _ in range(4))
    config = options.folder / "restate.toml"
    inactivity = "1s" if options.variant == "suspend" else "1m"
    ports = {"node": node, "admin": admin, "ingress": ingress}
    config.write_text(
        CONFIG.format(folder=options.folder, host=HOST, inactivity=inactivity, **ports)
    )
    async with (
        serve(service),
        run_server(config) as server,
        aiohttp.ClientSession(
            connector=aiohttp.TCPConnector(limit=0), raise_for_status=True
        ) as http,
    ):
        url, deployment = f"http://{HOST}:{admin}/deployments", f"http://{HOST}:{service}"
        (await until_ready(lambda: http.post(url, json={"uri": deployment}))).release()
        engine = Restate(http, f"http://{HOST}:{ingress}")
        engine.server = server
        await until_ready(lambda: engine.run("sequence", new_key(), new_order(1)))
        yield engine


def confine_to_loopback() -> None:
    """Restart in a private network namespace: the server's release check has no off switch."""
    if any(nic.isup for name, nic in psutil.net_if_stats().items() if name != "lo"):
        shell = [
            "sh",
            "-c",
            'ip link set lo up && exec "$@"',
            "sh",
            sys.executable,
            *sys.orig_argv[1:],
        ]
        os.execvp("unshare", ["unshare", "--net", "--map-root-user", *shell])


if __name__ == "__main__":
    confine_to_loopback()
    harness.main(open_engine, variants=("default", "suspend"))
