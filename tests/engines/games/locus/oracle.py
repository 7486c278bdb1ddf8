"""See `tests/support/oracles.py`."""

from collections import Counter


def hidden_zones(state, viewer):
    hands = [f"hand:{each.index}" for each in state.board.players if each.seat != viewer]
    return hands + [zone for zone in state.cards.zones if zone.startswith(("support", "reserve"))]


def all_cards(state):
    return Counter(face for decks in state.board.matchup.faces for deck in decks for face in deck)
