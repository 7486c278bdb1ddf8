"""A match and its history.

Each move keeps its events and the state that it led to, so going back never replays a move.
"""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import dataclass
from typing import TYPE_CHECKING, Any, TypeAlias

from engines.core.chance import Chance, Stream
from engines.core.decision import Decision, Outcome
from engines.core.delta import Change, difference, patched
from engines.core.encounter import Scene
from engines.core.errors import FacedownError, IllegalMove
from engines.core.log import LogLine, Sound, Tone
from engines.core.records import Json, Record
from engines.core.seats import SeatId, Seating, Viewer
from engines.dice.rolls import Roll
from engines.dice.throws import Throw, throw

if TYPE_CHECKING:
    from engines.game import AnyGame

Opaque: TypeAlias = Any
"""A game's own state, view, move, event or carry-over, which shared code only passes along."""


@dataclass(frozen=True, slots=True)
class Setup:
    """All that a match starts from, but for the seed."""

    game: AnyGame
    encounter: Scene
    seating: Seating
    carry: Opaque | None = None


class Played(Record):
    """A move, with what came of it."""

    move: str
    seat: SeatId | None
    """None for a ruling."""
    stop: bool
    """Whether undo stops before it: it is the first move of something that a person did."""
    events: list[Json]
    changes: list[Change]


class Rewound(Record):
    """An undo or a redo."""

    to: int
    logged: bool = False


class Rolled(Record):
    """A throw from the dice tray. It is no move: the game never knows of it, and undo leaves it."""

    throw: Throw


class Revealed(Record):
    """The GM shows the players a foe's sheet, or hides it again. Like a throw, it is no move."""

    foe: str
    is_shown: bool


class Helped(Record):
    """A person has had a hint, or has undone past a reveal. The game is then not rated."""

    helped: bool = True


Entry: TypeAlias = Played | Rewound | Rolled | Revealed | Helped

_TAKEN_BACK = LogLine("The table agrees to take back play from here.", tone=Tone.ASIDE)


def _line_of(thrown: Throw) -> LogLine:
    return LogLine(thrown.told, tone=Tone.ASIDE, sound=Sound.DICE)


