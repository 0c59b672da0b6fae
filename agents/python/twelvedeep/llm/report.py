"""A run's results, in words."""

from twelvedeep.llm.budget import Usage
from twelvedeep.llm.player import Player
from twelvedeep.wire import Scorecard


def describe_spending(usage: Usage) -> str:
    return f", {usage.calls:,} calls, {usage.tokens:,} tokens"


def describe_usage(usage: Usage) -> str:
    line = (
        f"Used {usage.calls:,} calls and {usage.tokens:,} tokens: {usage.input_tokens:,} in "
        f"({usage.cached_tokens:,} cached) and {usage.output_tokens:,} out."
    )
    if usage.estimated_calls:
        line += f" The tokens of {usage.estimated_calls:,} calls are estimates."
    return line


def describe_game(player: Player) -> str:
    state = player.game.state
    ending = f"left, as {player.given_up}" if player.given_up else state["status"]
    line = (
        f"{state['player']['class']} {player.game.id}: {ending}. Floor {state['floor']}, "
        f"turn {state['turn']:,}, score {state['score']:,}, {player.calls:,} calls."
    )
    if player.rejections:
        line += f" The endpoint refused {player.rejections:,}: try a lower --context-bytes."
    return line


def describe_scorecard(card: Scorecard) -> str:
    result = card["result"]
    interval = result["score_interval"]
    spread = f" (95%: {interval[0]:,.0f} to {interval[1]:,.0f})" if interval else ""
    return (
        f"{card['agent']} won {result['wins']} of {result['games']} games of {card['challenge']}, "
        f"with a mean score of {result['mean_score']:,.0f}{spread}. "
        f"Attempt {card['attempt']}, scorecard {card['id']}."
    )
