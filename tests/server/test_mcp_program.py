"""twelvedeep-mcp on its standard streams. The official SDKs meet it in tests/agents."""

import json
import os
import re
import signal
import socket
import subprocess
import threading
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path

from tests.server.harness import ENVIRONMENT, PATIENCE, SERVER, ServerTest, wait_until

PROGRAM = Path(SERVER).with_name("twelvedeep-mcp")
META = {
    "io.modelcontextprotocol/protocolVersion": "2026-07-28",
    "io.modelcontextprotocol/clientCapabilities": {},
}
NOTIFICATION = '{"jsonrpc":"2.0","method":"notifications/initialized"}'


def request(number, method, **params):
    return json.dumps({"jsonrpc": "2.0", "id": number, "method": method, "params": params})


def call(number, name, /, **arguments):
    return request(number, "tools/call", name=name, arguments=arguments, _meta=META)


def text_of(answer):
    return answer["result"]["content"][0]["text"]


def faults(answers):
    return [(answer.get("id"), answer.get("error", {}).get("code")) for answer in answers]


class StandIn(BaseHTTPRequestHandler):
    """Gives each request the next of its server's `answers`: a body, or None to hang up."""

    protocol_version = "HTTP/1.1"

    def do_POST(self):
        self.rfile.read(int(self.headers["Content-Length"]))
        body = self.server.answers.pop(0)
        self.close_connection = body is None
        if body is not None:
            self.wfile.write(b"HTTP/1.1 200 OK\r\nContent-Length: %d\r\n\r\n%s" % (len(body), body))


class ProgramTest(ServerTest):
    def environment(self, **more):
        return {**ENVIRONMENT, "XDG_DATA_HOME": str(self.folder), **more}

    def run_program(self, text, *flags, program=PROGRAM, **variables):
        return subprocess.run(
            [program, *flags],
            input=text.encode(),
            capture_output=True,
            env=self.environment(**variables),
            timeout=PATIENCE,
            check=False,
        )

    def converse(self, lines, *flags, **more):
        done = self.run_program("\n".join(lines), *flags, **more)
        self.assertEqual((done.returncode, done.stderr), (0, b""))
        return [json.loads(line) for line in done.stdout.splitlines()]

    def flags_for(self, address):
        return "--server", f"http://{address[0]}:{address[1]}"


class Lines(ProgramTest):
    def setUp(self):
        super().setUp()
        self.server = self.start()
        self.flags = self.flags_for(self.server.address)

    def test_every_revision_is_served(self):
        [found] = self.converse([request(0, "server/discover", _meta=META)], *self.flags)
        newest, *earlier = found["result"]["supportedVersions"]
        self.assertEqual((newest, len(earlier)), ("2026-07-28", 4))
        for version in earlier:
            lines = [request(1, "initialize", protocolVersion=version), NOTIFICATION]
            lines += [request(2, "tools/call", name="rules"), call(3, "rules"), request(4, "ping")]
            agreed, old, new, pong = self.converse(lines, *self.flags)
            self.assertEqual(agreed["result"]["protocolVersion"], version)
            self.assertEqual((text_of(old), pong["result"]), (text_of(new), {}))

    def test_line_ends_blank_lines_and_a_byte_order_mark_change_nothing(self):
        first, second = request(1, "ping"), call("two", "rules", name="orc")
        clean = self.converse([first, second, ""], *self.flags)
        self.assertEqual(faults(clean), [(1, None), ("two", None)])
        messy = [f"\ufeff{first}\r", "", "\r", " \t", f" {second}"]
        self.assertEqual(self.converse(messy, *self.flags), clean)

    def test_a_bad_line_gets_an_error_that_names_its_request_and_the_next_is_served(self):
        other = {**META, "io.modelcontextprotocol/protocolVersion": "2099-01-01"}
        cases = [
            ('{"jsonrpc":', None, -32700),
            ("\0", None, -32700),
            ("7", None, -32600),
            (call(1, "rules", name="\0"), 1, -32700),
            (call(2, "rules", name="\ud83d"), 2, -32700),
            (call(3, "rules", a=1, b=2).replace('"b"', '"a"'), 3, -32700),
            (call(4, "rules\r\nMcp-Name: act"), 4, -32602),
            (request(5, "é" * 99, _meta=META), 5, -32601),
            (request(6, "tools/list", _meta=other), 6, -32022),
            (call(7, "rules", name="x" * 70000), 7, -32603),
            (request(8, "ping").ljust(2**20), 8, -32603),
            (request(9, "ping").ljust(2**20 + 1), None, -32600),
            (request(10, "ping"), 10, None),
        ]
        answers = self.converse([line for line, _, _ in cases], *self.flags)
        self.assertEqual(faults(answers), [case[1:] for case in cases])
        self.assertIn("65536", answers[-4]["error"]["message"])

    def test_a_batch_is_answered_on_one_line(self):
        batch = f"[{request(1, 'ping')},{NOTIFICATION},{request(2, 'fly')}]"
        [answers] = self.converse([batch, f"[{NOTIFICATION}]"], *self.flags)
        self.assertEqual(faults(answers), [(1, None), (2, -32601)])

    def test_an_address_that_ends_in_mcp_is_explained(self):
        [answer] = self.converse([request(1, "ping")], "--server", self.flags[1] + "/mcp")
        self.assertIn("without /mcp", answer["error"]["message"])


