"""Generating encounters."""

from itertools import islice

import pytest

from engines.core.chance import Chance
from engines.core.decision import Outcome, Result
from engines.core.encounter_rules import FOES, PARTY
from engines.core.errors import FacedownError
from engines.core.scene_ideas import Wishes
from engines.core.scene_parts import scene_parts
from engines.files.problems import validated
from engines.party.foes import FoeRole
from engines.simulation.generate import Generator, Request, encounter_of
from tests.engines.adventures.test_editing import every_adventure_game, every_game
from tests.engines.simulation.test_forecast import VALORIA


def wishes_for(game, **wishes):
    return Wishes(game.encounter_rules.sheets(game.encounters()[0], PARTY), **wishes)


def scenes_for(game, ideas, **wishes):
    found = game.encounter_rules.scene_ideas.ideas(wishes_for(game, **wishes), Chance(1))
    return [each for idea in islice(found, ideas) for each in idea]


def win_by_formula(monkeypatch, even):
    """Valoria's party wins half its games when the foes have so many wounds among them."""

    def play_out(game, state, seating, seed):
        chance = 1 / (1 + 1.2 ** (sum(each.left for each in state.board.on_side(FOES)) - even))
        is_won = seed % 1000 < 1000 * chance
        return Outcome((Result.WIN, Result.LOSS)[:: 1 if is_won else -1], "", {}), 0

    monkeypatch.setattr("engines.simulation.forecast.play_out", play_out)


@every_game
def test_every_idea_is_playable_and_has_its_words(game):
    scenes = scenes_for(game, 2)
    assert len(scenes) > 5
    for scene in scenes[::4]:
        assert validated(scene) == scene and scene.text and scene.backdrop
        assert game.encounter_rules.sheets(scene, PARTY) == wishes_for(game).party


@every_adventure_game
def test_a_scene_is_of_one_family_with_one_leader_at_most(game):
    for scene in scenes_for(game, 6):
        foes = game.encounter_rules.sheets(scene, FOES)
        assert len({each.family for each in foes}) == 1
        assert all(each.foe_role is FoeRole.FOLLOWER for each in foes[1:])


@every_adventure_game
@pytest.mark.parametrize("role", [None, *FoeRole])
def test_a_foe_of_the_gms_own_can_be_asked_for_in_any_place(game, role):
    rules = game.encounter_rules
    mine = rules.ready(FOES)[0].but(name="Mine", family=None, foe_role=role)
    place = scene_parts(rules.folder).places[-1]
    scenes = scenes_for(game, 3, foe="Mine", own_foes=[mine], place=place.name)
    assert len(scenes) > 1
    for scene in scenes:
        assert mine in rules.sheets(scene, FOES) and scene.backdrop == place.fields["backdrop"]


def test_three_different_scenes_come_on_target(monkeypatch):
    win_by_formula(monkeypatch, 20)
    generator = Generator(Request(VALORIA, wishes_for(VALORIA), 0.7, ["adept"]), 500, 1)
    found = list(filter(None, generator.proposals(3)))
    casts = {tuple(foe.name for foe in encounter_of(each).foes) for each in found}
    assert len(casts) == 3 and all(each.is_reached for each in found)


def test_a_target_out_of_reach_gives_the_nearest(monkeypatch):
    win_by_formula(monkeypatch, 500)
    found = Generator(Request(VALORIA, wishes_for(VALORIA), 0.2, ["adept"]), 50, 1).first()
    assert (found.is_reached, found.score.share) == (False, 1)


def test_a_misspelt_wish_is_named():
    with pytest.raises(FacedownError, match="Bandit"):
        Generator(Request(VALORIA, wishes_for(VALORIA, foe="Bandti"), 0.5, ["adept"]), 50, 1)


@every_adventure_game
def test_thirty_foes_ship_each_with_a_picture_and_a_way_into_a_scene(game):
    rules = game.encounter_rules
    foes, parts = rules.scene_ideas.pool(()), scene_parts(rules.folder)
    families = {family.name: family for family in parts.families}
    assert len({each.glyph for each in foes if each.glyph.startswith("art:")}) == len(foes) >= 30
    for foe in foes:
        family = families[foe.family]
        assert family.pack if foe.foe_role is FoeRole.FOLLOWER else foe.name in family.arrivals
    for family in parts.families:
        assert set(family.places) <= {place.name for place in parts.places}
