"""What each level does, and what the evaluator says."""

import pytest

from engines.ai.agents import play_on
from engines.core.chance import Chance
from engines.matches.match import Match, Setup
from engines.simulation.simulate import ai_seating
from tests.engines.games.wildcard.tables import (
    ANGRY_CLUB,
    BLOCK,
    CLUB,
    FILLER,
    GAME,
    SHOOT,
    Table,
    who,
)


def choice(table, level="adept"):
    return str(GAME.agents[level](table.view, Chance(0)))


@pytest.mark.parametrize("level", ["novice", "adept"])
@pytest.mark.parametrize("encounter", GAME.encounters(), ids=lambda each: each.name)
def test_no_level_stalls(encounter, level):
    setup = Setup(GAME, encounter, ai_seating(GAME, encounter, [level]))
    for seed in range(2):
        match = Match.begin(setup, seed)
        play_on(match, dict.fromkeys(setup.seating.ids, level), 400)
        assert match.outcome is not None


@pytest.mark.parametrize("level", ["novice", "adept"])
def test_each_level_closes_in_and_pushes_through_rather_than_fall(level):
    assert choice(Table(who("Ann", CLUB, CLUB, CLUB, zone=1)), level) == "move 2"
    table = Table(who("Ann", size=6)).do("adjust ann wounds +3", f"pass {FILLER} {FILLER}")
    assert choice(table.give_turn("ann"), level) == "push"


def test_adept_finishes_a_foe_with_the_driven_card_and_novice_plays_the_first_on_the_nearest():
    foes = [who("Bob", size=12), who("Dot", size=12, falls_at=3)]
    table = Table(who("Ann", CLUB, ANGRY_CLUB, CLUB, driven="rage"), foes=foes)
    assert f"{ANGRY_CLUB} on dot" in choice(table)
    assert choice(table, "novice") == f"play {CLUB} on bob"


def test_adept_strikes_the_foe_that_crowding_would_fell_and_only_under_that_rule():
    def target(crowding):
        foes = [who("Bob", size=12), who("Dot", size=11)]
        table = Table(who("Ann", CLUB), foes=foes, options={"crowding": crowding})
        return choice(table.do("adjust dot wounds +6").give_turn("ann")).split()[-1]

    assert (target(crowding=True), target(crowding=False)) == ("dot", "bob")


def test_adept_shields_the_friend_who_is_about_to_fall_and_otherwise_attacks():
    def play(falls_at):
        party = who("Ann", "2/shelter/joy/charm", CLUB), who("Cal", falls_at=falls_at)
        table = Table(*party, foes=[who("Bob", *[CLUB, BLOCK, BLOCK] * 4, size=12)]).do(
            "adjust cal ip -3"
        )
        return choice(table.give_turn("ann"))

    assert play(falls_at=2) == "play 2/shelter/joy/charm on cal"
    assert play(falls_at=None) == f"play {CLUB} on bob"


def test_adept_hooks_an_archer_but_never_pulls_a_brawler_on_to_its_friends():
    def play(card):
        party = who("Ann", "2/hook/joy/craft", CLUB, CLUB), who("Cal", *[CLUB] * 10)
        return choice(
            Table(*party, foes=[who("Bob", *[card] * 12, size=12, zone=6)]).give_turn("ann")
        )

    assert "hook" in play(SHOOT)
    assert "hook" not in play(CLUB)


def test_adept_digs_for_a_challenge_and_keeps_the_card_that_suits_it():
    dance = {"name": "Dance", "target": 4, "emotions": ["joy"], "skills": ["Athletics"]}
    table = Table(who("Ann", CLUB), foes=[], challenges=[dance], needs=1)
    assert choice(table) == f"pass {FILLER} {FILLER}"


def test_a_search_is_offered_the_best_attack_on_each_foe():
    table = Table(who("Ann", CLUB), foes=[who("Bob", size=12)] * 3)
    moves = {str(move) for move in GAME.candidates(table.view)}
    assert moves >= {f"play {CLUB} on bob-{number}" for number in (1, 2, 3)}


def test_advice_says_what_a_play_does_and_costs():
    table = Table(who("Ann", CLUB, CLUB, CLUB, size=6)).do("adjust ann wounds +3")
    advice = GAME.evaluator.describe(
        table.view, GAME.parse_move("play " + f"{CLUB} on bob;" * 2 + f"{CLUB} on bob")
    )
    assert advice.title == "Club on Bob ×3"
    assert advice.reason == "Bob: +6 Wounds. It costs 6 IP, and Bob is next. Ann then falls."


@pytest.mark.parametrize("ruling", ["adjust bob wounds +4", "adjust bob ip -6"])
def test_the_evaluator_rates_a_hurt_or_delayed_foe_as_better_for_the_party(ruling):
    table = Table(people=("A", None))
    before = GAME.evaluator.chances(table.state)[0]
    assert GAME.evaluator.chances(table.do(ruling).state)[0] > before
