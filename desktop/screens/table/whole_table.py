"""The button that shows the whole of an enlarged table, in a game and in its review."""

from PySide6.QtWidgets import QWidget

from desktop.screens.navigator import Navigator
from desktop.widgets.bar import tool
from engines.files.preferences import Settings


class WholeTableTool:
    def __init__(self, screen: QWidget, navigator: Navigator) -> None:
        self._navigator = navigator
        self.button = tool(screen, "fit-to-screen-outline", "The whole table", self._toggle, "Z")
        self.button.setCheckable(True)

    def configure(self, settings: Settings) -> None:
        """With text of the usual size, the whole table is always in sight."""
        self.button.setChecked(settings.shows_whole_table)
        self.button.setEnabled(settings.text_scale > 1)
        self.button.setVisible(settings.text_scale > 1)

    def _toggle(self) -> None:
        settings = self._navigator.settings
        self._navigator.change_settings(
            settings.but(shows_whole_table=not settings.shows_whole_table)
        )
