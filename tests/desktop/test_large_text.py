"""With text at 150%, nothing is clipped, screens scroll only down, and the table follows play."""

from dataclasses import replace
from itertools import combinations

import pytest
from PySide6.QtCore import QEvent, QPoint, QRectF
from PySide6.QtGui import QHelpEvent, QImage
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QAbstractButton, QApplication, QScrollArea, QToolTip

from desktop.panels.log import Log
from desktop.panels.readout import ReadoutPanel
from desktop.screens.players.table import PublicTable
from desktop.table.art import Area
from desktop.table.felt import Felt
from desktop.table.following import changed, is_asking, signs_for, targets_of
from desktop.table.frame import Interaction, Piece, Point, Readout, Size
from desktop.table.intents import Refusal
from desktop.table.keys import PieceKey, card_key, plate_key, token_key
from desktop.table.sprites import Pixmaps, Sprite
from desktop.table.zones import box_of
from desktop.theme import backdrops, motion, pictures
from desktop.theme.drawing import Portrait
from desktop.theme.style_sheet import scale_of
from desktop.widgets.basics import label, row, scrolling
from desktop.widgets.dialogs import Dialog
from desktop.widgets.elided_label import ElidedLabel
from desktop.widgets.tiles import Caption, Tile
from engines.coaching.lessons import solo
from engines.core.preview import Step
from engines.files.library import Library
from engines.registry import GAMES
from tests.desktop.games.virtue_walker.playing import hand
from tests.engines.adventures.test_editing import every_game
from tests.support.clipping import clipped_in
from tests.support.screens import SIDE_TOURS, TOURS, VALORIA, WILDCARD


@pytest.fixture
def pixmaps(themed, monkeypatch):
    """No test here looks at a picture, and they are most of the work. These are not shared."""
    blank = QImage(8, 8, QImage.Format.Format_RGB32)
    blank.fill(0)
    monkeypatch.setattr(pictures, "_covering", lambda *_: blank)
    monkeypatch.setattr(backdrops, "_rendered", lambda *_: blank)
    return Pixmaps()


@pytest.fixture
def enlarged(app):
    app.window.change_settings(app.window.settings.but(text_scale=1.5))
    return app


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


@pytest.mark.parametrize("tour", [*TOURS, *SIDE_TOURS], ids=lambda tour: tour.__name__)
def test_nothing_is_clipped_on_any_screen(enlarged, monkeypatch, tour):
    app = enlarged
    app.window.setUpdatesEnabled(False)
    found = {
        name: clipped_in(app.settle().settle().window, monkeypatch)
        for name in tour(app, monkeypatch)
    }
    assert len(found) > 3
    assert not {name: each for name, each in found.items() if each}


def test_each_kind_of_clipping_is_noticed(app, monkeypatch):
    words = "Much too long " * 9
    (squeezed := label(words)).setFixedWidth(60)
    tile = Tile(Caption(Portrait("crown"), words))
    app.window.setUpdatesEnabled(False)
    Dialog(app.window, "", row(squeezed, tile, scrolling(row(label(words)))), 500, 200)
    faults = " ".join(clipped_in(app.settle().window, monkeypatch))
    assert all(each in faults for each in ("lacks", "scrolls sideways", "is elided"))


def is_seen(felt, piece):
    return felt.viewport().rect().contains(felt.to_pixels(piece.at))


@every_game
def test_each_question_is_in_sight_and_so_is_each_result_or_a_sign_to_it(enlarged, game):
    app, results = enlarged.sit(solo(game, game.encounters()[0])), set()
    felt = app.felt
    for _ in range(60):
        if app.is_over or len(results) > 1:
            break
        frame = app.table.frame
        if is_asking(frame) and not app.table.controller.builder.drafts.can_undo:
            start = felt.table.pieces[frame.first_stop]
            if not is_seen(felt, start):  # One that aims far gives its lower part to its targets.
                assert start.interaction is Interaction.AIM
                assert is_seen(felt, replace(start, at=start.at.moved(dy=-start.size.height / 4)))
                targets = targets_of(frame, app.table.controller.drop_result)
                assert any(is_seen(felt, each) for each in targets)
        drawn = [each.piece for each in felt.table.items() if isinstance(each, Sprite)]
        told = {each.news or each.art.words for each in drawn if is_seen(felt, each)}
        results |= (news := {each.news for each in frame.pieces if each.news})
        assert news <= told
        app.table.prompt.press_main()
        app.settle()
    assert results


def drawn(felt, kind):
    sprites = (each for each in felt.table.items() if isinstance(each, Sprite))
    return [e.piece for e in sprites if kind in (e.piece.key.kind, *e.piece.key.details)]


