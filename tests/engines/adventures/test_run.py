"""A party's way through an adventure, and what it keeps."""

from contextlib import nullcontext

import pytest

import facedown
from engines.adventures.labels import adventures_under_way
from engines.adventures.run import AdventureRun
from engines.ai.agents import play_on
from engines.coaching.lessons import solo
from engines.core.encounter_rules import PARTY
from engines.core.errors import FacedownError
from engines.files import autosave, documents
from engines.files.library import Library
from engines.party.adventure import Story, Way
from engines.registry import game_named
from tests.engines.adventures.test_editing import every_adventure_game

LIBRARY = Library(pytest.fail)


def set_out(game):
    """A fight that the first hero starts hurt, a rest, and another fight."""
    encounter_rules = game.encounter_rules
    party = encounter_rules.sheets(game.encounters()[0], PARTY)
    fight = encounter_rules.templates(party)["Fight"]
    hurt = encounter_rules.figures(fight, encounter_rules.members(fight)[0])[-1].set(1)
    scenes = [
        {"encounter": hurt.but(name="First")},
        {"story": Story(name="Camp", rest=True)},
        {"encounter": fight.but(name="Last")},
    ]
    adventure = encounter_rules.adventure_type(name="There and back", party=party, scenes=scenes)
    return AdventureRun.set_out(LIBRARY, game, adventure, solo(game, fight).seating)


def play_scene(adventure_run, ruling=""):
    """As the window does: in the scene's own journal, and with the party read from its file."""
    if save := adventure_run.begin(1):
        match = autosave.resume(save, pytest.fail).match
        if ruling:
            match.play(match.game.parse_move(ruling))
        play_on(match, dict.fromkeys(match.seating.ids, "adept"))
    [again] = AdventureRun.under_way(LIBRARY, adventure_run.game)
    again.catch_up()
    return again


def condition(adventure_run):
    return adventure_run.encounter_rules.condition(
        adventure_run.journey.carry, adventure_run.party.heroes[0].name
    )


@every_adventure_game
def test_wounds_carry_over_a_rest_mends_them_and_the_end_frees_the_party(game):
    adventure_run = play_scene(set_out(game), "gm end party")
    assert (adventure_run.journey.at, bool(hurt := condition(adventure_run))) == ("Camp", True)
    adventure_run = play_scene(adventure_run)
    assert (adventure_run.journey.at, condition(adventure_run) != hurt) == ("Last", True)
    adventure_run = play_scene(adventure_run, "gm end party")
    assert adventure_run.ending is Way.TRIUMPH
    heroes = adventure_run.journey.heroes
    adventure_run.disband()
    [party] = LIBRARY.items(game, game.encounter_rules.party_type).values()
    assert (party.journey, party.heroes) == (None, heroes)


@every_adventure_game
def test_whether_a_party_has_set_out_is_told_from_its_file(game):
    assert not [*adventures_under_way()]
    run = set_out(game)
    [label] = adventures_under_way()
    assert (label.name, label.party) == (run.journey.adventure.name, run.party.name)
    assert AdventureRun.resume(LIBRARY, game, label.path).journey.at == label.at
    run.disband()
    assert not [*adventures_under_way()]
    run.path.write_text("{")
    assert [each.name for each in adventures_under_way()] == [""]


@every_adventure_game
def test_a_draw_is_no_success(game):
    assert play_scene(set_out(game), "gm end draw").ending is Way.DEFEAT


def test_advancement_is_given_once_and_kept_on_the_characters():
    game = game_named("virtue-walker")
    adventure_run = set_out(game)
    hero = adventure_run.party.heroes[0]
    path = LIBRARY.keep(game, hero, hero.name)
    adventure_run.go_to(Way.TRIUMPH)
    assert adventure_run.growth_of(adventure_run.journey.heroes[0]) == 1
    adventure_run.go_to("Last")
    adventure_run.pass_by()
    with pytest.raises(FacedownError, match="more than an adventure brings"):
        adventure_run.amend(0, hero.advanced().advanced())
    adventure_run.disband()
    assert LIBRARY.items(game, type(hero))[path] == hero.advanced() == adventure_run.party.heroes[0]


def test_a_scene_whose_journal_is_lost_is_played_again():
    adventure_run, notices = set_out(game_named("t13")), []
    adventure_run.begin(1).unlink()
    [again] = AdventureRun.under_way(Library(notices.append), adventure_run.game)
    again.catch_up()
    assert (again.journey.at, again.save) == ("First", None)
    assert "First will be played from its start." in notices[0]


def test_a_party_that_two_windows_play_loses_neither_place():
    first, notices = set_out(game_named("t13")), []
    [second] = AdventureRun.under_way(Library(notices.append), first.game)
    first.go_to("Last")
    second.go_to("Camp")
    [binned] = LIBRARY.binned(first.game, type(first.party)).values()
    assert (binned.journey.at, len(notices)) == ("Last", 1)


