import pytest
from PySide6.QtWidgets import QLabel, QPlainTextEdit

from desktop.games.wildcard.editors.deck_form import DeckForm
from engines.core.lookup import find_by_name
from engines.games.wildcard.content.decks import Deck, ready_foes, ready_heroes
from tests.desktop.games.wildcard.playing import MASQUE
from tests.engines.games.wildcard.tables import GAME, Table, who


@pytest.fixture
def builder(app):
    return app.workshop("WildCard", "Decks").click("New deck")


def words(app):
    return "\n".join(each.text() for each in app.window.findChildren(QLabel) if each.isVisible())


def saved(app):
    [deck] = app.window.library.items(GAME, Deck).values()
    return deck


def test_a_card_is_made_by_choosing_its_four_parts_and_the_deck_is_then_played(builder):
    builder.type_into("Name", "<b>Moth</b>").click("Add a card").click("Action: Snipe")
    builder.click("Cost: 5 IP").click("Emotion: Fear").click("Skill: Stealth")
    deck = saved(builder)
    assert (len(deck.cards), deck.faces[1]) == (11, "5/snipe/fear/stealth")
    builder.click("Home").click("New game: WildCard").click("Add a hero").click("<b>Moth</b>")
    assert builder.click("Begin").saved_match().setup.encounter.party[-1].deck == deck


def test_a_whole_deck_is_typed_and_a_bad_line_leaves_it_as_it_was(builder):
    cards = builder.window.findChild(DeckForm).findChild(QPlainTextEdit)
    cards.setPlainText("3x 2 cl r ath\n4 shoo cur perc")
    cards.appendPlainText("4 shoot")
    assert "Line 3" in words(builder)
    deck = saved(builder.click("Poison"))
    assert deck.faces == ("2/club/rage/athletics",) * 3 + ("4/shoot/curiosity/perception",)
    assert deck.foe_abilities == ("poison",)
    assert cards.toPlainText().endswith("4 shoot")


def test_a_ready_deck_is_copied_and_cannot_shrink_below_four_cards(builder):
    builder.open_listed("Pilfer")
    for _ in range(5):
        builder.click("Remove this card")
    ready = find_by_name("deck", "Pilfer", ready_heroes() + ready_foes())
    assert (len(saved(builder).cards), len(ready.cards)) == (4, 8)
    assert "at least 4 cards" in words(builder)


def test_the_dealer_sets_the_clock_the_bands_and_a_challenge(app):
    app.click("New game: WildCard").click("Multitasking").click("Time scale").choose("1 IP is 1 d")
    app.click("Rename the range bands…").type_into("Far", "A ride").click("Done")
    app.click("Add a challenge").type_into("The goal", "Parley").click("Charm").click("Done")
    scene = app.click("Begin").saved_match().setup.encounter
    assert (scene.options.multitasking, scene.time_scale.unit) == (True, "day")
    assert scene.bands[3] == "A ride"
    assert (scene.challenges[1].name, scene.challenges[1].skills) == ("Parley", ("Charm",))


def test_a_scene_with_no_goal_cannot_begin_and_says_why(app):
    app.click("New game: WildCard").click(MASQUE.name).click("Goal").choose("beating the foes")
    app.click("Remove Chamberlain").click("Remove Gossip")
    assert "needs a foe to beat" in words(app)
    assert not app.named("Begin")


def test_a_party_goes_on_to_the_next_scene_with_its_wounds(app):
    table = Table(who("Ann"), people=("You", None)).do("adjust ann wounds +2", "end-scene party")
    app.open(table.match()).click("Go on with this party")
    assert app.click("Begin").saved_match().state_at(0).board["ann"].wounds == 2
