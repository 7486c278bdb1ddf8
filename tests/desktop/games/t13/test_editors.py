from PySide6.QtWidgets import QSpinBox

from engines.games.t13.content.characters import Character
from engines.games.t13.game import T13


def set_number(app, name, value):
    [box] = app.named(name, QSpinBox)
    box.setValue(value)


def test_a_character_is_written_armed_and_kept(app):
    app.workshop("T13 Ordeals", "Characters").click("New character").type_into("Name", "<b>Odo</b>")
    set_number(app, "Boon of Annex 1", 40)
    app.click("Rank").choose("Solo").click("Add an Annex").choose("Crossbow")
    app.click("Add a defence").choose("Chain mail").click("Add a defence").choose("Buckler")
    app.click("Move defence 2 outwards").click("Add a modifier to Annex 1").choose("Write your own")
    app.type_into("Name of the modifier", "Barbed")
    set_number(app, "Penetration", 3)
    app.click("Add").click("Remove Annex 2")
    [odo] = app.window.library.items(T13, Character).values()
    assert (odo.name, odo.handicaps) == ("<b>Odo</b>", 6)
    assert [each.name for each in odo.defences] == ["Buckler", "Chain mail"]
    assert [(each.boon, each.modifiers[0].penetration) for each in odo.annexes] == [(40, 3)]


def test_an_ordeal_is_changed_on_the_set_up_screen(app):
    app.click("New game: T13 Ordeals").click("Scene: Task").click("Remove Captain Roake")
    app.click("Add to the party").click("Wick").click("Add a Stage").click("Stakes: Low Stakes")
    set_number(app, "Difficulty of Stage 2", 30)
    set_number(app, "Trump bonus", 2)
    scene = app.click("Types by Annex").click("Begin").saved_match().setup.encounter
    assert ([each.name for each in scene.party], scene.foes) == (["Ines Varga", "Wick"], ())
    assert [stage.difficulty for stage in scene.stages] == [12, 30]
    assert (scene.stakes, scene.options.trump_bonus) == ("low", 2)
    assert (scene.options.types_by_annex, scene.options.may_decline_soak) == (False, False)