def hurt_in_mid_fight(game, *, keeps_score):
    """The last scene, in which nobody starts hurt, is under way. Returns its journal too."""
    adventure_run = set_out(game)
    adventure_run.go_to("Last")
    adventure_run.choose_table(keeps_score=keeps_score)
    match = autosave.resume(save := adventure_run.begin(1), pytest.fail).match
    hero = match.seating.seats[0].roles[0]
    wound = {"virtue-walker": "set {} injury 2", "t13": "wound {} cripple"}
    ruling = wound.get(game.id, "set {} wounds 2").format(hero)
    match.play(match.game.parse_move(f"gm {ruling}"))
    return adventure_run, save


@every_adventure_game
@pytest.mark.parametrize("keeps_score", [False, True])
@pytest.mark.parametrize("way", ["pass_by", "go_to"])
def test_ruling_on_a_fight_under_way_keeps_its_wounds_and_can_be_undone(game, keeps_score, way):
    adventure_run, save = hurt_in_mid_fight(game, keeps_score=keeps_score)
    journal = save.read_bytes()
    adventure_run.pass_by() if way == "pass_by" else adventure_run.go_to("First")
    assert condition(adventure_run) and adventure_run.save is None
    [again] = AdventureRun.under_way(LIBRARY, game)
    again.undo()
    assert (again.journey.at, again.save, save.read_bytes()) == ("Last", save, journal)


@every_adventure_game
def test_every_step_can_be_undone_and_redone_after_a_restart(game):
    def reopened():
        [adventure_run] = AdventureRun.under_way(LIBRARY, game)
        adventure_run.catch_up()
        return adventure_run

    def standing():
        return reopened().journey.model_dump(exclude={"undo", "redo"})

    adventure_run, first = set_out(game), standing()
    while not adventure_run.ending:
        adventure_run = play_scene(adventure_run, "gm end party" * adventure_run.node.is_contest)
    steps, last = len(adventure_run.journey.undo), standing()
    for _ in range(steps):
        reopened().undo()
    assert (steps >= 5, standing()) == (True, first)
    for _ in range(steps):
        reopened().redo()
    assert standing() == last


def test_a_fight_whose_end_was_undone_ends_again_once_the_table_is_visited():
    adventure_run = play_scene(set_out(game_named("t13")), "gm end party")
    adventure_run.undo()
    adventure_run.catch_up()
    assert adventure_run.journey.at == "First"
    assert adventure_run.save == adventure_run.begin(2)
    adventure_run.catch_up()
    assert (adventure_run.journey.at, adventure_run.journey.redo) == ("Camp", ())


def test_an_adventure_that_was_given_up_comes_back_from_the_bin():
    adventure_run = set_out(game := game_named("t13"))
    adventure_run.go_to("Last")
    adventure_run.disband()
    LIBRARY.restore(*LIBRARY.binned(game, type(adventure_run.party)))
    assert [each.journey.at for each in AdventureRun.under_way(LIBRARY, game)] == ["Last"]


@pytest.mark.parametrize(
    ("ways", "fault"),
    [
        ({1: "Camp"}, "No way leads from Camp to an end of the adventure."),
        ({1: "First"}, "No way leads from the first scene to triumph."),
        ({1: "Last", 2: "triumph"}, ""),
    ],
)
def test_an_adventure_with_no_way_to_its_end_is_named_and_not_forecast(tmp_path, ways, fault):
    game = game_named("virtue-walker")
    adventure = set_out(game).journey.adventure
    scenes = [each.but(success=ways.get(at, "next")) for at, each in enumerate(adventure.scenes)]
    documents.write(path := tmp_path / "a.json", adventure.but(scenes=scenes), game)
    assert "".join(documents.warnings_of(documents.read(path))) == fault
    with pytest.raises(FacedownError, match=fault) if fault else nullcontext():
        assert facedown.simulate(path, games=1, jobs=1).games == 1


@every_adventure_game
def test_a_hero_who_misses_scenes_comes_back_as_they_left(game):
    adventure_run = set_out(game)
    adventure_run.join(adventure_run.journey.heroes[0].but(name="Another"))
    first, *others = [each.name for each in adventure_run.journey.heroes]
    adventure_run = play_scene(adventure_run, "end-scene party")
    hurt = condition(adventure_run)
    adventure_run.set_absent(first, is_absent=True)
    adventure_run.go_to("First")
    assert [each.name for each in adventure_run.setup().encounter.party] == others
    adventure_run = play_scene(adventure_run, "end-scene party")
    adventure_run.set_absent(first, is_absent=False)
    adventure_run.go_to("First")
    assert hurt and condition(adventure_run) == hurt
    assert [each.name for each in adventure_run.setup().encounter.party] == [first, *others]


@every_adventure_game
def test_a_hero_joins_during_a_scene_and_goes_home_with_the_party(game):
    adventure_run = set_out(game)
    first = adventure_run.journey.heroes[0]
    adventure_run.begin(0)
    adventure_run.join(first.but(name="Latecomer"))
    with pytest.raises(FacedownError, match="already"):
        adventure_run.join(first)
    adventure_run.go_to("First")
    assert adventure_run.setup().encounter.party[-1].name == "Latecomer"
    adventure_run = play_scene(adventure_run, "end-scene party")
    adventure_run.disband()
    assert adventure_run.party.heroes[-1].name == "Latecomer"
