"""The player's own text, kept beside the turns."""

import json
import random
import signal
import sqlite3
from contextlib import closing

from tests.server.contest import ContestTest, close, enter, games_of, run
from tests.server.harness import SERVER, ServerTest, codes, long_replay, wait_until
from tests.server.test_frames import frames
from tests.server.test_streams import Stream

MOST_BYTES = 8 << 20
LONGEST = "é" * 1000
AWKWARD = [
    '\'); DROP TABLE notes; -- "{NULL}", \\ \\\\u0000 %s %n',
    "\n\ndata: forged\nid: 99\n\n\r\nevent: x\r: comment\n---\n",
    "\x01\x1b[2J\x7f\x85\x9b31m\u2028\u2029\t\ufeff\U0001f409",
    "NULL",
    "007",
    " ",
    "3 5 7 ",
    "\x01" * 2000,
    LONGEST,
]


def peaceful(server, **more):
    return server.create(long_replay(0), **more)


def notes_of(server, game, query="limit=1000", start=0):
    """By turn."""
    page, found = {"next": start}, {}
    while page["next"] is not None:
        page = frames(server, game, f"fields=&from={page['next']}&{query}")
        found |= {each["turn"]: each["note"] for each in page["frames"] if each["note"] is not None}
    return found


def wait_with(server, game, notes):
    """A turn for each, and its error's code."""
    steps = [{"game": game, "action": {"command": "wait", "note": note}} for note in notes]
    parts = (steps[first : first + 500] for first in range(0, len(steps), 500))
    answers = (server.call("POST", "/batch?fields=", {"steps": part}) for part in parts)
    return [code for answer in answers for code in codes(answer.expect(200)["results"])]


def fill(server, game, spare=0):
    count, rest = divmod(MOST_BYTES - spare, 2000)
    assert not any(wait_with(server, game, [LONGEST] * count + ["x" * rest]))
    return count + 1


class NotesTest(ServerTest):
    def count_rows(self, table):
        with closing(sqlite3.connect(self.db)) as db:
            return db.execute(f"SELECT count(*) FROM {table}").fetchone()[0]

    def await_sweep(self, notes_left):
        wait_until(lambda: self.count_rows("orphans") == 0)
        self.assertEqual(self.count_rows("notes"), notes_left)


class Notes(NotesTest):
    def test_frames_give_each_note_at_its_turn_however_they_are_paged(self):
        server = self.start()
        dice = random.Random(0)
        notes = [dice.choice([None, None, f"turn {turn}", *AWKWARD]) for turn in range(1, 700)]
        written = {turn: note for turn, note in enumerate(notes, start=1) if note}
        for persist in (False, True):
            game = peaceful(server, persist=persist)
            self.assertFalse(any(wait_with(server, game, notes)))
            for start, limit, every in ((0, 1000, 1), (1, 128, 1), (3, 129, 2), (5, 7, 13)):
                turns = range(start, 700, every)
                self.assertEqual(
                    notes_of(server, game, f"limit={limit}&every={every}", start),
                    {turn: written[turn] for turn in turns if turn in written},
                )
        server.kill()
        self.assertEqual(notes_of(self.start(), game), written)

    def test_a_note_goes_with_the_first_turn_played_and_a_refused_one_is_not_kept(self):
        server = self.start()
        for persist in (True, False):
            game = server.create(persist=persist)
            server.act(game, "search", note="").expect(200)
            server.act(game, "use 19", note="refused").expect(422)
            server.act(game, "wait", note="stale", if_turn=0).expect(409)
            server.act(game, "wait", note="a\0b").expect(400)
            server.act(game, "turn left").expect(200)
            turn = server.act(game, "explore", note="onwards").expect(200)["state"]["turn"]
            self.assertGreater(turn, 3)
            path, commands = f"/games/{game}/actions", ["turn left", "turn left", "use 19"]
            server.call("POST", path, {"commands": commands[::-1], "note": "none"}).expect(422)
            server.call("POST", path, {"commands": commands, "note": "a list"}).expect(200)
            self.assertEqual(notes_of(server, game), {3: "onwards", turn + 1: "a list"})

    def test_it_is_no_part_of_a_reply_a_replay_a_fork_or_an_import(self):
        server = self.start()
        game, twin = server.create(), server.create()
        reply = server.act(game, "search", note="mine").expect(200)
        self.assertEqual(reply, {**server.act(twin, "search").json, "id": game})
        replay = server.call("GET", f"/games/{game}/replay").expect(200)
        self.assertEqual(replay, server.call("GET", f"/games/{twin}/replay").json)
        fork = server.call("POST", f"/games/{game}/forks", {}).expect(201)["id"]
        for copy in (fork, server.create(replay)):
            server.act(copy, "wait", note="its own").expect(200)
            self.assertEqual(notes_of(server, copy), {2: "its own"})

    def test_streams_show_it_and_no_text_passes_for_an_event_or_a_line_of_the_view(self):
        server = self.start()
        for persist in (True, False):
            game = peaceful(server, persist=persist)
            scalars = self.keep(Stream(server, game, "?fields="))
            text = self.keep(Stream(server, game, "?format=text"))
            scalars.next(), text.next_text()
            for note in [*AWKWARD, None]:
                server.act(game, "use 19", note="refused").expect(422)
                action = {"command": "wait", "note": note}
                view = server.call("POST", f"/games/{game}/actions?format=text", action).body
                present = server.call("GET", f"/games/{game}?fields=").json
                self.assertEqual(scalars.next(), present | ({"note": note} if note else {}))
                rest = text.next_text().removeprefix(view).decode()
                self.assertRegex(rest, r"\A(Note: [^\0-\x1f\x7f-\x9f\u2028\u2029]*\n)?\Z")
                self.assertEqual(json.loads(rest.removeprefix("Note: ") or "null"), note)

    def test_a_game_takes_8_mib_to_the_byte_and_then_plays_on_without(self):
        server = self.start()
        for persist in (False, True):
            game = peaceful(server, persist=persist)
            turn = fill(server, game, spare=5)
            if persist:
                server.kill()
                server = self.start()
            results = wait_with(server, game, ["sixsix", "ééx", "x", None])
            self.assertEqual(results, ["too_large", None, "too_large", None])
            refused = server.act(game, "wait", note="x")
            self.assertEqual(refused.error, (413, "too_large"))
            self.assertIn("without the note", refused.json["error"]["message"])
            self.assertEqual(server.act(game, "wait", note="x", if_turn=0).status, 409)
            self.assertEqual(server.state(game)["turn"], turn + 2)
            self.assertEqual(len("".join(notes_of(server, game).values()).encode()), MOST_BYTES)

    def test_deleting_a_game_removes_its_notes_and_no_others_even_across_a_kill(self):
        server = self.start()
        kept, short, long = (peaceful(server) for _ in range(3))
        for game, count in ((long, 3000), (kept, 5), (short, 5), (long, 3000)):
            self.assertFalse(any(wait_with(server, game, ["x"] * count)))
        server.call("DELETE", f"/games/{short}").expect(200)
        self.assertEqual(self.count_rows("notes"), 6005)
        server.call("DELETE", f"/games/{long}").expect(200)
        server.kill()
        server = self.start()
        self.await_sweep(notes_left=5)
        self.assertEqual(len(notes_of(server, kept)), 5)


