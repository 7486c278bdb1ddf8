"""Whose secrets the one screen may show, and when the curtain must come down."""

from dataclasses import dataclass

from engines.core.decision import Decision
from engines.core.seats import Onlooker, SeatId, Seating, Viewer


@dataclass(frozen=True, slots=True)
class ScreenAccess:
    viewer: Viewer
    acting: frozenset[SeatId] = frozenset()
    is_private: bool = False
    curtain_for: SeatId | None = None


class HotSeat:
    def __init__(self, seating: Seating) -> None:
        self.seating = seating
        self._people = frozenset(seating.people)
        self.lifted: SeatId | None = None
        self.visitor: SeatId | None = None
        """A seat that has asked for its secrets at a decision that does not need them."""
        self.peeker: SeatId | None = None
        """A seat that has asked only to look at its secrets. Nobody decides meanwhile."""

    @property
    def resting_viewer(self) -> Viewer:
        """Whose view is on screen while no person is deciding."""
        is_private = self._people and not self.seating.keeps_secrets
        return min(self._people) if is_private else Onlooker.PUBLIC

    def facing(self, decision: Decision | None) -> ScreenAccess:
        """The secrets of whoever last lifted the curtain are put away as soon as they are done."""
        seat = decision.seat if decision and decision.seat in self._people else None
        if not self.seating.keeps_secrets:
            acting = self._people if seat else frozenset()
            return ScreenAccess(seat or self.resting_viewer, acting, is_private=True)
        if decision is None or seat is None:
            self.lifted = None
            return ScreenAccess(Onlooker.PUBLIC)
        if peeker := self.peeker:
            is_lifted = self.lifted == peeker
            return (
                ScreenAccess(peeker)
                if is_lifted
                else ScreenAccess(Onlooker.PUBLIC, curtain_for=peeker)
            )
        if not (decision.needs_secrets or self.visitor == seat):
            self.lifted = None
            return ScreenAccess(Onlooker.PUBLIC, self._people)
        if self.lifted is None or seat not in self.seating.sight(self.lifted):
            self.lifted = None
            return ScreenAccess(Onlooker.PUBLIC, curtain_for=seat)
        return ScreenAccess(seat, self._people & self.seating.sight(seat), is_private=True)

    def put_away(self) -> None:
        self.lifted = self.visitor = self.peeker = None
