"""A scripted language model on loopback, which speaks the Chat Completions protocol."""

import json
import re
import threading
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer

from tests.support.ports import HOST

QUIET = {
    "OPENAI_AGENTS_DISABLE_TRACING": "1",
    "FASTMCP_CHECK_FOR_UPDATES": "off",
    "PYDANTIC_AI_NO_BANNER": "1",
}
"""The environment in which the agent frameworks reach out to nobody."""


class ModelServer(ThreadingHTTPServer):
    """`script` has an answer for each turn: text, or a list of (tool, arguments) to call.

    The turn is the number of answers in the request's history, so a repeat gets the same answer.
    """

    def __init__(self):
        super().__init__((HOST, 0), _Handler)
        self.url = f"http://{HOST}:{self.server_port}/v1"
        self.script = []
        self.failures = []
        """HTTP statuses with which to answer the next requests; "cut" ends a stream early."""
        self.turns = []
        self.messages = []

    def __enter__(self):
        threading.Thread(target=self.serve_forever, args=[0.01], daemon=True).start()
        return self

    def __exit__(self, *raised):
        self.shutdown()
        super().__exit__(*raised)

    def tool_results(self):
        """What the model was told of its calls in the last request."""
        return [message["content"] for message in self.messages if message["role"] == "tool"]


class _Handler(BaseHTTPRequestHandler):
    def do_POST(self):
        server = self.server
        request = json.loads(self.rfile.read(int(self.headers["Content-Length"])))
        server.messages = request["messages"]
        turn = sum(message["role"] == "assistant" for message in server.messages)
        server.turns.append(turn)
        failure = server.failures.pop(0) if server.failures else None
        if isinstance(failure, int):
            self._send(failure, "application/json", json.dumps({"error": {"message": "Scripted."}}))
        elif request.get("stream"):
            events = _events(server.script[turn], turn)
            body = "".join(f"data: {event}\n\n" for event in events[: 1 if failure else None])
            self._send(200, "text/event-stream", body, missing=bool(failure))
        else:
            message = _message(server.script[turn], turn)
            self._send(200, "application/json", _completion("", "stop", message=message))

    def _send(self, status, kind, body, missing=0):
        self.send_response(status)
        self.send_header("Content-Type", kind)
        self.send_header("Content-Length", str(len(body) + missing))
        self.end_headers()
        self.wfile.write(body.encode())

    def log_message(self, *_):
        pass


def _message(answer, turn):
    if isinstance(answer, str):
        return {"role": "assistant", "content": answer}
    calls = [
        {
            "index": index,
            "id": f"call_{turn}_{index}",
            "type": "function",
            "function": {"name": name, "arguments": json.dumps(arguments)},
        }
        for index, (name, arguments) in enumerate(answer)
    ]
    return {"role": "assistant", "tool_calls": calls}


def _events(answer, turn):
    pieces = re.findall(r"\S+\s*", answer) if isinstance(answer, str) else [answer]
    events = [_completion(".chunk", None, delta=_message(piece, turn)) for piece in pieces]
    return [*events, _completion(".chunk", "stop", delta={}), "[DONE]"]


def _completion(kind, finish_reason, **choice):
    usage = {"prompt_tokens": 3, "completion_tokens": 2, "total_tokens": 5}
    return json.dumps(
        {
            "id": "scripted",
            "object": f"chat.completion{kind}",
            "created": 1,
            "model": "test",
            "choices": [{"index": 0, "finish_reason": finish_reason, **choice}],
            "usage": usage if finish_reason else None,
        }
    )
