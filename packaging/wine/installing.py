"""Building the installer on the rig, running it, and removing what it installed."""

import getpass
import hashlib
import subprocess
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from pathlib import Path

from smoke import require
from wine import rig

USER = rig.DRIVE / "users" / getpass.getuser()
INSTALLED = USER / "AppData/Local/Programs/Facedown"
LIBRARY = USER / "AppData/Local/Facedown"

_BUNDLE = rig.SOURCE / "build/facedown"
_SHORTCUT = USER / "AppData/Roaming/Microsoft/Windows/Start Menu/Programs/Facedown.lnk"
_CLASSES = (".facedown", ".fdshare", "Facedown.save", "Facedown.share")
_KEYS = (
    r"HKCU\Software\Microsoft\Windows\CurrentVersion\Uninstall\Facedown",
    *(rf"HKCU\Software\Classes\{name}" for name in _CLASSES),
)


def freeze() -> None:
    """Freeze the bundle with Windows Python, and check that no stand-in is in it."""
    rig.copy_source()
    rig.python("packaging/build.py", "--bundle")
    _require_no_stand_ins(_BUNDLE)


def pack() -> None:
    """Make the installer from the bundle, with Debian's NSIS."""
    rig.copy_source()
    define = "from installers import windows; windows.write_definitions()"
    rig.python("-c", f"import sys; sys.path.append('packaging'); {define}")
    # NSIS makes a 32-bit installer unless it is told not to, and the rig's Wine runs only 64-bit.
    recipe = rig.SOURCE / "packaging/recipes/facedown.nsi"
    rig.run("makensis", "-V2", "-WX", "-XTarget amd64-unicode", recipe)
    print(f"{_installer()}: {_installer().stat().st_size / 1e6:.1f} MB")


def install() -> None:
    """Run the installer, and check its files, menu entry and registry keys."""
    rig.run("wine", _installer(), "/S")
    lacking = _digests(_BUNDLE).items() - _digests(INSTALLED).items()
    require(not lacking, f"These were not installed: {sorted(name for name, _ in lacking)}")
    _require_no_stand_ins(INSTALLED)
    require(_SHORTCUT.exists(), "The Start menu has no entry.")
    require(all(map(_is_registered, _KEYS)), "A registry key is missing.")


def uninstall() -> None:
    """Run the uninstaller, and check that only the user's own files are left."""
    own = _digests(LIBRARY)
    rig.run("wine", INSTALLED / "Uninstall.exe", "/S")
    wait_until(lambda: not INSTALLED.exists(), "the program's folder to go")
    wait_until(lambda: not any(map(_is_registered, _KEYS)), "the registry keys to go")
    require(not _SHORTCUT.exists(), "The Start menu keeps its entry.")
    require(_digests(LIBRARY) == own, "The user's files were touched.")
    print(f"The user's {len(own)} files are as they were.")


@contextmanager
def file_types_known() -> Iterator[None]:
    """Windows merges a user's file types with the machine's. Wine reads only the machine's."""
    for name in _CLASSES:
        _registry("copy", rf"HKCU\Software\Classes\{name}", rf"HKCR\{name}", "/s", "/f")
    try:
        yield
    finally:
        for name in _CLASSES:
            _registry("delete", rf"HKCR\{name}", "/f")


def wait_until(holds: Callable[[], object], what: str, seconds: int = 120) -> None:
    deadline = time.monotonic() + seconds
    while not holds():
        require(time.monotonic() < deadline, f"It waited {seconds} s for {what}.")
        time.sleep(0.5)


def _installer() -> Path:
    return max(rig.SOURCE.glob("dist/*-setup.exe"), key=lambda each: each.stat().st_mtime)


def _require_no_stand_ins(folder: Path) -> None:
    """By name, and by content in case one was renamed."""
    libraries = [*(rig.SYSTEM / name for name in rig.STAND_INS), *rig.SYSTEM.glob("icu*.dll")]
    names, digests = {each.name for each in libraries}, set(map(_digest, libraries))
    for path, digest in _digests(folder).items():
        require(path.name.lower() not in names and digest not in digests, f"{path} is the rig's.")


def _digests(folder: Path) -> dict[Path, str]:
    return {each.relative_to(folder): _digest(each) for each in folder.rglob("*") if each.is_file()}


def _digest(path: Path) -> str:
    return hashlib.sha256(path.read_bytes()).hexdigest()


def _is_registered(key: str) -> bool:
    return _registry("query", key)


def _registry(*words: str) -> bool:
    return not subprocess.run(["wine", "reg", *words], capture_output=True).returncode