def test_a_question_shows_its_targets_or_a_sign_that_counts_them(enlarged):
    app = enlarged.click("Quick play: Virtue-Walker")
    for foe in ("plate:bridge-troll", "plate:toll-keeper"):
        assert app.felt.gestures.sight().contains(box_of(app.pieces[foe]).adjusted(0, 8, 0, 0))
    assert not drawn(app.felt, "sign")
    app.sit(solo(WILDCARD, WILDCARD.encounters()[0]))
    [sign] = (each for each in drawn(app.felt, "sign") if "target" in each.art.words)
    assert is_seen(app.felt, sign) and sign.art.glyph == "arrow-up-bold"
    app.felt.verticalScrollBar().setValue(0)
    assert "arrow-up-bold" not in [each.art.glyph for each in drawn(app.felt, "sign")]


def is_wholly_seen(app, key):
    return app.felt.gestures.sight().adjusted(-1, -1, 1, 1).contains(box_of(app.pieces[key]))


def signs(felt):
    return [each.art.words for each in drawn(felt, "sign")]


def test_the_table_shows_the_tray_that_is_asked_about_and_the_cards_just_laid_out(enlarged):
    app = enlarged.click("Quick play: Virtue-Walker").press("Space")
    app.double_click(hand(app)[0]).click_main()
    assert "Brannoc" in app.prompt.title and is_wholly_seen(app, "tray:brannoc")

    app.sit(solo(GAMES["t13"], GAMES["t13"].encounters()[0]))
    card = next(key for key, each in app.pieces.items() if each.is_draggable and each.key.card)
    title, [foe] = app.prompt.title, targets_of(app.table.frame, app.table.controller.drop_result)
    app.table.controller.drop(app.pieces[card].key, foe.key)
    assert app.settle().prompt.title != title and is_wholly_seen(app, card)


def test_signs_point_to_cards_and_to_ones_token_and_cover_nothing_that_is_partly_seen():
    def words(*pieces):
        return [each.art.words for each in signs_for(pieces, pieces, QRectF(0, 0, 400, 300))]

    art, above = Area(Size(200, 100)), Point(200, -200)
    assert words(Piece(card_key(0), art, above), Piece(card_key(1), art, above)) == ["2 targets"]
    assert not words(Piece(PieceKey("zone", number=1), art, above))
    assert not words(Piece(plate_key("ann"), art, Point(200, 310)))
    assert "Yours to move" in words(
        Piece(token_key("ann"), art, above, interaction=Interaction.DRAG)
    )


def test_a_card_that_is_held_up_is_followed_before_those_on_the_table():
    art = Area(Size(100, 100))
    lying, held_up = (Piece(card_key(n), art, Point(900 * n, 0), layer=n) for n in (0, 1))
    assert changed({}, [lying, held_up])[0] is held_up


def test_a_refusal_makes_way_for_the_next_card(enlarged):
    app = enlarged.click("Quick play: Virtue-Walker").press("Space")
    app.table.toast.show_refusal(Refusal("Not there."))
    assert not app.tap(hand(app)[2]).table.toast.isVisible()


def test_the_log_grows_beside_the_gms_hand_and_a_review_shows_its_whole_table(enlarged):
    app = enlarged.sit(solo(VALORIA, VALORIA.encounters()[0])).press("Ctrl+G")
    height = app.table.log.height()
    assert app.press("Ctrl+L").settle().table.log.height() > height + 50
    app.press("Esc").end_scene("party wins")
    app.click("Review").press("Z")
    assert all(is_seen(app.felt, each) for each in app.pieces.values())


def test_a_sum_that_is_cut_short_says_so_and_is_read_by_a_hover(themed, qtbot):
    qtbot.addWidget(panel := ReadoutPanel({}))
    panel.show_readout(Readout("Dice", steps=tuple(Step(name, "+ 1") for name in "ABCD")))
    panel.resize(200, 100)
    [_, spot] = (each.center() for each in panel.hover_spots())
    QApplication.sendEvent(panel, QHelpEvent(QEvent.Type.ToolTip, spot, panel.mapToGlobal(spot)))
    assert "B: + 1" in QToolTip.text() and "D: + 1" in QToolTip.text()


def test_a_heros_pages_fit_beside_the_list_and_keep_the_purse_in_sight(enlarged, monkeypatch):
    app = enlarged.workshop(VALORIA.name, "Heroes").click("Show: List").click("Page: Shop")
    app.settle().felt.verticalScrollBar().setValue(1000)
    assert signs(app.felt) == ["4 sp"]
    app.click("Page: Advance")
    for _ in range(3):
        assert not clipped_in(app.settle().window, monkeypatch)
        app.click("Advance Lore")
    assert app.named("Develop it") and not clipped_in(app.settle().window, monkeypatch)


def test_a_card_read_large_and_a_held_cards_tag_lie_wholly_in_sight(enlarged):
    app = enlarged.sit(solo(VALORIA, VALORIA.encounters()[0])).press("Home")
    app.felt.gestures.show_loupe()
    [loupe] = drawn(app.felt, "loupe")
    assert app.felt.gestures.sight().contains(box_of(loupe))
    [tag] = drawn(app.press("Return").felt, "tag")
    assert app.felt.gestures.sight().contains(box_of(tag)) and not drawn(app.felt, "loupe")


