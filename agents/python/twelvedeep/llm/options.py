"""The command line."""

import argparse
from collections.abc import Callable
from dataclasses import dataclass
from urllib.parse import urlsplit

from twelvedeep.llm.answer import Json, decode
from twelvedeep.llm.secret import DEFAULT_VARIABLE

PROGRAM = "python -m twelvedeep.llm"
_RESERVED_FIELDS = ("model", "messages", "tools", "stream")


@dataclass(frozen=True)
class Options:
    model: str
    base_url: str
    key_variable: str | None
    extra: Json
    server: str | None
    challenge: str | None
    scorecard: str | None
    agent: str | None
    practice: str | None
    seed: str | None
    notes: bool
    json: bool
    parallel: int
    max_calls: int
    max_tokens: int
    max_game_calls: int
    patience: int
    context_bytes: int
    retries: int
    timeout: int


# The flag, its default, least and most, and its meaning.
_NUMBERS = (
    ("--parallel", 4, 1, 100, "games played at once"),
    ("--max-calls", 10_000, 1, 10**9, "calls of the model in this run"),
    ("--max-tokens", 50_000_000, 1, 10**15, "tokens in this run, in and out"),
    ("--max-game-calls", 3000, 1, 10**9, "calls after which a game is left as it stands"),
    ("--patience", 10, 1, 1000, "answers in a row that play no turn, before a game is left"),
    ("--context-bytes", 32_000, 16_000, 10**7, "the size of a call's messages and tools"),
    ("--retries", 8, 0, 1000, "further tries of a call that fails"),
    ("--timeout", 600, 1, 86_400, "seconds to wait for an answer"),
)


def _whole_number(least: int, most: int) -> Callable[[str], int]:
    def read(text: str) -> int:
        digits = text.strip().replace("_", "")
        if not (digits.isdecimal() and len(digits) < 20 and least <= int(digits) <= most):
            raise argparse.ArgumentTypeError(f"takes a whole number from {least} to {most}")
        return int(digits)

    return read


def _name(text: str) -> str:
    if not (text.strip() and text.strip().isprintable()):
        raise argparse.ArgumentTypeError("takes a name")
    return text.strip()


def _base_url(text: str) -> str:
    url = text.strip().rstrip("/").removesuffix("/chat/completions")
    try:
        parts = urlsplit(url)
        is_valid = parts.scheme in ("http", "https") and parts.hostname and parts.port != 0
    except ValueError:
        is_valid = False
    if not is_valid or parts.username is not None or parts.query or not url.isprintable():
        raise argparse.ArgumentTypeError(
            "takes a URL such as http://127.0.0.1:8000/v1, with no password or query"
        )
    return url


def _extra(text: str) -> Json:
    fields = decode(text)
    if not isinstance(fields, dict) or fields.keys() & _RESERVED_FIELDS:
        raise argparse.ArgumentTypeError(
            f"takes a JSON object, without {', '.join(_RESERVED_FIELDS)}"
        )
    return fields


def _make_parser() -> argparse.ArgumentParser:
    parser = argparse.ArgumentParser(
        PROGRAM,
        description="Enter a Twelvedeep challenge with a model behind an OpenAI-compatible "
        "endpoint. Every attempt is published, with its reasoning, so try --practice first.",
        allow_abbrev=False,
    )
    add = parser.add_argument
    add("--model", type=_name, required=True, metavar="NAME", help="as the endpoint names it")
    add("--base-url", type=_base_url, required=True, metavar="URL", help="usually ends in /v1")
    add("--key-variable", metavar="NAME", help=f"holds the endpoint's key ({DEFAULT_VARIABLE})")
    add("--extra", type=_extra, default={}, metavar="JSON", help="more fields for each call")
    add("--server", metavar="URL", help="the game's server ($TWELVEDEEP_URL, or port 8080 here)")
    add("--challenge", type=_name, metavar="NAME", help="such as sprint, lich or full")
    add("--scorecard", type=_name, metavar="ID", help="go on with this scorecard")
    add("--agent", type=_name, metavar="NAME", help="the name on the leaderboard (the model's)")
    add("--practice", type=_name, metavar="CLASS", help="play one unscored game on its terms")
    add("--seed", metavar="N", help="of the game of --practice")
    add("--no-notes", dest="notes", action="store_false", help="store no reasoning")
    add("--json", action="store_true", help="print the tokens used and the result as JSON")
    for flag, default, least, most, meaning in _NUMBERS:
        kind = _whole_number(least, most)
        add(flag, type=kind, default=default, metavar="N", help=f"{meaning} ({default})")
    return parser


def read_options(arguments: list[str]) -> Options:
    """Read the flags, or exit with a message that repeats no value, since one may be a key."""
    parser = _make_parser()
    known, unknown = parser.parse_known_args(arguments)
    options = Options(**vars(known))
    if unknown:
        flag = unknown[0].partition("=")[0] if unknown[0].startswith("--") else "an argument"
        parser.error(f"{flag} is not known. Keys go in ${DEFAULT_VARIABLE} and $TWELVEDEEP_KEY")
    if not (options.challenge or options.scorecard):
        parser.error("give --challenge NAME to enter, or --scorecard ID to go on")
    if options.practice and options.scorecard:
        parser.error("--practice takes the terms of --challenge, and no --scorecard")
    if options.seed is not None and not options.practice:
        parser.error("--seed needs --practice: a scorecard's games are sealed")
    return options
