"""Whose secrets the one screen may show, and when the curtain must come down."""

from dataclasses import dataclass

from engines.core.decision import Decision
from engines.core.seats import Onlooker, SeatId, Seating, Viewer


@dataclass(frozen=True, slots=True)
class ScreenAccess:
    """Whose view is on the screen, and who may act on it."""

    viewer: Viewer
    acting: frozenset[SeatId] = frozenset()
    is_private: bool = False
    curtain_for: SeatId | None = None


class Privacy:
    def __init__(self, seating: Seating, watched_as: Viewer | None = None) -> None:
        """With `watched_as`, the AI plays every seat and the screen keeps to that viewer."""
        self._seating, self._watched_as = seating, watched_as
        self._lifted_for: SeatId | None = None
        self._last_looks: dict[SeatId, int] = {}
        self._missed_after: int | None = None
        self.asking_for_hand: SeatId | None = None
        """A seat that has asked for its secrets at a decision that does not need them."""
        self.peeker: SeatId | None = None
        """A seat that has asked only to look at its secrets. Nobody decides meanwhile."""
        self.access = ScreenAccess(Onlooker.PUBLIC)

    @property
    def resting_viewer(self) -> Viewer:
        """Whose view is on the screen while no person is deciding."""
        if self._watched_as is not None:
            return self._watched_as
        is_private = self._seating.people and not self._seating.keeps_secrets
        return min(self._seating.people) if is_private else Onlooker.PUBLIC

    @property
    def sight(self) -> frozenset[SeatId]:
        """The seats whose secrets are on the screen."""
        return self._seating.sight(self.access.viewer)

    @property
    def missed_after(self) -> int | None:
        """The position at which the person who has the screen last had it."""
        return self._missed_after if self.access.is_private else None

    def follow(self, decision: Decision | None) -> None:
        """Work out `access` for the decision that is now to be made."""
        self.access = self._access_at(decision)

    def note_move(self, seating: Seating, position: int) -> None:
        self._reseat(seating)
        if self.access.is_private:
            self._last_looks |= dict.fromkeys(self.access.acting, position)

    def note_undo(self, seating: Seating) -> None:
        self._reseat(seating)
        self.asking_for_hand = self._missed_after = None
        self._last_looks = {}

    def lift_curtain(self) -> None:
        self._lifted_for = seat = self.access.curtain_for
        self._missed_after = self._last_looks.get(seat) if seat else None

    def put_away(self) -> None:
        """The next person to need their secrets meets a curtain."""
        self._lifted_for = self.asking_for_hand = self.peeker = None

    def _reseat(self, seating: Seating) -> None:
        if seating != self._seating:
            self._seating = seating
            self.put_away()

    def _access_at(self, decision: Decision | None) -> ScreenAccess:
        """The secrets of whoever last lifted the curtain are put away as soon as they are done."""
        if self._watched_as is not None:
            return ScreenAccess(self._watched_as)
        seating, people = self._seating, frozenset(self._seating.people)
        seat = decision.seat if decision and decision.seat in people else None
        if not seating.keeps_secrets:
            acting = people if seat else frozenset()
            return ScreenAccess(seat or self.resting_viewer, acting, is_private=True)
        if decision is None or seat is None:
            self._lifted_for = None
            return ScreenAccess(Onlooker.PUBLIC)
        if self.peeker and self._lifted_for == self.peeker:
            return ScreenAccess(self.peeker)
        if self.peeker:
            return ScreenAccess(Onlooker.PUBLIC, curtain_for=self.peeker)
        if not (decision.needs_secrets or self.asking_for_hand == seat):
            self._lifted_for = None
            return ScreenAccess(Onlooker.PUBLIC, people)
        if self._lifted_for is None or seat not in seating.sight(self._lifted_for):
            self._lifted_for = None
            return ScreenAccess(Onlooker.PUBLIC, curtain_for=seat)
        return ScreenAccess(seat, people & seating.sight(seat), is_private=True)
