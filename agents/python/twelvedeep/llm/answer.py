"""What a model meant, from the many forms that endpoints give it."""

import json
import re
from dataclasses import dataclass, field
from typing import Any

Json = dict[str, Any]

MOST_CALLS = 32
_REASONING_FIELDS = ("reasoning_content", "reasoning", "reasoning_details")
_SEARCHED_CHARACTERS = 4000
_COMMAND_LINE = re.compile(
    r"[\s>*`\"-]*(?:(?:command|action|act)\**:[\s*`\"]*)?([a-z]+(?: \w+){0,4})[\s*`\"]*", re.I
)
_LIST_LINE = re.compile(r'^(?:commands?:)?[ `]*(\[\s*"[^\[\]]*\])\Z', re.I | re.M)


@dataclass
class Call:
    name: str
    arguments: Json
    sent: Json = field(default_factory=dict)
    """The tool call as it came, with its id and any signature. Empty if it was written as text."""


@dataclass
class Answer:
    text: str = ""
    reasoning: str = ""
    calls: list[Call] = field(default_factory=list)
    fault: str | None = None
    """For the model: why there are no calls."""
    thinking: Json = field(default_factory=dict)
    """The fields of reasoning as they came. Some endpoints demand them back."""


BROKEN = "A tool call could not be read: its arguments must be one JSON object."
_CUT_OFF = "Your answer was cut off at its limit of length. Think less."
_NO_CALL = "Your answer held no tool call."
_TOO_MANY = f"An answer holds at most {MOST_CALLS} tool calls."


def member(value: object, name: str) -> Any:
    """Give a member of what should be an object, or else None."""
    return value.get(name) if isinstance(value, dict) else None


def decode(text: str | bytes) -> Any:
    """Give JSON's value, in a form that can be sent again, or None if it is not JSON."""
    try:
        value = json.loads(text, strict=False, parse_constant=str)
        return json.loads(json.dumps(value, ensure_ascii=False).encode(errors="replace"))
    except (ValueError, RecursionError):
        return None


def _text_of(content: object, kind: str = "text") -> str:
    """Content is a string, or a list of parts of several kinds."""
    if isinstance(content, list):
        return "".join(_text_of(member(part, kind)) for part in content)
    return content if isinstance(content, str) else ""


def _read_call(function: object, sent: Json) -> Call | None:
    name = member(function, "name")
    arguments = member(function, "arguments") or member(function, "parameters") or {}
    if isinstance(arguments, str):
        arguments = decode(arguments)
    if isinstance(name, str) and isinstance(arguments, dict):
        return Call(name, arguments, sent)
    return None


def _find_json_calls(text: str) -> list[Call | None]:
    """Find the calls that an endpoint with no parser for its model leaves in the text."""
    pieces = text.split("<tool_call>")[1:] or [text]
    values = [decode(piece[piece.find("{") : piece.rfind("}") + 1]) for piece in pieces]
    return [
        _read_call(value, {}) if "name" in value else Call("act", value)
        for value in values
        if isinstance(value, dict)
    ]


def _find_commands(text: str) -> list[Call | None]:
    """Take the last lines, if they look like commands. The server judges whether they are."""
    text = text[-_SEARCHED_CHARACTERS:].rstrip("`. \r\n")
    if listed := _LIST_LINE.search(text):  # as the text view writes one
        return [Call("act", {"commands": _read_lines(listed[1])})]
    commands: list[str] = []
    for line in reversed(text.splitlines()):
        if line.startswith("```") or not (found := _COMMAND_LINE.fullmatch(line)):
            break
        commands.insert(0, found[1])
    return [Call("act", {"commands": commands})] if commands else []


def _find_calls(message: object, text: str) -> list[Call | None]:
    sent = member(message, "tool_calls")
    if sent and isinstance(sent, list):
        return [_read_call(member(call, "function"), call) for call in sent]
    return _find_json_calls(text) or _find_commands(text)


def read_answer(choice: object) -> Answer:
    """Read a completion's choice, which may be any JSON. It has either calls or a fault."""
    message = member(choice, "message")
    content = member(message, "content")
    thought, _, text = _text_of(content).rpartition("</think>")
    if text.lstrip().startswith("<think>"):  # and never closed
        thought, text = text, ""
    thinking = {
        name: message[name] for name in _REASONING_FIELDS if member(message, name) is not None
    }
    thoughts = [*map(_text_of, thinking.values()), thought.replace("<think>", "")]
    if isinstance(content, list):
        thoughts.append(_text_of(content, "thinking"))
    answer = Answer(text.strip(), next(filter(None, thoughts), "").strip(), thinking=thinking)
    calls = _find_calls(message, answer.text)
    if member(choice, "finish_reason") == "length":
        answer.fault = _CUT_OFF  # even a call that can be read may have been mended by a guess
    elif not calls:
        answer.fault = _NO_CALL
    elif None in calls:
        answer.fault = BROKEN
    elif len(calls) > MOST_CALLS:
        answer.fault = _TOO_MANY
    else:
        answer.calls = list(filter(None, calls))
    return answer


def _read_lines(given: object) -> list[str]:
    if isinstance(given, str):
        given = decode(given) if given.lstrip().startswith("[") else [given]
    if isinstance(given, list) and all(isinstance(line, str) for line in given):
        return given
    return []


def read_commands(arguments: Json) -> list[str]:
    """Give the commands of a call of `act`, or none unless its meaning is certain."""
    given = [
        _read_lines(arguments[name]) for name in ("command", "commands") if arguments.get(name)
    ]
    return given[0] if given and given[0] == given[-1] and not arguments.get("target") else []
