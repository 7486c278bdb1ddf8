"""An NSIS installer, for one user and so with no need of an administrator."""

import os
import platform
import re
import subprocess
from fnmatch import fnmatch
from pathlib import Path

from installers import icons
from installers.product import (
    BUNDLE,
    DIST,
    FILE_TYPES,
    NAME,
    RECIPES,
    ROOT,
    VERSION,
    fresh_folder,
    tool,
)

APP, COMMAND = NAME, "facedown-cli"
"""A Windows program has either a console or none, so there are two."""

_NUMBERS = (*map(int, re.findall(r"\d+", VERSION)[:3]), 0)
_PARTS_OF_WINDOWS = (
    "api-ms-win-*.dll", "ucrtbase.dll", "icuuc*.dll", "icudt*.dll", "bcryptprimitives.dll",
    "mscms.dll",
)  # fmt: skip


def is_part_of_windows(library: str) -> bool:
    """Windows 10 has its own. PyInstaller takes a copy that it finds elsewhere, as in conda."""
    return any(fnmatch(Path(library).name.lower(), each) for each in _PARTS_OF_WINDOWS)


def package() -> list[Path]:
    usual = str(Path(os.environ.get("PROGRAMFILES(X86)", ""), "NSIS"))
    makensis = tool("makensis", "Install NSIS 3, from nsis.sourceforge.io.", usual)
    path = write_definitions()
    subprocess.run([makensis, "-V2", "-WX", RECIPES / "facedown.nsi"], check=True)
    return [path]


def write_definitions() -> Path:
    """What the recipe includes. Its paths are relative, so makensis on Linux can read them too.

    Returns where the installer will be.
    """
    work = fresh_folder("nsis")
    DIST.mkdir(exist_ok=True)
    path = DIST / f"{NAME}-{VERSION}-windows-{platform.machine().lower()}-setup.exe"
    line = '!insertmacro ${{EACH_TYPE}} "{0.key}" "{0.suffix}" "{0.description}"\n'
    types = map(line.format, FILE_TYPES)
    (work / "types.nsh").write_text("".join(types), encoding="utf-8")
    paths = {
        "BUNDLE": BUNDLE,
        "TYPES": work / "types.nsh",
        "ICON": icons.write(work / "icon.ico"),
        "CREDITS": ROOT / "assets" / "licences" / "Credits.txt",
        "OUTPUT": path,
    }
    values = {"VERSION": VERSION, "NUMBERS": ".".join(map(str, _NUMBERS))}
    values |= {name: os.path.relpath(each, RECIPES) for name, each in paths.items()}
    lines = (f'!define {name} "{value}"\n' for name, value in values.items())
    (work / "definitions.nsh").write_text("".join(lines), encoding="utf-8")
    return path


def version_info() -> object:
    """What Explorer shows among a program's properties."""
    from PyInstaller.utils.win32 import versioninfo as info

    words = {
        "ProductName": NAME,
        "FileDescription": NAME,
        "ProductVersion": VERSION,
        "FileVersion": VERSION,
    }
    table = info.StringTable("040904B0", [info.StringStruct(*each) for each in words.items()])
    language = info.VarStruct("Translation", [0x0409, 0x04B0])
    return info.VSVersionInfo(
        info.FixedFileInfo(filevers=_NUMBERS, prodvers=_NUMBERS),
        [info.StringFileInfo([table]), info.VarFileInfo([language])],
    )
