"""See `tests/support/oracles.py`."""

from collections import Counter

from engines.core.pack import PACK
from engines.core.seats import Hands, Onlooker


def hidden_zones(state, viewer):
    seating = state.board.setting.seating
    assert seating.hands is not Hands.OPEN

    def is_friend(seat):
        if viewer is Onlooker.PUBLIC:
            return False
        return seat == viewer or (
            seating.hands is Hands.SHARED and seating[seat].side == seating[viewer].side
        )

    fighters = state.board.fighters.values()
    return ["deck", *(f"pool:{each.id}" for each in fighters if not is_friend(each.seat))]


def all_cards(state):
    return Counter(PACK * 2 + ("JOKER",) * 4)
