"""What the conformance suite must be told about each game, from its rules and not its views.

Each game's folder here has an `oracle.py` with:

- `hidden_zones(state, viewer)`: the zones whose faces the viewer must not learn;
- `all_cards(state)`: a `Counter` of the faces that should be somewhere.
"""

from importlib import import_module

from engines.registry import GAMES

ORACLES = {
    key: import_module(f"tests.engines.games.{key.replace('-', '_')}.oracle") for key in GAMES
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
