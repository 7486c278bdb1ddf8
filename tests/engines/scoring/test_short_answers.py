"""Typing what the player says, and leaving the foes to Facedown."""

import pytest

from engines.core.chance import Chance
from engines.core.encounter_rules import FOES
from engines.core.errors import IllegalMove
from engines.core.seats import Onlooker
from engines.games.valoria.content.encounter import Encounter
from engines.party.foes import FoeAbility
from engines.registry import GAMES
from engines.scorekeeping import foes_chance
from engines.scoring.card_names import find_one, find_several
from engines.scoring.entries import Entry
from engines.scoring.form import Assistance
from tests.engines.adventures.test_editing import every_adventure_game
from tests.engines.games.valoria.scenes import foe, gifted, hero
from tests.support.scoring import any_entry, enter, keeping_score, sheet_of

VALORIA, T13 = GAMES["valoria"], GAMES["t13"]


def duel(ann=None, orc=None, initiative="ann=2; orc=0"):
    scene = Encounter(name="Test", party=[ann or hero()], foes=[orc or foe()], apart=1)
    enter(match := keeping_score(VALORIA, scene), initiative)
    return match


def on_screen(match, answers=None, chance=None):
    entry = Entry(answers or {})
    assistance = Assistance(chance or foes_chance(match, entry))
    return match.game.sheet(match.view(Onlooker.PUBLIC), entry, assistance)


def test_successes_do_what_their_faces_would_and_no_face_is_made_up():
    short, whole = duel(), duel()
    said = enter(short, "anns-attack=2; orcs-defence=0")
    enter(whole, "anns-attack=652; orcs-defence=41")
    assert "Ann rolls two successes. Orc rolls no successes. A hit, 2 to 0." in said
    assert short.state.board["orc"].wounds == whole.state.board["orc"].wounds > 0
    with pytest.raises(IllegalMove, match="successes, from 0 to 3, or all three faces"):
        enter(duel(), "anns-attack=4; orcs-defence=0")


def test_advantage_keeps_the_more_successes():
    match = duel(gifted("enemy", "giant"), foe(tags=["giant"]))
    first, second, defence = (each.key for each in sheet_of(match).fields[-3:])
    said = enter(match, f"{first}=0; {second}=1; {defence}=0")
    assert "Ann rolls one success, with Advantage over no successes." in said


def test_one_dies_number_is_its_face():
    match = duel(orc=foe(body=1), initiative="ann=2; orc=1")
    assert "Orc rolls 1: no successes." in enter(match, "anns-attack=1; orcs-defence=1")


def test_a_check_with_no_success_asks_whether_a_one_shows():
    enter(match := duel(), "gm check ann athletics")
    assert [each.key for each in sheet_of(match, {"anns-athletics": "1"}).fields[1:]] == [
        "anns-athletics"
    ]
    with pytest.raises(IllegalMove, match="Still to fill in: anns-athletics-any-1s"):
        enter(match, "anns-athletics=0")
    assert "Critical failure" in enter(match, "anns-athletics=0; anns-athletics-any-1s=y")
    match.go_to(match.position - 1)
    assert "Failure: 0" in enter(match, "anns-athletics=0; anns-athletics-any-1s=no")


def test_a_total_is_a_total_and_eleven_on_two_dice_is_never_guessed():
    others = "; captain-roake-rolls=7"
    assert "Varga rolls 10," in enter(keeping_score(T13), "ines-varga-rolls=10" + others)
    assert "Varga rolls 2," in enter(keeping_score(T13), "ines-varga-rolls=11" + others)
    total = "ines-varga-rolls=11; ines-varga-rolls-meaning=total"
    assert "Varga rolls 11," in enter(keeping_score(T13), total + others)
    sheet = on_screen(keeping_score(T13), {"ines-varga-rolls": "11"})
    assert [each.key for each in sheet.fields if each.is_wanting] == ["ines-varga-rolls-meaning"]


def test_the_highest_die_is_enough_in_locus_unless_it_is_a_six():
    enter(match := keeping_score(GAMES["locus"]))
    dice = "action=attack; round-1-kesh-the-kindler=6; round-1-mother-alder=4"
    with pytest.raises(IllegalMove, match="round-1-kesh-the-kindler-another-6"):
        enter(match, dice)
    said = enter(match, dice + "; round-1-kesh-the-kindler-another-6=yes")
    assert "Mother Alder rolls a highest die of 4." in said and "a critical hit" in said


def test_an_offering_may_be_given_as_its_total():
    totals = "ysolde-offering=15; brannoc-offering=g9; bridge-troll-offering=7"
    said = enter(keeping_score(GAMES["virtue-walker"]), totals + "; toll-keeper-offering=0")
    assert (
        "Ysolde shows an offering of 15." in said and "Ysolde’s 15 beats Bridge Troll’s 7" in said
    )