def test_the_log_and_the_main_button_stay_within_reach_of_a_hint(enlarged, stalled_workers):
    app = enlarged.click("Quick play: Virtue-Walker").press("Space", "H")
    table, main = app.table, app.table.findChild(QAbstractButton, "main")
    app.wait_until(lambda: table.coach_panel.message.hints)
    assert is_in_sight(main) and is_in_sight(app.settle().named("Taller log")[0])
    app.click("Taller log")
    assert is_in_sight(main) and is_in_sight(table.log) and table.log.height() > 200
    app.press("Ctrl+L").by_keys().focus("Play it")
    assert is_in_sight(app.named("Play it")[0]) and is_in_sight(main)
    app.press("Ctrl+L", "H", "H")
    assert table.coach_panel.isVisible()


@pytest.mark.parametrize("way_in", ["sit", "keep_score"])
def test_a_title_that_is_too_long_is_read_whole_and_large_by_the_keys(
    enlarged, monkeypatch, way_in
):
    monkeypatch.setattr(motion, "LOUPE_DELAY", 0)
    app, name = enlarged, "Whom the Wandering Warlock Wounded Worst"
    setup = solo(VALORIA, VALORIA.encounters()[0].but(name=name))
    (app.sit if way_in == "sit" else app.window.keep_score)(setup)
    [title] = (e for e in app.settle().window.findChildren(ElidedLabel) if e.isVisible())
    assert title.shown.endswith("…")
    app.by_keys().focus("Home").press("Tab")
    app.wait_until(lambda: name in QToolTip.text())
    [tip] = (e for e in QApplication.topLevelWidgets() if e.inherits("QTipLabel") and e.isVisible())
    assert scale_of(tip) == pytest.approx(1.5, abs=0.05)


@pytest.mark.parametrize(
    ("game", "tab", "pages"),
    [(VALORIA.name, "Heroes", ("Dice", "Role", "Skills", "Shop", "Sheet")), ("Locus", "Decks", ())],
)
def test_an_editors_table_grows_in_full_with_fewer_columns(app, game, tab, pages):
    def felts():
        for page in pages or [None]:
            (app.click(f"Page: {page}") if page else app).settle()
            yield next(each for each in app.window.findChildren(Felt) if each.isVisible())

    app.workshop(game, tab)
    usual = [(each.zoom.unit, set(each.table.pieces)) for each in felts()]
    app.window.change_settings(app.window.settings.but(text_scale=1.5, shows_whole_table=True))
    for felt, (unit, keys) in zip(felts(), usual, strict=True):
        assert felt.zoom.unit >= 1.5 * unit and set(felt.table.pieces) == keys
        assert felt.sceneRect().width() <= felt.viewport().width()
        whole, pieces = QRectF(0, 0, *felt.table_size), felt.table.pieces.values()
        assert all(whole.contains(box_of(each)) for each in pieces)
        stops = [each for each in pieces if each.is_stop]
        assert not any(one.overlaps(other) for one, other in combinations(stops, 2))


def test_the_table_creeps_under_a_card_that_is_held_at_its_edge(enlarged):
    app = enlarged.click("Quick play: Virtue-Walker").press("Space")
    viewport, bar = app.felt.viewport(), app.felt.verticalScrollBar()
    app.tap(hand(app)[2])
    assert app.felt.gestures.holding and bar.value() > 0
    QTest.mouseMove(viewport, QPoint(viewport.width() // 2, 5))
    app.wait_until(lambda: bar.value() == 0)
    app.press("Esc", "Z")
    assert all(is_seen(app.felt, each) for each in app.pieces.values())


def test_a_side_pane_that_has_no_room_is_a_click_away(enlarged):
    app = enlarged.workshop(VALORIA.name)
    assert app.named("Run at the table") and not app.named("New foe")
    assert app.click("Show: Lists").named("New foe") and not app.named("Run at the table")
    app.window.change_settings(app.window.settings.but(text_scale=1))
    assert app.settle().named("Run at the table") and not app.named("Show: Lists")


def test_the_players_window_is_enlarged_as_far_as_it_need_not_scroll(app, monkeypatch):
    app.click(f"Quick play: {VALORIA.name}").window.toggle_players()
    players = app.window.players
    players.showNormal()
    players.resize(1280, 720)
    app.window.change_settings(app.window.settings.but(text_scale=1.5))
    table = app.settle().window.players.findChild(PublicTable)
    assert scale_of(table.log) == pytest.approx(1.5, abs=0.05)
    assert all(is_seen(table.felt, each) for each in table.felt.table.pieces.values())
    app.window.keep_score(solo(VALORIA, VALORIA.encounters()[0]))
    areas = app.settle().window.players.findChildren(QScrollArea)
    app.wait_until(
        lambda: not any(e.isVisible() and e.verticalScrollBar().maximum() for e in areas)
    )
    assert not clipped_in(players, monkeypatch)
    [line] = players.findChild(Log).document().begin().textFormats()
    assert line.format.font().pixelSize() >= 16
