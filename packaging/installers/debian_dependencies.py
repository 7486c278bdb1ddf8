"""What the Debian package depends on, which follows from the symbols that its binaries use."""

import subprocess
import sys
from collections.abc import Iterable
from pathlib import Path
from typing import NamedTuple

from installers.product import fresh_folder, tool

ADVICE = "On Debian or Ubuntu: sudo apt-get install dpkg-dev"


class Library(NamedTuple):
    name: str
    """With its ABI's number, as a `shlibs` file has it."""
    dependency: str
    functions: tuple[str, ...]
    """Those that the bundle uses. The dependency's version has them all."""
    prefix: str
    """Of the names of the library's other functions."""


WITHOUT_SYMBOL_LISTS = (
    Library(
        "libzstd 1",
        "libzstd1 (>= 1.4.8)",
        ("ZSTD_decompress", "ZSTD_getErrorName", "ZSTD_getFrameContentSize", "ZSTD_isError"),
        "ZSTD_",
    ),
    Library(
        "libX11-xcb 1",
        "libx11-xcb1 (>= 2:1.7.2)",
        ("XGetXCBConnection", "XSetEventQueueOwner"),
        "XGetXCB",
    ),
)
"""Debian does not record when these gained each symbol, so dpkg would ask for the builder's own."""


def of_package(root: Path, files: Iterable[Path]) -> str:
    """Each library, with the oldest version that has the symbols."""
    binaries = [each for each in files if _is_elf(each)]
    listing = [tool("nm", "It is in binutils."), "--dynamic", "--undefined-only", "--format=posix"]
    symbols = subprocess.check_output([*listing, *binaries], text=True).split()
    work = fresh_folder("shlibdeps")
    (work / "debian").mkdir()
    (work / "debian/control").touch()
    (work / "debian/shlibs.local").write_text(overrides(symbols))
    private = [f"-l{folder}" for folder in sorted({each.parent for each in binaries})]
    flags = ["-O", "--ignore-missing-info", "--warnings=0", f"-S{root}", *private]
    command = [tool("dpkg-shlibdeps", ADVICE), *flags, *map(str, binaries)]
    found = subprocess.check_output(command, cwd=work, text=True)
    return found.strip().removeprefix("shlibs:Depends=")


def overrides(symbols: list[str]) -> str:
    """The lines of `shlibs.local`. A function that nobody has dated stops the build."""
    for library in WITHOUT_SYMBOL_LISTS:
        for symbol in symbols:
            if symbol.startswith(library.prefix) and symbol not in library.functions:
                sys.exit(f"If {library.dependency} has {symbol}, list it in {__file__}.")
    return "".join(f"{each.name} {each.dependency}\n" for each in WITHOUT_SYMBOL_LISTS)


def _is_elf(path: Path) -> bool:
    with path.open("rb") as file:
        return file.read(4) == b"\x7fELF"
