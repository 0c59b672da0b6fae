"""Plays the real program. Nothing here depends on what a seed brings."""

import json
import os
import re
import signal
import stat
import subprocess
from pathlib import Path

from rig import CLIENT, Relay, Rig

KAEL = ("--name", "Kael", "--class", "fighter", "--seed", "42")
OVERLAYS = {
    "i": "Backpack",
    "C": "Constitution",
    "b": "Spellbook",
    "m": "You are here",
    "r": "Long rest",
    "?": "turn around",
}


class LocalPlay(Rig):
    def test_a_hero_is_made_played_quit_and_continued(self):
        self.launch()
        self.see("Best three of four")
        self.press("Ysolde", "Right", "Right", "Right", "Up", "12345")
        self.see("12345")
        score = re.search(r"INT +\d+", self.screen())[0]
        self.press("Enter")
        self.see("Level 1 Wizard")
        self.assertIn(score, self.screen())
        self.press("a", "D", "x")
        self.see("Turn 3 ")
        self.press("b", "7")
        self.close_overlay()
        self.see("7 Fire Bolt")
        self.press("Escape")
        self.see("Quit?")
        self.press("y")
        self.see("restored, with status 0")
        self.assertEqual(stat.S_IMODE(self.home.stat().st_mode), 0o700)

        self.launch()
        self.see("Continue  Ysolde")
        self.press("Enter")
        for text in ("Turn 3 ", "You search.", "7 Fire Bolt"):
            self.see(text)

    def test_a_short_game_offers_talents_and_one_is_learned(self):
        self.launch("--class", "rogue", "--first-floor", "4", "--last-floor", "4")
        self.see("L: learn a talent")
        self.press("l", "2")
        self.see("►2 ")
        title = re.search(r"►2 (\w+)", self.screen())[1]
        self.press("Enter")
        self.see("Turn 1 ")
        self.press("l")
        self.see("Learned")
        self.assertIn(title, self.screen().partition("Learned")[2].splitlines()[1])

    def test_each_terminal_moves_opens_each_overlay_and_resizes(self):
        for term in ("xterm-256color", "tmux-256color", "screen", "no-such-terminal"):
            with self.subTest(term):
                self.launch(*KAEL, env=f"TERM={term}", size="120x40")
                self.see("Turn 0 ")
                self.press("Left", "Right", "t")
                self.see("Turn 3 ")
                for key, text in OVERLAYS.items():
                    self.press(key)
                    self.see(text)
                    self.close_overlay()
                before = self.screen("-e")
                self.assertIn("38;5;", before)
                self.tmux("resize-window", "-t", self.window, "-x", "80", "-y", "24")
                self.see("Terminal too small. Minimum: 100×30. Current: 80×24. Please resize.")  # noqa: RUF001
                self.tmux("resize-window", "-t", self.window, "-x", "120", "-y", "40")
                self.until(lambda before=before: self.screen("-e") == before, "the same screen")
                self.quit()

    def test_clients_share_a_server_that_is_restarted_and_leaves_after_the_last(self):
        first = self.launch(*KAEL)
        self.see("Turn 0 ")
        server = self.local_server_pid()
        self.launch()
        self.see("Continue  Kael")
        self.press("Enter")
        self.see("Turn 0 ")
        self.press("z")
        self.see("Turn 1 ")
        self.assertEqual(self.local_server_pid(), server)
        self.tmux("kill-session", "-t", self.window)

        os.kill(server, signal.SIGKILL)
        self.window = first
        self.press("z")
        self.see("Turn 1 ")
        self.press("z")
        self.see("Turn 2 ")
        self.tmux("kill-session", "-t", first)
        self.until(lambda: not (self.home / "server.sock").exists(), "the server to leave")
        self.launch()
        self.see("turn 2 ")

    def test_a_folder_too_long_for_a_socket_still_plays(self):
        self.launch(*KAEL, env=f"XDG_DATA_HOME={self.work / ('x' * 120)}")
        self.see("Turn 0 ")

    def test_the_turn_limit_ends_a_game_and_another_is_offered(self):
        self.launch(*KAEL, "--max-turns", "2")
        self.see("Turn 0 ")
        self.press("z", "z", "z")
        self.see("TIME HAS RUN OUT")
        self.press("Enter")
        self.see("Best three of four")

    def test_every_way_out_switches_the_mouse_off(self):
        pid = self.work / "pid"
        as_a_job = f"""set -m; sh -c 'echo $$ >{pid}; exec "$0" "$@"'"""
        for way in ("C-c", "C-z", signal.SIGTSTP, signal.SIGTERM, signal.SIGUSR1):
            with self.subTest(way=way):
                self.launch(*KAEL, env=as_a_job)
                self.see("Turn 0 ")
                asking = ("display-message", "-p", "-t", self.window, "#{mouse_any_flag}")
                self.assertEqual(self.tmux(*asking), "1\n")
                if isinstance(way, str):
                    self.press(way)
                else:
                    os.kill(int(pid.read_text()), way)
                self.see("restored, with status")
                self.assertEqual(self.tmux(*asking), "0\n")

    def test_a_split_arrow_is_no_stray_move(self):
        self.launch(*KAEL)
        self.see("Turn 0 ")
        self.press("-H", "1b")
        self.see("Quit?")
        self.press("-H", "5b", "44")
        self.press("n", "x")
        self.see("You search.")
        self.assertEqual(self.turn(), 1)

    def test_ascii_and_no_color_are_obeyed(self):
        self.launch("--ascii", "--class", "rogue", "--name", "勇者", env="NO_COLOR=1")
        self.see("? help")
        self.assertTrue(self.screen().isascii())
        self.assertNotRegex(self.screen("-e"), r"\x1b\[[0-9;]*[34][0-8]")

    def test_a_wide_name_keeps_the_border_straight(self):
        self.launch("--class", "rogue", "--name", "勇者")
        self.see("? help")
        line = self.screen().splitlines()[1]
        self.assertIn("勇者", line)
        self.assertEqual((len(line), line[-1]), (98, "│"))


