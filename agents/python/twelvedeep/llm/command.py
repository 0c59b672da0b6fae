"""A run, from its flags to its exit status."""

import json
import shlex
import sys
import traceback
from contextlib import closing, suppress
from dataclasses import asdict

from twelvedeep.client import Client
from twelvedeep.errors import ScorecardClosedError, TwelvedeepError
from twelvedeep.evaluation import find_scorecard
from twelvedeep.llm.budget import Budget, CapError
from twelvedeep.llm.endpoint import Endpoint
from twelvedeep.llm.games import play_games
from twelvedeep.llm.guide import Guide
from twelvedeep.llm.options import PROGRAM, Options, read_options
from twelvedeep.llm.player import Table
from twelvedeep.llm.report import describe_scorecard, describe_usage
from twelvedeep.llm.secret import Secret
from twelvedeep.wire import Challenge, Scorecard

_FAILED, _MISUSED, _CAPPED, _INTERRUPTED = 1, 2, 3, 130
_LONGEST_AGENT = 64
_GREETING = {"role": "user", "content": "Your game comes in a moment. Call look."}


def _find_challenge(client: Client, name: str) -> Challenge:
    offered = {challenge["name"]: challenge for challenge in client.challenges()}
    if name.lower() not in offered:
        raise ValueError(f"The server's challenges are: {', '.join(offered)}.")
    return offered[name.lower()]


class _Run:
    def __init__(self, options: Options, secret: Secret) -> None:
        self._options = options
        self._secret = secret
        self._budget = Budget(options.max_calls, options.max_tokens)
        self._card: Scorecard | None = None
        self._result: tuple[object, str] | None = None
        """As data, and in words."""

    def say(self, text: str) -> None:
        print(self._secret.hide(text), file=sys.stderr)

    def play(self) -> None:
        options = self._options
        endpoint = Endpoint(options, self._secret, self._budget)
        with closing(endpoint), Client(options.server) as client:
            table = Table(options, self._secret, endpoint, Guide(client))
            if options.practice:
                self._practise(client, table, options.practice)
            else:
                self._enter(client, table)

    def _practise(self, client: Client, table: Table, hero_class: str) -> None:
        terms = _find_challenge(client, self._options.challenge or "")
        game = client.new_game(
            hero_class,
            seed=self._options.seed,
            rules=terms["rules"],
            first_floor=terms["first_floor"],
            last_floor=terms["last_floor"],
            max_turns=terms["max_turns"],
        )
        self.say(f"To watch: twelvedeep --server {shlex.quote(client.url)} --watch {game.id}")
        play_games(table, [game.id], self._budget.usage)
        state = game.refresh()
        words = (
            f"Practice on seed {state['seed']}, rules {state['rules']}: score {state['score']:,}."
        )
        self._result = {"id": game.id, "state": state}, words

    def _enter(self, client: Client, table: Table) -> None:
        options = self._options
        if options.scorecard is None:
            _find_challenge(client, options.challenge or "")
            self.say(
                f"Trying {options.model} at {options.base_url}. If that fails, nothing is entered."
            )
            table.endpoint.ask([table.guide.system, _GREETING], table.guide.tools)
            self._budget.check()
        agent = options.agent or options.model[-_LONGEST_AGENT:]
        self._card = card = find_scorecard(client, options.challenge, agent, options.scorecard)
        if card["status"] == "open":
            games = [game["id"] for game in card["games"] if game["status"] == "playing"]
            self.say(f"Scorecard {card['id']} has {len(games)} games to play.")
            with suppress(ScorecardClosedError):
                play_games(table, games, self._budget.usage)
            self._card = card = client.close_scorecard(card["id"])
        self._result = card, describe_scorecard(card)

    def report(self, arguments: list[str]) -> None:
        """Print the tokens used, and the result or else how to go on."""
        usage, as_json = self._budget.usage, self._options.json
        print(
            json.dumps({"usage": asdict(usage)}) if as_json else describe_usage(usage), flush=True
        )
        if self._result is not None:
            data, words = self._result
            print(json.dumps(data) if as_json else self._secret.hide(words))
        elif self._card is not None:
            added = [] if self._options.scorecard else ["--scorecard", self._card["id"]]
            self.say(
                f"The scorecard stays open until {self._card['deadline']}. To go on with it:\n"
                f"    {PROGRAM} {shlex.join(arguments + added)}"
            )


def _attempt(run: _Run) -> int:
    try:
        run.play()
    except KeyboardInterrupt:
        return _INTERRUPTED
    except (TwelvedeepError, ValueError) as error:
        run.say(str(error))
        return _CAPPED if isinstance(error, CapError) else _FAILED
    except Exception:
        run.say(traceback.format_exc())
        return _FAILED
    return 0


def main(arguments: list[str]) -> int:
    """Run the program, and give its exit status."""
    options = read_options(arguments)
    try:
        run = _Run(options, Secret(options.key_variable))
    except ValueError as error:
        print(error, file=sys.stderr)
        return _MISUSED
    status = _attempt(run)
    run.report(arguments)
    return status
