"""Opening a window so that all of it, frame included, is on the screen."""

from PySide6.QtCore import QSize
from PySide6.QtWidgets import QWidget

_FRAME = QSize(16, 48)
"""Room for a title bar and borders, whose size is not known until the window is shown."""


def show_within_screen(window: QWidget, wanted: QSize) -> None:
    """On too small a screen it is maximised, and fits when it is restored too."""
    room = window.screen().availableSize() - _FRAME
    window.setMinimumSize(window.minimumSize().boundedTo(room))
    window.resize(fitting := wanted.boundedTo(room))
    if fitting == wanted:
        window.show()
    else:
        window.showMaximized()
