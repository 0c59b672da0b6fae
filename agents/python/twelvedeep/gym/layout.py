"""The records of `?format=arrays`, as NumPy and Gymnasium see them."""

from typing import Any

import numpy as np
from gymnasium import spaces
from numpy.typing import NDArray

Observation = dict[str, NDArray[Any]]
Records = NDArray[np.void]

# These tell how a request went, and are no part of an observation.
_OUTCOME = ("error", "has_state", "status", "stopped")


class Layout:
    """What the numbers in an observation stand for, from the `observation` of `GET /rules`."""

    actions: tuple[str, ...]
    """The command for each action number, with no target. It is empty for a spare number."""
    targets: tuple[int, ...]
    """For each action number, the row of `monsters` at which it is aimed, or -1."""
    labels: dict[str, list[str]]
    """The name of each index of a field's last axis: `labels["hero"].index("hp")`."""
    values: dict[str, list[str]]
    """The name of each value of a field or a column: `values["monsters.kind"][2]`."""

    def __init__(self, description: dict[str, Any]) -> None:
        fields = {field["name"]: field for field in description["fields"]}
        # Gymnasium takes a mask only as int8.
        fields["action_mask"] = {**fields.pop("mask"), "type": "int8"}
        self._observed = {
            name: fields[name]
            for name in sorted(fields)
            if fields[name].get("observed", name not in _OUTCOME)
        }
        self.actions = tuple(description["actions"])
        self.targets = tuple(description.get("targets", [-1] * len(self.actions)))
        choices = zip(self.actions, self.targets, strict=True)
        self._numbers = {choice: number for number, choice in enumerate(choices) if choice[0]}
        self._stateless_size: int = description.get("stateless_size", description["size"])
        self.labels = {name: field["labels"] for name, field in fields.items() if "labels" in field}
        self.values = {name: field["values"] for name, field in fields.items() if "values" in field}
        for name, field in fields.items():
            for column in field.get("columns", []):
                self.labels.setdefault(name, []).append(column["name"])
                if "values" in column:
                    self.values[f"{name}.{column['name']}"] = column["values"]
        self.dtype = np.dtype(
            {
                "names": list(fields),
                "formats": [self._format(name, field) for name, field in fields.items()],
                "offsets": [field["offset"] for field in fields.values()],
                "itemsize": description["size"],
            }
        )

    @staticmethod
    def _format(name: str, field: dict[str, Any]) -> np.dtype[Any]:
        """Give an observed scalar the shape (1,), as learning libraries expect of a Box."""
        element = np.dtype(np.dtype(field["type"]).newbyteorder("<").str)
        return element if name in _OUTCOME else np.dtype((element, tuple(field["shape"] or [1])))

    def space(self) -> spaces.Dict:
        """Give a new space for one game's observations."""
        return spaces.Dict({name: self._box(name, field) for name, field in self._observed.items()})

    def _box(self, name: str, field: dict[str, Any]) -> spaces.Box:
        shape, element = self.dtype[name].shape, np.dtype(field["type"]).type
        columns = field.get("columns", [field])
        low, high = (
            np.full(shape, [column[bound] for column in columns], element)
            for bound in ("low", "high")
        )
        return spaces.Box(low, high, shape, element)

    def read(self, answer: bytes | bytearray) -> Records:
        """Give the records in an answer, whose games are all under this layout's rules.

        A step of a batch that reached no game gives a record that is all zero but for `error`.
        """
        size, has_state = self.dtype.itemsize, 1
        if len(answer) % size == 0 and all(answer[has_state::size]):
            return np.frombuffer(answer, self.dtype)
        records = bytearray()
        start = 0
        while start < len(answer):
            head = answer[start : start + has_state + 1]
            length = size if head[has_state:] == b"\1" else self._stateless_size
            if start + length > len(answer):
                raise ValueError("These are not whole records of this layout's rules.")
            records += answer[start : start + length].ljust(size, b"\0")
            start += length
        return np.frombuffer(records, self.dtype)

    def command(self, action: int, record: np.void) -> str | None:
        """Give the command that an action number stands for, in the game that a record shows.

        It is None for a spare number, and for one that is aimed at an empty row of `monsters`.
        """
        line, row = self.actions[action], self.targets[action]
        if row < 0:
            return line or None
        target = record["monster_ids"][row]
        return f"{line} {target}" if target else None

    def action(self, command: str, record: np.void) -> int:
        """Give the action number of a command as a replay has it: the reverse of `command`."""
        number = self._numbers.get((command, -1))
        line, _, target = command.rpartition(" ")
        if number is None and (line, 0) in self._numbers and target.isdecimal():
            ids = [each for each in record["monster_ids"].tolist() if each]
            number = self._numbers[line, ids.index(int(target))] if int(target) in ids else None
        if number is None:
            raise ValueError(f"No action stands for {command!r} here.")
        return number

    def nearest_action(self, command: str, record: np.void) -> int:
        """Like `action`, but where no action has the command's target, give one with none."""
        try:
            return self.action(command, record)
        except ValueError:
            return self.action(command.rpartition(" ")[0], record)

    def __deepcopy__(self, _: object) -> "Layout":
        return self  # it never changes

    def observe(self, records: Records) -> Observation:
        """Give views of the records, with a row for each game."""
        return {name: records[name] for name in self._observed}
