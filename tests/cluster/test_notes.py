"""Notes, as on one server, and across two."""

from tests.cluster.harness import ClusterTest, sql
from tests.cluster.test_sharing import at_once
from tests.server import test_notes
from tests.server.harness import wait_until
from tests.server.test_notes import AWKWARD, fill, notes_of, peaceful, wait_with
from tests.server.test_streams import Stream


class NotesTest(ClusterTest, test_notes.NotesTest):
    def count_rows(self, table):
        return int(sql(self.db, f"SELECT count(*) FROM twelvedeep.{table}"))


class Notes(test_notes.Notes, NotesTest):
    pass


class Scorecards(test_notes.Scorecards, NotesTest):
    pass


class TwoServers(NotesTest):
    def test_a_watcher_sees_the_notes_of_turns_played_on_the_other_server(self):
        first, second = self.start_pair()
        game = peaceful(first)
        first.act(game, "wait", note="before").expect(200)
        stream = self.keep(Stream(second, game, "?fields="))
        notes = [None, *AWKWARD] * 20
        self.assertFalse(any(wait_with(first, game, notes)))
        notes_of(second, game)  # which follows the game by way of its whole history
        self.assertFalse(any(wait_with(first, game, notes)))
        expected = [None, *notes, *notes]
        self.assertEqual([stream.next().get("note") for _ in expected], expected)

    def test_a_note_that_loses_a_race_goes_with_the_turn_that_it_gets_in_the_end(self):
        servers = self.start_pair()
        game = peaceful(servers[0])
        stream = self.keep(Stream(servers[1], game, "?fields="))

        def play(number):
            notes = (f"{number} {count}" for count in range(50))
            replies = ((servers[number % 2].act(game, "wait", note=note), note) for note in notes)
            return [(reply.expect(200)["state"]["turn"], note) for reply, note in replies]

        played = dict(sorted(pair for pairs in at_once(play, range(4)) for pair in pairs))
        self.assertEqual((notes_of(servers[0], game), len(played)), (played, 200))
        self.assertEqual([stream.next().get("note") for _ in range(201)], [None, *played.values()])
        counted = sql(self.db, "SELECT note_bytes FROM twelvedeep.games")
        self.assertEqual(int(counted), len("".join(played.values())))

    def test_the_limit_holds_on_a_server_that_is_behind(self):
        first, second = self.start_pair()
        game = peaceful(first)
        fill(first, game, spare=6)
        second.state(game)
        first.act(game, "wait", note="four").expect(200)
        self.assertEqual(second.act(game, "wait", note="four").error, (413, "too_large"))
        second.act(game, "wait", note="22").expect(200)
        self.assertEqual(first.act(game, "wait", note="1").error, (413, "too_large"))

    def test_a_note_that_cannot_be_stored_takes_its_turn_with_it(self):
        server = self.start()
        game = peaceful(server)
        sql(self.db, "ALTER TABLE twelvedeep.notes ADD CHECK (note <> 'secret')")
        self.assert_unavailable(server.act(game, "wait", note="secret"), "storage_unavailable")
        server.act(game, "wait", note="kept", if_turn=0).expect(200)
        self.assertEqual(notes_of(server, game), {1: "kept"})
        self.assertNotIn("secret", server.stderr())

    def test_those_of_a_game_that_expires_go_with_it(self):
        server = self.start("--idle-timeout", 2)
        server.act(peaceful(server, persist=False), "wait", note="brief").expect(200)
        wait_until(lambda: self.count_rows("games") == 0)
        self.await_sweep(notes_left=0)
