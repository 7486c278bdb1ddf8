from itertools import product

import pytest

from engines.core.errors import FacedownError
from engines.games.valoria.content.checks import (
    Grade,
    attack_odds,
    check_odds,
    explain,
    grade,
    successes,
)
from engines.games.valoria.rules.oracle import Likelihood, oracle_answer
from tests.engines.games.valoria.scenes import Table, hero


@pytest.mark.parametrize(
    ("dice", "needed", "odds"),
    [
        (3, 1, (0.7037, 0.2593, 0.1713)),
        (5, 2, (0.5391, 0.2099, 0.1004)),
        (4, 3, (0.1111, 0.1111, 0.135)),
    ],
)
def test_the_worked_odds(dice, needed, odds):
    assert explain(dice, needed) == pytest.approx(odds, abs=5e-5)


@pytest.mark.parametrize(("dice", "needed"), list(product(range(1, 6), (1, 2, 3, 6))))
def test_the_odds_are_those_of_every_throw_counted(dice, needed):
    grades = [grade(each, needed) for each in product(range(1, 7), repeat=dice)]
    counts = (
        sum(g.is_passed for g in grades),
        *map(grades.count, (Grade.CRITICAL_SUCCESS, Grade.CRITICAL_FAILURE)),
    )
    assert check_odds(dice, needed) == pytest.approx([n / len(grades) for n in counts])


def test_the_odds_of_an_attack_are_those_of_every_throw_counted():
    margins = [successes(each[:3]) - successes(each[3:]) for each in product(range(1, 7), repeat=5)]
    assert attack_odds(3, 2) == pytest.approx([sum(m >= n for m in margins) / 6**5 for n in (1, 2)])


def test_a_difficulty_may_be_named_and_nonsense_is_refused():
    assert explain(6, "Very-Hard") == explain(6, 4)
    for dice, difficulty in ((0, 1), (101, 1), (3, 0), (3, -1), (3, "tricky")):
        with pytest.raises(FacedownError):
            explain(dice, difficulty)


def test_the_oracle():
    answers = [
        oracle_answer((1, total - 1), Likelihood.EVEN) for total in (2, 3, 5, 6, 8, 9, 11, 12)
    ]
    assert answers == [
        "No, with a complication",
        *["No"] * 2,
        *["Yes, on a condition"] * 2,
        *["Yes"] * 2,
        "Yes, with a bonus",
    ]
    assert (
        "The oracle rolls 4 − 2, since yes is unlikely. No, with a"
        in Table(hero()).play("oracle unlikely", "22").log
    )
    assert oracle_answer((5, 5), Likelihood.LIKELY) == "Yes, with a bonus"


def test_armour_weighs_on_checks_but_a_pool_is_never_empty():
    table = Table(hero(armour="Full Plate", body=3, mind=5))
    assert [table.check_pool("ann", skill) for skill in ("stealth", "athletics", "survival")] == [
        1,
        1,
        3,
    ]
    assert table.play("check ann survival 1 mind").pool("attempt ann") == (5, 1)
    table = Table(hero(armour="Scale Mail", body=1)).play("check ann stealth 1")
    assert table.play("attempt ann", "4").board.roll.dice == (4,)


def test_a_trial_is_won_by_half_its_checks_and_criticals_tell():
    checks = [{"skill": "Lore", "difficulty": "Easy", "wounds": 1}] * 4
    table = Table(hero(), kind="trial", checks=checks).play("attempt ann", "123")
    assert table["ann"].wounds == 2
    table.play("attempt ann", "552").play("check ann lore 1").play("pass")
    table.play("attempt ann", "5222").play("pass")
    assert (table["ann"].wounds, table.board.outcome.winner) == (3, 0)
    assert Table(hero(), kind="trial", checks=checks[:1]).play("pass").board.outcome.winner == 1


def test_a_check_called_in_the_middle_of_another_waits_for_it():
    table = Table([hero(), hero("bard", "Bo")], kind="trial", checks=[{"skill": "lore"}] * 2)
    table.play("attempt ann", "522").play("check bo stealth 1").play(
        "use inspiring-performance", "5"
    )
    assert (table.board.results, table.asked) == ((True,), ("check", "bo"))
