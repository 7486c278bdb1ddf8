"""What a half-built move still needs, and what the board would be after it."""

from engines.core.chance import Chance
from engines.core.errors import IllegalMove
from engines.core.preview import Preview
from engines.games.locus.rules.actions import demand_of
from engines.games.locus.rules.apply import apply
from engines.games.locus.rules.board import Board
from engines.games.locus.rules.legality import obstacle_to
from engines.games.locus.rules.moves import CardAction, Move
from engines.games.locus.rules.state import View
from engines.games.locus.rules.views import sample


def preview(view: View, draft: Move) -> Preview:
    obstacle = obstacle_to(view, draft)
    if not isinstance(draft, CardAction):
        return Preview({}, {}, obstacle)
    try:
        demand = demand_of(view.board, draft)
    except IllegalMove:
        return Preview({}, {}, obstacle)
    places = {"target": demand.targets, "by": demand.actors, "retire": demand.payers}
    return Preview(
        {key: tuple(each.handle for each in row) for key, row in places.items()}, {}, obstacle
    )


def board_after(view: View, action: CardAction) -> Board:
    """The board after a legal action. Whatever chance decides in it is made up."""
    state = sample(view, Chance(0))
    apply(state, action)
    return state.board
