"""A party's way through an adventure, and what it keeps."""

import pytest

from engines.ai.agents import play_on
from engines.core.adventure import Story, Way
from engines.core.director import PARTY
from engines.core.errors import FacedownError
from engines.files import autosave
from engines.files.library import Library
from engines.prep.expedition import Expedition
from engines.prep.lessons import solo
from engines.registry import game_named
from tests.engines.prep.test_plans import every_campaign

LIBRARY = Library(pytest.fail)


def set_out(game):
    """A fight that the first hero starts hurt, a rest, and another fight."""
    director = game.director
    party = director.sheets(game.encounters()[0], PARTY)
    fight = director.templates(party)["Fight"]
    hurt = director.figures(fight, director.cast(fight)[0])[-1].set(1)
    scenes = [
        {"encounter": hurt.but(name="First")},
        {"story": Story(name="Camp", rest=True)},
        {"encounter": fight.but(name="Last")},
    ]
    adventure = director.adventure_type(name="There and back", party=party, scenes=scenes)
    return Expedition.set_out(LIBRARY, game, adventure, solo(game, fight).seating)


def play_scene(expedition, ruling=""):
    """As the window does: in the scene's own journal, and with the party read from its file."""
    if save := expedition.begin(1):
        match = autosave.resume(save, pytest.fail).match
        if ruling:
            match.play(match.game.parse_move(ruling))
        play_on(match, dict.fromkeys(match.seating.ids, "adept"))
    [again] = Expedition.under_way(LIBRARY, expedition.game)
    again.catch_up()
    return again


def condition(expedition):
    return expedition.director.condition(expedition.journey.carry, expedition.party.heroes[0].name)


@every_campaign
def test_wounds_carry_over_a_rest_mends_them_and_the_end_frees_the_party(game):
    expedition = play_scene(set_out(game), "gm end party")
    assert (expedition.journey.at, bool(hurt := condition(expedition))) == ("Camp", True)
    expedition = play_scene(expedition)
    assert (expedition.journey.at, condition(expedition) != hurt) == ("Last", True)
    expedition = play_scene(expedition, "gm end party")
    assert expedition.ending is Way.TRIUMPH
    heroes = expedition.journey.heroes
    expedition.disband()
    [party] = LIBRARY.items(game, game.director.party_type).values()
    assert (party.journey, party.heroes) == (None, heroes)


@every_campaign
def test_whether_a_party_has_set_out_is_told_from_its_file(game):
    assert not LIBRARY.may_have_set_out(game.id)
    expedition = set_out(game)
    assert LIBRARY.may_have_set_out(game.id)
    expedition.disband()
    assert not LIBRARY.may_have_set_out(game.id)


@every_campaign
def test_a_draw_is_no_success(game):
    assert play_scene(set_out(game), "gm end draw").ending is Way.DEFEAT


def test_advancement_is_given_once_and_kept_on_the_characters():
    game = game_named("virtue-walker")
    expedition = set_out(game)
    hero = expedition.party.heroes[0]
    path = LIBRARY.keep(game, hero, hero.name)
    expedition.go_to(Way.TRIUMPH)
    assert expedition.growth_of(expedition.journey.heroes[0]) == 1
    expedition.go_to("Last")
    expedition.pass_by()
    with pytest.raises(FacedownError, match="more than an adventure brings"):
        expedition.amend(0, hero.advanced().advanced())
    expedition.disband()
    assert LIBRARY.items(game, type(hero))[path] == hero.advanced() == expedition.party.heroes[0]


def test_a_scene_whose_journal_is_lost_is_played_again():
    expedition, notices = set_out(game_named("t13")), []
    expedition.begin(1).unlink()
    [again] = Expedition.under_way(Library(notices.append), expedition.game)
    again.catch_up()
    assert (again.journey.at, again.save) == ("First", None)
    assert "First will be played from its start." in notices[0]


def test_a_party_that_two_windows_play_loses_neither_place():
    first, notices = set_out(game_named("t13")), []
    [second] = Expedition.under_way(Library(notices.append), first.game)
    first.go_to("Last")
    second.go_to("Camp")
    [binned] = LIBRARY.binned(first.game, type(first.party)).values()
    assert (binned.journey.at, len(notices)) == ("Last", 1)
