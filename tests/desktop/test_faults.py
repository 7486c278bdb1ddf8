"""A fault in an event handler is reported, and the window lives on."""

import importlib
import pkgutil

from PySide6.QtCore import Qt
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QWidget

import desktop
from desktop.widgets.faults import handlers_of, survives_faults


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