class Match:
    def __init__(
        self, setup: Setup, seed: int, opening_state: Json, opening_events: list[Json]
    ) -> None:
        self.setup = setup
        self.game = setup.game
        self.seed = seed
        self.opening_state = opening_state
        self.opening_events = opening_events
        self.entries: list[Entry] = []
        """Everything that has happened, undone moves included."""
        self.on_entry: Callable[[Entry], None] = lambda entry: None
        self.position = 0
        """How many moves stand."""
        self.revealed_foes: frozenset[str] = frozenset()
        self._moves: list[Played] = []
        self._documents = [opening_state]
        self._asides: list[tuple[int, Throw | None]] = []
        """Throws, and logged rewinds as None, each with the position that the log tells it at."""
        self._live: Opaque | None = None
        self._last: Opaque | None = None
        """The state before the move just made. The table always asks, and loading it is slow."""

    @classmethod
    def begin(cls, setup: Setup, seed: int) -> Match:
        game = setup.game
        setup.seating.require_roles(game.roles(setup.encounter))
        state, events = game.start(setup.encounter, setup.seating, seed, setup.carry)
        return cls(setup, seed, game.states.dump(state), [game.events.dump(e) for e in events])

    # Now

    @property
    def state(self) -> Opaque:
        if self._live is None:
            self._live = self.game.states.load(self._documents[self.position])
        return self._live

    @property
    def decision(self) -> Decision | None:
        return self.game.decision(self.state)

    @property
    def outcome(self) -> Outcome | None:
        return self.game.outcome(self.state)

    @property
    def seating(self) -> Seating:
        """As it now is: a ruling may have handed a seat over."""
        return self.game.rulings.seating(self.state) if self.game.rulings else self.setup.seating

    @property
    def condition_summary(self) -> str:
        """The GM's own conditions, which everyone may know."""
        return self.game.rulings.condition_summary(self.state.board) if self.game.rulings else ""

    @property
    def has_a_person_won(self) -> bool:
        seating, winner = self.seating, self.outcome and self.outcome.winner
        return any(seating[seat].side == winner for seat in seating.people)

    def view(self, viewer: Viewer) -> Opaque:
        return self.game.view(self.state, viewer)

    def play(self, move: Opaque, *, stop: bool = False) -> None:
        if (decision := self.decision) is None:
            raise IllegalMove("The game is over.")
        before = self.game.copy(self.state)
        events = self.game.apply(self.state, move)
        self._last = before
        played = Played(
            move=str(move),
            seat=None if self.game.is_ruling(move) else decision.seat,
            stop=stop,
            events=[self.game.events.dump(event) for event in events],
            changes=difference(self._documents[self.position], self.game.states.dump(self.state)),
        )
        self._enter(played)

    def roll(self, roll: Roll, *, is_secret: bool) -> Throw:
        chance = Chance.seeded(self.seed, Stream.TRAY, len(self._asides))
        self._enter(Rolled(throw=(thrown := throw(roll, chance, is_secret=is_secret))))
        return thrown

    def reveal(self, foe: str, *, is_shown: bool) -> None:
        self._enter(Revealed(foe=foe, is_shown=is_shown))

    def note_help(self) -> None:
        if not self.was_helped:
            self._enter(Helped())

    @property
    def has_rulings(self) -> bool:
        """Even one that was undone."""
        return any(isinstance(each, Played) and each.seat is None for each in self.entries)

    @property
    def was_helped(self) -> bool:
        return any(isinstance(each, Helped) for each in self.entries)

    # The past

    @property
    def open_throws(self) -> list[Throw]:
        return [thrown for _, thrown in self._asides if thrown and not thrown.is_secret]

    @property
    def moves(self) -> list[Played]:
        return self._moves[: self.position]

    def view_at(self, position: int, viewer: Viewer) -> Opaque:
        if self._last is not None and position == self.position - 1:
            return self.game.view(self._last, viewer)
        return self.game.view(self.state_at(position), viewer)

    def state_at(self, position: int) -> Opaque:
        return self.game.states.load(self._documents[position])

    def sequel(self) -> Setup | None:
        """This scene's set-up, with what it leaves to the next."""
        carry = self.game.carry_over(self.state)
        return carry and Setup(self.game, self.setup.encounter, self.setup.seating, carry)

    def until(self, position: int) -> Match:
        """A new match that has had only so many of these moves."""
        branch = Match(self.setup, self.seed, self.opening_state, self.opening_events)
        for at in range(position + 1):
            if at:
                branch.enter(self._moves[at - 1])
            for thrown in self._asides_at(at):
                branch.enter(Rolled(throw=thrown) if thrown else Rewound(to=at, logged=True))
        return branch

    def visible_events(self, position: int, view: Opaque) -> list[Opaque]:
        """The events that led to a position, as the view's viewer may know them."""
        seen = (self.game.visible_event(view, event) for event in self._events(position))
        return [event for event in seen if event is not None]

    def lines_at(self, position: int, view: Opaque, untold: int = 0) -> list[LogLine]:
        """What the log says of the move that led to a position, less its last `untold` events."""
        events = self.visible_events(position, view)
        told = events[:-untold] if untold else events
        lines = [line for event in told for line in self.game.narrate(view, event)]
        asides = self._asides_at(position)
        return lines + [_line_of(thrown) if thrown else _TAKEN_BACK for thrown in asides]

    def log(self, viewer: Viewer) -> list[LogLine]:
        view = self.view(viewer)
        return [line for at in range(self.position + 1) for line in self.lines_at(at, view)]

    def has_disclosed_since(self, position: int) -> bool:
        later = range(position + 1, self.position + 1)
        return any(self.game.discloses(event) for at in later for event in self._events(at))

    @property
    def undo_target(self) -> int | None:
        """Where a person last had a say."""
        return next((at for at in reversed(range(self.position)) if self._moves[at].stop), None)

    @property
    def undo_needs_consent(self) -> bool:
        """Among friends, the table must allow going back into another person's decision, and
        taking back what somebody has since seen."""
        if (target := self.undo_target) is None or not self.seating.has_company:
            return False
        then, now = self.game.decision(self.state_at(target)), self.decision
        is_own = then and now and self.seating[then.seat].player == self.seating[now.seat].player
        return not is_own or self.has_disclosed_since(target)

    @property
    def last_to_have_a_say(self) -> str:
        """Whose move an undo would take back."""
        seat = None if self.undo_target is None else self._moves[self.undo_target].seat
        return self.seating[seat].name if seat else "the GM"

    @property
    def redo_target(self) -> int | None:
        end = len(self._moves)
        if self.position == end:
            return None
        return next((at for at in range(self.position + 1, end) if self._moves[at].stop), end)

    def go_to(self, position: int, *, logged: bool = False) -> None:
        self.enter(Rewound(to=position, logged=logged))

    def enter(self, entry: Entry) -> None:
        """Take an entry as it stands, without consulting the rules."""
        self._live = self._last = None
        self._enter(entry)

    def _enter(self, entry: Entry) -> None:
        if isinstance(entry, Played):
            document = patched(self._documents[self.position], entry.changes)
            self._moves[self.position :] = [entry]
            self.position += 1
            self._documents[self.position :] = [document]
        elif isinstance(entry, Rolled):
            self._asides.append((self.position, entry.throw))
        elif isinstance(entry, Revealed):
            others = self.revealed_foes - {entry.foe}
            self.revealed_foes = others | {entry.foe} if entry.is_shown else others
        elif isinstance(entry, Helped):
            pass
        elif 0 <= entry.to <= len(self._moves):
            self.position = entry.to
            # Undoing must not wipe a roll, or an earlier admission, off the log.
            self._asides = [(min(at, entry.to), thrown) for at, thrown in self._asides]
            if entry.logged:
                self._asides.append((entry.to, None))
        else:
            raise FacedownError(f"There is no move {entry.to}: the game has {len(self._moves)}.")
        self.entries.append(entry)
        self.on_entry(entry)

    def _asides_at(self, position: int) -> list[Throw | None]:
        return [thrown for at, thrown in self._asides if at == position]

    def _events(self, position: int) -> list[Opaque]:
        stored = self._moves[position - 1].events if position else self.opening_events
        return [self.game.events.load(event) for event in stored]
