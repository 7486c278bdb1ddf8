"""T13's deck, for the open table."""

from desktop.table.open.printing import Press
from engines.open_table.packs import Pack, playing_face
from engines.t13.state import FACES

PRESS = Press("sword-cross", lambda _: [Pack.of("Ordeal deck", FACES, playing_face)])
