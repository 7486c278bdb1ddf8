"""With text at 150%, whatever does not fit scrolls, and the table is still played."""

import pytest
from PySide6.QtWidgets import QAbstractButton

from desktop.theme.style_sheet import scale_of
from engines.files.library import Library
from tests.desktop.games.virtue_walker.playing import hand


def is_in_sight(widget):
    return widget.visibleRegion().boundingRect() == widget.rect()


def test_larger_text_takes_effect_at_once_and_the_table_grows_and_follows_the_keys(launch):
    app = launch((1366, 768)).click("Quick play: Virtue-Walker").press("Space")
    felt, unit = app.felt, app.felt.zoom.unit
    app.click("Settings").click("Text: 150%").press("Esc")
    assert Library(pytest.fail).settings().text_scale == 1.5
    assert scale_of(app.table.log) == pytest.approx(1.5, abs=0.05)
    assert felt.zoom.unit / unit == pytest.approx(1.5, abs=0.05)
    assert is_in_sight(app.table.findChild(QAbstractButton, "main"))
    for key in (card := hand(app)[-1], "plate:bridge-troll", card):
        assert felt.rect().contains(app.tab_to(key).spot(key))
    assert card not in hand(app.double_click(card))
    app.click("Settings").click("Table: Whole, and smaller").press("Esc")
    assert all(felt.rect().contains(felt.to_pixels(each.at)) for each in app.pieces.values())

    last = app.click("Home").named("Practice: T13 Ordeals")[0]
    assert not is_in_sight(last)
    app.by_keys().focus(last.accessibleName())
    assert is_in_sight(last)
