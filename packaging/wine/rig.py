"""The rig: a Wine prefix with Windows Python, Facedown's dependencies and a copy of the source."""

import os
import shutil
import subprocess
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

ROOT = Path(__file__).resolve().parents[2]
CACHE = Path(os.environ.get("XDG_CACHE_HOME") or Path.home() / ".cache")
RIG = Path(os.environ.get("FACEDOWN_WINE_RIG") or CACHE / "facedown-wine").resolve()
DRIVE = RIG / "prefix/drive_c"
SYSTEM = DRIVE / "windows/system32"
PYTHON, SOURCE = DRIVE / "python", DRIVE / "source"
PACKAGES = PYTHON / "Lib/site-packages"
STAND_INS = ("bcryptprimitives.dll", "icuuc.dll", "mscms.dll")
"""The parts of Windows 10 that Wine 8 lacks."""

WINE_SETTINGS = {
    "WINEPREFIX": str(RIG / "prefix"),
    "WINEDEBUG": "-all",
    "WINEDLLOVERRIDES": "mscms=n;mscoree,mshtml,winemenubuilder.exe=",
    "LC_ALL": "C.UTF-8",
}

_TOOLS = RIG / "tools"
_ICU = RIG / "icu/Library/bin"
_FETCH_MICROMAMBA = """
import asyncio, sys, rattler
records = asyncio.run(rattler.solve(["conda-forge"], ["micromamba"]))
asyncio.run(rattler.install(records, sys.argv[1], show_progress=False))
"""
_PROCESS_PRNG = """
unsigned char SystemFunction036(void *buffer, unsigned long length);
int ProcessPrng(void *buffer, unsigned long long size) { return SystemFunction036(buffer, size); }
"""
"""Rust's standard library, and so pydantic-core, takes its random bytes from this."""


def make() -> None:
    """Make the Wine prefix, with Windows Python and the dependencies. What is there is kept."""
    if not (_TOOLS / "bin/uv").exists():
        run(sys.executable, "-m", "venv", _TOOLS)
        run(_TOOLS / "bin/pip", "install", "--quiet", "uv", "py-rattler")
    run("wine", "winecfg", "-v", "win10")
    if not (PYTHON / "python.exe").exists():
        _from_conda_forge("python=3.11", PYTHON)
        # Conda puts pip here, and Windows could not tell this folder from `Lib`.
        shutil.rmtree(PYTHON / "lib", ignore_errors=True)
    if not _ICU.exists():
        _from_conda_forge("icu", RIG / "icu")
    _install_dependencies()
    _build_stand_ins()


@contextmanager
def running() -> Iterator[None]:
    """Keep Wine up. Or its services would start with a step's command, and hold its pipes open."""
    with subprocess.Popen(
        ["wine", "cmd"], stdin=subprocess.PIPE, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL
    ) as shell:
        assert shell.stdin and shell.stdout
        shell.stdout.readline()
        try:
            yield
        finally:
            shell.stdin.write(b"exit\r\n")
            shell.stdin.close()
            shell.wait()


def copy_source() -> None:
    """A copy has its own `build/`, so the Windows bundle does not replace the Linux one."""
    listing = ["git", "ls-files", "-z", "--cached", "--others", "--exclude-standard"]
    names = subprocess.check_output(listing, cwd=ROOT, text=True).split("\0")
    wanted = {Path(name) for name in names if (ROOT / name).is_file()}
    for folder in {name.parts[0] for name in wanted}:
        for path in (SOURCE / folder).rglob("*"):
            is_stale = path.relative_to(SOURCE) not in wanted and path.suffix != ".pyc"
            if is_stale and path.is_file():
                path.unlink()
    for name in wanted:
        (SOURCE / name).parent.mkdir(parents=True, exist_ok=True)
        shutil.copy2(ROOT / name, SOURCE / name)


def python(*words: str) -> None:
    """Run Windows Python in the copy. Its streams must be pipes: under Wine, files will not do."""
    path = ";".join(windows_path(each) for each in (PYTHON, PYTHON / "Library/bin"))
    with subprocess.Popen(
        ["wine", PYTHON / "python.exe", "-u", *words],
        cwd=SOURCE,
        env=os.environ | {"WINEPATH": path},
        stdin=subprocess.PIPE,
        stdout=subprocess.PIPE,
        stderr=subprocess.STDOUT,
    ) as process:
        assert process.stdout
        while chunk := os.read(process.stdout.fileno(), 4096):
            print(chunk.decode("cp1252", "replace"), end="", flush=True)
    if process.returncode:
        raise subprocess.CalledProcessError(process.returncode, ["Windows Python", *words])


def windows_path(path: Path) -> str:
    return "C:\\" + "\\".join(path.relative_to(DRIVE).parts)


def run(*command: str | Path) -> None:
    subprocess.run(command, check=True)


def _from_conda_forge(package: str, folder: Path) -> None:
    """Debian has no micromamba, so if there is none, conda's own library fetches it."""
    micromamba = Path(shutil.which("micromamba") or RIG / "micromamba/bin/micromamba")
    if not micromamba.exists():
        run(_TOOLS / "bin/python", "-c", _FETCH_MICROMAMBA, RIG / "micromamba")
    source = ["--platform", "win-64", "--override-channels", "--channel", "conda-forge"]
    shutil.rmtree(folder, ignore_errors=True)
    for part in ("conda-meta", "bin"):  # It writes pip's scripts to `bin`, and may not make that.
        (folder / part).mkdir(parents=True)
    (folder / "conda-meta/history").touch()
    run(micromamba, "install", "--yes", "--quiet", "--always-copy", "-p", folder, *source, package)


def _install_dependencies() -> None:
    """With uv, since pip would choose them by this machine's platform."""
    target = ["--python-platform", "x86_64-pc-windows-msvc", "--python-version", "3.11"]
    options = ["--quiet", "--link-mode=copy", f"--python={_TOOLS}", f"--target={PACKAGES}"]
    run(_TOOLS / "bin/uv", "pip", "install", *options, *target, "--editable", f"{ROOT}[dev]")
    for pointer in PACKAGES.glob("*facedown*.pth"):
        pointer.write_text(windows_path(SOURCE))


def _build_stand_ins() -> None:
    """Qt wants Windows's own ICU, and it finds no screen unless colour management loads."""
    qt = PACKAGES / "PySide6"
    [icu] = _ICU.glob("icuuc[0-9]*.dll")
    version = icu.stem.removeprefix("icuuc")
    for part in (icu, _ICU / f"icudt{version}.dll"):
        shutil.copy(part, SYSTEM)
    names = _imports(qt / "Qt6Core.dll", "icuuc.dll")
    forwards = "".join(f"{name} = {icu.stem}.{name}_{version}\n" for name in names)
    _compile("icuuc.def", f"EXPORTS\n{forwards}")
    names = _imports(qt / "plugins/platforms/qwindows.dll", "mscms.dll")
    _compile("mscms.c", "".join(f"long long {name}(void) {{ return 0; }}\n" for name in names))
    _compile("bcryptprimitives.c", _PROCESS_PRNG)


def _imports(binary: Path, library: str) -> list[str]:
    headers = subprocess.check_output(["x86_64-w64-mingw32-objdump", "-p", binary], text=True)
    table = headers.partition(f"DLL Name: {library}\n")[2].partition("\n\n")[0]
    return [line.split()[-1] for line in table.splitlines()[1:]]


def _compile(name: str, text: str) -> None:
    (source := RIG / name).write_text(text)
    run("x86_64-w64-mingw32-gcc", "-shared", "-o", SYSTEM / f"{source.stem}.dll", source)
