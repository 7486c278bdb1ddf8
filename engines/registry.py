"""Every game. Each is loaded when it is first asked for, by a plain import that a frozen build
can find."""

from collections.abc import Mapping

from engines.core.errors import FacedownError, unknown
from engines.core.game import AnyGame
from engines.core.thrift import Lazy


def _load(system: str) -> AnyGame:
    match system:
        case "virtue-walker":
            from engines.virtue_walker.game import VIRTUE_WALKER

            return VIRTUE_WALKER
        case "locus":
            from engines.locus.game import LOCUS

            return LOCUS
        case "wildcard":
            from engines.wildcard.game import WILDCARD

            return WILDCARD
        case "valoria":
            from engines.valoria.game import VALORIA

            return VALORIA
        case "t13":
            from engines.t13.game import T13

            return T13
        case "open-table":
            from engines.open_table.game import OPEN_TABLE

            return OPEN_TABLE
    raise KeyError(system)


_REFEREED = ("virtue-walker", "locus", "wildcard", "valoria", "t13")

GAMES: Mapping[str, AnyGame] = Lazy(_REFEREED, _load)
"""Those with a referee."""
TABLES: Mapping[str, AnyGame] = Lazy((*_REFEREED, "open-table"), _load)
"""All that a file may be for."""


def game_named(system: str) -> AnyGame:
    if system not in TABLES:
        raise FacedownError(unknown("system", system, GAMES))
    return TABLES[system]
