from PySide6.QtCore import Qt
from PySide6.QtTest import QTest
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


def test_a_hero_is_typed_in_without_the_mouse(app):
    app.workshop("T13 Ordeals", "Characters").click("New character")
    app.window.activateWindow()
    app.wait_until(app.window.isActiveWindow)
    named = {"\t": Qt.Key.Key_Tab, "\r": Qt.Key.Key_Return}
    for keys in (
        "Odo\tso\tq\t\t2\t7\t16\t15" + "\t" * 6,
        "Axe\t29\tt\tsl\t\t\r",
        "Shout\t33\tp\tcu\t\t\t\t\t\r",
        "Shield\t96\tc",
    ):
        for key in keys:
            QTest.keyClick(app.window.windowHandle(), named.get(key, key))
            app.settle()
    [odo] = app.window.library.items(T13, Character).values()
    assert (odo.name, odo.rank, odo.incarna) == ("Odo", "solo", "quiet")
    assert (odo.scale, odo.handicaps, odo.rook, odo.miasma) == (2, 7, 16, 15)
    assert [(each.name, each.boon, each.tier, each.attack) for each in odo.annexes] == [
        ("Axe", 29, "talent", "slash"),
        ("Shout", 33, "power", "curse"),
    ]
    assert [(each.name, each.boon, each.mode) for each in odo.defences] == [("Shield", 96, "cards")]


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
