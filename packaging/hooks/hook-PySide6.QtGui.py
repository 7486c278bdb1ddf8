"""Only the plug-ins that Facedown uses, so that the libraries behind the others stay out too."""

from fnmatch import fnmatch
from pathlib import Path

from PyInstaller.utils.hooks.qt import add_qt6_dependencies

_WANTED = {
    "platforms": ("xcb", "wayland", "windows", "cocoa", "offscreen"),
    "platformthemes": ("xdgdesktopportal",),
    "platforminputcontexts": ("compose*", "ibus*"),
    "imageformats": ("gif", "jpeg", "svg", "tiff", "webp"),
    "wayland-decoration-client": ("*",),
    "wayland-shell-integration": ("xdg-shell",),
}


def _is_wanted(plugin: Path) -> bool:
    name = plugin.stem.removeprefix("lib").removeprefix("q")
    return any(fnmatch(name, pattern) for pattern in _WANTED.get(plugin.parent.name, ()))


hiddenimports, _plugins, _translations = add_qt6_dependencies(__file__)
binaries = [(source, folder) for source, folder in _plugins if _is_wanted(Path(source))]
