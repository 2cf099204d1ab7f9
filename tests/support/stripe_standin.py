"""localstripe on loopback, behind a proxy that loses messages and adds what localstripe lacks."""

import json
import subprocess
import sys
import threading
from collections import deque
from collections.abc import Iterator
from contextlib import contextmanager
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from typing import Any

import httpx

from tests.support.ports import HOST

# localstripe's own command listens on every interface and writes to a shared file.
_SERVE = f"""
import os, socket, threading
from aiohttp import web
from localstripe import resources, server

async def set_status(request):
    refund = resources.Refund._api_retrieve(request.match_info["id"])
    refund.status = request.match_info["status"]
    return server.json_response(refund._export())

server.app.router.add_post("/_config/refunds/{{id}}/{{status}}", set_status)
resources.Store.dump_to_disk = lambda self: None
threading.Thread(target=lambda: (os.read(0, 1), os._exit(0)), daemon=True).start()
listener = socket.create_server(({HOST!r}, 0))
print(listener.getsockname()[1], flush=True)
web.run_app(server.app, sock=listener, print=None)
"""


@contextmanager
def localstripe() -> Iterator[str]:
    """Gives the server's address. It ends when its standard input closes."""
    command = [sys.executable, "-c", _SERVE]
    with subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE) as process:
        yield f"http://{HOST}:{int(process.stdout.readline())}"


class StripeProxy(ThreadingHTTPServer):
    """Each POST meets the next of `faults`: "lose request", "lose response", "500 before" or
    "500 after" the work is done, or a status and an error type that Stripe gives at its door.
    Each new refund gets the next of `refund_statuses`, since localstripe's all succeed.

    While `honours_keys` is set, a repeated idempotency key gets its first answer, errors included,
    and is refused with another request, as by Stripe.
    """

    def __init__(self, upstream: str) -> None:
        super().__init__((HOST, 0), _Handler)
        self.address = f"http://{HOST}:{self.server_port}"
        self.upstream = httpx.Client(base_url=upstream, trust_env=False, timeout=60)
        self.faults: deque[Any] = deque()
        self.refund_statuses: deque[str] = deque()
        self.honours_keys = True
        self.keys_sent: list[str] = []
        self.answers: dict[str, tuple[bytes, httpx.Response]] = {}
        threading.Thread(target=self.serve_forever, args=(0.01,), daemon=True).start()

    def set_status(self, refund: str, status: str) -> httpx.Response:
        return self.upstream.post(f"/_config/refunds/{refund}/{status}").raise_for_status()

    def __exit__(self, *_: object) -> None:
        self.shutdown()
        self.server_close()
        self.upstream.close()


class _Handler(BaseHTTPRequestHandler):
    server: StripeProxy

    def do_GET(self) -> None:
        # localstripe cannot filter intents by customer, so the list has everyone's.
        self._reply(self._forward(httpx.URL(self.path).copy_remove_param("customer"), b""))

    def do_POST(self) -> None:
        proxy, key = self.server, self.headers["Idempotency-Key"]
        body = self.rfile.read(int(self.headers["Content-Length"]))
        proxy.keys_sent.append(key)
        fault = proxy.faults.popleft() if proxy.faults else None
        if isinstance(fault, tuple):
            self._reply(_error(*fault))
        elif fault != "lose request":
            if not (proxy.honours_keys and key in proxy.answers):
                proxy.answers[key] = body, self._execute(body, fault)
            first_body, answer = proxy.answers[key]
            if fault != "lose response":
                self._reply(answer if body == first_body else _error(400, "idempotency_error"))

    def _execute(self, body: bytes, fault: str | None) -> httpx.Response:
        if fault == "500 before":
            return _error(500, "api_error")
        proxy, answer = self.server, self._forward(httpx.URL(self.path), body)
        if self.path == "/v1/refunds" and proxy.refund_statuses:
            answer = proxy.set_status(answer.json()["id"], proxy.refund_statuses.popleft())
        return _error(500, "api_error") if fault == "500 after" else answer

    def _forward(self, url: httpx.URL, body: bytes) -> httpx.Response:
        headers = {
            h: self.headers[h] for h in ("Authorization", "Content-Type") if h in self.headers
        }
        return self.server.upstream.request(self.command, url, content=body, headers=headers)

    def _reply(self, answer: httpx.Response) -> None:
        self.send_response(answer.status_code)
        self.send_header("Content-Length", str(len(answer.content)))
        self.end_headers()
        self.wfile.write(answer.content)

    def log_message(self, *_: object) -> None:
        pass


def _error(status: int, kind: str) -> httpx.Response:
    return httpx.Response(status, text=json.dumps({"error": {"type": kind, "message": kind}}))
