"""Turning a die after its roll has been counted: the move is taken back, and made again."""

from engines.core.seats import Onlooker
from engines.matches.match import Match
from engines.rulings.dice import MOST_LOADED
from engines.rulings.moves import LoadDice


def just_thrown(match: Match, who: str) -> tuple[int, ...]:
    """A creature's dice in the last move."""
    if not (rulings := match.game.rulings) or not match.position:
        return ()
    events = match.visible_events(match.position, match.view(Onlooker.PUBLIC))
    return tuple(rulings.dice_in(events, who))[:MOST_LOADED]


def loading(match: Match, who: str, index: int, face: int) -> LoadDice:
    """The ruling under which the last move's dice would fall as they did, but for one."""
    thrown = just_thrown(match, who)
    later = match.state.board.loaded.get(who, ())
    return LoadDice(who, (*thrown[:index], face, *thrown[index + 1 :], *later)[:MOST_LOADED])
