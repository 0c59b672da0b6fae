import os
import socket
import threading
from http.client import HTTPConnection
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer

import pytest

import twelvedeep


@pytest.fixture(autouse=True)
def _own_environment(monkeypatch):
    """No test reaches a server that it did not start."""
    for name in set(os.environ) & {"TWELVEDEEP_URL", "TWELVEDEEP_KEY"}:
        monkeypatch.delenv(name)
    monkeypatch.setenv("no_proxy", "*")


@pytest.fixture
def client():
    with twelvedeep.local_server() as started:
        yield started


class Relay(BaseHTTPRequestHandler):
    """Passes requests on, but for the faults that are queued: each spoils one request."""

    protocol_version = "HTTP/1.1"
    disable_nagle_algorithm = True

    def setup(self):
        super().setup()
        self.server.connections += 1

    def log_message(self, *_):
        pass

    def relay(self):
        body = self.rfile.read(int(self.headers.get("Content-Length", 0)))
        fault = self.server.faults.pop(0) if self.server.faults else None
        if fault == "lose the request":
            self.close_connection = True
            return
        if fault == "be full":
            self.answer(503, b'{"error":{"code":"server_full","message":"Full."}}')
            return
        upstream = HTTPConnection(self.server.upstream)
        upstream.request(self.command, self.path, body)
        response = upstream.getresponse()
        answer = response.read()
        upstream.close()
        self.close_connection = fault in ("lose the answer", "hang up afterwards")
        if fault != "lose the answer":
            self.answer(response.status, answer, response.getheader("Location", ""))
        if self.close_connection:
            self.connection.shutdown(socket.SHUT_RDWR)
            self.server.hung_up.set()

    def answer(self, status, body, location=""):
        self.send_response(status)
        self.send_header("Content-Length", str(len(body)))
        self.send_header("Location", location)
        self.end_headers()
        self.wfile.write(body)

    do_GET = do_POST = do_DELETE = relay


@pytest.fixture
def relay(client):
    """An unreliable network in front of the server."""
    with ThreadingHTTPServer(("127.0.0.1", 0), Relay) as server:
        server.upstream = client.url.removeprefix("http://")
        server.url = f"http://127.0.0.1:{server.server_port}"
        server.faults, server.connections, server.hung_up = [], 0, threading.Event()
        threading.Thread(target=server.serve_forever, args=(0.01,)).start()
        yield server
        server.shutdown()
