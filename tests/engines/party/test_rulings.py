"""Removing and recalling, in every game of a party against foes."""

import pytest

from engines.core.encounter_rules import FOES, PARTY
from engines.core.seats import YOU, Seating
from engines.party.adventure_rules import AdventureRules
from engines.registry import GAMES

PARTY_GAMES = {id: g for id, g in GAMES.items() if isinstance(g.encounter_rules, AdventureRules)}


def started(game, encounter, carry=None):
    return game.start(encounter, Seating.by_side(game.roles(encounter), [YOU, YOU]), 1, carry)[0]


@pytest.mark.parametrize("game", PARTY_GAMES.values(), ids=list(PARTY_GAMES))
def test_recalling_a_foe_does_not_lose_an_absent_hero_of_the_same_name(game):
    rules = game.encounter_rules
    fight = rules.templates(rules.ready(PARTY)[:2])["Fight"]
    carry = game.carry_over(started(game, fight))
    name = fight.names()[1]
    namesake = rules.sheets(fight, FOES)[0].but(name=name)
    fight = rules.splice(rules.splice(fight, PARTY, 1), FOES, 0, namesake)
    state, who = started(game, fight, carry), fight.participants()[1].id
    for verb in ("remove", "recall"):
        game.apply(state, game.parse_move(f"gm {verb} {who}"))
    assert state.board[who].name == name
    assert game.carry_over(state).carried_hero(name)
