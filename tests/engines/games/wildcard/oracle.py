"""See `tests/support/oracles.py`."""

from collections import Counter

from engines.core.seats import Hands, Onlooker


def hidden_zones(state, viewer):
    """Every draw pile, and the standard cards of every hand but a friend's."""
    seating = state.board.setting.seating
    friends = {viewer}
    if viewer is not Onlooker.PUBLIC and seating.hands is Hands.SHARED:
        friends = {seat for seat in seating.ids if seating[seat].side == seating[viewer].side}
    creatures = state.board.creatures.values()
    hands = [f"hand:{each.id}" for each in creatures if each.seat not in friends]
    return hands + [f"draw:{each.id}" for each in creatures]


def all_cards(state):
    creatures = state.board.creatures.values()
    wounds = sum(each.wounds for each in creatures) + len(state.cards["supply"])
    return Counter(face for each in creatures for face in each.deck.faces) + Counter(wound=wounds)
