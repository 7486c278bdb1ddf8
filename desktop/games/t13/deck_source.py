"""T13's deck, for the open table."""

from desktop.table.open.deck_source import Press
from engines.games.t13.rules.state import FACES
from engines.open_table.packs import Pack, playing_face

PRESS = Press("sword-cross", lambda _: [Pack.of("Ordeal deck", FACES, playing_face)])