def test_cards_are_found_by_the_start_of_their_names():
    deck = {
        "a": "Stab 1, Fear",
        "b": "Stab 2, Rage",
        "c": "Stab 2, Rage",
        "d": "Shield Bash 3, Joy",
    }
    deck |= {"e": "Bash 1, Joy"}
    for text, cards in {
        "st1": "a",
        "stab rage ST2": "bc",
        "sh bash ba": "de",
        "e st-f": "ea",
    }.items():
        assert find_several(text, deck) == (tuple(cards), "", ())
    assert find_several("sh st", deck) == (
        ("d",),
        "Which: “Stab 1, Fear” or “Stab 2, Rage”?",
        ("a", "b", "c"),
    )
    assert "no further “st1”" in find_several("st1 st1", deck).fault
    assert "no “?”" in find_several("?", deck).fault
    assert find_several("sh4c", {"a": "Shoot 4, Fear, Craft", "b": "Shoot 4, Curiosity"})[0] == (
        "b",
    )
    names = {"x": "Fire", "y": "Fireball", "z": "The Stag King"}
    assert [find_one(text, names).cards for text in ("fire", "fireb", "stag")] == [*zip("xyz")]


def test_the_foes_dice_stay_as_they_fell_whatever_is_typed_ruled_or_undone():
    match = duel()
    rolled = on_screen(match).answers["orcs-defence"]
    assert len(rolled.split()) == 2
    answers = on_screen(match, {"action": "attack-unarmed", "anns-attack": "1"}).answers
    assert answers["orcs-defence"] == rolled
    match.play(Entry(answers))
    assert f"orcs-defence={rolled}" in match.moves[-1].move
    match.go_to(match.position - 1)
    enter(match, "gm set orc defending on")
    assert on_screen(match).answers["orcs-defence"][:-2] == rolled
    assert on_screen(match, {"orcs-defence": "3"}).answers["orcs-defence"] == "3"
    with pytest.raises(IllegalMove, match="Still to fill in: orcs-defence"):
        enter(match, "anns-attack=1")


def test_a_foes_proposed_turn_is_the_adepts_and_casts_no_stand_in():
    mage = foe(skills={"magic": 3}, mind=6, foe_abilities=["prefers the weakest"])
    scene = Encounter(name="T", party=[hero(), hero(name="Bo")], foes=[mage], apart=3)
    enter(match := keeping_score(VALORIA, scene), "ann=0; bo=0; orc=2")
    enter(match, "gm set bo wounds 3")
    proposed = on_screen(match).answers
    assert proposed["action"].startswith("attack") and proposed["target"] == "bo"
    assert sheet_of(match).answers["target"] == "ann"


def test_a_t13_foe_with_no_card_and_no_annex_is_proposed_a_draw():
    enter(match := keeping_score(T13), "ines-varga-rolls=2; captain-roake-rolls=10")
    for at in range(len(match.state.board["captain-roake"].rts)):
        enter(match, f"gm set captain-roake rt-{at + 1} 3")
    enter(match, "gm set captain-roake pool 0")
    assert on_screen(match).answers == {"action": "draw-one"}


@every_adventure_game
def test_no_proposal_hangs_on_a_stand_in(game):
    encounter, chance = game.encounters()[game.id == "t13"], Chance(4)
    match, twin = keeping_score(game, encounter), keeping_score(game, encounter, seed=99)
    while match.position < 8 and not match.outcome:
        if entry := any_entry(match, chance):
            chosen = {key: text for key, text in entry.answers.items() if "card" in key}
            assert (
                on_screen(match, chosen, Chance(1)).items
                == on_screen(twin, chosen, Chance(1)).items
            )
            match.play(entry)
            twin.play(entry)


@every_adventure_game
def test_a_concealed_foes_abilities_and_figures_stay_off_the_players_roster(game):
    rules, encounter = game.encounter_rules, game.encounters()[0]
    sheet = rules.sheets(encounter, FOES)[0]
    secretive = sheet.but(foe_abilities=[FoeAbility.REGENERATES], own_ability="Lies")
    match = keeping_score(game, rules.splice(encounter, FOES, 0, secretive))
    view, who = match.view(Onlooker.PUBLIC), match.state.board.on_side(FOES)[0].id
    [known] = (each for each in match.game.roster(view).standings if each.id == who)
    [seen] = (each for each in match.game.players_roster(view, [who]).standings if each.id == who)
    assert known.stats and not seen.stats
    for secret in ("egenerates", "Lies"):
        assert secret in known.abilities and secret not in str(seen)
