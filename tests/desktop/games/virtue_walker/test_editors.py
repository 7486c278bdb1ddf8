from PySide6.QtCore import Qt
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QLabel

from desktop.games.virtue_walker.editors.wheel import Wheel
from desktop.panels.rules_reader import summaries
from desktop.theme.glyphs import has_glyph
from engines.files import documents
from engines.games.virtue_walker.content.characters import Character, Deck, ready_foes, ready_heroes
from engines.games.virtue_walker.content.rule_links import Rule
from engines.games.virtue_walker.content.wheel import Archetype
from tests.desktop.games.virtue_walker.playing import GAME, faces_in_hand


def test_a_character_made_in_the_editor_takes_a_seat(app):
    app.workshop("Virtue-Walker", "Characters").click("New character").type_into(
        "Name", "Nan"
    ).click("Raise the level")
    wheel = app.window.findChild(Wheel)
    QTest.mouseClick(wheel, Qt.MouseButton.LeftButton, pos=wheel.place_of(Archetype.BARD).toPoint())
    for number, name in enumerate(["Swimmer", "Cook", "Liar"], 1):
        app.type_into(f"Trait {number}", name)
    app.click("Add a tag to trait 1").click("water").click("Home")
    app.click("New game: Virtue-Walker").click("Remove Ysolde").click("Remove Brannoc")
    assert not app.named("Begin")
    app.click("Add a hero").click("Nan").click("Begin").click("Engage")
    assert app.pieces["plate:nan"].art.detail == "Bard · level 2"
    assert [chip.label for chip in app.prompt.chips] == ["✓ Swimmer +1"]


def test_editing_a_ready_character_makes_a_copy(app):
    app.workshop("Virtue-Walker", "Characters").click("New character").open_listed("Wren").click(
        "Raise the level"
    )
    [copy] = app.window.library.items(GAME, Character).values()
    assert (copy.name, copy.level) == ("Wren", 3)
    assert next(hero for hero in ready_heroes() if hero.name == "Wren").level == 2


def test_set_up_remembers_the_last_one(launch):
    first = launch().click("New game: Virtue-Walker").click("The Miller’s Hearing").click("Friends")
    first.type_into("Who plays Pell?", "Sam").click("Hands: Private").click("Three passes")
    setup = first.click("Begin").table.controller.setup
    assert [seat.name for seat in setup.seating.seats] == [
        "Player 1",
        "Sam",
        "Player 3",
        "Adept AI",
    ]
    assert not setup.encounter.options.pass_limit
    assert launch().click("New game: Virtue-Walker").click("Begin").table.controller.setup == setup


def test_a_scene_that_cannot_begin_says_why(app):
    app.click("New game: Virtue-Walker").click("Remove Bridge Troll").click("Remove Toll Keeper")
    assert "A fight needs at least one foe." in [
        each.text() for each in app.window.findChildren(QLabel)
    ]
    assert app.click("Add a foe").click("Siren").named("Begin")


def test_a_dealer_can_replace_the_deck(app, tmp_path):
    documents.write(tmp_path / "deck.json", Deck(name="Reds", cards={"red-5": 30}), GAME)
    app.click("New game: Virtue-Walker").click("Deck: Vyozha…").click("From a file…")
    app.answer_file_dialog(tmp_path / "deck.json").click("Begin")
    assert faces_in_hand(app) == ["red-5"] * 10


def test_every_rule_has_a_section_and_every_ready_character_a_glyph():
    assert set(Rule) == set(summaries(GAME.id))
    assert all(has_glyph(each.glyph) for each in (*ready_heroes(), *ready_foes()))