class Refusals(Rig):
    def test_a_dumb_terminal_gets_a_message(self):
        self.launch(env="TERM=dumb")
        self.see("cannot move its cursor")
        self.see("restored, with status 1")

    def test_no_terminal_and_bad_flags_get_one_line(self):
        for flags, status, text in (
            ([], 1, "needs a terminal"),
            (["--colour"], 2, "no flag '--colour'"),
            (["--class", "bard"], 2, "wizard"),
            (["--seed"], 2, "needs a value"),
            (["--seed=-1"], 2, "--seed"),
            (["--name", "a\033b"], 2, "control characters"),
            (["--watch", "x"], 2, "UUID"),
            (["--seed", "1", "--replay", "x"], 2, "do not go together"),
            (["--server", "ftp://localhost"], 2, "http://HOST:PORT"),
        ):
            with self.subTest(flags):
                ran = subprocess.run(
                    [CLIENT, *flags],
                    env=self.environment,
                    capture_output=True,
                    text=True,
                    check=False,
                )
                self.assertEqual((ran.returncode, ran.stderr.count("\n")), (status, 1))
                self.assertIn(text, ran.stderr)

    def test_a_bad_replay_is_named(self):
        path = self.work / "replay.json"
        for actions, text in ((None, "no actions"), (["wait", "use 19"], "actions[1]")):
            path.write_text(json.dumps({"class": "rogue", "seed": 1, "actions": actions}))
            self.launch("--replay", str(path))
            self.see(text)
            self.see("restored, with status 1")

    def test_a_key_is_sent_and_a_stopped_server_is_named(self):
        key = "k" * 32
        (self.work / "keys").write_text(f"kael {key}\n")
        server = self.serve("--keys", str(self.work / "keys"))
        self.launch("--server", self.url, *KAEL)
        self.see("restored, with status 1")
        self.launch("--server", self.url, "--key", key, *KAEL)
        self.see("Turn 0 ")
        server.kill()
        server.wait()
        self.press("z")
        self.see("Connection lost")
        self.quit()
        self.launch("--server", f"unix:{self.work}/none", *KAEL)
        self.see("No answer from")
        self.see("restored, with status 1")


