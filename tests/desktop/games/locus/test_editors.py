import pytest
from PySide6.QtWidgets import QLabel, QWidget

from desktop.games.locus.editors import deck_trial
from desktop.screens.setup import SetupScreen
from engines.games.locus.content.decks import Deck
from tests.desktop.games.locus.playing import GAME


@pytest.fixture
def builder(app):
    return app.workshop("Locus", "Decks").click("New deck").window


def words(widget):
    return "\n".join(each.text() for each in widget.findChildren(QLabel) if each.isVisible())


def saved(app):
    [deck] = app.window.library.items(GAME, Deck).values()
    return deck


def test_cards_are_found_dragged_in_and_out_and_saved(app, builder):
    app.drag("shelf:basalt", "deck").type_into("Search names and rules", "spark")
    for _ in range(5):
        app.double_click("shelf:spark")
    assert "at most four of Spark" in words(builder)
    assert "None of these characters can use Spark." in words(builder)
    app.drag("deck:spark", "shelf").drag("deck:spark", "shelf").click("Undo")
    assert (saved(app).characters, saved(app).support) == (("Basalt",), {"Spark": 3})
    assert "must hold 60 cards, and has 3." in words(builder)
    assert "3 at 2" in app.named("Cost curve", QWidget)[0].accessibleDescription()


def test_a_starter_is_copied_sampled_tried_and_then_played(app, builder, monkeypatch):
    monkeypatch.setattr(deck_trial, "PASSES", 1)
    monkeypatch.setattr(deck_trial, "GAMES_A_PASS", 1)
    app.open_listed("Bulwark").type_into("Name", "<b>Wall</b>")
    app.click("Sample hand")
    dealt = app.named("Hand", QWidget)[0].accessibleDescription().splitlines()
    assert len(dealt) == 7
    assert set(dealt) <= set(saved(app).support)
    app.click("Close").click("Trial")
    app.wait_until(lambda: "Wins, over 8 games" in words(builder))
    assert "v Nightfall" in words(builder)
    app.click("Home").click("New game: Locus").click("Deck 1").click("<b>Wall</b>")
    app.click("Add a player").click("Nightfall").click("In play: 2").click("Friends").click("Begin")
    setup = app.saved_match().setup
    assert setup.encounter.names() == ["<b>Wall</b>", "Greenwood", "Nightfall"]
    assert (setup.encounter.characters_in_play, len(setup.seating.people)) == (2, 3)


def test_an_unfinished_deck_cannot_begin_and_says_why(app):
    app.window.library.keep(GAME, Deck(name="Half"), "Half")
    app.click("New game: Locus").click("Deck 2").click("Half")
    assert "Half is not a legal deck" in words(app.window.findChild(SetupScreen))
    assert not app.named("Begin")


@pytest.mark.parametrize(("preset", "people"), [("Friends", 4), ("Just me", 1)])
def test_players_who_join_are_new_people_among_friends_and_otherwise_the_ai(app, preset, people):
    app.click("New game: Locus").click(preset).click("All Comers").click("Begin")
    assert (
        len({seat.name for seat in app.saved_match().setup.seating.seats if not seat.ai}) == people
    )
