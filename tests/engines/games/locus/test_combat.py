from itertools import product

import pytest

from engines.core.chance import Chance
from engines.core.errors import IllegalMove
from engines.games.locus.ai import adept
from engines.games.locus.ai.adept_combat import additions, expected_odds
from engines.games.locus.game import LOCUS
from engines.games.locus.rules import events
from engines.games.locus.rules.combat_odds import bare_odds, combat_rounds
from engines.games.locus.rules.moves import Attack
from tests.engines.games.locus.tables import Table, character

WIN, LOSE, LEVEL = (5, 1, 2, 1), (2, 1, 5, 1), (4, 1, 4, 1)
HIT, GUARD = (6, 6, 1, 1), (1, 1, 6, 6)
LEVELS = range(1, 5)


def duel(attacker=2, defender=2, **stats):
    return Table(
        [character("Ann", combat_level=attacker, **stats)],
        [character("Bob", combat_level=defender, **stats)],
    )


def test_the_table_of_rounds():
    assert [[combat_rounds(a, d) for d in LEVELS] for a in LEVELS] == [
        [3, 2, 1, 1], [2, 3, 2, 1], [1, 2, 3, 2], [1, 1, 2, 3],
    ]  # fmt: skip


@pytest.mark.parametrize(
    ("rounds", "wounds"),
    [
        ((WIN, WIN, WIN), (0, 3)),
        ((WIN, LOSE, WIN), (0, 2)),
        ((LOSE, LEVEL, LEVEL), (1, 0)),
        ((WIN, LOSE, LEVEL), (1, 1)),
        ((LEVEL, LEVEL, LEVEL), (1, 1)),
        ((LOSE, LOSE, HIT), (0, 3)),
        ((HIT,), (0, 3)),
        ((WIN, WIN, GUARD), (0, 0)),
        ((GUARD, LOSE, WIN), (2, 0)),
        ((GUARD, WIN, LEVEL), (1, 0)),
        ((GUARD, HIT), (0, 0)),
        (((6, 6, 6, 6),), (0, 0)),
    ],
)
def test_rounds_become_damage(rounds, wounds):
    table = duel().dice(*(die for each in rounds for die in each)).attack().fight_on()
    assert table.wounds() == wounds
    assert len(table.board.combat.played) == len(rounds)


@pytest.mark.parametrize(("charm", "wounds"), [("Zephyr Blade", (0, 1)), ("Lucky Feather", (0, 3))])
def test_combat_level_one_needs_a_card_to_roll_a_critical(charm, wounds):
    table = duel(1, 1)
    table.put(charm)
    assert table.dice(6, 6, 1).attack().fight_on().wounds() == wounds


def test_allies_are_added_in_turn_until_both_pass_and_each_adds_once():
    table = duel()
    ours, theirs = [table.put("Pawn") for _ in "ab"], table.put("Pawn", 1)
    table.dice(*LEVEL).attack(*ours).defend(theirs)
    table.do("pass", f"add {theirs.handle}", f"add {ours[0].handle}")
    with pytest.raises(IllegalMove, match="adds once"):
        table.do(f"add {ours[0].handle}")
    table.do(f"add {ours[1].handle}")
    assert [score.total for score in table.board.combat.played[0]] == [6, 5]


def test_personality_limits_the_allies_and_one_that_has_worked_cannot_fight():
    table = duel(personality=1)
    pawn, kestrel = table.put("Pawn"), table.put("Kestrel")
    with pytest.raises(IllegalMove, match="allows one ally"):
        table.attack(pawn, kestrel)
    with pytest.raises(IllegalMove, match="ready allies"):
        table.do(f"use {kestrel.handle} 1").attack(kestrel)


def test_an_assigned_ally_uses_no_ability():
    table = duel()
    dancer = table.put("Wind Dancer")
    with pytest.raises(IllegalMove, match="fighting"):
        table.attack(dancer).do(f"use {dancer.handle} 1")


