import pytest

from engines.core.errors import FacedownError
from engines.games.wildcard.content.actions import ready_actions, ready_skills
from engines.games.wildcard.content.typed_cards import parse_cards, typed


def parsed(text):
    return parse_cards(text, [each.name for each in ready_actions()], ready_skills())


def test_words_may_be_cut_short():
    whole = "2x 2, Club, Rage, Athletics\n1, Dash, Joy, Stealth"
    assert typed(parsed("2x 2 cl r ath\n\n1 DASH joy st")) == typed(parsed(whole)) == whole


@pytest.mark.parametrize(
    ("line", "complaint"),
    [
        ("2 club rage", "Line 2: A card is a cost"),
        ("9 club rage lore", "A cost is from 1 to 6"),
        ("2 club rage me", "could be Menace or Medicine"),
        ("2 clob rage lore", "Club"),
        ("20x 2 club rage lore", "at most 20 cards"),
    ],
)
def test_a_bad_line_is_named(line, complaint):
    with pytest.raises(FacedownError, match=complaint):
        parsed(f"1 dash joy lore\n{line}")
