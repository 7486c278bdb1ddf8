"""Every game, by plain import, so that a frozen build finds them."""

from engines.core.errors import FacedownError, unknown
from engines.core.game import AnyGame
from engines.locus.game import LOCUS
from engines.open_table.game import OPEN_TABLE
from engines.t13.game import T13
from engines.valoria.game import VALORIA
from engines.virtue_walker.game import VIRTUE_WALKER
from engines.wildcard.game import WILDCARD

GAMES: dict[str, AnyGame] = {
    game.id: game for game in (VIRTUE_WALKER, LOCUS, WILDCARD, VALORIA, T13)
}
"""Those with a referee."""
TABLES: dict[str, AnyGame] = GAMES | {OPEN_TABLE.id: OPEN_TABLE}
"""All that a file may be for."""


def game_named(system: str) -> AnyGame:
    if system not in TABLES:
        raise FacedownError(unknown("system", system, GAMES))
    return TABLES[system]