class Scorecards(NotesTest, ContestTest):
    def test_its_notes_are_published_with_it_and_withdrawn_with_it(self):
        ada, bob, _ = self.start_contest()
        card = enter(ada)
        ended, unfinished = games_of(card)
        self.assertFalse(any(wait_with(ada, ended, ["first", "last"])))
        ada.act(unfinished, "wait", note="hm").expect(200)
        self.assertEqual(notes_of(bob, unfinished), {1: "hm"})
        bob.act(unfinished, "wait", note="not his").expect(403)
        close(ada, card).expect(200)
        ada.act(unfinished, "wait", note="too late").expect(409)
        self.assertEqual(notes_of(bob, ended), {1: "first", 2: "last"})
        self.assertEqual(self.count_rows("notes"), 3)
        self.assertEqual(run(SERVER, "--db", self.db, "--withdraw", card["id"]).returncode, 0)
        self.await_sweep(notes_left=0)


class OneServer(NotesTest, ContestTest):
    def test_a_commit_that_fails_stores_and_shows_none(self):
        server = self.start()
        game = peaceful(server)
        stream = self.keep(Stream(server, game))
        with closing(sqlite3.connect(self.db, isolation_level=None)) as other:
            other.execute("BEGIN IMMEDIATE")
            self.assert_unavailable(server.act(game, "wait", note="lost"), "storage_unavailable")
        self.assertFalse(any(wait_with(server, game, [None, "kept"])))
        self.assertEqual([stream.next().get("note") for _ in range(3)], [None, None, "kept"])
        self.assertEqual(notes_of(server, game), {2: "kept"})

    def test_those_of_games_in_memory_count_against_its_budget(self):
        server = self.start("--max-action-mib", 1)
        game = peaceful(server, persist=False)
        results = wait_with(server, game, [LONGEST] * 600)
        taken = results.count(None)
        self.assertIn(taken, range(480, 525))
        self.assertEqual(results[taken:], ["server_full"] * (600 - taken))
        self.assertEqual(len(notes_of(server, game)), taken)
        server.call("DELETE", f"/games/{game}").expect(200)
        self.assertEqual(server.metric("action_bytes"), 0)

    def test_one_that_comes_just_after_its_game_was_withdrawn_is_not_left_behind(self):
        ada, _, _ = self.start_contest()
        card = enter(ada, "walk")
        path = f"/games/{games_of(card)[0]}/actions"
        client = self.keep(ada.connect())
        client.call("POST", path, {"command": "wait"}).expect(200)
        self.server.process.send_signal(signal.SIGSTOP)
        client.send("POST", path, {"command": "wait", "note": "late"})
        withdrawn = run(SERVER, "--db", self.db, "--withdraw", card["id"])
        self.server.process.send_signal(signal.SIGCONT)
        self.assertEqual(withdrawn.returncode, 0, withdrawn.stderr)
        self.assertEqual(client.receive().error, (404, "game_not_found"))
        self.assertEqual(self.count_rows("notes"), 0)
