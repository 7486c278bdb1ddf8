"""Speaking to a screen reader. With none running, nothing here does any work."""

from PySide6.QtGui import QAccessible, QAccessibleAnnouncementEvent, QAccessibleEvent
from PySide6.QtWidgets import QAccessibleWidget, QWidget
from shiboken6 import isValid

_send = QAccessible.updateAccessibility
_registered: list[QAccessibleWidget] = []
"""Qt deletes an interface with its widget, and until then Python must not."""


def is_listening() -> bool:
    return QAccessible.isActive()


def announce(source: QWidget, message: str, *, interrupts: bool = False) -> None:
    if message and is_listening():
        event = QAccessibleAnnouncementEvent(source, message)
        if interrupts:
            event.setPoliteness(QAccessible.AnnouncementPoliteness.Assertive)
        _send(event)


def announce_focus(widget: QWidget) -> None:
    _send(QAccessibleEvent(widget, QAccessible.Event.Focus))


def register(interface: QAccessibleWidget) -> None:
    """It speaks for its widget from now on.

    `QAccessible.installFactory` would do the same, but Qt hands a factory every object in the
    window, even while it is being built or destroyed, when it is not safe for Python to hold.
    """
    _registered[:] = [*filter(isValid, _registered), interface]
    QAccessible.registerAccessibleInterface(interface)
