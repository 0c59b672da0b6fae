"""Text, measured in bytes of UTF-8."""

import json


def cut(text: str, size: int) -> str:
    """Give the whole characters at the start that fit in `size` bytes."""
    return text.encode(errors="replace")[:size].decode(errors="ignore")


def json_size(value: object) -> int:
    """Give the bytes that a value takes in a request."""
    return len(json.dumps(value, ensure_ascii=False, separators=(",", ":")).encode())
