import pytest

from engines.core.errors import IllegalMove
from engines.registry import GAMES
from tests.support.scoring import enter, keeping_score, sheet_of


def begun():
    enter(match := keeping_score(GAMES["t13"]), "ines-varga-rolls=34; captain-roake-rolls=55")
    return match


def test_the_larger_real_pool_goes_first_and_its_count_can_be_set_right():
    match = begun()
    assert match.decision.character == "captain-roake"
    enter(match, "gm set captain-roake pool 0")
    with pytest.raises(IllegalMove, match="pool has no cards"):
        enter(match, "action=play-one-card; cards=2d")


def test_an_attack_meets_a_typed_defence():
    log = enter(begun(), "action=play-one-card; cards=QS; defence=one-card; cards.2=KC")
    assert "It cancels one card." in log and "Ines Varga is unhurt." in log
    assert "Ines Varga’s defence of 13 beats" in log


def test_a_level_above_carnage_asks_for_the_card_from_the_deck():
    sheet = sheet_of(begun(), {"cards": "AS 4S", "from-the-deck": "QH"})
    said = " ".join(getattr(item, "text", "") for item in sheet.items)
    assert "threatens Ines Varga with a Carnage, a Mortal and a Flesh" in said


def test_a_second_attack_asks_for_its_card_and_the_roster_shows_what_a_foe_does():
    game = GAMES["t13"]
    duel = game.encounters()[0]
    roake = duel.foes[0].but(foe_abilities=["poison", "second attack"])
    match = keeping_score(game, duel.but(foes=[roake], party=[duel.party[0].but(defences=())]))
    enter(match, "ines-varga-rolls=34; captain-roake-rolls=55")
    log = enter(match, "action=play-one-card; cards=8S; from-the-deck=QH")
    assert "poisons Ines Varga" in log and "Ines Varga takes a Mortal" in log
    lines = {each.id: each for each in game.scorer.roster(match.state).standings}
    assert (lines["ines-varga"].note, lines["captain-roake"].note) == ("Poisoned", "")
    assert lines["captain-roake"].abilities == "Our rules: poison, second attack"
