"""Which way includes may run.

A room is a folder, with those of its subfolders that have no row. Its files may include their own
room, the rooms on its row, and whatever those may include. A row names only rows above it.
"""

# fmt: off
ROOMS: dict[str, list[str]] = {
    "engine/include":       [],
    "engine/src/base":      ["engine/include"],
    "engine/src/content":   ["engine/src/base"],
    "engine/src/world":     ["engine/src/content"],
    "engine/src/knowledge": ["engine/src/content"],
    "engine/src/words":     ["engine/src/content"],
    "engine/src/rules":     ["engine/src/world", "engine/src/knowledge"],
    "engine/src":           ["engine/src/rules"],

    "api/base":             ["engine/include"],
    "api/json":             ["api/base"],
    "api/input":            ["api/json"],
    "api/command":          ["api/input"],
    "api/game":             ["api/command"],
    "api/request":          ["api/game"],
    "api/contest":          ["api/game"],
    "api/content":          ["api/command"],
    "api/text":             ["api/content"],
    "api/arrays":           ["api/content"],
    "api/reply":            ["api/text", "api/arrays"],
    "api/manual":           ["api/text", "api/arrays"],

    "remote/reading":       ["api/reply", "api/contest"],
    "remote":               ["remote/reading", "api/request"],

    "server/base":          ["api/input"],
    "server/http":          ["server/base"],
    "server/store":         ["server/base", "api/contest"],
    "server/access":        ["server/store"],
    "server/cache":         ["server/access"],
    "server/watch":         ["server/cache", "api/reply"],
    "server/loop":          ["server/watch"],
    "server/ops":           ["server/loop", "api/request", "api/manual"],
    "server/mcp":           ["server/ops"],
    "server/routes":        ["server/mcp", "server/http"],
    "server":               ["server/routes"],

    "client":               ["remote"],
    "agents":               ["remote"],
    "agents/native":        ["agents", "api/manual"],
}
# fmt: on
