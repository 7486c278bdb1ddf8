from itertools import combinations

import pytest
from PySide6.QtCore import QRectF
from PySide6.QtGui import QContextMenuEvent
from PySide6.QtWidgets import QApplication, QLabel, QListWidget

from desktop.table.intents import Refusal
from desktop.theme import motion
from engines.files.preferences import Settings
from engines.matches.match import Match
from tests.desktop.games.virtue_walker.playing import (
    BARROW,
    DUEL,
    GAME,
    GATE,
    fill_trays,
    hand,
    table_for,
)
from tests.engines.games.virtue_walker.scenes import Scene, foe, hero


def rigged(app, scene):
    setup = table_for(
        scene.encounter,
        *(seat.ai is None and seat.name for seat in scene.board.setting.seating.seats),
    )
    return app.open(Match(setup, 0, GAME.states.dump(scene.state), []))


@pytest.fixture
def placing(app):
    scene = Scene(tags=["duel"]).deal(ann="blue-9 blue-2 branch branch red-3 green-4")
    return rigged(app, scene)


def card(app, face, nth=0):
    return [key for key, piece in app.pieces.items() if getattr(piece.art, "face", "") == face][nth]


def arithmetic(app):
    return app.table.readout.accessibleDescription()


def on_tray(app, who="ann"):
    cards = (p for p in app.pieces.values() if getattr(p.art, "is_secret", False))
    return [p.art.face for p in cards if app.pieces[f"tray:{who}"].contains(p.at)]


def test_space_alone_gets_past_a_second_heros_empty_tray_and_says_why(app):
    encounter = Scene(party=[hero("Ann"), hero("Cy")]).encounter
    app.open(Match.begin(table_for(encounter, "You", "You", None), 1))
    fill_trays(app)
    assert "worth" in app.prompt.text
    kept = on_tray(app)
    for key, piece in list(app.pieces.items()):
        if getattr(piece.art, "is_secret", False) and app.pieces["tray:cy"].contains(piece.at):
            app.drag(key, "hand")
    assert (on_tray(app, "cy"), app.prompt.main.label) == ([], "Suggest")
    app.press("Space")
    assert (on_tray(app), bool(on_tray(app, "cy"))) == (kept, True)
    assert app.prompt.title.startswith("Cy")
    assert "worth" in app.prompt.text
    assert app.prompt.main.label == "Place face down"


def test_the_value_and_its_arithmetic_show_while_the_card_is_in_the_air(placing):
    app = placing.drag(card(placing, "blue-9"), "tray:ann")
    point = app.hold(card(app, "branch"), "tray:ann")
    drop_result = app.table.felt.gestures.holding.drop_result
    assert (drop_result.tag, drop_result.detail) == ("12 → 21", "Branched: 9 × 2 + 2 + 1")
    in_the_air = arithmetic(app)
    assert "One branch × 2" in in_the_air
    assert arithmetic(app.release(point)) == in_the_air


def test_the_very_card_that_was_dragged_lands(placing):
    second = card(placing, "branch", 1)
    placing.drag(second, "tray:ann").drag(card(placing, "blue-9"), "tray:ann").click_main()
    assert placing.pieces["tray:ann"].contains(placing.pieces[second].at)


def test_a_refused_drop_flies_back_and_opens_its_rule(placing):
    app = placing.drag(card(placing, "red-3"), "tray:ann").drag(
        card(placing, "green-4"), "tray:ann"
    )
    app.drag(card(app, "branch"), "tray:ann")
    assert on_tray(app) == ["red-3", "green-4"]
    assert "A branch needs a blue card" in app.table.toast.findChild(QLabel).text()
    app.table.toast.findChild(type(app.named("Home")[0])).click()
    assert app.window.findChild(QListWidget).currentItem().text() == "Offerings"


def test_a_refusal_goes_by_itself_and_leaves_no_words_behind(app, monkeypatch):
    monkeypatch.setattr(motion, "TOAST", 0)
    toast = app.sit(table_for(DUEL, "Ann", None)).table.toast
    toast.show_refusal(Refusal("A branch needs a blue card.", "Offerings"))
    assert toast.isVisible()
    app.wait_until(toast.isHidden)
    assert not toast.findChild(QLabel).text()


@pytest.mark.parametrize("interruption", ["escape", "lost focus", "resize"])
def test_an_interrupted_drag_drops_nothing_and_nothing_sticks(placing, interruption):
    before = placing.table.felt.grab().toImage()
    point = placing.hold(card(placing, "blue-9"), "tray:ann")
    if interruption == "escape":
        placing.press("Esc")
    elif interruption == "lost focus":
        placing.table.log.setFocus()
    else:
        placing.window.resize(1400, 800)
        placing.settle().window.resize(1280, 720)
    placing.settle().release(point)
    assert on_tray(placing) == []
    assert placing.table.felt.grab().toImage() == before


def test_click_then_click_double_click_and_the_menu(placing):
    app = placing.tap(card(placing, "blue-9")).tap("tray:ann").double_click(card(placing, "blue-2"))
    assert on_tray(app) == ["blue-9", "blue-2"]
    spot, viewport = app.spot(card(app, "blue-9")), app.table.felt.viewport()
    QApplication.sendEvent(viewport, QContextMenuEvent(QContextMenuEvent.Reason.Mouse, spot, spot))
    assert on_tray(app.choose("Take back")) == ["blue-2"]