class OnAServer(Rig):
    def setUp(self):
        super().setUp()
        self.serve()

    def test_the_options_of_a_game_reach_the_server_with_or_without_the_start_screen(self):
        flags = ("--server", self.url, "--seed", "5", "--dice-seed", "6", "--max-turns", "7")
        self.launch(*flags, "--class", "rogue")
        self.see("Turn 0 ")
        self.launch(*flags, "--rules", "1")
        self.see("Best three of four")
        self.press("Enter")
        self.see("Turn 0 ")
        games = self.call("GET", "/games")["games"]
        states = [self.call("GET", f"/games/{game['id']}")["state"] for game in games]
        made = [[s[key] for key in ("seed", "dice_seed", "max_turns", "rules")] for s in states]
        self.assertEqual(made, [["5", "6", 7, 1]] * 2)

    def test_a_sealed_game_begins_from_the_start_screen_with_no_dice_shown(self):
        self.launch("--server", self.url, "--sealed")
        self.see("They are rolled when you begin.")
        self.press("Right", "Enter")
        self.see("Level 1 Rogue")
        self.press("C")
        self.see("sealed until the end")

    def import_all_but(self, ending, left):
        """Returns a recorded game's id with `left` actions to go, and those actions."""
        replay = json.loads(Path(f"tests/golden/rules-1/fighter-{ending}.json").read_text())
        del replay["checksum"]
        rest = replay["actions"][-left:]
        game = self.call("POST", "/games", replay | {"actions": replay["actions"][:-left]})
        return game["id"], rest

    def act(self, game, command):
        return self.call("POST", f"/games/{game}/actions", {"command": command})

    def test_a_step_and_a_blow_are_played_by_keys(self):
        actions = json.loads(Path("tests/golden/rules-1/fighter-win.json").read_text())["actions"]
        for key, command in (("W", "move forward"), ("Space", "attack")):
            turn = next(i for i, line in enumerate(actions) if line.startswith(command))
            game, _ = self.import_all_but("win", len(actions) - turn)
            self.launch("--server", self.url, "--resume", game)
            self.see(f"Turn {turn} ")
            self.press(key)
            self.see(f"Turn {turn + 1} ")
            self.assertEqual(self.call("GET", f"/games/{game}/replay")["actions"][-1], command)
        self.assertIn("Roll: ", self.screen())

    def test_a_watched_game_reaches_each_end_screen(self):
        for ending, headline in (("death", "YOU HAVE PERISHED"), ("win", "Congratulations!")):
            game, rest = self.import_all_but(ending, 3)
            self.launch("--server", self.url, "--watch", game)
            self.see("Watching")
            summary = [self.act(game, line) for line in rest][-1]["state"]["summary"]
            self.see(headline)
            self.see(f"Floor {summary['floor']}, {summary['monsters_slain']} monster")
            self.see(f"{summary['turns']} turns, {summary['gold']} gold")
            self.quit()

    def test_a_lost_reply_shows_a_notice_and_plays_one_turn(self):
        relay = Relay(self.url)
        self.addCleanup(relay.server_close)
        self.addCleanup(relay.shutdown)
        self.launch("--server", relay.url, *KAEL)
        self.see("Turn 0 ")
        relay.is_losing = True
        self.press("x")
        self.see("Connection lost")
        relay.is_losing = False
        self.see("You search.")
        self.assertEqual(self.screen().count("You search."), 1)
        self.assertNotIn("elsewhere", self.screen())
        self.assertEqual([game["turn"] for game in self.call("GET", "/games")["games"]], [1])

    def test_a_replay_pauses_steps_rewinds_and_passes_its_checksum(self):
        game = self.call("POST", "/games", {"class": "cleric", "max_turns": 400})["id"]
        self.act(game, "search")
        game = self.call("POST", f"/games/{game}/forks", {"dice_seed": 7})["id"]
        second = self.act(game, "search")["events"][0]
        while self.act(game, "turn left")["state"]["status"] == "playing":
            pass
        path = self.work / "replay.json"
        replay = self.call("GET", f"/games/{game}/replay")
        path.write_text(json.dumps(replay))
        self.launch("--server", self.url, "--replay", str(path))
        self.until(lambda: self.turn() >= 1, "the replay to roll")
        self.press("Space", "Home")
        self.see("Paused 0/")
        self.press("Right", "Right", "Right", "Left", "+")
        self.see(f"Paused 2/{len(replay['actions'])}, 10 a second")
        self.see(f" {second['roll']}{second['bonus']:+} vs DC")
        self.press("End")
        self.see("0 quit")
        self.quit()
        self.assertEqual(len(self.call("GET", "/games")["games"]), 2)
