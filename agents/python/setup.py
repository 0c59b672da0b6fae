"""Compiles the engine into the package, where that is possible. `sources` links to its C."""

from pathlib import Path

from setuptools import Extension, setup

TOPS = ["engine", "api", "agents/bot", "agents/native"]
FOLDERS = [
    "engine/src",
    *(f"api/{room}" for room in ("arrays", "base", "command", "content", "game", "manual")),
    *(f"api/{room}" for room in ("reply", "text")),
    "agents/bot/reference",
    "agents/native",
]
FILES = [
    "api/input/input.c",
    "api/input/spelling.c",
    "api/json/writer.c",
    *(f"agents/bot/{name}.c" for name in ("memory", "moves", "naive", "policy")),
]
# These read JSON or flags, which Python does itself.
LEFT_OUT = {"command_json.c", "option_json.c", "option_flags.c"}
# A step is many short calls, and GCC inlines few of them by itself. Clang ignores the last.
SPEED = ["-O3", "-flto=auto", "--param=max-inline-insns-auto=60"]

root = Path("sources")
found = [path for folder in FOLDERS for path in (root / folder).rglob("*.c")]
sources = [path for path in found if path.name not in LEFT_OUT] + [root / name for name in FILES]
headers = [path for top in TOPS for path in (root / top).rglob("*.h")]

setup(
    ext_modules=[
        Extension(
            "twelvedeep._native",
            sources=sorted(path.as_posix() for path in sources),
            depends=sorted(path.as_posix() for path in headers),
            include_dirs=["sources", "sources/engine/include", "sources/engine/src"],
            define_macros=[("_GNU_SOURCE", "1")],
            extra_compile_args=["-std=c17", "-fvisibility=hidden", "-pthread", *SPEED],
            extra_link_args=["-pthread", *SPEED],
            optional=True,
        )
    ]
)