def test_a_card_dropped_on_a_full_offering_takes_anothers_place(placing):
    for face in ("blue-2", "red-3", "green-4"):
        placing.drag(card(placing, face), "tray:ann")
    placing.drag(card(placing, "blue-9"), card(placing, "red-3"))
    assert on_tray(placing) == ["blue-2", "green-4", "blue-9"]


def test_a_mulligan_leaves_the_tray_as_it_was(placing):
    app = placing.drag(card(placing, "blue-9"), "tray:ann").drag(card(placing, "red-3"), "discards")
    app.drag(card(app, "green-4"), "discards")
    assert app.table.toast.isVisible(), "level 1 allows one card"
    app.click("Redraw one card")
    assert (on_tray(app), len(hand(app))) == (["blue-9"], 5)
    assert "Ann mulligans red 3." in app.log


def test_undo_takes_back_a_draft_and_then_returns_to_the_last_human_decision(placing):
    app = placing.drag(card(placing, "blue-9"), "tray:ann").drag(
        card(placing, "branch"), "tray:ann"
    )
    assert on_tray(app.press("Ctrl+Z")) == ["blue-9"]
    assert on_tray(app.press("Ctrl+Shift+Z")) == ["blue-9", "branch"]
    log = app.click_main().log
    app.press("Ctrl+Z")
    assert (app.table.frame.phase, on_tray(app), app.saved_match().position) == (
        "Offer",
        ["blue-9", "branch"],
        0,
    )
    assert app.press("Ctrl+Shift+Z").log == log


def test_the_odds_can_be_switched_off(placing):
    assert "%" in arithmetic(placing.drag(card(placing, "blue-9"), "tray:ann"))
    placing.click("Settings").click("Chances: Hidden").press("Esc")
    assert "%" not in arithmetic(placing)
    assert placing.window.library.settings() == Settings(pace=0, show_odds=False, is_muted=True)


def test_a_patient_is_warned_of_and_asked_for_no_offering(app):
    scene = Scene(party=[hero(), hero("Bo")], hands="shared").hurt("ann", injury=1)
    rigged(app, scene).drag("plate:bo", "plate:ann")
    assert app.prompt.text.startswith("Being healed, Ann will make no offering")
    assert "Bo, make your offering" in app.click("Engage").prompt.title
    assert "Ann is being healed" in app.pieces["tray:ann"].tip


def test_dragging_to_a_friend_heals_and_a_chip_heals_oneself(app):
    scene = (
        Scene(party=[hero(), hero("Bo")], hands="shared")
        .hurt("ann", injury=1)
        .hurt("bo", exhaustion=1)
    )
    rigged(app, scene).drag("plate:bo", "plate:ann").tap("plate:ann").press("Esc")
    app.click("Ann tends their own injury").click("Engage")
    assert "Ann tends their own injury.\nBo tends Ann’s injury." in app.log


def test_a_human_dealer_gives_mulligans_away_and_spends_the_worlds(app):
    app.sit(table_for(BARROW, *[None] * 4, "A")).tap("plate:barrow-wight").click("Give")
    assert "one mulligan to Barrow Wight and two mulligans to the world hand" in app.log
    app.click("Engage").drag(hand(app)[-1], "discards").click("Redraw one card")
    assert "The world hand mulligans" in app.log


def test_users_text_stays_text(app):
    name = "<b>A&B</b>"
    rigged(app, Scene(party=[hero(name)], foes=[foe(), foe("Imp")])).click("Engage")
    assert f"{name} engages" in app.log
    assert app.table.prompt.findChild(QLabel).text().startswith(name)
    assert all(label.textFormat().name == "PlainText" for label in app.window.findChildren(QLabel))


@pytest.mark.parametrize("size", [(1280, 720), (1920, 1080), (1024, 768)])
@pytest.mark.parametrize("encounter", [DUEL, BARROW, GATE], ids=lambda each: each.name)
@pytest.mark.parametrize("side", [0, 1])
def test_nothing_overlaps_or_leaves_the_felt(launch, size, encounter, side):
    names = ["A" if role.side == side else None for role in GAME.roles(encounter)]
    app = launch(size).sit(table_for(encounter, *names))
    while app.table.frame.phase != "Offer":
        app.click_main()

    def box(piece):
        width, height = piece.size
        return QRectF(piece.at.x - width / 2, piece.at.y - height / 2, width, height)

    felt = QRectF(0, 0, *app.table.felt.table_size).adjusted(-1, -1, 1, 1)
    assert [key for key, piece in app.pieces.items() if not felt.contains(box(piece))] == []
    fixed = [
        p for k, p in app.pieces.items() if k.startswith(("plate", "tray", "deck", "discards"))
    ]
    for first, second in [
        *combinations(fixed, 2),
        *((p, app.pieces[k]) for p in fixed for k in hand(app)),
    ]:
        assert not box(first).intersects(box(second)), (first.key, second.key)
    assert (app.window.width(), app.window.height()) == size
