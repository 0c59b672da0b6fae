"""One game, played by a model."""

from dataclasses import dataclass, field
from threading import Event

from twelvedeep.client import Client
from twelvedeep.errors import InvalidRequestError, RefusedError, StaleTurnError
from twelvedeep.llm.answer import Answer, Call, read_commands
from twelvedeep.llm.conversation import Conversation
from twelvedeep.llm.endpoint import Endpoint, RejectedError
from twelvedeep.llm.guide import Guide
from twelvedeep.llm.options import Options
from twelvedeep.llm.secret import Secret
from twelvedeep.llm.sizes import cut
from twelvedeep.wire import Detail

_BYTES_OF_A_NOTE = 2000
_NO_SUCH_TOOL = "There is no such tool."
_NO_COMMAND = 'act takes one list of whole commands, as in {"commands": ["fight 3", "take"]}.'
_JOINED = "These commands were joined to those of the first call of act. See its result."


@dataclass
class Table:
    """What the games of a run share."""

    options: Options
    secret: Secret
    endpoint: Endpoint
    guide: Guide
    halted: Event = field(default_factory=Event)
    """Once it is set, no game makes another call."""


class Player:
    def __init__(self, table: Table, client: Client, game: str) -> None:
        self._table = table
        self._client = client
        self.game = client.game(game)
        self._talk = Conversation(table.guide, table.options.context_bytes, self.game.text())
        self.calls = 0
        self.rejections = 0
        """How often the endpoint refused a conversation, which then began again."""
        self.given_up: str | None = None
        """Why the game was left unfinished, if that was the model's doing."""

    def play(self) -> None:
        """Play until the game ends, the model is given up on, or the run is halted."""
        options, idle = self._table.options, 0
        while self.game.playing and not self._table.halted.is_set():
            if idle >= options.patience:
                self.given_up = f"{idle} answers in a row played no turn"
                return
            if self.calls >= options.max_game_calls:
                self.given_up = "it reached --max-game-calls"
                return
            turn = self.game.state["turn"]
            answer = self._ask()
            self._talk.add(answer, self._carry_out(answer))
            idle = idle + 1 if self.game.state["turn"] == turn else 0

    def _ask(self) -> Answer:
        if self._talk.is_full:
            self._talk.restart(self.game.text())
        self.calls += 1
        try:
            answer = self._table.endpoint.ask(self._talk.messages, self._table.guide.tools)
        except RejectedError:
            if self._talk.is_fresh:
                raise
            self.rejections += 1
            self._talk.restart(self.game.text())
            return self._ask()
        if fault := next(filter(None, map(self._find_fault, answer.calls)), None):
            return Answer(answer.text, fault=fault)
        return answer

    def _find_fault(self, call: Call) -> str | None:
        if not self._table.guide.has_tool(call.name):
            return _NO_SUCH_TOOL
        return _NO_COMMAND if call.name == "act" and not read_commands(call.arguments) else None

    def _carry_out(self, answer: Answer) -> list[str]:
        """Several calls of `act` make one list, so that danger stops the rest as in any list."""
        if answer.fault:
            return [f"{answer.fault} Nothing was played. Call act, look or rules."]
        acts = [call for call in answer.calls if call.name == "act"]
        results = []
        for call in answer.calls:
            if call.name != "act":
                rules = self.game.state["rules"]
                results.append(self._table.guide.look_up(self._client, call, self.game.id, rules))
            elif call is acts[0]:
                results.append(self._act(acts, self._write_note(answer, acts)))
            else:
                results.append(_JOINED)
        return results

    def _write_note(self, answer: Answer, acts: list[Call]) -> str:
        """What the model chose to say comes first, since its reasoning is often cut."""
        parts = [*(act.arguments.get("note") for act in acts), answer.text, answer.reasoning]
        note = "\n\n".join(part for part in parts if part and isinstance(part, str))
        return cut(self._table.secret.hide(note).strip(), _BYTES_OF_A_NOTE)

    def _act(self, acts: list[Call], note: str) -> str:
        commands = [line for act in acts for line in read_commands(act.arguments)]
        detail: Detail = "full" if acts[-1].arguments.get("detail") == "full" else "brief"
        stored = note if note and self._table.options.notes else None
        turn = self.game.state["turn"]
        try:
            view = self._send(commands, stored, detail)
        except StaleTurnError:
            return "Someone else has played, so your commands were not.\n" + self.game.text()
        except (RefusedError, InvalidRequestError) as error:
            return error.text or str(error)
        self._talk.recall(turn, commands, note)
        return view

    def _send(self, commands: list[str], note: str | None, detail: Detail) -> str:
        action = commands[0] if len(commands) == 1 else commands
        try:
            return self.game.act_text(action, note=note, detail=detail)
        except InvalidRequestError as error:
            if note is None or error.code != "too_large":
                raise
        return self._send(commands, None, detail)  # the game's notes are full
