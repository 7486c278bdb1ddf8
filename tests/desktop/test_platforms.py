"""Where Windows and macOS differ from Linux. Each test imitates the difference."""

import ast
import errno
import io
import os
import sys
import time
from pathlib import Path

import pytest
from PySide6.QtGui import QFont, QTextLayout
from PySide6.QtWidgets import QApplication, QLabel, QTextBrowser, QWidget

from desktop import app as application
from desktop.cli.display import require_display
from desktop.cli.main import run
from desktop.panels.rules_reader import RuleReader
from desktop.table import scene
from desktop.theme import fonts
from desktop.widgets.bar import tool
from desktop.window.fault_reporter import FaultReporter
from engines.files import disk, faults, folders
from engines.simulation import workers
from tests.support.paths import ROOT

ONLY_READ = {
    "engines/dice/notation.py": "\u2215\u2217⋅✖\u2795\u2796➗\u2a2f⩽⩾\ufe0f",
    "engines/files/shapes.py": "☐☑✔✘",
}
"""Signs that are understood when a user types them, and that Facedown never writes."""


def characters_that_we_write():
    found = set()
    for folder in ("desktop", "engines", "assets"):
        for path in (ROOT / folder).rglob("*"):
            if path.suffix in (".py", ".json", ".md", ".txt", ".qss"):
                text = path.read_text("utf-8")
                if path.suffix == ".py" and ("\\u" in text or "\\N{" in text):
                    text = ast.unparse(ast.parse(text))
                elif path.suffix == ".json":
                    text += "".join(chr(int(each[:4], 16)) for each in text.split("\\u")[1:])
                found |= set(text) - set(ONLY_READ.get(path.relative_to(ROOT).as_posix(), ""))
    return {each for each in found if each.isprintable() and not each.isascii()}


def test_our_own_fonts_draw_every_character_that_we_write(themed):
    written = characters_that_we_write()
    assert set("♠♥♦♣▸✕") <= written
    ours = {*fonts.Typeface, fonts.SIGNS}
    # A style sheet names only the family.
    for font in [*map(QFont, fonts.Typeface), *(fonts.font(t, 20, 700) for t in fonts.Typeface)]:
        lacking = set()
        for character in written:
            layout = QTextLayout(f"a{character}", font)
            layout.beginLayout()
            layout.createLine()
            layout.endLayout()
            for glyphs in layout.glyphRuns():
                if 0 in glyphs.glyphIndexes() or glyphs.rawFont().familyName() not in ours:
                    lacking.add(character)
        assert not lacking, font.family()


def test_off_screen_qt_is_shown_the_fonts_of_windows(monkeypatch):
    monkeypatch.setattr(sys, "platform", "win32")
    monkeypatch.setattr(os, "environ", {})
    require_display(offscreen=True)
    assert os.environ["QT_QPA_FONTDIR"].endswith("\\Fonts")


def test_piped_output_is_utf_8_whatever_the_code_page(monkeypatch):
    monkeypatch.delenv("PYTHONIOENCODING", raising=False)
    monkeypatch.setattr(sys, "stdout", pipe := io.TextIOWrapper(io.BytesIO(), "cp1252"))
    assert run(["explain", "wounds", "4D"]) == 0
    assert "4♦" in pipe.buffer.getvalue().decode()


@pytest.fixture
def no_console(monkeypatch):
    """It is called in the test, since pytest sets the streams again after the fixtures."""
    return lambda: [monkeypatch.setattr(sys, name, None) for name in ("stdout", "stderr")]


def test_a_simulation_needs_no_console(no_console):
    no_console()
    assert run(["simulate", "virtue-walker", "--games", "1", "--jobs", "1"]) == 0


def test_with_no_console_a_bad_file_is_named_in_the_window(app, no_console, tmp_path, monkeypatch):
    reporter = FaultReporter(app.window, app.window.notify)
    monkeypatch.setattr(application, "MainWindow", lambda: app.window)
    monkeypatch.setattr(application, "_application", QApplication.instance)
    monkeypatch.setattr(application.signal, "signal", lambda *_: None)
    monkeypatch.setattr(QApplication, "exec", lambda _: 0)
    monkeypatch.setattr(FaultReporter, "catch_all", lambda _: None)
    monkeypatch.setattr(sys, "excepthook", lambda kind, error, trace: reporter.report(error))
    (tmp_path / "bad.json").write_text("{")
    no_console()
    assert run([str(tmp_path / "bad.json")]) == 2
    assert any("bad.json" in each.text() for each in app.window.findChildren(QLabel))


def test_a_file_that_is_open_elsewhere_is_not_blamed_on_its_folder(tmp_path, monkeypatch):
    def refuse(draft, target):
        error = PermissionError(errno.EACCES, "Access is denied", draft, None, target)
        error.winerror = 5
        raise error

    (path := tmp_path / "pack.pdf").write_text("old")
    monkeypatch.setattr(Path, "replace", refuse)
    with pytest.raises(disk.WriteFailed, match="open in another program"):
        disk.write_whole(path, "new")
    assert [each.read_text() for each in tmp_path.iterdir()] == ["old"]


@pytest.mark.parametrize(
    ("exception", "is_crash"), [("code 0x8001010d", False), ("access violation", True)]
)
def test_an_exception_that_windows_handles_is_no_crash(exception, is_crash, monkeypatch):
    monkeypatch.setattr("faulthandler.enable", lambda stream: stream.close())
    disk.write_whole(folders.fault_log(), f"Windows fatal exception: {exception}\n")
    assert faults.log_crashes() == is_crash


def test_windows_gets_no_more_workers_than_it_allows(monkeypatch):
    monkeypatch.setattr(sys, "platform", "win32")
    monkeypatch.setattr(os, "cpu_count", lambda: 128)
    assert workers.core_count() == 61


def test_animations_go_on_between_the_steps_of_a_coarse_clock(monkeypatch):
    monkeypatch.setattr(time, "monotonic", lambda: 1.0)
    start = scene._now()
    time.sleep(0.001)
    assert scene._now() > start


def test_on_macos_qt_is_told_the_arguments_that_cocoa_will_send_again(monkeypatch):
    monkeypatch.setattr(sys, "platform", "darwin")
    monkeypatch.setattr(sys, "orig_argv", ["python", "facedown.py", "a.facedown"])
    assert {"facedown.py", "a.facedown"} <= set(application._qt_arguments())


def test_on_windows_text_is_drawn_by_freetype_unless_a_platform_is_chosen(monkeypatch):
    monkeypatch.setattr(sys, "platform", "win32")
    assert application._qt_arguments() == ["facedown"]
    monkeypatch.delenv("QT_QPA_PLATFORM")
    assert application._qt_arguments()[1:] == ["-platform", "windows:fontengine=freetype"]


def test_on_macos_tooltips_and_help_say_command(themed, qtbot, monkeypatch):
    qtbot.addWidget(screen := QWidget())
    qtbot.addWidget(reader := RuleReader("table"))
    monkeypatch.setattr(sys, "platform", "darwin")
    assert "Undo (Command+Z)" in tool(screen, "undo", "Undo", print, "Ctrl+Z").toolTip()
    reader.open_page("table")
    page = reader.findChild(QTextBrowser).toPlainText()
    assert "Command+Shift+Z" in page
    assert "Ctrl" not in page
