"""A fault in an event handler is reported, and the window lives on."""

import faulthandler
import importlib
import pkgutil
import subprocess
import sys
import threading

import pytest
from PySide6.QtCore import Qt
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QLabel, QWidget

import desktop
from desktop.widgets.faults import handlers_of, survives_faults
from desktop.widgets.job import Job
from desktop.window.fault_reporter import FaultReporter
from engines.files import faults, folders


def descendants(kind):
    return {each for child in kind.__subclasses__() for each in (child, *descendants(child))}


def test_every_widget_with_a_handler_survives_faults():
    for module in pkgutil.walk_packages(desktop.__path__, "desktop."):
        importlib.import_module(module.name)
    ours = [each for each in descendants(QWidget) if each.__module__.startswith("desktop.")]
    handlers = [handler for widget in ours for handler in handlers_of(widget).values()]
    assert handlers
    assert [each.__qualname__ for each in handlers if not hasattr(each, "__wrapped__")] == []


def test_an_error_raised_in_c_reaches_python(qtbot):
    @survives_faults
    class Faulty(QWidget):
        def event(self, event):
            return super().event(event)

        def keyPressEvent(self, event):
            [].pop()

    qtbot.addWidget(widget := Faulty())
    with qtbot.captureExceptions() as reported:
        try:
            QTest.keyPress(widget, Qt.Key.Key_A)
        except IndexError as error:
            reported.append((IndexError, error, None))
    assert [kind for kind, *_ in reported] == [IndexError]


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
