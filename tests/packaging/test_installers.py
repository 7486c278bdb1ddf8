import plistlib
from configparser import ConfigParser
from xml.etree import ElementTree

import pytest
from PIL import Image

from desktop.cli.main import run
from engines.files import suffixes
from installers import debian_dependencies, icons, linux, macos, notices, windows
from run import why_install_failed
from wine.rig import STAND_INS

OURS = {suffixes.SAVE, suffixes.SHARE}


def test_the_linux_menu_entry_opens_both_of_our_kinds_of_file(tmp_path, capsys):
    linux.lay_desktop_files(tmp_path)
    entry = ConfigParser(interpolation=None)
    entry.read(tmp_path / "usr/share/applications/facedown.desktop")
    types = ElementTree.parse(tmp_path / "usr/share/mime/packages/facedown.xml").getroot()
    assert {each.find("{*}glob").get("pattern") for each in types} == {f"*{s}" for s in OURS}
    assert entry["Desktop Entry"]["MimeType"] == "".join(f"{t.get('type')};" for t in types)
    _, command, _ = entry["Desktop Entry"]["Exec"].split()
    with pytest.raises(SystemExit):
        run([command, "--help"])
    assert "FILE" in capsys.readouterr().out


def test_the_deb_asks_for_an_old_zstd_only_while_that_has_all_that_is_used():
    assert "libzstd 1 libzstd1 (>= 1.4.8)\n" in debian_dependencies.overrides(["ZSTD_decompress"])
    with pytest.raises(SystemExit, match="ZSTD_defaultCLevel"):
        debian_dependencies.overrides(["ZSTD_decompress", "ZSTD_defaultCLevel"])


def test_the_mac_app_declares_each_type_that_it_opens():
    info = plistlib.loads(plistlib.dumps(macos.info_plist()))
    declared = {
        each["UTTypeIdentifier"]: each["UTTypeTagSpecification"]["public.filename-extension"][0]
        for each in info["UTExportedTypeDeclarations"]
    }
    opened = [each["LSItemContentTypes"][0] for each in info["CFBundleDocumentTypes"]]
    assert {f".{declared[each]}" for each in opened} == OURS


def test_a_mac_that_is_too_old_is_told_so(monkeypatch):
    assert macos.info_plist()["LSMinimumSystemVersion"] == "14.0"
    monkeypatch.setattr("platform.mac_ver", lambda: ("13.6.1", (), "arm64"))
    assert "needs macOS 14" in why_install_failed()
    monkeypatch.setattr("platform.mac_ver", lambda: ("14.0", (), "arm64"))
    assert "online" in why_install_failed()


def test_the_windows_bundle_leaves_out_what_windows_has():
    assert all(map(windows.is_part_of_windows, [*STAND_INS, "PySide6/ICUUC78.dll"]))
    assert not any(map(windows.is_part_of_windows, ["Qt6Core.dll", "vcruntime140.dll"]))


def test_the_windows_icon_has_small_and_large_sizes(tmp_path):
    with Image.open(icons.write(tmp_path / "icon.ico", 256)) as icon:
        assert {(16, 16), (48, 48), (256, 256)} <= icon.info["sizes"]
        assert (icon.getpixel((0, 0))[3], icon.getpixel((128, 128))[3]) == (0, 255)


def test_a_bundle_carries_the_licences_of_its_packages_and_not_of_our_tools(tmp_path):
    texts = {path.stem: path.read_text("utf-8") for path in notices.write(tmp_path, [])}
    assert "SIL OPEN FONT LICENSE" in texts["fontpkg-inter"].upper()
    assert {"Python", "pydantic_core", "icepool"} <= set(texts)
    assert "pytest" not in texts


def test_a_command_needs_no_console(tmp_path, monkeypatch):
    monkeypatch.setattr("sys.stdout", None)
    monkeypatch.setattr("sys.stderr", None)
    assert run(["sample", "t13", "encounter", "-o", str(tmp_path / "duel.json")]) == 0
