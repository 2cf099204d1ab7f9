import asyncio
import json
import threading
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer

import httpx
import pytest
from fastapi import FastAPI

import semel
from examples.newsletter.app import app
from semel.integrations.fastapi import Client
from tests.support.waiting import reaches


@pytest.fixture
def mails(monkeypatch):
    received = []

    class MailService(BaseHTTPRequestHandler):
        protocol_version = "HTTP/1.1"

        def do_POST(self):
            mail = json.loads(self.rfile.read(int(self.headers["Content-Length"])))
            received.append((mail["to"], self.client_address))
            self.send_response(204)
            self.end_headers()

    with ThreadingHTTPServer(("127.0.0.1", 0), MailService) as server:
        monkeypatch.setenv("MAIL_URL", f"http://127.0.0.1:{server.server_port}")
        threading.Thread(target=server.serve_forever, args=[0.01]).start()
        yield received
        server.shutdown()


def browser(app):
    return httpx.AsyncClient(transport=httpx.ASGITransport(app), base_url="http://app")


async def test_each_subscriber_is_welcomed_once_through_one_pool(url, mails, monkeypatch):
    monkeypatch.setenv("SEMEL_DATABASE_URL", url)
    async with app.router.lifespan_context(app), browser(app) as http:
        for email in ("a@example.com", "b@example.com"):
            clicks = (http.post("/subscribers", json={"email": email}) for _ in range(2))
            first, second = (reply.json() for reply in await asyncio.gather(*clicks))
            assert first["runId"] == second["runId"]
            await reaches(app.state.semel.run(first["runId"]), "waiting")
    assert [to for to, _ in mails] == ["a@example.com", "b@example.com"]
    assert len({connection for _, connection in mails}) == 1


async def test_an_app_without_the_lifespan_says_what_it_lacks():
    bare = FastAPI()

    @bare.get("/")
    async def index(client: Client): ...

    async with browser(bare) as http:
        with pytest.raises(semel.UsageError, match="lifespan"):
            await http.get("/")
