# PyInstaller's spec for all three platforms. `python3 packaging/run.py build` runs it.

import sys
from pathlib import Path

from PyInstaller.utils.hooks import collect_data_files, collect_submodules

sys.path[:0] = [SPECPATH, str(Path(SPECPATH).parent)]

from installers import icons, linux, macos, notices, product, windows

UNUSED_PACKAGES = [
    "PySide6.QtNetwork", "PySide6.QtOpenGL", "PySide6.QtDBus", "qtawesome", "qtpy",
    "ssl", "_ssl", "_hashlib", "_uuid", "readline", "curses", "sqlite3", "tkinter", "pydoc",
    "unittest", "setuptools", "mypy", "pydantic.mypy", "hypothesis", "PIL",
    "pygments", "markdown_it", "numpy", "IPython",
]
UNUSED_FILES = ("opengl32sw.dll", ".qm")

analysis = Analysis(
    [str(product.ROOT / "facedown.py")],
    pathex=[str(product.ROOT)],
    hookspath=[str(Path(SPECPATH, "hooks"))],
    # Games are imported by their folders' names, which PyInstaller cannot follow.
    hiddenimports=[
        *collect_submodules("engines"),
        *collect_submodules("desktop.games"),
        "_cffi_backend",  # For miniaudio, which imports it from C.
    ],
    excludes=UNUSED_PACKAGES,
    datas=[
        *collect_data_files("assets"),
        *collect_data_files("qtawesome", includes=["fonts/materialdesignicons6*"]),
        *collect_data_files("fontpkg_cinzel"),
        *collect_data_files("fontpkg_crimson_pro"),
        *collect_data_files("fontpkg_inter"),
    ],
)
if sys.platform == "linux":
    analysis.exclude_system_libraries(linux.CARRIED_LIBRARIES)
binaries = [each for each in analysis.binaries if not each[0].endswith(UNUSED_FILES)]
datas = [each for each in analysis.datas if not each[0].endswith(UNUSED_FILES)]
if sys.platform == "win32":
    binaries = [each for each in binaries if not windows.is_part_of_windows(each[0])]
licences = notices.write(Path(workpath, "licences"), [Path(source) for _, source, _ in binaries])
datas += [(f"assets/licences/{path.name}", str(path), "DATA") for path in licences]
archive = PYZ(analysis.pure)


def program(name, **options):
    return EXE(archive, analysis.scripts, exclude_binaries=True, name=name, upx=False, **options)


if sys.platform == "win32":
    dress = {"icon": str(icons.write(Path(workpath, "icon.ico"))), "version": windows.version_info()}
    programs = [program(windows.APP, console=False, **dress), program(windows.COMMAND, **dress)]
else:
    programs = [program(product.COMMAND, console=sys.platform != "darwin")]

folder = COLLECT(*programs, binaries, datas, name=product.COMMAND, upx=False)

if sys.platform == "darwin":
    BUNDLE(
        folder,
        name=macos.APP,
        icon=str(icons.write(Path(workpath, "icon.icns"))),
        bundle_identifier=macos.IDENTIFIER,
        version=product.VERSION,
        info_plist=macos.info_plist(),
    )
