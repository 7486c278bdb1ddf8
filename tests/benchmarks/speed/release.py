"""The last release, unpacked beside this code, as the baseline of a benchmark."""

import io
import os
import subprocess
import sys
import tarfile
from functools import cache
from pathlib import Path

from tests.support.paths import ROOT

RELEASE = "cbceb6a"


@cache
def released():
    folder = Path(os.environ["FACEDOWN_HOME"], "release")
    archive = subprocess.check_output(["git", "archive", RELEASE], cwd=ROOT)
    with tarfile.open(fileobj=io.BytesIO(archive)) as files:
        files.extractall(folder, filter="data")
    return folder


def figures(root, script, *arguments):
    """The numbers that a script prints, when it is run in a copy of the project."""
    command = [sys.executable, "-c", script, *map(str, arguments)]
    environment = os.environ | {"PYTHONDONTWRITEBYTECODE": ""}
    return [*map(float, subprocess.check_output(command, cwd=root, env=environment).split())]


def command_seconds(root, *words):
    """The CPU time of one of Facedown's commands, with its output."""
    before = os.times().children_user
    command = [sys.executable, "facedown.py", *map(str, words)]
    printed = subprocess.run(command, cwd=root, capture_output=True, text=True).stdout
    return os.times().children_user - before, printed
