"""Past runs and the end screen, in the real terminal."""

import contextlib
import re
import sqlite3

from rig import SETTINGS, Rig, golden, in_every_setting

LAST_SEED = str(2**64 - 1)
GONE = "No game has this id."


class ComingBack(Rig):
    def games(self):
        return self.call("GET", "/games")["games"]

    def serve_afresh(self):
        if not hasattr(self, "url"):
            self.serve()
        for game in self.games():
            self.call("DELETE", f"/games/{game['id']}")

    def options_of(self, game):
        replay = self.call("GET", f"/games/{game['id']}/replay")
        return {key: replay[key] for key in replay.keys() - {"actions", "checksum", "reseeds"}}

    def blows(self):
        self.see("YOU HAVE PERISHED")
        self.see("see the last turn")
        return re.findall(r"Turn (\d+) +(\S.*?) +(\d+) damage +(\d+) HP left", self.screen())

    @in_every_setting
    def test_a_death_is_explained_listed_replayed_and_tried_again(self, setting):
        self.serve_afresh()
        replay = golden(setting.rules, "wizard-death") | {"name": "Ysolde"}
        dead = self.call("POST", "/games", replay)
        state = dead["state"]
        turns, killer = state["turn"], state["summary"]["cause"]["kind"].title()

        self.launch_in(setting, "--resume", dead["id"])
        blows = self.blows()
        self.assertEqual(blows[-1][::3], (str(turns), "0"))
        self.assertIn(killer, blows[-1][1])
        for turn, _, _, left in blows:
            frame = self.call("GET", f"/games/{dead['id']}/frames?from={turn}&limit=1")["frames"][0]
            self.assertEqual(frame["state"]["player"]["hp"], int(left))
        self.see("Left unused")
        self.press("Space", "r", "t", "y", "n", "0")
        self.see("Best three of four")
        self.click("Esc back")
        self.click("Past runs (1)")
        self.press("Enter")
        self.see(f"Seed {state['seed']}, rules {setting.rules}")
        self.assertRegex(
            self.screen(),
            rf"Ysolde +Wizard +{state['player']['level']} +{state['floor']} +{state['score']} best"
            rf" +{killer} ",
        )

        self.press("Enter")
        self.see(f"/{turns}, 5 a second")
        self.press("Space", "End")
        self.assertEqual(self.blows(), blows)
        self.press("Left")
        self.see(f"Paused {turns - 1}/{turns}")
        self.press("Right")
        self.assertEqual(self.blows(), blows)
        self.press("0")
        self.see("Past runs, newest first")
        self.assertEqual([game["id"] for game in self.games()], [dead["id"]])

        self.press("t")
        self.see("Turn 0 ")
        self.assertEqual(self.options_of(self.games()[0]), self.options_of(dead))
        self.quit()

    def test_the_end_screen_replays_and_retries_a_game_with_all_its_options(self):
        self.serve()
        flags = f"--class rogue --rules 2 --seed {LAST_SEED} --dice-seed 7 --max-turns 2"
        self.launch_in(SETTINGS[0], *flags.split(), "--first-floor", "2", "--last-floor", "3")
        self.see("Turn 0 ")
        self.press("a")
        self.see("Turn 1 ")
        self.press("d")
        self.see("TIME HAS RUN OUT")
        self.press("9")
        self.see("leave the replay")
        self.press("0")
        self.click("8 try this dungeon again   9 replay")
        self.see("Turn 0 ")
        again, first = self.games()
        self.assertEqual(self.options_of(again), self.options_of(first))
        self.assertEqual(self.options_of(again)["seed"], LAST_SEED)

    def test_a_run_stored_with_no_cause_shows_it_and_quitting_a_replay_leaves_no_game(self):
        server = self.serve()
        self.call("POST", "/games", golden(1, "wizard-death"))
        self.call("POST", "/games", golden(1, "cleric-death"))
        server.terminate()
        server.wait()
        with contextlib.closing(sqlite3.connect(self.work / "games.db")) as store, store:
            store.execute("UPDATE games SET cause = ''")
        self.serve()
        self.assertEqual([game["cause"] for game in self.games()], [None, None])
        self.launch_in(SETTINGS[0])
        self.click("P past runs")
        self.see("Gnoll")
        self.press("Enter")
        self.see("Esc back")
        self.see("a second")
        self.quit()
        self.assertEqual(len(self.games()), 2)

    def test_a_sealed_game_is_tried_again_in_the_open_once_it_has_ended(self):
        self.serve()
        game = self.call("POST", "/games", {"class": "cleric", "sealed": True, "max_turns": 1})
        self.call("POST", f"/games/{game['id']}/actions", {"command": "wait"})
        self.launch_in(SETTINGS[0])
        self.click("P past runs")
        self.see("at most 1 turn, its own dice")
        self.press("t")
        self.see("Turn 0 ")
        again = self.games()[0]
        self.assertEqual(again["origin"], "new")
        self.assertEqual(self.options_of(again), self.options_of(game))

    def test_a_run_that_has_been_deleted_says_so_on_the_end_screen_and_in_the_list(self):
        self.serve()
        body = {"class": "rogue", "seed": 1, "max_turns": 1, "actions": ["wait"]}
        older, newer = (self.call("POST", "/games", body)["id"] for _ in range(2))
        self.launch_in(SETTINGS[0], "--resume", newer)
        self.see("TIME HAS RUN OUT")
        self.call("DELETE", f"/games/{newer}")
        self.press("9")
        self.see(GONE)
        self.press("p")
        self.see("Seed 1, rules 1")
        self.assertNotIn(GONE, self.screen())
        self.call("DELETE", f"/games/{older}")
        self.press("Enter")
        self.see(GONE)
        self.see("Past runs, newest first")
        self.assertEqual(self.games(), [])
