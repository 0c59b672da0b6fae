"""How the page's files are served. tests/web has the page itself."""

import http.client
from contextlib import closing
from pathlib import Path

from tests.server.harness import Answer, ServerTest

TYPES = {
    ".html": "text/html",
    ".css": "text/css",
    ".js": "text/javascript",
    ".svg": "image/svg+xml",
}


def get(server, path, headers=None):
    with closing(http.client.HTTPConnection(*server.address)) as connection:
        connection.request("GET", path, headers=headers or {})
        return Answer(connection.getresponse())


class Page(ServerTest):
    def test_every_file_is_served_whole_under_the_policy_and_only_once(self):
        server = self.start()
        files = [file for file in Path("web").rglob("*") if file.suffix in TYPES]
        etags = set()
        for file in files:
            path = f"/ui/{file.relative_to('web')}".removesuffix("index.html")
            answer = get(server, path, {"If-None-Match": '"other"'})
            self.assertEqual((answer.status, answer.body), (200, file.read_bytes()), path)
            self.assertEqual(answer.headers["Content-Type"], f"{TYPES[file.suffix]}; charset=utf-8")
            self.assertIn("default-src 'none'", answer.headers["Content-Security-Policy"])
            self.assertNotIn("unsafe", answer.headers["Content-Security-Policy"])
            etags.add(answer.headers["ETag"])
            again = get(server, path, {"If-None-Match": f'"other", W/{answer.headers["ETag"]}'})
            self.assertEqual((again.status, again.body), (304, b""))
        self.assertEqual(len(etags), len(files))

    def test_nothing_else_is_served(self):
        server = self.start()
        for name in ("types.d.ts", "base", "../NOTICE", "%2e%2e%2fNOTICE", "base//dom.js", "a/b/c"):
            self.assertEqual(get(server, f"/ui/{name}").error, (404, "not_found"), name)
        self.assertEqual(server.call("POST", "/ui/").headers["Allow"], "GET, HEAD, OPTIONS")

    def test_only_a_browser_is_sent_to_the_page(self):
        server = self.start()
        browser = {"Accept": "text/html,application/xhtml+xml,*/*;q=0.8"}
        for answer in (get(server, "/", browser), get(server, "/ui")):
            self.assertEqual((answer.status, answer.headers["Location"]), (302, "ui/"))
        self.assertEqual(get(server, "/", {"Accept": "text/html, */*"}).json["name"], "twelvedeep")
        self.assertIn(f"http://127.0.0.1:{server.address[1]}/ui/\n", server.stderr())
