"""What format 1 stored is played by the rules that it was stored under."""

import json

import pytest

from engines.ai.agents import play_on
from engines.files import documents
from engines.files.problems import BadFile
from engines.games.wildcard.content.encounter import Options
from tests.engines.games.wildcard.tables import GAME, seating_for
from tests.support.paths import FORMAT_1

OLD_RULES = Options(crowding=False, wound_limit=None)


def opened(tmp_path, version=1, **content):
    path = tmp_path / "scene.json"
    scene = {"name": "Old", "party": ["Wren"], "foes": ["wolf", {"deck": "Imp"}, "Ogre"]} | content
    envelope = {"format": version, "kind": "encounter", "system": "wildcard", "content": scene}
    path.write_text(json.dumps(envelope))
    return documents.read(path).content


@pytest.mark.parametrize(
    ("version", "options", "limits"),
    [
        (1, {}, [9, 4, 3, 12]),
        (1, {"wound_limit": False}, [None, 4, 3, None]),
        (2, {}, [None] * 4),
    ],
)
def test_an_encounter_keeps_its_limit_and_the_caps_of_foes_that_it_named(
    tmp_path, version, options, limits
):
    encounter = opened(tmp_path, version, options=options)
    state, _ = GAME.start(encounter, seating_for(encounter, None), 0)
    assert [each.limit for each in state.board.creatures.values()] == limits
    assert state.board.setting.has_crowding == (version == 2)


def test_the_old_rules_outlive_being_stored_again(tmp_path):
    encounter = opened(tmp_path)
    (path := tmp_path / "again.json").write_text(documents.text_of(encounter, GAME))
    assert documents.read(path).content == encounter


@pytest.mark.parametrize("content", [{"options": 3}, {"foes": "Wolf"}, {"foes": [{"deck": 1}]}])
def test_a_malformed_old_encounter_is_still_refused_in_words(tmp_path, content):
    with pytest.raises(BadFile):
        opened(tmp_path, **content)


def test_an_adventure_and_a_journey_keep_the_old_rules():
    adventure = documents.read(FORMAT_1 / "wildcard-adventure.json").content
    journey = documents.read(FORMAT_1 / "wildcard-party.json").content.journey
    for each in (adventure, journey.adventure):
        assert each.scenes[0].encounter.options == OLD_RULES


def test_a_save_plays_on_with_its_limit_and_no_crowding():
    match = documents.read_match(FORMAT_1 / "wildcard.facedown").match
    play_on(match, dict.fromkeys(match.seating.ids, "adept"), 400)
    assert match.setup.encounter.options == OLD_RULES
    fallen = [each for each in match.state.board.creatures.values() if not each.is_standing]
    assert fallen
    assert all(each.bears is None and each.wounds >= each.limit for each in fallen)
