"""The six role abilities, and the fifteen options of advancement."""

from itertools import product

import pytest
from pydantic import ValidationError

from engines.core.chance import Chance
from engines.files import documents
from engines.games.valoria.content.abilities import Ability
from engines.games.valoria.content.checks import successes
from engines.games.valoria.content.departures import EVERY
from engines.games.valoria.rules.dice_pools import speed
from engines.games.valoria.rules.preview import preview_roll
from engines.games.valoria.text.notation import parse_move
from tests.engines.games.valoria.scenes import GAME, Table, foe, gifted, hero
from tests.support.paths import FORMAT_1

STRIKE, STRUCK = "attack orc short-sword", "attack ann short-sword"


def hit_chance(table, move):
    return preview_roll(table.board, parse_move(move)).odds.success


def test_combat_mastery_rerolls_an_attack_or_a_defence_once_a_combat():
    table = Table(hero("warrior")).turn("ann").play(STRIKE, "222 52")
    assert table.asked == ("ability", "ann")
    assert table.play("use combat-mastery", "552")["orc"].wounds == 2
    assert table.turn("orc").play(STRUCK, "522 22")["ann"].wounds == 2
    table = table.next_scene().turn("orc").play(STRUCK, "522 22")
    assert table.play("use combat-mastery", "62")["ann"].wounds == 2


def test_eagle_eye_adds_a_die_to_ranged_attacks_and_perception():
    table = Table(hero("ranger", weapons=["Short Bow"]), apart=5).turn("ann")
    assert table.pool("attack orc short-bow") == (3, 2)
    assert [table.check_pool("ann", skill) for skill in ("perception", "ranged")] == [3, 2]


def test_shadow_step_passes_a_stealth_check_once_a_session():
    table = Table(hero("rogue")).play("check ann stealth 5").play("attempt ann using shadow-step")
    assert "It succeeds without a roll." in table.log
    table = table.next_scene().play("check ann stealth 5")
    assert "cannot be used" in table.refusal("attempt ann using shadow-step")
    table = table.next_scene(new_session=True).play("check ann stealth 5")
    assert not table.refusal("attempt ann using shadow-step")
    assert table.play("check ann lore 1").refusal("attempt ann using shadow-step")


def test_arcane_insight_draws_one_more_card():
    party = [hero(role, role, {"magic": 1}) for role in ("mage", "cleric", "rogue")]
    table = Table([*party, hero("bard", "bard"), hero("warrior", "warrior")])
    assert [len(table.state.hand(each.name)) for each in table.encounter.party] == [4, 3, 3, 2, 0]


def test_divine_favour_casts_a_heart_unrolled_once_a_day():
    table = Table(hero("cleric")).play("wounds ann 4").holding("ann", "AH", "2H", "2S")
    assert table.refusal("cast 2S orc using divine-favour")
    assert table.play("cast AH ann using divine-favour")["ann"].wounds == 1
    assert table.turn("ann").play("new-session").refusal("cast 2H ann using divine-favour")
    assert not table.play("new-day").holding("ann", "2H").refusal("cast 2H ann using divine-favour")


def test_inspiring_performance_gives_an_ally_a_die_when_one_would_tell():
    table = Table([hero(), hero("bard", "Bo")])
    assert table.turn("ann").play(STRIKE, "222 55").asked[0] == "turn"
    assert table.turn("bo").play(STRIKE, "222 22").asked[0] == "turn"
    assert table.turn("ann").play(STRIKE, "522 52").asked == ("ability", "bo")
    assert table.play("use inspiring-performance", "6")["orc"].wounds == 2
    assert table.turn("ann").play(STRIKE, "522 52").asked[0] == "turn"
    assert table.play("new-session")["bo"].used == ()


def test_a_reroll_is_for_one_kind_of_roll_and_can_be_saved():
    table = Table(gifted("reroll", "lore", "session")).turn("ann").play(STRIKE, "222 22")
    table.play("check ann lore 2").play("attempt ann", "522").play("pass")
    table.play("check ann lore 2").play("attempt ann", "522").play("use gift", "561")
    assert table.log.count("Failure") == table.log.count("Critical success") == 1


