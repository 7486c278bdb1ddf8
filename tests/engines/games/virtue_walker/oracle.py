"""See `tests/support/oracles.py`."""

from collections import Counter

from engines.core.seats import Hands, Onlooker


def hidden_zones(state, viewer):
    seating = state.board.setting.seating
    assert seating.hands is not Hands.OPEN

    def is_friend(seat):
        if viewer is Onlooker.PUBLIC:
            return False
        is_shared = seating.hands is Hands.SHARED and seating[seat].side == seating[viewer].side
        return seat == viewer or is_shared

    owners = {each.id: each.seat for each in state.board.combatants}
    owners["world"] = state.board.setting.dealer
    held = (zone for zone in state.cards.zones if ":" in zone)
    return ["draw", *(zone for zone in held if not is_friend(owners[zone.partition(":")[2]]))]


def all_cards(state):
    return Counter(state.board.setting.deck.faces * state.board.decks)
