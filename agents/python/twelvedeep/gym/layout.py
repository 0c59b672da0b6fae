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
    """The command for each action number."""
    labels: dict[str, list[str]]
    """The name of each index of a field: `labels["hero"].index("hp")`."""
    values: dict[str, list[str]]
    """The name of each value of a field: `values["terrain"][2]`."""

    def __init__(self, description: dict[str, Any]) -> None:
        fields = {field["name"]: field for field in description["fields"]}
        # Gymnasium takes a mask only as int8.
        fields["action_mask"] = {**fields.pop("mask"), "type": "int8"}
        self._observed = {name: fields[name] for name in sorted(fields) if name not in _OUTCOME}
        self.actions = tuple(description["actions"])
        self.labels = {name: field["labels"] for name, field in fields.items() if "labels" in field}
        self.values = {name: field["values"] for name, field in fields.items() if "values" in field}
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
        return spaces.Dict(
            {
                name: spaces.Box(
                    field["low"],
                    field["high"],
                    self.dtype[name].shape,
                    np.dtype(field["type"]).type,
                )
                for name, field in self._observed.items()
            }
        )

    def observe(self, records: Records) -> Observation:
        """Give views of the records, with a row for each game."""
        return {name: records[name] for name in self._observed}
