"""Several games at once."""

from functools import partial
from multiprocessing import TimeoutError as NotYetError
from multiprocessing.pool import IMapIterator, ThreadPool

from twelvedeep.client import Client
from twelvedeep.errors import GameEndedError, ScorecardClosedError
from twelvedeep.llm.budget import CapError, Usage
from twelvedeep.llm.player import Player, Table
from twelvedeep.llm.report import describe_game, describe_spending
from twelvedeep.progress import Progress

Outcome = Player | Exception | None
"""A game that is over or given up, what halted the run, or None for a game that must wait."""


def _play(table: Table, game: str) -> Outcome:
    if table.halted.is_set():
        return None
    try:
        with Client(table.options.server) as client:
            player = Player(table, client, game)
            player.play()
    except ScorecardClosedError as error:
        table.halted.set()
        return error
    except GameEndedError:
        return _play(table, game)  # which finds how it ended
    except Exception as error:
        table.halted.set()
        return error
    return player if player.given_up or not player.game.playing else None


def _await(outcomes: "IMapIterator[Outcome]", bar: Progress, done: int, usage: Usage) -> Outcome:
    while True:
        bar.redraw(done, describe_spending(usage))
        try:
            return outcomes.next(timeout=1)
        except NotYetError:
            continue


def play_games(table: Table, games: list[str], usage: Usage) -> None:
    """Play each game, and tell how it ended.

    After a failure or a cap, the calls under way are finished, and then that is raised. Ctrl-C
    waits for none: unlike an executor's, these threads do not hold the program back.
    """
    bar = Progress(table.options.model, len(games))
    failures: list[Exception] = []
    done = 0
    with ThreadPool(table.options.parallel) as pool:
        try:
            outcomes = pool.imap_unordered(partial(_play, table), games)
            for _ in games:
                outcome = _await(outcomes, bar, done, usage)
                if isinstance(outcome, Player):
                    done += 1
                    bar.say(f"{done}/{len(games)} {describe_game(outcome)}")
                elif outcome is not None:
                    failures.append(outcome)
        finally:
            table.halted.set()
            bar.end()
    if failures:
        raise min(failures, key=lambda failure: isinstance(failure, CapError))
