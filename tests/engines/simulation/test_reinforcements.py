"""Newcomers: their place in the order, and the party's chances with and without them."""

import pytest

from engines.core.encounter_rules import FOES
from engines.core.errors import IllegalMove
from engines.core.seats import Onlooker
from engines.registry import GAMES
from engines.rulings.moves import Reinforce
from engines.rulings.notation import parse_ruling
from engines.simulation import reinforcements
from tests.engines.adventures.test_editing import every_adventure_game
from tests.engines.rulings.test_conditions import log, refereed, rule
from tests.support.scoring import enter, keeping_score, sheet_of

VALORIA = GAMES["valoria"]


def test_a_newcomer_rolls_for_its_place_and_the_turn_stays_where_it_is():
    match = keeping_score(VALORIA)
    enter(
        match, "; ".join(f"{each.key}={1 + ('-' in each.key)}" for each in sheet_of(match).fields)
    )
    actor = match.state.board.actor.id
    said = enter(match, "wolf-2=4; wolf-3=0 | gm reinforce Wolf; wolf")
    assert "brings in Wolf 2 and Wolf 3. Initiative: Wolf 2 (4). Initiative: Wolf 3 (0)." in said
    board = match.state.board
    assert (board.order[0], board.order[-1], board.actor.id) == ("wolf-2", "wolf-3", actor)


def test_a_sheet_may_hold_a_semicolon_and_too_many_are_refused_whole():
    match = refereed(VALORIA)
    sheet = match.setup.encounter.foes[0].but(name='Grub; "Jr"').model_dump_json()
    ruling = Reinforce((sheet, "Wolf"))
    assert parse_ruling(str(ruling)) == ruling
    rule(match, str(ruling))
    assert 'brings in Grub; "Jr" and Wolf 2.' in log(match)
    with pytest.raises(IllegalMove, match="The table has room for"):
        rule(match, str(Reinforce(("Wolf",) * 12)))
    assert len(match.state.board.on_side(FOES)) == 7


@every_adventure_game
@pytest.mark.parametrize("begun", [refereed, keeping_score])
def test_strong_newcomers_lower_the_chances_of_a_party_that_is_about_to_win(
    game, begun, monkeypatch
):
    monkeypatch.setattr(reinforcements, "GAMES", 4)
    match, rules = begun(game), game.encounter_rules
    first, *others = (each.id for each in match.state.board.on_side(FOES))
    for who in others:
        rule(match, f"gm remove {who}")
    weaken = {"t13": "wound {} mortal", "virtue-walker": "set {} injury 4"}
    rule(match, "gm " + weaken.get(game.id, "set {} wounds 1").format(first))
    ruling = Reinforce((max(rules.ready(FOES), key=rules.threat).name,) * 3)
    before = match.game.states.dump(match.state)
    [found] = reinforcements.chances(match.game, match.view(Onlooker.AUDIENCE), ruling, jobs=1)
    assert found.games == 4 and found.wins_with < found.wins_without
    assert match.game.states.dump(match.state) == before


def test_a_chance_is_told_with_its_margin():
    assert reinforcements.Chances(200, 100, 0).told(100) == "50% (43 to 57%)"
