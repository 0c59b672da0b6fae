"""On a disk with no room left, games can be deleted, and that makes room to play."""

import errno
import os
import shutil
import sqlite3
import subprocess
from contextlib import closing
from pathlib import Path

from tests.server.harness import Server, ServerTest, codes, long_replay, wait_until
from tests.server.test_notes import LONGEST, fill, notes_of, peaceful, wait_with

MIB = 1 << 20


class FilesAtTheirLimit(ServerTest):
    """A limit on the size of files needs no privilege, and stops growth as a full disk does."""

    def start_on_a_small_disk(self):
        return self.start(prefix=["prlimit", f"--fsize={4 * MIB}"])

    def disk_of(self, _):
        return self.folder

    def fill_with_forks(self, server, game):
        forks = []
        with server.connect() as client:
            while (answer := client.call("POST", f"/games/{game}/forks?fields=")).status == 201:
                forks.append(answer.json["id"])
                self.assertLess(len(forks), 2000, "the disk never filled")
        self.assert_unavailable(answer, "storage_unavailable")
        return forks

    def check_what_a_kill_would_leave(self, server, turns):
        copy = self.folder / "copy.db"
        for suffix in ("", "-wal"):
            shutil.copy(self.disk_of(server) / f"games.db{suffix}", f"{copy}{suffix}")
        with Server(copy) as other:
            games = other.call("GET", "/games?limit=1000").expect(200)["games"]
        self.assertEqual({game["id"]: game["turn"] for game in games}, turns)
        with closing(sqlite3.connect(copy)) as sql:
            self.assertEqual(sql.execute("PRAGMA integrity_check").fetchall(), [("ok",)])

    def test_deleting_games_makes_room_for_others_and_for_play(self):
        server = self.start_on_a_small_disk()
        game = server.create(long_replay(20000))
        forks = self.fill_with_forks(server, game)
        for _ in range(3):
            for _ in range(10):
                server.call("DELETE", f"/games/{forks.pop()}").expect(200)
            more = self.fill_with_forks(server, game)
            self.assertGreaterEqual(len(more), 9)
            forks += more
        for _ in range(5):
            server.call("DELETE", f"/games/{forks.pop()}").expect(200)
        server.call("GET", "/health").expect(200)
        with server.connect() as client:
            for _ in range(1500):  # more commits than the log has pages
                client.call("POST", f"/games/{game}/actions?fields=", {"type": "wait"}).expect(200)
        self.check_what_a_kill_would_leave(server, {**dict.fromkeys(forks, 20000), game: 21500})

    def test_turns_go_on_in_the_room_that_the_journal_gives_back(self):
        server = self.start_on_a_small_disk()
        games = [server.create(long_replay(0)) for _ in range(100)]
        steps = [(game, "wait") for game in games]
        for _ in range(40):
            server.batch(steps)
        forks = self.fill_with_forks(server, server.create(long_replay(20000)))
        for _ in range(3):
            server.call("DELETE", f"/games/{forks.pop()}").expect(200)
        for _ in range(100):  # their rows take 300 KB, and their chunks 20 KB
            self.assertEqual(set(codes(server.batch(steps))), {None})


class SmallFileSystem(FilesAtTheirLimit):
    """The server has a tmpfs of its own, where the system lets users mount one."""

    def start_on_a_small_disk(self, size=6 * MIB):
        """It starts with a copy of what is in the folder."""
        mount = f'cd "$0" && mount -t tmpfs -o size={size} tmpfs "$0" && cp -r ./ "$0" && exec "$@"'
        prefix = ["unshare", "--map-root-user", "--mount", "sh", "-c", mount, self.folder]
        if subprocess.run([*prefix, "true"], capture_output=True, check=False).returncode != 0:
            self.skipTest("a tmpfs cannot be mounted here")
        return self.start(prefix=prefix)

    def disk_of(self, server):
        return Path(f"/proc/{server.process.pid}/root{self.folder}")

    def take_all_room(self, server):
        ballast = self.disk_of(server) / "ballast"
        with ballast.open("ab", buffering=0) as file, self.assertRaises(OSError) as caught:
            for _ in range(100):
                file.write(bytes(MIB))
        self.assertEqual(caught.exception.errno, errno.ENOSPC)
        self.assertEqual(os.statvfs(self.disk_of(server)).f_bavail, 0)

    def test_another_program_that_takes_every_free_byte_does_not_stop_deletions(self):
        server = self.start_on_a_small_disk()
        game = server.create(long_replay(20000))
        self.take_all_room(server)
        for fork in self.fill_with_forks(server, game):
            self.take_all_room(server)
            server.call("DELETE", f"/games/{fork}").expect(200)
        self.take_all_room(server)
        server.act(game, "wait").expect(200)
        self.check_what_a_kill_would_leave(server, {game: 20001})

    def test_a_game_with_more_notes_than_the_log_holds_can_be_deleted_to_make_room(self):
        server = self.start()
        full, other = peaceful(server), peaceful(server)
        fill(server, full)
        server.stop()
        server = self.start_on_a_small_disk(16 * MIB)
        self.take_all_room(server)
        results = []
        while not any(results):
            results += wait_with(server, other, [LONGEST] * 10)
        self.assertEqual(set(results) - {None}, {"storage_unavailable"})
        self.assertEqual(list(notes_of(server, other)), list(range(1, results.count(None) + 1)))
        server.call("DELETE", f"/games/{full}").expect(200)
        for _ in range(8):
            wait_until(lambda: not any(wait_with(server, other, [LONGEST] * 400)))
