"""A second window that all may look at. It shows only what the current screen hands it."""

from dataclasses import dataclass
from typing import Protocol, runtime_checkable

from PySide6.QtCore import QEvent, QRectF, QSize, Qt, Signal
from PySide6.QtGui import (
    QCloseEvent,
    QGuiApplication,
    QPainter,
    QPaintEvent,
    QResizeEvent,
    QScreen,
    QShortcut,
)
from PySide6.QtWidgets import QMainWindow, QWidget

from desktop.screens.players.text_fitter import TextFitter
from desktop.theme import colours, style_sheet
from desktop.theme.drawing import Type, draw_felt, draw_prose, draw_svg
from desktop.theme.fonts import Typeface
from desktop.widgets.basics import Button, column, framed, paragraph, refill, row
from desktop.widgets.faults import survives_faults
from desktop.widgets.screen_fit import show_within_screen


@dataclass(frozen=True, slots=True)
class Story:
    """Words to fill the players' window."""

    title: str
    text: str = ""


IDLE = Story("Facedown", "The next scene is being set.")


@runtime_checkable
class FacesPlayers(Protocol):
    """A screen that has something for the players' window. Any other leaves it idle."""

    def for_players(self) -> Story | QWidget:
        """Asked only while that window is open. A widget is the window's to delete."""


@survives_faults
class PlayersWindow(QMainWindow):
    closed = Signal()

    def __init__(self) -> None:
        super().__init__()
        self._text_scale = 1.0
        self._fitter = TextFitter(self)
        self._stage = column(spacing=0)
        self._move = Button("Next monitor", self._move_on, "link", glyph="monitor-multiple")
        full = Button("Full screen (F11)", self._toggle_full_screen, "link", glyph="fullscreen")
        note = paragraph("Only what every player may know is shown here.", "small")
        self._bar = framed(tools := row(note, self._move, full, margin=6))
        tools.setStretch(0, 1)
        layout = column(self._bar, self._stage, spacing=0)
        layout.setStretch(1, 1)
        self.setCentralWidget(framed(layout))
        self.setWindowTitle("Facedown: the players’ window")
        self.setMinimumSize(800, 480)
        QShortcut("F11", self).activated.connect(self._toggle_full_screen)
        QShortcut("F8", self).activated.connect(self.close)
        QShortcut("Esc", self).activated.connect(self.showNormal)

    def present(self, subject: Story | QWidget, text_scale: float) -> None:
        self._text_scale = text_scale
        self._restyle()
        refill(self._stage, _StoryPage(subject) if isinstance(subject, Story) else subject)
        self._fitter.start_again()

    def open_beside(self, main: QWidget) -> None:
        """It fills another monitor, if there is one."""
        others = [each for each in QGuiApplication.screens() if each is not main.screen()]
        self._move.setVisible(bool(others))
        self.setWindowIcon(main.windowIcon())
        if others:
            self._fill(others[0])
        else:
            show_within_screen(self, QSize(1280, 720))

    def _move_on(self) -> None:
        screens = QGuiApplication.screens()
        self._fill(screens[(screens.index(self.screen()) + 1) % len(screens)])

    def _fill(self, screen: QScreen) -> None:
        self.setScreen(screen)
        self.move(screen.availableGeometry().topLeft())
        self.showFullScreen()

    def _toggle_full_screen(self) -> None:
        self.setWindowState(self.windowState() ^ Qt.WindowState.WindowFullScreen)

    def changeEvent(self, event: QEvent) -> None:
        if event.type() == QEvent.Type.WindowStateChange:
            self._bar.setVisible(not self.isFullScreen())

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._restyle()
        self._fitter.start_again()

    def _restyle(self) -> None:
        """Nobody scrolls this window, so its table stays whole."""
        style_sheet.scale_window(self, self._text_scale, table_scale=1.0)

    def closeEvent(self, event: QCloseEvent) -> None:
        self.closed.emit()


@survives_faults
class _StoryPage(QWidget):
    """The text is set as large as will fit, to be read from across a room."""

    def __init__(self, story: Story) -> None:
        super().__init__()
        self._story = story
        self.setAccessibleName(story.title)
        self.setAccessibleDescription(story.text)

    def paintEvent(self, event: QPaintEvent) -> None:
        unit = min(self.width() / 1280, self.height() / 720)
        is_brief = len(self._story.text) < 160
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            draw_felt(painter, QRectF(self.rect()))
            painter.translate(self.width() / 2, self.height() / 2)
            painter.scale(unit, unit)
            for angle in (-16, 16, 0) if is_brief else ():
                painter.save()
                painter.translate(0, 90)
                painter.rotate(angle)
                draw_svg(painter, "card-back", QRectF(-75, -350, 150, 210))
                painter.restore()
            top, title = 0 if is_brief else -320, Type(56, colours.GOLD, 700, Typeface.DISPLAY)
            draw_prose(painter, QRectF(-560, top, 1120, 100), self._story.title, title)
            page = QRectF(-500, top + 105, 1000, 110 if is_brief else 520)
            if (scale := style_sheet.text_scale_of(self)) > 1:
                page.adjust(-100, 0, 100, 125 if is_brief else 30)
            draw_prose(painter, page, self._story.text, Type(34 * scale, face=Typeface.STORY))