class Trouble(ProgramTest):
    def test_flags(self):
        self.assertRegex(self.run_program("", "--version").stdout, rb"\Atwelvedeep-mcp \d")
        self.assertIn(b"--server URL", self.run_program("", "--help").stdout)
        for flags in (["--fly"], ["--server", "ftp://x"], ["--timeout", "0"], ["--key", "a b"]):
            done = self.run_program("", *flags)
            self.assertEqual((done.returncode, done.stdout), (2, b""))
            self.assertTrue(done.stderr.startswith(b"twelvedeep-mcp: "))

    def test_a_key_comes_from_its_flag_or_its_variable(self):
        key = "a-key-for-the-test"
        (self.folder / "keys").write_text(f"ada {key}\n")
        flags = self.flags_for(self.start("--keys", self.folder / "keys").address)
        lines = [NOTIFICATION, call(1, "list_games")]
        [refusal] = self.converse(lines, *flags)
        self.assertIn("--key", refusal["error"]["message"])
        self.assertEqual(faults(self.converse(lines, *flags, "--key", key)), [(1, None)])
        self.assertEqual(faults(self.converse(lines, *flags, TWELVEDEEP_KEY=key)), [(1, None)])

    def test_a_server_that_is_absent_or_silent_gives_each_request_an_error(self):
        with socket.socket() as port:
            port.bind(("127.0.0.1", 0))
            flags = (*self.flags_for(port.getsockname()), "--timeout", "1")
            [answers] = self.converse([f"[{call(1, 'rules')},{request(2, 'ping')}]"], *flags)
            self.assertEqual(faults(answers), [(1, -32603), (2, -32603)])
            self.assertRegex(answers[0]["error"]["message"], r"\ANo answer from [^ ]+: [^.]+\.\Z")
            port.listen()
            [answer] = self.converse([call(3, "rules")], *flags)
            self.assertIn("may have taken effect", answer["error"]["message"])

    def test_only_what_is_safe_is_sent_again_and_only_json_rpc_is_passed_on(self):
        pong = json.dumps({"jsonrpc": "2.0", "id": 1, "result": {}}, indent=2).encode()
        with ThreadingHTTPServer(("127.0.0.1", 0), StandIn) as server:
            server.answers = [None, pong, None, b"<html>\n</html>", b"", pong]
            threading.Thread(target=server.serve_forever, args=(0.01,), daemon=True).start()
            self.addCleanup(server.shutdown)
            lines = [request(1, "ping"), call(2, "act"), request(3, "ping"), request(4, "ping")]
            answers = self.converse(lines, *self.flags_for(server.server_address))
            server.shutdown()
        self.assertEqual(faults(answers), [(1, None), (2, -32603), (3, -32603), (4, -32603)])
        self.assertEqual(server.answers, [pong])


def has_exited(pid):
    """Only once its last thread has ended are its sockets closed."""
    try:
        status = Path(f"/proc/{pid}/status").read_text()
    except (FileNotFoundError, ProcessLookupError):
        return True
    return "State:\tZ" in status and "Threads:\t1\n" in status


class LocalServer(ProgramTest):
    def stop_local_server(self, how):
        with socket.socket(socket.AF_UNIX) as probe:
            probe.connect(str(self.folder / "twelvedeep/server.sock"))
            pid = probe.getsockopt(socket.SOL_SOCKET, socket.SO_PEERCRED)
        os.kill(pid, how)
        wait_until(lambda: has_exited(pid))

    def test_it_is_started_and_started_again_with_its_games(self):
        pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE}
        with subprocess.Popen([PROGRAM], env=self.environment(), text=True, **pipes) as program:

            def ask(line):
                print(line, file=program.stdin, flush=True)
                return text_of(json.loads(program.stdout.readline()))

            game = re.search(r"Game (\S+),", ask(call(1, "new_game", **{"class": "rogue"})))[1]
            for turn, how in enumerate((signal.SIGKILL, signal.SIGTERM), 1):
                self.stop_local_server(how)
                self.assertIn(f"Turn {turn},", ask(call(2, "act", game=game, command="wait")))
            program.stdin.close()
            self.assertEqual((program.stdout.read(), program.wait(PATIENCE)), ("", 0))
        self.stop_local_server(signal.SIGTERM)

    def test_one_that_cannot_start_is_explained(self):
        (self.folder / "twelvedeep/games.db").mkdir(parents=True)
        [answer] = self.converse([request(1, "initialize", protocolVersion="2025-11-25")])
        self.assertRegex(answer["error"]["message"], "did not start.*games.db")
