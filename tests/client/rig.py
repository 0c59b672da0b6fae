"""The real client in a tmux server of its own, with a folder of its own."""

import contextlib
import http.client
import itertools
import json
import os
import re
import shlex
import signal
import socket
import subprocess
import tempfile
import threading
import time
import unittest
from collections.abc import Callable
from dataclasses import dataclass
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path

BUILD = Path(os.environ.get("BUILD", "build")).resolve()
CLIENT = str(BUILD / "twelvedeep")
PATIENCE_SECONDS = 30
UNSET = ("TWELVEDEEP_", "TMUX", "NO_COLOR", "LC_", "LANG", "XDG_")


@dataclass(frozen=True)
class Setting:
    size: str
    ascii: bool
    rules: int


# Every size, look and rules. A build for another check, in a folder under build/, takes two.
SETTINGS = [
    Setting(*each) for each in itertools.product(("100x30", "160x50"), (False, True), (1, 2))
]
if BUILD.name != "build":
    SETTINGS = [SETTINGS[1], SETTINGS[-2]]


def in_every_setting(test: Callable[..., None]) -> Callable[..., None]:
    """Runs a test once for each Setting, which it gets as an argument."""

    def run(self: unittest.TestCase) -> None:
        for setting in SETTINGS:
            with self.subTest(setting):
                test(self, setting)

    return run


def golden(rules: int, name: str) -> dict:
    """Gives a recorded game, as "wizard-win", with no checksum, so that it can be cut short."""
    replay = json.loads(Path(f"tests/golden/rules-{rules}/{name}.json").read_text())
    del replay["checksum"]
    return replay


def request(url: str, method: str, path: str, body: bytes | None = None) -> tuple[int, bytes]:
    connection = http.client.HTTPConnection(url.removeprefix("http://"), timeout=PATIENCE_SECONDS)
    connection.request(method, path, body)
    response = connection.getresponse()
    answer = response.status, response.read()
    connection.close()
    return answer


def kill_group(leader: int) -> None:
    """A hangup is not enough: its SIGCONT can leave LeakSanitizer spinning for ever at exit."""
    with contextlib.suppress(ProcessLookupError):
        os.killpg(leader, signal.SIGKILL)


