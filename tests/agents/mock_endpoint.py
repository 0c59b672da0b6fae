"""Chat Completions on loopback, as strict about a request as the strictest real endpoints."""

import json
import threading
from contextlib import contextmanager, suppress
from dataclasses import dataclass, field
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer

USAGE = {
    "prompt_tokens": 100,
    "completion_tokens": 10,
    "total_tokens": 110,
    "prompt_tokens_details": {"cached_tokens": 40},
}
SOON = {"Retry-After": "0.001"}


@dataclass
class Raw:
    status: int
    body: bytes
    headers: dict = field(default_factory=dict)
    missing: int = 0
    """Bytes that are promised, and never sent."""


def failure(status, message, headers=SOON):
    return Raw(status, json.dumps({"error": {"message": message}}).encode(), headers)


def call(name, arguments, call_id="abc"):
    return {"id": call_id, "type": "function", "function": {"name": name, "arguments": arguments}}


def act(*commands, **arguments):
    return call("act", json.dumps({"commands": commands, **arguments}))


def completion(*calls, finish="stop", usage=USAGE, **message):
    message = {"role": "assistant", "content": None, "tool_calls": calls or None, **message}
    choices = [{"index": 0, "message": message, "finish_reason": finish}]
    return Raw(200, json.dumps({"choices": choices, "usage": usage}).encode())


def check_history(messages):
    assert [message["role"] for message in messages[:2]] == ["system", "user"]
    awaited, seen, before = [], set(), "user"
    for message in messages[2:]:
        assert message["content"] or message.get("tool_calls")
        if message["role"] == "tool":
            assert message["tool_call_id"] == awaited.pop(0)
        else:
            assert not awaited
            assert (message["role"] == "user") == (before == "assistant")
        for each in message.get("tool_calls", []):
            assert each["id"]
            assert each["id"] not in seen
            assert each["function"]["name"] in ("act", "look", "rules")
            assert isinstance(json.loads(each["function"]["arguments"]), dict)
            seen.add(each["id"])
            awaited.append(each["id"])
        before = message["role"]
    assert not awaited
    assert before != "assistant"


class Handler(BaseHTTPRequestHandler):
    protocol_version = "HTTP/1.1"
    disable_nagle_algorithm = True

    def log_message(self, *_):
        pass

    def handle(self):
        with suppress(ConnectionError):
            super().handle()

    def do_POST(self):
        request = json.loads(self.rfile.read(int(self.headers["Content-Length"])))
        with self.server.lock:
            self.server.requests.append(request)
            self.server.keys.add(self.headers["Authorization"])
            number = len(self.server.requests)
        try:
            assert self.path == "/v1/chat/completions"
            check_history(request["messages"])
            answer = self.server.model(number, request["messages"])
        except Exception as error:
            self.server.faults.append(error)
            answer = failure(418, "The mock failed.")
        self.send_response(answer.status)
        for name, value in answer.headers.items():
            self.send_header(name, value)
        self.send_header("Content-Type", "application/json")
        self.send_header("Content-Length", str(len(answer.body) + answer.missing))
        self.end_headers()
        self.wfile.write(answer.body)
        self.close_connection = answer.missing > 0


@contextmanager
def mock_endpoint():
    """Set its `model` to a function of the request's number, from 1, and its messages."""
    with ThreadingHTTPServer(("127.0.0.1", 0), Handler) as server:
        server.url = f"http://127.0.0.1:{server.server_port}/v1"
        server.requests, server.faults, server.keys = [], [], set()
        server.lock = threading.Lock()
        threading.Thread(target=server.serve_forever, args=(0.01,)).start()
        try:
            yield server
        finally:
            server.shutdown()
        assert server.faults == []
