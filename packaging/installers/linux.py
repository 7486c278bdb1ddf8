"""A Debian package, and an archive that runs from wherever it is unpacked."""

import os
import platform
import shutil
import subprocess
from pathlib import Path

from installers import debian_dependencies, icons
from installers.product import (
    BUILD,
    BUNDLE,
    COMMAND,
    DIST,
    FILE_TYPES,
    ROOT,
    VERSION,
    filled,
    fresh_folder,
    tool,
)

CARRIED_LIBRARIES = (
    "libffi.*", "libbz2.*", "liblzma.*", "libxcb-cursor.*", "libxcb-icccm.*", "libxcb-image.*",
    "libxcb-keysyms.*", "libxcb-render-util.*", "libxcb-util.*",
)  # fmt: skip
"""Many desktops lack these, so the archive has them. The Debian package depends on them instead."""

_HOME = Path("usr/lib", COMMAND)


def package() -> list[Path]:
    os.umask(0o022)
    _strip_python()
    made = [_archive()]
    if Path("/etc/debian_version").exists():  # Only such a system knows the dependencies' names.
        made.append(_deb())
    return made


def lay_desktop_files(root: Path) -> None:
    """The menu entry, the file types and the icon."""
    share = root / "usr/share"
    types = "".join(
        filled("mime-type.xml", mime=each.mime, suffix=each.suffix, name=each.description)
        for each in FILE_TYPES
    )
    mimes = "".join(f"{each.mime};" for each in FILE_TYPES)
    _write(share / f"applications/{COMMAND}.desktop", filled("facedown.desktop", mimes=mimes))
    _write(share / f"mime/packages/{COMMAND}.xml", filled("mime-info.xml", types=types.rstrip()))
    drawing = (ROOT / "assets/art/icon.svg").read_text(encoding="utf-8")
    _write(share / f"icons/hicolor/scalable/apps/{COMMAND}.svg", drawing)
    for size in (48, 256):
        icons.write(share / f"icons/hicolor/{size}x{size}/apps/{COMMAND}.png", size)


def _strip_python() -> None:
    """A Python that was built from source is mostly debugging symbols."""
    inside = BUNDLE / "_internal"
    libraries = [*inside.glob("libpython*"), *inside.glob("**/lib-dynload/*.so")]
    subprocess.run(
        [tool("strip", "It is in binutils."), "--strip-unneeded", *libraries], check=True
    )


def _archive() -> Path:
    path = DIST / f"{COMMAND}-{VERSION}-linux-{platform.machine()}.tar.xz"
    options = ["--owner=0", "--group=0", "--mode=go+rX", "--use-compress-program=xz -T0"]
    subprocess.run(["tar", *options, "-cf", path, "-C", BUILD, BUNDLE.name], check=True)
    return path


def _deb() -> Path:
    root = fresh_folder("deb")
    leave_out = shutil.ignore_patterns(*CARRIED_LIBRARIES)
    shutil.copytree(BUNDLE, root / _HOME, symlinks=True, ignore=leave_out)
    (root / "usr/bin").mkdir()
    (root / "usr/bin" / COMMAND).symlink_to(f"../lib/{COMMAND}/{COMMAND}")
    lay_desktop_files(root)
    licences = _HOME / "_internal/assets/licences"
    credit = (root / licences / "Credits.txt").read_text(encoding="utf-8")
    _write(root / f"usr/share/doc/{COMMAND}/copyright", f"{credit}\nThey are in /{licences}.\n")
    files = [each for each in root.rglob("*") if each.is_file() and not each.is_symlink()]
    architecture = _output(tool("dpkg", debian_dependencies.ADVICE), "--print-architecture")
    (root / "DEBIAN").mkdir()
    control = filled(
        "control",
        architecture=architecture,
        depends=debian_dependencies.of_package(root, files),
        kilobytes=sum(each.stat().st_size for each in files) // 1024,
    )
    _write(root / "DEBIAN/control", control)
    subprocess.run(["chmod", "-R", "u+w,go+rX,go-w", root], check=True)
    path = DIST / f"{COMMAND}_{VERSION}_{architecture}.deb"
    _output("dpkg-deb", "--root-owner-group", "-Zxz", "--build", root, path)
    return path


def _output(*command: str | Path) -> str:
    return subprocess.check_output(command, text=True).strip()


def _write(path: Path, text: str) -> None:
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_text(text, encoding="utf-8")
