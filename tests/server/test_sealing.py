"""What sealed games withhold, and who may do what with each kind of game."""

import itertools
import json
import re

from tests.scripts.specification import Specification
from tests.server.contest import ContestTest, close, enter, games_of, play_out
from tests.server.harness import FIGHTER, batch_of, use_tool
from tests.server.test_streams import Stream

SEALED = {"class": "rogue", "sealed": True, "max_turns": 60}
FORMS = ("", "?fields=", "?format=text", "?format=text&map=full", "?format=arrays")
PAGE_ROUTES = "GET /ui/", "GET /ui", "GET /ui/{file}", "GET /ui/{folder}/{file}"


def spellings(seed):
    number = int(seed)
    texts = str(number), str(2**64 - number), f"{number:x}", f"{number:X}", f"{number:b}"
    packed = number.to_bytes(8, "little"), number.to_bytes(8, "big")
    return [*(text.encode() for text in texts), *packed, packed[0].hex().encode()]


def requests_about(game, card):
    """For each route, the queries and bodies that may tell of the game."""
    bodies = {"command": "turn left"}, {"command": "use 19"}, {"command": "wait", "if_turn": 99}
    plain = [("", None)]
    return {
        "POST /games/{id}/actions": list(itertools.product(FORMS, bodies)),
        "POST /batch": [(form, batch_of([(game, "search"), (game, "use 19")])) for form in FORMS],
        "POST /games": [("", {**SEALED, "seed": 1})],
        "GET /games": [("", None), ("?origin=sealed", None)],
        "GET /games/{id}": [(form, None) for form in FORMS],
        "DELETE /games/{id}": plain if card else [],
        "POST /games/{id}/forks": [("", body) for body in (None, {"turn": 0}, {"dice_seed": 1})],
        "GET /games/{id}/replay": plain,
        "GET /games/{id}/log": plain,
        "GET /games/{id}/stream": [],
        "GET /games/{id}/frames": [("", None), ("?from=1&every=2&fields=", None)],
        "GET /challenges": plain,
        "POST /scorecards": [("", {"challenge": "duel", "agent": "other"})],
        "GET /scorecards": plain,
        "GET /scorecards/{id}": plain,
        "DELETE /scorecards/{id}": plain,
        "POST /scorecards/{id}/close": [],
        "GET /leaderboards/{challenge}": plain,
        "POST /mcp": [],
        "GET /rules": [],
        "GET /": plain,
        "GET /health": plain,
        "GET /metrics": plain,
        "GET /openapi.yaml": [],
        **dict.fromkeys(PAGE_ROUTES, plain),
    }


def tools_about(game, card):
    return {
        "new_game": SEALED,
        "list_games": {},
        "look": {"game": game, "map": "full"},
        "act": {"game": game, "command": "turn right"},
        "rules": {},
        "open_scorecard": {"challenge": "duel", "agent": "other"},
        "scorecard": {"scorecard": card},
        "close_scorecard": {"scorecard": game},
    }


def fill(route, game, card):
    method, path = route.split()
    name = card if path.startswith("/scorecards") else game
    file = "dom.js" if "{folder}" in path else "main.js"
    return method, path.format(id=name or game, challenge="walk", folder="base", file=file)


