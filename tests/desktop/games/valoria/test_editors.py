import json

from PySide6.QtWidgets import QLabel

import facedown
from desktop.games.valoria.editors.shelves import FOES
from engines.files import documents
from engines.games.valoria.content.abilities import Power
from engines.games.valoria.content.characters import Foe, Hero, ready_heroes
from engines.games.valoria.content.spells import standard_spells
from engines.games.valoria.content.vocabulary import Skill
from engines.games.valoria.rules.dice_pools import dice_for
from tests.desktop.games.valoria.playing import GAME

NEW_GAME = "New game: Chronicles of Valoria"


def saved(app, kind=Hero):
    [item] = app.window.library.items(GAME, kind).values()
    return item


def says(app, words):
    return any(words in each.text() for each in app.window.findChildren(QLabel))


def test_a_hero_is_made_from_real_dice_and_takes_a_seat(app):
    app.workshop("Chronicles of Valoria", "Heroes").click("New hero").type_into("Name", "Nan")
    app.type_into("Or type real dice: 4 5 2, 6 6 1, 3 3 2", "6 6 5, 1 1 2, 3 3 3, 4 4 4")
    app.click("Use these dice").drag("roll:0", "attribute:mind").drag(
        "roll:1", "attribute:body"
    ).double_click("roll:2")
    app.drag("roll:0", "attribute:body").click("Next").tap("role:ranger").click("Weapon 1").choose(
        "Long Bow"
    )
    app.click("Next")
    for skill in ("ranged", "stealth", "lore", "magic", "empathy", "melee"):
        app.tap(f"skill:{skill}")
    assert says(app, "Give one up first")
    app.click("Next").type_into("Quirk", "Whistles").click("Suggest: origin").click("Next")
    app.drag("stall:Shield", "pack").drag("stall:Mace", "pack")
    assert says(app, "Mace costs 8 sp, and Nan has 2 sp.")
    app.drag("pack:Shield", "stall:Club").double_click("stall:Mace").click("Next")
    nan = saved(app)
    assert (nan.body, nan.mind, nan.spirit, nan.silver, nan.quirk) == (5, 1, 3, 4, "Whistles")
    assert [each.name for each in nan.weapons] == ["Long Bow", "Short Sword", "Mace"]
    assert app.pieces["wound limit"].art.figure == 8
    app.click("Home").click(NEW_GAME).click("Add a hero").click("Nan").click("Begin")
    assert app.pieces["plate:nan"].art.cards == 3


def test_the_dice_on_the_table_add_up_and_one_click_makes_a_hero(app):
    app.workshop("Chronicles of Valoria", "Heroes").click("New hero").click("Roll the dice")
    faces = [app.pieces[f"die:1:0:{n}"].art.face for n in range(3)]
    assert app.pieces["roll:0"].art.total == sum(faces)
    assert app.click("New hero").click("Random hero").pieces["skills"].art.lines[4]
    assert any(each.is_finished for each in app.window.library.items(GAME, Hero).values())


def test_a_random_hero_never_replaces_ones_work_unasked(app):
    app.workshop("Chronicles of Valoria", "Heroes").click("New hero").type_into(
        "Name", "Nan"
    ).click("Random hero").click("Cancel")
    assert saved(app).name == "Nan"


def test_a_hero_advances_between_scenes_and_keeps_their_wounds(app):
    app.click("Quick play: Chronicles of Valoria")
    app.press("Ctrl+G").tap("plate:corvin-ash").click("Wounds: 1")
    app.press("Escape").end_scene("party wins")
    wounds = app.saved_match().state.board["corvin-ash"].wounds
    app.click("Go on with this party").click("Advance Corvin Ash").type_into(
        "What earned it? (optional)", "The road"
    )
    app.click("Advance Magic").click("Body +1").click("Advance Melee").click("Advance Magic")
    app.click("Resistance").click("Subject").choose("Fire").click("Develop it")
    assert says(app, "Give the ability a name.")
    app.type_into("Name of the ability", "Ash-Born").click("Develop it").click("Page: Sheet")
    assert "1. Magic reached Rank 2: The road" in app.pieces["history"].tip
    assert saved(app).abilities[0].effect == "Take one less fire damage."
    tracker = app.click("Close").click("Begin").pieces["plate:corvin-ash"].art.trackers[0]
    assert (tracker.most, tracker.left) == (7, 7 - wounds)


