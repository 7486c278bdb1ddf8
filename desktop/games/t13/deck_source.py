"""T13's deck, for the open table."""

from desktop.table.open.deck_source import DeckSource
from engines.games.t13.rules.state import FACES
from engines.open_table.packs import Pack, playing_face

DECK_SOURCE = DeckSource("sword-cross", lambda _: [Pack.of("Ordeal deck", FACES, playing_face)])
