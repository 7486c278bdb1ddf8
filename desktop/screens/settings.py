"""The settings dialog. A change takes effect at once."""

from collections.abc import Callable

from PySide6.QtWidgets import QWidget

from desktop.screens.about import show_about
from desktop.widgets.basics import Button, column, label, paragraph, row
from desktop.widgets.choices import one_of
from desktop.widgets.dialogs import Dialog
from desktop.widgets.speaker import speaker
from engines.core.log import Sound
from engines.files import folders
from engines.files.preferences import Settings

_PACES = {0.0: "Off", 0.5: "Slow", 1.0: "Usual", 1.75: "Brisk", 3.0: "Fast"}
_TEXT_SCALES = {1.0: "100%", 1.25: "125%", 1.5: "150%"}
_VOLUMES = {0.0: "Off", 0.35: "Faint", 0.5: "Soft", 0.7: "Usual", 1.0: "Loud"}


def show_settings(
    over: QWidget, settings: Settings, on_change: Callable[[Settings], None]
) -> Dialog:
    def change(**changes: float | bool) -> None:
        nonlocal settings
        settings = settings.model_copy(update=changes)
        on_change(settings)

    def set_volume(volume: float) -> None:
        change(is_muted=not volume, volume=volume or settings.volume)
        speaker().play([Sound.PLACE], volume)

    odds = {True: "Shown", False: "Hidden"}
    tables = {False: "Enlarged, and scrolls", True: "Whole, and smaller"}
    body = column(
        label("Text size", "heading"),
        one_of(_TEXT_SCALES, settings.text_scale, lambda scale: change(text_scale=scale), "Text"),
        label("The table, when text is larger", "heading"),
        one_of(
            tables,
            settings.shows_whole_table,
            lambda is_whole: change(shows_whole_table=is_whole),
            "Table",
        ),
        label("Motion", "heading"),
        one_of(_PACES, settings.pace, lambda pace: change(pace=pace), "Motion"),
        label("Sound", "heading"),
        one_of(_VOLUMES, 0.0 if settings.is_muted else settings.volume, set_volume, "Sound"),
        label("Your chances, before you commit", "heading"),
        one_of(odds, settings.show_odds, lambda shown: change(show_odds=shown), "Chances"),
        label("Your files", "heading"),
        paragraph(str(folders.home()), "muted"),
        row(
            Button("About Facedown", lambda: show_about(over), "link", glyph="information-outline"),
            None,
        ),
        spacing=10,
    )
    return Dialog(over, "Settings", body, 460)
