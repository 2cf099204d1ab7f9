"""`semel serve`, as a process."""

import re
import socket

import httpx
import pytest

from tests.support.ports import HOST
from tests.web.signing import SECRET, signed_by_stripe

ONLY_WEBHOOKS = f"""
from semel.web import Resume, Stripe, webhook

@webhook(Stripe({SECRET!r}))
def stripe(event):
    return Resume("payment:1", event.id)
"""


@pytest.fixture
def serve(launch, monkeypatch):
    def serve(*words):
        monkeypatch.setenv("SEMEL_API_KEY", "")
        return launch("serve", "tests.web.shop", "-d", "semel.db", *words)

    return serve


def greeting(process):
    said = ""
    while "Key:" not in said:
        said += process.stderr.readline() or pytest.fail(said)
    return said, re.search(r"http://127\.0\.0\.1:\d+", said)[0]


def test_it_makes_a_key_serves_everything_and_closes_gracefully(serve, tmp_path):
    (tmp_path / "hooks.py").write_text(ONLY_WEBHOOKS)
    process = serve("hooks", "--port=0")
    said, address = greeting(process)
    key = re.search(r"Key: +(\S{32})\n", said)[1]
    with httpx.Client(base_url=address, timeout=60, trust_env=False) as http:
        assert http.get("/api/runs").status_code == 401
        body = '{"id": "evt_1"}'
        http.post("/webhooks/stripe", content=body, headers=signed_by_stripe(body))

        http.headers["Authorization"] = f"Bearer {key}"
        run = http.post("/api/workflows/listen/runs", headers={"Idempotency-Key": "payment:1"})
        result = http.get(f"{run.headers['location']}/result?wait=30")
        assert result.json() == {"result": ["evt_1"]}

        run = http.post("/api/workflows/recite/runs")
        with http.stream("GET", f"{run.headers['location']}/streams/words") as stream:
            process.terminate()
            stream.read()

    assert "Traceback" not in process.stderr.read()
    assert process.wait() == 0


def test_a_port_that_is_taken_is_named_before_any_work_begins(serve, tmp_path):
    with socket.create_server((HOST, 0)) as taken:
        port = taken.getsockname()[1]
        process = serve(f"--port={port}")
        _, said = process.communicate()

    assert process.returncode == 2
    assert f"Cannot listen on {HOST}, port {port}" in said
    assert not (tmp_path / "semel.db").exists()
