"""The endpoint's key, and text without it."""

import json
import os
import re
from urllib.parse import quote

DEFAULT_VARIABLE = "OPENAI_API_KEY"
_SHORTEST_REAL_KEY = 8


class Secret:
    """The key in an environment variable. A local endpoint needs none, so it may be empty."""

    def __init__(self, variable: str | None) -> None:
        self.key = os.environ.get(variable or DEFAULT_VARIABLE, "").strip()
        if variable and not self.key:
            raise ValueError(
                "--key-variable takes the name of an environment variable that is set."
            )
        if not (self.key.isascii() and self.key.isprintable()):
            raise ValueError("The endpoint's key holds only printable ASCII characters.")
        escaped = json.dumps(self.key)[1:-1]
        forms = (escaped.replace("/", "\\/"), escaped, quote(self.key, safe=""), self.key)
        pattern = "|".join(map(re.escape, forms))
        if len(self.key) < _SHORTEST_REAL_KEY:  # a stand-in such as "x" is part of many words
            pattern = rf"(?<!\w)(?:{pattern})(?!\w)"
        self._pattern = re.compile(pattern)

    def hide(self, text: str) -> str:
        """Make text fit to print or store: no key, and no control character but tab and newline.

        Cut the text only afterwards, or a part of the key could be left.
        """
        text = re.sub(r"[\x00-\x08\x0b-\x1f\x7f-\x9f\ud800-\udfff]", "", text)
        return self._pattern.sub("[key]", text) if self.key else text
