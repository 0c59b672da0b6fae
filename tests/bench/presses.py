"""The key presses that it takes to clear floors 1 to 3 under rules 1, in 1.0.0's client and now.

One player sits at both programs, in tmux. It fights all that it sees, takes all that is free, opens
every chest that it can, drinks and rests when it must, and descends once nothing is left. It
decides from the API's state, so it never presses a key in vain or to look at something.

Usage: python -m tests.bench.presses OLD_CLIENT
"""

import itertools
import json
import re
import sys
import time

from tests.bench.figures import finish, show, show_table
from tests.client import rig

CLASSES = ("fighter", "rogue", "cleric", "wizard")
SEEDS = range(1, 7)
MOST_PRESSES = 3000
LETTING_GO_SECONDS = 0.17
WALK_BY_MAP = 3  # M, Tab and Enter, at the least
KEYS = {
    "move forward": "w",
    "move back": "s",
    "move left": ",",
    "move right": ".",
    "turn left": "a",
    "turn right": "d",
    "turn around": "t",
    "attack": "Space",
    "interact": "e",
    "wait": "z",
}


class Player:
    def __init__(self, seat, hero_class, seed):
        self.seat, self.presses, self.last_key = seat, 0, None
        game = seat.call("POST", "/games", {"class": hero_class, "seed": seed, "rules": 1})
        self.path, self.state = f"/games/{game['id']}", game["state"]
        seat.launch("--server", seat.url, "--resume", game["id"])
        seat.see("Turn 0 ")

    def foresee(self, command):
        """Gives the actions that a command would play, or none if it would be refused."""
        fork = "/games/" + self.seat.call("POST", f"{self.path}/forks", {"persist": False})["id"]
        rig.request(
            self.seat.url, "POST", f"{fork}/actions", json.dumps({"command": command}).encode()
        )
        actions = self.seat.call("GET", f"{fork}/replay")["actions"][self.state["turn"] :]
        rig.request(self.seat.url, "DELETE", fork)
        return actions

    def has_settled(self):
        screen = self.seat.screen()
        if "Drink which potion?" in screen or "Are you sure?" in screen:
            self.press("1" if "Drink which" in screen else "y")
            self.seat.until(lambda: self.seat.screen() != screen, "the question to close")
            return False
        state = self.seat.call("GET", self.path)["state"]
        is_shown = state["status"] != "playing" or f"Turn {state['turn']} " in screen
        is_settled = is_shown and state["turn"] > self.state["turn"]
        self.state = state if is_settled else self.state
        return is_settled

    def press(self, key):
        self.presses += 1
        self.seat.press(key)

    def play(self, *keys):
        for key in keys:
            self.press(key)
        self.seat.until(self.has_settled, f"{keys} to be played")

    def can(self, **action):
        return action in self.state["legal_actions"]

    def has_chest(self):
        known = self.state["map"]["explored"]
        return any(
            self.foresee(f"take {x} {y}")
            for y, row in enumerate(known["rows"], known["y"])
            for x, tile in enumerate(row, known["x"])
            if tile in "CL"
        )

    def decide(self):
        hero, monsters = self.state["player"], self.state["monsters"]
        has_potion = any(item["kind"] == "potion_of_healing" for item in hero["backpack"])
        is_hurt = 3 * hero["hp"] <= 2 * hero["max_hp"]
        lengths = {"1": "short", "2": "long"}
        rests = [key for key, name in lengths.items() if self.can(type="rest", length=name)]
        if not self.can(type="search") and not self.can(type="attack"):
            self.play("z")
        elif 3 * hero["hp"] <= hero["max_hp"] and has_potion and not rests:
            self.play("q")
        elif is_hurt and rests:
            self.play("r", rests[0])
        elif monsters and (actions := self.foresee("fight")):
            self.fight(actions)
        elif not self.go_on():
            self.play("z")

    def clear(self):
        """Tells whether the hero came through."""
        while self.state["status"] == "playing" and self.state["floor"] <= 3:
            if self.presses > MOST_PRESSES:
                self.seat.fail(f"the player is stuck:\n{self.seat.screen()}")
            self.decide()
        self.seat.quit()
        return self.state["floor"] > 3


class OldPlayer(Player):
    def key_for(self, action):
        if not action.startswith("cast"):
            return KEYS["attack" if action.startswith("attack") else action]
        title = action.split()[1].replace("_", " ")
        return re.search(rf"(\d) {title}", self.seat.screen(), re.IGNORECASE)[1]

    def fight(self, actions):
        """Plays the same turns by hand. A walk up to a sleeper costs no more than the map does."""
        if not any(monster["aware"] for monster in self.state["monsters"]):
            walk = list(
                itertools.takewhile(lambda each: each.startswith(("move", "turn")), actions)
            )
            self.presses -= max(len(walk) - WALK_BY_MAP, 0)
        for action in actions:
            key = self.key_for(action)
            if self.state["status"] != "playing" or (
                key == "Space" and not self.can(type="attack")
            ):
                break
            self.play(key)

    def go_on(self):
        hero, ahead = self.state["player"], self.state["interaction"]
        is_underfoot = any((i["x"], i["y"]) == (hero["x"], hero["y"]) for i in self.state["items"])
        taking = self.foresee("take")
        is_free = ahead and ahead["kind"] != "buy"
        if is_free and self.foresee(f"take {ahead['x']} {ahead['y']}"):
            self.play("e")
        elif taking or self.has_chest():
            self.play(KEYS[taking[0]] if taking and is_underfoot else "v")
        elif self.foresee("explore"):
            self.play("o")
        elif descent := self.foresee("descend"):
            self.play(KEYS[descent[0]] if len(descent) <= 2 else "g")
        else:
            return False
        return True


class NewPlayer(Player):
    def press(self, key):
        if key == self.last_key:
            time.sleep(LETTING_GO_SECONDS)
        self.last_key = key
        super().press(key)

    def fight(self, _):
        self.play("Enter")

    def go_on(self):
        can_explore = self.foresee("explore")
        if self.has_chest() or (not can_explore and self.foresee("take")):
            self.play("v")
        elif can_explore:
            self.play("o")
        elif self.foresee("descend"):
            self.play("n")
        else:
            return False
        return True


def count(player_type, client, hero_class, seed):
    """Gives the presses, or None if the hero died."""
    seat = rig.Rig()
    seat.setUp()
    try:
        seat.client = client
        seat.serve()
        player = player_type(seat, hero_class, seed)
        return player.presses if player.clear() else None
    finally:
        seat.doCleanups()


def main(old_client):
    rows, pairs = [], []
    for name in CLASSES:
        both = [
            (count(OldPlayer, old_client, name, seed), count(NewPlayer, rig.CLIENT, name, seed))
            for seed in SEEDS
        ]
        cleared = [pair for pair in both if None not in pair]
        rows.append([name, *(f"{old or 'died'} → {new or 'died'}" for old, new in both)])
        pairs += cleared
    show_table(["", *(f"seed {seed}" for seed in SEEDS)], rows)
    olds, news = zip(*pairs, strict=True)
    show(f"Presses in 1.0.0, in the {len(pairs)} games that both clear", sum(olds) / len(pairs))
    show("Presses now", sum(news) / len(pairs))
    show("Now against 1.0.0", sum(news) / sum(olds), at_most=0.5)
    show("The same in the worst game", max(new / old for old, new in pairs), at_most=0.5)
    finish()


if __name__ == "__main__":
    main(sys.argv[1])
