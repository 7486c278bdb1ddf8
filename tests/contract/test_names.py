"""In every game, everyone has a name of their own, and ready content is found however typed."""

import pytest
from hypothesis import given
from hypothesis import strategies as st

from engines.core.encounter_rules import FOES
from engines.core.phrases import numbered
from engines.registry import GAMES

every_game = pytest.mark.parametrize("game", GAMES.values(), ids=list(GAMES))


@given(st.lists(st.sampled_from(["Wolf", "Wolf 1", "Wolf 2", "Wolf 2 1"]), max_size=8))
def test_numbered_names_all_differ_and_a_lone_name_stays(names):
    result = numbered(names)
    assert len(set(result)) == len(names)
    assert all(new == old for old, new in zip(names, result, strict=True) if names.count(old) == 1)


@every_game
def test_two_wolves_and_a_wolf_2_are_three_foes_with_their_own_wounds(game):
    encounter_rules, encounter = game.encounter_rules, game.encounters()[0]
    foe = encounter_rules.sheets(encounter, FOES)[0]
    while len(encounter_rules.sheets(encounter, FOES)) > 1:
        encounter = encounter_rules.splice(encounter, FOES, 0)
    wolves = [foe.but(name=name) for name in ("Wolf", "Wolf", "Wolf 2")]
    encounter = encounter_rules.splice(encounter, FOES, 0, *wolves)
    assert encounter.names()[-3:] == ["Wolf 1", "Wolf 3", "Wolf 2"]
    hurt = encounter_rules.figures(encounter, encounter_rules.members(encounter)[-1])[-1].set(1)
    starting = [
        encounter_rules.figures(hurt, each)[-1].value for each in encounter_rules.members(hurt)[-3:]
    ]
    assert starting == [0, 0, 1]


@every_game
@pytest.mark.parametrize("gap", ["-", "_", "", "  "])
def test_a_ready_foe_is_found_however_its_name_is_typed(game, gap):
    foe = max(game.encounter_rules.ready(FOES), key=lambda each: each.name.count(" "))
    stored, field = game.encounters()[0].model_dump(), "decks" if game.id == "locus" else "foes"
    named = stored | {field: [foe.name.lower().replace(" ", gap)] * 2, "wounds": {}}
    found = game.encounter_rules.sheets(game.encounter_type.model_validate(named), FOES)
    assert found[-1].name == foe.name
