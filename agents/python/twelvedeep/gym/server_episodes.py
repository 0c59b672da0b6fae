"""Episodes that a server plays, with one request for each step of them all."""

import json
import operator
import os
from contextlib import AbstractContextManager, ExitStack, suppress
from typing import Any

import numpy as np
from numpy.typing import NDArray

from twelvedeep.client import Client, Game
from twelvedeep.errors import NotFoundError, TwelvedeepError, make_error
from twelvedeep.gym.episodes import Episodes
from twelvedeep.gym.layout import Records
from twelvedeep.local import local_server

# `if_turn` makes a batch safe to send again: a step that was played answers with the same state.
_STEP = b'{"game":"%b","action":{"command":"%%b","if_turn":%%d}}'

# For a spare action, or one aimed at an empty row. No monster has this id.
_REFUSED_COMMAND = "attack 65535"


class ServerEpisodes(Episodes):
    """Owns the games that it starts, and the server too if none is given or in $TWELVEDEEP_URL."""

    def __init__(self, count: int, rules: int, url: str | None, key: str | None) -> None:
        self._url, self._key = url or os.environ.get("TWELVEDEEP_URL"), key
        with ExitStack() as resources:
            self.client = resources.enter_context(self._connect())
            manual = self.client.rules(rules)
            super().__init__(count, rules, manual)
            self._resources = resources.pop_all()
        self._batch_steps: int = manual["limits"]["batch_steps"]
        lines = [line or _REFUSED_COMMAND for line in self.layout.actions]
        self._commands = np.array([line.encode() for line in lines], object)
        self._is_aimed = np.array(self.layout.targets) >= 0
        self._errors = {row["code"]: row for row in manual["errors"]}
        codes = self.layout.values["error"]
        self._stale, self._over_limit = codes.index("stale_turn"), codes.index("batch_limit")
        self._is_refusal = np.array([self._describe(code)["status"] == 422 for code in codes])
        self._is_failure = ~self._is_refusal & ~np.isin(codes, ["none", "stale_turn", "game_ended"])
        self._is_victory = np.isin(self._statuses, ["victory"])
        self._is_terminal = np.isin(self._statuses, ["victory", "game_over"])
        self._is_timed_out = np.isin(self._statuses, ["timed_out"])
        # Apart from the records, which the caller may write to.
        self._turns, self._scores = np.zeros((2, count), np.int64)
        self.ids: list[str | None] = [None] * count
        self._borrowed: set[int] = set()
        self._templates: list[bytes] = []

    def _connect(self) -> AbstractContextManager[Client]:
        return Client(self._url, key=self._key) if self._url else local_server()

    def _describe(self, code: str) -> dict[str, Any]:
        unknown = {"status": 500, "description": "A step failed."}
        row: dict[str, Any] = self._errors.get(code, unknown)
        return row

    def _take_record(self, index: int, answer: bytes) -> None:
        self.records[index] = record = np.frombuffer(answer, self.layout.dtype)[0]
        self._turns[index], self._scores[index] = record["turn"][0], record["score"][0]

    def _start(self, index: int, options: dict[str, Any]) -> None:
        body = json.dumps({**options, "persist": False}, default=operator.index).encode()
        self._release(index)
        # A game whose answer was lost is left to expire, so making it again does no harm.
        record = self.client.transport.send("POST", "/games?format=arrays", body)
        self.ids[index] = self.client.transport.location.rpartition("/")[2]
        self._take_record(index, record)

    def _join(self, index: int, game_id: str) -> int:
        game = self.client.game(game_id)
        if (rules := game.state["rules"]) != self.rules:
            raise ValueError(f"That game has rules {rules}, so it needs Twelvedeep-v{rules}.")
        record = self.client.transport.send("GET", f"/games/{game.id}?format=arrays")
        if self.ids[index] != game.id:
            self._release(index)
        self.ids[index] = game.id
        self._borrowed.add(index)
        self._take_record(index, record)
        return int(game.state["seed"] or 0)

    def _play(self, actions: NDArray[np.int64]) -> list[int]:
        if actions.min() < 0 or actions.max() >= len(self._commands):
            raise self._refuse_action()
        commands = self._commands[actions]
        for index in self._is_aimed[actions].nonzero()[0].tolist():
            line = self.layout.command(actions[index], self.records[index])
            commands[index] = (line or _REFUSED_COMMAND).encode()
        self._templates = self._templates or self._make_templates(self.ids)
        records, behind = self._send(self._templates, commands, self._turns)
        while len(behind):
            templates = self._make_templates([self.ids[index] for index in behind])
            turns = np.where(records["has_state"], records["turn"][:, 0], self._turns)
            records[behind], still = self._send(templates, commands[behind], turns[behind])
            behind = behind[still]
        if (failed := self._is_failure[records["error"]]).any():
            code = self.layout.values["error"][records["error"][failed.argmax()]]
            raise make_error(
                self._describe(code)["status"], code, self._describe(code)["description"]
            )
        return self._take_records(records)

    def _take_records(self, records: Records) -> list[int]:
        turns, scores = (records[name][:, 0].astype(np.int64) for name in ("turn", "score"))
        outcomes = np.empty_like(self.outcomes)
        outcomes["reward"], outcomes["score"] = scores - self._scores, scores
        outcomes["turns"] = turns - self._turns
        outcomes["terminated"] = self._is_terminal[records["status"]]
        outcomes["truncated"] = self._is_timed_out[records["status"]]
        outcomes["victory"] = self._is_victory[records["status"]]
        outcomes["refused"] = self._is_refusal[records["error"]]
        outcomes["action_mask"] = records["action_mask"]
        self.records, self.outcomes, self._turns, self._scores = records, outcomes, turns, scores
        ended: list[int] = (outcomes["terminated"] | outcomes["truncated"]).nonzero()[0].tolist()
        return ended

    def _make_templates(self, ids: list[str | None]) -> list[bytes]:
        steps = [_STEP % str(game_id).encode() for game_id in ids]
        return [
            b'{"steps":[' + b",".join(steps[first : first + self._batch_steps]) + b"]}"
            for first in range(0, len(steps), self._batch_steps)
        ]

    def _send(
        self, templates: list[bytes], commands: NDArray[Any], turns: NDArray[Any]
    ) -> tuple[Records, NDArray[np.intp]]:
        """Give the records, and the indices of the steps that are still to be played.

        Those met the batch's limit, or a game that another hand or an interrupted step had moved.
        """
        operands: list[object] = [None] * (2 * len(commands))
        operands[0::2], operands[1::2] = commands.tolist(), turns.tolist()
        answer = bytearray()
        is_first_try = np.ones(len(commands), np.bool_)
        for number, template in enumerate(templates):
            first, end = number * self._batch_steps, (number + 1) * self._batch_steps
            body = template % tuple(operands[2 * first : 2 * end])
            answer += self.client.transport.send("POST", "/batch?format=arrays", body)
            is_first_try[first:end] = not self.client.transport.was_repeated
        records = self.layout.read(answer)
        errors = records["error"]
        is_behind = ((errors == self._stale) & is_first_try) | (errors == self._over_limit)
        return records, is_behind.nonzero()[0]

    def _game(self, index: int) -> Game:
        return self.client.game(str(self.ids[index]))

    def _release(self, index: int) -> None:
        self._vacant.add(index)
        game_id, self.ids[index] = self.ids[index], None
        self._templates = []
        if index in self._borrowed:
            self._borrowed.remove(index)
        elif game_id is not None:
            with suppress(NotFoundError):
                self.client.transport.send("DELETE", f"/games/{game_id}")

    def close(self) -> None:
        """Delete its own games, if the server can still be reached, and let go of it."""
        with self._resources, suppress(TwelvedeepError):
            for index in range(len(self.ids)):
                self._release(index)
        self.ids = [None] * len(self.ids)
        self._vacant = set(range(len(self.ids)))

    def __getstate__(self) -> dict[str, Any]:
        replays = [game_id and self.client.game(game_id).replay() for game_id in self.ids]
        state = {**vars(self), "ids": replays, "_borrowed": set(), "_templates": []}
        return state | {"client": None, "_resources": None}

    def __setstate__(self, state: dict[str, Any]) -> None:
        vars(self).update(state)
        with ExitStack() as resources:
            self.client = resources.enter_context(self._connect())
            self.ids = [
                replay and self.client.import_game(replay, persist=False).id
                for replay in state["ids"]
            ]
            self._resources = resources.pop_all()
