"""Finding out whether a window can open before Qt tries, since Qt aborts and blames one library.

Standard library only: `packaging/run.py` uses this before anything is installed.
"""

import ctypes
import os
import sys

from engines.core.errors import FacedownError

_FOR_QT = {
    "libEGL.so.1": "libegl1",
    "libGL.so.1": "libgl1",
    "libglib-2.0.so.0": "libglib2.0-0",
    "libfontconfig.so.1": "libfontconfig1",
    "libdbus-1.so.3": "libdbus-1-3",
    "libxkbcommon.so.0": "libxkbcommon0",
}
_FOR_X11 = {
    "libxcb-cursor.so.0": "libxcb-cursor0",
    "libxcb-icccm.so.4": "libxcb-icccm4",
    "libxcb-image.so.0": "libxcb-image0",
    "libxcb-keysyms.so.1": "libxcb-keysyms1",
    "libxcb-randr.so.0": "libxcb-randr0",
    "libxcb-render-util.so.0": "libxcb-render-util0",
    "libxcb-shape.so.0": "libxcb-shape0",
    "libxcb-sync.so.1": "libxcb-sync1",
    "libxcb-xfixes.so.0": "libxcb-xfixes0",
    "libxcb-xkb.so.1": "libxcb-xkb1",
    "libxkbcommon-x11.so.0": "libxkbcommon-x11-0",
}
_FOR_WAYLAND = {
    "libwayland-client.so.0": "libwayland-client0",
    "libwayland-cursor.so.0": "libwayland-cursor0",
}
_BY_PLATFORM = {"xcb": _FOR_X11, "wayland": _FOR_WAYLAND}


def window_platform() -> str:
    """As Qt names it."""
    return os.environ.get("QT_QPA_PLATFORM") or (
        "wayland" if os.environ.get("WAYLAND_DISPLAY") else "xcb"
    )


def missing_libraries(*platforms: str) -> dict[str, str]:
    """Each system library that Qt needs and cannot load, with the Debian package that has it."""
    if sys.platform != "linux":
        return {}
    needed = _FOR_QT.copy()
    for platform in platforms:
        needed |= _BY_PLATFORM.get(platform, {})
    return {library: package for library, package in needed.items() if not _loads(library)}


def describe_missing(missing: dict[str, str]) -> str:
    return (
        f"Facedown needs these system libraries: {', '.join(missing)}.\n"
        f"On Debian or Ubuntu: sudo apt-get install {' '.join(missing.values())}"
    )


def require_display(*, offscreen: bool) -> None:
    if offscreen:
        os.environ["QT_QPA_PLATFORM"] = "offscreen"
        if sys.platform == "win32":  # Off screen, Qt finds no fonts for other scripts, and warns.
            os.environ.setdefault("QT_QPA_FONTDIR", os.path.expandvars(r"%SYSTEMROOT%\Fonts"))
    platform = window_platform()
    if missing := missing_libraries(platform):
        raise FacedownError(describe_missing(missing))
    if sys.platform == "linux" and platform == "xcb" and not os.environ.get("DISPLAY"):
        raise FacedownError(
            "There is no display to open a window on. 'facedown --help' lists the commands "
            "that need none."
        )


def _loads(library: str) -> bool:
    try:
        ctypes.CDLL(library)
    except OSError:
        return False
    return True