class Secrecy(ContestTest):
    def test_these_tests_know_every_route_and_tool(self):
        ada, _, _ = self.start_contest()
        routes = {
            f"{each['method']} {each['path']}" for each in ada.call("GET", "/").json["routes"]
        }
        self.assertEqual(routes, set(requests_about("", "")))
        self.assertEqual(routes, {*GAME_ROUTES, *OTHER_ROUTES})
        message = {"jsonrpc": "2.0", "id": 1, "method": "tools/list"}
        tools = ada.call("POST", "/mcp", message).json["result"]["tools"]
        self.assertEqual({tool["name"] for tool in tools}, set(tools_about("", "")))

    def hear_all(self, caller, game, card, specification):
        heard = b""
        for route, requests in requests_about(game, card).items():
            for query, body in requests:
                method, path = fill(route, game, card)
                answer = caller.call(method, path + query, body)
                kind = answer.headers["Content-Type"]
                specification.check(method, path + query, answer.status, kind, answer.body)
                heard += bytes(answer.headers) + answer.body
        for name, arguments in tools_about(game, card).items() if caller.key else ():
            heard += json.dumps(use_tool(caller, name, **arguments)).encode()
        return heard

    def test_no_byte_shows_a_seed_until_the_game_ends(self):
        log = self.folder / "access.log"
        ada, bob, judge = self.start_contest("--public-results", "--access-log", log)
        nobody = self.server.using(None)
        specification = Specification()
        card = enter(ada, "walk")
        made = ada.call("POST", "/games", SEALED)
        for game, card_id in ((games_of(card)[0], card["id"]), (made.expect(201)["id"], "")):
            watchers = (ada, bob, judge, nobody) if card_id else (ada, judge)
            streams = [self.keep(Stream(w, game, form)) for w in watchers for form in FORMS[:4]]
            heard = made.body + json.dumps(card).encode()
            for caller in (ada, bob, judge, nobody):
                heard += self.hear_all(caller, game, card_id, specification)
            self.assertIsNone(ada.state(game)["seed"])
            heard += log.read_bytes() + self.server.stderr().encode()
            play_out(ada, game)
            for stream in streams:
                *sealed, _ = iter(stream.next_text, None)
                self.assertGreater(len(sealed), 10)
                heard += b"".join(sealed)
            told = self.hear_all(judge, game, card_id, specification)
            state = ada.state(game)
            self.assertNotEqual(state["seed"], state["dice_seed"])
            for seed in (state["seed"], state["dice_seed"]):
                self.assertTrue(any(spelling in told for spelling in spellings(seed)))
                self.assertEqual([each for each in spellings(seed) if each in heard], [])

    def test_a_sealed_game_takes_no_seed_no_actions_and_no_older_rules(self):
        server = self.start()
        for more in ({"seed": 1}, {"dice_seed": 1}, {"actions": []}, {"rules": 1}):
            answer = server.call("POST", "/games", {**SEALED, **more})
            self.assertEqual(answer.error, (400, "invalid_value"), more)
            self.assertIn("sealed", answer.json["error"]["message"])
        self.assertEqual(server.state(server.create(FIGHTER, sealed=False))["rules"], 1)

    def test_it_stays_sealed_across_a_restart_and_afterwards_is_ordinary(self):
        with self.start() as server:
            game = server.create(SEALED)
        server = self.start()
        self.assertEqual([server.state(game)[key] for key in ("seed", "rules")], [None, 2])
        play_out(server, game)
        seed = server.state(game)["seed"]
        replay = server.call("GET", f"/games/{game}/replay").expect(200)
        self.assertEqual(server.state(server.create(replay)), server.state(game))
        fork = server.call("POST", f"/games/{game}/forks", {"turn": 1}).expect(201)
        self.assertEqual((fork["origin"], fork["state"]["seed"]), ("fork", seed))
        server.call("GET", f"/games/{fork['id']}/replay").expect(200)
        self.assertEqual(
            server.call("GET", f"/games/{game}/frames").json["frames"][0]["state"]["seed"], seed
        )


class Lists(ContestTest):
    def test_each_game_tells_where_it_came_from(self):
        ada, bob, judge = self.start_contest()
        with open("tests/golden/rules-1/rogue-death.json", encoding="utf-8") as file:
            replay = json.load(file)
        dead = ada.create(replay)
        dying = ada.create(replay, actions=replay["actions"][:-1], checksum=None)
        cause = ada.act(dying, replay["actions"][-1]).json["state"]["summary"]["cause"]["kind"]
        fork = ada.call("POST", f"/games/{dead}/forks", {"turn": 0}).json["id"]
        card = enter(ada)
        expected = {
            dead: ("import", None, cause),
            dying: ("import", None, cause),
            fork: ("fork", None, None),
            **dict.fromkeys(games_of(card), ("sealed", card["id"], None)),
            ada.create(SEALED, persist=False): ("sealed", None, None),
            ada.create(): ("new", None, None),
        }
        games = ada.call("GET", "/games").json["games"]
        listed = {game["id"]: (game["origin"], game["scorecard"], game["cause"]) for game in games}
        self.assertEqual(listed, expected)
        for game, (origin, _, _) in expected.items():
            self.assertEqual(ada.call("GET", f"/games/{game}").json["origin"], origin)
        own = bob.create()
        for caller, query, ids in (
            (ada, "origin=Import&status=game_over", [dying, dead]),
            (ada, "class=wizard", games_of(card)[1:]),
            (judge, "owner=bob", [own]),
            (bob, "owner=bob&origin=new", [own]),
            (bob, "owner=ada", []),
        ):
            found = caller.call("GET", f"/games?{query}").expect(200)["games"]
            self.assertEqual([game["id"] for game in found], ids, query)

    def test_a_filter_finds_what_is_rare_among_many(self):
        ada, _, _ = self.start_contest()
        rare = []
        for _ in range(2):
            rare.insert(0, ada.create())
            for _ in range(3):
                enter(ada, "full")
        first = ada.call("GET", "/games?origin=new&limit=1").expect(200)
        last = ada.call("GET", f"/games?origin=new&limit=1&cursor={first['next']}").expect(200)
        self.assertEqual([game["id"] for game in first["games"] + last["games"]], rare)
        self.assertIsNone(last["next"])


