"""A fault in an event handler is reported, and the window lives on."""

import faulthandler
import importlib
import pkgutil
import subprocess
import sys
import threading

import pytest
from PySide6.QtCore import QSize, Qt
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QLabel, QWidget
from shiboken6 import Shiboken, isValid

import desktop
from desktop.widgets.basics import column
from desktop.widgets.dialogs import Dialog
from desktop.widgets.faults import empty_answer, overrides_of, survives_faults
from desktop.widgets.job import Job
from desktop.window.fault_reporter import FaultReporter
from engines.files import faults, folders


def descendants(kind):
    return {each for child in type.__subclasses__(kind) for each in (child, *descendants(child))}


def test_every_override_of_a_qt_method_survives_faults():
    for module in pkgutil.walk_packages(desktop.__path__, "desktop."):
        importlib.import_module(module.name)
    ours = [each for each in descendants(Shiboken.Object) if each.__module__.startswith("desktop.")]
    overrides = [override for kind in ours for override in overrides_of(kind).values()]
    assert {"paintEvent", "eventFilter", "sizeHint", "data"} <= {e.__name__ for e in overrides}
    assert [each.__qualname__ for each in overrides if not hasattr(each, "__wrapped__")] == []
    answers = {each.__name__: empty_answer(each) for each in overrides}
    assert [answers[name] for name in ("event", "data", "sizeHint")] == [False, None, QSize()]


def test_an_error_raised_in_c_reaches_python(qtbot):
    @survives_faults
    class Faulty(QWidget):
        def event(self, event) -> bool:
            return super().event(event)

        def keyPressEvent(self, event):
            [].pop()

    qtbot.addWidget(widget := Faulty())
    with qtbot.captureExceptions() as reported:
        QTest.keyPress(widget, Qt.Key.Key_A)
    assert [kind for kind, *_ in reported] == [IndexError]


@pytest.mark.parametrize("name", ["showEvent", "resizeEvent", "sizeHint"])
def test_a_fault_while_a_dialog_is_shown_is_reported_and_harms_no_other_widget(app, qtbot, name):
    shown = []

    def fail(self, *arguments):
        return 1 / 0

    @survives_faults
    class Outer(QWidget):
        def showEvent(self, event):
            shown.append(self)

    fail.__annotations__["return"] = QSize if name == "sizeHint" else None
    faulty = survives_faults(type("Faulty", (QWidget,), {name: fail}))
    (outer := Outer()).setLayout(column(faulty()))
    with qtbot.captureExceptions() as reported:
        dialog = Dialog(app.window, "Faulty", column(outer), 400, 300)
        assert shown == [outer]
        app.press("Esc")
    assert {kind for kind, *_ in reported} == {ZeroDivisionError}
    assert not isValid(dialog) or dialog.isHidden()


@pytest.fixture
def catch_all(app, monkeypatch):
    """The test runner gets its own hooks back."""
    monkeypatch.setattr(sys, "excepthook", sys.excepthook)
    monkeypatch.setattr(threading, "excepthook", threading.excepthook)
    monkeypatch.setattr(faulthandler, "enable", lambda stream: stream.close())
    return FaultReporter(app.window, app.window.notify).catch_all


def notices(app):
    return [each.text() for each in app.window.findChildren(QLabel) if "details are" in each.text()]


@pytest.mark.parametrize("error", [KeyError("lost"), RuntimeError("lost")], ids=repr)
def test_a_fault_in_background_work_reaches_the_notice_and_the_log(app, catch_all, error):
    def work():
        yield 1
        raise error

    catch_all()
    job, failures = Job(app.window), []
    job.failed.connect(failures.append)
    job.start(work)
    app.wait_until(lambda: notices(app) and failures)
    assert repr(error) in notices(app)[0]
    assert "in work" in folders.fault_log().read_text()


def test_a_crash_in_native_code_is_logged_and_told_once_at_the_next_launch(app, catch_all):
    crash = "from engines.files import faults; import os; faults.log_crashes(); os.abort()"
    assert subprocess.run([sys.executable, "-c", crash]).returncode != 0
    assert "Fatal Python error: Aborted" in folders.fault_log().read_text()
    catch_all()
    assert ["crashed when it last ran" in each for each in notices(app.settle())] == [True]
    assert not faults.log_crashes()
