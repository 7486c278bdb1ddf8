import pytest
from pydantic import ValidationError

from engines.core.chance import Chance
from engines.core.errors import FacedownError, IllegalMove
from engines.games.valoria.content import advancement, creation, shop
from engines.games.valoria.content.abilities import Ability
from engines.games.valoria.content.characters import Hero, ready_foes, ready_heroes
from engines.games.valoria.content.encounter import Encounter
from engines.games.valoria.content.gear import CONSUMABLES
from engines.games.valoria.content.kits import KITS
from engines.games.valoria.content.spells import Spellbook, standard_spells
from engines.games.valoria.content.vocabulary import Attribute, Calling, Skill
from engines.games.valoria.game import VALORIA
from engines.games.valoria.rules.state import CarriedHero, CarryOver
from tests.engines.games.valoria.scenes import GAME, Table, hero

WARES = {each.name: each for each in shop.wares()}
FLEET = Ability(name="Fleet", power="speed")


def test_the_attribute_table():
    assert [creation.attribute_for(n) for n in range(3, 19)] == [
        1,
        1,
        *[2] * 4,
        *[3] * 4,
        *[4] * 4,
        5,
        5,
    ]


def test_real_dice_are_typed_as_faces_or_totals():
    assert [r.total for r in creation.parse_rolls("4 5 2, 6+6+1; 3 3 2")] == [11, 13, 8]
    assert [r.total for r in creation.parse_rolls("11 13 8 10")] == [11, 13, 8, 10]
    for text in ("", "11 13", "19 3 3", "4 5 7 1 1 1 1 1 1", "ten 3 3", "-4 5 6"):
        with pytest.raises(FacedownError):
            creation.parse_rolls(text)


def test_a_random_hero_is_legal_and_any_role_may_come_up():
    heroes = [creation.random_hero(Chance(seed)) for seed in range(60)]
    assert {each.role for each in heroes} == set(Calling)
    for each in heroes:
        kit = KITS[each.role]
        assert list(each.skills.values()) == [1] * 5
        assert 3 <= each.silver <= 18
        assert all(w.name in names for w, names in zip(each.weapons, kit.weapons, strict=True))
        assert each.items == kit.items
        assert all(getattr(each, part) for part in creation.STORY)


def test_a_sixth_skill_and_another_roles_weapon_are_refused():
    with pytest.raises(IllegalMove, match="five skills"):
        creation.with_skill_toggled(hero(), Skill.MAGIC)
    with pytest.raises(IllegalMove, match="does not start"):
        creation.with_kit_weapon(creation.with_role(hero(), Calling.RANGER), 0, "Flail")


def test_the_shop_neither_makes_nor_loses_money():
    start = creation.blank_hero().but(silver=130)
    laden = start
    for name in ("Hide", "Half Plate", "Shield", "Long Sword", "Dagger"):
        laden = shop.buy(laden, WARES[name])
    assert (laden.silver, laden.armour.name, laden.shield) == (3, "Half Plate", True)
    assert shop.all_returned(laden) == start
    with pytest.raises(IllegalMove, match="costs 8 sp"):
        shop.buy(laden, WARES["Mace"])
    with pytest.raises(IllegalMove, match="only what it sold"):
        shop.give_back(laden, WARES["Spear"])


def test_every_third_advancement_brings_an_ability_and_a_wound():
    grown = advancement.train(advancement.train(hero(), Skill.MELEE), Skill.MAGIC, "A dream")
    grown = advancement.raise_attribute(grown, Attribute.MIND)
    with pytest.raises(IllegalMove, match="every third"):
        advancement.develop(grown, FLEET)
    grown = advancement.train(grown, Skill.MELEE)
    with pytest.raises(IllegalMove, match="to choose first"):
        advancement.train(grown, Skill.LORE)
    grown = advancement.develop(grown, FLEET)
    assert (grown.wounds, grown.skills[Skill.MELEE], grown.mind, grown.is_caster) == (6, 3, 3, True)
    assert advancement.told(grown.history[1]) == "Learnt Magic: A dream"
    with pytest.raises(IllegalMove, match="only by advancement"):
        creation.with_role(grown, Calling.MAGE)
    for _ in range(5):
        grown = advancement.take_back(grown)
    assert grown == hero()


def test_ranks_stop_at_nine_and_attributes_at_five():
    with pytest.raises(IllegalMove, match="Rank 9"):
        advancement.train(hero(skills={"melee": 9}), Skill.MELEE)
    with pytest.raises(IllegalMove, match="Legendary"):
        advancement.raise_attribute(hero(body=5), Attribute.BODY)


def test_what_ships():
    assert sorted(each.role for each in ready_heroes()) == sorted(Calling)
    assert (len({each.name for each in ready_foes()}), len(GAME.encounters())) == (41, 4)


def test_files_take_any_case_and_ready_names_and_explain_mistakes():
    written = {"name": "A", "role": "MAGE", "skills": {"Magic": 2}, "weapons": ["longsword"]}
    assert Hero.model_validate(written).weapons[0].name == "Long Sword"
    with pytest.raises(ValidationError, match="Did you mean 'Wolf'"):
        Encounter.model_validate({"name": "A", "party": ["hild marrow"], "foes": ["Wolfe"]})
    with pytest.raises(ValidationError, match="'faces' needs exactly"):
        Spellbook.model_validate(standard_spells().model_dump() | {"faces": {}})


def test_everyone_gets_an_id_of_their_own():
    party = [hero(name=name) for name in ("GM", "Wolf", "wolf!", "?")]
    scene = Encounter.model_validate({"name": "A", "party": party, "foes": ["Wolf", "Wolf"]})
    assert [each.id for each in scene.participants()] == [
        "gm-2",
        "wolf",
        "wolf-2",
        "3f",
        "wolf-2-2",
        "wolf-3",
    ]


def test_a_spellbook_is_kept_in_one_order_and_must_cover_the_pack():
    book = standard_spells().model_dump(mode="json")
    shuffled = {**book, "faces": dict(reversed(book["faces"].items()))}
    assert list(Spellbook.model_validate(shuffled).faces) == list(book["faces"])
    with pytest.raises(ValueError, match="needs exactly these"):
        Spellbook.model_validate({**book, "suits": {}})


def test_the_shop_takes_back_only_what_is_left_of_a_thing():
    potion = CONSUMABLES[0]
    stocked = shop.buy(shop.buy(hero(silver=500), potion), potion)
    carry = CarryOver(heroes=[CarriedHero(sheet=stocked, spent=[potion.name])])
    [home] = VALORIA.encounter_rules.survivors(carry)
    with pytest.raises(IllegalMove, match="only what it sold"):
        shop.give_back(shop.give_back(home, potion), potion)
    assert home.items == home.bought == (potion.name,)


def test_a_used_item_is_struck_off_once_whichever_sheet_goes_on():
    potion = CONSUMABLES[0]
    stocked = shop.buy(shop.buy(hero(silver=500), potion), potion)
    table = Table(stocked).turn("ann").play("wounds ann 2").play("item healing-draught ann")
    carry = VALORIA.carry_over(table.play("end-scene draw").state)
    [home] = VALORIA.encounter_rules.survivors(carry)
    for sheet, left in ((stocked, 1), (home, 1), (shop.buy(home, potion), 2)):
        later = Table(sheet, carry=carry).next_scene()
        assert later["ann"].stock(potion.name) == left
        [last] = VALORIA.encounter_rules.survivors(VALORIA.carry_over(later.state))
        assert last.items == last.bought == (potion.name,) * left
