"""The widgets' style sheet. Lengths in the style sheet grow with the window, as the table does."""

import re
from string import Template

from PySide6.QtCore import QSize
from PySide6.QtGui import QColor, QPalette
from PySide6.QtWidgets import QApplication, QWidget

import assets
from desktop.theme import colours, fonts

BASE_PIXELS = 13
"""The size of ordinary text at scale 1."""
TEXT_SCALE, TABLE_SCALE, IS_CRAMPED = "text_scale", "table_scale", "is_cramped"
"""Properties of a window."""
_ROOMY = 1100
"""The width, at scale 1, that a screen with three panes needs."""


def apply_theme(app: QApplication) -> None:
    fonts.install()
    app.setStyle("Fusion")
    app.setFont(fonts.font(fonts.Typeface.TEXT, BASE_PIXELS))
    palette = QPalette(QColor(colours.RAISED), QColor(colours.PANEL))
    role = QPalette.ColorRole
    for colour, roles in {
        colours.TEXT: (role.WindowText, role.Text, role.ButtonText, role.ToolTipText),
        colours.NIGHT: (role.Base, role.ToolTipBase),
        colours.GOLD: (role.Highlight, role.Link, role.Accent),
        colours.INK: (role.HighlightedText,),
        colours.FAINT: (role.PlaceholderText,),
    }.items():
        for each in roles:
            palette.setColor(each, QColor(colour))
    app.setPalette(palette)


def scale_for(size: QSize) -> float:
    """In eighths, so that dragging the window's edge seldom restyles it."""
    room = min(size.width() / 1280, size.height() / 720)
    return max(1.0, round(room * 0.87 * 8) / 8)


def scale_of(widget: QWidget) -> float:
    widget.ensurePolished()
    return max(1.0, widget.font().pixelSize() / BASE_PIXELS)


def text_scale_of(widget: QWidget) -> float:
    """The part of its scale that the user has asked for."""
    return float(widget.window().property(TEXT_SCALE) or 1)


def table_scale_of(widget: QWidget) -> float:
    """How much larger a table is than the one that would fit with text of the usual size."""
    return float(widget.window().property(TABLE_SCALE) or 1)


def is_cramped(widget: QWidget) -> bool:
    """Whether enlarged text leaves its window too narrow for every pane at once."""
    return bool(widget.window().property(IS_CRAMPED))


def scale_window(window: QWidget, text_scale: float, table_scale: float) -> None:
    """To suit its size and the user's settings. It is restyled only if something changes."""
    scale = scale_for(window.size()) * text_scale
    is_narrow = text_scale > 1 and window.width() < _ROOMY * scale
    wanted = {
        "scale": scale,
        TEXT_SCALE: text_scale,
        TABLE_SCALE: table_scale,
        IS_CRAMPED: is_narrow,
    }
    if any(window.property(name) != value for name, value in wanted.items()):
        for name, value in wanted.items():
            window.setProperty(name, value)
        window.setStyleSheet(style_sheet(scale, is_narrow=is_narrow))


def style_sheet(scale: float, *, is_narrow: bool = False) -> str:
    sheet = Template(assets.read_text("art/theme.qss")).substitute(vars(colours))
    sheet += assets.read_text("art/cramped.qss") if is_narrow else ""
    return re.sub(r"(\d+)u\b", lambda length: f"{round(int(length[1]) * scale)}px", sheet)
