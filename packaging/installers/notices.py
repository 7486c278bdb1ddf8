"""The licence of everything that a bundle carries, for the About box and the installers."""

import re
import shutil
import subprocess
import sys
import sysconfig
from collections.abc import Iterable, Iterator
from importlib import metadata
from pathlib import Path

from packaging.requirements import Requirement

from installers.product import COMMAND, RECIPES

_LICENCE = re.compile("LICEN[CS]E|COPYING|NOTICE", re.IGNORECASE)


def write(folder: Path, binaries: Iterable[Path]) -> list[Path]:
    """A file for each. Qt's wheels hold no licence: `assets/licences` has it."""
    folder.mkdir(parents=True, exist_ok=True)
    packages = [*_needed_by(COMMAND), metadata.distribution("pyinstaller")]
    sources = {each.name: _licence_files(each) for each in packages}
    sources["Python"] = [_python_licence()]
    sources |= {name: [path] for name, path in _native_licences(list(binaries))}
    written = []
    for name, paths in sources.items():
        if paths:
            texts = (path.read_text(encoding="utf-8", errors="replace") for path in paths)
            written.append(folder / f"{name}.txt")
            written[-1].write_text("\n\n".join(texts), encoding="utf-8")
    return written


def _needed_by(name: str) -> Iterator[metadata.Distribution]:
    for requirement in map(Requirement, metadata.requires(name) or ()):
        if not requirement.marker or requirement.marker.evaluate({"extra": ""}):
            yield metadata.distribution(requirement.name)
            yield from _needed_by(requirement.name)


def _licence_files(package: metadata.Distribution) -> list[Path]:
    files = (each for each in package.files or () if each.parts[0].endswith(".dist-info"))
    return [Path(each.locate()) for each in files if _LICENCE.match(each.name)]


def _python_licence() -> Path:
    """Conda's Python for Windows names it `LICENSE_PYTHON.txt`."""
    folders = (sysconfig.get_path("stdlib"), sys.base_prefix)
    return next(path for each in folders for path in Path(each).glob("LICENSE*.txt"))


def _native_licences(binaries: list[Path]) -> Iterator[tuple[str, Path]]:
    if any(each.name.startswith("libicu") for each in binaries):
        yield "ICU", RECIPES / "ICU.txt"
    if shutil.which("dpkg-query"):
        libraries = [
            each
            for each in binaries
            if each.is_relative_to("/lib") or each.is_relative_to("/usr/lib")
        ]
        patterns = [f"*/{each.name}" for each in libraries]
        found = subprocess.run(
            ["dpkg-query", "--search", *patterns], capture_output=True, text=True
        )
        for package in re.findall(r"^([a-z0-9.+-]+):", found.stdout, re.MULTILINE):
            if (path := Path("/usr/share/doc", package, "copyright")).exists():
                yield package, path
