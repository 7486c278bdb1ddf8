"""Building encounters and adventures, in every game."""

from contextlib import suppress
from random import Random

import pytest

from engines.adventures.editing import REST, STORY, AdventureEditor
from engines.ai.agents import play_on
from engines.core.encounter_rules import FOES, PARTY
from engines.core.errors import FacedownError
from engines.files import documents
from engines.files.problems import validated
from engines.matches.match import Match, Setup
from engines.party.adventure import Story, Way
from engines.party.adventure_rules import AdventureRules
from engines.registry import GAMES
from engines.simulation.simulate import ai_seating

DIRECTED = [game for game in GAMES.values() if game.encounter_rules]
ADVENTURE_GAMES = [game for game in DIRECTED if isinstance(game.encounter_rules, AdventureRules)]
every_game = pytest.mark.parametrize("game", DIRECTED, ids=lambda game: game.id)
every_adventure_game = pytest.mark.parametrize("game", ADVENTURE_GAMES, ids=lambda game: game.id)


def opening(game, encounter):
    return game.start(encounter, ai_seating(game, encounter, ["adept"]), 0)[0]


def soon_after(game, encounter):
    """Once everyone is on the table."""
    match = Match.begin(Setup(game, encounter, ai_seating(game, encounter, ["adept"])), 0)
    play_on(match, dict.fromkeys(match.seating.ids, "adept"), 3)
    return game.report(match.view(1))


def random_edit(outline, random):
    encounter_rules, at = outline.encounter_rules, random.randrange(len(outline.scenes))
    scene, side = outline.scenes[at], random.choice((PARTY, FOES))
    kinds = [*encounter_rules.templates(outline.party)]
    if isinstance(scene, Story):
        edits = [lambda: outline.recast(at, random.choice(kinds))]
    else:
        member = random.choice(encounter_rules.members(scene))
        figures = [*encounter_rules.figures(scene, member), *encounter_rules.difficulties(scene)]
        figure, sheet = random.choice(figures), random.choice(encounter_rules.ready(side))
        place = random.randint(0, len(encounter_rules.sheets(scene, side)))
        edits = [
            lambda: outline.with_scene(at, figure.set(random.choice(figure.allowed))),
            lambda: outline.with_scene(at, encounter_rules.splice(scene, side, place, sheet)),
            lambda: outline.with_scene(
                at, encounter_rules.splice(scene, member.side, member.index)
            ),
        ] * 2 + [lambda: outline.recast(at, random.choice(kinds))]
    if outline.scenes != [outline.plan]:
        edits += [
            lambda: outline.with_new(at, scene),
            lambda: outline.without(at),
            lambda: outline.moved(at, 0),
            lambda: outline.recast(at, random.choice((REST, STORY))),
            lambda: outline.leading(at, failure=random.choice(outline.plan.names)),
        ]
    return random.choice(edits)()


@every_game
def test_an_edit_is_refused_plainly_or_leaves_a_plan_that_is_stored_and_played(game, tmp_path):
    random = Random(1)
    for plan in (game.encounters()[0], *getattr(game.encounter_rules, "adventures", ())):
        outline, taken = AdventureEditor(game.encounter_rules, plan), 0
        for _ in range(40):
            with suppress(FacedownError):
                outline, taken = (
                    AdventureEditor(game.encounter_rules, random_edit(outline, random)),
                    taken + 1,
                )
        documents.write(tmp_path / "plan.json", outline.plan, game)
        assert documents.read(tmp_path / "plan.json").content == outline.plan
        assert taken > 20
        assert all(opening(game, each) for each in outline.scenes if not isinstance(each, Story))


@every_game
def test_each_template_is_of_its_kind(game):
    encounter_rules = game.encounter_rules
    for kind, scene in encounter_rules.templates(
        encounter_rules.sheets(game.encounters()[0], PARTY)
    ).items():
        assert encounter_rules.kind_of(scene) == kind
        assert game.decision(opening(game, scene))


@every_game
def test_starting_wounds_reach_the_table_and_stay_with_their_bearer(game):
    encounter_rules, starter = game.encounter_rules, game.encounters()[0]
    foe = encounter_rules.members(starter)[-1]
    twins = encounter_rules.splice(starter, FOES, foe.index, foe.sheet, foe.sheet)
    hurt = validated(encounter_rules.figures(twins, encounter_rules.members(twins)[-1])[-1].set(1))
    assert soon_after(game, hurt) != soon_after(game, twins)
    alone = validated(encounter_rules.splice(hurt, FOES, foe.index))
    assert alone.wounds == {alone.names()[-1]: hurt.wounds[hurt.names()[-1]]}
    assert alone.if_valid(wounds={"Nobody": {"wounds": 1}}) is None


@every_adventure_game
def test_ways_follow_a_scene_that_is_renamed_or_deleted(game):
    [adventure] = game.encounter_rules.adventures
    assert len(adventure.scenes) >= 5
    outline = AdventureEditor(game.encounter_rules, adventure)
    outline = AdventureEditor(game.encounter_rules, outline.leading(0, success=adventure.names[3]))
    renamed = outline.with_scene(3, outline.scenes[3].but(name="Elsewhere"))
    assert renamed.after(0, is_success=True) == 3
    assert outline.without(3).scenes[0].success == Way.NEXT
    with pytest.raises(FacedownError, match="Two scenes are called"):
        outline.with_scene(3, outline.scenes[3].but(name=adventure.names[0]))


@every_adventure_game
@pytest.mark.parametrize(("kind", "way"), [("Check", Way.NEXT), ("Fight", Way.DEFEAT)])
def test_a_new_check_leads_on_when_it_is_failed(game, kind, way):
    [adventure] = game.encounter_rules.adventures
    scene = game.encounter_rules.templates(adventure.party)[kind]
    assert (
        AdventureEditor(game.encounter_rules, adventure).with_new(0, scene).scenes[0].failure == way
    )
