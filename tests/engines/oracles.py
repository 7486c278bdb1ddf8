"""What the conformance suite must be told about each game, from its rules and not its views."""

from collections import Counter
from collections.abc import Callable
from dataclasses import dataclass

from engines.core.seats import Hands, Onlooker


@dataclass(frozen=True)
class Oracle:
    hidden_zones: Callable
    """(state, viewer) -> the zones whose faces the viewer must not learn."""
    all_cards: Callable
    """state -> the faces that should be somewhere."""
    rulings: tuple[str, ...] = ()


def _walker_hidden(state, viewer):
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


def _locus_hidden(state, viewer):
    hands = [f"hand:{each.index}" for each in state.board.players if each.seat != viewer]
    return hands + [zone for zone in state.cards.zones if zone.startswith(("support", "reserve"))]


ORACLES = {
    "locus": Oracle(
        _locus_hidden,
        lambda state: Counter(
            face for decks in state.board.matchup.faces for deck in decks for face in deck
        ),
        ("end-match draw", "end-match 2"),
    ),
    "virtue-walker": Oracle(
        _walker_hidden,
        lambda state: Counter(state.board.setting.deck.faces * state.board.decks),
        ("add-foe sage 1 Stray", "add-foe bard 7 Horror", "end-scene draw"),
    ),
}


def redealt(game, state, viewer, chance):
    """A copy in which the faces that the viewer cannot see have changed places."""
    other = game.copy(state)
    zones = ORACLES[game.id].hidden_zones(state, viewer)
    hidden = [card for zone in zones for card in other.cards[zone]]
    faces = list(other.cards.faces)
    for card, source in zip(hidden, chance.shuffled(hidden), strict=True):
        faces[card] = state.cards.faces[source]
    other.cards.faces = tuple(faces)
    return other
