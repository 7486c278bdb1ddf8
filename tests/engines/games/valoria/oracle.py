"""See `tests/support/oracles.py`."""

from collections import Counter

from engines.core.pack import PACK
from engines.core.seats import Hands, Onlooker


def hidden_zones(state, viewer):
    seating = state.board.setting.seating
    assert seating.hands is not Hands.OPEN
    friends = [] if viewer is Onlooker.PUBLIC else [viewer]
    if friends and seating.hands is Hands.SHARED:
        friends = [seat for seat in seating.ids if seating[seat].side == seating[viewer].side]
    everyone = state.board.fighters.values()
    hands = [f"hand:{each.id}" for each in everyone if each.seat not in friends]
    return hands + [f"deck:{each.id}" for each in everyone]


def all_cards(state):
    sheets = [each.sheet for each in state.board.fighters.values()]
    casters = [
        s
        for s in sheets
        if "magic" in s.skills or getattr(s, "role", "") in ("mage", "cleric", "bard")
    ]
    return Counter(PACK * len(casters))
