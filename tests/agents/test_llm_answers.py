"""Answers in the forms that endpoints and models really give them."""

import json
import random

import pytest
from mock_endpoint import act, call, completion

from twelvedeep.llm.answer import decode, read_answer, read_commands
from twelvedeep.llm.secret import Secret


def read(raw):
    return read_answer(decode(raw.body)["choices"][0])


def commands_of(answer):
    return [line for each in answer.calls for line in read_commands(each.arguments)]


@pytest.mark.parametrize(
    "arguments",
    [
        '{"command": "explore"}',
        {"command": "explore"},
        '{"commands": "explore"}',
        '{"commands": "[\\"explore\\"]"}',
        '{"command": ["explore"]}',
        '{"command": "", "commands": ["explore"], "note": "a raw\nline end"}',
        '{"command": "explore", "commands": null}',
    ],
)
def test_arguments_are_read_however_they_are_bent(arguments):
    assert commands_of(read(completion(call("act", arguments)))) == ["explore"]


@pytest.mark.parametrize(
    "arguments",
    [{}, {"command": "fight", "target": 3}, {"command": "wait", "commands": ["take"]}],
)
def test_no_command_is_guessed(arguments):
    assert read_commands(arguments) == []


@pytest.mark.parametrize(
    ("content", "commands"),
    [
        ("explore", ["explore"]),
        ("Explore.\r\n\r\n", ["Explore"]),
        ('I dodge.\r\n```json\r\n["move left", "fight 3"]\r\n```', ["move left", "fight 3"]),
        ('Commands: `["hold", "fight"]`', ["hold", "fight"]),
        ("Nothing is near.\n**Command:** `travel 12 5`", ["travel 12 5"]),
        ("Like so:\r\n```text\r\nturn left\r\nfight 3\r\n```\r\n", ["turn left", "fight 3"]),
        ("<think>\nwait\n</think>\n\nexplore", ["explore"]),
        ('```json\n{"command": "take"}\n```', ["take"]),
        ('{"name": "act", "parameters": {"command": "take"}}', ["take"]),
        (
            '<tool_call>{"name": "act", "arguments": {"command": "hold"}}</tool_call>' * 2,
            ["hold"] * 2,
        ),
        ([{"type": "text", "text": "descend"}], ["descend"]),
        ("Shall I explore, or wait?", []),
        ("<think>\nI could\nwait", []),
    ],
)
def test_a_command_in_the_text_is_found(content, commands):
    assert commands_of(read(completion(content=content))) == commands


@pytest.mark.parametrize(
    "message",
    [
        {"reasoning_content": "Why."},
        {"reasoning": "Why.", "reasoning_content": None},
        {"reasoning": "Why.", "reasoning_details": [{"type": "reasoning.text", "text": "Why."}]},
        {"content": "<think>Why.</think>"},
        {"content": "Why.\n</think>"},
        {"content": [{"type": "thinking", "thinking": [{"type": "text", "text": "Why."}]}]},
    ],
)
def test_reasoning_is_found_once(message):
    answer = read(completion(act("wait"), **message))
    assert (answer.reasoning, answer.text) == ("Why.", "")


@pytest.mark.parametrize(
    "raw",
    [
        completion(act("wait"), finish="length"),
        completion(content="wait", finish="length"),
        completion(act("wait"), call("act", '{"command": "wa')),
        completion(call("act", "[" * 100_000)),
        completion(*[act("wait")] * 33),
    ],
)
def test_nothing_is_played_of_an_answer_that_is_not_whole(raw):
    answer = read(raw)
    assert answer.fault
    assert answer.calls == []


def test_any_json_gives_calls_or_a_fault():
    dice = random.Random(1)
    junk = [None, True, 7, "", "wait", "{", "\ud800", float("nan"), [], [None], {}, {"text": 1}]

    def spoil(value):
        if dice.random() < 0.12:
            return dice.choice(junk)
        if isinstance(value, dict):
            return {key: spoil(each) for key, each in value.items()}
        return [spoil(each) for each in value] if isinstance(value, list) else value

    whole = completion(call("act", {"commands": ["wait"]}), content="So.", reasoning="Why.")
    choice = json.loads(whole.body)["choices"][0]
    answers = [read_answer(decode(json.dumps(spoil(choice)))) for _ in range(3000)]
    for answer in answers:
        assert bool(answer.calls) != bool(answer.fault)
        assert all(isinstance(line, str) for line in commands_of(answer))
        json.dumps([answer.text, answer.thinking], ensure_ascii=False, allow_nan=False).encode()
    assert 500 < sum(bool(answer.fault) for answer in answers) < 2500


@pytest.mark.parametrize(
    ("key", "text", "hidden"),
    [
        ("sk-a/b+c=d\r\n", "sk-a/b+c=d sk-a\\/b+c=d sk-a%2Fb%2Bc%3Dd", "[key] [key] [key]"),
        ("sk-12345678", "xsk-1234\x005678x\x1b[2J", "x[key]x[2J"),
        ("x", "explore with x", "explore with [key]"),
        ("", "explore", "explore"),
    ],
)
def test_a_key_is_hidden_in_each_form(monkeypatch, key, text, hidden):
    monkeypatch.setenv("OPENAI_API_KEY", key)
    assert Secret(None).hide(text) == hidden
