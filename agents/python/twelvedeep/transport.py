"""HTTP on one connection that is kept alive, with retries where they are safe."""

import json
import operator
import select
import socket
import time
from http.client import HTTPConnection, HTTPException, HTTPSConnection
from typing import Any
from urllib.parse import urlsplit

from twelvedeep.errors import ApiError, TransportError, TwelvedeepError, make_error

_FIRST_PAUSE = 0.1
_LONGEST_PAUSE = 5.0
_LONGEST_WAIT_FOR_A_QUOTA = 120
_GATEWAY_STATUSES = (502, 503, 504)


class _UnixConnection(HTTPConnection):
    def __init__(self, path: str, timeout: float) -> None:
        super().__init__("localhost", timeout=timeout)
        self._path = path

    def connect(self) -> None:
        self.sock = socket.socket(socket.AF_UNIX)
        self.sock.settimeout(self.timeout)
        self.sock.connect(self._path)


def _open(url: str, timeout: float) -> tuple[HTTPConnection, str]:
    """Give the connection, and what comes before each path."""
    if url.startswith("unix:"):
        return _UnixConnection(url.removeprefix("unix:"), timeout), ""
    parts = urlsplit(url)
    if parts.scheme not in ("http", "https") or not parts.hostname or parts.username is not None:
        raise ValueError("A server's URL is http://HOST:PORT, https://HOST:PORT or unix:PATH.")
    kind = HTTPSConnection if parts.scheme == "https" else HTTPConnection
    return kind(parts.netloc, timeout=timeout), parts.path.rstrip("/")


def _is_readable(connected: socket.socket) -> bool:
    if not hasattr(select, "poll"):
        return bool(select.select([connected], [], [], 0)[0])
    poll = select.poll()  # which, unlike select(), takes descriptors past 1023
    poll.register(connected, select.POLLIN)
    return bool(poll.poll(0))


class Transport:
    """Requests to one server, from one thread at a time."""

    def __init__(self, url: str, key: str | None, timeout: float, retries: int) -> None:
        self._url = url
        self._timeout = timeout
        self._retries = retries
        self._is_in_mid_request = False
        self._connection, self._prefix = _open(url, timeout)
        self._headers = {"Content-Type": "application/json"}
        if key:
            if not (key.isascii() and key.isprintable()):
                raise ValueError("A key holds only printable ASCII characters.")
            self._headers["Authorization"] = f"Bearer {key}"
        self.was_repeated = False
        """Whether an earlier try of the last request may have taken effect."""
        self.location = ""
        """The path of the game that was made last."""

    def close(self) -> None:
        self._connection.close()

    def call(self, method: str, path: str, body: object = None, *, repeatable: bool = True) -> Any:
        """Like `send`, but with JSON in both directions. Any whole number will do, NumPy's too."""
        encoded = None if body is None else json.dumps(body, default=operator.index).encode()
        answer = self.send(method, path, encoded, repeatable=repeatable)
        try:
            return json.loads(answer)
        except ValueError:
            raise TransportError(f"{self._url} did not answer with JSON.") from None

    def send(
        self, method: str, path: str, body: bytes | None = None, *, repeatable: bool = True
    ) -> bytes:
        """Give the body of a successful answer.

        A request that is not `repeatable` is tried again only when it surely had no effect.
        """
        self.was_repeated = False
        tries = waited = 0
        while True:
            error: TwelvedeepError
            may_have_acted = False
            try:
                self._connect()
                may_have_acted = True
                status, answer, retry_after = self._exchange(method, path, body)
            except (OSError, HTTPException) as cause:
                self.close()
                error = TransportError(f"No answer from {self._url}: {cause}")
            else:
                if status < 300:
                    return answer
                waited += retry_after if status == 429 else 0
                may_wait = self._retries > 0 and waited <= _LONGEST_WAIT_FOR_A_QUOTA
                if status == 429 and retry_after > 0 and may_wait:
                    time.sleep(retry_after)
                    continue
                error = self._read_error(status, answer)
                if status not in _GATEWAY_STATUSES:
                    raise error
                may_have_acted = not (isinstance(error, ApiError) and error.code == "server_full")
            if tries >= self._retries or (may_have_acted and not repeatable):
                raise error
            self.was_repeated |= may_have_acted
            time.sleep(min(_FIRST_PAUSE * 2**tries, _LONGEST_PAUSE))
            tries += 1

    def _connect(self) -> None:
        # After Ctrl-C, a connection may hold half a request, even once it is closed, or an answer.
        if self._is_in_mid_request:
            self.close()
            self._connection, _ = _open(self._url, self._timeout)
        self._is_in_mid_request = True
        # An idle connection is readable only if the server has closed it.
        if self._connection.sock is not None and _is_readable(self._connection.sock):
            self.close()
        if self._connection.sock is None:
            self._connection.connect()

    def _exchange(self, method: str, path: str, body: bytes | None) -> tuple[int, bytes, int]:
        """Give the status, the body, and the seconds of any Retry-After."""
        self._connection.request(method, self._prefix + path, body, self._headers)
        response = self._connection.getresponse()
        if response.status == 201:
            self.location = response.getheader("Location", "")
        wait, answer = response.getheader("Retry-After", ""), response.read()
        self._is_in_mid_request = False
        return response.status, answer, int(wait) if wait.isdecimal() else 0

    def _read_error(self, status: int, answer: bytes) -> TwelvedeepError:
        if answer.startswith(b"Error ("):  # under format=text
            code, _, message = answer[7:].decode(errors="replace").partition("): ")
            refusal = make_error(status, code, message.partition("\n")[0])
            refusal.text = answer.decode(errors="replace")
            return refusal
        try:
            body = json.loads(answer)
            error = body["error"]
            return make_error(status, error["code"], error["message"], body.get("state"))
        except (ValueError, KeyError, TypeError):
            return TransportError(f"{self._url} answered {status}, but not as Twelvedeep does.")