def test_a_surge_adds_two_dice_and_for_a_defence_is_offered_before_the_roll():
    table = Table(gifted("surge", "attack", "combat")).turn("ann")
    assert table.pool(STRIKE + " using gift") == (5, 2)
    assert (
        table.play(STRIKE + " using gift", "22225 22").turn("ann").refusal(STRIKE + " using gift")
    )
    table = Table(gifted("surge", "defence", "combat")).turn("orc").play(STRUCK)
    assert (table.asked, table.board.roll.dice) == (("ability", "ann"), ())
    assert table.play("use gift", "522 2225")["ann"].wounds == 0


def test_an_automatic_success_casts_a_spell_but_is_never_an_attack():
    table = Table(gifted("certainty", "magic", "combat", skills={"magic": 1})).holding("ann", "KS")
    assert table.play("cast KS orc using gift")["orc"].wounds == 5
    assert Table(gifted("certainty", "melee", "combat")).turn("ann").refusal(STRIKE + " using gift")


def test_avoiding_is_offered_when_a_blow_lands():
    table = Table(gifted("avoid", per="session")).turn("orc").play(STRUCK, "555 22")
    assert table.play("use gift")["ann"].wounds == 0
    assert table.next_scene().turn("orc").play(STRUCK, "555 22")["ann"].wounds == 3


def test_doubling_comes_after_the_clean_hit_and_before_resistance():
    hide = [{"name": "Hide", "power": "resistance", "subject": "piercing"}]
    table = Table(gifted("double", per="combat"), [foe(protection=1, abilities=hide)])
    assert table.turn("ann").play(STRIKE, "552 22").play("use gift")["orc"].wounds == 3


def test_a_talent_adds_a_die_to_a_skill_or_a_kind_of_action():
    assert Table(gifted("talent", "lore")).check_pool("ann", "lore") == 4
    assert Table(gifted("talent", "lore")).turn("ann").pool(STRIKE) == (3, 2)
    assert Table(gifted("talent", "attack")).turn("ann").pool(STRIKE) == (4, 2)


def test_a_defence_bonus_is_a_success_unless_the_scene_makes_it_a_die():
    table = Table(gifted("defence")).turn("orc")
    assert hit_chance(table, STRUCK) == pytest.approx((7 / 27 * 4 + 1 / 27 * 4) / 9)
    assert table.play(STRUCK, "552 52")["ann"].wounds == 0
    assert "A miss, 2 to 2, with +1 to the defence." in table.log
    table = Table(gifted("defence"), departures={"plus_one_as_die": True}).turn("orc")
    assert table.pool(STRUCK) == (3, 3)
    assert table.play(STRUCK, "552 522")["ann"].wounds == 2


@pytest.mark.parametrize(("subject", "wounds"), [("Sword", 3), ("short sword", 3), ("word", 2)])
def test_a_damage_bonus_is_for_one_kind_of_weapon(subject, wounds):
    assert (
        Table(gifted("damage", subject)).turn("ann").play(STRIKE, "522 22")["orc"].wounds == wounds
    )


def test_a_speed_bonus_is_a_space():
    table = Table(gifted("speed")).turn("ann")
    assert [bool(table.refusal(f"move {table['ann'].space - n}")) for n in (6, 7)] == [False, True]


@pytest.mark.parametrize(("is_die", "dice", "bonus"), [(False, 2, 1), (True, 3, 0)])
def test_an_initiative_bonus_is_a_success_unless_the_scene_makes_it_a_die(is_die, dice, bonus):
    table = Table(gifted("initiative"), departures={"plus_one_as_die": is_die})
    assert len(thrown := table["ann"].initiative) == dice
    assert f"Ann ({successes(thrown) + bonus})" in table.log


def test_a_favoured_place_adds_two_dice_there():
    pools = [
        Table(gifted("environment", "forest"), tags=[t]).check_pool("ann", "lore")
        for t in ("Forest", "town")
    ]
    assert pools == [5, 3]


@pytest.mark.parametrize(("is_on", "more"), [(False, 0), (True, 2)])
def test_a_favoured_place_helps_in_a_fight_only_if_the_scene_says_so(is_on, more):
    departures = {"place_on_every_roll": is_on}
    table = Table(gifted("environment", "forest"), tags=["forest"], departures=departures)
    assert table.turn("ann").pool(STRIKE) == (3 + more, 2)
    assert table.turn("orc").pool(STRUCK) == (3, 2 + more)
    assert len(table["ann"].initiative) == 2 + more