# For each kind of game, what the owner, another key, an observer and nobody get. Nobody has the
# benefit of --public-results; without it, all that they get here is 401.
READING = {
    "plain": "200 404 200 401",
    "sealed": "200 404 200 401",
    "scored": "200 200 200 200",
    "ended": "200 200 200 200",
    "frozen": "200 200 200 200",
}
PLAYING = {
    "plain": "200 404 read_only 401",
    "sealed": "200 404 read_only 401",
    "scored": "200 read_only read_only 401",
    "ended": "game_ended read_only read_only 401",
    "frozen": "scorecard_closed read_only read_only 401",
}
GAME_ROUTES = {
    "GET /games/{id}": READING,
    "GET /games/{id}/log": READING,
    "GET /games/{id}/frames": READING,
    "GET /games/{id}/stream": READING,
    "GET /games/{id}/replay": {
        **READING,
        "sealed": "sealed 404 sealed 401",
        "scored": "sealed sealed sealed sealed",
    },
    "POST /games/{id}/forks": {
        "plain": "201 404 read_only 401",
        "sealed": "sealed 404 read_only 401",
        "scored": "sealed sealed read_only 401",
        "ended": "201 201 read_only 401",
        "frozen": "201 201 read_only 401",
    },
    "POST /games/{id}/actions": PLAYING,
    "POST /batch": PLAYING,
    "POST /mcp": PLAYING,
    "DELETE /games/{id}": {
        **dict.fromkeys(READING, "on_scorecard on_scorecard read_only 401"),
        "plain": "200 404 read_only 401",
        "sealed": "200 404 read_only 401",
    },
}
OTHER_ROUTES = {
    "POST /games": "201 201 read_only 401",
    "GET /games": "200 200 200 401",
    "GET /challenges": "200 200 200 200",
    "POST /scorecards": "201 201 read_only 401",
    "GET /scorecards": "200 200 200 401",
    "GET /scorecards/{id}": "200 200 200 200",
    "DELETE /scorecards/{id}": "on_scorecard on_scorecard read_only 401",
    "POST /scorecards/{id}/close": "200 read_only read_only 401",
    "GET /leaderboards/{challenge}": "200 200 200 200",
    "GET /metrics": "200 200 200 401",
    **dict.fromkeys(("GET /", "GET /rules", "GET /health", "GET /openapi.yaml"), "200 200 200 200"),
    **dict.fromkeys(PAGE_ROUTES, "200 200 200 200"),
    "GET /ui": "302 302 302 302",
}
OPEN_ROUTES = "GET /", "GET /rules", "GET /health", "GET /openapi.yaml", *PAGE_ROUTES


def outcome(caller, route, game, card):
    """A status, or for 403 and 409 the code, even where a batch or a tool wraps it."""
    call = {"name": "act", "arguments": {"game": game, "command": "wait"}}
    bodies = {
        "POST /games": FIGHTER,
        "POST /games/{id}/actions": {"command": "wait"},
        "POST /batch": batch_of([(game, "wait")]),
        "POST /mcp": {"jsonrpc": "2.0", "id": 1, "method": "tools/call", "params": call},
        "POST /scorecards": {"challenge": "duel", "agent": "other"},
    }
    with caller.connect() as client:
        client.send(*fill(route, game, card), bodies.get(route))
        with client.begin() as response:
            is_plain = response.status < 300 and route not in ("POST /batch", "POST /mcp")
            text = "" if is_plain else response.read().decode()
    code = re.search(r'"code":"(\w+)"|Error \((\w+)\)', text)
    word = (code[1] or code[2]) if code else str(response.status)
    return {"game_not_found": "404", "unauthorized": "401"}.get(word, word)


class Access(ContestTest):
    def check_table(self, *flags):
        ada, bob, judge = self.start_contest(*flags)
        card, closed = enter(ada, "walk"), enter(ada, "walk")
        play_out(ada, games_of(card)[1])
        close(ada, closed).expect(200)
        games = {
            "plain": ada.create(),
            "sealed": ada.create(SEALED),
            "scored": games_of(card)[0],
            "ended": games_of(card)[1],
            "frozen": games_of(closed)[0],
        }
        rows = [(r, kind, row) for r, table in GAME_ROUTES.items() for kind, row in table.items()]
        rows += [(route, "scored", row) for route, row in OTHER_ROUTES.items()]
        for route, kind, row in rows:
            callers = self.server.using(None), judge, bob, ada
            got = [outcome(caller, route, games[kind], card["id"]) for caller in callers]
            expected = row.split()
            expected[3] = expected[3] if flags or route in OPEN_ROUTES else "401"
            self.assertEqual(got[::-1], expected, f"{route} on a {kind} game")

    def test_every_route_for_every_role_and_kind_of_game(self):
        self.check_table()

    def test_the_same_with_public_results(self):
        self.check_table("--public-results")

    def test_having_no_key_is_not_owning_the_games_that_were_made_with_none(self):
        with self.start() as server:
            game = server.create()
            card = enter(server, "sprint")
        self.start_contest("--public-results")
        for name in (game, card["id"]):
            self.assertEqual(self.server.call("GET", f"/games/{name}").error, (401, "unauthorized"))
        self.assertEqual(self.server.using("wrong").call("GET", "/challenges").status, 401)
