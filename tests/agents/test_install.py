"""The package installs with pip, offline, with its engine or without."""

import os
import re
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
PLAY_NATIVE = """
import gymnasium, twelvedeep
assert twelvedeep.NativeGame("rogue", seed=1, rules=2).act("wait")["turn"] == 1
gymnasium.make("twelvedeep:Twelvedeep-v2").reset()
"""


def run(*command, cwd=None, **settings):
    environment = {k: v for k, v in os.environ.items() if not k.startswith(("GIT_", "PYTHONPATH"))}
    environment |= {"CFLAGS": "-O0 -g0"} | settings  # which compiles soonest
    done = subprocess.run(command, env=environment, cwd=cwd, capture_output=True, text=True)
    assert done.returncode == 0, done.stderr
    return done.stdout


def pip(verb, *arguments, **settings):
    offline = ("--quiet", "--no-index", "--no-build-isolation", "--no-cache-dir")
    run(sys.executable, "-m", "pip", verb, *offline, *arguments, **settings)


@pytest.fixture
def repository(tmp_path):
    for folder in ("agents", "api", "engine"):
        ignore = shutil.ignore_patterns("build", "*.egg-info", "__pycache__")
        shutil.copytree(folder, tmp_path / "repository" / folder, symlinks=True, ignore=ignore)
    return tmp_path / "repository"


def wheel_from_sdist(repository):
    dist = repository.parent / "dist"
    build = f"from setuptools.build_meta import build_sdist; build_sdist({str(dist)!r})"
    run(sys.executable, "-c", build, cwd=repository / "agents/python")
    shutil.rmtree(repository)
    pip("wheel", "--wheel-dir", dist, next(dist.glob("*.tar.gz")))
    return next(dist.glob("twelvedeep-*.whl"))


def git_url(repository):
    identity = ("-c", "user.name=test", "-c", "user.email=test@localhost")
    for arguments in (("init", "--quiet"), ("add", "."), ("commit", "--quiet", "-m", "Test")):
        run("git", "-C", repository, *identity, *arguments, GIT_CONFIG_GLOBAL=os.devnull)
    return f"git+file://{repository}#subdirectory=agents/python"


@pytest.mark.parametrize("source", [wheel_from_sdist, git_url])
def test_the_package_installs_with_its_engine(tmp_path, repository, source):
    target = tmp_path / "installed"
    pip("install", "--target", target, source(repository))
    assert (target / "twelvedeep/py.typed").exists()
    assert [each.name for each in target.rglob("*.[ch]")] == []
    metadata = next(target.glob("twelvedeep-*.dist-info/METADATA")).read_text()
    assert "Provides-Extra: gym" in metadata
    assert "Provides-Extra: llm" in metadata
    run(sys.executable, "-m", "twelvedeep.llm", "--help", PYTHONPATH=str(target))
    run(sys.executable, "-c", PLAY_NATIVE, PYTHONPATH=str(target), TWELVEDEEP_PROGRAM="absent")
    needed = run("readelf", "--dynamic", next(target.glob("twelvedeep/_native*.so")))
    assert set(re.findall(r"library: \[lib(\w+)", needed)) <= {"c", "m", "pthread"}


def test_with_no_compiler_the_client_installs_and_the_engine_says_what_is_missing(
    tmp_path, repository
):
    target = str(tmp_path / "installed")
    pip("install", "--target", target, repository / "agents/python", CC=str(tmp_path / "absent"))
    run(sys.executable, "-S", "-c", PLAY, PYTHONPATH=target)  # -S hides every other package
    run(sys.executable, "-c", PLAY_GYM, PYTHONPATH=target)
    with pytest.raises(AssertionError, match=r"NativeUnavailableError: .* a C compiler"):
        run(sys.executable, "-c", PLAY_GYM.replace("v1", "v2"), PYTHONPATH=target)
