"""A log of faults in Facedown itself."""

import faulthandler
import platform
import re
import tempfile
import traceback
from contextlib import suppress
from datetime import datetime
from logging import makeLogRecord
from logging.handlers import RotatingFileHandler
from pathlib import Path

from engines.files import disk, folders
from engines.files.limits import MEGABYTE
from engines.version import __version__

_CRASH = re.compile(rb"^(?:Fatal Python error|Windows fatal exception): (?!code 0x800[1-9])", re.M)
"""Python also logs COM's errors as fatal, though Windows handles them and the program goes on."""
_CRASH_NOTED = "The crash above has been reported."


def log(error: BaseException) -> Path | None:
    """Where it was written: with the user's files, or failing that with temporary ones."""
    entry = "".join([_heading(), *traceback.format_exception(error), "\n"])
    data = entry.encode(errors="backslashreplace")
    with suppress(disk.WriteFailed, OSError):
        path = folders.fault_log()
        path.parent.mkdir(parents=True, exist_ok=True)
        disk.append(path, data)
        return path
    with suppress(disk.WriteFailed, OSError):
        path = Path(tempfile.mkdtemp(prefix="facedown-"), folders.fault_log().name)
        disk.append(path, data)
        return path
    return None


def log_crashes() -> bool:
    """From now on a crash in native code is logged too. Returns whether the last run crashed."""
    path = folders.fault_log()
    try:
        path.parent.mkdir(parents=True, exist_ok=True)
        handler = RotatingFileHandler(path, maxBytes=MEGABYTE, backupCount=1, encoding="utf-8")
        has_crashed = bool(_CRASH.search(path.read_bytes().split(_CRASH_NOTED.encode())[-1]))
        if has_crashed:
            disk.append(path, f"{_heading()}{_CRASH_NOTED}\n\n")
        elif handler.shouldRollover(makeLogRecord({})):
            handler.doRollover()
    except (disk.WriteFailed, OSError):
        return False
    if handler.stream:
        faulthandler.enable(handler.stream)
    return has_crashed


def _heading() -> str:
    return (
        f"{datetime.now():%Y-%m-%d %H:%M:%S} Facedown {__version__}, "
        f"Python {platform.python_version()}, {platform.platform()}\n"
    )
