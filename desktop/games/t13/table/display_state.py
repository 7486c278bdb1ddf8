"""What a prompt or a beat adds to the view for the table to show, such as a card to drag."""

from dataclasses import dataclass, field

from desktop.table.frame import Interaction
from desktop.table.keys import PieceKey
from engines.core.cards import Handle
from engines.games.t13.rules.events import Stop, Struck
from engines.games.t13.rules.state import View


@dataclass(slots=True)
class DisplayState:
    view: View
    trail: tuple[Stop, ...] = ()
    """The attack in the lane. With none, the lane is a tray."""
    is_waiting: bool = False
    """The attack stands at its next gate."""
    seen_stops: int = 0
    """How much of the trail was on the table before. The rest arrives a step at a time."""
    tray_text: str = ""
    cost: str = ""
    """What the play in the tray costs, in plain words."""
    spotlight: tuple[str, ...] = ()
    """Faces that somebody has just played."""
    actor: str | None = None
    laid: tuple[Handle, ...] = ()
    """Cards of the pool that lie in the lane."""
    paying: tuple[Handle, ...] = ()
    """The laid cards that only pay a cost."""
    marked: tuple[Handle, ...] = ()
    """Cards of the pool that are to be discarded."""
    advised_annex: int | None = None
    """The Annex of the actor that a hint points out."""
    aims: tuple[str, ...] = ()
    interactions: dict[PieceKey, Interaction] = field(default_factory=dict)
    clicks: set[PieceKey] = field(default_factory=set)
    """Cards on which a click is the whole gesture."""
    drop_targets: set[PieceKey] = field(default_factory=set)

    @classmethod
    def of(cls, view: View, before: View | None = None) -> "DisplayState":
        board, attack = view.board, view.board.attack
        trail = attack.trail if attack else ()
        old = before.board.attack.trail if before and before.board.attack else ()
        seen = len(old) if old[:1] == trail[:1] else 0
        return cls(
            view,
            trail,
            is_waiting=bool(attack and attack.blows and attack.target),
            seen_stops=len(trail) if before is None else seen,
            actor=board.decision.character if board.decision else None,
            aims=(attack.target,) if attack and attack.target else (),
        )

    @property
    def holder(self) -> str | None:
        """Whose pool is fanned out: of those in sight, the one most concerned."""
        board = self.view.board
        attacker = (
            self.trail[0].who
            if self.aims and self.trail and isinstance(self.trail[0], Struck)
            else None
        )
        concerned = (self.actor, *self.aims, attacker, *board.order, *board.fighters)
        return next(
            (who for who in concerned if who and board[who].is_in and self.view.sees(who)), None
        )