def test_a_hero_who_is_renamed_between_scenes_keeps_their_wounds(app):
    app.click("Quick play: Chronicles of Valoria")
    app.press("Ctrl+G").tap("plate:corvin-ash").click("Wounds: 1")
    app.press("Escape").end_scene("party wins").click("Go on with this party")
    wounds = app.saved_match().state.board["corvin-ash"].wounds
    app.click("Advance Corvin Ash").click("Page: Story").type_into("Name", "Hild Marrow II")
    match = app.click("Close").click("Begin").saved_match()
    renamed = match.state_at(0).board["hild-marrow-ii"]
    assert (renamed.wounds, match.state.absent) == (wounds, ()) and wounds


def test_set_up_changes_foes_checks_tags_and_spells(app, tmp_path):
    book = standard_spells().model_dump() | {"name": "Mine", "hand": 0}
    documents.write(tmp_path / "spells.json", type(standard_spells()).model_validate(book), GAME)
    app.click(NEW_GAME).click("Scene: Trial")
    assert says(app, "A trial needs at least one check.")
    app.click("Scene: Fight").click("Add a check").click("Tag: fog").click("Remove Poacher")
    FOES.edit(app.window, app.window.library)
    app.settle().type_into("Name", "Grub").click("Raise Wound limit").click("Close")
    app.click("Add a foe").click("Grub").click("Spells: The Four Traditions…")
    app.click("From a file…")
    scene = (
        app.answer_file_dialog(tmp_path / "spells.json")
        .click("Begin")
        .table.controller.setup.encounter
    )
    assert (scene.foes[-1], scene.tags, len(scene.checks)) == (
        saved(app, Foe),
        ("forest", "fog"),
        1,
    )
    assert (scene.foes[-1].wounds, app.pieces["plate:corvin-ash"].art.cards) == (6, 2)


def test_explain_check(capsys):
    assert facedown.main(["explain", "check", "5", "--difficulty", "2", "--json"]) == 0
    odds = {key: round(part, 4) for key, part in json.loads(capsys.readouterr().out).items()}
    assert odds == {"success": 0.5391, "critical_success": 0.2099, "critical_failure": 0.1004}
    assert facedown.main(["explain", "check", "0"]) == 2


def test_rolls_that_were_not_placed_go_in_order(app):
    app.workshop("Chronicles of Valoria", "Heroes").click("New hero")
    app.type_into("Or type real dice: 4 5 2, 6 6 1, 3 3 2", "6 6 5, 1 1 2, 3 3 3")
    hero = saved(app.click("Use these dice").drag("roll:0", "attribute:mind").click("Next"))
    assert (hero.body, hero.mind, hero.spirit) == (1, 5, 3)


def test_a_sheet_gives_the_dice_that_an_attack_is_rolled_with():
    ranger = next(each for each in ready_heroes() if each.count(Power.EAGLE_EYE))
    assert dice_for(ranger, Skill.RANGED) == ranger.body + ranger.skills[Skill.RANGED] + 1


def test_three_small_numbers_are_attributes(app):
    app.workshop("Chronicles of Valoria", "Heroes").click("New hero")
    app.type_into("Or type real dice: 4 5 2, 6 6 1, 3 3 2", "4 2 3").click("Use these dice")
    assert (saved(app).body, saved(app).mind, saved(app).spirit) == (4, 2, 3)


def test_an_existing_hero_is_typed_in_with_no_dice_and_no_shop(app):
    app.workshop("Chronicles of Valoria", "Heroes").click("New hero").click("Type in my own")
    app.type_into("Body", "4").type_into("Mind", "9").type_into("Melee", "3")
    app.click("Armour").choose("Full Plate: protection 4").click("Role").choose("Cleric")
    app.type_into("Items, with commas between", "rope, healing draught")
    hero = saved(app.click("Add an ability").choose("Speed"))
    assert (hero.role, hero.body, hero.mind, hero.skills) == ("cleric", 4, 5, {"melee": 3})
    assert (hero.armour.name, hero.items) == ("Full Plate", ("rope", "Healing Draught"))
    assert says(app, "Wound limit 8, and protection 4. The hero needs 4 more skills")
