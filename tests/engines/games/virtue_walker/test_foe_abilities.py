"""Our foe abilities. Every card here is of its player's own suit, so the higher card wins."""

import pytest

from engines.core.chance import Chance
from engines.core.errors import IllegalMove
from engines.games.virtue_walker.rules.board import Fate
from engines.party.foes import FoeAbility
from tests.engines.games.virtue_walker.scenes import GAME, Scene, foe, hero

LOW, HIGH = "blue-4", "blue-12"


def orc(*abilities, **more):
    return foe().but(foe_abilities=abilities, **more)


def test_the_grabbed_must_engage_their_holder_for_a_round():
    scene = Scene(foes=[orc("grabs"), foe("Imp")])
    scene.round("ann attack imp", ann=LOW, orc=HIGH, imp=LOW)
    assert (scene["ann"].engagement.target, scene["ann"].has_engaged) == ("orc", True)
    scene.play("gm set ann grabbed off", "engage ann attack imp")
    scene.round(ann=LOW, orc=HIGH, imp=LOW).round(ann=HIGH, orc=LOW, imp=LOW)
    assert (scene["ann"].held_by, scene.board.decision.character) == ("", "ann")


def test_a_grab_ends_when_its_holder_is_removed():
    scene = Scene(foes=[orc("grabs"), foe("Imp")]).round(ann=LOW, orc=HIGH, imp=LOW)
    assert scene.play("gm remove orc")["ann"].held_by == ""


@pytest.mark.parametrize(("aim", "exhaustion"), [("attack orc", 1), ("heal-injury ann", 0)])
def test_poison_exhausts_unless_it_is_healed(aim, exhaustion):
    scene = Scene(foes=[orc("poison")]).round(ann=LOW, orc=HIGH)
    assert scene["ann"].is_poisoned
    scene.round(f"ann {aim}", ann=HIGH, orc=LOW)
    assert (scene["ann"].exhaustion, scene["ann"].is_poisoned) == (exhaustion, False)


@pytest.mark.parametrize(("card", "injury"), [("blue-8", 1), ("blue-9", 2)])
def test_a_second_attack_needs_a_lead_of_five(card, injury):
    assert Scene(foes=[orc("second attack")]).round(ann=LOW, orc=card)["ann"].injury == injury


def test_an_area_attack_catches_a_lower_neighbour_who_cannot_hit_back():
    party = [hero(name) for name in ("Ann", "Bo", "Cy", "Di")]
    scene = Scene(party=party, foes=[foe("Imp"), orc("area attack")])
    scene.round("orc attack bo", ann=LOW, bo=LOW, cy=HIGH, di=LOW, imp=LOW, orc="blue-8")
    assert [each.injury for each in scene.board.combatants] == [1, 1, 0, 0, 1, 0]


@pytest.mark.parametrize(("card", "injury"), [(LOW, 0), (HIGH, 2)])
def test_regeneration_needs_a_round_without_injury(card, injury):
    scene = Scene(foes=[orc("regenerates")]).hurt("orc", injury=1)
    assert scene.round(ann=card, orc="blue-8")["orc"].injury == injury


def test_a_hurt_leader_flees_and_takes_its_follower_with_it():
    follower = orc("flees when leaderless", name="Imp")
    scene = Scene(foes=[orc("flees when hurt", foe_role="leader"), follower, foe("Rat")])
    scene.hurt("orc", injury=2).hurt("ann", injury=1).round(ann=HIGH, orc=LOW, imp=LOW, rat=LOW)
    assert [each.fate for each in scene.board.on_side(1)] == [Fate.FLED, Fate.FLED, Fate.STANDING]
    assert GAME.encounter_rules.downed(scene.state) == []
    with pytest.raises(IllegalMove, match="has fled"):
        scene.play("engage ann attack orc")


def test_the_log_tells_everyone_when_an_ability_acts():
    scene = Scene(foes=[orc("grabs", "poison", "second attack")]).round(ann=LOW, orc=HIGH)
    view = scene.view(1)
    seen = filter(None, (GAME.visible_event(view, each) for each in scene.events))
    lines = [line for each in seen for line in GAME.narrate(view, each)]
    told = [line.effect.what for line in lines if line.rule == "Foe abilities"]
    assert told == ["injury", "poisoned", "grabbed"]


def test_one_who_never_had_a_leader_stays():
    assert Scene(foes=[orc("flees when leaderless")]).round(ann=HIGH, orc=LOW)["orc"].is_able


def test_a_hero_has_no_use_of_foe_abilities():
    scene = Scene(party=[hero().but(foe_abilities=["second attack"])], foes=[orc("grabs")])
    assert scene.round(ann=HIGH, orc=LOW)["orc"].injury == 1


@pytest.mark.parametrize("level", ["novice", "adept", "master"])
@pytest.mark.parametrize(
    ("kind", "target"), [("the weakest", "ann"), ("the strongest", "bo"), ("casters", "cy")]
)
def test_the_ai_follows_a_preference(level, kind, target):
    party = [hero(), hero("Bo", level=5), hero("Cy", "mystic", 3)]
    scene = Scene(party=party, foes=[orc(f"prefers {kind}")])
    move = GAME.agents[level](scene.view(scene.board.decision.seat), Chance(0))
    assert move.engagements[0].target == target


def test_every_ability_has_a_rule_and_a_ready_foe():
    rules = GAME.encounter_rules
    used = {ability for each in rules.ready(1) for ability in each.foe_abilities}
    assert used == set(rules.foe_ability_rules) == set(FoeAbility)