def test_an_ally_that_has_added_may_still_deflect_and_its_equipment_is_lost():
    table = duel()
    pawn, idle = table.put("Pawn"), table.put("Pawn")
    table.put("Stick", on=pawn)
    table.dice(*LOSE * 3).attack(pawn).do(f"add {pawn.handle}", "pass", "pass")
    with pytest.raises(IllegalMove, match="Only assigned"):
        table.do(f"deflect with {idle.handle}")
    table.do(f"deflect with {pawn.handle}")
    assert (table.wounds(), table.discards()) == ((2, 0), ["pawn", "stick"])


def test_both_locations_apply_to_both_sides():
    table = duel()
    table.put("High Eyrie")
    table.put("High Eyrie", 1)
    assert [len(each.dice) for each in table.attack().board.combat.fighters] == [4, 4]


def test_the_attacker_is_asked_after_every_roll_whatever_the_hand_holds():
    def pauses(table):
        table.attack()
        return sum(bool(table.do("pass")) for _ in range(9) if table.question == "add")

    assert pauses(duel()) == pauses(duel().give("Stroke of Luck")) == 3


def test_the_defender_may_answer_a_twist():
    table = duel().give("Stroke of Luck")
    ours, theirs = table.put("Pawn"), table.put("Pawn", 1)
    table.dice(*LEVEL).attack(ours).defend(theirs).do(f"add {ours.handle}", "pass")
    assert len(table.board.combat.played) == 1
    table.do("play stroke-of-luck", "pass")
    assert (table.question, table.board.decider.index) == ("add", 1)


@pytest.mark.parametrize(
    ("levels", "damage"),
    [
        ((1, 1), (1.0376, 1.0376)),
        ((2, 2), (0.9541, 1.0788)),
        ((4, 1), (0.2706, 0.8741)),
        ((2, 3), (0.9726, 0.6206)),
    ],
)
def test_the_exact_odds(levels, damage):
    odds = bare_odds(*levels)
    assert (odds.attacker_damage, odds.defender_damage) == pytest.approx(damage, abs=5e-5)


def mean_damage(table, attack, combats):
    """Through the real rules, with fair dice."""
    totals = [0, 0]
    table.state.chance = chance = Chance(7)
    for _ in range(combats):
        state = LOCUS.copy(table.state)
        state.chance = Chance(chance.bits())
        happened, board = LOCUS.apply(state, attack), state.board
        while not (decided := [e for e in happened if isinstance(e, events.CombatDecided)]):
            is_defence = board.decision.question == "defend"
            move = adept.candidates(state)[0] if is_defence else additions(board, board.combat)[0]
            happened = LOCUS.apply(state, move)
        totals = [total + amount for total, amount in zip(totals, decided[0].damage, strict=True)]
    return [total / combats for total in totals]


@pytest.mark.parametrize("levels", list(product(LEVELS, LEVELS)))
def test_simulated_bare_combats_agree_with_the_exact_odds(levels):
    """Damage has a deviation of at most 1.25, so the margin is over three standard errors."""
    table, odds = duel(*levels), bare_odds(*levels)
    attack = Attack(table.lead(1).handle, table.lead(0).handle)
    exact = [odds.attacker_damage, odds.defender_damage]
    assert mean_damage(table, attack, 1500) == pytest.approx(exact, abs=0.1)


def test_the_odds_with_allies_and_equipment_agree_with_play():
    table = duel(2, 3)
    allies = tuple(table.put("Pawn").handle for _ in "ab")
    for name, player in (("Flamebrand", 0), ("Short Sword", 0), ("Tower Shield", 1), ("Pawn", 1)):
        table.put(name, player)
    attack = Attack(table.lead(1).handle, table.lead(0).handle, allies)
    odds = expected_odds(table.board, attack)
    exact = [odds.attacker_damage, odds.defender_damage]
    assert mean_damage(table, attack, 1500) == pytest.approx(exact, abs=0.1)
