"""What a prompt or a beat adds to the view for the table to show, such as a card to drag."""

from dataclasses import dataclass, field
from enum import Enum

from desktop.table.art import Pill
from desktop.table.frame import Interaction
from desktop.theme import colours
from engines.core.cards import Handle
from engines.core.seats import Onlooker
from engines.games.locus.rules.board import Board
from engines.games.locus.rules.events import Did
from engines.games.locus.rules.state import View


class Tag(Enum):
    """What a draft means to do with a card."""

    ASSIGNED = Pill("Fights", colours.GOLD, "sword", text_size=10.5)
    PLAYING = Pill("This one", colours.GOLD, "hand-pointing-up", text_size=12)
    TARGET = Pill("Target", colours.HARM, "target", text_size=10.5)
    ACTS = Pill("Acts", colours.GOLD, "creation", text_size=10.5)
    RETIRES = Pill("Retires", colours.FOCUS, "rotate-right", text_size=10.5)
    DIES = Pill("Dies", colours.HARM, "skull", text_size=10.5)
    DISCARD = Pill("Discard", colours.HARM, "delete", text_size=12)


@dataclass(slots=True)
class DisplayState:
    view: View
    """Health that has changed since is marked."""
    shown: int | None = None
    interactions: dict[Handle, Interaction] = field(default_factory=dict)
    clickable: set[Handle] = field(default_factory=set)
    """The cards on which a click is the whole gesture."""
    dim: set[Handle] = field(default_factory=set)
    tags: dict[Handle, Tag] = field(default_factory=dict)
    abilities: dict[tuple[Handle, int], Interaction] = field(default_factory=dict)
    """The abilities that can be used now, by their card and their index on it."""
    holders: dict[Handle, Handle] = field(default_factory=dict)
    """Equipment that is about to change hands."""
    aims: list[tuple[Handle, Handle]] = field(default_factory=list)
    spotlight: Did | None = None
    """A card held up in the arena."""
    lead: str = ""
    """The first character that is proposed, while the choice lies where the hand would."""
    notice: str = ""
    """What the arena says when there is no combat in it."""

    @property
    def board(self) -> Board:
        return self.view.board

    @property
    def nearest(self) -> int:
        """The table turns to the person whose turn it is, and stays there through the AI's."""
        board = self.board
        order = board.clockwise_from(board.active)
        for player in (order[0], *reversed(order[1:])):
            if player.seat in board.seating.people:
                return player.index
        return self._viewer or 0

    @property
    def hand_owner(self) -> int:
        choices = (self.shown, self.nearest, self._viewer)
        return next((n for n in choices if n is not None and self.view.sees(n)), self.nearest)

    @property
    def _viewer(self) -> int | None:
        if isinstance(self.view.viewer, Onlooker):
            return None
        return next(each.index for each in self.board.players if each.seat == self.view.viewer)

    def let_click(self, handle: Handle, interaction: Interaction = Interaction.CLICK) -> None:
        self.interactions[handle] = interaction
        self.clickable.add(handle)
