import pytest

from desktop.theme.drawing import Portrait
from engines.coaching.lessons import solo
from engines.core.seats import Player, Seating
from engines.matches.match import Setup
from engines.registry import GAMES
from tests.engines.games.wildcard.tables import CLUB, Table, who

with_a_party = pytest.mark.parametrize("system", [each for each in GAMES if each != "locus"])


def tags(app):
    """Each name, by the id of the character that bears it."""
    return {p.key.who: p.art.text for p in app.pieces.values() if p.key.kind == "player"}


@with_a_party
def test_one_person_sees_only_the_level_that_they_face(app, system):
    game = GAMES[system]
    app.sit(solo(game, game.encounters()[0], "novice"))
    assert [*tags(app).values()] == ["Novice"]


@with_a_party
def test_friends_see_who_plays_whom(app, system):
    game = GAMES[system]
    encounter = next(each for each in game.encounters() if len(each.party) > 1 and each.foes)
    roles = game.roles(encounter)
    heroes = {role.id: f"<b>{n}" for n, role in enumerate(roles) if role.side == 0}
    players = {role.id: Player(heroes.get(role.id, "GM")) for role in roles}
    found = tags(app.sit(Setup(game, encounter, Seating.arrange(roles, players))))
    assert heroes.items() <= found.items()
    assert [name for who, name in found.items() if who not in heroes] == ["GM"]


def test_a_tag_keeps_clear_of_the_name_on_a_narrow_plate(app):
    app.open(
        Table(
            who("Ann", CLUB), foes=[who(f"Rat {n}", CLUB) for n in range(8)], people=("A", None)
        ).match()
    )
    [tag] = [each for each in app.pieces.values() if each.key.kind == "player"]
    plate = app.pieces[f"plate:{tag.key.who}"]
    assert tag.at.y + tag.size.height / 2 - (plate.at.y - plate.size.height / 2) < 5


def test_only_a_character_with_no_icon_shows_an_initial():
    assert Portrait.of("ogre", "account", ("#fff",)).initial == "O"
    assert not Portrait.of("Ogre", "skull", ("#fff",)).initial
