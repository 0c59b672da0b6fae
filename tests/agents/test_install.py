"""The package installs with pip, offline, and plays with the standard library alone."""

import os
import shutil
import subprocess
import sys

import pytest

PLAY = """
import twelvedeep
with twelvedeep.local_server() as client:
    assert client.new_game("fighter").act("wait")["turn"] == 1
"""
PLAY_GYM = """
import gymnasium
with gymnasium.make("twelvedeep:Twelvedeep-v1") as env:
    env.reset()
"""


def run(*command, **settings):
    environment = {k: v for k, v in os.environ.items() if not k.startswith(("GIT_", "PYTHONPATH"))}
    subprocess.run(command, env=environment | settings, check=True)


def pip(verb, *arguments):
    offline = ("--quiet", "--no-index", "--no-build-isolation", "--no-cache-dir")
    run(sys.executable, "-m", "pip", verb, *offline, *arguments, PIP_ROOT_USER_ACTION="ignore")


def build_wheel(repository):
    pip("wheel", "--wheel-dir", repository / "dist", repository / "agents/python")
    return next(repository.glob("dist/twelvedeep-*-py3-none-any.whl"))


def commit(repository):
    identity = ("-c", "user.name=test", "-c", "user.email=test@localhost")
    for arguments in (("init", "--quiet"), ("add", "."), ("commit", "--quiet", "-m", "Test")):
        run("git", "-C", repository, *identity, *arguments, GIT_CONFIG_GLOBAL=os.devnull)
    return f"git+file://{repository}#subdirectory=agents/python"


@pytest.mark.parametrize("source", [build_wheel, commit])
def test_the_package_installs_and_plays(tmp_path, source):
    repository, target = tmp_path / "repository", tmp_path / "installed"
    shutil.copytree("agents/python", repository / "agents/python")
    pip("install", "--target", target, source(repository))
    assert (target / "twelvedeep/py.typed").exists()
    metadata = next(target.glob("twelvedeep-*.dist-info/METADATA")).read_text()
    assert "Provides-Extra: gym" in metadata
    assert "Provides-Extra: llm" in metadata
    run(sys.executable, "-m", "twelvedeep.llm", "--help", PYTHONPATH=str(target))
    run(sys.executable, "-S", "-c", PLAY, PYTHONPATH=str(target))  # -S hides every other package
    run(sys.executable, "-c", PLAY_GYM, PYTHONPATH=str(target))