def test_resistance_may_leave_nothing_and_is_for_one_type():
    for harm, wounds in (("piercing", 0), ("fire", 1)):
        table = Table(gifted("resistance", harm, armour="Chain Shirt")).turn("orc")
        assert table.play(STRUCK, "522 22")["ann"].wounds == wounds


def test_against_a_favoured_foe_the_better_of_two_rolls_stands():
    table = Table(gifted("enemy", "giant"), [foe(tags=["giant"]), foe("Imp")]).turn("ann")
    ways = [
        successes(way[:3]) > successes(way[6:]) or successes(way[3:6]) > successes(way[6:])
        for way in product((1, 2, 5), repeat=8)
    ]
    assert hit_chance(table, STRIKE) == pytest.approx(sum(ways) / len(ways))
    assert table.play(STRIKE, "222 522 22")["orc"].wounds == 2
    assert "Ann has Advantage, and keeps 5 2 2 over 2 2 2" in table.log
    assert table.turn("orc").play(STRUCK, "522 62 22")["ann"].wounds == 0
    assert table.turn("ann").play("attack imp short-sword", "222 22")["imp"].wounds == 0


def test_a_reroll_and_the_bards_die_can_be_offered_on_a_roll_that_is_won():
    party = [hero("warrior"), hero("bard", "Bo")]
    assert Table(party).turn("ann").play(STRIKE, "522 22")["orc"].wounds == 2
    table = (
        Table(party, departures={"offers_only_to_turn": False}).turn("ann").play(STRIKE, "522 22")
    )
    assert table.asked == ("ability", "ann")
    assert table.play("use combat-mastery", "622").asked == ("ability", "bo")
    assert table.play("use inspiring-performance", "5")["orc"].wounds == 3


def test_a_scene_begun_in_format_1_keeps_its_departures():
    save = FORMAT_1 / "valoria.facedown"
    assert documents.read_match(save).match.state.board.setting.departures == EVERY


def test_a_scene_may_make_advantage_two_dice():
    foes, departures = [foe(tags=["giant"]), foe("Imp")], {"advantage_as_dice": True}
    table = Table(gifted("enemy", "giant"), foes, departures=departures).turn("ann")
    assert [table.pool(f"attack {who} short-sword")[0] for who in ("orc", "imp")] == [5, 3]
    assert table.turn("orc").pool(STRUCK) == (3, 4)


def test_special_movement_ignores_its_rough_ground():
    tables = [Table(gifted("movement", "water"), tags=[tag]) for tag in ("water", "cliffs")]
    assert [speed(t.board, t[who]) for t in tables for who in ("ann", "orc")] == [5, 3, 3, 3]


def test_a_special_sense_ignores_its_veil():
    table = Table(
        gifted("sense", "darkness"), [foe(), foe("Imp", tags=["glamour"])], tags=["darkness"]
    )
    assert [table.turn("ann").pool(f"attack {who} short-sword")[0] for who in ("orc", "imp")] == [
        3,
        2,
    ]
    assert table.turn("orc").pool(STRUCK)[0] == 2
    assert [table.check_pool(who, "perception") for who in ("ann", "orc")] == [2, 1]


@pytest.mark.parametrize(
    ("ability", "complaint"),
    [
        ({"power": "reroll", "per": "combat"}, "needs a subject"),
        ({"power": "reroll", "subject": "stelth", "per": "combat"}, "Did you mean 'stealth'"),
        ({"power": "avoid"}, "needs 'per'"),
        ({"power": "speed", "per": "day"}, "always on"),
    ],
)
def test_an_ability_that_makes_no_sense_says_why(ability, complaint):
    with pytest.raises(ValidationError, match=complaint):
        Ability.model_validate({"name": "Gift", **ability})


def test_the_adept_uses_abilities_and_spells():
    def choice(table):
        return str(GAME.agents["adept"](GAME.view(table.state, 1), Chance(0)))

    assert choice(Table(hero("warrior")).turn("ann").play(STRIKE, "222 22")) == "use combat-mastery"
    assert choice(Table(gifted("surge", "melee", "combat")).turn("ann")) == STRIKE + " using gift"
    assert choice(Table(hero("mage", mind=4)).holding("ann", "10S", "2D")) == "cast 10S orc"
    cleric = Table(hero("cleric")).play("wounds ann 4").holding("ann", "KH")
    assert choice(cleric) == "cast KH ann using divine-favour"
