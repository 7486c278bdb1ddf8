"""Where the source is exact, and the switches for the places where we depart from it."""

import pytest

from engines.ai.agents import agent_for
from engines.core.chance import Chance
from engines.core.errors import IllegalMove
from engines.games.locus.ai.legal_actions import open_plans
from engines.games.locus.content.cards import Card
from engines.games.locus.rules.state import support_of
from engines.games.locus.rules.turns import MOST_ROUNDS, QUIET_ROUNDS
from engines.simulation.simulate import ai_seating, play_out
from tests.engines.games.locus.tables import GAME, Table, character

GUARDED = (1, 1, 6, 6)
"""A round with a critical defence."""
WON = (5, 5, 1, 1)
STING = {"action": "damage", "amount": 1, "target": "rival"}


def barbed(trigger):
    return Card(name="Barb", kind="equipment", abilities=[{"trigger": trigger, "effects": [STING]}])


@pytest.mark.parametrize(("first_round", "taken"), [(GUARDED, 0), ((1, 1, 6, 5), 3)])
def test_a_critical_defence_ignores_the_damage_of_an_ability_for_winning(first_round, taken):
    table = Table(cards=[barbed("win")])
    table.put("Barb")
    assert table.dice(*first_round, *WON, *WON).attack().fight_on().wounds() == (0, taken)
    lines = [line.text for each in table.events for line in GAME.narrate(view_of(table), each)]
    assert ("Barb: Bob ignores 1 damage, after the critical defence." in lines) == (not taken)


def view_of(table):
    return GAME.view(table.state, 1)


@pytest.mark.parametrize("passes", [0, 1], ids=["while it lies there", "in a later round"])
def test_a_critical_defence_ignores_a_card_and_no_ai_wastes_one_on_it(passes):
    dart = Card(name="Dart", kind="twist", abilities=[{"effects": [STING | {"target": "foe"}]}])
    table = Table(cards=[dart]).give("Dart").dice(*GUARDED).attack().do(*["pass"] * passes)
    for level in ("adept", "master"):
        assert str(agent_for(GAME, level)(view_of(table), Chance(0))) == "pass"
    assert table.do(f"play dart on {table['Bob'].handle}").wounds() == (0, 0)


def test_a_critical_defence_ignores_what_a_dying_ally_deals_and_ends_with_the_combat():
    table = Table().give("Backdraft")
    sprite = table.put("Ember Sprite")
    table.dice(*GUARDED, *GUARDED, *GUARDED).attack(sprite)
    while table.question == "add":
        table.do("pass")
    assert table.do(f"deflect with {sprite.handle}").wounds() == (2, 0)
    assert table.do(f"play backdraft on {table['Bob'].handle}").wounds() == (3, 1)


def test_a_location_that_cannot_be_paid_for_is_discarded_before_the_allies_pay():
    table = Table([character("Ann", fixity=0)], [character("Bob")]).give("High Eyrie")
    pawn, _ = table.put("Pawn"), table.put("Field")
    assert "high-eyrie" not in [plan.card.face for plan, _ in open_plans(table.state)]
    table.do("play high-eyrie")
    assert (table.discards(), table.has("Field")) == (["high-eyrie"], True)
    assert (table.has("Pawn"), pawn.is_retired) == (True, False)


@pytest.mark.parametrize("drawn", ["backdraft", "pawn"])
def test_one_who_draws_in_anothers_turn_is_asked_for_twists_whatever_they_drew(drawn):
    table = Table().do("end", "end")
    rat = table.put("Grave Rat", 1)
    table.state.cards.create(support_of(1), [drawn])
    table.dice(*WON * 3).attack().defend(rat)
    while table.question == "add":
        table.do("pass")
    table.do(f"deflect with {rat.handle}", "end")
    assert (table.board.decider.index, table.question) == (1, "consolidate")
    for move in ("play pawn", "end discard pawn"):
        with pytest.raises(IllegalMove):
            table.do(move)
    if drawn == "backdraft":
        assert table.do(f"play backdraft on {table['Ann'].handle}").wounds() == (1, 3)
    table.do("end")
    assert (table.board.active, table.question, table.board.round) == (1, "enforce", 2)


def switched(**options):
    table = Table()
    table.board.matchup = table.matchup.model_copy(update=options)
    return table


def test_discarding_at_will_can_be_switched_off():
    assert Table().do("end discard pawn").discards() == ["pawn"]
    with pytest.raises(IllegalMove, match="cannot be discarded"):
        switched(discarding=False).do("end discard pawn")


@pytest.mark.parametrize("level", ["random", "adept", "master"])
def test_every_ai_plays_a_match_with_both_departures_off(level):
    matchup = GAME.encounters()[0].but(discarding=False, ends_when_stalled=False)
    seating = ai_seating(GAME, matchup, [level, "adept"])
    outcome, _ = play_out(GAME, GAME.start(matchup, seating, 1)[0], seating, 1)
    assert outcome.reason == "last standing"


@pytest.mark.parametrize(("is_on", "rounds"), [(True, QUIET_ROUNDS), (False, MOST_ROUNDS)])
def test_ending_a_stalled_match_can_be_switched_off(is_on, rounds):
    table = switched(ends_when_stalled=is_on)
    while table.question:
        table.do("end")
    assert table.board.round == rounds


def test_advice_on_an_attack_gives_the_dice_and_no_odds():
    table = Table([character("Ann", combat_level=3)], [character("Bob")])
    attack = GAME.parse_move(f"attack {table['Bob'].handle} by {table['Ann'].handle}")
    advice = GAME.evaluator.describe(view_of(table), attack)
    assert advice.reason == "You roll three dice against two dice, for two rounds."
