"""A private server, for as long as a program needs one."""

import os
import shutil
import subprocess
import tempfile
from collections.abc import Iterator
from contextlib import contextmanager

from twelvedeep.client import Client
from twelvedeep.errors import LocalServerError

_PROGRAM = "twelvedeep-server"
_READY = "listening on "
_A_YEAR = 365 * 24 * 60 * 60

# A shell runs the server, and stops it on a line or the end of its input. So the server ends with
# this process even if that is killed. They have a process group of their own, which is `0` here.
_KEEPER = '"$@" </dev/null & exec >/dev/null; trap "" TERM; read -r line; kill -TERM 0; wait'


def _find_program(program: str | os.PathLike[str] | None) -> str:
    wanted = os.fspath(program or os.environ.get("TWELVEDEEP_PROGRAM") or _PROGRAM)
    found = shutil.which(wanted)
    if found is None:
        raise LocalServerError(
            f"There is no program {wanted!r}. Build {_PROGRAM} with `make`, and put it on the PATH "
            "or name it in $TWELVEDEEP_PROGRAM. Or give the URL of a server that is running."
        )
    return found


@contextmanager
def local_server(
    *flags: str,
    db: str | os.PathLike[str] = ":memory:",
    program: str | os.PathLike[str] | None = None,
) -> Iterator[Client]:
    """Run a server on a free port, and give a client for it. Its games are lost unless `db` is set.

    `flags` go to the server. `program` defaults to $TWELVEDEEP_PROGRAM, and then to
    twelvedeep-server on the PATH.
    """
    presets = {"PORT": "0", "DB": os.fspath(db), "IDLE_TIMEOUT": str(_A_YEAR)}
    environment = {k: v for k, v in os.environ.items() if not k.startswith("TWELVEDEEP_")}
    environment |= {f"TWELVEDEEP_{flag}": value for flag, value in presets.items()}
    command = ["/bin/sh", "-c", _KEEPER, _PROGRAM, _find_program(program), *flags]
    owner = os.getpid()
    with tempfile.TemporaryFile() as complaints:
        keeper = subprocess.Popen(
            command,
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            stderr=complaints,
            env=environment,
            start_new_session=True,
        )
        try:
            line = keeper.stdout.readline().decode(errors="replace") if keeper.stdout else ""
            if not line.startswith(_READY):
                complaints.seek(0)
                reason = complaints.read().decode(errors="replace").strip()
                raise LocalServerError(f"The server did not start. {reason}")
            with Client(line.removeprefix(_READY).strip()) as client:
                yield client
        finally:
            if os.getpid() == owner:  # a forked child leaves its parent's server alone
                keeper.communicate(b"\n")
