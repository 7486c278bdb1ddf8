import pytest

from engines.core.errors import FacedownError
from engines.core.pack import CARDS, PACK, parse_card


def test_every_card_reads_back_from_its_face_in_any_case():
    assert len(set(PACK)) == 52
    assert all(parse_card(face.lower()) is card for face, card in CARDS.items())
    assert [parse_card(text).name for text in ("10♦", "qh", "Joker")] == [
        "10 of Diamonds",
        "Queen of Hearts",
        "Joker",
    ]


def test_what_is_not_a_card_is_told_how_to_write_one():
    with pytest.raises(FacedownError, match="10D"):
        parse_card("1S")
