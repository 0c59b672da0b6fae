"""One game's messages, within a size.

Messages are only ever added, so an endpoint's cache holds all but the newest. When they outgrow
the size, they all give way to one that ends with the full view. So no brief view, which tells only
what changed, outlives the full one that it builds on.
"""

import json
from collections import deque

from twelvedeep.llm.answer import Answer, Call, Json
from twelvedeep.llm.guide import Guide
from twelvedeep.llm.sizes import cut, json_size

_MOVES_RECALLED = 8
_BYTES_OF_A_MOVE = 240
_BYTES_OF_A_FAULTY_ANSWER = 1000


class Conversation:
    def __init__(self, guide: Guide, size: int, view: str) -> None:
        self._guide = guide
        self._room = size - json_size(guide.tools)
        self._moves: deque[str] = deque(maxlen=_MOVES_RECALLED)
        self._last_results = ""
        self._ids: set[str] = set()
        self.messages: list[Json] = []
        self.restart(view)

    @property
    def is_full(self) -> bool:
        return json_size(self.messages) > self._room

    @property
    def is_fresh(self) -> bool:
        """Whether a restart would make it no shorter."""
        return len(self.messages) == 2

    def recall(self, turn: int, commands: list[str], note: str) -> None:
        """Keep a move, for the next restart to tell."""
        line = " ".join(f"- Turn {turn}: {', '.join(commands)}. {note}".split())
        self._moves.append(cut(line, _BYTES_OF_A_MOVE))

    def add(self, answer: Answer, results: list[str]) -> None:
        """Add an answer, and the result of each of its calls, or else one about its fault."""
        self._last_results = "\n".join(results)
        if answer.calls and answer.calls[0].sent:
            calls = [self._write_call(call) for call in answer.calls]
            said = {"role": "assistant", "content": answer.text, "tool_calls": calls}
            self.messages.append(said | answer.thinking)
            self.messages += [
                {"role": "tool", "tool_call_id": call["id"], "content": result}
                for call, result in zip(calls, results, strict=True)
            ]
            return
        # Endpoints refuse a history that holds a malformed call, or an empty message.
        text = answer.text if answer.calls else cut(answer.text, _BYTES_OF_A_FAULTY_ANSWER)
        self.messages.append({"role": "assistant", "content": text or "(nothing)"})
        self.messages.append({"role": "user", "content": self._last_results})

    def restart(self, view: str) -> None:
        """Begin again with the last moves and results, as far as they fit, and the full view."""
        past = ""
        if self._moves:
            past += "Your last moves:\n" + "\n".join(self._moves) + "\n\n"
        if self._last_results:
            past += "The result of your last answer:\n" + self._last_results
        self._ids.clear()
        self._open(past, view)
        while past and self.is_full:
            past = past[: len(past) * 9 // 10]
            self._open(past, view)

    def _open(self, past: str, view: str) -> None:
        content = f"{past}\n\nThe game as it stands:\n{view}".lstrip()
        self.messages = [self._guide.system, {"role": "user", "content": content}]

    def _write_call(self, call: Call) -> Json:
        name, number = call.sent.get("id"), len(self._ids)
        while not (name and isinstance(name, str)) or name in self._ids:
            number += 1
            name = f"call{number:05}"  # Mistral's models take only nine letters and digits
        self._ids.add(name)
        function = {"name": call.name, "arguments": json.dumps(call.arguments)}
        kept = {key: value for key, value in call.sent.items() if key != "index"}
        return kept | {"id": name, "type": "function", "function": function}
