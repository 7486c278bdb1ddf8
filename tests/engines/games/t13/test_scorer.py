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
