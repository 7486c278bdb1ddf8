"""A log of faults in Facedown itself."""

import platform
import tempfile
import traceback
from contextlib import suppress
from datetime import datetime
from pathlib import Path

from engines.files import disk, folders
from engines.files.limits import MEGABYTE
from engines.version import __version__


def log(error: BaseException) -> Path | None:
    """Where it was written: with the user's files, or failing that with temporary ones."""
    heading = (
        f"{datetime.now():%Y-%m-%d %H:%M:%S} Facedown {__version__}, "
        f"Python {platform.python_version()}, {platform.platform()}\n"
    )
    entry = "".join([heading, *traceback.format_exception(error), "\n"])
    data = entry.encode(errors="backslashreplace")
    with suppress(disk.WriteFailed, OSError):
        path = folders.fault_log()
        path.parent.mkdir(parents=True, exist_ok=True)
        if path.exists() and path.stat().st_size > MEGABYTE:
            path.replace(path.with_suffix(".old.log"))
        disk.append(path, data)
        return path
    with suppress(disk.WriteFailed, OSError):
        path = Path(tempfile.mkdtemp(prefix="facedown-"), folders.fault_log().name)
        disk.append(path, data)
        return path
    return None