class Rig(unittest.TestCase):
    client = CLIENT

    def setUp(self) -> None:
        folder = tempfile.TemporaryDirectory(prefix="client-", ignore_cleanup_errors=True)
        self.addCleanup(folder.cleanup)
        self.work = Path(folder.name)
        self.home = self.work / "data" / "twelvedeep"
        self.environment = {
            name: value for name, value in os.environ.items() if not name.startswith(UNSET)
        } | {"XDG_DATA_HOME": str(self.home.parent), "SHELL": "/bin/sh"}
        self.window = ""
        self.addCleanup(self.tmux, "kill-server", check=False)

    def tmux(self, *arguments: str, check: bool = True) -> str:
        command = ["tmux", "-u", "-f", "/dev/null", "-S", str(self.work / "tmux"), *arguments]
        return subprocess.run(
            command, env=self.environment, check=check, capture_output=True, encoding="utf-8"
        ).stdout

    def launch(self, *flags: str, env: str = "TERM=tmux-256color", size: str = "100x30") -> str:
        """Runs the client in a new window, which the calls below then use."""
        script = (
            f"before=$(stty -g); {env} {shlex.join([self.client, *flags])}; status=$?; "
            '[ "$before" = "$(stty -g)" ] && echo "restored, with status $status"; exec cat'
        )
        width, height = size.split("x")
        # tmux 3.2 ignores the size that is given to new-session.
        self.window = self.tmux("new-session", "-dP", "cat").strip()
        self.tmux("resize-window", "-t", self.window, "-x", width, "-y", height)
        self.tmux("respawn-pane", "-k", "-t", self.window, script)
        pane = self.tmux("display-message", "-p", "-t", self.window, "#{pane_pid}")
        self.addCleanup(kill_group, int(pane))
        return self.window

    def launch_in(self, setting: Setting, *flags: str) -> None:
        """Runs the client on the server of serve(), at that size and with that look."""
        self.launch("--server", self.url, *["--ascii"] * setting.ascii, *flags, size=setting.size)

    def resume(self, setting: Setting, replay: dict, turn: int) -> str:
        """Shows a recorded game as it stood at a turn, ready to play on. Returns its id."""
        game = self.call("POST", "/games", replay | {"actions": replay["actions"][:turn]})["id"]
        self.launch_in(setting, "--resume", game)
        self.see(f"Turn {turn} ")
        return game

    def click(self, text: str) -> None:
        """Clicks on the first cell of the text, where it first shows."""
        self.see(text)
        y, line = next(row for row in enumerate(self.screen().splitlines(), 1) if text in row[1])
        self.click_at(line.index(text) + 1, y)

    def click_at(self, x: int, y: int) -> None:
        self.press("-l", f"\033[<0;{x};{y}M\033[<0;{x};{y}m")

    def screen(self, *flags: str) -> str:
        return self.tmux("capture-pane", "-pJ", *flags, "-t", self.window)

    def press(self, *keys: str) -> None:
        self.tmux("send-keys", "-t", self.window, *keys)

    def until(self, is_done: Callable[[], object], what: str) -> None:
        deadline = time.monotonic() + PATIENCE_SECONDS
        while not is_done():
            if time.monotonic() > deadline:
                self.fail(f"waited in vain for {what}:\n{self.screen()}")
            time.sleep(0.02)

    def see(self, text: str) -> None:
        self.until(lambda: text in self.screen(), repr(text))

    def close_overlay(self) -> None:
        self.press("Escape")
        self.see("? help")

    def turn(self) -> int:
        found = re.search(r"Turn (\d+) ", self.screen())
        return int(found[1]) if found else -1

    def quit(self) -> None:
        self.press("C-c")
        self.see("restored, with status 0")

    def serve(self, *flags: str) -> subprocess.Popen[str]:
        """Starts a server on a free port, and sets `url`."""
        database = str(self.work / "games.db")
        server = subprocess.Popen(
            [BUILD / "twelvedeep-server", "--port", "0", "--db", database, *flags],
            env=self.environment,
            stdout=subprocess.PIPE,
            text=True,
        )
        self.addCleanup(server.wait)
        self.addCleanup(server.kill)
        assert server.stdout is not None
        with server.stdout as output:
            self.url = output.readline().split()[-1]
        return server

    def call(self, method: str, path: str, body: object = None) -> dict:
        data = None if body is None else json.dumps(body).encode()
        status, answer = request(self.url, method, path, data)
        self.assertLess(status, 300, answer)
        return json.loads(answer)

    def local_server_pid(self) -> int:
        with socket.socket(socket.AF_UNIX) as probe:
            probe.connect(str(self.home / "server.sock"))
            return probe.getsockopt(socket.SOL_SOCKET, socket.SO_PEERCRED)


class Relay(ThreadingHTTPServer):
    """Passes requests on to a server. While `is_losing`, it hangs up in place of each reply."""

    def __init__(self, upstream: str) -> None:
        super().__init__(("127.0.0.1", 0), RelayHandler)
        self.upstream = upstream
        self.url = f"http://127.0.0.1:{self.server_port}"
        self.is_losing = False
        threading.Thread(target=self.serve_forever, args=(0.02,), daemon=True).start()


class RelayHandler(BaseHTTPRequestHandler):
    server: Relay

    def relay(self) -> None:
        body = self.rfile.read(int(self.headers.get("Content-Length", 0)))
        status, answer = request(self.server.upstream, self.command, self.path, body or None)
        if not self.server.is_losing:
            self.send_response_only(status)
            self.end_headers()
            self.wfile.write(answer)

    do_GET = do_POST = relay
