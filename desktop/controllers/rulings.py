"""The GM's hand at the table: what it is turned to, what it has seen, and its rulings."""

from collections.abc import Sequence
from typing import NamedTuple

from PySide6.QtCore import QObject, Signal

from desktop.controllers.match_controller import MatchController
from desktop.table.intents import MakeRuling
from desktop.table.keys import PieceKey
from engines.core.cards import Handle, Pile
from engines.core.errors import IllegalMove
from engines.core.records import Record
from engines.core.seats import Onlooker, Seating
from engines.files.library import Library
from engines.game import AnyGame
from engines.matches import rethrow
from engines.matches.concealment import Concealment, heroes_of
from engines.matches.match import Match, Opaque
from engines.rulings import moves
from engines.rulings.moves import SCENE, Ruling
from engines.rulings.options import RulingOptions, Subject, Zone


class PieceSubject(NamedTuple):
    """What a piece on the table stands for."""

    subject: Subject
    zone: Zone | None = None
    card: Handle | None = None


class RulingSource(QObject):
    """What the rulings panel talks to, at a refereed table or while keeping score."""

    changed = Signal()

    def __init__(self, game: AnyGame, match: Match, library: Library) -> None:
        super().__init__()
        self.game, self.match, self._library = game, match, library
        self._who = SCENE
        self.ruling_options: RulingOptions | None = None
        """None while the hand is put away."""

    @property
    def subject(self) -> Subject:
        assert self.ruling_options
        return self.ruling_options.subject(self._who)

    @property
    def public_view(self) -> Opaque:
        """No hand is seen in it, even at a table where they lie open."""
        return self.match.view(Onlooker.AUDIENCE)

    def check_at_the_table(self, ruling: Ruling) -> None:
        """Raises `IllegalMove` unless it could stand, whatever dice it calls for."""
        if rulings := self.game.rulings:
            rulings.check(self.game.view(self.match.state, Onlooker.AUDIENCE), ruling)

    def own_foes(self) -> list[Record]:
        model = self.game.rulings.foe_type if self.game.rulings else None
        return [*self._library.items(self.game, model).values()] if model else []

    @property
    def concealment(self) -> Concealment:
        return Concealment.of(self.game, self.match)

    def foes_in(self, subject: Subject) -> list[str]:
        """The subject, if it is a foe; and of the scene, every foe."""
        if self.ruling_options is None or self.concealment.shown is None:
            return []
        subjects = self.ruling_options.creatures if subject.id == SCENE else (subject,)
        return [each.id for each in subjects if each.id not in heroes_of(self.match)]

    def reveal(self, foes: Sequence[str], *, is_shown: bool) -> None:
        """Their sheets, in the players' window."""
        for foe in foes:
            self.match.reveal(foe, is_shown=is_shown)
        self._announce()

    def _announce(self) -> None:
        self.changed.emit()

    def turn_to(self, who: str) -> None:
        """Takes the hand up, if it was put away."""
        raise NotImplementedError

    def put_away(self) -> None:
        raise NotImplementedError

    def rule(self, ruling: Ruling) -> None:
        raise NotImplementedError

    def _show_ruling_options(self, ruling_options: RulingOptions | None) -> None:
        self.ruling_options = ruling_options
        if ruling_options and all(each.id != self._who for each in ruling_options.creatures):
            self._who = SCENE


class RulingsController(RulingSource):
    def __init__(self, controller: MatchController, library: Library) -> None:
        super().__init__(controller.match.game, controller.match, library)
        self.setParent(controller)
        self._controller = controller
        self._look: tuple[moves.Inspect, int] | None = None
        """The last look, and how many entries the match may have while it still holds."""
        controller.changed.connect(self._follow)

    # Looking

    @property
    def is_available(self) -> bool:
        return self._controller.running.may_rule

    @property
    def seating(self) -> Seating:
        return self.match.seating

    @property
    def first_seating(self) -> Seating:
        return self.match.setup.seating

    @property
    def keeps_secrets(self) -> bool:
        return self._controller.match.seating.keeps_secrets

    def role_names(self) -> dict[str, str]:
        return {role.id: role.name for role in self.game.roles(self.match.setup.encounter)}

    def pile(self, zone: Zone) -> Pile:
        """As the screen's viewer knows it, unless the GM has just looked."""
        if self._look and self._look[0].zone == zone.key and self.game.rulings:
            return self.game.rulings.shown_by(self.match.state, self._look[0])
        return zone.pile

    def just_thrown(self, who: str) -> tuple[int, ...]:
        """The dice of the last move, if it can be made again with one of them turned."""
        match = self.match
        if not (thrown := rethrow.just_thrown(match, who)):
            return ()
        before = match.view_at(match.position - 1, Onlooker.PUBLIC)
        return thrown if self.allows(moves.LoadDice(who, thrown), before) else ()

    def allows(self, ruling: Ruling, view: Opaque = None) -> bool:
        try:
            self.game.check(view or self._controller.view, ruling)
        except IllegalMove:
            return False
        return True

    def subject_at(self, key: PieceKey) -> PieceSubject | None:
        if (ruling_options := self._read_ruling_options()) is None:
            return None
        who = self._controller.builder.subject_of(key)
        subjects = {each.id: each for each in (ruling_options.scene, *ruling_options.creatures)}
        if (card := key.card) is not None:
            zone = next((each for each in ruling_options.zones if card in each.pile.handles), None)
            holders = (each for each in subjects.values() if zone and zone.key in each.zones)
            if who and who in subjects:
                return PieceSubject(subjects[who], zone)
            if holder := next(holders, None):
                return PieceSubject(holder, zone, card)
        return PieceSubject(subjects.get(who, ruling_options.scene))

    # Doing

    def turn_to(self, who: str) -> None:
        if who != self._who:
            self._who, self._look = who, None
        if self._controller.running.is_paused:
            self._follow()
        elif self.is_available:
            self._controller.set_paused(True)

    def put_away(self) -> None:
        self._who, self._look = SCENE, None
        self._controller.set_paused(False)

    def rule(self, ruling: Ruling) -> None:
        """A look lasts while the GM does nothing but take cards from what was looked at."""
        look = ruling if isinstance(ruling, moves.Inspect) else None
        if self._look and isinstance(ruling, moves.MoveCard | moves.Reveal):
            source = ruling.source if isinstance(ruling, moves.MoveCard) else ruling.zone
            look = self._look[0] if source == self._look[0].zone else None
        self._look = (look, len(self.match.entries) + 1) if look else None
        self._controller.perform(MakeRuling(ruling))

    def turn_thrown(self, who: str, index: int, face: int) -> None:
        """Take the last move back, and make it again with one of its dice turned."""
        controller, match = self._controller, self.match
        ruling = rethrow.loading(match, who, index, face)
        move = match.game.parse_move(match.moves[-1].move)
        controller.go_to(match.position - 1, logged=True)
        if controller.running.play(ruling, stop=True):
            controller.running.play(move, stop=False)
            controller.carry_on(has_moved=True)

    def _announce(self) -> None:
        self._controller.changed.emit()

    def _read_ruling_options(self) -> RulingOptions | None:
        rulings = self.game.rulings
        return (
            rulings.ruling_options(self._controller.view) if rulings and self.is_available else None
        )

    def _follow(self) -> None:
        if self._controller.running.is_paused and not self.is_available:
            self.put_away()
            return
        if self._look and self._look[1] != len(self.match.entries):
            self._look = None
        self._show_ruling_options(
            self._read_ruling_options() if self._controller.running.is_paused else None
        )
        self.changed.emit()
