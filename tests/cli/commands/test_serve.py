"""`semel serve`, as a process."""

import asyncio
import os
import re
import socket
import sys
from contextlib import asynccontextmanager

import httpx

from tests.support.ports import HOST
from tests.support.processes import ROOT
from tests.web.hosting import KEY, WITH_KEY
from tests.web.signing import SECRET, signed_by_stripe

ONLY_WEBHOOKS = f"""
from semel.web import Resume, Stripe, webhook

@webhook(Stripe({SECRET!r}))
def stripe(event):
    return Resume("payment:1", event.id)
"""


@asynccontextmanager
async def serving(folder, *words, key=""):
    process = await asyncio.create_subprocess_exec(
        *(sys.executable, "-m", "semel", "serve", "tests.web.shop", "-d", "semel.db", *words),
        cwd=folder,
        env={**os.environ, "PYTHONPATH": str(ROOT), "SEMEL_API_KEY": key},
        stderr=asyncio.subprocess.PIPE,
    )
    try:
        yield process
    finally:
        if process.returncode is None:
            process.kill()
        await process.communicate()


async def greeting(process):
    said = await process.stderr.readuntil(b"Key:") + await process.stderr.readline()
    return said.decode(), re.search(r"http://127\.0\.0\.1:\d+", said.decode())[0]


async def test_it_makes_a_key_serves_everything_and_closes_gracefully(tmp_path):
    (tmp_path / "hooks.py").write_text(ONLY_WEBHOOKS)
    async with serving(tmp_path, "hooks", "--port=0") as process:
        said, address = await greeting(process)
        key = re.search(r"Key: +(\S{32})\n", said)[1]
        async with httpx.AsyncClient(base_url=address, timeout=60, trust_env=False) as http:
            assert (await http.get("/api/runs")).status_code == 401
            body = '{"id": "evt_1"}'
            await http.post("/webhooks/stripe", content=body, headers=signed_by_stripe(body))

            http.headers["Authorization"] = f"Bearer {key}"
            run = await http.post(
                "/api/workflows/listen/runs", headers={"Idempotency-Key": "payment:1"}
            )
            result = await http.get(f"{run.headers['location']}/result?wait=30")
            assert result.json() == {"result": ["evt_1"]}

            run = await http.post("/api/workflows/recite/runs")
            async with http.stream("GET", f"{run.headers['location']}/streams/words") as stream:
                process.terminate()
                await stream.aread()
        _, last_words = await process.communicate()

    assert process.returncode == 0
    assert b"Traceback" not in last_words


async def test_a_given_key_is_used_and_not_printed(tmp_path):
    async with serving(tmp_path, "--port=0", key=KEY) as process:
        said, address = await greeting(process)
        async with httpx.AsyncClient(headers=WITH_KEY, timeout=60, trust_env=False) as http:
            assert (await http.get(f"{address}/api/runs")).json() == []

    assert KEY not in said


async def test_a_port_that_is_taken_is_named(tmp_path):
    with socket.create_server((HOST, 0)) as taken:
        port = taken.getsockname()[1]
        async with serving(tmp_path, f"--port={port}") as process:
            _, said = await process.communicate()

    assert process.returncode == 2
    assert f"Cannot listen on {HOST}, port {port}" in said.decode()
